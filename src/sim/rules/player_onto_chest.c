/* A chest opens, gives what it holds, evolves a gift that is ready, and leaves the grid. */
#include "sim/effects/triggers.h"
#include "sim/items/item.h"
#include "sim/progress/gifts.h"
#include "sim/rules/rule.h"

static void open_chest(World *world, const Move *move) {
    Entity *chest = world_first_at(world, move->to, ROLE_CHEST);
    Event *event = event_emit(world, EVENT_CHEST_OPENED, move->actor);
    event->by = actor_of(chest);
    event->to = move->to;
    for (Entity *item; (item = world_follow(world, chest->family.first_child));)
        item_transfer(world, item, (ItemPlace){.holder = world_edit(world, move->actor)}, true);
    entity_retire(world, chest);
    gifts_evolve(world);
    triggers_fire(world, world_knight(world), TRIGGER_CHEST, NULL, 0);
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_CHEST);
}

const Rule RULE_PLAYER_ONTO_CHEST = {
    .name = "player-onto-chest",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = open_chest,
};
