/* Enemy kinds and their behaviour, the knight, and the gifts that he gains. */
#pragma once

#include "defs/ability.h"
#include "defs/cell.h"
#include "defs/item.h"

enum { PILE_LIMIT = 1000, HP_LIMIT = 2000000000, SPEED_LIMIT = 1000, ORDINARY_SPEED = 100 };

/* Whom something fights for. Files store these numbers: only append. */
typedef enum Side { SIDE_WILD, SIDE_KNIGHT, SIDE_HORDE, SIDE_COUNT } Side;

extern const char *const SIDE_NAMES[]; /* ends with NULL */

/* The one place that says who is hostile to whom. */
static inline bool sides_are_hostile(Side a, Side b) {
    return a != b;
}

typedef struct BehaviourRoot {
    OpList when;  /* conditions; the target is the quarry, which is the knight or the hive */
    OpList nodes; /* `do`: tried in order, like a selector; required */
} BehaviourRoot;

/* A list of roots, or one root alone; a bare node in place of a root is short for { do = NODE }. Each time that an
 * enemy acts, the first root whose conditions hold and whose tree does something has the action. */
typedef struct BehaviourDef {
    DefHead head;
    LIST_OF(BehaviourRoot) roots;
} BehaviourDef;

/* A scenario's `script = [w, w, wait]`, with its path as its id. DIRECTION_NONE waits. */
typedef struct ScriptDef {
    DefHead head;
    LIST_OF(Direction) steps;
} ScriptDef;

/* Which posts of a formation a kind fills. One with DUTY_ANY also stands in as fodder. */
typedef enum Duty {
    DUTY_ANY,
    DUTY_FODDER,
    DUTY_RUNNER,
    DUTY_SHIELD,
    DUTY_ARTILLERY,
    DUTY_TRAMPLER,
    DUTY_SPECIALIST,
    DUTY_COUNT
} Duty;

extern const char *const DUTY_NAMES[];

/* What makes an enemy an elite. Its sprite is the badge that the elite wears. */
typedef struct AffixDef {
    DefHead head;
    Perks perks;
    int32_t hp, xp;     /* percent of its kind's; default 300, 1..100000 */
    int32_t weight;     /* default 10, 0..100000 */
    int32_t from_floor; /* 0..1000 */
    Colour colour;
} AffixDef;

typedef struct EnemyDef {
    DefHead head;
    const char *plural;   /* default: the name */
    Side side;            /* default horde */
    int32_t hp;           /* required, 1..HP_LIMIT */
    StatBlock stats;      /* max-hp defaults to hp, and is not below it; damage is not negative; speed 0..SPEED_LIMIT */
    Formula blow;         /* `damage`, if that is a formula and not a number */
    Ref element;          /* of its blows */
    int32_t max_stacking; /* default 1, 1..PILE_LIMIT */
    int32_t xp;           /* 0..HP_LIMIT */
    int32_t cost;         /* of a wave's size; default 1, 1..1000 */
    Duty duty;            /* `serves-as` */
    int32_t sends;        /* while it lives, so many percent more of each foretold wave come from beside it; 0..1000 */
    int32_t most_awake;   /* no wave draws it while so many are awake or coming; 0..1000, and 0 is no limit */
    int32_t wake_radius;  /* asleep, it wakes when it sees the knight this near; default 5, 0..64 */
    Ref behaviour;        /* default: the behaviour `chase` */
    /* `tramples = true` and `boss = true` add those traits. `on-damaged-player`, `on-death` and `on-spawn` are lists
     * of actions, each short for a trigger. */
    Perks perks;
    Ref loot;            /* dropped at death, in a mode with `drops` */
    int32_t loot_chance; /* percent; default 100 */
    int32_t size;        /* percent of a cell, as drawn; default 100, 25..300 */
    bool flies;          /* it passes over `low` terrain */
    Glow light;
    Colour colour; /* of its shards */
} EnemyDef;

/* In a list of them, a bare id is short for rank 1. */
typedef struct StartingGift {
    Ref gift;
    int32_t rank; /* default 1, up to the gift's ranks */
} StartingGift;

#define KNIGHT_SPRITE "knight"

typedef struct KnightDef {
    const char *name, *description; /* default "": the interface then has words of its own */
    const char *sprite;             /* default KNIGHT_SPRITE */
    int32_t hp;                     /* default 100, 1..HP_LIMIT */
    StatBlock stats;                /* max-hp defaults to hp, and is not below it; `claws` is another name for damage */
    Perks perks;
    int32_t gold; /* 0..VALUE_LIMIT */
    LIST_OF(ItemSpec) pack;
    LIST_OF(StartingGift) gifts;
    RefList relics;
    RefList abilities; /* those he may cast; the first is on the leap button */
    Cell at;           /* required in a scenario with a map */
} KnightDef;

typedef enum GiftType { GIFT_ACTIVE, GIFT_PASSIVE, GIFT_EVOLUTION, GIFT_BRANCH, GIFT_TYPE_COUNT } GiftType;

/* A figure that the level-up screen shows before and after. */
typedef struct GiftNumber {
    const char *label; /* required */
    Formula value;     /* required */
    const char *unit;  /* such as "%"; default "" */
} GiftNumber;

typedef struct GiftDef {
    DefHead head;
    GiftType type; /* gift, passive, evolution or branch */
    int32_t ranks; /* default 5, or 1 for an evolution; 1..99 */
    Ref ability;   /* fires by itself each time that its cooldown ends */
    Perks perks;
    LIST_OF(GiftNumber) numbers;
    Ref evolves_into;    /* an evolution; a chest grants it at top rank... */
    Ref partner;         /* ...to a knight who holds this passive */
    RefList forks;       /* two or three branches, one of which takes its place... */
    int32_t fork_rank;   /* ...at this rank; default 3, 2..99 */
    Ref shows;           /* the ability whose cells its card draws, if that is not its own */
    const char *mastery; /* what its top rank adds, for its card; default "" */
    /* Derived: the gift that forks into this branch. The branch has its ranks, and by default its evolution. */
    Ref stem;
} GiftDef;

typedef struct DifficultyDef {
    DefHead head;
    Perks perks; /* the knight's */
} DifficultyDef;

extern const char *const GIFT_TYPE_NAMES[], *const DIRECTION_NAMES[]; /* DIRECTION_NONE is "wait" */
