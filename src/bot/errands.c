#include "bot/errands.h"

#include <string.h>

#include "bot/line.h"
#include "bot/tricks.h"
#include "sim/query/query.h"

/* Errands are ranked by prize divided by distance. */
enum {
    PRIZE_CRYSTAL = 60,
    PRIZE_ITEM = 250,
    PRIZE_CHEST = 900,
    PRIZE_FIXTURE = 150,
    PRIZE_DOODAD = 600,
    PRIZE_TASK = 500,
    PRIZE_TASK_PER_TURN = 5,
    PRIZE_BESIEGER = 400, /* an enemy that is at the ward */
    PRIZE_UNKNOWN = 50,
    PRIZE_WAY_OUT = 200, /* for exploring, while the portal or the boss is not yet found */
    PRIZE_ENEMY = 12,
    PRIZE_BOSS_PER_TURN = 40, /* for each turn spent on the floor */
    PRIZE_SEALED_PORTAL = 8,
    PRIZE_PORTAL_PER_TURN = 25, /* for each turn since it opened */
    PRIZE_URGENT = 100000,
    LAST_CALL_TURNS = 60, /* this long before the portals open, go and find one */
    BESIDE_THE_PORTAL = 5,
    GUARD_RADIUS = 2,
    BAIT_STEPS = 5,
    DESPAIR_TURNS = 250,
    LINGER_WAVES = 5,
    PATIENCE_TURNS = 30,   /* with a task, before he takes more risks for it */
    HEAD_START_TURNS = 60, /* that he has on a flood */
    URGE_ORDINARY = 800,   /* high, since the horde hardens with each wave: to dither costs more than a blow */
    URGE_PER_TURN_OVERDUE = 3,
    URGE_LIMIT = 1400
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
    bool may_leave;
    Waypoint frontier;         /* the nearest cell that he has not seen */
    const Entity *destination; /* where the pointer leads */
    Waypoint way_on;           /* the unseen cell that is most likely on the way there... */
    int32_t way_on_cost;       /* ...and about how far it is by that */
} Plan;

static void offer(Plan *plan, Waypoint at, int32_t prize, bool is_exit) {
    int64_t appeal = (int64_t)prize * 1000 / (at.steps + 2);
    if (!at.ways || appeal <= plan->best_appeal) return;
    plan->best_appeal = appeal;
    plan->errands->ways = at.ways;
    plan->errands->leaving = is_exit;
}

static int32_t prize_of_leaving(const Plan *plan) {
    bool is_hurt = plan->outlook->hp * 3 < plan->outlook->max_hp;
    return plan->rushing || is_hurt ? PRIZE_URGENT : PRIZE_WAY_OUT + PRIZE_PORTAL_PER_TURN * plan->overdue;
}

