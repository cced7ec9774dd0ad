#include "platform/input/raw_trail.h"

#include "base/text/trail.h"

static const double SECONDS_BETWEEN_MOTIONS = 0.05;

PRINTF_LIKE(1, 2) static void note(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    trail_add(TRAIL_INPUT, text.data);
    buffer_free(&text);
}

void raw_trail_note_event(const SDL_Event *event, double now, double *last_motion) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            note("key %s %s, scancode %d, modifiers %x", event->type == SDL_KEYDOWN ? "down" : "up",
                 SDL_GetScancodeName(event->key.keysym.scancode), (int)event->key.keysym.scancode,
                 event->key.keysym.mod);
        break;
    case SDL_MOUSEMOTION:
        if (now - *last_motion < SECONDS_BETWEEN_MOTIONS) break;
        *last_motion = now;
        note("mouse at %d,%d", event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        note("mouse %s %d at %d,%d", event->button.state ? "down" : "up", event->button.button, event->button.x,
             event->button.y);
        break;
    case SDL_MOUSEWHEEL: note("wheel %d", event->wheel.y); break;
    case SDL_WINDOWEVENT:
        note("window event %d: %d,%d", event->window.event, event->window.data1, event->window.data2);
        break;
    default: break;
    }
}

void raw_trail_note_pad(const PadChange *change) {
    static const char *const WORDS[] = {[PAD_PRESSED] = "down",
                                        [PAD_RELEASED] = "up",
                                        [PAD_PLUGGED_IN] = "plugged in",
                                        [PAD_UNKNOWN] = "unknown",
                                        [PAD_ACTIVE_UNPLUGGED] = "unplugged"};
    note("pad %s %s", WORDS[change->kind], control_name((Control){DEVICE_PAD, (int32_t)change->control}));
}
