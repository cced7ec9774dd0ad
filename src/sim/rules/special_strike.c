/* A step into a foe is a blow and then an ability. A hero's content has it override melee-strike. */
#include "sim/effects/melee.h"
#include "sim/rules/rule.h"

static void strike(World *world, const Move *move) {
    world_knight(world)->physics.facing = move->direction;
    if (entity_has_trait(move->actor, TRAIT_ARMED)) melee_knight_blow(world, move->direction, 1);
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_ENEMY);
}

const Rule RULE_SPECIAL_STRIKE = {
    .name = "special-strike",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = strike,
    .casts = true,
    .takes_turn = true,
};
