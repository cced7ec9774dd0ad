/* Modes and scenarios: which rules are in force, who sets out, and over what floors. */
#pragma once

#include "defs/command.h"
#include "defs/draft.h"
#include "defs/shop.h"
#include "defs/task.h"
#include "defs/wave.h"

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
    Ref ability; /* for a rule whose consequence casts one */
} RuleEntry;

typedef LIST_OF(RuleEntry) RuleList;

typedef struct FloorDef {
    Ref region;          /* required */
    Ref room;            /* the whole floor, in place of a generated one */
    Ref boss;            /* an enemy */
    RefList portals;     /* the locations to choose from */
    int32_t exits;       /* how many of them get a portal; default 2, 0..4 */
    RefList tasks;       /* one of them must end before the portals open */
    int32_t opens_after; /* waves that must come too; 0..1000 */
    SiteList features;   /* what waits off the path */
    Ref dialogue;        /* at the first look at a portal whose location has none */
    Ref fork;            /* a name: the roads that give it may stand in for the floors from this one on */
    bool dealt;          /* the seed picks the fork's road, and not the portals of the floor before */
    bool on_every_road;  /* no road stands in for it: one that is under way goes on after it */
} FloorDef;

/* One way on from a fork. Its description says what it asks of the player. */
typedef struct RoadDef {
    DefHead head;
    Ref fork;                 /* a name; required */
    LIST_OF(FloorDef) floors; /* in place of as many of the mode's; with none, it is the mode's own way */
    Ref story;                /* not a key: the name "RoadTaken: ID" */
} RoadDef;

/* How a mode's scores are ordered. A win comes first in each, and then the deeper floor. */
typedef enum Ranking {
    RANKING_DEPTH,    /* then the faster win, or the most kills */
    RANKING_SURVIVAL, /* then the most turns */
    RANKING_WAVES     /* then the latest wave, and the most kills */
} Ranking;

typedef struct ModeDef {
    DefHead head;
    RuleList rules; /* in priority order */
    KnightDef knight;
    bool takes_heroes;        /* the player chooses a hero and a rung, and earns deeds */
    LIST_OF(FloorDef) floors; /* a portal on the last one wins */
    WaveDef waves;
    bool level_ups;
    Formula level_xp;      /* from `level` to the next; default 10 */
    OpList on_level_up;    /* actions, on the knight */
    int32_t gift_slots;    /* default 6, 0..16 */
    int32_t passive_slots; /* default 6, 0..16 */
    DraftDef draft;
    int32_t curses;          /* percent of new items; 0..100 */
    bool drops;              /* enemies drop their loot */
    bool unidentified;       /* items that have a look start unknown */
    bool cast_any;           /* `cast` takes any ability, not only the knight's own */
    bool prompt_after_story; /* an open portal offers travel as soon as it has told its story */
    Formula trample_damage;  /* added to a trample against the horde */
    int32_t most_resistance; /* of the knight's `resistance`, so much counts; default 100, 0..100 */
    int32_t trample_xp;      /* percent, for what a trample kills; default 100, 0..10000 */
    int32_t hive_hp;         /* 0..HP_LIMIT; above 0, generated floors have a hive */
    Ref intro, ending;       /* dialogue that the interface shows before the first step and after a win */
    const char *goal;        /* a line that stays on screen; default "" */
    Ranking ranking;
    bool unlisted; /* the menus leave it out; the command line can still start it */
} ModeDef;

/* A scenario's own keys stand at the top of its file, and so may those of a mode, which are merged over the mode
 * that `mode` names (by default `scenario`, the quiet one). The result is a new mode, with the id "scenario-file". */
typedef struct ScenarioDef {
    Ref mode;
    uint64_t seed; /* default 1 */
    Ref difficulty;
    Ref hero; /* his `knight` lies between the mode's and the scenario's own */
    Ref rung, twist;
    DrawnMap map;    /* with none, and no `room`, the mode's first floor is generated */
    Ref room;        /* in place of `map`; one that is dealt into floors gets a cell of floor all round it */
    Ref region;      /* gives the map its look; default: the room's first, or else `mossy-verge` */
    Ref task;        /* on its own map */
    bool unexplored; /* the map starts unseen */
    PlacementList place;
    LIST_OF(Command) commands;
} ScenarioDef;
