/* Each phase allows only its own moves. */
#include "sim/rules/rule.h"

static const uint32_t PROMPT_MOVES = ON(COMMAND_CONFIRM) | ON(COMMAND_CANCEL) | ON(COMMAND_CHOOSE);

static uint32_t allowed_in(Phase phase) {
    switch (phase) {
    case PHASE_PLAY: return ON_ANY_MOVE & ~PROMPT_MOVES;
    case PHASE_DIALOGUE:
    case PHASE_LEVEL_UP: return ON(COMMAND_CONFIRM) | ON(COMMAND_CHOOSE);
    case PHASE_TRAVEL: return ON(COMMAND_CONFIRM) | ON(COMMAND_CANCEL);
    default: return 0;
    }
}

static bool refuses(const World *world, const Move *move) {
    return !(allowed_in(world->phase) & ON(move->type));
}

const Rule RULE_PHASE = {
    .name = "phase", .moves = ON_ANY_MOVE, .movers = MOVER_KNIGHT, .always = true, .refuses = refuses};
