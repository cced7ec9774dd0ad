#include "record/format/marks.h"

#include "sim/stats/creature.h"

enum { BIG_HIT_PERCENT = 20 };

static bool is_boss(const World *world, Actor actor) {
    return actor.role == ROLE_ENEMY && (defs_enemy(world->defs, actor.kind)->perks.traits & trait_bit(TRAIT_BOSS));
}

/* MARK_KIND_COUNT if it earns none. */
static MarkKind mark_for(const World *world, const Event *event) {
    EventType type = event->type;
    if (type == EVENT_FLOOR_ENTERED) return MARK_FLOOR;
    if (type == EVENT_LEVEL_GAINED) return MARK_LEVEL_UP;
    if ((type == EVENT_APPEARED || type == EVENT_WOKE) && is_boss(world, event->who)) return MARK_BOSS;
    if (type == EVENT_DIED && is_boss(world, event->who)) return MARK_BOSS_SLAIN;
    if (type == EVENT_PHASE_CHANGED && event->phase_changed.after == PHASE_DEAD) return MARK_DEATH;
    if (type == EVENT_PHASE_CHANGED && event->phase_changed.after == PHASE_WON) return MARK_VICTORY;
    return MARK_KIND_COUNT;
}

int32_t marks_find(const World *world, Mark marks[MARK_KIND_COUNT]) {
    bool earned[MARK_KIND_COUNT + 1] = {0};
    int32_t values[MARK_KIND_COUNT] = {[MARK_FLOOR] = world->floor.number, [MARK_LEVEL_UP] = world->knight.level};
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        earned[mark_for(world, event)] = true;
        if (event->type == EVENT_DAMAGED && event->who.role == ROLE_KNIGHT)
            values[MARK_BIG_HIT] = int_add(values[MARK_BIG_HIT], -event_hp_change(event));
    }
    int32_t big_hit = int_percent(creature_stat(world, world_knight(world), STAT_MAX_HP), BIG_HIT_PERCENT);
    earned[MARK_BIG_HIT] = values[MARK_BIG_HIT] >= int_max(big_hit, 1);

    int32_t count = 0;
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++)
        if (earned[kind]) marks[count++] = (Mark){.kind = kind, .value = values[kind]};
    return count;
}
