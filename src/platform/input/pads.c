#include "platform/input/pads.h"

#include <math.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/log.h"
#include "platform/input/steering.h"

enum { NO_PAD = -1, HEADING_COUNT = 4, MAPPINGS_SIZE_LIMIT = 16 << 20 };

enum { USB_VENDOR_SONY = 0x054c, USB_VENDOR_NINTENDO = 0x057e };

/* In the order of their controls, from PAD_UP. */
enum { DPAD, LEFT_STICK, RIGHT_STICK, STEERING_COUNT };

/* Steam Input and some drivers show one pad as two. The same press from another pad this soon is its echo. */
static const double ECHO_SECONDS = 0.08;

static const float TRIGGER_PRESS = 0.5f, TRIGGER_RELEASE = 0.3f;

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool down[PAD_CONTROL_COUNT];
    uint32_t dpad;
    Steering steerings[STEERING_COUNT];
} Pad;

static const PadControl BUTTON_CONTROLS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = PAD_EAST,
    [SDL_CONTROLLER_BUTTON_X] = PAD_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LEFT_CLICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PAD_RIGHT_CLICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
};

/* SDL's own reader passes over a line that names no platform, and one that follows a byte order mark. */
static void add_mappings(const char *path) {
    static const char MARK[] = "\xEF\xBB\xBF", FIELD[] = "platform:";
    Buffer text = {0};
    char *rest = NULL;
    if (os_read_file(path, MAPPINGS_SIZE_LIMIT, &text) && text.length) rest = text.data;
    if (rest && SDL_strncmp(rest, MARK, sizeof MARK - 1) == 0) rest += sizeof MARK - 1;
    const char *here = SDL_GetPlatform();
    for (const char *line; rest && (line = SDL_strtokr(NULL, "\r\n", &rest));) {
        const char *platform = SDL_strstr(line, FIELD);
        if (*line == '#' || (platform && SDL_strncasecmp(platform + sizeof FIELD - 1, here, SDL_strlen(here)) != 0))
            continue;
        if (SDL_GameControllerAddMapping(line) < 0) log_debug("%s: %s", path, SDL_GetError());
    }
    buffer_free(&text);
}

void pads_open(Pads *pads, const char *user_folder) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    *pads = (Pads){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0, .active = NO_PAD};
    if (!pads->started) log_debug("no gamepad support: %s", SDL_GetError());
    if (!pads->started || !user_folder) return;
    Buffer path = {0};
    buffer_format(&path, "%s/gamecontrollerdb.txt", user_folder);
    add_mappings(path.data);
    buffer_free(&path);
}

void pads_poll(const Pads *pads) {
    if (pads->started) SDL_JoystickUpdate();
}

