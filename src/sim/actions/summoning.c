/* Actions that make, change and unmake enemies. */
#include "sim/effects/cast.h"
#include "sim/effects/combat.h"
#include "sim/effects/motion.h"
#include "sim/effects/spawn.h"
#include "sim/stats/creature.h"

enum { SUMMON_LIMIT = 1000 };

static void summon_one(const Cast *cast, Ref kind, bool as_child, Cell centre) {
    World *world = cast->world;
    Cell cell;
    if (world->role_counts[ROLE_ENEMY] >= ENEMY_LIMIT || !entity_has_room(world) ||
        !spawn_find_room(world, kind, centre, &cell))
        return;
    Entity *enemy = spawn_enemy(world, kind, cell);
    if (as_child && entity_is_alive(cast->source)) {
        entity_set_parent(world, enemy, cast->source);
        enemy->status.xp = 0; /* otherwise a summoner left alive would give xp without end */
    }
    spawn_announce(world, enemy, cast->source);
}

typedef struct SummonArguments {
    Ref enemy;
    Formula count;
    bool child;
    bool each_cell;
} SummonArguments;

static void summon(const Cast *cast, const void *arguments, Entity *target) {
    const SummonArguments *given = arguments;
    int32_t cells = cast_area_size(cast, target);
    int32_t count = int_clamp(cast_roll(cast, &given->count, target), 0, SUMMON_LIMIT);
    if (given->each_cell) count *= cells;
    for (int32_t i = 0; i < count && cast_spend(cast, SPAWN_REACH * 4); i++) {
        Cell centre =
            cells ? cast_area_cell(cast, target, (int32_t)((int64_t)i * cells / count)) : target->physics.cell;
        summon_one(cast, given->enemy, given->child, centre);
    }
}

const ActionType ACTION_SUMMON = {
    {"Summon",
     {PARAM(REF, "enemy", SummonArguments, enemy, .table = TABLE_ENEMY, .required = true),
      PARAM(FORMULA, "count", SummonArguments, count, .fallback = 1),
      PARAM(BOOL, "child", SummonArguments, child, .fallback = true),
      PARAM(BOOL, "each-cell", SummonArguments, each_cell, .fallback = false)}},
    .run = summon,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct SplitArguments {
    Formula count;
} SplitArguments;

static void split(const Cast *cast, const void *arguments, Entity *target) {
    const SplitArguments *given = arguments;
    if (target->role != ROLE_ENEMY || entity_has_trait(target, TRAIT_BOSS)) return;
    summon(cast, &(SummonArguments){.enemy = target->kind, .count = given->count}, target);
}

const ActionType ACTION_SPLIT = {
    {"Split", {PARAM(FORMULA, "count", SplitArguments, count, .fallback = 2)}},
    .run = split,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct TransformArguments {
    Ref enemy;
} TransformArguments;

static void transform(const Cast *cast, const void *arguments, Entity *target) {
    const TransformArguments *given = arguments;
    World *world = cast->world;
    Ref was = target->kind, kind = given->enemy;
    if (target->role != ROLE_ENEMY || was == kind ||
        (target != cast->source && entity_has_trait(target, TRAIT_IMMOVABLE)))
        return;
    /* It steps out of a pile that it no longer belongs in. */
    Cell cell = target->physics.cell;
    if (grid_tile(&world->grid, cell)->pile_size > 1 && !spawn_find_room(world, kind, target->physics.cell, &cell))
        return;
    bool steps_out = !cell_equal(cell, target->physics.cell);
    grid_lift(world, target);
    creature_interrupt(target);
    spawn_shape_enemy(world, target, kind);
    grid_place(world, target, cell);
    event_emit(world, EVENT_TRANSFORMED, target)->transformed.was = was;
    if (steps_out) motion_settle_on(world, target, cell);
}

const ActionType ACTION_TRANSFORM = {
    {"Transform", {PARAM(REF, "enemy", TransformArguments, enemy, .table = TABLE_ENEMY, .required = true)}},
    .run = transform,
};

static void vanish(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    bool withstands = target != cast->source && entity_has_trait(target, TRAIT_BOSS);
    if (target->role == ROLE_ENEMY && !withstands) combat_dismiss(cast->world, target);
}

const ActionType ACTION_VANISH = {{.name = "Vanish"}, .run = vanish};

static void put_to_sleep(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    creature_set_awake(cast->world, target, false);
}

const ActionType ACTION_SLEEP = {{.name = "Sleep"}, .run = put_to_sleep};

static void wake(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    creature_set_awake(cast->world, target, true);
}

const ActionType ACTION_WAKE = {{.name = "Wake"}, .run = wake};
