#include "sim/progress/arrivals.h"

#include "sim/effects/roster.h"
#include "sim/effects/spawn.h"
#include "sim/stats/formula.h"

enum { ARRIVAL_LIMIT = 400, WAVE_SIZE_LIMIT = 100000, ELITE_LIMIT = 100, PLACEMENT_TRIES = 24, KNIGHT_CLEARANCE = 3 };

/* A post that falls in a wall moves by up to NUDGE cells. One that is DETOUR more steps off than it looks is dropped.
 */
enum { NUDGE = 2, DETOUR = 10, FOLLOWERS_NEAR = 4, FOLLOWERS_FAR = 7 };

/* Posts are filled by this stride, a prime above their number, so that a small wave is thin all over. */
enum { POST_STRIDE = 1201 };

typedef struct Planner {
    World *world;
    const Flow *flow;
    int32_t budget; /* in the kinds' `cost` */
    int32_t heads;  /* how many more the wave's `most` allows */
} Planner;

Band band_between(const Flow *flow, int32_t near, int32_t far) {
    near = int_clamp(flow_at(flow, flow->queue[flow->reached - 1]) - 1, 1, near);
    Band band = {.clearance = int_min(near, KNIGHT_CLEARANCE)};
    for (int32_t rank = 0; rank < flow->reached && flow_at(flow, flow->queue[rank]) <= far; rank++) {
        if (flow_at(flow, flow->queue[rank]) < near) band.first++;
        if (flow_at(flow, flow->queue[rank]) >= near) band.count++;
    }
    return band;
}

int32_t arrivals_roll_size(World *world) {
    const Formula *formula = &world_mode(world)->waves.size;
    int32_t size = int_min(formula_roll(formula, &(Scope){.world = world}, &world->wave_rng), WAVE_SIZE_LIMIT);
    for (int32_t i = 0; i < world_twist_count(world); i++)
        size = int_min(int_percent(size, world_twist(world, i)->wave_size), WAVE_SIZE_LIMIT);
    Ref location = world->floor.location;
    return location ? int_percent(size, defs_location(world->defs, location)->wave_size) : size;
}

static bool is_free(const Planner *planner, Cell cell) {
    const World *world = planner->world;
    if (!grid_is_open(&world->grid, cell) || flow_distance(planner->flow, &world->grid, cell) == FLOW_FAR) return false;
    if (cell_distance(cell, world_knight(world)->physics.cell) < 2 || cell_distance(cell, planner->flow->goal) < 2)
        return false;
    for (int32_t i = 0; i < arrcount(world->coming); i++)
        if (cell_equal(world->coming[i].cell, cell)) return false;
    return arrcount(world->coming) < ARRIVAL_LIMIT;
}

static bool find_free(const Planner *planner, Cell centre, int32_t least, int32_t most_steps, Cell *found) {
    for (int32_t distance = least; distance <= least + NUDGE; distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            *found = cell_on_diamond(centre, distance, i);
            if (is_free(planner, *found) && flow_distance(planner->flow, &planner->world->grid, *found) <= most_steps)
                return true;
        }
    }
    return false;
}

static bool find_in_band(const Planner *planner, Band band, Cell *found) {
    World *world = planner->world;
    for (int32_t attempt = 0; band.count && attempt < PLACEMENT_TRIES; attempt++) {
        *found = flow_cell(planner->flow, &world->grid, band.first + rng_below(&world->wave_rng, band.count));
        if (is_free(planner, *found)) return true;
    }
    return false;
}

/* Never nearer to the goal than the knight is, so that none comes up behind him. */
static bool find_at_far_end(const Planner *planner, Cell *found) {
    const World *world = planner->world;
    int32_t behind = flow_distance(planner->flow, &world->grid, world_knight(world)->physics.cell);
    for (int32_t rank = planner->flow->reached - 1; rank >= 0; rank--) {
        *found = flow_cell(planner->flow, &world->grid, rank);
        if (flow_distance(planner->flow, &world->grid, *found) < behind && rank < planner->flow->reached / 2) break;
        if (is_free(planner, *found)) return true;
    }
    return false;
}

static bool can_add(const Planner *planner) {
    return planner->budget > 0 && planner->heads > 0;
}

/* Adds to a pile as many as it holds, and the budget allows, up to `wanted`. Returns whether it added any. */
static bool enlist(Planner *planner, Arrival *arrival, int32_t wanted) {
    const EnemyDef *def = defs_enemy(planner->world->defs, arrival->kind);
    int32_t before = arrival->count;
    for (; wanted > 0 && arrival->count < def->max_stacking && can_add(planner); wanted--) {
        arrival->count++;
        planner->heads--;
        planner->budget -= def->cost;
    }
    return arrival->count > before;
}

static void add_pile(Planner *planner, Cell cell, Ref kind, int32_t wanted) {
    Arrival arrival = {.cell = cell, .kind = kind};
    if (kind && enlist(planner, &arrival, wanted)) arrput(planner->world->coming, arrival);
}

