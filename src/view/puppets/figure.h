/* A figure is one entity as it is drawn in one frame: as its puppet shows it if it has one, and else as the world has
 * it. This file says which sprite it has, and where that goes. */
#pragma once

#include "view/puppets/puppet.h"

/* In cells. */
#define CRYSTAL_SIZE 0.56f

/* How far below a sprite's centre its feet are, in its own heights. */
#define FEET 0.4f

/* The width of a small thing's shadow, in cells. */
#define SHADOW_SIZE 0.45f

typedef struct Figure {
    const Entity *entity; /* NULL if it has gone from the world */
    const Puppet *puppet; /* NULL if it is at rest */
} Figure;

enum { PILE_SHOWN = 3 };

/* Figures of one sort that stand or travel together. */
typedef struct Pile {
    const Figure *members[PILE_SHOWN]; /* the front one first */
    int32_t count;                     /* may be more than are shown */
    int32_t worth;                     /* of all its crystals */
    Ref affix;                         /* of the first elite among them, shown or not */
} Pile;

typedef struct Appearance {
    const char *sprite;
    float size; /* in cells */
    bool flip;
    Glow glow;
} Appearance;

static inline Actor figure_actor(const Figure *figure) {
    return figure->puppet ? figure->puppet->actor : actor_of(figure->entity);
}

static inline Cell figure_cell(const Figure *figure) {
    return figure->puppet ? figure->puppet->cell : figure->entity->physics.cell;
}

static inline int32_t figure_worth(const Figure *crystal) {
    return crystal->entity ? crystal->entity->crystal.xp : crystal->puppet->worth;
}

/* How far a sprite of this size is raised, for its feet to be where those of any other are. */
static inline float figure_rise(float size) {
    return (size - 1) * FEET;
}

typedef struct CrystalLook {
    const char *sprite;
    Rgba colour;
} CrystalLook;

/* One that is worth more is larger, and of another colour. */
CrystalLook crystal_look(const ViewStage *stage, int32_t worth);

/* Content's, if it gives one. Otherwise one of the knight's own that only lies there, and acts on all who cross it, is
 * a pool. */
TerrainLook hazard_look(const HazardDef *hazard, bool is_own);

Appearance figure_appearance(const ViewStage *stage, const Figure *figure);
Pose figure_pose(const ViewStage *stage, const Figure *figure);

/* The sprite's box and bend for a pose, for the caller to colour and draw. */
SpriteDraw figure_sprite(const ViewStage *stage, Appearance look, Pose pose);

/* Under something in the air. `width` is in cells. */
void figure_draw_shadow(const ViewStage *stage, DrawList *list, Vec2 place, float width);
