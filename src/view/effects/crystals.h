/* Collected crystals in flight. Each pulls away like a rubber band and then snaps into the knight, wherever he has got
 * to, and only then counts on his bar. A stream of them rings up a scale. */
#pragma once

#include "view/stage/tween.h"
#include "view/view.h"

typedef struct FlyingCrystal {
    Tween life;
    Vec2 from;
    Vec2 pull;     /* from `from` to the end of the stretch */
    int32_t worth; /* gives its look */
    int32_t xp;    /* that the knight gains */
} FlyingCrystal;

typedef struct Crystals {
    FlyingCrystal *flying; /* growable */
    int32_t streak;        /* how many have landed in a row */
    double last_landing;
} Crystals;

typedef struct CrystalLook {
    const char *sprite;
    Rgba colour;
} CrystalLook;

CrystalLook crystals_look(const View *view, int32_t worth);

/* For an EVENT_CRYSTAL_COLLECTED whose xp is already counted as in flight. */
void crystals_launch(View *view, const Event *event);
void crystals_advance(View *view);
Vec2 crystals_place(const View *view, const FlyingCrystal *crystal, double time);
void crystals_draw(const View *view, DrawList *list);
