/* A reroll, a skip or a banish takes a token, and cards that it can be spent on. */
#include "sim/progress/draft.h"
#include "sim/rules/rule.h"

static TokenBar bar_to(const World *world, const Move *move) {
    if (move->type == COMMAND_REROLL) return draft_bar(world, TOKEN_REROLL);
    return draft_bar(world, move->type == COMMAND_SKIP ? TOKEN_SKIP : TOKEN_BANISH);
}

static bool refuses(const World *world, const Move *move) {
    return bar_to(world, move) != TOKEN_ALLOWED;
}

static void explain(World *world, const Move *move) {
    event_message(world, token_bar_message(bar_to(world, move)));
}

const Rule RULE_NO_TOKEN = {
    .name = "no-token",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_REROLL) | COMMAND_BIT(COMMAND_SKIP) | COMMAND_BIT(COMMAND_BANISH),
    .movers = MOVER_KNIGHT,
    .always = true,
    .refuses = refuses,
    .consequence = explain,
};
