/* Replays for the viewer's tests, and the game opened on them. */
#pragma once

#include "support/player.h"

#include "ui/viewer/viewer.h"

/* Plays a scenario's commands, and returns the path of its replay in the scratch folder. */
const char *recording_of_scenario(const char *name, const char *scenario);

/* A bot's run as far as its second floor. It is made once. */
const char *recording_of_run(void);

/* Copies the first `percent` of a file to the scratch folder. */
const char *recording_copy(const char *path, const char *name, int32_t percent);

/* Starts the game on a replay, paused at a turn, with a user folder of its own. */
Player *watch(const char *path, int32_t turn);

/* Each gives an action with its first control on that device. The pad is plugged in when it is first used. */
typedef void Press(Player *player, InputAction action);
Press by_key, by_pad;

/* Unplugs any pad, and quits. */
void leave(Player *player);
void click_text(Player *player, const char *text);

/* Some line is the label, and what is drawn beside it is the value, or "" if nothing is. */
void assert_row(Player *player, const char *label, const char *value);

/* The open viewer's, which must be there. */
__attribute__((returns_nonnull)) Playback *watched(Player *player);

static inline int32_t watched_position(Player *player) {
    return playback_position(watched(player));
}
