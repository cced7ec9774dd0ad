/* Sprite effects: the shapes that flash by on the map, such as missiles, beams, slashes, shock waves and the ghosts of
 * the slain. Each is drawn from its progress alone, and may start in the future. */
#pragma once

#include "view/stage/ring_pool.h"
#include "view/stage/stage.h"

typedef enum SpriteEffectKind {
    SPRITE_EFFECT_WASH,      /* tints the cell at `from` */
    SPRITE_EFFECT_GHOST,     /* a creature flashes and crumbles, knocked towards `to` */
    SPRITE_EFFECT_SINK,      /* a creature spins away into the dark at `to` */
    SPRITE_EFFECT_FLUNG,     /* a creature tumbles through the air to `to`, `arc` high */
    SPRITE_EFFECT_FLATTENED, /* a creature is pressed into the ground, and fades */
    SPRITE_EFFECT_REMAINS,   /* a sprite bounces, stays a while and fades */
    SPRITE_EFFECT_SPIKE,     /* a sprite shoots out of the ground and sinks back */
    SPRITE_EFFECT_MISSILE,   /* flies to `to`, `arc` high; a glowing ball if it has no sprite */
    SPRITE_EFFECT_FALL,      /* drops from the sky on `from` */
    SPRITE_EFFECT_SLASH,     /* a crescent at `from`, facing `angle` */
    SPRITE_EFFECT_ORBIT,     /* goes round `from` at a radius of `arc`, through `spin` from `angle` */
    SPRITE_EFFECT_BEAM,      /* from `from` to `to`, `size` wide */
    SPRITE_EFFECT_LIGHTNING, /* likewise, but jagged */
    SPRITE_EFFECT_RING,      /* a shock wave, out to a radius of `size` */
    SPRITE_EFFECT_GLARE,     /* a flash that lights the map round it */
    SPRITE_EFFECT_FIREBALL,  /* billows, cools to smoke and rises to `to` */
    SPRITE_EFFECT_STAR,      /* where a blow lands */
    SPRITE_EFFECT_RAYS,      /* turning sunbeams, for a ceremony */
    SPRITE_EFFECT_EMBLEM,    /* a sprite pops up and floats to `to` */
    SPRITE_EFFECT_KIND_COUNT
} SpriteEffectKind;

typedef struct SpriteEffect {
    Tween life;
    SpriteEffectKind kind;
    Vec2 from, to;
    Rgba colour;
    float size; /* in cells */
    const char *sprite;
    float angle, spin, arc;
    bool flip;
    bool is_quiet; /* it is the knight's own: fainter, and it lights nothing */
} SpriteEffect;

/* In cells. */
#define MISSILE_SIZE 0.75f

enum { SPRITE_EFFECT_LIMIT = 400 };

typedef struct SpriteEffects {
    RingPool ring;
} SpriteEffects;

/* Does nothing for one that is out of sight, or has no time to be seen in. */
void sprite_effects_add(SpriteEffects *effects, const ViewStage *stage, SpriteEffect effect);

/* Those that lie on the ground, under the figures; or all the others. */
void sprite_effects_draw(const SpriteEffects *effects, const ViewStage *stage, DrawList *list, bool on_ground);

/* Turns a sprite that points `tilt` short of east to fly from `from` to `to`, without going upside down. */
void sprite_effect_point_along(SpriteEffect *effect, float tilt);
