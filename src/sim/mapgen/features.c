#include "sim/mapgen/features.h"

#include "sim/effects/roster.h"
#include "sim/effects/spawn.h"
#include "sim/mapgen/placing.h"
#include "sim/stats/creature.h"

enum { SITE_LIMIT = 50, GUARD_LIMIT = 1000, GUARD_REACH = 3, GUARD_KINDS = 2, PACK_CELLS = 4 };

/* In steps from the start, or in cells round a thing. */
enum {
    APART_STEPS = 16,
    APART_MOST_STEPS = 36,
    APART_CELLS = 8,
    START_STEPS = 3,
    START_MOST_STEPS = 5,
    PORTAL_REACH = 3
};
enum { ASIDE_STEPS = 8, ASIDE_MOST_STEPS = 28, ASIDE_CELLS = 3 };

void features_place_pack(World *world, Spots *spots, SpotDesc spot, Ref kind, int32_t cost) {
    int32_t left = kind ? int_max(1, cost / defs_enemy(world->defs, kind)->cost) : 0;
    Cell cell;
    for (int32_t piles = 0; piles < PACK_CELLS && left && spots_take(spots, spot, &cell); piles++) {
        for (; left && spawn_has_room(world, kind, cell); left--)
            creature_set_awake(world, spawn_enemy(world, kind, cell), false);
        spot.near = cell;
        spot.within = 1;
    }
}

static Cell portal_cell(const World *world, Cell otherwise) {
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL) return entity->physics.cell;
    return otherwise;
}

static SpotDesc best_spot(const World *world, const Layout *layout, Whereabouts where) {
    switch (where) {
    case WHERE_START: return (SpotDesc){.least_steps = START_STEPS, .most_steps = START_MOST_STEPS};
    case WHERE_PORTAL: return (SpotDesc){.near = portal_cell(world, layout->arena), .within = PORTAL_REACH};
    case WHERE_ASIDE:
        return (SpotDesc){
            .least_steps = ASIDE_STEPS, .most_steps = ASIDE_MOST_STEPS, .apart = ASIDE_CELLS, .off_path = true};
    case WHERE_APART:
    case WHERE_COUNT: break;
    }
    return (SpotDesc){.least_steps = APART_STEPS, .most_steps = APART_MOST_STEPS, .apart = APART_CELLS};
}

/* It asks for less and less until some cell fits. */
static bool take_spot(Spots *spots, SpotDesc spot, Cell *cell) {
    spot.use = SPOT_FIXTURE;
    spot.roomy = spot.dry = true;
    for (int32_t eased = 0; eased < APART_CELLS; eased++) {
        if (spots_take(spots, spot, cell)) return true;
        spot.apart = int_max(0, spot.apart - 1);
        spot.least_steps -= spot.least_steps > SLEEPER_STEPS;
        spot.most_steps += spot.most_steps > 0;
        spot.within += spot.within > 0;
    }
    return spots_take(spots, (SpotDesc){.use = SPOT_FIXTURE}, cell);
}

static int32_t roll(World *world, const Formula *formula, int32_t most) {
    return int_min(formula_roll(formula, &(Scope){.world = world}, &world->map_rng), most);
}

static void place_site(World *world, Spots *spots, const SiteDef *site, Cell cell) {
    for (int32_t i = 0; i < site->place.count; i++) {
        placement_lay(world, &site->place.items[i], cell, DIRECTION_NONE);
        placement_make(world, &site->place.items[i], cell);
    }
    int32_t guards = roll(world, &site->guards, GUARD_LIMIT);
    SpotDesc post = {.use = SPOT_WALKED, .least_steps = SLEEPER_STEPS, .near = cell, .within = GUARD_REACH};
    for (int32_t i = 0; guards > 0 && i < GUARD_KINDS; i++)
        features_place_pack(world, spots, post, roster_pick_sleeper(world, &world->map_rng), guards / GUARD_KINDS);
}

void features_place(World *world, Spots *spots, SiteList sites) {
    for (int32_t i = 0; i < sites.count; i++) {
        const SiteDef *site = &sites.items[i];
        Cell cell;
        for (int32_t left = roll(world, &site->count, SITE_LIMIT); left > 0; left--)
            if (take_spot(spots, best_spot(world, spots->layout, site->where), &cell))
                place_site(world, spots, site, cell);
    }
}
