#include "platform/input/input.h"

#include <math.h>

#include "base/memory/memory.h"
#include "base/os/os.h"
#include "platform/host.h"
#include "platform/input/pads.h"
#include "platform/input/raw_trail.h"
#include "platform/window/display_events.h"

/* No pad can end a wait, so they are asked this often: for new ones, and for the presses of one that can be played. */
static const double HOT_PLUG_SECONDS = 0.25, PAD_POLL_SECONDS = 0.008;

/* The desktop does not count a pad as activity, so its screensaver is held off for this long after each press. */
static const double PAD_AWAKE_SECONDS = 180;

/* Going fullscreen can drop the focus for a moment, after which an Enter that is still down looks newly pressed. */
static const double FULLSCREEN_SETTLE_SECONDS = 0.75;

/* How far the mouse must go, in window units, to take the prompts from a pad: a knock on the desk should not. */
enum { MOUSE_WAKE_DISTANCE = 12 };

struct Input {
    Display *display;
    InputSettings settings;
    Pads pads;
    InputContext context;
    InputDevice device;
    bool is_used; /* the player has pressed something, or moved the mouse */
    bool capturing;
    InputDevice capture_device;
    InputEvent held; /* the press that is repeating; its control's code is 0 if there is none */
    double next_repeat;
    double alt_enter_settled, ignore_enter_until;
    Vec2 pointer;
    uint32_t pointer_buttons; /* a bit for each PointerButton whose press was passed on */
    int32_t mouse_travel;
    double awake_until, motion_noted;
    char *dropped_path;
};

InputSettings input_default_settings(void) {
    return (InputSettings){.bindings = bindings_default(),
                           .dead_zone = 0.5f,
                           .repeat_delay = 0.26f,
                           .repeat_interval = 0.11f,
                           .rumble = 1};
}

Input *input_open(Display *display, const char *user_folder) {
    Input *input = memory_alloc(1, sizeof *input);
    *input = (Input){.display = display, .settings = input_default_settings(), .context = CONTEXT_MENU};
    /* An input method would swallow keys, and nothing here needs typed text. */
    SDL_StopTextInput();
    pads_open(&input->pads, user_folder);
    return input;
}

void input_close(Input *input) {
    if (!input) return;
    pads_close(&input->pads);
    memory_free(input->dropped_path);
    memory_free(input);
}

InputSettings *input_settings(Input *input) {
    return &input->settings;
}

void input_brake(Input *input) {
    input->held.control.code = 0;
}

void input_swallow_held(Input *input) {
    input_brake(input);
    input->pointer_buttons = 0;
}

void input_set_context(Input *input, InputContext context) {
    if (context != input->context) input_brake(input);
    input->context = context;
}

void input_capture(Input *input, InputDevice device) {
    input_swallow_held(input);
    input->capturing = true;
    input->capture_device = device;
}

void input_end_capture(Input *input) {
    input->capturing = false;
}

static void use_device(Input *input, InputDevice device) {
    if (device != input->device) SDL_ShowCursor(device == DEVICE_PAD ? SDL_DISABLE : SDL_ENABLE);
    input->device = device;
    input->is_used = true;
    input->mouse_travel = 0;
}

/* Applies the confirm swap to a control. Applying it again undoes it. */
static Control swapped(const Input *input, Control control) {
    bool affected = control.device == DEVICE_PAD && (control.code == PAD_SOUTH || control.code == PAD_EAST);
    if (affected && input->settings.swap_confirm) control.code = PAD_SOUTH + PAD_EAST - control.code;
    return control;
}

/* Letters follow the layout where it is Latin, and a US keyboard's places where it is not. Digits go by place, as
 * the French top row would need Shift. */
static char character_of(SDL_Scancode key) {
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0) return (char)('0' + (key - SDL_SCANCODE_1 + 1) % 10);
    if (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_0) return (char)('0' + (key - SDL_SCANCODE_KP_1 + 1) % 10);
    SDL_Keycode local = SDL_GetKeyFromScancode(key);
    if (local >= 'a' && local <= 'z') return (char)local;
    if (key < SDL_SCANCODE_A || key > SDL_SCANCODE_Z) return '\0';
    SDL_Keycode letter = (SDL_Keycode)('a' + key - SDL_SCANCODE_A);
    bool elsewhere = SDL_GetKeyFromScancode(SDL_GetScancodeFromKey(letter)) == letter;
    return elsewhere ? '\0' : (char)letter;
}

static bool finish_capture(Input *input, Control control, InputEvent *event) {
    bool escape = control.device == DEVICE_KEYBOARD && control.code == SDL_SCANCODE_ESCAPE;
    /* A key with no name could not be saved. */
    if (escape || control.device != input->capture_device || !*control_name(control))
        control = (Control){input->capture_device, 0};
    input->capturing = false;
    *event = (InputEvent){.kind = INPUT_CAPTURED, .control = control};
    return true;
}

