/* A command must name a direction, ability, item or choice that is there. */
#include "sim/progress/dialogue.h"
#include "sim/progress/draft.h"
#include "sim/progress/shop.h"
#include "sim/rules/rule.h"

static bool is_on_offer(const World *world, int32_t choice) {
    if (world->phase == PHASE_DIALOGUE) return dialogue_choice(world, choice) != NULL;
    if (world->phase == PHASE_SHOP) return shop_ware(world, choice) != NULL;
    return choice >= 0 && choice < draft_offers(world).count;
}

static bool refuses(const World *world, const Move *move) {
    if (command_takes_direction(move->type) && move->direction == DIRECTION_NONE) return true;
    if (command_takes_item(move->type)) return !move->item;
    if (move->type == COMMAND_CAST) return move->ability < 1 || move->ability > defs_count(world->defs, TABLE_ABILITY);
    return command_info(move->type)->takes_choice && !is_on_offer(world, move->choice);
}

const Rule RULE_NO_SUCH_THING = {
    .name = "no-such-thing",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE,
    .movers = MOVER_KNIGHT,
    .always = true,
    .refuses = refuses,
};
