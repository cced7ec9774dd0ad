/* Keyboard, pads, mouse and window, as one stream of events in terms of actions.
 *
 * Screens do not see keys or buttons. The bindings turn a control into an InputAction for the context in force, so
 * every screen works with any device and any rebinding. Holds repeat here and not in the system, so that a repeat is
 * never queued behind a slow frame and stops the moment that the control is let go. The caller passes the time in,
 * which lets tests run all of this on a clock of their own.
 *
 *     input_wait(input, host_seconds(), seconds_until_the_next_frame);
 *     double now = host_seconds();
 *     for (InputEvent event; input_next(input, now, &event);) handle(&event);
 */
#pragma once

#include "platform/input/labels.h"
#include "platform/window/display.h"

typedef struct Input Input;

typedef enum InputEventKind {
    INPUT_PRESSED,         /* action, play_action, character, repeat */
    INPUT_CAPTURED,        /* control: the answer to input_capture; code 0 if it was called off */
    INPUT_POINTER_MOVED,   /* at, dragging */
    INPUT_POINTER_DOWN,    /* at, button */
    INPUT_POINTER_UP,      /* at, button */
    INPUT_WHEEL,           /* at, wheel */
    INPUT_PAD_FOUND,       /* a pad was plugged in */
    INPUT_PAD_LOST,        /* the pad being played with was unplugged: pause */
    INPUT_PAD_UNKNOWN,     /* a pad that has no mapping was tried; once for each */
    INPUT_DROPPED,         /* path: a file or a folder was dropped on the window */
    INPUT_FOCUS_LOST,      /* holds have ended */
    INPUT_WINDOW_CHANGED,  /* resized, moved, uncovered, restored or reset, or the key labels changed: draw again */
    INPUT_CLOSE_REQUESTED, /* the close button, SIGINT or SIGTERM */
} InputEventKind;

typedef enum PointerButton { POINTER_LEFT, POINTER_RIGHT, POINTER_MIDDLE } PointerButton;

typedef struct InputEvent {
    InputEventKind kind;
    InputAction action;      /* in the current context; INPUT_NONE for a control that has none */
    InputAction play_action; /* what the control means in play, so that the key that opened a screen can close it */
    char character;          /* 'a' to 'z' or '0' to '9' for such a key, on any layout; else 0. A key such as W has
                                an action as well: the screen chooses which to heed */
    bool repeat;             /* from holding, not from a fresh press */
    Control control;
    Vec2 at; /* drawable pixels */
    PointerButton button;
    bool dragging;    /* the left button is down */
    int32_t wheel;    /* notches; positive away from the player */
    const char *path; /* with forward slashes; good until the next event */
} InputEvent;

typedef struct InputSettings {
    Bindings bindings;
    float dead_zone;                     /* the share of a stick's travel that does nothing, 0.1 to 0.9 */
    float repeat_delay, repeat_interval; /* seconds */
    float rumble;                        /* strength, 0 to 1 */
    bool swap_confirm;                   /* the south and east buttons change places */
    bool force_family;                   /* label buttons as `family`, whatever the pad says it is */
    PadFamily family;
} InputSettings;

InputSettings input_default_settings(void);

/* Loads USER_FOLDER/gamecontrollerdb.txt if there is one; `user_folder` may be NULL. Close it before the display. */
Input *input_open(Display *display, const char *user_folder);
void input_close(Input *input);

/* The settings in use. Changes apply at once. */
InputSettings *input_settings(Input *input);

/* Decides what the next presses mean, so set it after each event. A change ends any hold. Starts as CONTEXT_MENU. */
void input_set_context(Input *input, InputContext context);

/* The next event, or false if there is none. `now` is in seconds; pass the same value until it returns false.
 * Every press is kept. Repeats are not: there is at most one for each `now`, and only while the control is down. */
bool input_next(Input *input, double now, InputEvent *event);

/* Sleeps until there may be an event, or for `seconds` at most. */
void input_wait(Input *input, double now, double seconds);

/* Stops a held control from repeating until it is pressed afresh. The game calls it when danger appears. */
void input_brake(Input *input);

/* For a screen that has just opened: keys and buttons that are down now do nothing more, the mouse's included. */
void input_swallow_held(Input *input);

/* The next press on `device` comes as INPUT_CAPTURED, not as an action. Escape, a click or a press on the other
 * device calls it off, as does input_end_capture, which gives no event. */
void input_capture(Input *input, InputDevice device);
void input_end_capture(Input *input);

/* The device last used, which prompts should follow. The cursor is hidden while it is a pad. */
InputDevice input_device(const Input *input);
bool input_has_pad(const Input *input);

/* The label of a bound control, for the pad in use and with the confirm swap applied. */
ControlLabel input_label(const Input *input, Control control);

/* The label to show for an action, on the device in use. */
ControlLabel input_prompt(const Input *input, InputAction action);

/* Shakes the pad, if one is being played with. `strength` is from 0 to 1. */
void input_rumble(Input *input, float strength, double seconds);
