/* A knight who cannot walk to any portal tears down a fragile obstacle, so that no floor can become impossible. */
#include "sim/effects/reactions.h"
#include "sim/rules/rule.h"

static void tear_down(World *world, const Move *move) {
    obstacle_remove(world, world_first_at(world, move->to, ROLE_OBSTACLE), actor_of(move->actor));
}

static bool refuses(const World *world, const Move *move) {
    const Entity *obstacle = world->is_shut_in ? world_first_at(world, move->to, ROLE_OBSTACLE) : NULL;
    return obstacle && defs_prop(world->defs, obstacle->kind)->fragile;
}

const Rule RULE_BREAK_OUT = {
    .name = "break-out",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = tear_down,
    .message = "message.break-out",
    .takes_turn = true,
};
