/* Which modes can be started. A mode without floors is only a base for scenarios. */
#pragma once

#include "base/memory/arena.h"
#include "defs/defs.h"

/* What is played when no mode is named. */
#define DEFAULT_MODE "run"

/* Stands where the id of a mode does, for DEFAULT_MODE with a seed from the date. No mode can be started by it. */
#define DAILY_RUN "daily"

/* The id of the mode that a scenario makes for itself. */
#define SCENARIO_MODE "scenario-file"

bool mode_is_playable(const ModeDef *mode);

/* 0 if there is no such mode, or it cannot be started. */
Ref mode_find_playable(const Defs *defs, const char *id);

/* What `--mode` takes, for a message: "run, line or daily". */
const char *mode_choices(const Defs *defs, Arena *arena);

/* Whom a mode is played with when nobody chose: the first hero, or 0 if it takes none. */
Ref mode_default_hero(const Defs *defs, Ref mode);

/* The first of these deeds, a growable array, that opens the definition; 0 if none does. */
Ref deeds_hold_back(const Defs *defs, const Ref *deeds, TableId table, Ref ref);
