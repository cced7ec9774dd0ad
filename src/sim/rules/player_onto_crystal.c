/* The knight scoops up every crystal on the cell, which costs no time. */
#include "sim/effects/experience.h"
#include "sim/rules/rule.h"

static void scoop(World *world, const Move *move) {
    experience_collect_at(world, move->to);
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_CRYSTAL);
}

const Rule RULE_PLAYER_ONTO_CRYSTAL = {
    .name = "player-onto-crystal",
    .outcome = RULE_COLLECTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = scoop,
    .on_charge = CHARGE_GOES_ON,
};
