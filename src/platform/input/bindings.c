#include "platform/input/bindings.h"

#include <SDL.h>

enum {
    IN_PLAY = 1 << CONTEXT_PLAY,
    IN_REPLAYS = 1 << CONTEXT_REPLAY,
    IN_MENUS = 1 << CONTEXT_MENU | IN_REPLAYS,
    EVERYWHERE = IN_PLAY | IN_MENUS,
};

enum { ONCE, REPEATS };

#define KEY(name) SDL_SCANCODE_##name

static const struct {
    const char *name;
    int32_t contexts;
    bool repeats;
    int32_t defaults[DEVICE_COUNT][BINDING_SLOTS];
} ACTIONS[INPUT_ACTION_COUNT] = {
    [INPUT_NONE] = {"none", 0, ONCE, {{0}, {0}}},
    [INPUT_UP] = {"up", EVERYWHERE, REPEATS, {{KEY(UP), KEY(W), KEY(KP_8)}, {PAD_UP, PAD_LEFT_STICK_UP}}},
    [INPUT_DOWN] = {"down", EVERYWHERE, REPEATS, {{KEY(DOWN), KEY(S), KEY(KP_2)}, {PAD_DOWN, PAD_LEFT_STICK_DOWN}}},
    [INPUT_LEFT] = {"left", EVERYWHERE, REPEATS, {{KEY(LEFT), KEY(A), KEY(KP_4)}, {PAD_LEFT, PAD_LEFT_STICK_LEFT}}},
    [INPUT_RIGHT] = {"right",
                     EVERYWHERE,
                     REPEATS,
                     {{KEY(RIGHT), KEY(D), KEY(KP_6)}, {PAD_RIGHT, PAD_LEFT_STICK_RIGHT}}},
    [INPUT_HELP] = {"help", EVERYWHERE, ONCE, {{KEY(F1), KEY(SLASH)}, {PAD_RIGHT_CLICK}}},
    [INPUT_INSPECTOR] = {"inspector", EVERYWHERE, ONCE, {{KEY(F3)}, {PAD_RIGHT_STICK_LEFT}}},
    [INPUT_FULLSCREEN] = {"fullscreen", EVERYWHERE, ONCE, {{KEY(F11)}, {0}}},
    [INPUT_ZOOM_IN] = {"zoom-in", EVERYWHERE, REPEATS, {{KEY(EQUALS), KEY(KP_PLUS)}, {PAD_RIGHT_STICK_UP}}},
    [INPUT_ZOOM_OUT] = {"zoom-out", EVERYWHERE, REPEATS, {{KEY(MINUS), KEY(KP_MINUS)}, {PAD_RIGHT_STICK_DOWN}}},
    [INPUT_REPORT] = {"report", EVERYWHERE, ONCE, {{KEY(F8)}, {0}}},
    [INPUT_CONFIRM] = {"confirm", IN_MENUS, ONCE, {{KEY(RETURN), KEY(SPACE), KEY(KP_ENTER)}, {PAD_SOUTH}}},
    [INPUT_CANCEL] = {"cancel", IN_MENUS, ONCE, {{KEY(ESCAPE)}, {PAD_EAST}}},
    [INPUT_PREVIOUS_PAGE] = {"previous-page",
                             IN_MENUS,
                             REPEATS,
                             {{KEY(PAGEUP), KEY(LEFTBRACKET)}, {PAD_LEFT_SHOULDER}}},
    [INPUT_NEXT_PAGE] = {"next-page", IN_MENUS, REPEATS, {{KEY(PAGEDOWN), KEY(RIGHTBRACKET)}, {PAD_RIGHT_SHOULDER}}},
    [INPUT_FIRST] = {"first", IN_MENUS, ONCE, {{KEY(HOME)}, {PAD_LEFT_TRIGGER}}},
    [INPUT_LAST] = {"last", IN_MENUS, ONCE, {{KEY(END)}, {PAD_RIGHT_TRIGGER}}},
    [INPUT_ERASE] = {"erase", IN_MENUS, REPEATS, {{KEY(BACKSPACE), KEY(DELETE)}, {PAD_WEST}}},
    [INPUT_ALTERNATE] = {"alternate", IN_MENUS, ONCE, {{KEY(TAB)}, {PAD_NORTH}}},
    [INPUT_SEARCH] = {"search", IN_REPLAYS, ONCE, {{KEY(F)}, {PAD_BACK}}},
    [INPUT_WAIT] = {"wait", IN_PLAY, REPEATS, {{KEY(SPACE), KEY(PERIOD), KEY(KP_5)}, {PAD_SOUTH}}},
    [INPUT_LEAP] = {"leap", IN_PLAY, ONCE, {{KEY(E), KEY(KP_0)}, {PAD_EAST}}},
    [INPUT_SECOND_ABILITY] = {"second-ability", IN_PLAY, ONCE, {{KEY(C), KEY(KP_PERIOD)}, {PAD_RIGHT_STICK_RIGHT}}},
    [INPUT_PACK] = {"pack", IN_PLAY, ONCE, {{KEY(I), KEY(TAB)}, {PAD_LEFT_SHOULDER}}},
    [INPUT_THROW] = {"throw", IN_PLAY, ONCE, {{KEY(T), KEY(Q)}, {PAD_WEST}}},
    [INPUT_ZAP] = {"zap", IN_PLAY, ONCE, {{KEY(Z), KEY(F)}, {PAD_NORTH}}},
    [INPUT_PICK_UP] = {"pick-up", IN_PLAY, ONCE, {{KEY(G), KEY(COMMA)}, {PAD_LEFT_TRIGGER}}},
    [INPUT_LOOK] = {"look", IN_PLAY, ONCE, {{KEY(X), KEY(L)}, {PAD_RIGHT_SHOULDER}}},
    [INPUT_MAP] = {"map", IN_PLAY, ONCE, {{KEY(M)}, {PAD_BACK}}},
    [INPUT_GO] = {"go", IN_PLAY, ONCE, {{KEY(R), KEY(O)}, {PAD_LEFT_CLICK}}},
    [INPUT_HISTORY] = {"history", IN_PLAY, ONCE, {{KEY(H)}, {PAD_RIGHT_TRIGGER}}},
    [INPUT_PAUSE] = {"pause", IN_PLAY, ONCE, {{KEY(ESCAPE), KEY(P)}, {PAD_START}}},
};

