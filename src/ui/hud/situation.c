#include "ui/hud/situation.h"

#include "sim/query/query.h"
#include "ui/hud/foes.h"

/* In the forecaster's units, which are about one for each entity in each rehearsal. */
enum { WORK_A_FRAME = 32000 };

/* For a use of the pack, which has no tag to warn of it, and for finding a way out of a death. */
enum { WORK_IN_PERIL = 16 * WORK_A_FRAME };

static void find_landmarks(Situation *situation, const World *world) {
    situation->boss = situation->portal = (Handle){0};
    EACH_ENTITY (entity, world) {
        bool is_boss = entity->role == ROLE_ENEMY && entity_has_trait(entity, TRAIT_BOSS);
        if (is_boss && side_is_foe(world, entity->side) && !handle_is_set(situation->boss))
            situation->boss = entity->handle;
        if (entity->role == ROLE_PORTAL && (!handle_is_set(situation->portal) || !entity_has(entity, ENTITY_SEALED)))
            situation->portal = entity->handle;
    }
}

static int32_t count_foes_in_sight(const World *world) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        EACH_ENEMY_AT (enemy, world, world->in_view[i])
            count += side_is_foe(world, enemy->side) && entity_has(enemy, ENTITY_AWAKE) && creature_is_exposed(enemy);
    return count;
}

/* Whether it should stop a held key or a walk. */
static bool is_alarming(const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_DAMAGED: return event->damaged.amount > 0 && !actor_is_foe(world, event->who);
    case EVENT_WOUND_UP: return actor_is_foe(world, event->who) && grid_is(&world->grid, event->to, TILE_VISIBLE);
    case EVENT_WAVE_FORETOLD: return event->wave_foretold.size > 0;
    case EVENT_WAVE: return event->wave.size > 0;
    case EVENT_MOVED:
        return event->who.role == ROLE_KNIGHT &&
               (event->moved.motion == MOTION_SLID || event->moved.motion == MOTION_CARRIED);
    case EVENT_TASK_ADVANCED:
    case EVENT_TASK_ENDED:
    case EVENT_WON:
    case EVENT_STOLEN:
    case EVENT_CHEST_OPENED: return true;
    case EVENT_REFUSED:
    case EVENT_STRUCK:
    case EVENT_MISSED:
    case EVENT_HEALED:
    case EVENT_DAMAGED_PLAYER:
    case EVENT_DIED:
    case EVENT_APPEARED:
    case EVENT_VANISHED:
    case EVENT_TRANSFORMED:
    case EVENT_WOKE:
    case EVENT_SLEPT:
    case EVENT_CAST:
    case EVENT_CAST_CELL:
    case EVENT_BUFF_APPLIED:
    case EVENT_BUFF_REMOVED:
    case EVENT_CRYSTAL_COLLECTED:
    case EVENT_PICKED_UP:
    case EVENT_DROPPED:
    case EVENT_THROWN:
    case EVENT_ZAPPED:
    case EVENT_CONSUMED:
    case EVENT_EQUIPPED:
    case EVENT_UNEQUIPPED:
    case EVENT_IDENTIFIED:
    case EVENT_LIT:
    case EVENT_GROUND_CHANGED:
    case EVENT_GROUND_REACTED:
    case EVENT_LEVEL_GAINED:
    case EVENT_GIFT_GAINED:
    case EVENT_GIFT_EVOLVED:
    case EVENT_GIFT_FORKED:
    case EVENT_RELIC_GAINED:
    case EVENT_TOKEN_GAINED:
    case EVENT_TOKEN_SPENT:
    case EVENT_PORTAL_OPENED:
    case EVENT_FLOOR_ENTERED:
    case EVENT_DIALOGUE_STARTED:
    case EVENT_STORY:
    case EVENT_MESSAGE:
    case EVENT_TRAMPLED:
    case EVENT_GOLD_CHANGED:
    case EVENT_BOUGHT:
    case EVENT_SOLD:
    case EVENT_PHASE_CHANGED:
    case EVENT_RULE_ASKED:
    case EVENT_NODE_RAN:
    case EVENT_TYPE_COUNT: break;
    }
    return false;
}

