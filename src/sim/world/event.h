/* Events: what a command did, in order. They are all that the core tells the layers above it.
 *
 * The rules append them to `world->events` as things happen, and the list is read once the command is done: by the
 * view to animate it, by the log, and by tools. Each is a plain value that can be understood alone, because its
 * entities may be gone by the time that it is shown. Every event says who and where. What else it has to say is in a
 * struct of its own, named after it in the union, so that a field has one meaning. Nothing in the core reads an
 * event to decide anything, and events are in no hash. */
#pragma once

#include "sim/world/entity.h"
#include "sim/world/phase.h"

/* `from` and `to` are both `who`'s cell, and `by` is nobody, unless a comment says otherwise. */
typedef enum EventType {
    EVENT_MOVED,          /* from, to */
    EVENT_REFUSED,        /* to: the cell ahead */
    EVENT_STRUCK,         /* a blow swung at `to` */
    EVENT_MISSED,         /* who was missed, by whom */
    EVENT_DAMAGED,        /* by; from: by's cell */
    EVENT_HEALED,         /* by */
    EVENT_DAMAGED_PLAYER, /* who: the enemy */
    EVENT_DIED,           /* by; from: by's cell */
    EVENT_APPEARED,       /* any role; by: its maker; from: by's cell */
    EVENT_VANISHED,       /* any role, gone without dying */
    EVENT_TRANSFORMED,    /* who: as it is now */
    EVENT_WOKE,
    EVENT_SLEPT,
    EVENT_WOUND_UP,     /* to: the aimed cell */
    EVENT_CAST,         /* to: the aimed cell */
    EVENT_CAST_CELL,    /* to: a cell of the shape; from: the last link, in a chain */
    EVENT_BUFF_APPLIED, /* by */
    EVENT_BUFF_REMOVED,
    EVENT_CRYSTAL_COLLECTED, /* who: the crystal; to: the collector's cell */
    EVENT_CHEST_OPENED,      /* who: the knight; by: the chest; to: its cell */
    EVENT_PICKED_UP,         /* who: the item, as in the next eight; from: where it was; to: the knight's cell */
    EVENT_DROPPED,           /* from: whoever had it; to: where it lies */
    EVENT_THROWN,            /* from, to: its flight */
    EVENT_ZAPPED,            /* from, to: the bolt's path */
    EVENT_CONSUMED,          /* eaten, drunk, read, or used up by a throw at `to` */
    EVENT_EQUIPPED,
    EVENT_UNEQUIPPED,
    EVENT_IDENTIFIED,
    EVENT_STOLEN,         /* by: the thief; to: its cell */
    EVENT_LIT,            /* round `to` */
    EVENT_GROUND_CHANGED, /* who: nobody; by; to: the cell; from: the cell that set it off */
    EVENT_GROUND_REACTED, /* the same, for a reaction that leaves the terrain as it is */
    EVENT_LEVEL_GAINED,
    EVENT_GIFT_GAINED,
    EVENT_GIFT_EVOLVED,
    EVENT_GIFT_FORKED, /* EVENT_GIFT_GAINED follows, for the new rank */
    EVENT_RELIC_GAINED,
    EVENT_TOKEN_GAINED,
    EVENT_TOKEN_SPENT,
    EVENT_WAVE_FORETOLD, /* `world->coming` says where */
    EVENT_WAVE,
    EVENT_TRAMPLED,      /* who: the trampler; to: the pile. Their damage follows. */
    EVENT_TASK_ADVANCED, /* from, to: where it happened */
    EVENT_TASK_ENDED,
    EVENT_GOLD_CHANGED, /* from: where it came from */
    EVENT_BOUGHT,
    EVENT_SOLD,          /* who: the item */
    EVENT_WON,           /* and the game goes on */
    EVENT_PORTAL_OPENED, /* who: the portal */
    EVENT_FLOOR_ENTERED, /* every entity but the knight's own is new */
    EVENT_DIALOGUE_STARTED,
    EVENT_STORY,
    EVENT_MESSAGE,
    EVENT_PHASE_CHANGED,
    EVENT_RULE_ASKED, /* only when tracing; to: the cell ahead */
    EVENT_NODE_RAN,   /* only when tracing, as each node ends */
    EVENT_TYPE_COUNT
} EventType;