void pads_close(Pads *pads) {
    for (int32_t i = 0; i < pads_count(pads); i++) SDL_GameControllerClose(pads->pads[i].controller);
    for (int32_t i = 0; i < arrcount(pads->unknown); i++) SDL_JoystickClose(pads->unknown[i]);
    arrfree(pads->pads);
    arrfree(pads->unknown);
    arrfree(pads->changes);
    if (pads->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int32_t pads_count(const Pads *pads) {
    return arrcount(pads->pads);
}

static Pad *pad_with_id(const Pads *pads, SDL_JoystickID id) {
    for (int32_t i = 0; i < pads_count(pads); i++)
        if (pads->pads[i].id == id) return &pads->pads[i];
    return NULL;
}

static void report(Pads *pads, PadChangeKind kind, PadControl control) {
    arrput(pads->changes, ((PadChange){kind, control}));
}

static void plug_in(Pads *pads, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pad_with_id(pads, id)) return;
    if (!SDL_IsGameController(device_index)) {
        SDL_Joystick *joystick = SDL_JoystickOpen(device_index);
        if (joystick) arrput(pads->unknown, joystick);
        return;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    if (!controller) return;
    arrput(pads->pads, ((Pad){.controller = controller, .id = id}));
    report(pads, PAD_PLUGGED_IN, PAD_NONE);
}

/* Returns whether it was being watched. */
static bool forget_unknown(Pads *pads, SDL_JoystickID id) {
    for (int32_t i = 0; i < arrcount(pads->unknown); i++) {
        if (SDL_JoystickInstanceID(pads->unknown[i]) != id) continue;
        SDL_JoystickClose(pads->unknown[i]);
        arrdelswap(pads->unknown, i);
        return true;
    }
    return false;
}

static void unplug(Pads *pads, Pad *pad) {
    if (pad->id == pads->active) {
        pads->active = NO_PAD;
        report(pads, PAD_ACTIVE_UNPLUGGED, PAD_NONE);
    }
    SDL_GameControllerClose(pad->controller);
    *pad = arrpop(pads->pads);
}

static void set_control(Pads *pads, Pad *pad, PadControl control, bool down, double now) {
    if (pad->down[control] == down) return;
    pad->down[control] = down;
    const Pad *active = pad_with_id(pads, pads->active);
    if (down) {
        if (active && active != pad && (active->down[control] || now - pads->pressed_at[control] < ECHO_SECONDS))
            return;
        pads->active = pad->id;
        pads->pressed_at[control] = now;
    }
    if (pad->id == pads->active) report(pads, down ? PAD_PRESSED : PAD_RELEASED, control);
}

static void follow_steering(Pads *pads, Pad *pad, double now) {
    for (int32_t i = 0; i < STEERING_COUNT * HEADING_COUNT; i++) {
        bool down = (int32_t)pad->steerings[i / HEADING_COUNT].current == HEADING_UP + i % HEADING_COUNT;
        set_control(pads, pad, (PadControl)(PAD_UP + i), down, now);
    }
}

static void move_button(Pads *pads, Pad *pad, const SDL_ControllerButtonEvent *event, double now) {
    PadControl control = event->button < SDL_CONTROLLER_BUTTON_MAX ? BUTTON_CONTROLS[event->button] : PAD_NONE;
    if (control >= PAD_UP) {
        uint32_t bit = 1u << (control - PAD_UP + HEADING_UP);
        pad->dpad = event->state ? pad->dpad | bit : pad->dpad & ~bit;
        steering_move_dpad(&pad->steerings[DPAD], pad->dpad, now);
        follow_steering(pads, pad, now);
    } else if (control) {
        set_control(pads, pad, control, event->state, now);
    }
}

static void move_axis(Pads *pads, Pad *pad, const SDL_ControllerAxisEvent *event, float dead_zone, double now) {
    float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        PadControl trigger = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
        set_control(pads, pad, trigger, value > (pad->down[trigger] ? TRIGGER_RELEASE : TRIGGER_PRESS), now);
        return;
    }
    /* A stick's two axes come as two events. Asking for the other one keeps a slanted push from starting askew. */
    SDL_GameControllerAxis other_axis = (SDL_GameControllerAxis)(event->axis ^ 1);
    float other = (float)SDL_GameControllerGetAxis(pad->controller, other_axis) / SDL_JOYSTICK_AXIS_MAX;
    Vec2 tilt = event->axis % 2 ? (Vec2){other, value} : (Vec2){value, other};
    steering_move_stick(&pad->steerings[LEFT_STICK + event->axis / 2], tilt, dead_zone, now);
    follow_steering(pads, pad, now);
}

void pads_handle_event(Pads *pads, const SDL_Event *event, float dead_zone, double now) {
    /* Not CONTROLLERDEVICEADDED, which is missing for a pad that only the user's own mappings describe. */
    if (event->type == SDL_JOYDEVICEADDED) plug_in(pads, event->jdevice.which);
    if (event->type == SDL_JOYDEVICEREMOVED) forget_unknown(pads, event->jdevice.which);
    /* Pedals and some mice are joysticks too, so only one that is being tried is worth a word. A switch that is always
     * on is pressed as it is opened, but never released. */
    if (event->type == SDL_JOYBUTTONUP && forget_unknown(pads, event->jbutton.which))
        report(pads, PAD_UNKNOWN, PAD_NONE);
    if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERDEVICEREMOVED) return;
    Pad *pad = pad_with_id(pads, event->cdevice.which);
    if (!pad) return;
    switch (event->type) {
    case SDL_CONTROLLERAXISMOTION: move_axis(pads, pad, &event->caxis, dead_zone, now); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: move_button(pads, pad, &event->cbutton, now); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(pads, pad); break;
    default: break;
    }
}

void pads_settle(Pads *pads, double now) {
    for (int32_t i = 0; i < pads_count(pads); i++) {
        for (int32_t which = 0; which < STEERING_COUNT; which++) steering_settle(&pads->pads[i].steerings[which], now);
        follow_steering(pads, &pads->pads[i], now);
    }
}

double pads_next_settling(const Pads *pads) {
    double soonest = INFINITY;
    for (int32_t i = 0; i < pads_count(pads); i++)
        for (int32_t which = 0; which < STEERING_COUNT; which++) {
            const Steering *steering = &pads->pads[i].steerings[which];
            if (steering->candidate) soonest = fmin(soonest, steering->accepted_at);
        }
    return soonest;
}

bool pads_take_change(Pads *pads, PadChange *change) {
    if (arrcount(pads->changes) == 0) return false;
    *change = pads->changes[0];
    arrdel(pads->changes, 0);
    return true;
}

PadFamily pads_family(const Pads *pads) {
    if (pads_count(pads) == 0) return PAD_XBOX;
    const Pad *active = pad_with_id(pads, pads->active);
    SDL_GameController *controller = (active ? active : pads->pads)->controller;
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PAD_NINTENDO;
    default: break;
    }
    /* A model that SDL does not know may still have a maker that we do. */
    if (SDL_GameControllerGetVendor(controller) == USB_VENDOR_SONY) return PAD_PLAYSTATION;
    return SDL_GameControllerGetVendor(controller) == USB_VENDOR_NINTENDO ? PAD_NINTENDO : PAD_XBOX;
}

void pads_rumble(Pads *pads, float strength, double seconds) {
    const Pad *active = pad_with_id(pads, pads->active);
    if (!active || !(strength > 0 && seconds > 0)) return;
    /* The light motor carries small knocks; the heavy one joins in as they grow. */
    float light = float_min(strength, 1), heavy = light * light;
    SDL_GameControllerRumble(active->controller, (Uint16)(heavy * UINT16_MAX), (Uint16)(light * UINT16_MAX),
                             (Uint32)(seconds * 1000));
}