static bool can_be_drawn_up(const Planner *planner, const FormationDef *formation, const bool *has_duty) {
    if (planner->world->floor.number < formation->from_floor || planner->budget < formation->least_size) return false;
    for (int32_t i = 0; i < formation->posts.count; i++)
        if (!has_duty[formation->posts.items[i].duty]) return false;
    return true;
}

static Ref pick_formation(const Planner *planner, bool only_leaders) {
    World *world = planner->world;
    bool has_duty[DUTY_COUNT];
    for (Duty duty = 0; duty < DUTY_COUNT; duty++) has_duty[duty] = roster_has(world, duty);
    Ref picked = 0;
    int32_t total = 0;
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_FORMATION); ref++) {
        const FormationDef *formation = defs_formation(world->defs, ref);
        if (only_leaders && formation->leads_wave != world->floor.wave) continue;
        if (can_be_drawn_up(planner, formation, has_duty) &&
            rng_reservoir_pick(&world->wave_rng, &total, formation->weight))
            picked = ref;
    }
    return picked;
}

static void man_post(Planner *planner, const Post *post, Direction heading, Ref kind) {
    Cell goal = planner->flow->goal, cell;
    Cell wanted = cell_ahead(cell_ahead(goal, heading, -post->offset.y), direction_turn(heading, 1), post->offset.x);
    if (find_free(planner, wanted, 0, cell_distance(goal, wanted) + DETOUR, &cell)) add_pile(planner, cell, kind, 1);
}

/* One kind has each duty, so that the shape can be read. The fodder come last, and then the piles grow evenly. */
static void draw_up(Planner *planner, const FormationDef *formation, Direction heading) {
    World *world = planner->world;
    int32_t first = arrcount(world->coming), count = formation->posts.count;
    Ref kinds[DUTY_COUNT];
    for (Duty duty = 0; duty < DUTY_COUNT; duty++) kinds[duty] = roster_pick(world, &world->wave_rng, duty);
    for (int32_t i = 0; i < 2 * count; i++) {
        const Post *post = &formation->posts.items[i * POST_STRIDE % count];
        if ((post->duty == DUTY_FODDER) == (i >= count)) man_post(planner, post, heading, kinds[post->duty]);
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t i = first; i < arrcount(world->coming); i++) has_grown |= enlist(planner, &world->coming[i], 1);
    }
}

/* The first faces the way that the knight is heading, and each after it is turned. */
static void draw_up_formations(Planner *planner) {
    World *world = planner->world;
    Direction heading = world_knight(world)->physics.facing;
    if (!heading || planner->flow != &world->flow)
        heading = (Direction)rng_between(&world->wave_rng, DIRECTION_NORTH, DIRECTION_WEST);
    for (int32_t i = 0; i < world_mode(world)->waves.formations && can_add(planner); i++) {
        Ref formation = i == 0 ? pick_formation(planner, true) : 0;
        if (!formation) formation = pick_formation(planner, false);
        if (!formation) return;
        if (!world->floor.formation) world->floor.formation = formation;
        draw_up(planner, defs_formation(world->defs, formation), direction_turn(heading, 3 * i));
    }
}

static bool find_loose_cell(const Planner *planner, Band band, Cell *found) {
    return world_mode(planner->world)->waves.from_far_end ? find_at_far_end(planner, found)
                                                          : find_in_band(planner, band, found);
}

static void strew(Planner *planner, Band band) {
    World *world = planner->world;
    Cell cell;
    while (can_add(planner) && roster_has(world, DUTY_ANY) && find_loose_cell(planner, band, &cell))
        add_pile(planner, cell, roster_pick(world, &world->wave_rng, DUTY_ANY), PILE_LIMIT);
}

static void send_from_sources(Planner *planner, int32_t size) {
    World *world = planner->world;
    EACH_ENTITY (source, world) {
        if (source->role != ROLE_ENEMY || !entity_is_alive(source)) continue;
        planner->budget = int_percent(size, defs_enemy(world->defs, source->kind)->sends);
        Cell cell;
        while (can_add(planner) && roster_has(world, DUTY_ANY) &&
               find_free(planner, source->physics.cell, 1, FLOW_FAR, &cell))
            add_pile(planner, cell, roster_pick(world, &world->wave_rng, DUTY_ANY), PILE_LIMIT);
    }
}

static void send_boss(const Planner *planner, Band band) {
    World *world = planner->world;
    const WaveDef *waves = &world_mode(world)->waves;
    Cell cell;
    if (!waves->bosses.count || world->floor.wave % waves->boss_every || !find_loose_cell(planner, band, &cell)) return;
    Ref boss = waves->bosses.items[(world->floor.wave / waves->boss_every - 1) % waves->bosses.count];
    arrput(world->coming, ((Arrival){cell, boss, 1, 0}));
}

