/* Actions that move their target, whether it likes it or not. */
#include "sim/effects/cast.h"
#include "sim/effects/combat.h"
#include "sim/effects/footing.h"
#include "sim/effects/motion.h"

static bool can_be_moved(const Cast *cast, const Entity *target) {
    return target == cast->source || !entity_has_trait(target, TRAIT_IMMOVABLE);
}

/* Returns whether something stopped it short. */
static bool shove(World *world, Entity *target, Direction direction, int32_t distance) {
    Cell to = target->physics.cell;
    int32_t steps = 0;
    bool falls = false;
    while (steps < int_min(distance, RANGE_LIMIT) && !falls &&
           footing_can_be_forced(world, target, cell_step(to, direction))) {
        to = cell_step(to, direction);
        falls = footing_gives_way(world, target, to);
        steps++;
    }
    if (steps) motion_move(world, target, to, MOTION_PUSHED);
    return steps < distance && !falls;
}

/* A blast pushes and pulls about its own middle. */
static Cell centre_of(const Cast *cast) {
    return defs_ability(cast->world->defs, cast->ability)->shape == SHAPE_BLAST ? cast->aim.cell : cast->origin;
}

typedef struct PushArguments {
    Formula distance;
    Formula slam;
} PushArguments;

static void push(const Cast *cast, const void *arguments, Entity *target) {
    const PushArguments *given = arguments;
    if (!can_be_moved(cast, target)) return;
    Direction away = cell_direction(centre_of(cast), target->physics.cell);
    if (!away) away = direction_turn(cast->aim.direction, target == cast->source ? 2 : 0);
    if (!away || !shove(cast->world, target, away, cast_roll(cast, &given->distance, target))) return;
    int32_t slam = cast_roll(cast, &given->slam, target);
    if (slam > 0) combat_damage(cast, target, slam, HIT_PLAIN);
}

const ActionType ACTION_PUSH = {
    {"Push",
     {PARAM(FORMULA, "distance", PushArguments, distance, .fallback = 1),
      PARAM(FORMULA, "slam", PushArguments, slam, .fallback = 0)}},
    .run = push,
    .harms = true,
    .farthest_first = true,
};

typedef struct PullArguments {
    Formula distance;
} PullArguments;

static void pull(const Cast *cast, const void *arguments, Entity *target) {
    const PullArguments *given = arguments;
    Cell from = target->physics.cell, centre = centre_of(cast);
    int32_t gap = int_max(int_abs(centre.x - from.x), int_abs(centre.y - from.y));
    int32_t distance = int_min(gap, cast_roll(cast, &given->distance, target));
    if (can_be_moved(cast, target)) shove(cast->world, target, cell_direction(from, centre), distance);
}

const ActionType ACTION_PULL = {
    {"Pull", {PARAM(FORMULA, "distance", PullArguments, distance, .fallback = 1)}},
    .run = pull,
};

static bool stands_alone(const World *world, const Entity *creature) {
    return grid_tile(&world->grid, creature->physics.cell)->pile_size <= 1 &&
           (creature->role == ROLE_ENEMY || creature->role == ROLE_KNIGHT);
}

/* The knight changes places with a whole pile. */
static void swap(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    Entity *source = cast->source;
    if (!entity_is_alive(source) || !stands_alone(world, source) || target->role == ROLE_HIVE ||
        !can_be_moved(cast, target))
        return;
    Cell here = source->physics.cell, there = target->physics.cell;
    Cell knights_new_cell = target->role == ROLE_KNIGHT ? here : there;
    bool knight_moves = source->role == ROLE_KNIGHT || target->role == ROLE_KNIGHT;
    if (cell_equal(here, there) || (knight_moves && !grid_is_open(&world->grid, knights_new_cell))) return;
    motion_exchange(world, source, there, MOTION_TELEPORT);
}

const ActionType ACTION_SWAP = {{.name = "Swap"}, .run = swap};

static const char *const AROUND[] = {"itself", "knight", NULL};

typedef struct TeleportArguments {
    Formula radius;
    Formula least;
    int32_t around;
} TeleportArguments;

static void teleport(const Cast *cast, const void *arguments, Entity *target) {
    const TeleportArguments *given = arguments;
    World *world = cast->world;
    if (!can_be_moved(cast, target)) return;
    int32_t radius = int_clamp(cast_roll(cast, &given->radius, target), 1, RANGE_LIMIT);
    int32_t least = cast_roll(cast, &given->least, target);
    Cell centre = (given->around ? world_knight(world) : target)->physics.cell, chosen = target->physics.cell;
    int32_t candidates = 0;
    cast_spend(cast, 4 * radius * radius);
    for (int32_t y = centre.y - radius; y <= centre.y + radius; y++) {
        for (int32_t x = centre.x - radius; x <= centre.x + radius; x++) {
            Cell cell = {x, y};
            if (!cell_within(centre, cell, radius) || cell_distance(centre, cell) < least ||
                cell_equal(cell, target->physics.cell))
                continue;
            if (flow_distance(&world->flow, &world->grid, cell) == FLOW_FAR || !motion_fits(world, target, cell))
                continue;
            if (rng_reservoir_pick(&world->combat_rng, &candidates, 1)) chosen = cell;
        }
    }
    if (candidates) motion_move(world, target, chosen, MOTION_TELEPORT);
}

const ActionType ACTION_TELEPORT = {
    {"Teleport",
     {PARAM(FORMULA, "radius", TeleportArguments, radius, .fallback = DEFAULT_RANGE),
      PARAM(FORMULA, "least", TeleportArguments, least, .fallback = 1),
      PARAM(CHOICE, "around", TeleportArguments, around, .choices = AROUND)}},
    .run = teleport,
};
