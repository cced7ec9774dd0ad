/* The World: all the state of one game. Given the same definitions, setup and commands it is always the same.
 *
 * Start one with run/run.h, drive it with run/turn.h, and read what happened from `events`. The members above the
 * line in the struct are state, which state/schema_tables.h lists for files and hashes; those below it are caches that
 * can be worked out again. Records refer to each other by handle or by slot, never by pointer.
 *
 * A const World is const all the way down: what is looked up in it is const too. The layers above the core only ever
 * hold a const one. */
#pragma once

#include "base/memory/array.h"
#include "base/numbers/rng.h"
#include "sim/world/detour.h"
#include "sim/world/event.h"
#include "sim/world/flow.h"
#include "sim/world/ground.h"
#include "sim/world/passage.h"

enum { FORCED_ROAD_LIMIT = 4 };

/* What a game starts from. */
typedef struct Setup {
    uint64_t seed;
    Ref mode;
    Ref difficulty;
    Ref hero; /* 0 for the mode's own knight */
    Ref rung; /* which is also its number; 0 for none */
    Ref twist;
    Ref *unearned;               /* growable: deeds whose rewards are held back. A world has a copy of its own. */
    Ref banned_gift, first_gift; /* for studies of balance: never offered; the only first offer */
    Ref forced_roads[FORCED_ROAD_LIMIT]; /* for the same: taken from the start, open or not */
} Setup;

/* Who or what did harm: an enemy kind, a hazard, a terrain, a prop, or with none the knight himself. */
typedef struct Cause {
    Ref enemy, hazard, terrain, prop;
} Cause;

typedef struct Harm {
    Cause cause;
    int32_t amount;
} Harm;

typedef struct HeldGift {
    Ref gift;
    int32_t rank;
    int32_t countdown; /* turns until it fires; 1 means after the knight's next move */
} HeldGift;

typedef struct Knight {
    Handle entity;
    int32_t level;
    int32_t xp;       /* all that he has collected */
    int32_t level_xp; /* of that, how much counts towards the next level */
    int32_t picks;    /* level-ups not yet spent */
    Ref offers[OFFER_COUNT];
    int32_t relic_picks, relic_cards; /* choices of a relic that he is owed, and how many cards each has */
    Ref relic_offers[OFFER_COUNT];
    int32_t tokens[TOKEN_COUNT];
    Handle equipped[SLOT_COUNT];
    StatBlock boosts; /* gained for good */
    int32_t kills;
    int32_t gold;
    int32_t won_on; /* the turn of a win that the game went on from, or 0 */
    Cause killer;
    HeldGift *gifts; /* growable, like the next four */
    Ref *relics;
    Ref *banished; /* gifts */
    Ref *known_items;
    Harm *harms;
    StatBlock stats; /* derived: all told */
} Knight;

typedef enum TaskStage { TASK_OPEN, TASK_DONE, TASK_FAILED } TaskStage;

extern const char *const TASK_STAGE_NAMES[]; /* ends with NULL */

typedef struct Task {
    Ref kind; /* 0 if the floor has none */
    TaskStage stage;
    int32_t progress, needs;
    Cell start; /* where the knight set out from */
} Task;

/* A pile that comes with the next wave, and whose cell is marked until then. */
typedef struct Arrival {
    Cell cell;
    Ref kind;
    int32_t count;
    Ref affix; /* of the first of them */
} Arrival;

/* One line of a shop's stock. */
typedef struct Ware {
    Ref shop;
    int32_t entry;   /* in the shop's `wares` */
    Ref item, relic; /* neither, for a service */
    int32_t count, value, increment;
    int32_t sold; /* lots */
} Ware;

typedef struct Floor {
    int32_t number; /* from 1 */
    Ref region;
    Ref location; /* by which he came */
    int32_t turns;
    int32_t wave;       /* how many have come */
    int32_t wave_clock; /* turns until the next; 0 if there are none */
    int32_t foretold;   /* the last wave whose arrivals were marked */
    int32_t beaten;     /* the last wave that was beaten, where waves have a `rest` */
    Ref formation;      /* of the arrivals */
    Task task;
    int32_t sales; /* things that shops have bought from the knight */
} Floor;

/* Where a room was laid on this floor. No rule reads it: it is kept so that the player can be told where he is. */
typedef struct LaidRoom {
    Ref room;
    Cell first, last; /* its corners */
} LaidRoom;

/* What waits for the player's answer. Rules set these, and the post-move checks turn them into a phase. */
typedef struct Prompt {
    Ref dialogue;
    int32_t page;
    Handle portal;
    Ref shop;
    bool leaving; /* travel was confirmed; never outlives its command */
} Prompt;

