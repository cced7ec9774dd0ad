/* The knight changes places with a friend who is in his way. */
#include "sim/effects/motion.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    const Entity *other = world_follow(world, move->tile->enemies.first);
    return other && !entities_are_hostile(other, move->actor) && !entity_has_trait(other, TRAIT_IMMOVABLE) &&
           !entity_has_trait(move->actor, TRAIT_ROOTED) && grid_is_open(&world->grid, move->to);
}

static void trade(World *world, const Move *move) {
    Entity *knight = world_edit(world, move->actor);
    knight->physics.facing = move->direction;
    motion_exchange(world, knight, move->to, MOTION_STEP);
}

const Rule RULE_TRADE_PLACES = {
    .name = "trade-places",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = trade,
    .takes_turn = true,
};
