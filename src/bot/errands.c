#include "bot/errands.h"

#include <string.h>

#include "sim/query/query.h"

/* Errands are ranked by prize divided by distance. */
enum {
    PRIZE_CRYSTAL = 60,
    PRIZE_ITEM = 250,
    PRIZE_CHEST = 900,
    PRIZE_FIXTURE = 150,
    PRIZE_UNKNOWN = 50,
    PRIZE_WAY_OUT = 200, /* for exploring, while the portal or the boss is not yet found */
    PRIZE_ENEMY = 12,
    PRIZE_BOSS_PER_TURN = 40, /* for each turn spent on the floor */
    PRIZE_SEALED_PORTAL = 8,
    PRIZE_PORTAL_PER_TURN = 60, /* for each turn since it opened */
    PRIZE_URGENT = 100000,
    LAST_CALL_TURNS = 60, /* this long before the portals open, go and find one */
    BESIDE_THE_PORTAL = 5,
    URGE_ORDINARY = 70,
    URGE_PER_TURN_OVERDUE = 4,
    URGE_LIMIT = 900
};

typedef struct Waypoint {
    int32_t steps; /* plus one; 0 until it is reached */
    uint32_t ways;
} Waypoint;

typedef struct Plan {
    Errands *errands;
    const Outlook *outlook;
    bool rushing;
    bool braves_harm; /* there is no other way to go */
    int32_t overdue;  /* turns since the portals opened */
    int64_t best_appeal;
    bool knows_a_portal;
    Waypoint frontier;
} Plan;

static void offer(Plan *plan, Waypoint at, int32_t prize, bool is_exit) {
    int64_t appeal = (int64_t)prize * 1000 / (at.steps + 2);
    if (!at.ways || appeal <= plan->best_appeal) return;
    plan->best_appeal = appeal;
    plan->errands->ways = at.ways;
    plan->errands->leaving = is_exit;
}

static void offer_portal(Plan *plan, const Entity *portal, Waypoint at) {
    const Outlook *outlook = plan->outlook;
    plan->knows_a_portal = true;
    if (entity_has(portal, ENTITY_SEALED)) {
        /* A boss that he has not met is most likely by the portal that it guards. */
        bool is_guarded = floor_boss(outlook->world) != NULL;
        bool is_time = is_guarded ? outlook->boss_floor != outlook->world->floor.number
                                  : plan->rushing || portal_turns_left(outlook->world, portal) < 2 * at.steps;
        if (at.steps > BESIDE_THE_PORTAL)
            offer(plan, at, is_time ? PRIZE_CHEST + PRIZE_PORTAL_PER_TURN * plan->overdue : PRIZE_SEALED_PORTAL, false);
        return;
    }
    bool is_hurt = outlook->hp * 2 < outlook->max_hp;
    offer(plan, at, plan->rushing || is_hurt ? PRIZE_URGENT : PRIZE_WAY_OUT + PRIZE_PORTAL_PER_TURN * plan->overdue,
          true);
}

static void offer_things(Plan *plan, Cell cell, Waypoint at) {
    const World *world = plan->outlook->world;
    int32_t prize = 0;
    EACH_THING_AT (thing, world, cell) {
        if (thing->role == ROLE_PORTAL) offer_portal(plan, thing, at);
        if (thing->role == ROLE_CRYSTAL && prize < 2 * PRIZE_CRYSTAL) prize += PRIZE_CRYSTAL;
        if (thing->role == ROLE_CHEST) prize += PRIZE_CHEST;
        if (thing->role == ROLE_ITEM && grid_is_open(&world->grid, cell) && pack_has_room(world, thing->kind))
            prize += PRIZE_ITEM;
    }
    if (!plan->rushing) offer(plan, at, prize, false);
}

static bool is_untried_fixture(const Errands *errands, const World *world, Cell cell) {
    if (!ground_terrain(world, cell)->on_bump.count) return false;
    for (int32_t i = 0; i < arrcount(errands->tried); i++)
        if (cell_equal(errands->tried[i], cell)) return false;
    return true;
}

bool errands_try_fixture(Errands *errands, const World *world, Cell cell) {
    if (!is_untried_fixture(errands, world, cell)) return false;
    arrput(errands->tried, cell);
    return true;
}

static void forget_stale_tries(Errands *errands, const World *world) {
    int32_t keys = 0;
    EACH_CHILD (item, world, world_knight(world))
        keys += item->role == ROLE_ITEM && item_def(world, item)->category == CATEGORY_KEY;
    if (errands->tried_on_floor != world->floor.number || keys > errands->tried_with_keys) arrclear(errands->tried);
    errands->tried_on_floor = world->floor.number;
    errands->tried_with_keys = keys;
}

static Cell cell_of_index(const Grid *grid, int32_t index) {
    return (Cell){index % grid->stride - 1, index / grid->stride - 1};
}

/* Of a cell that he has seen. */
static bool is_passable(const Plan *plan, int32_t index) {
    const World *world = plan->outlook->world;
    const Tile *tile = &world->grid.tiles[index];
    if (tile->flags & (TILE_WALL | TILE_CHASM)) return false;
    if (tile->roles & (1u << ROLE_PORTAL | 1u << ROLE_HIVE)) return false;
    if (tile_holds(tile, ROLE_OBSTACLE)) {
        const Entity *obstacle = world_first_at(world, cell_of_index(&world->grid, index), ROLE_OBSTACLE);
        return world->is_shut_in && defs_prop(world->defs, obstacle->kind)->fragile;
    }
    return !(tile->flags & TILE_ACTS) || plan->braves_harm || !plan->outlook->harmful_terrain[tile->terrain];
}