typedef struct Buff {
    Handle handle;
    Ref kind;
    Handle bearer;
    Actor applier;
    Side side;   /* the applier's */
    Ref terrain; /* if the ground applied it */
    Credit credit;
    int32_t age, turns, stacks;
    int32_t rank, amount; /* as they were for the action that applied it */
    StatBlock stats;      /* the applier's, at that time */
    Link next;            /* derived: the bearer's next, in order of id */
} Buff;

/* Room that a command works in. It holds nothing from one command to the next. */
typedef struct Scratch {
    Cell *cells;      /* a stack: each ability under way has a stretch of it */
    Entity **targets; /* likewise */
    Cell *found;      /* for one search at a time */
    Handle *retired;
    uint64_t command;  /* counts them */
    uint64_t *strikes; /* growable, by grid_index: the command and the element that last struck the cell */
    Detours *detours;  /* NULL until an enemy needs one */
    PortalReach portal_reach;
    Flow steps;          /* for one search at a time */
    int32_t depth;       /* of abilities and triggers that set each other off */
    int32_t search_fuel; /* how many more cells and enemies behaviour trees may look at */
    int32_t fuel;        /* how much more work they may do in this command */
} Scratch;

/* In a rehearsal of a throw or a zap, the rolls to hit are drawn as ever, but go as this says. */
typedef struct ForcedRolls {
    bool on;
    int32_t hits;      /* so many hit, and any after them miss */
    int32_t made;      /* how many rolls there have been */
    uint64_t doubtful; /* a bit for each of the first 64 that could have missed */
} ForcedRolls;

struct World {
    const Defs *defs;
    Setup setup;
    Phase phase;
    int32_t turn;
    uint64_t arrivals; /* how often anything has been put on a cell */
    Rng map_rng, loot_rng, combat_rng, wave_rng, gift_rng;
    Knight knight;
    Floor floor;
    Prompt prompt;
    Ref *flags; /* growable, like the next two: the story events so far */
    Arrival *coming;
    Ware *wares; /* of the shops that have been opened on this floor */
    Pool entities;
    Pool buffs;
    Grid grid;
    Ground ground;
    LaidRoom *rooms; /* growable */

    /* The rest is derived, or lasts for one command. */
    Event *events; /* growable: those of the last command */
    bool is_copy;  /* it borrows the rulebook of the world that it was copied from */
    ForcedRolls forced_rolls;
    bool tracing; /* also emit which rules were asked and which tree nodes ran */
    int32_t role_counts[ROLE_COUNT];
    int32_t lure_count;
    int32_t side_counts[SIDE_COUNT]; /* of enemies */
    bool *upkept;                    /* growable, by slot: whether the entity may have any upkeep */
    Ref *looks;                      /* growable, by item: what each looks like until it is known */
    Handle hive;
    Flow flow;
    Handle ward;               /* the objective that is of the knight's side, if there is one... */
    Flow ward_flow;            /* ...and the way to it */
    bool is_shut_in;           /* there are portals, and the knight cannot walk to any */
    Cell *in_view;             /* growable: the cells that have TILE_VISIBLE */
    struct Rulebook *rulebook; /* one block of memory */
    Scratch scratch;
};

/* A world with nothing in it, not even a map: for run.h to start or for a snapshot to fill. */
World *world_create(const Defs *defs);
void world_destroy(World *world);

static inline const ModeDef *world_mode(const World *world) {
    return defs_mode(world->defs, world->setup.mode);
}

/* Who is played: the hero's knight, or else the mode's. */
const KnightDef *world_hero(const World *world);

/* The hero, if he stands in for the mode's knight, and so gives him his name and looks; otherwise NULL. */
const HeroDef *world_stand_in(const World *world);

/* The twists in force are the day's and those of the rungs so far. Any may be blank. */
static inline int32_t world_twist_count(const World *world) {
    return world->setup.rung + (world->setup.twist != 0);
}
const TwistDef *world_twist(const World *world, int32_t index);

/* Whether this run may deal it: no deed that opens it is still unearned. */
bool world_is_open(const World *world, TableId table, Ref ref);

static inline bool world_is_over(const World *world) {
    return phase_info(world->phase)->ends_game;
}

/* The type of a pointer into `world`: to a const record if the world is const. */
#define POINTER_IN(world, Type) __typeof__(_Generic((world), const World * : (const Type *)0, World * : (Type *)0))

/* NULL if the handle is stale. */
#define world_entity(world, handle) ((POINTER_IN(world, Entity))pool_get(&(world)->entities, handle))

