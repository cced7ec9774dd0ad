/* A world, its view and a draw list, for tests that play commands and then look at what would be drawn. */
#pragma once

#include "support/testing.h"
#include "view/tween.h"
#include "view/view.h"

/* A room of 11 by 5 cells inside its walls, with the knight at [3, 3], and a rat that waits unless it has a script. */
#define ROOM                                                                                                           \
    "map = [\"#############\", \"#...........#\", \"#...........#\", \"#...........#\", \"#...........#\",\n"          \
    "       \"#...........#\", \"#############\"]\n"                                                                   \
    "knight { at = [3, 3], hp = 100, claws = 4 }\n"                                                                    \
    "enemies.test-rat { hp = 10, damage = 3, max-stacking = 5, xp = 1, sprite = enemies/cog-rat }\n"

#define RAT "enemies/cog-rat"
#define FRAME (1.0f / 60)

#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.03)

typedef struct Stage {
    Defs *defs;
    World *world;
    View *view;
    Fonts *fonts;
    DrawList list;
    Vec2 screen;
    ViewOverlays overlays;
} Stage;

/* With no scenario, a run from seed 1. */
Stage stage_open(const char *scenario);
void stage_close(Stage *stage);

/* Plays a command written as in a scenario, and draws. */
void stage_play(Stage *stage, const char *command);

/* Any command that keeps a run going: a step, or the answer to a prompt. */
void stage_play_at_random(Stage *stage, Rng *rng);

/* Lets time pass, and draws. */
void stage_wait(Stage *stage, float seconds);

static inline float in_seconds(int32_t milliseconds) {
    return (float)milliseconds / 1000;
}

/* These look at the map's layers of the frame last drawn. */
int32_t stage_count(const Stage *stage, const char *sprite);
int32_t stage_count_text(const Stage *stage, const char *text);

/* The one in front; the test fails if there is none. */
SpriteDraw stage_sprite(const Stage *stage, const char *sprite);

/* Its centre, in cells. */
Vec2 stage_place(const Stage *stage, const char *sprite);

/* Empties the queue of cues, and returns the last for this sound; a zeroed one if there was none. */
ViewCue stage_hear(Stage *stage, const char *sound);

/* Equal for two frames that show the same things in the same places. */
uint64_t stage_picture(const Stage *stage);
