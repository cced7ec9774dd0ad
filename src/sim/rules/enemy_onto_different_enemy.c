/* A pile is of one kind. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return move->tile->pile_size && world_pile_kind(world, move->tile) != move->actor->kind;
}

const Rule RULE_ENEMY_ONTO_DIFFERENT_ENEMY = {
    .name = "enemy-onto-different-enemy",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .needs_roles = 1 << ROLE_ENEMY,
    .refuses = refuses,
};
