/* The ground: elements, terrain, the props that stand on it, and how both react.
 *
 * A cell has one terrain, which alone says how the cell behaves. A `cover` lies over another terrain and remembers it,
 * so flames, ice and gates work on the floor of any region. */
#pragma once

#include "defs/ability.h"
#include "defs/cell.h"

enum { TERRAIN_LIMIT = 255, ELEMENT_LIMIT = 15, CHAIN_LIMIT = 256, CROSSING_COST_LIMIT = 5, DANGER_LIMIT = 20 };

/* The particles that the view throws up for an element or a terrain. */
typedef enum Speck {
    SPECK_NONE,
    SPECK_EMBERS,
    SPECK_STEAM,
    SPECK_DUST,
    SPECK_BUBBLES,
    SPECK_DROPS,
    SPECK_SPARKS,
    SPECK_GLINTS,
    SPECK_SHARDS,
    SPECK_COUNT
} Speck;

/* How a cover is seen to go. */
typedef enum TerrainEnd { END_FADES, END_BREAKS, END_LIFTS } TerrainEnd;

/* What a kind of damage is made of. Each element declares a stat, ID-resistance: the percent of it that is ignored. */
typedef struct ElementDef {
    DefHead head;
    Ref kind_of;      /* what has no reaction to this element reacts as to that one, whose resistance counts too */
    bool of_tramples; /* a trample deals it; the last element to say so has the job */
    Colour colour;
    const char *sound; /* of a reaction that makes no sound of its own; default "" */
    Speck spray;       /* on each cell that reacts */
    bool arcs;         /* lightning joins the cells of a chain */
    Ref resistance;    /* not a key: its stat */
} ElementDef;

/* What an element does to a terrain or a prop. A bare id is short for { becomes = ID }. */
typedef struct Reaction {
    Ref becomes;    /* a terrain */
    bool uncovers;  /* the cover goes, and what was under it shows */
    Ref leaves;     /* the terrain that lies under it from now on, if `becomes` is a cover */
    int32_t turns;  /* in place of the new terrain's `lasts`; 0..1000000 */
    int32_t chain;  /* at once, it runs so many steps through cells that chain this element too; 0..CHAIN_LIMIT */
    OpList actions; /* `do`, against each creature on the cell */
    Ref splash;     /* an element, which strikes the four cells round it */
    Ref burst;      /* a prop's: an ability, used as it goes */
    bool absorbs;   /* hazards and buffs of this element go out here */
    bool direct;    /* only a hit sets it off, not a neighbour that spreads the element */
} Reaction;

/* `reactions { fire = flames }`, by element Ref; NULL for none. Those of `kind-of` are filled in. */
typedef struct Reactions {
    const Reaction *to[ELEMENT_LIMIT + 1];
} Reactions;

/* Sprites are SPRITE-1 to SPRITE-variants, and so on. */
typedef struct TerrainDef {
    DefHead head;
    bool wall;        /* it stops everyone, and all that flies or is thrown */
    bool see_through; /* a wall that does not stop sight */
    bool opaque;      /* ground that does */
    bool chasm;       /* nobody stands here: one who outlives on-enter is thrown clear */
    bool cover;       /* it lies over another terrain */
    bool sheds;       /* ChangeGround passes it by, unless its `only` names it */

    /* Whom it touches. */
    bool low;        /* not those who fly */
    TraitSet spares; /* nor those with any of these */
    Ref element;     /* of the damage that its actions deal */
    OpList on_enter, on_stay, on_wait;
    OpList on_bump;    /* against a knight who walks into a wall */
    int32_t every;     /* on-stay and `carries` work on turns that are a multiple of this; default 1, 1..1000 */
    int32_t cost;      /* the turns that it takes to cross; default 1, 1..CROSSING_COST_LIMIT */
    int32_t slides;    /* the most cells that one who steps or is pushed onto it goes on; 0..64 */
    OpList on_slam;    /* against one whose slide is stopped short, and those who stop it */
    Direction carries; /* the way that it moves those on it; default none */
    Ref turned;        /* the terrain that carries a quarter turn clockwise from this, for rooms that are turned */
    TraitSet feared_by;
    int32_t danger; /* how many steps those who fear it will go round each cell; default 8, 0..DANGER_LIMIT */

    /* How it changes. */
    Reactions reactions;
    Ref spreads;   /* an element, which strikes its four neighbours each turn */
    int32_t lasts; /* turns; 0..1000000, and 0 is for good */
    Ref then;      /* what it becomes after that; a cover with none goes */
    Ref grows;     /* a prop, which stands up at the same time if there is room */

    /* How it looks. */
    TerrainLook look;
    bool organic;      /* a wall drawn large, so that it overlaps its neighbours */
    bool liquid;       /* drawn rippling; OnGround can ask about it */
    bool hot;          /* drawn with heat haze */
    int32_t layer;     /* ground lays its -edge and -corner sprites over neighbours of a lower layer; 0..9 */
    int32_t variants;  /* default 1, 1..16 */
    int32_t faces;     /* how many SPRITE-face-N a wall has, for where it is open to the south; 0..16 */
    bool rounded;      /* ground that has an -inner sprite, to round the corners of its neighbours */
    Colour colour;     /* on the map, under an organic wall, and of a pool, a fire or a cloud */
    Colour rim;        /* of a pool, or of the ground under a fire */
    int32_t thickness; /* of a fire or a cloud, in percent; default 100, 1..200 */
    const char *flow;  /* a sprite that moves the way that it carries; default "" */
    const char *wheel; /* a sprite that turns on each cell; default "" */
    Glow light;
    Speck gives_off; /* all the while */
    Speck spray;     /* as it appears, and under those who come onto it */
    TerrainEnd ends;

    /* How it sounds as it appears, as it goes, and as the knight steps or anyone is forced onto it; default "". */
    const char *sound, *end_sound, *step_sound;
} TerrainDef;

/* An obstacle; with dialogue, a doodad. */
typedef struct PropDef {
    DefHead head;
    Ref dialogue;
    OpList on_bump;      /* on the knight, when he walks into it and it has nothing new to say */
    bool fragile;        /* ClearObstacles removes it, and so can a knight who is shut in */
    bool catches;        /* throws and zaps stop at it */
    Reactions reactions; /* any of them removes it, and the rest of the reaction is about the ground that it stood on */
    Glow light;
} PropDef;

/* Whether it does anything to one who comes onto it or stays. */
static inline bool terrain_acts(const TerrainDef *terrain) {
    return terrain->chasm || terrain->on_enter.count || terrain->on_stay.count || terrain->on_wait.count ||
           terrain->cost > 1 || terrain->slides || terrain->carries;
}

/* Whether it does anything at all, beyond being a wall or a floor. */
bool terrain_is_material(const TerrainDef *terrain);
