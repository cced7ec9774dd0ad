/* Shared by the profile's own files: how a fact is taken in, whether it was read or has just happened. */
#pragma once

#include "ui/player/profile.h"

extern const char *const PROFILE_MARK_KEYS[RUN_MARK_COUNT];

/* These return whether it was news. They copy any text. */
bool profile_learn_score(Profile *profile, Score score);
bool profile_learn_enemy(Profile *profile, const char *enemy);
bool profile_learn_mark(Profile *profile, uint64_t run_id, RunMark mark);
bool profile_learn_daily(Profile *profile, uint64_t seed);

/* What one run has done towards a deed. It is made if need be, and is good until the next call. */
DeedTally *profile_tally(Profile *profile, const char *deed, uint64_t run_id);

/* Appends the lines in `unwritten` to the file. */
bool profile_write_news(Profile *profile, bool sync);