typedef enum Motion {
    MOTION_STEP,
    MOTION_CHARGE,
    MOTION_LEAP,
    MOTION_PUSHED,
    MOTION_TELEPORT,
    MOTION_SLID,
    MOTION_CARRIED,
    MOTION_THROWN_CLEAR
} Motion;

/* Whether it is moved by something other than its own will. */
static inline bool motion_is_forced(Motion motion) {
    return motion != MOTION_STEP && motion != MOTION_CHARGE && motion != MOTION_LEAP;
}

/* How damage was dealt: by an action or a missile, by a blow, or by a trample. */
typedef enum HitKind { HIT_PLAIN, HIT_BLOW, HIT_TRAMPLE } HitKind;

/* A condition that holds passes; a node that uses up the enemy's action has acted, which ends the walk. */
typedef enum NodeResult { NODE_FAILED, NODE_PASSED, NODE_ACTED } NodeResult;

/* Enough about an entity to name and draw it after it has gone. A zeroed one is nobody. */
typedef struct Actor {
    Handle handle;
    Role role;
    Ref kind;
    Ref name;
    Ref affix; /* only for showing it: no rule reads this */
} Actor;

typedef struct MovedEvent {
    Motion motion;
} MovedEvent;

typedef struct RefusedEvent {
    const char *rule;
} RefusedEvent;

typedef struct StruckEvent {
    Ref weapon; /* an item, or 0 */
    HitKind hit;
} StruckEvent;

typedef struct DamagedEvent {
    int32_t amount; /* before it is capped by hp */
    int32_t hp_before, hp_after;
    Ref ability; /* 0 if none dealt it */
    Ref buff;    /* whose own actions dealt it, or 0 */
    Ref terrain; /* whose actions dealt it, or applied that buff; or 0 */
    Credit credit;
    Ref element;
    HitKind hit;
    bool critical, shielded;
} DamagedEvent;

typedef struct HealedEvent {
    int32_t amount; /* before it is capped by max-hp */
    int32_t hp_before, hp_after;
} HealedEvent;

typedef struct AppearedEvent {
    int32_t worth; /* what it is good for: a crystal's xp, a hazard's power */
} AppearedEvent;

typedef struct TransformedEvent {
    Ref was; /* an enemy kind */
} TransformedEvent;

typedef struct WoundUpEvent {
    Ref ability;
    int32_t turns; /* until it lands */
} WoundUpEvent;

typedef struct CastEvent {
    Ref ability;
    Direction direction;
    int32_t cell_count; /* so many EVENT_CAST_CELL follow */
} CastEvent;

typedef struct CastCellEvent {
    Ref ability;
} CastCellEvent;

typedef struct BuffAppliedEvent {
    Ref buff;
    int32_t stacks;
} BuffAppliedEvent;

typedef struct BuffRemovedEvent {
    Ref buff;
} BuffRemovedEvent;

typedef struct CrystalCollectedEvent {
    int32_t xp;
    int32_t total_before, total_after;
} CrystalCollectedEvent;

typedef struct ZappedEvent {
    Ref ability; /* 0 if the wand was spent */
} ZappedEvent;

typedef struct ConsumedEvent {
    CommandType how;
} ConsumedEvent;

typedef struct EquippedEvent {
    Slot slot;
} EquippedEvent;

typedef struct IdentifiedEvent {
    Ref look; /* that it had */
} IdentifiedEvent;

typedef struct LitEvent {
    int32_t radius;
} LitEvent;

typedef struct GroundChangedEvent {
    Ref was, now;         /* terrain */
    Ref was_under, under; /* what each lay over, or 0 */
    Ref element;          /* 0 if time or an action changed it */
} GroundChangedEvent;

typedef struct GroundReactedEvent {
    Ref terrain, element;
} GroundReactedEvent;

typedef struct LevelGainedEvent {
    int32_t level;
} LevelGainedEvent;

typedef struct GiftGainedEvent {
    Ref gift;
    int32_t rank; /* 1 if it is new */
} GiftGainedEvent;

typedef struct GiftEvolvedEvent {
    Ref gift, was;
} GiftEvolvedEvent;

typedef struct RelicGainedEvent {
    Ref relic;
} RelicGainedEvent;

typedef struct TokenEvent {
    Token token;
    int32_t before, after;
    Ref gift; /* that was banished */
} TokenEvent;

typedef struct WaveEvent {
    int32_t number;
    int32_t size; /* how many came */
} WaveEvent;

