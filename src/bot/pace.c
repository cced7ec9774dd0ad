#include "bot/pace.h"

#include <string.h>

/* The cells to each side of the knight that a 16:9 window shows. */
enum { SCREEN_ACROSS = 11, SCREEN_DOWN = 6, LOOK_EVERY = 7, HEALTHY_PERCENT = 90 };

static void look(Pace *pace, const World *world) {
    const Entity *knight = world_knight(world);
    int32_t crowd = 0;
    EACH_ENTITY (enemy, world)
        crowd += enemy->role == ROLE_ENEMY && entity_has(enemy, ENTITY_AWAKE) &&
                 int_abs(enemy->physics.cell.x - knight->physics.cell.x) <= SCREEN_ACROSS &&
                 int_abs(enemy->physics.cell.y - knight->physics.cell.y) <= SCREEN_DOWN;
    pace->looks++;
    pace->looks_by_crowd[int_min(crowd, PACE_CROWD_LIMIT)]++;
    pace->healthy_looks += knight->status.hp >= int_percent(world->knight.stats.of[STAT_MAX_HP], HEALTHY_PERCENT);
}

void pace_watch(Pace *pace, const World *world, bool took_turn) {
    bool is_quiet = true, is_in_a_shot = false;
    for (const Event *event = world->events; event < world->events + arrcount(world->events); event++) {
        is_quiet &= event->type != EVENT_DAMAGED;
        is_in_a_shot |= event->type == EVENT_THROWN || event->type == EVENT_ZAPPED;
        if (event->who.role != ROLE_ENEMY) continue;
        pace->kills += event->type == EVENT_DIED;
        pace->kills_by_the_horde += event->type == EVENT_DIED && event->by.role == ROLE_ENEMY;
        if (event->type != EVENT_DAMAGED) continue;
        pace->harm -= event_hp_change(event);
        const char *ability = defs_ability(world->defs, event->damaged.ability)->head.id;
        bool is_by_an_item = !*ability || strncmp(ability, "items.", strlen("items.")) == 0;
        if (is_in_a_shot && event->by.role == ROLE_KNIGHT && is_by_an_item)
            pace->harm_by_shots -= event_hp_change(event);
    }
    if (!took_turn) return;
    pace->turns++;
    pace->quiet_turns += is_quiet;
    if (world->turn % LOOK_EVERY == 0) look(pace, world);
}

void pace_add(Pace *sum, const Pace *pace) {
    sum->turns += pace->turns;
    sum->quiet_turns += pace->quiet_turns;
    sum->looks += pace->looks;
    sum->healthy_looks += pace->healthy_looks;
    for (int32_t i = 0; i <= PACE_CROWD_LIMIT; i++) sum->looks_by_crowd[i] += pace->looks_by_crowd[i];
    sum->kills += pace->kills;
    sum->kills_by_the_horde += pace->kills_by_the_horde;
    sum->harm += pace->harm;
    sum->harm_by_shots += pace->harm_by_shots;
}

int32_t pace_median_crowd(const Pace *pace) {
    int32_t crowd = 0;
    for (int64_t seen = pace->looks_by_crowd[0]; seen * 2 < pace->looks; seen += pace->looks_by_crowd[crowd]) crowd++;
    return crowd;
}
