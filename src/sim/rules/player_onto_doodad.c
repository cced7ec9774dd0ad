/* A doodad with something to say says it. */
#include "sim/progress/dialogue.h"
#include "sim/rules/rule.h"

static Entity *speaker_at(const World *world, Cell cell) {
    Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    return obstacle && obstacle->marker.dialogue ? obstacle : NULL;
}

static void talk(World *world, const Move *move) {
    Entity *doodad = speaker_at(world, move->to);
    entity_set(doodad, ENTITY_INVESTIGATED, true);
    dialogue_start(world, doodad->marker.dialogue);
}

static bool refuses(const World *world, const Move *move) {
    return speaker_at(world, move->to) != NULL;
}

const Rule RULE_PLAYER_ONTO_DOODAD = {
    .name = "player-onto-doodad",
    .moves = ON(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = talk,
};
