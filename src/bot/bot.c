#include "bot/bot.h"

#include "bot/drafting.h"
#include "bot/kit.h"
#include "bot/line.h"
#include "bot/shopping.h"
#include "sim/query/query.h"

const char *const POLICY_NAMES[POLICY_COUNT + 1] = {"skilled", "random", "idle",     "camp",
                                                    "rush",    "casual", "packless", "linger"};

struct Bot {
    Policy policy;
    Rng rng;
    Outlook outlook;
    Errands errands;
};

Bot *bot_create(Policy policy, uint64_t seed) {
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->policy = policy;
    bot->outlook.is_short_sighted = policy == POLICY_CASUAL;
    bot->errands.rushes = policy == POLICY_RUSH;
    bot->errands.lingers = policy == POLICY_LINGER;
    bot->rng = rng_stream(seed, "bot");
    return bot;
}

void bot_destroy(Bot *bot) {
    outlook_free(&bot->outlook);
    errands_free(&bot->errands);
    memory_free(bot);
}

static Command flail(Bot *bot, const World *world) {
    enum { STEP_PERCENT = 85 };
    Command command = {.type = COMMAND_STEP};
    command.direction = (Direction)rng_between(&bot->rng, DIRECTION_NORTH, DIRECTION_WEST);
    if (rng_percent(&bot->rng, STEP_PERCENT)) return command;
    command.type = (CommandType)rng_below(&bot->rng, COMMAND_CONFIRM);
    if (!command_takes_direction(command.type)) command.direction = DIRECTION_NONE;
    const RefList *abilities = &world_hero(world)->abilities;
    if (command.type == COMMAND_CAST && abilities->count) command.ability = abilities->items[0];
    PackSlot slots[PACK_SLOTS];
    int32_t count = command_takes_item(command.type) ? pack_list(world, slots) : 0;
    if (count) command.item_id = slots[rng_below(&bot->rng, count)].item->handle.generation;
    return command;
}

static Command stand_and_strike(const World *world) {
    const Entity *knight = world_knight(world);
    EACH_DIRECTION (direction)
        if (creature_first_foe(world, cell_step(knight->physics.cell, direction)) &&
            entity_has_trait(knight, TRAIT_ARMED))
            return (Command){.type = COMMAND_STEP, .direction = direction};
    return (Command){.type = COMMAND_WAIT};
}

/* A step at random, unless the game would stop him to ask whether he means it. */
static Command slip(Bot *bot, Command meant) {
    Command step = {.type = COMMAND_STEP,
                    .direction = (Direction)rng_between(&bot->rng, DIRECTION_NORTH, DIRECTION_WEST)};
    return forecast_of(bot->outlook.forecaster, step)->fatal ? meant : step;
}

static Command think(Bot *bot, const World *world) {
    enum { SLIP_PERCENT = 10, TROUBLE_PERCENT = 10 };
    if (entity_has_trait(world_knight(world), TRAIT_STUNNED)) return (Command){.type = COMMAND_WAIT};
    outlook_take(&bot->outlook, world);
    errands_plan(&bot->errands, &bot->outlook);
    Option move = movement_best(&bot->outlook, &bot->errands, &bot->rng);
    if (bot->policy == POLICY_PACKLESS || move.score == OPTION_IS_FREE) return move.command;
    if (line_is_held(world)) move = line_best(&bot->outlook, move);
    if (bot->policy != POLICY_CASUAL) return kit_best(&bot->outlook, move, true).command;
    if (rng_percent(&bot->rng, SLIP_PERCENT)) return slip(bot, move.command);
    int32_t hp = bot->outlook.hp, cost = forecast_of(bot->outlook.forecaster, move.command)->damage;
    bool is_in_trouble = hp * 2 < bot->outlook.max_hp || cost > int_percent(hp, TROUBLE_PERCENT);
    return kit_best(&bot->outlook, move, is_in_trouble).command;
}

static Command play(Bot *bot, const World *world) {
    switch (bot->policy) {
    case POLICY_RANDOM: return flail(bot, world);
    case POLICY_IDLE: return (Command){.type = COMMAND_WAIT};
    case POLICY_CAMP: return stand_and_strike(world);
    case POLICY_SKILLED:
    case POLICY_RUSH:
    case POLICY_CASUAL:
    case POLICY_PACKLESS:
    case POLICY_LINGER:
    case POLICY_COUNT: break;
    }
    return think(bot, world);
}

Command bot_decide(Bot *bot, const World *world) {
    switch (world->phase) {
    case PHASE_PLAY: return play(bot, world);
    case PHASE_LEVEL_UP: return drafting_next(world, bot->policy, &bot->rng);
    case PHASE_SHOP: return shopping_next(world);
    case PHASE_DIALOGUE: return (Command){.type = dialogue_is_endless(world) ? COMMAND_CANCEL : COMMAND_CONFIRM};
    case PHASE_TRAVEL:
    case PHASE_DEAD:
    case PHASE_WON:
    case PHASE_COUNT: break;
    }
    return (Command){.type = COMMAND_CONFIRM};
}
