/* What the game remembers of a player from run to run: scores, the kinds met, and whether the tutorial was offered.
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
} Score;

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

bool profile_has_met(const Profile *profile, const char *enemy);
bool profile_run_is(const Profile *profile, uint64_t run_id, RunMark mark);

/* Counts from 1; 0 if the run is not in the table. */
int32_t profile_place_of(const Profile *profile, const char *table, Ranking ranking, uint64_t run_id);

/* Lists a table's best scores in order, up to `most` of them, and returns how many. Good until one is added. */
int32_t profile_best(const Profile *profile, const char *table, Ranking ranking, const Score **best, int32_t most);
int32_t profile_count_scores(const Profile *profile, const char *table);
