/* Every gamepad that is plugged in, as one pad: clean presses and releases from whichever was pressed last. */
#pragma once

#include <SDL.h>

#include "platform/input/labels.h"

typedef enum PadChangeKind {
    PAD_PRESSED,
    PAD_RELEASED,
    PAD_PLUGGED_IN,
    PAD_ACTIVE_UNPLUGGED,
    PAD_UNKNOWN
} PadChangeKind;

typedef struct PadChange {
    PadChangeKind kind;
    PadControl control;
} PadChange;

typedef struct Pads {
    bool started;
    struct Pad *pads;       /* growable array */
    SDL_Joystick **unknown; /* growable array: those with no mapping, watched until a button is pressed */
    PadChange *changes;     /* growable array: what has not been taken yet, oldest first */
    SDL_JoystickID active;
    double pressed_at[PAD_CONTROL_COUNT]; /* on the active pad */
} Pads;

/* Where SDL can't start its gamepad support, there are simply no pads. */
void pads_open(Pads *pads, const char *user_folder);
void pads_close(Pads *pads);

/* Queues the events of every pad. SDL is kept from doing so itself, or any joystick would have it wake a thousand
 * times a second. */
void pads_poll(const Pads *pads);

/* Ignores events that are not about pads. */
void pads_handle_event(Pads *pads, const SDL_Event *event, float dead_zone, double now);

/* Call once no event is left: accepts each candidate direction that has been held long enough. */
void pads_settle(Pads *pads, double now);

/* When pads_settle will next have something to do: infinity if never. */
double pads_next_settling(const Pads *pads);
bool pads_take_change(Pads *pads, PadChange *change);

int32_t pads_count(const Pads *pads);

/* Of the active pad, or else of the first. */
PadFamily pads_family(const Pads *pads);
void pads_rumble(Pads *pads, float strength, double seconds);
