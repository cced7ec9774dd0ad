/* What the ground remembers beyond each cell's terrain: timers, and what lies under a cover.
 *
 * Only cells that have something to remember are listed, so a turn costs in proportion to the ground that is changing
 * and not to the map. The list's order is the order in which they act, and so is state. This module changes terrain
 * without asking or announcing: effects/reactions.h does it by the rules. */
#pragma once

#include "sim/world/grid.h"

typedef struct GroundCell {
    Cell cell;
    Ref under;          /* 0 for the region's floor, and where the terrain is no cover */
    int32_t turns_left; /* until it changes by itself; 0 for never */
    bool is_new;        /* derived: it changed in this command, so it neither spreads nor ages until the next */
} GroundCell;

typedef struct Ground {
    GroundCell *cells; /* growable */
    int32_t *places;  /* derived; growable, by grid_index: a place in `cells` plus one, or 0. Empty while `cells` is. */
    bool has_changed; /* in this command */
} Ground;

typedef struct GroundChange {
    Ref terrain;   /* 0 takes the cover off */
    Ref under;     /* for a cover; 0 leaves what is there */
    int32_t turns; /* 0 for the terrain's own `lasts` */
} GroundChange;

const TerrainDef *ground_terrain(const World *world, Cell cell);

/* What the cell's cover lies over; 0 if it has none. */
Ref ground_under(const World *world, Cell cell);

/* 0 if it will not change by itself. */
int32_t ground_turns_left(const World *world, Cell cell);

/* Whether this terrain does anything to this creature. */
bool terrain_touches(const World *world, const TerrainDef *terrain, const Entity *creature);

/* What the element would do on the cell: to the prop there if that reacts, or else to the terrain. NULL for nothing. */
const Reaction *ground_reaction(const World *world, Cell cell, Ref element);

/* Whether the terrain puts out hazards and buffs of this element. */
bool ground_absorbs(const World *world, Cell cell, Ref element);

/* The terrain that the cell would have after the change. */
Ref ground_outcome(const World *world, Cell cell, GroundChange change);
void ground_set(World *world, Cell cell, GroundChange change);

/* Ends a command: forgets the cells that have nothing left to remember. */
void ground_settle(World *world);

/* For a new floor: before its map is laid, and after, to start whatever was laid with grid_set_terrain. */
void ground_clear(Ground *ground);
void ground_start(World *world);

/* Works out what is derived, after `cells` was loaded. Returns NULL, or what is wrong. */
const char *ground_restore(World *world, const void **culprit);

void ground_free(Ground *ground);
