/* A purchase, a sale or a choice in a dialogue must be one that the knight can make. */
#include "sim/progress/dialogue.h"
#include "sim/progress/shop.h"
#include "sim/rules/rule.h"

static TradeBar bar_to(const World *world, const Move *move) {
    if (move->type == COMMAND_SELL) return shop_appraise(world, move->item).bar;
    if (world->phase == PHASE_SHOP) return ware_bar(world, shop_ware(world, move->choice));
    bool is_barred =
        world->phase == PHASE_DIALOGUE && !dialogue_choice_is_open(world, dialogue_choice(world, move->choice));
    return is_barred ? TRADE_TOO_DEAR : TRADE_ALLOWED;
}

static bool refuses(const World *world, const Move *move) {
    return bar_to(world, move) != TRADE_ALLOWED;
}

static void explain(World *world, const Move *move) {
    event_message(world, trade_bar_message(bar_to(world, move)));
}

const Rule RULE_NO_DEAL = {
    .name = "no-deal",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CHOOSE) | COMMAND_BIT(COMMAND_SELL),
    .movers = MOVER_KNIGHT,
    .always = true,
    .refuses = refuses,
    .consequence = explain,
};
