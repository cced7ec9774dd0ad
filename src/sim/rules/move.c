#include "sim/rules/move.h"

#include "sim/aim/shape.h"
#include "sim/effects/cast.h"
#include "sim/effects/footing.h"
#include "sim/effects/item_use.h"
#include "sim/effects/motion.h"
#include "sim/effects/triggers.h"
#include "sim/items/flight.h"
#include "sim/items/pack.h"
#include "sim/progress/dialogue.h"
#include "sim/progress/draft.h"
#include "sim/progress/shop.h"
#include "sim/stats/cooldown.h"

Move move_from_command(const World *world, Command command) {
    if ((uint32_t)command.type >= COMMAND_COUNT) command = (Command){.type = COMMAND_STEP};
    bool points = command_takes_direction(command.type) && (uint32_t)command.direction <= DIRECTION_WEST;
    Move move = move_step(world, world_knight(world), points ? command.direction : DIRECTION_NONE);
    move.type = command.type;
    move.item = command_takes_item(command.type) ? pack_find(world, command) : NULL;
    move.ability = command.ability;
    move.choice = command.choice;
    move.distance = command.distance;
    return move;
}

static void tell_perks(World *world, TriggerEvent on) {
    if (!world_is_lost(world)) triggers_fire(world, world_knight(world), on, NULL, 0);
}

void move_cast(World *world, const Move *move, Ref ability) {
    Entity *actor = world_edit(world, move->actor);
    Cast cast = cast_from(world, actor);
    Scope scope = cast_scope(&cast, NULL);
    cast.aim = move->aim ? *move->aim
                         : shape_aim_along(&scope, defs_ability(world->defs, ability), cast.origin, move->direction);
    cooldown_start(world, actor, ability);
    cast_ability(cast, ability);
}

static void choose(World *world, int32_t choice) {
    switch (world->phase) {
    case PHASE_DIALOGUE: dialogue_advance(world, choice); break;
    case PHASE_TRAVEL: world->prompt.leaving = true; break;
    case PHASE_LEVEL_UP: draft_take(world, choice); break;
    case PHASE_SHOP: shop_buy(world, choice); break;
    case PHASE_PLAY:
    case PHASE_DEAD:
    case PHASE_WON:
    case PHASE_COUNT: break; /* these ask nothing, so the rule `phase` has refused any answer */
    }
}

static void throw_or_lob(World *world, Entity *item, const Move *move) {
    if (flight_is_lobbed(world, item, move->type, move->distance))
        item_lob(world, item, move->direction, move->distance);
    else
        item_throw(world, item, move->direction);
    tell_perks(world, TRIGGER_THROW);
}

static void zap(World *world, Entity *item, const Move *move) {
    bool is_charged = item_charges(item) > 0;
    item_zap(world, item, move->direction);
    if (is_charged) tell_perks(world, TRIGGER_ZAP);
}

static void cancel(World *world) {
    if (world->phase == PHASE_SHOP)
        world->prompt.shop = 0;
    else if (world->phase == PHASE_DIALOGUE)
        dialogue_advance(world, -1);
    else
        world->prompt.portal = (Handle){0};
}

bool move_takes_turn(const World *world, const Move *move) {
    bool uses_up = move->type == COMMAND_EAT || move->type == COMMAND_DRINK || move->type == COMMAND_READ;
    return !command_info(move->type)->answers_prompt && !(uses_up && item_def(world, move->item)->instant);
}

void move_perform(World *world, const Move *move) {
    Entity *actor = world_edit(world, move->actor), *item = world_edit(world, move->item);
    if (move->direction) actor->physics.facing = move->direction;
    switch (move->type) {
    case COMMAND_STEP:
        /* Content may leave the wall rule out, but there is still nowhere beyond the map. */
        if (grid_contains(&world->grid, move->to)) motion_move(world, actor, move->to, move->motion);
        break;
    case COMMAND_WAIT:
        footing_wait(world, actor);
        triggers_fire(world, actor, TRIGGER_WAIT, NULL, 0);
        break;
    case COMMAND_CAST:
        move_cast(world, move, move->ability);
        if (actor->role == ROLE_KNIGHT) tell_perks(world, TRIGGER_CAST);
        break;
    case COMMAND_THROW: throw_or_lob(world, item, move); break;
    case COMMAND_ZAP: zap(world, item, move); break;
    case COMMAND_WIELD: pack_equip(world, item, SLOT_HAND); break;
    case COMMAND_WEAR: pack_equip(world, item, pack_slot_for(world, item)); break;
    case COMMAND_TAKE_OFF: pack_unequip(world, item); break;
    case COMMAND_EAT:
    case COMMAND_DRINK:
    case COMMAND_READ: item_use_up(world, item, move->type); break;
    case COMMAND_DROP: item_drop(world, item); break;
    case COMMAND_PICK_UP: pack_gather(world); break;
    case COMMAND_CONFIRM: choose(world, world->phase == PHASE_DIALOGUE ? dialogue_default_choice(world) : 0); break;
    case COMMAND_CHOOSE: choose(world, move->choice); break;
    case COMMAND_CANCEL: cancel(world); break;
    case COMMAND_SELL: shop_sell(world, item); break;
    case COMMAND_REROLL: draft_reroll(world); break;
    case COMMAND_SKIP: draft_skip(world); break;
    case COMMAND_BANISH: draft_banish(world, move->choice); break;
    case COMMAND_COUNT: break;
    }
}
