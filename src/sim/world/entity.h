/* Entities: the knight, enemies, items and all else that is in the world.
 *
 * All live in one pool and share one struct, made of components. The role says which components mean anything, and
 * the kind names the definition that content gave it. Flags stand in for subscription lists: the turn walks the pool
 * and asks each entity whether it acts, and the view asks whether it draws. Whose side it is on is apart from its
 * role. An entity may have children (a pack's items, a summoner's brood, cooldowns), which go when it goes.
 *
 * Members marked "derived" are worked out again when a snapshot is loaded, and are in no file or hash. */
#pragma once

#include "base/memory/pool.h"
#include "defs/defs.h"

typedef struct World World;

/* Files store these numbers: only append. */
typedef enum Role {
    ROLE_NONE,
    ROLE_KNIGHT,
    ROLE_ENEMY,
    ROLE_OBSTACLE,
    ROLE_CRYSTAL,
    ROLE_CHEST,
    ROLE_PORTAL,
    ROLE_ITEM,
    ROLE_HAZARD,
    ROLE_HIVE,
    ROLE_COOLDOWN, /* a child that stands for an ability which its parent used lately */
    ROLE_COUNT
} Role;

typedef enum EntityFlag {
    ENTITY_ACTS = 1 << 0,
    ENTITY_DRAWS = 1 << 1,
    ENTITY_COLLIDES = 1 << 2, /* it is on the grid */
    ENTITY_AWAKE = 1 << 3,
    ENTITY_INVESTIGATED = 1 << 4, /* a portal or doodad whose dialogue was started */
    ENTITY_SEALED = 1 << 5,       /* a portal */
    ENTITY_NEEDS_CLEAR = 1 << 6,  /* a portal that is sealed while any enemy lives */
    ENTITY_CURSED = 1 << 7,
    ENTITY_CURSE_KNOWN = 1 << 8, /* whether it is cursed shows, and so does its increment */
    ENTITY_DEAD = 1 << 9,        /* off the grid, and recycled as the command ends */
    ENTITY_OBJECTIVE = 1 << 10   /* the floor's task is about it */
} EntityFlag;

/* Entities link to each other by slot + 1, so that zero is none. */
typedef int32_t Link;

typedef struct Physics {
    Cell cell;
    Direction facing;
    uint64_t arrival; /* the world's count of arrivals as it came, so the lowest has been there longest */
} Physics;

typedef struct Status {
    TraitSet traits;   /* derived */
    Link first_buff;   /* derived */
    uint32_t triggers; /* derived: a bit for each TriggerEvent that it has a trigger for */
    int32_t hp;
    int32_t max_hp; /* before modifiers: creature_stat gives the true one */
    int32_t power;  /* percent added to its kind's damage */
    int32_t wound;  /* hundredths of a hit point that armour let through and that are not yet taken */
    int32_t xp;
    int32_t mired_until; /* the turn from which it can step out of slow ground */
} Status;

/* Which way an ability points, and the cell that it centres on. */
typedef struct Aim {
    Direction direction;
    Cell cell;
} Aim;

typedef struct Behaviour {
    int32_t energy; /* an action costs ORDINARY_SPEED */
    int32_t resume; /* the node at which a sequence goes on, or 0 */
    Ref script;
    int32_t script_step;
    Ref windup;           /* the ability that it is winding up */
    int32_t windup_turns; /* 1 means that it lands next turn */
    Aim aim;
    Cell home;
} Behaviour;

typedef struct Item {
    int32_t value;
    int32_t increment;
    int32_t accuracy_increment;
    int32_t lent;   /* the part of its value that recharges gave, which no shop pays for */
    int32_t letter; /* of its slot in the pack, from 1; 0 elsewhere */
} Item;

typedef struct Crystal {
    int32_t xp;
} Crystal;

/* The gift or the item of the knight's that set something going. Both are 0 if neither did. */
typedef struct Credit {
    Ref gift, item;
} Credit;

typedef struct Hazard {
    int32_t power; /* the `amount` of its formulas */
    int32_t age;
    int32_t rank; /* of the gift that placed it */
    Credit credit;
} Hazard;