static const char *const PAD_NAMES[PAD_CONTROL_COUNT] = {
    "",
    "south",
    "east",
    "west",
    "north",
    "back",
    "start",
    "left-click",
    "right-click",
    "left-shoulder",
    "right-shoulder",
    "left-trigger",
    "right-trigger",
    "up",
    "down",
    "left",
    "right",
    "left-stick-up",
    "left-stick-down",
    "left-stick-left",
    "left-stick-right",
    "right-stick-up",
    "right-stick-down",
    "right-stick-left",
    "right-stick-right",
};

static void reset_action(Bindings *bindings, InputDevice device, InputAction action) {
    memcpy(bindings->codes[device][action], ACTIONS[action].defaults[device], sizeof ACTIONS[action].defaults[device]);
}

void bindings_reset(Bindings *bindings, InputDevice device) {
    for (InputAction action = 0; action < INPUT_ACTION_COUNT; action++) reset_action(bindings, device, action);
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) bindings_reset(&bindings, device);
    return bindings;
}

/* -1 if the action does not have the control. */
static int32_t slot_of(const Bindings *bindings, InputAction action, Control control) {
    for (int32_t slot = 0; control.code && slot < BINDING_SLOTS; slot++)
        if (bindings->codes[control.device][action][slot] == control.code) return slot;
    return -1;
}

static InputAction holder_of(const Bindings *bindings, int32_t contexts, Control control, InputAction except) {
    for (InputAction action = 0; action < INPUT_ACTION_COUNT; action++)
        if (action != except && ACTIONS[action].contexts & contexts && slot_of(bindings, action, control) >= 0)
            return action;
    return INPUT_NONE;
}

/* Another action that has this control in a context that the two share. */
static InputAction conflicting_action(const Bindings *bindings, InputAction action, Control control) {
    return holder_of(bindings, ACTIONS[action].contexts, control, action);
}

InputAction bindings_action(const Bindings *bindings, InputContext context, Control control) {
    return holder_of(bindings, 1 << context, control, INPUT_NONE);
}

