/* What the map tells the player about the next turn: danger cells, the damage to expect, the knight's facing and the
 * footprints of his gifts. All of it is worked out once a command, from the true state. */
#pragma once

#include "sim/query/query.h"

#include "view/stage/stage.h"

typedef struct StepCost {
    Cell cell;
    int32_t damage;
} StepCost;

typedef struct Footprint {
    Cell cell;
    Rgba colour;
    bool imminent;
} Footprint;

typedef struct Hints {
    bool fresh;
    Tween shown;     /* they fade in as the turn plays out */
    Threat *threats; /* growable, like the next three */
    Threat *dangers; /* the threats in sight: one for each cell, the worst */
    Footprint *footprints;
    Cell *cells;
    StepCost step_costs[DIRECTION_WEST + 1]; /* by the direction of the step; none is for staying */
} Hints;

/* Brings them up to date, if a command has made them stale. */
void hints_refresh(Hints *hints, const ViewStage *stage);
bool hints_is_danger(const Hints *hints, Cell cell);
void hints_free(Hints *hints);

/* Under the figures, and over them. */
void hints_draw_ground(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
void hints_draw_marks(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);

/* A rounded frame just inside a cell. Either colour may be clear. */
void hints_draw_frame(const ViewStage *stage, DrawList *list, Cell cell, Rgba fill, Rgba border);

/* A pill with a figure and an icon: a skull if it is deadly, else an arrow if it is about a step, else a heart. */
typedef struct DamageTag {
    Vec2 at;
    int32_t figure;
    bool deadly;
    Direction step;
    Rgba fill;
} DamageTag;

void hints_draw_tag(const ViewStage *stage, DrawList *list, DamageTag tag);
