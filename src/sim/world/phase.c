#include "sim/world/phase.h"

static const PhaseInfo PHASES[] = {
    {PHASE_PLAY, "play", .allows_play = true},
    {PHASE_DIALOGUE, "dialogue", .answers = COMMAND_BIT(COMMAND_CONFIRM) | COMMAND_BIT(COMMAND_CHOOSE)},
    {PHASE_TRAVEL, "travel", .answers = COMMAND_BIT(COMMAND_CONFIRM) | COMMAND_BIT(COMMAND_CANCEL)},
    {PHASE_LEVEL_UP, "level-up",
     .answers = COMMAND_BIT(COMMAND_CONFIRM) | COMMAND_BIT(COMMAND_CHOOSE) | COMMAND_BIT(COMMAND_REROLL) |
                COMMAND_BIT(COMMAND_SKIP) | COMMAND_BIT(COMMAND_BANISH)},
    {PHASE_DEAD, "dead", .ends_game = true},
    {PHASE_WON, "won", .ends_game = true},
    {PHASE_SHOP, "shop",
     .answers = COMMAND_BIT(COMMAND_CHOOSE) | COMMAND_BIT(COMMAND_SELL) | COMMAND_BIT(COMMAND_CANCEL)},
};
_Static_assert(COUNT_OF(PHASES) == PHASE_COUNT, "every phase needs a row");

const PhaseInfo *phase_info(Phase phase) {
    ENSURE((uint32_t)phase < PHASE_COUNT && PHASES[phase].phase == phase);
    return &PHASES[phase];
}

const char *phase_name(int32_t phase) {
    return phase >= 0 && phase < PHASE_COUNT ? PHASES[phase].name : NULL;
}

bool phase_allows(Phase phase, CommandType type) {
    const PhaseInfo *info = phase_info(phase);
    return command_info(type)->answers_prompt ? (info->answers & COMMAND_BIT(type)) != 0 : info->allows_play;
}
