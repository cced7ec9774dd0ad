/* The knight changes places with a whole pile of foes. Content gives it a condition. */
#include "sim/effects/motion.h"
#include "sim/rules/rule.h"
#include "sim/stats/creature.h"

static bool can_change_places(const World *world, const Move *move) {
    const Entity *foe = creature_first_foe(world, move->to);
    return foe && !entity_has_trait(foe, TRAIT_IMMOVABLE) && !entity_has_trait(move->actor, TRAIT_ROOTED) &&
           grid_is_open(&world->grid, move->to);
}

static bool refuses(const World *world, const Move *move) {
    return tile_holds(move->tile, ROLE_ENEMY) && can_change_places(world, move);
}

static void dance(World *world, const Move *move) {
    Entity *knight = world_edit(world, move->actor);
    knight->physics.facing = move->direction;
    motion_exchange(world, knight, move->to, MOTION_STEP);
}

const Rule RULE_DANCE_PAST = {
    .name = "dance-past",
    .outcome = RULE_INTERACTS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = dance,
    .takes_turn = true,
};
