/* Picking up needs an item underfoot that fits in the pack. */
#include "sim/items/pack.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    EACH_THING_AT (thing, world, move->actor->physics.cell)
        if (thing->role == ROLE_ITEM && pack_has_room(world, thing->kind)) return false;
    return true;
}

static void say_why(World *world, const Move *move) {
    bool any_here = grid_holds(&world->grid, move->actor->physics.cell, ROLE_ITEM);
    event_message(world, any_here ? "message.pack-full" : "message.nothing-here");
}

const Rule RULE_NOTHING_TO_PICK_UP = {
    .name = "nothing-to-pick-up",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_PICK_UP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = say_why,
};