static void promote_elites(World *world, int32_t first) {
    int32_t percent = formula_roll(&world_mode(world)->waves.elites, &(Scope){.world = world}, &world->wave_rng);
    for (int32_t i = 0; i < world_twist_count(world); i++) percent = int_add(percent, world_twist(world, i)->elites);
    int32_t elites = int_min(percent / 100 + rng_percent(&world->wave_rng, percent % 100), ELITE_LIMIT);
    for (; elites > 0 && first < arrcount(world->coming); elites--) {
        Arrival *arrival = &world->coming[rng_between(&world->wave_rng, first, arrcount(world->coming) - 1)];
        arrival->affix = roster_pick_affix(world, &world->wave_rng);
    }
}

static int32_t count_coming(const World *world) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(world->coming); i++) count += world->coming[i].count;
    return count;
}

static Planner planner_for(World *world) {
    world_update_flow(world);
    int32_t heads = world_mode(world)->waves.most - world->role_counts[ROLE_ENEMY] - count_coming(world);
    return (Planner){world, handle_is_set(world->ward) ? &world->ward_flow : &world->flow, .heads = heads};
}

void arrivals_plan(World *world, int32_t percent) {
    const WaveDef *waves = &world_mode(world)->waves;
    Floor *floor = &world->floor;
    Planner planner = planner_for(world);
    Band band = band_between(planner.flow, waves->near, waves->far);
    floor->wave++; /* for now, so that formulas and lists see the wave that is being planned */
    if (floor->foretold != floor->wave) send_boss(&planner, band);
    int32_t first = arrcount(world->coming), size = int_percent(arrivals_roll_size(world), percent);
    planner.budget = size;
    if (!waves->from_far_end) draw_up_formations(&planner);
    strew(&planner, band);
    promote_elites(world, first);
    send_from_sources(&planner, size);
    floor->foretold = floor->wave--;
    event_emit(world, EVENT_WAVE_FORETOLD, NULL)->wave_foretold =
        (WaveForetoldEvent){floor->foretold, count_coming(world), floor->wave_clock, floor->formation};
}

/* Those whose cell is taken come up beside it. */
static int32_t land(World *world, Arrival arrival) {
    int32_t came = 0;
    Cell cell;
    for (; came < arrival.count && entity_has_room(world) && spawn_find_room(world, arrival.kind, arrival.cell, &cell);
         came++) {
        Entity *enemy = spawn_enemy(world, arrival.kind, cell);
        if (came == 0) spawn_make_elite(world, enemy, arrival.affix);
        spawn_announce(world, enemy, NULL);
    }
    return came;
}

/* What arrives may set off actions that add to the plan or clear it, so its length is read afresh. */
int32_t arrivals_land(World *world) {
    int32_t came = 0, planned = arrcount(world->coming);
    for (int32_t i = 0; i < int_min(planned, arrcount(world->coming)); i++) came += land(world, world->coming[i]);
    if (arrcount(world->coming) <= planned) {
        arrclear(world->coming);
        world->floor.formation = 0;
    } else {
        arrdeln(world->coming, 0, (size_t)planned);
    }
    return came;
}

static bool would_follow(const World *world, const Entity *enemy) {
    bool stays = entity_has_trait(enemy, TRAIT_BOSS) || handle_is_set(enemy->family.parent) ||
                 defs_enemy(world->defs, enemy->kind)->sends || entity_has_trait(enemy, TRAIT_ROOTED);
    return entity_has(enemy, ENTITY_AWAKE) && enemy->side == SIDE_HORDE && !stays;
}

void arrivals_find_followers(const World *world, const Entity *portal, Arrival **followers) {
    const WaveDef *waves = &world_mode(world)->waves;
    for (int32_t distance = 0; waves->follow && waves->every && waves->warning && distance <= waves->follow;
         distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            Arrival pile = {.cell = cell_on_diamond(portal->physics.cell, distance, i)};
            if (!grid_is(&world->grid, pile.cell, TILE_VISIBLE)) continue;
            EACH_ENEMY_AT (enemy, world, pile.cell) {
                if (!would_follow(world, enemy) || pile.count == PILE_LIMIT) continue;
                pile.kind = enemy->kind;
                pile.count++;
                if (enemy->affix) pile.affix = enemy->affix;
            }
            if (pile.count) arrput(*followers, pile);
        }
    }
}

void arrivals_plan_followers(World *world, const Arrival *followers) {
    if (!arrcount(followers)) return;
    Planner planner = planner_for(world);
    Band band = band_between(planner.flow, FOLLOWERS_NEAR, FOLLOWERS_FAR);
    for (int32_t i = 0; i < arrcount(followers); i++) {
        Arrival arrival = followers[i];
        if (find_in_band(&planner, band, &arrival.cell)) arrput(world->coming, arrival);
    }
}
