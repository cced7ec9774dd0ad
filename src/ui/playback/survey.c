#include "ui/playback/survey.h"

#include "sim/query/query.h"

/* Work is counted in entities, so that a horde costs a frame no more than a quiet floor does. */
static const float WORK_A_SECOND = 600000, WORK_A_STEP = 100;

static void take_sample(Survey *survey) {
    const World *world = replay_world(survey->replay);
    const Entity *knight = world_knight(world);
    float most = (float)int_max(creature_stat(world, knight, STAT_MAX_HP), 1);
    Sample sample = {knight->status.hp > 0 ? (float)knight->status.hp / most : 0, world->role_counts[ROLE_ENEMY]};
    arrput(survey->samples, sample);
    survey->most_enemies = int_max(survey->most_enemies, sample.enemies);
    const ReplayStatus *status = replay_status(survey->replay);
    if (status->diverged && !survey->diverged_at) survey->diverged_at = status->position;
}

void survey_start(Survey *survey, const char *path) {
    Diagnostics diagnostics = {0};
    *survey = (Survey){.replay = replay_open(path, &diagnostics)};
    diagnostics_free(&diagnostics);
    if (survey->replay) take_sample(survey);
}

bool survey_advance(Survey *survey, float seconds) {
    if (!survey->replay) return false;
    float work = seconds * WORK_A_SECOND;
    while (work > 0) {
        if (!replay_forward(survey->replay)) {
            replay_close(survey->replay);
            survey->replay = NULL;
            break;
        }
        take_sample(survey);
        work -= WORK_A_STEP + (float)replay_world(survey->replay)->entities.count;
    }
    return true;
}

void survey_free(Survey *survey) {
    replay_close(survey->replay);
    arrfree(survey->samples);
}
