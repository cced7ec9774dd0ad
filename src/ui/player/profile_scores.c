/* Looking up and ranking the scores of a profile. */
#include <string.h>

#include "base/memory/array.h"
#include "defs/playable.h"
#include "ui/player/profile.h"

static bool is_in(const Score *score, const char *table) {
    return strcmp(score->table, table) == 0;
}

/* Both must be in the profile's array: of two that are equal in all else, the one that was learned first is better. */
static bool is_better(const Score *a, const Score *b, Ranking ranking) {
    if (a->won != b->won) return a->won;
    if (a->floor != b->floor) return a->floor > b->floor;
    switch (ranking) {
    case RANKING_DEPTH:
        if (a->won && a->turns != b->turns) return a->turns < b->turns;
        break;
    case RANKING_SURVIVAL:
        if (a->turns != b->turns) return a->turns > b->turns;
        break;
    case RANKING_WAVES:
        if (a->wave != b->wave) return a->wave > b->wave;
        break;
    }
    if (a->kills != b->kills) return a->kills > b->kills;
    return a->started != b->started ? a->started < b->started : a < b;
}

const Score *profile_find_score(const Profile *profile, const char *table, uint64_t run_id) {
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (profile->scores[i].id == run_id && (!table || is_in(&profile->scores[i], table)))
            return &profile->scores[i];
    return NULL;
}

int32_t profile_place_of(const Profile *profile, const char *table, Ranking ranking, uint64_t run_id) {
    const Score *own = profile_find_score(profile, table, run_id);
    if (!own) return 0;
    int32_t place = 1;
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (is_in(&profile->scores[i], table) && is_better(&profile->scores[i], own, ranking)) place++;
    return place;
}

int32_t profile_best(const Profile *profile, const char *table, Ranking ranking, const Score **best, int32_t most) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(profile->scores); i++) {
        const Score *score = &profile->scores[i];
        if (!is_in(score, table)) continue;
        /* An insertion sort, in which whatever is pushed past `most` is dropped. */
        int32_t place = count;
        for (; place > 0 && is_better(score, best[place - 1], ranking); place--)
            if (place < most) best[place] = best[place - 1];
        if (place < most) best[place] = score;
        count = int_min(count + 1, most);
    }
    return count;
}

int32_t profile_count_scores(const Profile *profile, const char *table) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (is_in(&profile->scores[i], table)) count++;
    return count;
}

const Score *profile_daily_score(const Profile *profile, uint64_t seed) {
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (profile->scores[i].seed == seed && is_in(&profile->scores[i], DAILY_RUN)) return &profile->scores[i];
    return NULL;
}

Ref *score_refs(const char *ids, const Defs *defs, TableId table) {
    Ref *refs = NULL;
    Buffer id = {0};
    while (*ids) {
        size_t length = strcspn(ids, " ");
        buffer_truncate(&id, 0);
        buffer_append(&id, ids, length);
        Ref ref = defs_find(defs, table, buffer_text(&id));
        if (ref) arrput(refs, ref);
        ids += length + (ids[length] == ' ');
    }
    buffer_free(&id);
    return refs;
}
