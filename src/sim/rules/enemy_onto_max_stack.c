/* A pile grows no higher than its kind's max-stacking. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return move->tile->pile_size >= defs_enemy(world->defs, move->actor->kind)->max_stacking;
}

const Rule RULE_ENEMY_ONTO_MAX_STACK = {
    .name = "enemy-onto-max-stack",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .refuses = refuses,
};