static void survey(Plan *plan) {
    const Grid *grid = &plan->outlook->world->grid;
    const uint32_t prizes = 1u << ROLE_PORTAL | 1u << ROLE_CRYSTAL | 1u << ROLE_CHEST | 1u << ROLE_ITEM;
    const int32_t offsets[] = {0, -grid->stride, 1, grid->stride, -1};
    Waypoint *waypoints = plan->errands->waypoints;
    int32_t *queue = plan->errands->queue, tail = 1;
    memset(waypoints, 0, (size_t)grid_tile_count(grid) * sizeof *waypoints);
    queue[0] = grid_index(grid, plan->outlook->here);
    waypoints[queue[0]].steps = 1;
    for (int32_t head = 0; head < tail; head++) {
        int32_t index = queue[head];
        Waypoint at = waypoints[index];
        const Tile *tile = &grid->tiles[index];
        if (!(tile->flags & TILE_SEEN)) {
            if (!plan->frontier.steps) plan->frontier = at;
            continue;
        }
        if (tile->roles & prizes) offer_things(plan, cell_of_index(grid, index), at);
        if ((tile->flags & TILE_WALL) && !plan->rushing &&
            is_untried_fixture(plan->errands, plan->outlook->world, cell_of_index(grid, index)))
            offer(plan, at, PRIZE_FIXTURE, false);
        if (head && !is_passable(plan, index)) continue;
        EACH_DIRECTION (direction) {
            int32_t next = index + offsets[direction];
            if (!grid->tiles[next].terrain) continue; /* the map's border */
            if (!waypoints[next].steps) {
                waypoints[next].steps = at.steps + 1;
                queue[tail++] = next;
            }
            if (waypoints[next].steps == at.steps + 1) waypoints[next].ways |= head ? at.ways : 1u << direction;
        }
    }
}

static Waypoint waypoint_at(const Plan *plan, Cell cell) {
    return plan->errands->waypoints[grid_index(&plan->outlook->world->grid, cell)];
}

/* Where there is a hive to defend, the enemies nearest to it matter most. */
static void offer_enemies(Plan *plan) {
    const Outlook *outlook = plan->outlook;
    const Entity *hive = world_entity(outlook->world, outlook->world->hive);
    for (int32_t i = 0; i < arrcount(outlook->piles); i++) {
        Cell cell = outlook->piles[i].cell;
        int32_t from_hive = hive ? cell_distance(cell, hive->physics.cell) : FLOW_FAR;
        bool has_got_past = hive && from_hive < cell_distance(outlook->here, hive->physics.cell);
        if (!plan->rushing)
            offer(plan, waypoint_at(plan, cell),
                  has_got_past ? PRIZE_URGENT
                  : hive       ? PRIZE_CRYSTAL * 2
                               : PRIZE_ENEMY,
                  false);
    }
    if (outlook->boss_floor == outlook->world->floor.number && floor_boss(outlook->world))
        offer(plan, waypoint_at(plan, outlook->boss), outlook->world->floor.turns * PRIZE_BOSS_PER_TURN, false);
}

/* This is fair to know: the screen shows the wave clock, and how many waves the portals wait for. */
static int32_t turns_overdue(const World *world) {
    const FloorDef *floor = floor_def(world);
    const WaveDef *waves = &world_mode(world)->waves;
    if (!floor || !floor->exits || handle_is_set(world->hive)) return INT32_MIN;
    return world->floor.turns - waves->first - (floor->opens_after - 1) * waves->every;
}

void errands_plan(Errands *errands, const Outlook *outlook, bool rushing) {
    const World *world = outlook->world;
    size_t tile_count = (size_t)world->grid.stride * (size_t)(world->grid.height + 2);
    arrsetlen(errands->waypoints, tile_count);
    arrsetlen(errands->queue, tile_count);
    ENSURE(errands->waypoints && errands->queue);
    forget_stale_tries(errands, world);
    errands->ways = 0;
    errands->leaving = false;

    int32_t overdue = turns_overdue(world);
    Plan plan = {.errands = errands, .outlook = outlook, .rushing = rushing, .overdue = int_max(0, overdue)};
    survey(&plan);
    if (!errands->ways && !plan.frontier.steps && world->grid.acting_cells) {
        plan.braves_harm = true;
        survey(&plan);
    }
    offer_enemies(&plan);
    bool must_search = !plan.knows_a_portal || (floor_boss(world) && outlook->boss_floor != world->floor.number);
    int32_t prize = rushing ? 0 : PRIZE_UNKNOWN;
    if (must_search)
        prize = overdue > -LAST_CALL_TURNS ? PRIZE_CHEST + PRIZE_PORTAL_PER_TURN * plan.overdue : PRIZE_WAY_OUT;
    offer(&plan, plan.frontier, prize, false);
    errands->urge = int_min(URGE_ORDINARY + URGE_PER_TURN_OVERDUE * plan.overdue, URGE_LIMIT);
}

void errands_free(Errands *errands) {
    arrfree(errands->waypoints);
    arrfree(errands->queue);
    arrfree(errands->tried);
}
