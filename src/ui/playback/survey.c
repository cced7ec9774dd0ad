#include "ui/playback/survey.h"

#include "sim/query/query.h"

static const float WORK_A_SECOND = 600000, WORK_A_STEP = 100;

float background_work_for(float seconds) {
    return seconds * WORK_A_SECOND;
}

float background_work_of_step(const World *world) {
    return WORK_A_STEP + (float)world->entities.count;
}

static void note_events(Survey *survey, const World *world) {
    Ref last_kind = 0;
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        Actor who = world->events[i].who;
        survey->event_types[world->events[i].type] = true;
        if (who.role != ROLE_ENEMY || who.kind == last_kind) continue;
        last_kind = who.kind;
        const char *id = defs_enemy(world->defs, who.kind)->head.id;
        bool is_known = false;
        for (int32_t known = 0; known < arrcount(survey->kinds) && !is_known; known++)
            is_known = strcmp(survey->kinds[known], id) == 0;
        if (!is_known) arrput(survey->kinds, arena_text(&survey->arena, id));
    }
}

static void take_sample(Survey *survey) {
    const World *world = replay_world(survey->replay);
    const Entity *knight = world_knight(world);
    float most = (float)int_max(creature_stat(world, knight, STAT_MAX_HP), 1);
    Sample sample = {knight->status.hp > 0 ? (float)knight->status.hp / most : 0, world->role_counts[ROLE_ENEMY]};
    arrput(survey->samples, sample);
    note_events(survey, world);
    survey->most_enemies = int_max(survey->most_enemies, sample.enemies);
    const ReplayStatus *status = replay_status(survey->replay);
    if (status->diverged && !survey->diverged_at) survey->diverged_at = status->position;
}

void survey_start(Survey *survey, const Replay *replay) {
    *survey = (Survey){.replay = replay_copy(replay)};
    take_sample(survey);
}

bool survey_advance(Survey *survey, float seconds) {
    if (!survey->replay) return false;
    float work = background_work_for(seconds);
    while (work > 0) {
        if (!replay_forward(survey->replay)) {
            replay_close(survey->replay);
            survey->replay = NULL;
            break;
        }
        take_sample(survey);
        work -= background_work_of_step(replay_world(survey->replay));
    }
    return true;
}

void survey_free(Survey *survey) {
    replay_close(survey->replay);
    arrfree(survey->samples);
    arrfree(survey->kinds);
    arena_free(&survey->arena);
}
