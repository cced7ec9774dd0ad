/* What each move does once the rules have allowed it. */
#include "sim/aim/shape.h"
#include "sim/effects/cast.h"
#include "sim/effects/item_use.h"
#include "sim/effects/motion.h"
#include "sim/effects/triggers.h"
#include "sim/items/pack.h"
#include "sim/progress/dialogue.h"
#include "sim/progress/gifts.h"
#include "sim/rules/rule.h"
#include "sim/stats/cooldown.h"

Move move_from_command(const World *world, Command command) {
    if ((uint32_t)command.type >= COMMAND_COUNT) command = (Command){.type = COMMAND_STEP};
    bool points = command_takes_direction(command.type) && (uint32_t)command.direction <= DIRECTION_WEST;
    Move move = move_step(world, world_knight(world), points ? command.direction : DIRECTION_NONE);
    move.type = command.type;
    move.item = command_takes_item(command.type) ? pack_find(world, command) : NULL;
    move.ability = command.ability;
    move.choice = command.choice;
    return move;
}

static void cast(World *world, const Move *move) {
    Cast cast = cast_from(world, move->actor);
    Scope scope = cast_scope(&cast, NULL);
    cast.aim = move->aim
                   ? *move->aim
                   : shape_aim_along(&scope, defs_ability(world->defs, move->ability), cast.origin, move->direction);
    cooldown_start(world, move->actor, move->ability);
    cast_ability(cast, move->ability);
}

static void choose(World *world, int32_t choice) {
    if (world->phase == PHASE_DIALOGUE) {
        dialogue_advance(world, choice);
    } else if (world->phase == PHASE_TRAVEL) {
        world->prompt.leaving = true;
    } else {
        gift_grant(world, world->knight.offers[choice]);
        world->knight.picks--;
        for (int32_t i = 0; i < OFFER_COUNT; i++) world->knight.offers[i] = 0;
    }
}

bool move_perform(World *world, const Move *move) {
    if (move->direction) move->actor->physics.facing = move->direction;
    switch (move->type) {
    case COMMAND_STEP:
        /* Content may leave the wall rule out, but there is still nowhere beyond the map. */
        if (grid_contains(&world->grid, move->to)) motion_move(world, move->actor, move->to, move->motion);
        return true;
    case COMMAND_WAIT: triggers_fire(world, move->actor, TRIGGER_WAIT, NULL, 0); return true;
    case COMMAND_CAST: cast(world, move); return true;
    case COMMAND_CONFIRM: choose(world, 0); return false;
    case COMMAND_CHOOSE: choose(world, move->choice); return false;
    case COMMAND_CANCEL: world->prompt.portal = (Handle){0}; return false;
    default: item_use(world, move); return true;
    }
}
