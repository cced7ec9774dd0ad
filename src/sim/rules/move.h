/* Moves: whatever anyone does, and what each does once the rules have allowed it. */
#pragma once

#include "sim/world/world.h"

typedef struct Move {
    CommandType type;
    const Entity *actor;
    Direction direction;
    Cell to;            /* the cell ahead */
    const Tile *tile;   /* of that cell */
    Motion motion;      /* of a step */
    const Entity *item; /* NULL if the command names none that the actor has */
    Ref ability;
    const Aim *aim; /* of a cast, if more is known than its direction */
    int32_t choice, distance;
} Move;

/* The knight's move for a command. */
Move move_from_command(const World *world, Command command);

static inline Move move_step(const World *world, const Entity *actor, Direction direction) {
    Cell to = cell_step(actor->physics.cell, direction);
    return (Move){
        .type = COMMAND_STEP, .actor = actor, .direction = direction, .to = to, .tile = grid_tile(&world->grid, to)};
}

/* Of a move that the rules allow. */
bool move_takes_turn(const World *world, const Move *move);

/* Makes the move happen. Asks no rule. */
void move_perform(World *world, const Move *move);

/* The mover casts an ability the way that the move points. Asks no rule. */
void move_cast(World *world, const Move *move, Ref ability);
