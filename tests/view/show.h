/* A world, its view and a draw list, for tests that play commands and then look at what would be drawn. */
#pragma once

#include "support/stage.h"
#include "view/stage/tween.h"
#include "view/view.h"

/* A room of 11 by 5 cells inside its walls, with the knight at [3, 3], and a rat that waits unless it has a script. */
#define HALL                                                                                                           \
    "map = [\"#############\", \"#...........#\", \"#...........#\", \"#...........#\", \"#...........#\",\n"          \
    "       \"#...........#\", \"#############\"]\n"                                                                   \
    "knight { at = [3, 3], hp = 100, claws = 4 }\n"                                                                    \
    "enemies.test-rat { hp = 10, damage = 3, max-stacking = 5, xp = 1, sprite = enemies/cog-rat }\n"

#define RUN "mode = run\n"
#define RAT "enemies/cog-rat"
#define FRAME (1.0f / 60)

#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.03)

typedef struct Show {
    Stage *stage;
    Defs *defs;
    World *world;
    View *view;
    Fonts *fonts;
    DrawList list;
    Vec2 screen;
    ViewOverlays overlays;
    bool has_tags; /* each frame is given those of a wait and the steps */
} Show;

Show show_open(const char *scenario);
void show_close(Show *show);

/* Plays a command written as in a scenario, and draws. */
void show_play(Show *show, const char *command);
void show_play_command(Show *show, Command command);

/* Any command that keeps a run going: a step, or the answer to a prompt. */
void show_play_at_random(Show *show, Rng *rng);

/* Lets time pass, and draws. */
void show_wait(Show *show, float seconds);

static inline float in_seconds(int32_t milliseconds) {
    return (float)milliseconds / 1000;
}

/* These look at the map's layers of the frame last drawn. */
int32_t show_count(const Show *show, const char *sprite);
int32_t show_count_text(const Show *show, const char *text);

/* The one in front; the test fails if there is none. */
SpriteDraw show_sprite(const Show *show, const char *sprite);

/* Its centre, in cells. */
Vec2 show_place(const Show *show, const char *sprite);

/* Empties the queue of cues, and returns the last for this sound; a zeroed one if there was none. */
ViewCue show_hear(Show *show, const char *sound);

/* Equal for two frames that show the same things in the same places. */
uint64_t show_picture(const Show *show);