void situation_read(Situation *situation, const World *world) {
    if (!situation->forecaster) situation->forecaster = forecaster_create();
    forecaster_reset(situation->forecaster, world);
    threats_find(&situation->threats, world);
    threats_price(&situation->threats, world);
    situation->world = world;
    situation->staying_hurt_before = situation->staying_hurts;
    bool saw_foes = situation->foes_in_sight > 0;
    situation->foes_in_sight = count_foes_in_sight(world);
    situation->alarming = situation->foes_in_sight && !saw_foes;
    for (int32_t i = 0; i < arrcount(world->events); i++) situation->alarming |= is_alarming(world, &world->events[i]);
    find_landmarks(situation, world);
}

void situation_free(Situation *situation) {
    threats_free(&situation->threats);
    forecaster_destroy(situation->forecaster);
}

const Entity *situation_boss_in_the_fight(const Situation *situation) {
    const Entity *boss = world_entity(situation->world, situation->boss);
    return entity_is_alive(boss) && entity_has(boss, ENTITY_AWAKE) ? boss : NULL;
}

/* The cost of staying comes before any other, since the health bar shows it. Returns whether it is known. */
static bool allow_work(Situation *situation) {
    forecaster_allow(situation->forecaster, WORK_A_FRAME);
    const Forecast *stay = forecast_of_step(situation->forecaster, DIRECTION_NONE);
    if (stay) situation->staying_hurts = stay->damage > 0;
    return stay != NULL;
}

void situation_allow_work(Situation *situation) {
    allow_work(situation);
}

Safety situation_judge(Situation *situation, Command command) {
    const Forecast *forecast = allow_work(situation) ? forecast_of(situation->forecaster, command) : NULL;
    if (!forecast) return SAFETY_PENDING;
    bool is_newly_threatened = situation->staying_hurts && !situation->staying_hurt_before;
    bool hurts = forecast->damage > 0 || forecast->fatal;
    const World *world = situation->world;
    bool overshoots = cell_distance(world_knight(world)->physics.cell, forecast->destination) > 1;
    bool ends_badly =
        situation_has_hazard(world, forecast->destination) || situation_ground_harms(world, forecast->destination);
    return is_newly_threatened || hurts || overshoots || ends_badly ? SAFETY_RISKY : SAFETY_SAFE;
}

/* Its use takes no turn, so no forecast shows whether it would save him. */
static bool holds_an_instant_item(const World *world) {
    PackSlot slots[PACK_SLOTS];
    for (int32_t i = pack_list(world, slots) - 1; i >= 0; i--)
        if (item_def(world, slots[i].item)->instant && item_is_known(world, slots[i].item->kind)) return true;
    return false;
}

bool situation_find_peril(Situation *situation, Command command, Peril *peril) {
    Forecaster *forecaster = situation->forecaster;
    forecaster_allow(forecaster, command_takes_item(command.type) ? WORK_IN_PERIL : WORK_A_FRAME);
    const Forecast *death = forecast_death(forecaster, command);
    /* A press that scoops does no more than that. The step after it is another press. */
    if (!death || death->interrupted || (death->scoops && death->takes_turn)) return false;
    *peril = (Peril){.command = command, .effect_known = death->effect_known, .hive_falls = death->hive_falls};
    peril->on_a_miss = death != forecast_of(forecaster, command);

    forecaster_allow(forecaster, WORK_IN_PERIL);
    bool can_survive = forecast_can_survive(forecaster, &peril->way_out);
    peril->knows_a_way_out = can_survive && !forecaster_is_behind(forecaster);
    return can_survive || forecaster_is_behind(forecaster) || holds_an_instant_item(situation->world);
}

bool situation_has_hazard(const World *world, Cell cell) {
    EACH_THING_AT (thing, world, cell) {
        if (thing->role != ROLE_HAZARD) continue;
        const HazardDef *def = defs_hazard(world->defs, thing->kind);
        bool acts = def->on_enter.count || def->on_stay.count || def->single_use;
        if (acts && entities_are_hostile(thing, world_knight(world))) return true;
    }
    return false;
}

bool situation_ground_harms(const World *world, Cell cell) {
    if (!grid_is(&world->grid, cell, TILE_ACTS)) return false;
    const TerrainDef *terrain = ground_terrain(world, cell);
    return terrain_touches(world, terrain, world_knight(world)) && terrain_can_harm(world->defs, terrain);
}
