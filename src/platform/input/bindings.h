/* Input actions, and which keys and pad controls give them. Plain data: copy it, store it, change it at any time. */
#pragma once

#include "base/core.h"

/* A control may mean one thing in each context. */
typedef enum InputContext { CONTEXT_PLAY, CONTEXT_MENU, CONTEXT_REPLAY, CONTEXT_COUNT } InputContext;

typedef enum InputAction {
    INPUT_NONE,
    /* Everywhere. In the replay viewer, left and right step a turn; up and down change speed. */
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HELP,
    INPUT_INSPECTOR,
    INPUT_FULLSCREEN, /* Alt+Enter always gives this too */
    INPUT_ZOOM_IN,
    INPUT_ZOOM_OUT,
    INPUT_REPORT, /* a bug */
    /* Menus, prompts and the replay viewer, where confirm plays and pauses, and the pages jump. */
    INPUT_CONFIRM,
    INPUT_CANCEL,
    INPUT_PREVIOUS_PAGE,
    INPUT_NEXT_PAGE,
    INPUT_FIRST,
    INPUT_LAST,
    INPUT_ERASE,     /* rub out a digit, clear a binding */
    INPUT_ALTERNATE, /* a screen's second command */
    INPUT_SEARCH,    /* only in the replay viewer */
    /* Play. */
    INPUT_WAIT,
    INPUT_LEAP,
    INPUT_SECOND_ABILITY,
    INPUT_PACK,
    INPUT_THROW,
    INPUT_ZAP,
    INPUT_PICK_UP,
    INPUT_LOOK,
    INPUT_MAP,
    INPUT_GO, /* to the task, a prize or the portal */
    INPUT_HISTORY,
    INPUT_PAUSE,
    INPUT_ACTION_COUNT
} InputAction;

/* The mouse goes with the keyboard. */
typedef enum InputDevice { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } InputDevice;

/* By place, whatever is printed on them. Each group of four directions is in the order of the actions. */
typedef enum PadControl {
    PAD_NONE,
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_CLICK,
    PAD_RIGHT_CLICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_LEFT_STICK_LEFT,
    PAD_LEFT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_CONTROL_COUNT
} PadControl;

/* A physical key (its USB scancode) or a PadControl. Code 0 is no control. */
typedef struct Control {
    InputDevice device;
    int32_t code;
} Control;

enum { BINDING_SLOTS = 3 };

typedef struct Bindings {
    int32_t codes[DEVICE_COUNT][INPUT_ACTION_COUNT][BINDING_SLOTS]; /* 0 in an empty slot */
} Bindings;

typedef enum RebindOutcome {
    REBIND_DONE,
    REBIND_TOOK,    /* `other` lost the control, and has another left */
    REBIND_SWAPPED, /* it was `other`'s only control, so `other` got the one that was in the slot */
    REBIND_REFUSED  /* `other` would have been left with none; nothing changed */
} RebindOutcome;

typedef struct Rebinding {
    RebindOutcome outcome;
    InputAction other;
} Rebinding;

Bindings bindings_default(void);
void bindings_reset(Bindings *bindings, InputDevice device);
InputAction bindings_action(const Bindings *bindings, InputContext context, Control control);

/* The control to show in a prompt: the first that is bound. */
Control bindings_first(const Bindings *bindings, InputDevice device, InputAction action);

/* Puts a control in a slot, and settles any conflict with an action of the same context. Code 0 clears the slot,
 * unless it holds the action's last control. */
Rebinding bindings_rebind(Bindings *bindings, InputAction action, int32_t slot, Control control);

/* For bindings read from a file: gives back its default controls to each action that shares a control with another,
 * or has lost all of its own. Returns the first such action, or INPUT_NONE if all was well. */
InputAction bindings_repair(Bindings *bindings, InputDevice device);

/* Names for settings files and text ids, such as "pick-up". An unknown name gives INPUT_NONE. */
const char *input_action_name(InputAction action);
InputAction input_action_named(const char *name);

/* Whether holding its control repeats it. */
bool input_action_repeats(InputAction action);

/* Names for settings files: keys as on a US keyboard ("W", "Keypad 8"), pad controls like "left-shoulder".
 * An unknown name gives code 0. */
const char *control_name(Control control);
Control control_named(InputDevice device, const char *name);
