#include "ui/playback/playback.h"

#include "record/live/crash.h"

enum { LOWEST_GEAR = -2, HIGHEST_ANIMATED_GEAR = 3, HIGHEST_GEAR = 7, USUAL_RANGE = 12 };

/* A prompt stays up for long enough to be read. */
static const float STEP_SECONDS = 0.25f, PROMPT_SECONDS = 1.5f;

/* Caps the work of a frame, so that a large horde slows the playback down but the controls stay quick. */
enum { MOST_ENTITY_STEPS_A_FRAME = 20000 };

static void cut(Ui *ui, Playback *playback) {
    const World *world = replay_world(playback->replay);
    view_reset(playback->view, world);
    playback->hud.log = (MessageLog){0};
    hud_reset(&playback->hud, world, playback->view);
    message_log_take_events(&ui->kit, &playback->hud.log, world);
}

void playback_start(Ui *ui, Playback *playback, Replay *replay) {
    *playback = (Playback){.replay = replay, .view = view_create()};
    survey_start(&playback->survey, replay);
    view_set_options(playback->view, ui->settings.view);
    cut(ui, playback);
}

void playback_close(Playback *playback) {
    view_destroy(playback->view);
    hud_free(&playback->hud);
    survey_free(&playback->survey);
    search_free(&playback->search);
    replay_close(playback->replay);
    buffer_free(&playback->problem);
}

void playback_seek(Ui *ui, Playback *playback, int32_t position) {
    const ReplayStatus *status = replay_status(playback->replay);
    position = int_clamp(position, 0, status->step_count);
    if (position == status->position) return;
    crash_name_position(position);
    if (!replay_seek(playback->replay, position)) {
        buffer_truncate(&playback->problem, 0);
        buffer_add_text(&playback->problem, status->problem);
    }
    if (status->problem || position == status->step_count) playback->playing = false;
    if (status->problem || status->jumped) {
        cut(ui, playback);
        return;
    }
    view_take_events(playback->view);
    hud_take_events(&ui->kit, &playback->hud);
}

void playback_cut_to(Ui *ui, Playback *playback, int32_t position) {
    playback_seek(ui, playback, position);
    cut(ui, playback);
}

void playback_start_range(Playback *playback, int32_t position) {
    Range *range = &playback->range;
    *range = (Range){position,
                     range->last > position ? range->last : int_min(position + USUAL_RANGE, playback_length(playback))};
}

void playback_end_range(Playback *playback, int32_t position) {
    Range *range = &playback->range;
    bool keeps_first = range->first < range->last && range->first < position;
    *range = (Range){keeps_first ? range->first : int_max(position - USUAL_RANGE, 0), position};
}

static int32_t next_hit(const Playback *playback, int32_t way) {
    const Search *search = &playback->search;
    int32_t here = playback_position(playback);
    int32_t index = way < 0 ? search_hit_from(search, here) - 1 : search_hit_from(search, here + 1);
    return index >= 0 && index < arrcount(search->hits) ? search->hits[index].position : here;
}

int32_t playback_next_mark(const Playback *playback, int32_t way) {
    if (search_is_on(&playback->search)) return next_hit(playback, way);
    int32_t count, here = playback_position(playback), best = way < 0 ? 0 : playback_length(playback);
    const Mark *marks = replay_marks(playback->replay, &count);
    for (int32_t i = 0; i <= count; i++) {
        int32_t position = i < count ? marks[i].position : playback->survey.diverged_at;
        if ((position - here) * way > 0 && (position - best) * way < 0) best = position;
    }
    return best;
}

void playback_toggle(Ui *ui, Playback *playback) {
    bool at_end = playback_position(playback) == playback_length(playback);
    if (at_end) playback_seek(ui, playback, 0);
    playback->playing = !playback->playing && playback_length(playback) > 0;
    playback->waited = 0;
}

void playback_change_speed(Playback *playback, int32_t step) {
    playback->speed_step = int_clamp(playback->speed_step + step, LOWEST_GEAR, HIGHEST_GEAR);
}

float playback_speed(const Playback *playback) {
    return ldexpf(1, playback->speed_step);
}

static float seconds_to_wait(const Playback *playback) {
    return phase_info(replay_world(playback->replay)->phase)->allows_play ? STEP_SECONDS : PROMPT_SECONDS;
}

bool playback_update(Ui *ui, Playback *playback, float seconds) {
    bool moving = survey_advance(&playback->survey, seconds) || playback->playing;
    moving |= search_advance(&playback->search, seconds);
    if (playback->playing) playback->waited += seconds * playback_speed(playback);
    for (int32_t work = 0; playback->playing && playback->waited >= seconds_to_wait(playback);) {
        playback->waited -= seconds_to_wait(playback);
        playback_seek(ui, playback, playback_position(playback) + 1);
        if (playback->speed_step > HIGHEST_ANIMATED_GEAR) view_finish(playback->view);
        work += replay_world(playback->replay)->entities.count;
        if (work > MOST_ENTITY_STEPS_A_FRAME) playback->waited = 0;
    }
    return hud_update(&playback->hud, seconds * float_max(playback_speed(playback), 1)) || moving;
}