typedef struct WaveForetoldEvent {
    int32_t number, size;
    int32_t turns; /* until it comes */
    Ref formation;
} WaveForetoldEvent;

typedef struct TrampledEvent {
    int32_t pile, killed;
} TrampledEvent;

typedef struct TaskAdvancedEvent {
    Ref task;
    int32_t progress, needs;
} TaskAdvancedEvent;

typedef struct TaskEndedEvent {
    Ref task;
    bool done; /* or else failed */
} TaskEndedEvent;

typedef struct GoldChangedEvent {
    int32_t before, after;
} GoldChangedEvent;

typedef struct BoughtEvent {
    Ref item;            /* 0 for a service or a relic... */
    const char *service; /* ...which has this name */
    int32_t count, price;
} BoughtEvent;

typedef struct SoldEvent {
    int32_t count, price;
} SoldEvent;

typedef struct FloorEnteredEvent {
    int32_t number;
    Ref region;
} FloorEnteredEvent;

typedef struct DialogueStartedEvent {
    Ref dialogue;
} DialogueStartedEvent;

typedef struct StoryEvent {
    Ref name;
} StoryEvent;

typedef struct MessageEvent {
    const char *text; /* lives as long as the definitions */
    Ref key;          /* in TABLE_TEXT; 0 if an action said it */
    int32_t amount;   /* for {amount} in the text */
} MessageEvent;

typedef struct PhaseChangedEvent {
    Phase before, after;
} PhaseChangedEvent;

typedef struct RuleAskedEvent {
    const char *rule;
    CommandType move;
    bool refused;
} RuleAskedEvent;

typedef struct NodeRanEvent {
    const char *name;
    int32_t root; /* from 1 if this is one of a root's own conditions, else 0 */
    int32_t id;   /* of the node; for such a condition, its place in `when`, from 1 */
    int32_t depth;
    NodeResult result;
} NodeRanEvent;

typedef struct Event {
    EventType type;
    int32_t turn; /* the world's count of turns once the command is done */
    Actor who, by;
    Cell from, to;
    union { /* by type */
        MovedEvent moved;
        RefusedEvent refused;
        StruckEvent struck;
        DamagedEvent damaged;
        HealedEvent healed;
        AppearedEvent appeared;
        TransformedEvent transformed;
        WoundUpEvent wound_up;
        CastEvent cast;
        CastCellEvent cast_cell;
        BuffAppliedEvent buff_applied;
        BuffRemovedEvent buff_removed;
        CrystalCollectedEvent crystal_collected;
        ZappedEvent zapped;
        ConsumedEvent consumed;
        EquippedEvent equipped;
        EquippedEvent unequipped;
        IdentifiedEvent identified;
        LitEvent lit;
        GroundChangedEvent ground_changed;
        GroundReactedEvent ground_reacted;
        LevelGainedEvent level_gained;
        GiftGainedEvent gift_gained;
        GiftEvolvedEvent gift_evolved;
        GiftEvolvedEvent gift_forked;
        RelicGainedEvent relic_gained;
        TokenEvent token_gained;
        TokenEvent token_spent;
        WaveForetoldEvent wave_foretold;
        WaveEvent wave;
        TrampledEvent trampled;
        TaskAdvancedEvent task_advanced;
        TaskEndedEvent task_ended;
        GoldChangedEvent gold_changed;
        BoughtEvent bought;
        SoldEvent sold;
        FloorEnteredEvent floor_entered;
        DialogueStartedEvent dialogue_started;
        StoryEvent story;
        MessageEvent message;
        PhaseChangedEvent phase_changed;
        RuleAskedEvent rule_asked;
        NodeRanEvent node_ran;
    };
} Event;

static inline Actor actor_of(const Entity *entity) {
    return entity ? (Actor){entity->handle, entity->role, entity->kind, entity->name, entity->affix} : (Actor){0};
}

/* What it added to `who`'s hp: negative for damage, and 0 for an event that is neither damage nor healing. */
static inline int32_t event_hp_change(const Event *event) {
    if (event->type == EVENT_HEALED) return event->healed.hp_after - event->healed.hp_before;
    return event->type == EVENT_DAMAGED ? event->damaged.hp_after - event->damaged.hp_before : 0;
}

/* Adds an event about `who`, which may be NULL, for the caller to fill in. The pointer is good until the next one. */
Event *event_emit(World *world, EventType type, const Entity *who);

/* Tells the player the text under this key. */
MessageEvent *event_message(World *world, const char *key);
