/* Flourishes: the shapes that flash by on the map, such as missiles, beams, slashes, shock waves and the ghosts of the
 * slain. Each is drawn from its progress alone, and may start in the future. */
#pragma once

#include "view/recycler.h"
#include "view/view.h"

typedef enum FlourishKind {
    FLOURISH_WASH,      /* tints the cell at `from` */
    FLOURISH_GHOST,     /* a creature flashes and crumbles, knocked towards `to` */
    FLOURISH_REMAINS,   /* a sprite bounces, stays a while and fades */
    FLOURISH_SPIKE,     /* a sprite shoots out of the ground and sinks back */
    FLOURISH_MISSILE,   /* flies to `to`, `arc` high; a glowing ball if it has no sprite */
    FLOURISH_FALL,      /* drops from the sky on `from` */
    FLOURISH_SLASH,     /* a crescent at `from`, facing `angle` */
    FLOURISH_ORBIT,     /* goes round `from` at a radius of `arc`, through `spin` from `angle` */
    FLOURISH_BEAM,      /* from `from` to `to`, `size` wide */
    FLOURISH_LIGHTNING, /* likewise, but jagged */
    FLOURISH_RING,      /* a shock wave, out to a radius of `size` */
    FLOURISH_GLARE,     /* a flash that lights the map round it */
    FLOURISH_STAR,      /* where a blow lands */
    FLOURISH_RAYS,      /* turning sunbeams, for a ceremony */
    FLOURISH_EMBLEM,    /* a sprite pops up and floats to `to` */
    FLOURISH_KIND_COUNT
} FlourishKind;

typedef struct Flourish {
    Tween life;
    FlourishKind kind;
    Vec2 from, to;
    Rgba colour;
    float size; /* in cells */
    const char *sprite;
    float angle, spin, arc;
    bool flip;
} Flourish;

/* In cells. */
#define MISSILE_SIZE 0.75f

enum { FLOURISH_LIMIT = 400 };

/* Does nothing for one that is out of sight, or has no time to be seen in. */
void flourish_add(View *view, Flourish flourish);

/* Those that lie on the ground, under the figures; or all the others. */
void flourishes_draw(const View *view, DrawList *list, bool on_ground);

/* Turns a sprite that points `tilt` short of east to fly from `from` to `to`, without going upside down. */
void flourish_point_along(Flourish *flourish, float tilt);
