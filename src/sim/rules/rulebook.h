/* Whatever anyone does is a move, and every move goes through the mode's chain of rules. */
#pragma once

#include "sim/world/world.h"

enum { NO_RULE = -1 };

typedef struct Move {
    CommandType type;
    Entity *actor;
    Direction direction;
    Cell to;          /* the cell ahead */
    const Tile *tile; /* of that cell */
    Motion motion;    /* of a step */
    Entity *item;     /* NULL if the command names none that the actor has */
    Ref ability;
    const Aim *aim; /* of a cast, if more is known than its direction */
    int32_t choice;
} Move;

typedef struct Outcome {
    int32_t rule; /* the one that refused, or NO_RULE */
    bool takes_turn;
} Outcome;

/* The knight's move for a command. */
Move move_from_command(const World *world, Command command);

static inline Move move_step(const World *world, Entity *actor, Direction direction) {
    Cell to = cell_step(actor->physics.cell, direction);
    return (Move){
        .type = COMMAND_STEP, .actor = actor, .direction = direction, .to = to, .tile = grid_tile(&world->grid, to)};
}

/* The rule that would refuse the move, or NO_RULE. Changes nothing. */
int32_t rulebook_ask(const World *world, const Move *move);

/* Either the first refusal's consequence happens, or the move does. */
Outcome rulebook_execute(World *world, const Move *move);

/* Makes the move if the rules allow it, and otherwise changes nothing. */
bool rulebook_try(World *world, const Move *move);

/* Sorts the mode's rules into a chain for each kind of move. */
struct Rulebook *rulebook_create(const ModeDef *mode);
void rulebook_destroy(struct Rulebook *rulebook);

/* The name of a row of the table of rules, or NULL past its end. */
const char *rule_name(int32_t rule);

/* Whether that row has this name; false for NO_RULE. */
bool rule_is(int32_t rule, const char *name);
