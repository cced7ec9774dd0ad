/* Nobody walks into a chasm of their own accord. A charge does not look where it is going. */
#include "sim/effects/footing.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return (move->tile->flags & TILE_CHASM) && move->motion != MOTION_CHARGE &&
           footing_gives_way(world, move->actor, move->to);
}

const Rule RULE_BRINK = {
    .name = "brink",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ANY,
    .needs_flags = TILE_CHASM,
    .refuses = refuses,
    .message = "message.brink",
};
