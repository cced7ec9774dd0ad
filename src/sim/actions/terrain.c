/* Actions on the terrain itself. */
#include "sim/effects/reactions.h"

enum { RADIUS_LIMIT = 16 };

typedef void CellAction(const Cast *cast, const void *arguments, Cell cell);

/* Within `radius` of each cell of the action's area, through walls too. The area of a terrain's own action is its
 * cell, which for a gate is not the knight's. */
static void on_each_cell(const Cast *cast, const void *arguments, const Entity *target, int32_t radius,
                         CellAction *action) {
    bool is_the_grounds_own = cast_is_the_grounds_own(cast);
    int32_t count = is_the_grounds_own ? 1 : cast_area_size(cast, target), side = 2 * radius + 1;
    for (int32_t i = 0; i < count && cast_spend(cast, side * side); i++) {
        Cell centre = is_the_grounds_own ? cast->origin : cast_area_cell(cast, target, i);
        for (int32_t at = 0; at < side * side; at++) {
            Cell cell = {centre.x - radius + at % side, centre.y - radius + at / side};
            if (cell_within(centre, cell, radius) && grid_contains(&cast->world->grid, cell))
                action(cast, arguments, cell);
        }
    }
}

typedef struct ChangeGroundArguments {
    Ref terrain;
    Ref only;
    int32_t radius;
    int32_t turns;
} ChangeGroundArguments;

static void change_cell(const Cast *cast, const void *arguments, Cell cell) {
    const ChangeGroundArguments *given = arguments;
    const TerrainDef *there = ground_terrain(cast->world, cell);
    bool is_meant = given->only ? there->head.ref == given->only : !there->wall && !there->chasm && !there->sheds;
    if (is_meant && (given->terrain || there->cover))
        ground_change(cast->world, (GroundChange){given->terrain, .turns = given->turns},
                      (Strike){.cell = cell, .from = cast->origin, .by = cast->by});
}

static void change_ground(const Cast *cast, const void *arguments, Entity *target) {
    on_each_cell(cast, arguments, target, ((const ChangeGroundArguments *)arguments)->radius, change_cell);
}

const ActionType ACTION_CHANGE_GROUND = {
    {"ChangeGround",
     {PARAM(REF, "terrain", ChangeGroundArguments, terrain, .table = TABLE_TERRAIN),
      PARAM(REF, "only", ChangeGroundArguments, only, .table = TABLE_TERRAIN),
      PARAM(NUMBER, "radius", ChangeGroundArguments, radius, .least = 0, .most = RADIUS_LIMIT),
      PARAM(NUMBER, "turns", ChangeGroundArguments, turns, .least = 0, .most = 1000000)}},
    .run = change_ground,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct StrikeGroundArguments {
    Ref element;
    int32_t radius;
} StrikeGroundArguments;

static void strike_cell(const Cast *cast, const void *arguments, Cell cell) {
    const StrikeGroundArguments *given = arguments;
    ground_strike(cast->world, (Strike){given->element, cell, cast->origin, cast->by, false});
}

static void strike_ground(const Cast *cast, const void *arguments, Entity *target) {
    on_each_cell(cast, arguments, target, ((const StrikeGroundArguments *)arguments)->radius, strike_cell);
}

const ActionType ACTION_STRIKE_GROUND = {
    {"StrikeGround",
     {PARAM(REF, "element", StrikeGroundArguments, element, .table = TABLE_ELEMENT, .required = true),
      PARAM(NUMBER, "radius", StrikeGroundArguments, radius, .least = 0, .most = RADIUS_LIMIT)}},
    .run = strike_ground,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct FloodArguments {
    Ref terrain;
    Formula to, from;
} FloodArguments;

/* It goes by steps from where the floor's task began, so it never passes a knight who takes the shortest way. */
static void flood(const Cast *cast, const void *arguments, Entity *target) {
    const FloodArguments *given = arguments;
    World *world = cast->world;
    Flow *steps = &world->scratch.steps;
    int32_t to = cast_roll(cast, &given->to, target), from = cast_roll(cast, &given->from, target);
    if (!world->floor.task.kind || to < 0 || !cast_spend(cast, grid_tile_count(&world->grid))) return;
    flow_forget(steps);
    flow_update(steps, &world->grid, world->floor.task.start);
    for (int32_t rank = 0; rank < steps->reached && flow_at(steps, steps->queue[rank]) <= to; rank++) {
        Cell cell = flow_cell(steps, &world->grid, rank);
        const TerrainDef *now = ground_terrain(world, cell);
        if (flow_at(steps, steps->queue[rank]) < from || now->head.ref == given->terrain || now->sheds) continue;
        ground_change(world, (GroundChange){.terrain = given->terrain}, (Strike){.cell = cell, .from = cell});
    }
}

const ActionType ACTION_FLOOD = {
    {"Flood",
     {PARAM(REF, "terrain", FloodArguments, terrain, .table = TABLE_TERRAIN, .required = true),
      PARAM(FORMULA, "to", FloodArguments, to, .required = true),
      PARAM(FORMULA, "from", FloodArguments, from, .fallback = 0)}},
    .run = flood,
    .on_source = true,
    .needs_only_a_place = true,
};
