/* A replay as it is watched: where it stands, how fast it runs, and the view and the HUD that follow it. */
#pragma once

#include "ui/playback/lens.h"
#include "ui/playback/search.h"
#include "ui/playback/survey.h"
#include "ui/shell/context.h"

/* Positions: from the state at the first, up to and with the step that leads to the last. */
typedef struct Range {
    int32_t first, last;
} Range;

typedef struct Playback {
    Replay *replay;
    View *view;
    Hud hud;
    Survey survey;
    Search search;
    Range range; /* to save; empty until it is marked */
    Lens lens;
    bool playing;
    int32_t speed_step; /* 0 is the pace of play; each one up is twice as fast */
    float waited;       /* since the last step, in seconds at the pace of play */
    Buffer problem;     /* the last thing that would not load */
} Playback;

/* Paused at the start. It owns the replay. */
void playback_start(Ui *ui, Playback *playback, Replay *replay);
void playback_close(Playback *playback);

static inline int32_t playback_position(const Playback *playback) {
    return replay_status(playback->replay)->position;
}

static inline int32_t playback_length(const Playback *playback) {
    return replay_status(playback->replay)->step_count;
}

/* One step forward is animated; any other move is a cut. Out of range is clamped. */
void playback_seek(Ui *ui, Playback *playback, int32_t position);

/* Shows a position afresh, with nothing animated. */
void playback_cut_to(Ui *ui, Playback *playback, int32_t position);

/* These keep the range from running backwards, by taking its other end along. */
void playback_start_range(Playback *playback, int32_t position);
void playback_end_range(Playback *playback, int32_t position);

/* Where the nearest mark or divergence lies that way (-1 or 1), or else the end. While a search is on, it is where the
 * nearest hit lies, or else here. */
int32_t playback_next_mark(const Playback *playback, int32_t way);

/* At the end, playing starts over. */
void playback_toggle(Ui *ui, Playback *playback);
void playback_change_speed(Playback *playback, int32_t step);
float playback_speed(const Playback *playback);

/* Returns whether it wants another frame. */
bool playback_update(Ui *ui, Playback *playback, float seconds);
