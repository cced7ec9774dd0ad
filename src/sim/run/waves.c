#include "sim/run/waves.h"

#include "sim/effects/roster.h"
#include "sim/effects/spawn.h"
#include "sim/effects/triggers.h"
#include "sim/progress/arrivals.h"
#include "sim/stats/creature.h"

enum { PLACEMENT_TRIES = 24 };

void waves_start_clock(World *world) {
    const WaveDef *waves = &world_mode(world)->waves;
    world->floor.wave_clock = waves->every ? int_max(1, waves->first) : 0;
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

/* Where waves have no warning, there is no plan. */
static int32_t send_unannounced(World *world) {
    const WaveDef *waves = &world_mode(world)->waves;
    int32_t budget = arrivals_roll_size(world);
    Band band = band_between(&world->flow, waves->near, waves->far);
    int32_t sent = 0;
    while (budget > 0 && band.count && world->role_counts[ROLE_ENEMY] < waves->most && entity_has_room(world)) {
        Ref kind = roster_pick(world, &world->wave_rng, DUTY_ANY);
        if (!kind) break;
        const EnemyDef *def = defs_enemy(world->defs, kind);
        int32_t wanted = int_clamp(budget / def->cost, 1, def->max_stacking);
        sent += send_pile(world, band, kind, wanted);
        budget -= wanted * def->cost;
    }
    return sent;
}

static bool any_foe_is_about(const World *world) {
    EACH_ENTITY (enemy, world) {
        if (enemy->role != ROLE_ENEMY || enemy->side == SIDE_KNIGHT || !entity_is_alive(enemy)) continue;
        if (entity_has(enemy, ENTITY_AWAKE) && creature_stat(world, enemy, STAT_SPEED) > 0) return true;
    }
    return false;
}

static void notice_a_beaten_wave(World *world) {
    Floor *floor = &world->floor;
    int32_t rest = world_mode(world)->waves.rest;
    if (!rest || floor->beaten == floor->wave || any_foe_is_about(world)) return;
    floor->beaten = floor->wave;
    floor->wave_clock = int_min(floor->wave_clock, rest);
    triggers_fire(world, world_knight(world), TRIGGER_CLEAR, NULL, 0);
}

void waves_foretell(World *world) {
    const Floor *floor = &world->floor;
    int32_t warning = world_mode(world)->waves.warning;
    if (floor->wave_clock && floor->wave_clock <= warning && floor->foretold <= floor->wave) arrivals_plan(world, 100);
}

static void bring_wave(World *world) {
    const WaveDef *waves = &world_mode(world)->waves;
    Floor *floor = &world->floor;
    floor->wave_clock = waves->every;
    floor->wave++;
    creatures_refresh(world);
    int32_t sent = waves->warning ? arrivals_land(world) : send_unannounced(world);
    event_emit(world, EVENT_WAVE, NULL)->wave = (WaveEvent){floor->wave, sent};
    triggers_fire(world, world_knight(world), TRIGGER_WAVE, NULL, 0);
}

void waves_tick(World *world) {
    Floor *floor = &world->floor;
    if (floor->wave_clock == 1) {
        waves_foretell(world); /* in case an action has cut the warning short */
        bring_wave(world);
    } else if (floor->wave_clock) {
        floor->wave_clock--;
        notice_a_beaten_wave(world);
    }
    waves_foretell(world);
}