Control bindings_first(const Bindings *bindings, InputDevice device, InputAction action) {
    Control control = {.device = device};
    for (int32_t slot = 0; slot < BINDING_SLOTS && !control.code; slot++)
        control.code = bindings->codes[device][action][slot];
    return control;
}

/* The second ability needs no control of its own: the first one's, pressed twice, reaches it. Nor do the two
 * that menus have rows for. */
static bool is_stranded(const Bindings *bindings, InputDevice device, InputAction action) {
    if (action == INPUT_SECOND_ABILITY || action == INPUT_REPORT || action == INPUT_SEARCH) return false;
    return ACTIONS[action].defaults[device][0] && !bindings_first(bindings, device, action).code;
}

Rebinding bindings_rebind(Bindings *bindings, InputAction action, int32_t slot, Control control) {
    ENSURE(action > INPUT_NONE && action < INPUT_ACTION_COUNT && slot >= 0 && slot < BINDING_SLOTS);
    Bindings changed = *bindings;
    int32_t(*codes)[BINDING_SLOTS] = changed.codes[control.device];
    Control displaced = {control.device, codes[action][slot]};
    int32_t own_slot = slot_of(&changed, action, control);
    if (own_slot >= 0) codes[action][own_slot] = displaced.code;
    codes[action][slot] = control.code;
    if (is_stranded(&changed, control.device, action)) return (Rebinding){REBIND_REFUSED, action};

    Rebinding result = {REBIND_DONE, INPUT_NONE};
    for (InputAction other; (other = conflicting_action(&changed, action, control));) {
        int32_t *taken = &codes[other][slot_of(&changed, other, control)];
        *taken = 0;
        if (is_stranded(&changed, control.device, other)) {
            if (!displaced.code || conflicting_action(&changed, other, displaced))
                return (Rebinding){REBIND_REFUSED, other};
            *taken = displaced.code;
        }
        if (*taken || result.outcome == REBIND_DONE) result = (Rebinding){*taken ? REBIND_SWAPPED : REBIND_TOOK, other};
    }
    *bindings = changed;
    return result;
}

/* Defaults never clash with each other, so an action that has its own is not the one at fault. */
static bool is_at_fault(const Bindings *bindings, InputDevice device, InputAction action) {
    const int32_t *codes = bindings->codes[device][action];
    if (memcmp(codes, ACTIONS[action].defaults[device], BINDING_SLOTS * sizeof *codes) == 0) return false;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++)
        if (conflicting_action(bindings, action, (Control){device, codes[slot]})) return true;
    return is_stranded(bindings, device, action);
}

InputAction bindings_repair(Bindings *bindings, InputDevice device) {
    for (InputAction action = 0; action < INPUT_ACTION_COUNT; action++) {
        if (!is_at_fault(bindings, device, action)) continue;
        reset_action(bindings, device, action);
        bindings_repair(bindings, device);
        return action;
    }
    return INPUT_NONE;
}

const char *input_action_name(InputAction action) {
    return ACTIONS[action].name;
}

InputAction input_action_named(const char *name) {
    for (InputAction action = 0; action < INPUT_ACTION_COUNT; action++)
        if (strcmp(name, ACTIONS[action].name) == 0) return action;
    return INPUT_NONE;
}

bool input_action_repeats(InputAction action) {
    return ACTIONS[action].repeats;
}

const char *control_name(Control control) {
    if (control.device == DEVICE_PAD)
        return control.code > 0 && control.code < PAD_CONTROL_COUNT ? PAD_NAMES[control.code] : "";
    /* The extra key beside the left Shift of most European keyboards, which SDL leaves nameless. */
    return control.code == KEY(NONUSBACKSLASH) ? "NonUSBackslash" : SDL_GetScancodeName((SDL_Scancode)control.code);
}

Control control_named(InputDevice device, const char *name) {
    int32_t count = device == DEVICE_PAD ? (int32_t)PAD_CONTROL_COUNT : SDL_NUM_SCANCODES;
    for (Control control = {device, 1}; *name && control.code < count; control.code++)
        if (SDL_strcasecmp(name, control_name(control)) == 0) return control;
    return (Control){device, 0};
}
