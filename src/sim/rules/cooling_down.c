/* An ability cannot be used again until its cooldown has passed. */
#include "sim/rules/rule.h"
#include "sim/stats/cooldown.h"

static bool refuses(const World *world, const Move *move) {
    return cooldown_left(world, move->actor, move->ability) > 0;
}

static void say_how_long(World *world, const Move *move) {
    if (move->actor->role == ROLE_KNIGHT)
        event_message(world, "message.cooldown")->amount = cooldown_left(world, move->actor, move->ability);
}

const Rule RULE_COOLDOWN = {
    .name = "cooldown",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CAST),
    .movers = MOVER_ANY,
    .refuses = refuses,
    .consequence = say_how_long,
};
