/* Bosses, for those who show and score their fights. */
#pragma once

#include "sim/world/world.h"

static inline bool actor_is_boss(const Defs *defs, Actor actor) {
    return actor.role == ROLE_ENEMY && (defs_enemy(defs, actor.kind)->perks.traits & trait_bit(TRAIT_BOSS));
}

static inline bool event_begins_a_phase(const Defs *defs, const Event *event) {
    return event->type == EVENT_BUFF_APPLIED && actor_is_boss(defs, event->who) &&
           defs_buff(defs, event->buff_applied.buff)->marks_a_phase;
}
