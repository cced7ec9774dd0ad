/* An enemy that steps into one of another side strikes it. So the horde and the knight's friends fight. */
#include "sim/effects/melee.h"
#include "sim/rules/rule.h"

static void strike(World *world, const Move *move) {
    melee_enemy_blow(world, world_edit(world, move->actor), world_first_enemy(world, move->to));
}

static bool refuses(const World *world, const Move *move) {
    bool all_are_one_side = world->side_counts[SIDE_HORDE] == world->role_counts[ROLE_ENEMY];
    return !all_are_one_side && move->tile->pile_size &&
           entities_are_hostile(move->actor, world_first_enemy(world, move->to));
}

const Rule RULE_ENEMY_ONTO_FOE = {
    .name = "enemy-onto-foe",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .needs_roles = 1 << ROLE_ENEMY,
    .refuses = refuses,
    .consequence = strike,
};