static bool press(Input *input, Control control, double now, InputEvent *event) {
    use_device(input, control.device);
    input_brake(input);
    if (control.device == DEVICE_PAD) input->awake_until = now + PAD_AWAKE_SECONDS;
    if (input->capturing) return finish_capture(input, control, event);
    *event = (InputEvent){
        .kind = INPUT_PRESSED,
        .action = bindings_action(&input->settings.bindings, input->context, control),
        .play_action = bindings_action(&input->settings.bindings, CONTEXT_PLAY, control),
        .character = control.device == DEVICE_KEYBOARD ? character_of((SDL_Scancode)control.code) : '\0',
        .control = control,
    };
    if (input_action_repeats(event->action)) {
        input->held = (InputEvent){.kind = INPUT_PRESSED, .action = event->action, .repeat = true, .control = control};
        input->next_repeat = now + input->settings.repeat_delay;
    }
    return true;
}

static void release(Input *input, Control control) {
    if (control.device == input->held.control.device && control.code == input->held.control.code) input_brake(input);
}

static bool repeat(Input *input, double now, InputEvent *event) {
    if (!input->held.control.code || now < input->next_repeat) return false;
    /* Repeats keep a steady interval across frames, but those missed in a long frame are dropped. */
    double interval = float_max(input->settings.repeat_interval, 0.01f);
    input->next_repeat = (now - input->next_repeat < interval / 2 ? input->next_repeat : now) + interval;
    *event = input->held;
    return true;
}

/* Keys go by place, but many people have moved Escape. */
static Control control_of_key(const SDL_KeyboardEvent *key) {
    return (Control){DEVICE_KEYBOARD,
                     key->keysym.sym == SDLK_ESCAPE ? SDL_SCANCODE_ESCAPE : (int32_t)key->keysym.scancode};
}

static bool key_down(Input *input, const SDL_KeyboardEvent *key, double now, InputEvent *event) {
    Control control = control_of_key(key);
    bool enter = control.code == SDL_SCANCODE_RETURN || control.code == SDL_SCANCODE_KP_ENTER;
    if (key->repeat || !control.code || (enter && now < input->ignore_enter_until)) return false;
    if (enter && key->keysym.mod & KMOD_ALT) {
        input_brake(input);
        input->alt_enter_settled = now + FULLSCREEN_SETTLE_SECONDS;
        *event = (InputEvent){.kind = INPUT_PRESSED, .action = INPUT_FULLSCREEN, .control = control};
        return true;
    }
    /* Alt+Tab and its like belong to the desktop. */
    return !(key->keysym.mod & (KMOD_LALT | KMOD_GUI)) && press(input, control, now, event);
}

static bool pointer_event(const Input *input, InputEventKind kind, InputEvent *event) {
    *event = (InputEvent){.kind = kind, .at = input->pointer, .dragging = input->pointer_buttons & 1u << POINTER_LEFT};
    return true;
}

static bool mouse_motion(Input *input, const SDL_MouseMotionEvent *motion, InputEvent *event) {
    input->pointer = display_to_pixels(input->display, motion->x, motion->y);
    input->mouse_travel += int_abs(motion->xrel) + int_abs(motion->yrel);
    if (input->mouse_travel >= MOUSE_WAKE_DISTANCE) use_device(input, DEVICE_KEYBOARD);
    return input->device == DEVICE_KEYBOARD && pointer_event(input, INPUT_POINTER_MOVED, event);
}

static bool mouse_button(Input *input, const SDL_MouseButtonEvent *click, InputEvent *event) {
    if (click->button > SDL_BUTTON_RIGHT) return false;
    PointerButton button = click->button == SDL_BUTTON_LEFT    ? POINTER_LEFT
                           : click->button == SDL_BUTTON_RIGHT ? POINTER_RIGHT
                                                               : POINTER_MIDDLE;
    uint32_t bit = 1u << button;
    if (!click->state && !(input->pointer_buttons & bit)) return false;
    use_device(input, DEVICE_KEYBOARD);
    if (input->capturing) return finish_capture(input, (Control){0}, event);
    input->pointer = display_to_pixels(input->display, click->x, click->y);
    input->pointer_buttons = click->state ? input->pointer_buttons | bit : input->pointer_buttons & ~bit;
    pointer_event(input, click->state ? INPUT_POINTER_DOWN : INPUT_POINTER_UP, event);
    event->button = button;
    return true;
}

static bool mouse_wheel(Input *input, const SDL_MouseWheelEvent *wheel, InputEvent *event) {
    use_device(input, DEVICE_KEYBOARD);
    pointer_event(input, INPUT_WHEEL, event);
    event->wheel = wheel->y;
    return wheel->y != 0;
}

static bool plain_event(InputEventKind kind, InputEvent *event) {
    *event = (InputEvent){.kind = kind};
    return true;
}

static bool file_dropped(Input *input, char *path, InputEvent *event) {
    memory_free(input->dropped_path);
    input->dropped_path = memory_copy_text(path);
    SDL_free(path);
    path_use_forward_slashes(input->dropped_path);
    *event = (InputEvent){.kind = INPUT_DROPPED, .path = input->dropped_path};
    return true;
}

