/* Actions on how the floor stands: its waves, its task and its portals. */
#include "sim/progress/floor.h"

#include "sim/effects/combat.h"
#include "sim/effects/spawn.h"
#include "sim/progress/arrivals.h"
#include "sim/progress/task.h"

enum { PLANNING_WORK = 20000 };

typedef struct DelayWaveArguments {
    Formula turns;
} DelayWaveArguments;

static void delay_wave(const Cast *cast, const void *arguments, Entity *target) {
    const DelayWaveArguments *given = arguments;
    int32_t turns = cast_roll(cast, &given->turns, target), *clock = &cast->world->floor.wave_clock;
    if (*clock) *clock = int_max(1, int_add(*clock, turns));
}

const ActionType ACTION_DELAY_WAVE = {
    {"DelayWave", {PARAM(FORMULA, "turns", DelayWaveArguments, turns, .required = true)}},
    .run = delay_wave,
    .on_source = true,
    .needs_only_a_place = true,
};

/* It does the task for him. A boss still holds them shut. */
static void open_portals(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments, (void)target;
    cast_spend(cast, cast->world->entities.count);
    EACH_ENTITY (entity, cast->world)
        if (entity->role == ROLE_PORTAL) entity->portal.opens_after = 0;
    if (!floor_boss(cast->world)) task_end(cast->world, TASK_DONE);
}

const ActionType ACTION_OPEN_PORTALS = {
    {.name = "OpenPortals"}, .run = open_portals, .on_source = true, .needs_only_a_place = true};

typedef struct CallWaveArguments {
    Formula size;
} CallWaveArguments;

static void call_wave(const Cast *cast, const void *arguments, Entity *target) {
    const CallWaveArguments *given = arguments;
    World *world = cast->world;
    int32_t warning = world_mode(world)->waves.warning;
    if (!world->floor.wave_clock) return;
    cast_spend(cast, PLANNING_WORK);
    world->floor.wave_clock = int_clamp(warning, 1, world->floor.wave_clock);
    if (warning) arrivals_plan(world, cast_roll(cast, &given->size, target));
}

const ActionType ACTION_CALL_WAVE = {
    {"CallWave", {PARAM(FORMULA, "size", CallWaveArguments, size, .fallback = 100)}},
    .run = call_wave,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct StopHordeArguments {
    bool waves;
} StopHordeArguments;

/* They do not die, so that nothing splits or bursts. */
static void stop_horde(const Cast *cast, const void *arguments, Entity *target) {
    const StopHordeArguments *given = arguments;
    (void)target;
    World *world = cast->world;
    cast_spend(cast, world->entities.count);
    if (given->waves) {
        world->floor.wave_clock = world->floor.formation = 0;
        arrclear(world->coming);
    }
    EACH_ENTITY (enemy, world) {
        if (enemy->role != ROLE_ENEMY || enemy->side != SIDE_HORDE || !entity_is_alive(enemy) ||
            entity_has_trait(enemy, TRAIT_BOSS))
            continue;
        combat_dismiss(world, enemy);
        if (enemy->status.xp > 0)
            spawn_announce(world, spawn_crystal(world, enemy->status.xp, enemy->physics.cell), enemy);
    }
}

const ActionType ACTION_STOP_HORDE = {
    {"StopHorde", {PARAM(BOOL, "waves", StopHordeArguments, waves, .fallback = true)}},
    .run = stop_horde,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct AdvanceTaskArguments {
    Formula amount;
} AdvanceTaskArguments;

static void advance_task(const Cast *cast, const void *arguments, Entity *target) {
    const AdvanceTaskArguments *given = arguments;
    task_advance(cast->world, cast_roll(cast, &given->amount, target), cast->aim.cell);
}

const ActionType ACTION_ADVANCE_TASK = {
    {"AdvanceTask", {PARAM(FORMULA, "amount", AdvanceTaskArguments, amount, .fallback = 1)}},
    .run = advance_task,
    .on_source = true,
    .needs_only_a_place = true,
};

static void fail_task(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments, (void)target;
    task_end(cast->world, TASK_FAILED);
}

const ActionType ACTION_FAIL_TASK = {
    {.name = "FailTask"}, .run = fail_task, .on_source = true, .needs_only_a_place = true};

static void win(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments, (void)target;
    World *world = cast->world;
    if (world->knight.won_on || world_is_lost(world)) return;
    world->knight.won_on = int_max(1, world->turn);
    event_emit(world, EVENT_WON, world_knight(world));
}

const ActionType ACTION_WIN = {{.name = "Win"}, .run = win, .on_source = true, .needs_only_a_place = true};
