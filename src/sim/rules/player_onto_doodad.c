/* A doodad with something to say says it. */
#include "sim/progress/dialogue.h"
#include "sim/rules/rule.h"

static const Entity *speaker_at(const World *world, Cell cell) {
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    return obstacle && obstacle->dialogue ? obstacle : NULL;
}

static void talk(World *world, const Move *move) {
    Entity *doodad = world_edit(world, speaker_at(world, move->to));
    entity_set(doodad, ENTITY_INVESTIGATED, true);
    dialogue_start(world, doodad->dialogue);
}

static bool refuses(const World *world, const Move *move) {
    return speaker_at(world, move->to) != NULL;
}

const Rule RULE_PLAYER_ONTO_DOODAD = {
    .name = "player-onto-doodad",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = talk,
};
