/* The mover crushes the whole pile in its way, and stays put. Content applies it to those that trample. */
#include "sim/effects/combat.h"
#include "sim/rules/rule.h"
#include "sim/stats/creature.h"

static void trample(World *world, const Move *move) {
    Cast cast = cast_from(world, world_edit(world, move->actor));
    cast_gather_at(&cast, move->to);
    int32_t damage = move->actor->role == ROLE_KNIGHT ? creature_stat(world, move->actor, STAT_DAMAGE)
                                                      : creature_roll_blow(world, move->actor);
    int32_t announced = arrcount(world->events);
    TrampledEvent toll = {.pile = cast.targets.count};
    bool meets_its_like = entity_has_trait(world_first_enemy(world, move->to), TRAIT_TRAMPLES);
    if (!meets_its_like) event_emit(world, EVENT_TRAMPLED, move->actor)->to = move->to;
    for (int32_t i = 0; i < cast.targets.count; i++)
        toll.killed += combat_trample(cast, world->scratch.targets[cast.targets.first + i], damage);
    if (!meets_its_like) world->events[announced].trampled = toll;
    cast_release(&cast);
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_ENEMY);
}

const Rule RULE_STEAM_POWERED_TREANT = {
    .name = "steam-powered-treant",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ANY,
    .needs_roles = 1 << ROLE_ENEMY,
    .refuses = refuses,
    .consequence = trample,
    .takes_turn = true,
    .on_charge = CHARGE_GOES_ON,
};
