/* Abilities, and the things that carry actions for a while: perks, buffs and hazards. */
#pragma once

#include "defs/op.h"
#include "defs/stats.h"

/* "Foe" means a creature that is not on the source's side. Walls stop every shape. */
typedef enum Shape {
    SHAPE_ADJACENT,      /* the aimed cell: the next one, or where a zap or a throw ends */
    SHAPE_LINE,          /* ahead up to `range`, as far as the first foe */
    SHAPE_PIERCING_LINE, /* ahead up to `range` */
    SHAPE_CONE,          /* ahead up to `range`, widening by a cell each side every second row */
    SHAPE_ARC,           /* `range` rows ahead and the source's own row, `radius` cells to each side */
    SHAPE_RING,          /* the rim at `radius` round the source */
    SHAPE_BLAST,         /* all within `radius` of the aimed cell; of the source, if `range` is 0 */
    SHAPE_CROSS,         /* four straight lines of `range` */
    SHAPE_DIAGONALS,     /* four slanted lines of `range` */
    SHAPE_FLANKS,        /* the lines to left and right, of `range` */
    SHAPE_CHAIN,         /* the aimed or nearest foe within `range`, then jumps of up to `radius`: `count` cells */
    SHAPE_NEAREST,       /* the `count` nearest cells with foes, within `range` */
    SHAPE_SELF,          /* the source's own cell */
    SHAPE_BAND,          /* the rims from `range` out to `radius` */
    SHAPE_STAR,          /* all eight lines of `range` */
    SHAPE_COUNT
} Shape;

/* Which way a shape points when nobody chose: for gifts, triggers and hazards. */
typedef enum AimStyle { AIM_AHEAD, AIM_BEHIND, AIM_NEAREST, AIM_COUNT } AimStyle;

/* Who is hit on each cell. By default: the first for adjacent, line, arc, chain and nearest; else the pile. */
typedef enum Hits { HITS_BY_SHAPE, HITS_FIRST, HITS_PILE, HITS_COUNT } Hits;

typedef enum Effect {
    EFFECT_NONE,
    EFFECT_SLASH,
    EFFECT_BOLT,
    EFFECT_BEAM,
    EFFECT_WAVE,
    EFFECT_BURST,
    EFFECT_LIGHTNING,
    EFFECT_LOB,
    EFFECT_RAIN,
    EFFECT_SPIKES,
    EFFECT_SWIRL,
    EFFECT_COUNT
} Effect;

/* A bare list is short for { actions = [...] }. */
typedef struct AbilityDef {
    DefHead head; /* its sprite is the projectile or particle, if it has one */
    OpList actions;
    Ref element; /* of its damage; it also strikes the ground on each of its cells */
    Shape shape;
    AimStyle aim;
    Hits hits;
    /* Dice count as their average in these, so that a footprint shown is the footprint hit. */
    Formula range;    /* default: 0 for a blast, else 1 for adjacent, arc, ring and self, else 8 */
    Formula radius;   /* default: 3 for a chain, else 1 */
    Formula count;    /* default: 3 for a chain, else 1 */
    Formula cooldown; /* turns from one use to the next */
    Effect effect;
    Colour colour;
    const char *sound;   /* a sound id; default "" */
    const char *warning; /* logged when it is wound up; default "" */
} AbilityDef;

typedef enum TriggerEvent {
    TRIGGER_TURN,
    TRIGGER_STEP,
    TRIGGER_WAIT,
    TRIGGER_HIT,  /* its blow landed; the target is the one struck */
    TRIGGER_HURT, /* it was damaged and lives; the target is the attacker */
    TRIGGER_KILL,
    TRIGGER_DEATH, /* the target is the killer */
    TRIGGER_SPAWN,
    TRIGGER_COLLECT,        /* the knight got a crystal */
    TRIGGER_DAMAGED_PLAYER, /* an enemy's blow hurt the knight */
    TRIGGER_WAVE,           /* the knight: a wave has come */
    TRIGGER_CLEAR,          /* the knight: a wave is beaten, where waves have a `rest` */
    TRIGGER_CRUSH,          /* the knight: a trample has killed the target */
    TRIGGER_CAST,           /* the knight: he has used an ability of his own, such as his leap */
    TRIGGER_THROW,          /* the knight */
    TRIGGER_ZAP,            /* the knight */
    TRIGGER_LEVEL,          /* the knight: he has gained one */
    TRIGGER_CHEST,          /* the knight: he has opened one */
    TRIGGER_COUNT
} TriggerEvent;

