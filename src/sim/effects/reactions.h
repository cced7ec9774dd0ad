/* Elements striking the ground, and the ground changing by the rules.
 *
 * A reaction rolls no dice and takes no side. It happens at once where an element strikes, and runs on at once only
 * along a chain, such as a pool or a slick; all else spreads a cell a turn, in run/ground_turn.h. One command strikes a
 * cell with one element only once in a row, so a blast on a pile of four melts the ice and does not boil it too. */
#pragma once

#include "sim/effects/cast.h"

typedef struct Strike {
    Ref element;    /* with 0, nothing happens */
    Cell cell;      /* may be off the map */
    Cell from;      /* where it came from */
    Actor by;       /* nobody, for the ground itself */
    bool is_spread; /* by a neighbouring cell: see Reaction.direct */
} Strike;

void ground_strike(World *world, Strike strike);

/* Strikes a cell with the cast's element. The ground's own actions do not, or each would set itself off again. */
void ground_strike_for(const Cast *cast, Cell cell);

/* The same for the cells of the cast's shape, and the walls that it breaks against. */
void ground_strike_shape(const Cast *cast);

/* Changes the cause's cell and announces it, unless it would block a way or bury something. Returns whether it did. */
bool ground_change(World *world, GroundChange change, Strike cause);

/* A cast for a terrain's own actions on this cell. */
Cast ground_cast(World *world, const TerrainDef *terrain, Cell cell);

/* Runs the cast's terrain's actions against each creature on a cell that the terrain touches. */
void ground_afflict(Cast cast, OpList actions, Cell cell);

/* Announces that an obstacle has gone, and takes it away. */
void obstacle_remove(World *world, Entity *obstacle, Actor by);
