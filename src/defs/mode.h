/* Modes and scenarios: which rules are in force, who sets out, and over what floors. */
#pragma once

#include "defs/command.h"
#include "defs/creature.h"
#include "defs/place.h"
#include "defs/room.h"

/* `when { .. }` or `unless { .. }`: every key that is given must match. With none given, `when` always holds and
 * `unless` never does. */
typedef struct RuleCondition {
    Ref kind, trait;               /* the mover's */
    Ref item;                      /* used by the move, or equipped by the mover */
    Ref target_kind, target_trait; /* of the first enemy on the cell ahead */
} RuleCondition;

enum { NO_RULE = -1 };

/* A bare name is short for { rule = NAME }. */
typedef struct RuleEntry {
    int32_t rule;      /* a row of sim/rules' table, by name; required */
    int32_t overrides; /* the row of another rule in the list, which may not lead back to this one; default NO_RULE */
    RuleCondition when, unless;
} RuleEntry;

/* The formulas may use floor and wave. Wave 0 gives the strength of what sleeps on a floor. */
typedef struct WaveDef {
    int32_t every;     /* turns; 0..100000, and 0 means no waves */
    int32_t first;     /* the turn of the first on a floor; default: every, 0..100000 */
    Formula size;      /* in the kinds' `cost`; default 6 */
    Formula hp;        /* percent; default 100 */
    Formula damage;    /* percent; default 100 */
    Formula xp;        /* percent; default 100 */
    int32_t near;      /* steps from the quarry; default 8, 1..1000 */
    int32_t far;       /* default 12, near..1000 */
    int32_t most;      /* none come while this many enemies live; default 1000, 1..100000 */
    SpawnList enemies; /* in place of the region's */
} WaveDef;

typedef struct FloorDef {
    Ref region;          /* required */
    Ref room;            /* the whole floor, in place of a generated one */
    Ref boss;            /* an enemy */
    RefList portals;     /* the locations to choose from */
    int32_t exits;       /* how many of them get a portal; default 2, 0..4 */
    int32_t opens_after; /* waves before the portals open; 0..1000 */
    Ref dialogue;        /* at the first look at a portal whose location has none */
} FloorDef;

/* How a mode's scores are ordered. A win comes first in each, and then the deeper floor. */
typedef enum Ranking {
    RANKING_DEPTH,   /* then the faster win, or the most kills */
    RANKING_SURVIVAL /* then the most turns */
} Ranking;

typedef struct ModeDef {
    DefHead head;
    LIST_OF(RuleEntry) rules; /* in priority order */
    KnightDef knight;
    LIST_OF(FloorDef) floors; /* a portal on the last one wins */
    WaveDef waves;
    bool level_ups;
    Formula level_xp;      /* from `level` to the next; default 10 */
    OpList on_level_up;    /* actions, on the knight */
    int32_t gift_slots;    /* default 6, 0..16 */
    int32_t passive_slots; /* default 6, 0..16 */
    int32_t curses;        /* percent of new items; 0..100 */
    bool drops;            /* enemies drop their loot */
    bool unidentified;     /* items that have a look start unknown */
    bool cast_any;         /* `cast` takes any ability, not only the knight's own */
    int32_t hive_hp;       /* 0..HP_LIMIT; above 0, generated floors have a hive */
    Ref intro, ending;     /* dialogue that the interface shows before the first step and after a win */
    const char *goal;      /* a line that stays on screen; default "" */
    Ranking ranking;
    bool unlisted; /* the menus leave it out; the command line can still start it */
} ModeDef;

/* A scenario's own keys stand at the top of its file, and so may those of a mode, which are merged over the mode
 * that `mode` names (by default `scenario`, the quiet one). The result is a new mode, with the id "scenario-file". */
typedef struct ScenarioDef {
    Ref mode;
    uint64_t seed; /* default 1 */
    Ref difficulty;
    DrawnMap map;    /* with none, and no `room`, the mode's first floor is generated */
    Ref room;        /* in place of `map`; one that is dealt into floors gets a cell of floor all round it */
    Ref region;      /* gives the map its look; default: the room's first, or else `mossy-verge` */
    bool unexplored; /* the map starts unseen */
    PlacementList place;
    LIST_OF(Command) commands;
} ScenarioDef;
