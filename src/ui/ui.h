/* The interface: a stack of screens, and all that they share. The app feeds it events and time, and shows its frames.
 *
 * Screens lay themselves out in units, not pixels. At the usual scale a 16:9 window of any size is 1280x720 units;
 * whatever the window and the settings, `area` is at least UI_LEAST_WIDTH by UI_LEAST_HEIGHT. */
#pragma once

#include "ui/game.h"
#include "ui/kit/prompts.h"
#include "ui/kit/toasts.h"
#include "ui/kit/widgets.h"
#include "ui/library.h"
#include "ui/player/profile.h"
#include "ui/screen.h"
#include "ui/words.h"

#define UI_LEAST_WIDTH 832.0f
#define UI_LEAST_HEIGHT 460.0f

struct Ui {
    /* The app fills these in, and closes the last three. */
    Settings settings;
    Profile profile;
    Library library;
    Display *display;
    Input *input;
    Audio *audio; /* NULL while there is no sound */

    Game game;
    const char *record_path;            /* where the next game is recorded, if not among the others */
    Screen **screens, **closed_screens; /* growable; the top is last */
    Prompts prompts;
    Toasts toasts;
    Arena scratch;  /* emptied before each event and each frame */
    Buffer wording; /* room for words.c */
    bool needs_frame;
    bool quitting;
    float tapping_seconds; /* left until a press of the wait button counts as a new one */

    float scale;   /* pixels in a unit */
    Box area;      /* the window within its safe margin */
    Box body;      /* the area above the prompt bar */
    Vec2 pointer;  /* where the mouse is... */
    bool pointing; /* ...and whether it was used last */
};

void ui_free(Ui *ui);
void ui_handle(Ui *ui, InputEvent event);

/* Lets time pass. Returns whether anything is moving, and so wants the next frame. */
bool ui_update(Ui *ui, float seconds);

/* Ends every animation, for a screenshot. */
void ui_finish(Ui *ui);

/* Fills the list with a whole frame. */
void ui_draw(Ui *ui, DrawList *list);

/* Puts `settings` into effect. */
void ui_apply_settings(Ui *ui);
void ui_sound(Ui *ui, const char *id);

/* Zooms the map in by so many steps, or out. */
void ui_zoom(Ui *ui, int32_t steps);

/* Between the root's view and units. */
Cell ui_cell_at(const Ui *ui, Vec2 point);
Box ui_cell_box(const Ui *ui, Cell cell);

/* How far, from 0 to 1, an animation has come that starts at `start` and lasts `seconds`, when `age` have passed.
 * With reduced motion or instant animation it is over as soon as it starts. */
float ui_progress(const Ui *ui, float age, float start, float seconds);

/* DIRECTION_NONE for an action that is no direction. */
static inline Direction direction_of_action(InputAction action) {
    switch (action) {
    case INPUT_UP: return DIRECTION_NORTH;
    case INPUT_RIGHT: return DIRECTION_EAST;
    case INPUT_DOWN: return DIRECTION_SOUTH;
    case INPUT_LEFT: return DIRECTION_WEST;
    default: return DIRECTION_NONE;
    }
}

static inline bool event_is_press(const InputEvent *event, InputAction action) {
    return event->kind == INPUT_PRESSED && event->action == action;
}

/* Whether it is a press of what opened a screen from play, and which means nothing else here. */
static inline bool event_toggles(const InputEvent *event, InputAction play_action) {
    return event_is_press(event, INPUT_NONE) && event->play_action == play_action;
}

static inline bool event_is_click(const InputEvent *event) {
    return event->kind == INPUT_POINTER_DOWN && event->button == POINTER_LEFT;
}