static bool translate(Input *input, const SDL_Event *raw, double now, InputEvent *event) {
    raw_trail_note_event(raw, now, &input->motion_noted);
    switch (raw->type) {
    case SDL_QUIT: return plain_event(INPUT_CLOSE_REQUESTED, event);
    case SDL_KEYMAPCHANGED: return plain_event(INPUT_WINDOW_CHANGED, event);
    case SDL_KEYDOWN: return key_down(input, &raw->key, now, event);
    case SDL_KEYUP: release(input, control_of_key(&raw->key)); return false;
    case SDL_MOUSEMOTION: return mouse_motion(input, &raw->motion, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return mouse_button(input, &raw->button, event);
    case SDL_MOUSEWHEEL: return mouse_wheel(input, &raw->wheel, event);
    case SDL_DROPFILE: return file_dropped(input, raw->drop.file, event);
    case SDL_DROPTEXT: SDL_free(raw->drop.file); return false;
    default: break;
    }
    if (raw->type == SDL_WINDOWEVENT && raw->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input_swallow_held(input);
        input->ignore_enter_until = input->alt_enter_settled;
        return plain_event(INPUT_FOCUS_LOST, event);
    }
    pads_handle_event(&input->pads, raw, float_clamp(input->settings.dead_zone, 0.1f, 0.9f), now);
    return display_handle_event(input->display, raw) && plain_event(INPUT_WINDOW_CHANGED, event);
}

static bool next_from_pads(Input *input, double now, InputEvent *event) {
    for (PadChange change; pads_take_change(&input->pads, &change);) {
        raw_trail_note_pad(&change);
        Control control = swapped(input, (Control){DEVICE_PAD, (int32_t)change.control});
        switch (change.kind) {
        case PAD_PRESSED: return press(input, control, now, event);
        case PAD_RELEASED: release(input, control); break;
        case PAD_PLUGGED_IN:
            /* One who starts in fullscreen with a pad attached is most likely holding it. */
            if (!input->is_used && display_placement(input->display).fullscreen) use_device(input, DEVICE_PAD);
            return plain_event(INPUT_PAD_FOUND, event);
        case PAD_UNKNOWN: return plain_event(INPUT_PAD_UNKNOWN, event);
        case PAD_ACTIVE_UNPLUGGED:
            if (input->held.control.device == DEVICE_PAD) input_brake(input);
            if (input->device != DEVICE_PAD) break;
            if (!input_has_pad(input)) use_device(input, DEVICE_KEYBOARD);
            return plain_event(INPUT_PAD_LOST, event);
        }
    }
    return false;
}

static bool has_events(const Input *input) {
    SDL_PumpEvents();
    pads_poll(&input->pads);
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

static void allow_screensaver(bool allowed) {
    if (allowed)
        SDL_EnableScreenSaver();
    else
        SDL_DisableScreenSaver();
}

/* SDL_PollEvent stops at the events that were there when its round began, which could leave a release unseen. */
static bool take_raw_event(const Input *input, SDL_Event *raw) {
    if (!SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) has_events(input);
    return SDL_PeepEvents(raw, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
}

bool input_next(Input *input, double now, InputEvent *event) {
    if (next_from_pads(input, now, event)) return true;
    for (SDL_Event raw; take_raw_event(input, &raw);)
        if (translate(input, &raw, now, event) || next_from_pads(input, now, event)) return true;
    pads_settle(&input->pads, now);
    allow_screensaver(now >= input->awake_until);
    return next_from_pads(input, now, event) || repeat(input, now, event);
}

/* When a hold will next give an event by itself: infinity if never. */
static double next_due(const Input *input) {
    return fmin(input->held.control.code ? input->next_repeat : INFINITY, pads_next_settling(&input->pads));
}

void input_wait(Input *input, double now, double seconds) {
    double deadline = host_seconds() + fmin(seconds, next_due(input) - now);
    bool minimised = display_is_minimised(input->display);
    double poll_seconds = input_has_pad(input) && !minimised ? PAD_POLL_SECONDS : HOT_PLUG_SECONDS;
    for (double left; (left = deadline - host_seconds()) > 0 && !has_events(input);)
        SDL_WaitEventTimeout(NULL, (int)SDL_ceil(fmin(left, poll_seconds) * 1000));
}

InputDevice input_device(const Input *input) {
    return input->device;
}

bool input_has_pad(const Input *input) {
    return pads_count(&input->pads) > 0;
}

ControlLabel input_label(const Input *input, Control control) {
    PadFamily family = input->settings.force_family ? input->settings.family : pads_family(&input->pads);
    return label_of_control(swapped(input, control), family);
}

ControlLabel input_prompt(const Input *input, InputAction action) {
    return input_label(input, bindings_first(&input->settings.bindings, input->device, action));
}

void input_rumble(Input *input, float strength, double seconds) {
    if (input->device == DEVICE_PAD) pads_rumble(&input->pads, strength * input->settings.rumble, seconds);
}
