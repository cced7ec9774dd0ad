/* Actions on what lies or stands on cells, and on their light. */
#include "sim/effects/cast.h"
#include "sim/effects/hazards.h"
#include "sim/effects/reactions.h"
#include "sim/effects/spawn.h"
#include "sim/world/sight.h"

typedef struct HazardArguments {
    Ref hazard;
    Formula power;
    int32_t percent;
} HazardArguments;

static void lay_hazards(const Cast *cast, const void *arguments, Entity *target) {
    const HazardArguments *given = arguments;
    Scope scope = cast_scope(cast, target);
    int32_t power = int_percent(cast_roll(cast, &given->power, target), int_add(100, scope_stat(&scope, STAT_MIGHT)));
    for (int32_t i = 0; i < cast_area_size(cast, target); i++)
        if (rng_percent(&cast->world->combat_rng, given->percent))
            hazard_lay(cast, given->hazard, power, cast_area_cell(cast, target, i));
}

const ActionType ACTION_HAZARD = {
    {"Hazard",
     {PARAM(REF, "hazard", HazardArguments, hazard, .table = TABLE_HAZARD, .required = true),
      PARAM(FORMULA, "power", HazardArguments, power, .fallback = 0),
      PARAM(NUMBER, "percent", HazardArguments, percent, .fallback = 100, .least = 1, .most = 100)}},
    .run = lay_hazards,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct ObstructArguments {
    Ref prop;
} ObstructArguments;

static void obstruct(const Cast *cast, const void *arguments, Entity *target) {
    const ObstructArguments *given = arguments;
    World *world = cast->world;
    for (int32_t i = 0; i < cast_area_size(cast, target) && entity_has_room(world); i++) {
        Cell cell = cast_area_cell(cast, target, i);
        if (grid_is_open(&world->grid, cell) && !grid_holds(&world->grid, cell, ROLE_KNIGHT))
            spawn_announce(world, spawn_obstacle(world, given->prop, cell), cast->source);
    }
}

const ActionType ACTION_OBSTRUCT = {
    {"Obstruct", {PARAM(REF, "prop", ObstructArguments, prop, .table = TABLE_PROP, .required = true)}},
    .run = obstruct,
    .on_source = true,
    .needs_only_a_place = true,
};

static void clear_obstacles(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    for (int32_t i = 0; i < cast_area_size(cast, target); i++) {
        Entity *obstacle = world_first_at(world, cast_area_cell(cast, target, i), ROLE_OBSTACLE);
        if (obstacle && defs_prop(world->defs, obstacle->kind)->fragile) obstacle_remove(world, obstacle, cast->by);
    }
}

const ActionType ACTION_CLEAR_OBSTACLES = {
    {.name = "ClearObstacles"}, .run = clear_obstacles, .on_source = true, .needs_only_a_place = true};

typedef struct LightArguments {
    Formula radius;
} LightArguments;

static void light(const Cast *cast, const void *arguments, Entity *target) {
    const LightArguments *given = arguments;
    int32_t radius = int_clamp(cast_roll(cast, &given->radius, target), 1, RANGE_LIMIT);
    cast_spend(cast, 4 * radius * radius);
    sight_light(cast->world, target->physics.cell, radius);
    event_emit(cast->world, EVENT_LIT, target)->lit.radius = radius;
}

const ActionType ACTION_LIGHT = {
    {"Light", {PARAM(FORMULA, "radius", LightArguments, radius, .fallback = 12)}},
    .run = light,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct RevealArguments {
    Formula radius;
} RevealArguments;

static void reveal(const Cast *cast, const void *arguments, Entity *target) {
    const RevealArguments *given = arguments;
    cast_spend(cast, cast->world->grid.width * cast->world->grid.height);
    sight_reveal(cast->world, target->physics.cell, cast_roll(cast, &given->radius, target));
}

const ActionType ACTION_REVEAL = {
    {"Reveal", {PARAM(FORMULA, "radius", RevealArguments, radius, .fallback = 2 * MAP_SIDE_LIMIT)}},
    .run = reveal,
    .on_source = true,
    .needs_only_a_place = true,
};
