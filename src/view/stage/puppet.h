/* Puppets stand in for entities while their events play out: where one is shown, and the tweens that bend it.
 * Only entities near the screen that something is happening to have one. All others are drawn as the world has them. */
#pragma once

#include "view/stage/tween.h"
#include "view/view.h"

typedef struct Puppet {
    Handle handle;
    Actor actor;
    Cell cell;          /* where it stands, or is going */
    bool absent;        /* it has yet to appear, or has gone */
    Direction turned;   /* east or west, by its last deed; else none */
    int32_t worth;      /* a crystal's */
    int32_t hp_to_come; /* what the beats that wait will add to its hp */

    int32_t beats;    /* that wait for it */
    double last_beat; /* they come in order */
    double free_at;   /* when it can begin its next deed */

    Tween travel;
    Motion motion;
    Cell left; /* the cell that it is leaving */
    Vec2 from; /* where it was shown as it set off */
    Tween nudge, hurt, entrance;
    Vec2 nudge_reach, recoil;
} Puppet;

typedef struct Puppets {
    Pool pool;
    Handle *by_slot; /* growable, by the entity's index */
} Puppets;

/* How a figure is shown at one instant. */
typedef struct Pose {
    Vec2 place; /* on the ground */
    float lift;
    Vec2 grow;
    float lean;  /* radians */
    float flash; /* 0 to 1 */
} Pose;

/* NULL if the entity has none. */
Puppet *puppet_find(const View *view, Handle entity);

/* A new one, standing on `cell`. */
Puppet *puppet_make(View *view, Actor actor, Cell cell);

float puppet_travel_seconds(const View *view, Motion motion);

/* Sets off from wherever it is shown. */
void puppet_travel(const View *view, Puppet *puppet, Cell to, Motion motion);

/* Goes `reach` hundredths of a cell towards `to`, and back. */
void puppet_nudge(const View *view, Puppet *puppet, Cell to, int32_t reach, int32_t milliseconds);

/* The share of a nudge after which it is farthest out: when a blow lands. */
#define NUDGE_PEAK 0.3f

Pose puppet_pose(const View *view, const Puppet *puppet);

/* Whether it shows its entity, which may be NULL, where the grid has it. */
static inline bool puppet_is_true(const Puppet *puppet, const Entity *entity) {
    return entity && entity_has(entity, ENTITY_COLLIDES) && cell_equal(entity->physics.cell, puppet->cell);
}

/* The hp to show. Either may be NULL. */
int32_t puppet_hp(const Puppet *puppet, const Entity *entity);
Vec2 puppet_knight_place(const View *view);

/* Releases those with nothing left to do, and brings any that no beat waits for into line with the world. */
void puppets_tidy(View *view);