static void offer_portal(Plan *plan, const Entity *portal, Waypoint at) {
    const Outlook *outlook = plan->outlook;
    plan->knows_a_portal = true;
    if (entity_has(portal, ENTITY_SEALED)) {
        if (world_has_open_task(outlook->world)) return;
        /* A boss that he has not met is most likely by the portal that it guards. */
        bool is_guarded = floor_boss(outlook->world) != NULL;
        bool is_time = is_guarded ? outlook->boss_floor != outlook->world->floor.number
                                  : plan->rushing || portal_turns_left(outlook->world, portal) < 2 * at.steps;
        if (at.steps > BESIDE_THE_PORTAL)
            offer(plan, at, is_time ? PRIZE_CHEST + PRIZE_PORTAL_PER_TURN * plan->overdue : PRIZE_SEALED_PORTAL, false);
        return;
    }
    if (plan->may_leave) offer(plan, at, prize_of_leaving(plan), true);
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

/* It rings for a wave only when it is fit, and reads what a doodad has to say only once. */
static int32_t prize_of_bumping(const Errands *errands, const Outlook *outlook, Cell cell) {
    const World *world = outlook->world;
    const Entity *doodad = world_first_at(world, cell, ROLE_OBSTACLE);
    OpList actions = doodad ? defs_prop(world->defs, doodad->kind)->on_bump : ground_terrain(world, cell)->on_bump;
    if (!actions.count && !(doodad && doodad->dialogue)) return 0;
    for (int32_t i = 0; i < arrcount(errands->tried); i++)
        if (cell_equal(errands->tried[i], cell)) return 0;
    if (actions_include(actions, "CallWave"))
        return outlook->hp * 4 > outlook->max_hp * 3 && !handle_is_set(world->ward) ? PRIZE_DOODAD : 0;
    if (actions_include(actions, "OfferRelics")) return PRIZE_CHEST;
    if (!doodad) return tricks_may_wind_it(outlook, cell) ? PRIZE_URGENT : PRIZE_FIXTURE;
    return actions.count || defs_dialogue(world->defs, doodad->dialogue)->choices.count ? PRIZE_DOODAD : 0;
}

bool errands_try_fixture(Errands *errands, const Outlook *outlook, Cell cell) {
    if (!prize_of_bumping(errands, outlook, cell)) return false;
    arrput(errands->tried, cell);
    return true;
}

static void forget_stale_tries(Errands *errands, const Outlook *outlook) {
    const World *world = outlook->world;
    int32_t keys = 0;
    EACH_CHILD (item, world, world_knight(world))
        keys += item->role == ROLE_ITEM && item_def(world, item)->category == CATEGORY_KEY;
    if (errands->tried_on_floor != world->floor.number || keys > errands->tried_with_keys) arrclear(errands->tried);
    if (outlook->unyielding && !errands->boss_was_unyielding)
        for (int32_t i = arrcount(errands->tried) - 1; i >= 0; i--)
            if (!grid_holds(&world->grid, errands->tried[i], ROLE_OBSTACLE)) arrdelswap(errands->tried, i);
    errands->boss_was_unyielding = outlook->unyielding != NULL;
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
    const Entity *top = world_follow(world, tile->enemies.first);
    if (top && (tile->flags & TILE_VISIBLE) && top->side == SIDE_KNIGHT && entity_has_trait(top, TRAIT_IMMOVABLE))
        return false;
    if (tile_holds(tile, ROLE_OBSTACLE)) {
        const Entity *obstacle = world_first_at(world, cell_of_index(&world->grid, index), ROLE_OBSTACLE);
        return world->is_shut_in && defs_prop(world->defs, obstacle->kind)->fragile;
    }
    return !(tile->flags & TILE_ACTS) || plan->braves_harm || !plan->outlook->harmful_terrain[tile->terrain];
}

static void note_frontier(Plan *plan, Cell cell, Waypoint at) {
    if (!plan->frontier.steps) plan->frontier = at;
    if (!plan->destination) return;
    int32_t cost = at.steps + 2 * cell_distance(cell, plan->destination->physics.cell);
    if (plan->way_on.steps && cost >= plan->way_on_cost) return;
    plan->way_on = at;
    plan->way_on_cost = cost;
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
            note_frontier(plan, cell_of_index(grid, index), at);
            continue;
        }
        if (head && tricks_is_the_place(plan->outlook, cell_of_index(grid, index)))
            offer(plan, at, 2 * PRIZE_URGENT, false);
        if (tile->roles & prizes) offer_things(plan, cell_of_index(grid, index), at);
        if (!plan->rushing && (plan->outlook->can_be_bumped[tile->terrain] || tile_holds(tile, ROLE_OBSTACLE)))
            offer(plan, at, prize_of_bumping(plan->errands, plan->outlook, cell_of_index(grid, index)), false);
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

/* Where there is a hive or a ward to defend, the enemies nearest to it matter most. */
static int32_t prize_of_pile(const Outlook *outlook, Cell cell) {
    const Entity *hive = world_entity(outlook->world, outlook->world->hive);
    const Entity *ward = world_entity(outlook->world, outlook->world->ward);
    if (ward && cell_distance(cell, ward->physics.cell) <= 1) return PRIZE_BESIEGER;
    if (!hive) return PRIZE_ENEMY;
    bool has_got_past = cell_distance(cell, hive->physics.cell) < cell_distance(outlook->here, hive->physics.cell);
    return has_got_past ? PRIZE_URGENT : PRIZE_CRYSTAL * 2;
}

/* How near he should stay to it; 0 if he should walk right into it. */
static int32_t radius_to_keep(const World *world, const Entity *destination) {
    if (destination->role == ROLE_HAZARD) return defs_hazard(world->defs, destination->kind)->held_within;
    if (destination->role != ROLE_ENEMY) return 0;
    if (destination->side == SIDE_KNIGHT) return GUARD_RADIUS;
    return entity_has(destination, ENTITY_OBJECTIVE) ? 0 : BAIT_STEPS;
}

/* The task's description says so. */
static bool is_pursued(const World *world) {
    const Perks *perks = &defs_task(world->defs, world->floor.task.kind)->perks;
    for (int32_t i = 0; i < perks->triggers.count; i++)
        if (actions_include(perks->triggers.items[i].actions, "Flood")) return true;
    return false;
}

/* Then there is no dry way left to look for. */
static bool is_overtaken(const Outlook *outlook) {
    const World *world = outlook->world;
    return world->floor.task.kind && is_pursued(world) && world->floor.turns > HEAD_START_TURNS;
}

static void offer_destination(Plan *plan) {
    const World *world = plan->outlook->world;
    const Entity *destination = plan->destination;
    Cell cell = destination->physics.cell;
    bool is_portal = destination->role == ROLE_PORTAL;
    if (is_portal && !plan->may_leave) return;
    int32_t prize = PRIZE_TASK + PRIZE_TASK_PER_TURN * world->floor.turns, radius = radius_to_keep(world, destination);
    if (is_portal || plan->rushing) prize = prize_of_leaving(plan);
    if (is_pursued(world)) prize = 3 * int_max(prize, PRIZE_TASK);
    if (radius && cell_within(cell, plan->outlook->here, radius)) {
        plan->errands->post = cell;
        plan->errands->post_radius = radius;
        /* He leaves his post only for what beats a prize like that a few steps off. */
        if (plan->best_appeal < (int64_t)PRIZE_BESIEGER * 1000 / (GUARD_RADIUS + BAIT_STEPS)) plan->errands->ways = 0;
        return;
    }
    if (handle_is_set(world->ward)) prize *= 2;
    Waypoint at = waypoint_at(plan, cell);
    offer(plan, at.steps ? at : (Waypoint){plan->way_on_cost / 2, plan->way_on.ways}, prize, is_portal);
}

static void offer_enemies(Plan *plan) {
    const Outlook *outlook = plan->outlook;
    for (int32_t i = 0; i < arrcount(outlook->piles) && !plan->rushing; i++) {
        const Sighting *pile = &outlook->piles[i];
        int32_t prize = tricks_is_a_prop(outlook, pile) ? PRIZE_URGENT : prize_of_pile(outlook, pile->cell);
        offer(plan, waypoint_at(plan, pile->cell), prize, false);
    }
    if (outlook->boss_floor == outlook->world->floor.number && floor_boss(outlook->world))
        offer(plan, waypoint_at(plan, outlook->boss), outlook->world->floor.turns * PRIZE_BOSS_PER_TURN, false);
}

/* Turns since the portals were due, which the screen shows: the task, or the waves that they wait for. */
static int32_t turns_overdue(Errands *errands, const World *world) {
    const FloorDef *floor = floor_def(world);
    const WaveDef *waves = &world_mode(world)->waves;
    if (!floor || !floor->exits || handle_is_set(world->hive)) return INT32_MIN;
    if (world_has_open_task(world)) return world->floor.turns - PATIENCE_TURNS;
    int32_t due = waves->first + (floor->opens_after - 1) * waves->every;
    if (errands->opened_on_floor != world->floor.number && world->floor.turns >= due) {
        errands->opened_on_floor = world->floor.number;
        errands->opened_on_turn = world->floor.turns;
    }
    return world->floor.turns - (errands->opened_on_floor == world->floor.number ? errands->opened_on_turn : due);
}

/* Its waves are counted from when it comes near the portal that it would have taken. */
static bool is_lingering(Errands *errands, const Outlook *outlook) {
    const World *world = outlook->world;
    const Entity *goal = errands->lingers ? task_destination(world) : NULL;
    if (!goal || goal->role != ROLE_PORTAL || !world->floor.wave_clock) return false;
    if (errands->lingers_on_floor != world->floor.number) {
        if (!cell_within(goal->physics.cell, outlook->here, 2)) return false;
        errands->lingers_on_floor = world->floor.number;
        errands->lingers_until_wave = world->floor.wave + LINGER_WAVES;
    }
    return world->floor.wave < errands->lingers_until_wave;
}

void errands_plan(Errands *errands, const Outlook *outlook) {
    const World *world = outlook->world;
    size_t tile_count = (size_t)world->grid.stride * (size_t)(world->grid.height + 2);
    arrsetlen(errands->waypoints, tile_count);
    arrsetlen(errands->queue, tile_count);
    ENSURE(errands->waypoints && errands->queue);
    forget_stale_tries(errands, outlook);
    errands->ways = 0;
    errands->post_radius = 0;
    errands->leaving = false;

    int32_t overdue = turns_overdue(errands, world);
    bool is_staying = !world_has_open_task(world) && is_lingering(errands, outlook);
    if (is_staying) errands->opened_on_turn = world->floor.turns;
    Plan plan = {.errands = errands,
                 .outlook = outlook,
                 .rushing = errands->rushes,
                 .overdue = int_max(0, overdue),
                 .may_leave = !is_staying,
                 /* His own gifts may change the ground so that each safe way shuts as he nears it. */
                 .braves_harm = is_overtaken(outlook) || overdue > DESPAIR_TURNS,
                 .destination = task_destination(world)};
    survey(&plan);
    bool is_cut_off = plan.destination ? !waypoint_at(&plan, plan.destination->physics.cell).steps : !errands->ways;
    if (is_cut_off && !plan.braves_harm && !plan.frontier.steps && world->grid.acting_cells) {
        plan.braves_harm = true;
        survey(&plan);
    }
    offer_enemies(&plan);
    bool seeks_boss = floor_boss(world) && outlook->boss_floor != world->floor.number;
    bool must_search = !world->floor.task.kind && (!plan.knows_a_portal || seeks_boss);
    int32_t prize = plan.rushing ? 0 : PRIZE_UNKNOWN;
    if (must_search)
        prize = overdue > -LAST_CALL_TURNS ? PRIZE_CHEST + PRIZE_PORTAL_PER_TURN * plan.overdue : PRIZE_WAY_OUT;
    offer(&plan, plan.frontier, prize, false);
    if (plan.destination) offer_destination(&plan);
    if (line_is_held(world) && line_is_behind_cover(outlook)) errands->ways = 0;
    int32_t wasted =
        plan.overdue +
        (world->floor.task.kind && !is_staying && !world_has_open_task(world) ? errands->opened_on_turn / 2 : 0);
    if (plan.best_appeal >= PRIZE_URGENT && floor_boss(world))
        wasted = int_max(wasted, (outlook->unyielding ? 3 : 1) * PATIENCE_TURNS);
    errands->urge =
        int_min(URGE_ORDINARY + URGE_PER_TURN_OVERDUE * wasted, URGE_LIMIT + int_max(0, wasted - DESPAIR_TURNS));
}

void errands_free(Errands *errands) {
    arrfree(errands->waypoints);
    arrfree(errands->queue);
    arrfree(errands->tried);
}
