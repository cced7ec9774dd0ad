/* Puppets: entities as they are shown while the picture catches up with the world.
 *
 * A command is over before any of it is drawn, so by then a rat may have moved, been hit and been destroyed. The
 * timeline therefore makes a puppet from the first event about an entity, holding it as it was before. Each later
 * event changes the puppet when its moment comes, and starts tweens on it, from which puppet_pose works out any frame.
 * Once no event waits for it and its tweens are over, it is released.
 *
 * Only entities near the screen that something is happening to have one, so the cost does not grow with the horde.
 * All others are drawn straight from the world, which is also why the picture always ends on the true state. */
#pragma once

#include "view/stage/stage.h"

/* What a hero or a boss is acting. A later one takes over from an earlier, but not the other way round. */
typedef enum Stance { STANCE_NONE, STANCE_CAST, STANCE_STRIKE, STANCE_HURT, STANCE_FALL } Stance;

typedef struct Puppet {
    Handle handle;
    Actor actor;
    Cell cell;                      /* where it stands, or is going */
    bool absent;                    /* it has yet to appear, or has gone */
    Direction turned;               /* east or west, by its last move or blow; else none */
    int32_t worth;                  /* a crystal's */
    bool is_crushed;                /* the last thing to hurt it was a trample */
    int32_t piles_crushed, crushed; /* by it, in this command */
    int32_t hp_to_come;             /* what the beats that wait will add to its hp */

    int32_t beats;    /* how many of the timeline's beats wait for it */
    double last_beat; /* the time of the latest, so that the next is not put before it */
    double free_at;   /* when it can begin its next action */
    double lands_at;  /* when it reaches a chasm */

    Tween travel;
    Motion motion;
    Cell left; /* the cell that it is leaving */
    Vec2 from; /* where it was shown as it set off */
    Tween nudge, hurt, entrance, acting;
    Stance stance;
    float hurt_flash;         /* how white the hurt turns it, from 0 to 1 */
    Vec2 nudge_reach, recoil; /* how far a nudge and a hurt push it, in cells */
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
    Stance stance;
} Pose;

/* NULL if the entity has none. */
Puppet *puppet_find(const Puppets *puppets, Handle entity);

/* A new one, standing on `cell`. */
Puppet *puppet_make(Puppets *puppets, const ViewStage *stage, Actor actor, Cell cell);

float puppet_travel_seconds(const ViewStage *stage, Motion motion, Cell from, Cell to);

/* Sets off from wherever it is shown. */
void puppet_travel(ViewStage *stage, Puppet *puppet, Cell to, Motion motion);

/* Goes `reach` hundredths of a cell towards `to`, and back. */
void puppet_nudge(const ViewStage *stage, Puppet *puppet, Cell to, int32_t reach, int32_t milliseconds);

/* Holds the stance for a moment, if it is the knight or a boss. */
void puppet_act(const ViewStage *stage, Puppet *puppet, Stance stance);

/* The share of a nudge after which it is farthest out: when a blow lands. */
#define NUDGE_PEAK 0.3f

Pose puppet_pose(const ViewStage *stage, const Puppet *puppet);

/* Whether it stands where the grid has its entity, which may be NULL. */
static inline bool puppet_matches(const Puppet *puppet, const Entity *entity) {
    return entity && entity_has(entity, ENTITY_COLLIDES) && cell_equal(entity->physics.cell, puppet->cell);
}

/* The hp to show. Either may be NULL. */
int32_t puppet_hp(const Puppet *puppet, const Entity *entity);

/* Sets the stage's `knight_place`. Call it when the clock or the world has moved on. */
void puppets_locate_knight(const Puppets *puppets, ViewStage *stage);

/* Releases those that no beat waits for, once they are still or no longer match the world. */
void puppets_tidy(Puppets *puppets, const ViewStage *stage);
