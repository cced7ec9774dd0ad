#include "sim/run/waves.h"

#include "sim/effects/spawn.h"
#include "sim/stats/creature.h"
#include "sim/stats/formula.h"

enum { PLACEMENT_TRIES = 24, KNIGHT_CLEARANCE = 3, WAVE_SIZE_LIMIT = 100000 };

/* A stretch of the flow field's queue, which is in order of distance. */
typedef struct Band {
    int32_t first, count;
    int32_t clearance; /* none appear nearer than this to the knight */
} Band;

void waves_start_clock(World *world) {
    const WaveDef *waves = &world_mode(world)->waves;
    world->floor.wave_clock = waves->every ? int_max(1, waves->first) : 0;
}

/* On a map too small to have cells that far off, it is the farthest there are. */
static Band band_between(const Flow *flow, int32_t near, int32_t far) {
    near = int_clamp(flow_at(flow, flow->queue[flow->reached - 1]) - 1, 1, near);
    Band band = {.clearance = int_min(near, KNIGHT_CLEARANCE)};
    for (int32_t rank = 0; rank < flow->reached && flow_at(flow, flow->queue[rank]) <= far; rank++) {
        if (flow_at(flow, flow->queue[rank]) < near) band.first++;
        if (flow_at(flow, flow->queue[rank]) >= near) band.count++;
    }
    return band;
}

/* Returns how many it placed. */
static int32_t send_pile(World *world, Band band, Ref kind, int32_t wanted) {
    for (int32_t attempt = 0; attempt < PLACEMENT_TRIES; attempt++) {
        Cell cell = flow_cell(&world->flow, &world->grid, band.first + rng_below(&world->wave_rng, band.count));
        /* The band may be round a lure or the hive, and so run past the knight. */
        if (cell_distance(cell, world_knight(world)->physics.cell) < band.clearance) continue;
        int32_t placed = 0;
        for (; placed < wanted && spawn_has_room(world, kind, cell); placed++)
            spawn_announce(world, spawn_enemy(world, kind, cell), NULL);
        if (placed) return placed;
    }
    return 0;
}

static int32_t send_wave(World *world) {
    const WaveDef *waves = &world_mode(world)->waves;
    int32_t budget = int_min(formula_roll(&waves->size, &(Scope){.world = world}, &world->wave_rng), WAVE_SIZE_LIMIT);
    if (world->floor.location)
        budget = int_percent(budget, defs_location(world->defs, world->floor.location)->wave_size);
    Band band = band_between(&world->flow, waves->near, waves->far);
    int32_t sent = 0;
    while (budget > 0 && band.count && world->role_counts[ROLE_ENEMY] < waves->most && entity_has_room(world)) {
        Ref kind = spawn_pick_kind(world, &world->wave_rng, true);
        if (!kind) break;
        const EnemyDef *def = defs_enemy(world->defs, kind);
        int32_t wanted = int_clamp(budget / def->cost, 1, def->max_stacking);
        sent += send_pile(world, band, kind, wanted);
        budget -= wanted * def->cost;
    }
    return sent;
}

void waves_tick(World *world) {
    Floor *floor = &world->floor;
    if (!floor->wave_clock || --floor->wave_clock) return;
    floor->wave_clock = world_mode(world)->waves.every;
    floor->wave++;
    creatures_refresh(world);
    int32_t sent = send_wave(world);
    Event *event = event_emit(world, EVENT_WAVE, NULL);
    event->wave.number = floor->wave;
    event->wave.size = sent;
}
