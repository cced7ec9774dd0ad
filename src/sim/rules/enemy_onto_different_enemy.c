/* A pile is of one kind. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return move->tile->first_enemy && world_follow(world, move->tile->first_enemy)->kind != move->actor->kind;
}

const Rule RULE_ENEMY_ONTO_DIFFERENT_ENEMY = {
    .name = "enemy-onto-different-enemy",
    .moves = ON(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .refuses = refuses,
};