/* The bearer is the source. Actions go by default to the target named above, or else to the bearer. */
typedef struct Trigger {
    TriggerEvent on; /* required */
    int32_t every;   /* only on turns that are a multiple of this; default 1, 1..100000 */
    OpList when;     /* conditions, all of which must hold */
    OpList actions;  /* `do`; required */
} Trigger;

typedef struct Modifier {
    Ref stat;
    Formula amount; /* may use rank, stacks and increment; in a buff, the applier's stats too */
} Modifier;

/* What a buff, a gift, something equipped or a kind does for its bearer. These keys stand directly in the owner. */
typedef struct Perks {
    LIST_OF(Modifier) modify; /* an object of stat = formula; not for a kind or the knight, which have stats */
    TraitSet traits;
    LIST_OF(Trigger) triggers;
} Perks;

/* What applying a buff does when the bearer has it already. */
typedef enum Stacking {
    STACKING_RESTART,
    STACKING_KEEP,      /* nothing */
    STACKING_EXTEND,    /* adds its turns */
    STACKING_INTENSIFY, /* restarts and adds a stack, up to `max-stacks` */
    STACKING_SEPARATE,  /* adds another copy, up to `max-stacks` */
    STACKING_COUNT
} Stacking;

typedef struct BuffDef {
    DefHead head;
    int32_t turns; /* 0..1000000; 0 lasts until it is removed */
    int32_t every; /* default 1, 1..1000000 */
    Stacking stacking;
    int32_t max_stacks;   /* default 5, 1..1000 */
    bool harmful;         /* Cleanse removes it */
    bool quiet;           /* it comes so often that it gets no sound and no line in the log */
    TraitSet resisted_by; /* it is not applied to a bearer with any of these */
    Perks perks;
    Ref element; /* of its damage; ground that absorbs this puts it out */
    OpList on_apply, on_tick, on_remove;
    Colour colour;      /* tints the bearer */
    bool marks_a_phase; /* `phase`: of a boss, for the view and the music */
} BuffDef;

/* How a terrain or a hazard is drawn. All but a tile join up with their like, and lie over other ground. */
typedef enum TerrainLook { LOOK_TILE, LOOK_POOL, LOOK_FIRE, LOOK_CLOUD } TerrainLook;

/* Something on a cell that blocks nobody: fire, honey, a mine, a turret, a lure. It is the source of its actions,
 * on the side of whoever placed it; one that came with the floor is everyone's foe. */
typedef struct HazardDef {
    DefHead head;
    int32_t turns;       /* 0..1000000; 0 lasts for good */
    int32_t every;       /* how often on-stay and on-tick run; default 1, 1..1000000 */
    Ref element;         /* of its damage; from its second turn it strikes the ground, unless that absorbs it */
    OpList on_enter;     /* against a creature that comes onto the cell */
    OpList on_stay;      /* against each creature on the cell */
    int32_t held_within; /* above 0, it ages and ticks only while the knight is this near; 0..16 */
    bool needs_ward;     /* and only while the task's ward is as near */
    Ref on_tick;         /* an ability, used from the cell */
    Ref on_expire;       /* an ability, used from the cell as it goes */
    bool single_use;     /* it expires when a foe enters */
    bool lures;          /* the horde goes for it instead of the knight */
    bool wild;           /* it is everyone's foe, whoever placed it */
    bool friendly;       /* it acts for the knight, whoever placed it */
    Glow light;
    TerrainLook look;
    Colour colour; /* of a pool, a fire or a cloud */
} HazardDef;

/* Words for the enums above, in order, each ending with NULL. */
extern const char *const SHAPE_NAMES[],
    *const AIM_NAMES[], *const HITS_NAMES[], *const EFFECT_NAMES[], *const TRIGGER_NAMES[], *const STACKING_NAMES[],
                                                                                                *const LOOK_NAMES[];
