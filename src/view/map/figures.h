/* Figures: all that stands on the map in one frame, whether as the world has it or as its puppet shows it. They are
 * sorted into cells, gathered into piles, and drawn from the back row to the front. */
#pragma once

#include "view/stage/camera.h"
#include "view/stage/puppet.h"

/* How far below a sprite's centre its feet are, in its own heights. */
#define FEET 0.4f

/* In cells: that of a small thing. */
#define SHADOW_SIZE 0.45f

typedef struct Figure {
    const Entity *entity; /* NULL if it has gone from the world */
    const Puppet *puppet; /* NULL if it is at rest */
    int32_t next;         /* on the same cell: its index + 1 */
    bool drawn;
} Figure;

/* Room to work in, kept from frame to frame. */
typedef struct Figures {
    Figure *all;    /* growable, like the next */
    int32_t *first; /* by range_index: an index + 1 */
} Figures;

enum { PILE_SHOWN = 3 };

/* Figures of one sort that stand or travel together. */
typedef struct Pile {
    const Figure *members[PILE_SHOWN]; /* the front one first */
    int32_t count;                     /* may be more than are shown */
} Pile;

typedef struct Portrayal {
    const char *sprite;
    float size; /* in cells */
    bool flip;
    Glow glow;
} Portrayal;

static inline Actor figure_actor(const Figure *figure) {
    return figure->puppet ? figure->puppet->actor : actor_of(figure->entity);
}

static inline Cell figure_cell(const Figure *figure) {
    return figure->puppet ? figure->puppet->cell : figure->entity->physics.cell;
}

/* How far a sprite of this size is raised, for its feet to be where those of any other are. */
static inline float figures_rise(float size) {
    return (size - 1) * FEET;
}

Portrayal figures_portray(const View *view, const Figure *figure);
Pose figures_pose(const View *view, const Figure *figure);

/* The sprite's box and bend for a pose, for the caller to colour and draw. */
SpriteDraw figures_place(const View *view, Portrayal look, Pose pose);

/* Under something in the air. `width` is in cells. */
void figures_draw_shadow(const View *view, DrawList *list, Vec2 place, float width);

/* All but the knight. */
void figures_draw(View *view, DrawList *list);
