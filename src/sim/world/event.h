/* Events: what a command did, in order. Each is a self-contained value, since its entities may be gone by the time
 * that it is animated. `from` and `to` are both `who`'s cell unless a comment says otherwise. */
#pragma once

#include "sim/world/entity.h"

typedef enum EventType {
    EVENT_MOVED,          /* from, to; detail: a Motion */
    EVENT_REFUSED,        /* to: the cell ahead; detail: the rule */
    EVENT_STRUCK,         /* a blow swung at `to`; ref: the weapon, if any */
    EVENT_MISSED,         /* who was missed, by whom */
    EVENT_DAMAGED,        /* by, amount; from: by's cell; before, after: hp; detail: HitFlag bits; ref: the ability */
    EVENT_HEALED,         /* by, amount; before, after: hp */
    EVENT_DAMAGED_PLAYER, /* who: the enemy */
    EVENT_DIED,           /* by; from: by's cell */
    EVENT_APPEARED,       /* any role; by: its maker; from: by's cell; amount: a crystal's xp */
    EVENT_VANISHED,       /* any role, gone without dying */
    EVENT_TRANSFORMED,    /* who: as it is now; ref: the enemy kind that it was */
    EVENT_WOKE,
    EVENT_SLEPT,
    EVENT_WOUND_UP,          /* ref: the ability; to: the aimed cell; amount: turns until it lands */
    EVENT_CAST,              /* ref: the ability; to: the aimed cell; detail: the Direction; amount: how many of... */
    EVENT_CAST_CELL,         /* ...these follow. to: a cell of its shape; from: the last link of a chain; ref too */
    EVENT_BUFF_APPLIED,      /* by; ref: the buff; amount: stacks */
    EVENT_BUFF_REMOVED,      /* ref: the buff */
    EVENT_CRYSTAL_COLLECTED, /* who: the crystal; to: the collector's cell; amount; before, after: total xp */
    EVENT_CHEST_OPENED,      /* who: the knight; by: the chest; to: its cell */
    EVENT_PICKED_UP,         /* who: the item, as in the next eight; from: where it was; to: the knight's cell */
    EVENT_DROPPED,           /* from: whoever had it; to: where it lies */
    EVENT_THROWN,            /* from, to: its flight */
    EVENT_ZAPPED,            /* from, to: the bolt's path; ref: the ability, or 0 if the wand was spent */
    EVENT_CONSUMED,          /* eaten, drunk, read, or used up by a throw at `to`; detail: the CommandType */
    EVENT_EQUIPPED,          /* detail: the Slot */
    EVENT_UNEQUIPPED,        /* detail: the Slot */
    EVENT_IDENTIFIED,        /* ref: the look that it had */
    EVENT_STOLEN,            /* by: the thief; to: its cell */
    EVENT_LIT,               /* amount: the radius round `to` */
    EVENT_LEVEL_GAINED,      /* after: the level */
    EVENT_GIFT_GAINED,       /* ref: the gift; before, after: its rank */
    EVENT_GIFT_EVOLVED,      /* ref: the evolution; detail: the gift that it replaces */
    EVENT_WAVE,              /* after: its number; amount: how many came */
    EVENT_PORTAL_OPENED,     /* who: the portal */
    EVENT_FLOOR_ENTERED,     /* after: its number; ref: the region. Every entity but the knight's own is new. */
    EVENT_DIALOGUE_STARTED,  /* ref: the dialogue */
    EVENT_STORY,             /* ref: the name; text: its id */
    EVENT_MESSAGE, /* text, in which {amount} stands for amount; ref: its key in TABLE_TEXT, or 0 if an action said it
                    */
    EVENT_PHASE_CHANGED, /* before, after: a Phase */
    EVENT_RULE_ASKED,    /* only when tracing. detail: the rule; amount: the CommandType; after: 1 if it refused */
    EVENT_NODE_RAN,      /* only when tracing, as each ends. text: its name; detail: its id; amount: its depth;
                            after: a NodeResult. For a root's condition, before: the root, and detail: its place in
                            `when`, both from 1 */
    EVENT_TYPE_COUNT
} EventType;

typedef enum Motion { MOTION_STEP, MOTION_CHARGE, MOTION_LEAP, MOTION_PUSHED, MOTION_TELEPORT } Motion;

typedef enum HitFlag { HIT_BLOW = 1, HIT_CRITICAL = 2, HIT_SHIELDED = 4, HIT_TRAMPLE = 8 } HitFlag;

/* Enough about an entity to name and draw it after it has gone. A zeroed one is nobody. */
typedef struct Actor {
    Handle handle;
    Role role;
    Ref kind;
    Ref name;
} Actor;

typedef struct Event {
    EventType type;
    int32_t turn; /* the world's count of turns once the command is done */
    Actor who, by;
    Cell from, to;
    int32_t amount, before, after;
    int32_t detail;
    Ref ref;          /* in event_ref_table(type) */
    const char *text; /* lives as long as the definitions */
} Event;

/* As tools know it: "crystal-collected". */
const char *event_name(EventType type);
TableId event_ref_table(EventType type);

static inline Actor actor_of(const Entity *entity) {
    return entity ? (Actor){entity->handle, entity->role, entity->kind, entity->name} : (Actor){0};
}

/* Adds an event about `who`, which may be NULL, for the caller to fill in. The pointer is good until the next one. */
Event *event_emit(World *world, EventType type, const Entity *who);

/* Tells the player the text under this key. */
Event *event_message(World *world, const char *key);