typedef struct Portal {
    int32_t opens_after; /* the wave that unseals it */
} Portal;

typedef struct Cooldown {
    int32_t ready_on; /* the turn on which its ability may be used again */
} Cooldown;

typedef struct Family {
    Handle parent;
    Link first_child, last_child, next_sibling, previous_sibling; /* derived; children are in order of id */
} Family;

typedef struct Graphics {
    const char *sprite; /* derived; for an item, its true one: see item_face */
} Graphics;

typedef struct Entity {
    Handle handle; /* its generation is the entity's id */
    Role role;
    Ref kind; /* in role_table(role) */
    uint32_t flags;
    Side side; /* a creature's is derived from its definition; a hazard's is that of whoever laid it */
    Physics physics;
    Status status;
    Behaviour behaviour;
    Ref name;
    Ref affix; /* an elite's */
    union {    /* by role */
        Item item;
        Crystal crystal;
        Hazard hazard;
        Portal portal;
        Cooldown cooldown;
    };
    Ref dialogue; /* what a portal or an obstacle has to say */
    Family family;
    Graphics graphics;
} Entity;

enum { ENTITY_LIMIT = 500000 };

extern const char *const ROLE_NAMES[]; /* ends with NULL */

/* Where a role's kinds are defined; TABLE_NONE if it has none. */
TableId role_table(Role role);

/* A new entity, not yet on the grid. Most have a maker of their own in spawn.h. */
__attribute__((returns_nonnull)) Entity *entity_create(World *world, Role role, Ref kind);

/* Takes it off the grid and recycles it, with its buffs and children. A stale handle is harmless.
 * Pointers to it go bad at once, so rules and actions use entity_retire instead. */
void entity_destroy(World *world, Handle handle);

/* Takes it out of play now, and destroys it when the command ends. */
void entity_retire(World *world, Entity *entity);

/* Destroys all that was retired. */
void entity_reap(World *world);

/* Whether content may make more things. What is left over is kept for crystals and cooldowns. */
bool entity_has_room(const World *world);

/* Makes it the child of `parent`, or of nobody if that is NULL. */
void entity_set_parent(World *world, Entity *child, Entity *parent);

/* Keeps the world's counts of what is in play: `change` is 1 as it comes and -1 as it goes. */
void entity_count(World *world, const Entity *entity, int32_t change);

/* Sets what follows from its role and kind: its sprite, and a creature's side. */
void entity_derive(const World *world, Entity *entity);

/* Notes whether it may have any upkeep. Call it when its kind, buffs or triggers change. */
void entity_note_upkeep(World *world, const Entity *entity);

/* What an entity of this role and kind looks like, for when the entity itself is gone or not yet there. */
const char *role_sprite(const World *world, Role role, Ref kind);

/* The same, for where there is no world. NULL for a role whose look comes from content. */
const char *role_fixed_sprite(Role role);

static inline bool entity_has(const Entity *entity, EntityFlag flag) {
    return (entity->flags & (uint32_t)flag) != 0;
}

static inline void entity_set(Entity *entity, EntityFlag flag, bool on) {
    entity->flags = on ? entity->flags | (uint32_t)flag : entity->flags & ~(uint32_t)flag;
}

static inline bool entity_has_trait(const Entity *entity, Ref trait) {
    return (entity->status.traits & trait_bit(trait)) != 0;
}

static inline bool entity_is_alive(const Entity *entity) {
    return entity && !entity_has(entity, ENTITY_DEAD);
}

/* What is newer than the id `newest` was made during this turn, and starts on the next. A free slot is zeroed, so it
 * does not act. */
static inline bool entity_acts(const Entity *entity, int32_t newest) {
    return (entity->flags & (ENTITY_ACTS | ENTITY_DEAD)) == ENTITY_ACTS && entity->handle.generation <= newest;
}

static inline bool role_is_creature(Role role) {
    return role == ROLE_ENEMY || role == ROLE_KNIGHT || role == ROLE_HIVE;
}

static inline bool entities_are_hostile(const Entity *a, const Entity *b) {
    return sides_are_hostile(a->side, b->side);
}

static inline Link entity_link(const Entity *entity) {
    return entity->handle.index + 1;
}
