/* The knight changes places with those in his way: a friend, or where content allows it, a whole pile of foes. */
#include "sim/effects/motion.h"
#include "sim/rules/rule.h"
#include "sim/stats/creature.h"

static bool can_trade_with(const World *world, const Move *move, const Entity *other) {
    return !entity_has_trait(other, TRAIT_IMMOVABLE) && !entity_has_trait(move->actor, TRAIT_ROOTED) &&
           grid_is_open(&world->grid, move->to);
}

static bool meets_a_friend(const World *world, const Move *move) {
    const Entity *other = world_follow(world, move->tile->enemies.first);
    return other && !entities_are_hostile(other, move->actor) && can_trade_with(world, move, other);
}

static bool meets_a_foe(const World *world, const Move *move) {
    const Entity *foe = tile_holds(move->tile, ROLE_ENEMY) ? creature_first_foe(world, move->to) : NULL;
    return foe && can_trade_with(world, move, foe);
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
    .refuses = meets_a_friend,
    .consequence = trade,
    .takes_turn = true,
};

const Rule RULE_DANCE_PAST = {
    .name = "dance-past",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = meets_a_foe,
    .consequence = trade,
    .takes_turn = true,
};
