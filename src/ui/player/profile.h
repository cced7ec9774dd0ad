/* What the game remembers of a player from run to run: scores, deeds, the kinds met, and what he last chose.
 *
 * The file is HOCON with one whole fact to a line, and is only ever added to. So a damaged line costs that line
 * alone, nothing unknown is dropped, and two running copies keep each other's facts. */
#pragma once

#include "base/text/diagnostics.h"
#include "defs/defs.h"

typedef struct Score {
    const char *table; /* the id of its mode, or DAILY_RUN */
    uint64_t id, seed; /* as in RunInfo */
    int64_t started;
    const char *difficulty, *killer; /* ids; the killer may be "" */
    bool won;
    int32_t floor, wave, turns, level, kills;
    /* Scores from before there were heroes lack these. In a profile, no text is NULL. */
    const char *hero, *twist; /* ids */
    int32_t rung;
    const char *gifts, *unearned; /* ids with a space after each: his build, and the deeds of his Setup */
} Score;

/* What one run has done towards a deed. */
typedef struct DeedTally {
    uint64_t run_id;
    int32_t count;
    bool earned;
    bool unwritten;
} DeedTally;

typedef struct DeedRecord {
    const char *deed;   /* an id */
    DeedTally *tallies; /* growable */
} DeedRecord;

typedef struct DeedStanding {
    int32_t count; /* at most what the deed needs */
    bool earned;
    uint64_t earned_in; /* a run's id */
} DeedStanding;

/* What sets a run apart from the others. It is kept by the run's id, so it holds for every save and backup of it. */
typedef enum RunMark {
    RUN_INSPECTED, /* the player saw what it hides, so it earns nothing */
    RUN_MODDED,    /* some of it was played with mods that change play */
    RUN_MARK_COUNT
} RunMark;

/* A zeroed one is empty, and has no file. */
typedef struct Profile {
    const char *path;
    Score *scores;                    /* growable: of every table, as they were learned */
    const char **met;                 /* growable array of enemy ids */
    uint64_t *marked[RUN_MARK_COUNT]; /* growable arrays of run ids */
    DeedRecord *deeds;                /* growable */
    uint64_t *dailies;                /* growable: the seeds of the daily runs that were begun */
    const char *chosen_hero;          /* an id, or NULL */
    int32_t chosen_rung;
    bool tutorial_offered;
    Buffer unwritten; /* lines that a failing disk refused, to go out with the next */
    Arena arena;
} Profile;

/* Adds what the file holds to what is known, so calling it again takes up another copy's news. A missing file is
 * empty. Each damaged line gets a warning. */
void profile_load(Profile *profile, const char *path, Diagnostics *diagnostics);

/* Takes up another copy's news in silence: any damage was told of at the start. */
void profile_refresh(Profile *profile);
void profile_read(Profile *profile, const SourceFile *file, Diagnostics *diagnostics);
void profile_free(Profile *profile);

/* These remember the fact in any case, and return false, with errno set, if it could not be written. */
bool profile_add_score(Profile *profile, Score score);
bool profile_meet(Profile *profile, const char *enemy);
bool profile_mark_run(Profile *profile, uint64_t run_id, RunMark mark);
bool profile_offer_tutorial(Profile *profile);
bool profile_try_daily(Profile *profile, uint64_t seed);
bool profile_choose(Profile *profile, const char *hero, int32_t rung);

/* Adds what one turn has gained, and returns whether that earns the deed. Counts change too often to write each, so
 * they wait for profile_write_deeds. */
bool profile_advance_deed(Profile *profile, const DeedDef *deed, uint64_t run_id, int32_t gain);
bool profile_write_deeds(Profile *profile);
DeedStanding profile_deed(const Profile *profile, const DeedDef *deed);

bool profile_has_met(const Profile *profile, const char *enemy);
bool profile_run_is(const Profile *profile, uint64_t run_id, RunMark mark);

bool profile_has_tried_daily(const Profile *profile, uint64_t seed);

/* NULL if there is none. With no table, it looks in all. Good until a score is added. */
const Score *profile_find_score(const Profile *profile, const char *table, uint64_t run_id);
const Score *profile_daily_score(const Profile *profile, uint64_t seed);

/* Counts from 1; 0 if the run is not in the table. */
int32_t profile_place_of(const Profile *profile, const char *table, Ranking ranking, uint64_t run_id);

/* Lists a table's best scores in order, up to `most` of them, and returns how many. Good until one is added. */
int32_t profile_best(const Profile *profile, const char *table, Ranking ranking, const Score **best, int32_t most);
int32_t profile_count_scores(const Profile *profile, const char *table);

/* Those of a score's list of ids that the content has, as a growable array. */
Ref *score_refs(const char *ids, const Defs *defs, TableId table);