/* NULL if the link is none. */
#define world_follow(world, link) ((POINTER_IN(world, Entity))world_lookup_link(world, link))
#define world_follow_buff(world, link) ((POINTER_IN(world, Buff))world_lookup_buff(world, link))

/* There is always one, dead or alive. */
#define world_knight(world) ((POINTER_IN(world, Entity))pool_slot(&(world)->entities, (world)->knight.entity.index))

/* These two take `...` so that the cell may be a compound literal, with its comma. */
#define world_first_enemy(world, ...) world_follow(world, grid_tile(&(world)->grid, __VA_ARGS__)->enemies.first)

/* (world, cell, role): the one of this role that has been longest on the cell, or NULL. */
#define world_first_at(world, ...) ((POINTER_IN(world, Entity))world_lookup_first_at(world, __VA_ARGS__))

/* The next enemy to have come to an enemy's cell, or the next thing to a thing's. */
#define world_next_on_cell(world, entity) world_follow(world, (world)->grid.mates[entity_link(entity)].next)

/* For the macros above, which give the result its type. */
static inline void *world_lookup_link(const World *world, Link link) {
    return link ? pool_slot(&world->entities, link - 1) : NULL;
}

static inline void *world_lookup_buff(const World *world, Link link) {
    return link ? pool_slot(&world->buffs, link - 1) : NULL;
}

void *world_lookup_first_at(const World *world, Cell cell, Role role);

/* An entity that a query found, for whoever may change the world. NULL stays NULL. */
static inline Entity *world_edit(World *world, const Entity *entity) {
    return entity ? pool_slot(&world->entities, entity->handle.index) : NULL;
}

/* The kind of the first enemy on a tile that has one. */
static inline Ref world_pile_kind(const World *world, const Tile *tile) {
    return tile->pile_kind ? tile->pile_kind : world_follow(world, tile->enemies.first)->kind;
}

/* NULL if the slot is empty. */
static inline const Entity *world_equipped(const World *world, Slot slot) {
    return world_entity(world, world->knight.equipped[slot]);
}

static inline const ItemDef *item_def(const World *world, const Entity *item) {
    return defs_item(world->defs, item->kind);
}

/* `hive` may be NULL. */
static inline bool world_either_has_fallen(const Entity *knight, const Entity *hive) {
    return entity_has(knight, ENTITY_DEAD) || (hive && entity_has(hive, ENTITY_DEAD));
}

/* Once this holds, the move under way finishes and nothing acts after it. */
static inline bool world_is_lost(const World *world) {
    return world_either_has_fallen(world_knight(world), world_entity(world, world->hive));
}

/* The definition behind a cause; a blank one for the knight himself. */
const DefHead *cause_head(const Defs *defs, Cause cause);

/* The reverse, for a score or a summary, which keeps only the id. */
Cause cause_find(const Defs *defs, const char *id);

/* The room that the cell is in, or 0. */
Ref world_room_at(const World *world, Cell cell);

bool world_has_flag(const World *world, Ref name);

/* How many enemies are hostile to the knight. */
static inline int32_t world_foe_count(const World *world) {
    return world->role_counts[ROLE_ENEMY] - world->side_counts[SIDE_KNIGHT];
}

static inline bool world_has_open_task(const World *world) {
    return world->floor.task.kind && world->floor.task.stage == TASK_OPEN;
}

/* Points the flow field at a lure if there is one, or else at the hive, or else at the knight. A ward has its own. */
void world_update_flow(World *world);

/* Each declares `it`, which is const if the world is. Do not move or remove `it` inside the last four. */
#define EACH_ENTITY(it, world)                                                                                         \
    for (POINTER_IN(world, Entity)(it) = pool_from(&(world)->entities, 0); (it);                                       \
         (it) = pool_from(&(world)->entities, (it)->handle.index + 1))
#define EACH_CHILD(it, world, parent)                                                                                  \
    for (POINTER_IN(world, Entity)(it) = world_follow(world, (parent)->family.first_child); (it);                      \
         (it) = world_follow(world, (it)->family.next_sibling))
#define EACH_ENEMY_AT(it, world, cell)                                                                                 \
    for (POINTER_IN(world, Entity)(it) = world_first_enemy(world, cell); (it); (it) = world_next_on_cell(world, it))
#define EACH_THING_AT(it, world, cell)                                                                                 \
    for (POINTER_IN(world, Entity)(it) = world_follow(world, grid_tile(&(world)->grid, cell)->things.first); (it);     \
         (it) = world_next_on_cell(world, it))
#define EACH_BUFF(it, world, bearer)                                                                                   \
    for (POINTER_IN(world, Buff)(it) = world_follow_buff(world, (bearer)->status.first_buff); (it);                    \
         (it) = world_follow_buff(world, (it)->next))
