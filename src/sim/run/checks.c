#include "sim/run/checks.h"

#include "sim/effects/experience.h"
#include "sim/progress/arrivals.h"
#include "sim/progress/draft.h"
#include "sim/progress/floor.h"
#include "sim/progress/levels.h"
#include "sim/progress/road.h"
#include "sim/progress/task.h"
#include "sim/run/run.h"

/* Each gives the phase that it calls for, or PHASE_PLAY to pass. */
typedef Phase Check(World *world);

static Phase check_death(World *world) {
    if (!world_is_lost(world)) return PHASE_PLAY;
    return world->knight.won_on ? PHASE_WON : PHASE_DEAD;
}

static Phase check_task(World *world) {
    task_count_losses(world);
    return PHASE_PLAY;
}

static Phase check_departure(World *world) {
    if (!world->prompt.leaving) return PHASE_PLAY;
    const Entity *portal = world_entity(world, world->prompt.portal);
    world->prompt = (Prompt){0};
    if (floor_is_last(world)) return PHASE_WON;
    Arrival *followers = NULL;
    arrivals_find_followers(world, portal, &followers);
    road_take(world, road_of_portal(world, portal));
    run_enter_floor(world, world->floor.number + 1, portal->kind);
    arrivals_plan_followers(world, followers);
    arrfree(followers);
    return PHASE_PLAY;
}

static Phase check_dialogue(World *world) {
    return world->prompt.dialogue ? PHASE_DIALOGUE : PHASE_PLAY;
}

static Phase check_travel(World *world) {
    return handle_is_set(world->prompt.portal) ? PHASE_TRAVEL : PHASE_PLAY;
}

static Phase check_shop(World *world) {
    return world->prompt.shop ? PHASE_SHOP : PHASE_PLAY;
}

static Phase check_level_up(World *world) {
    levels_gain(world);
    draft_prepare(world);
    return draft_offers(world).count && !world_is_lost(world) ? PHASE_LEVEL_UP : PHASE_PLAY;
}

/* Death comes again because arriving and levelling run actions of their own. */
static Check *const CHECKS[] = {check_death,  check_task,     check_departure, check_death, check_dialogue,
                                check_travel, check_level_up, check_death,     check_shop};

void checks_run(World *world) {
    Phase phase = PHASE_PLAY;
    for (int32_t i = 0; i < COUNT_OF(CHECKS) && phase == PHASE_PLAY; i++) phase = CHECKS[i](world);
    if (phase == world->phase) return;
    Event *event = event_emit(world, EVENT_PHASE_CHANGED, world_knight(world));
    event->phase_changed.before = world->phase;
    event->phase_changed.after = phase;
    world->phase = phase;
}
