/* How far each deed has come. A count is kept for each run, so that two copies of the game never write over each other.
 */
#include <inttypes.h>
#include <string.h>

#include "base/memory/array.h"
#include "ui/player/profile_facts.h"

static DeedRecord *find_record(const Profile *profile, const char *deed) {
    for (int32_t i = 0; i < arrcount(profile->deeds); i++)
        if (strcmp(profile->deeds[i].deed, deed) == 0) return &profile->deeds[i];
    return NULL;
}

DeedTally *profile_tally(Profile *profile, const char *deed, uint64_t run_id) {
    DeedRecord *record = find_record(profile, deed);
    if (!record) {
        arrput(profile->deeds, ((DeedRecord){.deed = arena_text(&profile->arena, deed)}));
        record = &arrlast(profile->deeds);
    }
    for (int32_t i = arrcount(record->tallies) - 1; i >= 0; i--)
        if (record->tallies[i].run_id == run_id) return &record->tallies[i];
    arrput(record->tallies, ((DeedTally){.run_id = run_id}));
    return &arrlast(record->tallies);
}

DeedStanding profile_deed(const Profile *profile, const DeedDef *deed) {
    const DeedRecord *record = find_record(profile, deed->head.id);
    DeedStanding standing = {0};
    for (int32_t i = 0; record && i < arrcount(record->tallies); i++) {
        const DeedTally *tally = &record->tallies[i];
        standing.count =
            deed->within == SPAN_EVER ? int_add(standing.count, tally->count) : int_max(standing.count, tally->count);
        if (tally->earned && !standing.earned) standing.earned_in = tally->run_id;
        standing.earned |= tally->earned;
    }
    standing.count = standing.earned ? deed->needs : int_min(standing.count, deed->needs);
    return standing;
}

bool profile_advance_deed(Profile *profile, const DeedDef *deed, uint64_t run_id, int32_t gain) {
    if (gain <= 0 || profile_deed(profile, deed).earned) return false;
    DeedTally *tally = profile_tally(profile, deed->head.id, run_id);
    int32_t count = deed->within == SPAN_TURN ? int_max(tally->count, gain) : int_add(tally->count, gain);
    tally->unwritten |= count != tally->count;
    tally->count = count;
    tally->earned = profile_deed(profile, deed).count >= deed->needs;
    tally->unwritten |= tally->earned;
    return tally->earned;
}

bool profile_write_deeds(Profile *profile) {
    Buffer *lines = &profile->unwritten;
    for (int32_t i = 0; i < arrcount(profile->deeds); i++) {
        const DeedRecord *record = &profile->deeds[i];
        for (int32_t run = 0; run < arrcount(record->tallies); run++) {
            DeedTally *tally = &record->tallies[run];
            if (!tally->unwritten) continue;
            tally->unwritten = false;
            buffer_add_text(lines, "deeds.");
            buffer_add_quoted(lines, record->deed, strlen(record->deed));
            buffer_format(lines, ".\"%" PRIu64 "\" { count = %d%s }\n", tally->run_id, tally->count,
                          tally->earned ? ", earned = true" : "");
        }
    }
    return !lines->length || profile_write_news(profile, false);
}
