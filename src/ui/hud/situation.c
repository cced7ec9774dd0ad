#include "ui/hud/situation.h"

#include "sim/query/query.h"

static void find_landmarks(Situation *situation, const World *world) {
    situation->boss = situation->portal = (Handle){0};
    EACH_ENTITY (entity, world) {
        if (entity->role == ROLE_ENEMY && entity_has_trait(entity, TRAIT_BOSS) && !handle_is_set(situation->boss))
            situation->boss = entity->handle;
        if (entity->role == ROLE_PORTAL && (!handle_is_set(situation->portal) || !entity_has(entity, ENTITY_SEALED)))
            situation->portal = entity->handle;
    }
}

static bool sees_a_foe(const World *world) {
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        EACH_ENEMY_AT (enemy, world, world->in_view[i])
            if (entity_has(enemy, ENTITY_AWAKE) && creature_is_exposed(enemy)) return true;
    return false;
}

static bool is_alarming(const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_DAMAGED: return event->damaged.amount > 0 && event->who.role != ROLE_ENEMY;
    case EVENT_WOUND_UP: return grid_is(&world->grid, event->to, TILE_VISIBLE);
    case EVENT_WAVE: return event->wave.size > 0;
    case EVENT_STOLEN:
    case EVENT_CHEST_OPENED: return true;
    default: return false;
    }
}

void situation_read(Situation *situation, const World *world) {
    bool saw_foes = situation->foes_in_sight, was_safe = !situation->expected_damage;
    forecast_threats(world, &situation->threats);
    situation->expected_damage = forecast_damage(world, situation->threats, world_knight(world)->physics.cell);
    situation->foes_in_sight = sees_a_foe(world);
    situation->alarming = (situation->expected_damage > 0 && was_safe) || (situation->foes_in_sight && !saw_foes);
    for (int32_t i = 0; i < arrcount(world->events); i++) situation->alarming |= is_alarming(world, &world->events[i]);
    find_landmarks(situation, world);
}

void situation_free(Situation *situation) {
    arrfree(situation->threats);
}

bool situation_has_hazard(const World *world, Cell cell) {
    EACH_THING_AT (thing, world, cell) {
        if (thing->role != ROLE_HAZARD) continue;
        const HazardDef *def = defs_hazard(world->defs, thing->kind);
        bool acts = def->on_enter.count || def->on_stay.count || def->single_use;
        if (acts && (def->wild || sides_are_hostile(thing->side, SIDE_KNIGHT))) return true;
    }
    return false;
}

bool situation_is_risky(const Situation *situation, const World *world, Cell cell) {
    return situation_has_hazard(world, cell) || forecast_damage(world, situation->threats, cell) > 0;
}
