#include "sim/effects/roster.h"

static bool serves(const EnemyDef *kind, Duty duty) {
    return duty == DUTY_ANY || kind->duty == duty || (kind->duty == DUTY_ANY && duty == DUTY_FODDER);
}

static bool has_its_fill(const World *world, Ref kind) {
    int32_t most = defs_enemy(world->defs, kind)->most_awake, count = 0;
    if (!most) return false;
    for (int32_t i = 0; i < arrcount(world->coming); i++)
        count += world->coming[i].kind == kind ? world->coming[i].count : 0;
    EACH_ENTITY (enemy, world)
        count += enemy->kind == kind && enemy->role == ROLE_ENEMY && entity_is_alive(enemy) &&
                 entity_has(enemy, ENTITY_AWAKE);
    return count >= most;
}

static int32_t weight_now(const World *world, const SpawnEntry *entry, bool for_wave, Duty duty) {
    bool is_due = world->floor.number >= entry->from_floor && world->floor.wave >= entry->from_wave;
    bool fits = serves(defs_enemy(world->defs, entry->enemy), duty) && !(for_wave && entry->packs_only);
    return is_due && fits && !(for_wave && has_its_fill(world, entry->enemy)) ? entry->weight : 0;
}

/* With no `rng`, it gives the first that could be picked. */
static Ref pick(const World *world, Rng *rng, bool for_wave, Duty duty) {
    const SpawnList *own = &world_mode(world)->waves.enemies;
    const SpawnList *lists[] = {for_wave && own->count ? own : &defs_region(world->defs, world->floor.region)->enemies,
                                &defs_location(world->defs, world->floor.location)->enemies};
    Ref kind = 0;
    int32_t total = 0;
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list]->count; i++) {
            const SpawnEntry *entry = &lists[list]->items[i];
            int32_t weight = weight_now(world, entry, for_wave, duty);
            if (!rng && weight > 0) return entry->enemy;
            if (rng && rng_reservoir_pick(rng, &total, weight)) kind = entry->enemy;
        }
    }
    return kind;
}

Ref roster_pick_sleeper(const World *world, Rng *rng) {
    return pick(world, rng, false, DUTY_ANY);
}

Ref roster_pick(const World *world, Rng *rng, Duty duty) {
    return pick(world, rng, true, duty);
}

bool roster_has(const World *world, Duty duty) {
    return pick(world, NULL, true, duty) != 0;
}

Ref roster_pick_affix(const World *world, Rng *rng) {
    Ref picked = 0;
    int32_t total = 0;
    for (Ref affix = 1; affix <= defs_count(world->defs, TABLE_AFFIX); affix++) {
        const AffixDef *def = defs_affix(world->defs, affix);
        if (world->floor.number >= def->from_floor && rng_reservoir_pick(rng, &total, def->weight)) picked = affix;
    }
    return picked;
}
