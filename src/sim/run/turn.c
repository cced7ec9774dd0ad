/* The turn. The knight's command goes through the rulebook, and if it took time the rest follows in this order.
 *
 * 1. Gifts fire, from where he now stands. They come before the enemies so that where he steps is how he aims, and what
 * they kill never strikes back.
 *
 * 2. Upkeep: hazards tick and creatures regenerate, and then the ground spreads, carries and burns. It too comes
 * before the enemies, so that those who die of it do not act, and so that what they set alight is seen before it
 * spreads.
 *
 * 3. Enemies act, in order of slot, along a flow field that already knows where he has gone. One that was made during
 * this command waits for the next, so nothing strikes before the player has seen it.
 *
 * 4. Buffs age. That is after the enemies, so that a stun of one turn costs its bearer one turn.
 *
 * 5. A wave comes if one is due, or its cells are marked if it is near. It is last for the same reason that the newly
 * made wait.
 *
 * 6. Crystals within his pickup radius come to him, this turn's included.
 *
 * Once the game is lost, the move under way finishes and nothing acts after it. Then, whether or not time passed, the
 * world settles: the checks choose the phase, the dead are recycled, and sight is worked out for the screen. */
#include "sim/run/turn.h"

#include "sim/ai/ai.h"
#include "sim/effects/buffs.h"
#include "sim/effects/experience.h"
#include "sim/progress/floor.h"
#include "sim/progress/gifts.h"
#include "sim/rules/rulebook.h"
#include "sim/run/checks.h"
#include "sim/run/ground_turn.h"
#include "sim/run/upkeep.h"
#include "sim/run/waves.h"
#include "sim/world/sight.h"

enum { PREFETCH_LEAD = 16, SEARCH_FUEL_PER_COMMAND = 200000, SEARCH_FUEL_PER_ACTOR = 5 };

/* Returns whether all have had their turn. */
static bool enemies_act(World *world, Turn *turn, int32_t slots) {
    const Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    int32_t slot = turn->next_slot, end = int_add(slot, slots), newest = turn->newest_id;
    for (; slot < world->entities.end && slot < end; slot++) {
        pool_prefetch(&world->entities, slot + PREFETCH_LEAD, offsetof(Entity, item));
        Entity *entity = pool_slot(&world->entities, slot);
        if (!entity_acts(entity, newest)) continue;
        if (world_either_has_fallen(knight, hive)) return true;
        ai_take_turn(world, entity);
    }
    turn->next_slot = slot;
    return slot >= world->entities.end;
}

static void before_the_enemies(World *world) {
    world->turn++;
    world->floor.turns++;
    /* The knight's move belongs to the turn that it turned out to take. */
    for (int32_t i = 0; i < arrcount(world->events); i++) world->events[i].turn = world->turn;

    gifts_fire(world);
    upkeep_run(world);
    ground_take_turn(world);
    world_update_flow(world);
}

static void after_the_enemies(World *world) {
    buffs_age(world);
    if (world_is_lost(world)) return;
    world_update_flow(world);
    waves_tick(world);
    experience_collect_near(world, world->knight.stats.of[STAT_PICKUP_RADIUS]);
}

void turn_settle(World *world) {
    checks_run(world);
    entity_reap(world);
    ground_settle(world);
    passage_update(world);
    portals_update(world);
    world_update_flow(world);
    sight_update(world);
}

void turn_begin_command(World *world) {
    arrclear(world->events);
    world->scratch.command++;
    int32_t actors = world->role_counts[ROLE_ENEMY] + world->role_counts[ROLE_HAZARD];
    world->scratch.fuel = FUEL_PER_COMMAND + FUEL_PER_ACTOR * actors;
    world->scratch.search_fuel = SEARCH_FUEL_PER_COMMAND + SEARCH_FUEL_PER_ACTOR * actors;
}

Turn turn_start(World *world, Command command) {
    turn_begin_command(world);
    Turn turn = {.newest_id = world->entities.last_generation};
    Move move = move_from_command(world, command);
    turn.outcome = rulebook_execute(world, &move);
    return turn;
}

bool turn_let_enemies_act(World *world, Turn *turn, int32_t slots) {
    if (!turn->enemies_have_begun) before_the_enemies(world);
    turn->enemies_have_begun = true;
    return enemies_act(world, turn, slots);
}

bool turn_continue(World *world, Turn *turn, int32_t slots) {
    if (!turn->outcome.takes_turn) return true;
    if (!turn_let_enemies_act(world, turn, slots)) return false;
    after_the_enemies(world);
    return true;
}

bool turn_play(World *world, Command command) {
    if (world_is_over(world)) {
        arrclear(world->events);
        return false;
    }
    Turn turn = turn_start(world, command);
    turn_continue(world, &turn, INT32_MAX);
    turn_settle(world);
    return turn.outcome.takes_turn;
}
