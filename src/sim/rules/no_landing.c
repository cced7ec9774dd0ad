/* A leap needs somewhere to land, so that the knight never wastes one. */
#include "sim/aim/action.h"
#include "sim/effects/motion.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    Cell landing;
    return motion_ability_landing(world, move->actor, move->ability, move->direction, &landing) &&
           cell_equal(landing, move->actor->physics.cell);
}

const Rule RULE_NO_LANDING = {
    .name = "no-landing",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CAST),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .message = "message.no-landing",
};
