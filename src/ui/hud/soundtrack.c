#include "ui/hud/soundtrack.h"

#include "sim/query/query.h"
#include "ui/hud/ending.h"

/* Counts of foes in sight, turns before a wave, and a percent of the knight's hp. */
enum { FIGHT_FOES = 8, PERIL_FOES = 35, WAVE_NEAR_TURNS = 3, PERIL_HEALTH = 35 };

const char *soundtrack_piece(const Situation *situation) {
    const World *world = situation->world;
    if (world_is_over(world)) return ending_of(world->phase) == ENDING_WON ? "title" : NULL;
    return situation_boss_in_the_fight(situation) ? "boss" : defs_region(world->defs, world->floor.region)->music;
}

static MusicLevel level_of_phase(const World *world, const Entity *boss) {
    MusicLevel level = MUSIC_PULSE;
    EACH_BUFF (buff, world, boss)
        if (defs_buff(world->defs, buff->kind)->marks_a_phase && level < MUSIC_PERIL) level++;
    return level;
}

MusicLevel soundtrack_level(const Situation *situation) {
    const World *world = situation->world;
    const Entity *boss = situation_boss_in_the_fight(situation);
    int32_t foes = situation->foes_in_sight, to_wave = world->floor.wave_clock;
    bool is_weak = world_knight(world)->status.hp < int_percent(world->knight.stats.of[STAT_MAX_HP], PERIL_HEALTH);
    if (is_weak && (foes || boss)) return MUSIC_PERIL;
    if (boss) return level_of_phase(world, boss);
    if (foes >= PERIL_FOES) return MUSIC_PERIL;
    if (foes >= FIGHT_FOES || (foes && situation->staying_hurts)) return MUSIC_FIGHT;
    return foes || (to_wave && to_wave <= WAVE_NEAR_TURNS) ? MUSIC_PULSE : MUSIC_CALM;
}

static MusicSting sting_of(const World *world, const Event *event) {
    if (event_begins_a_phase(world->defs, event)) return STING_PHASE;
    if (event->type == EVENT_TASK_ENDED && event->task_ended.done) return STING_TASK;
    return event->type == EVENT_WAVE && event->wave.size ? STING_WAVE : STING_NONE;
}

MusicSting soundtrack_sting(const World *world) {
    MusicSting greatest = STING_NONE;
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        MusicSting sting = sting_of(world, &world->events[i]);
        if (sting > greatest) greatest = sting;
    }
    return greatest;
}
