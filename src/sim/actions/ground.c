/* Actions on cells rather than on creatures. */
#include "sim/effects/action.h"
#include "sim/effects/hazards.h"
#include "sim/effects/spawn.h"
#include "sim/world/sight.h"

static void lay_hazards(const Cast *cast, const Argument *arguments, Entity *target) {
    Scope scope = cast_scope(cast, target);
    int32_t power =
        int_percent(cast_roll(cast, &arguments[1].formula, target), int_add(100, scope_stat(&scope, STAT_MIGHT)));
    for (int32_t i = 0; i < cast_area_size(cast, target); i++)
        if (rng_percent(&cast->world->combat_rng, arguments[2].number))
            hazard_lay(cast, arguments[0].ref, power, cast_area_cell(cast, target, i));
}

const ActionType ACTION_HAZARD = {
    {"Hazard",
     {NEEDS_REF("hazard", TABLE_HAZARD), MAY_HAVE("power", PARAM_FORMULA, 0), MAY_HAVE_NUMBER("percent", 100, 1, 100)}},
    .run = lay_hazards,
    .on_source = true,
    .needs_only_a_place = true,
};

static void obstruct(const Cast *cast, const Argument *arguments, Entity *target) {
    World *world = cast->world;
    for (int32_t i = 0; i < cast_area_size(cast, target) && entity_has_room(world); i++) {
        Cell cell = cast_area_cell(cast, target, i);
        if (grid_is_open(&world->grid, cell) && !grid_holds(&world->grid, cell, ROLE_KNIGHT))
            spawn_announce(world, spawn_obstacle(world, arguments[0].ref, cell), cast->source);
    }
}

const ActionType ACTION_OBSTRUCT = {
    {"Obstruct", {NEEDS_REF("prop", TABLE_PROP)}}, .run = obstruct, .on_source = true, .needs_only_a_place = true};

static void clear_obstacles(const Cast *cast, const Argument *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    for (int32_t i = 0; i < cast_area_size(cast, target); i++) {
        Entity *obstacle = world_first_at(world, cast_area_cell(cast, target, i), ROLE_OBSTACLE);
        if (!obstacle || !defs_prop(world->defs, obstacle->kind)->fragile) continue;
        event_emit(world, EVENT_VANISHED, obstacle);
        entity_retire(world, obstacle);
    }
}

const ActionType ACTION_CLEAR_OBSTACLES = {
    {.name = "ClearObstacles"}, .run = clear_obstacles, .on_source = true, .needs_only_a_place = true};

static void light(const Cast *cast, const Argument *arguments, Entity *target) {
    int32_t radius = int_clamp(cast_roll(cast, &arguments[0].formula, target), 1, RANGE_LIMIT);
    cast_spend(cast, 4 * radius * radius);
    sight_light(cast->world, target->physics.cell, radius);
    event_emit(cast->world, EVENT_LIT, target)->amount = radius;
}

const ActionType ACTION_LIGHT = {
    {"Light", {MAY_HAVE("radius", PARAM_FORMULA, 12)}}, .run = light, .on_source = true, .needs_only_a_place = true};

static void reveal(const Cast *cast, const Argument *arguments, Entity *target) {
    cast_spend(cast, cast->world->grid.width * cast->world->grid.height);
    sight_reveal(cast->world, target->physics.cell, cast_roll(cast, &arguments[0].formula, target));
}

const ActionType ACTION_REVEAL = {{"Reveal", {MAY_HAVE("radius", PARAM_FORMULA, 2 * MAP_SIDE_LIMIT)}},
                                  .run = reveal,
                                  .on_source = true,
                                  .needs_only_a_place = true};
