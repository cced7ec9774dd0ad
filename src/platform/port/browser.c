/* The functions of port.h that are not here are in browser.js. */
#include <SDL.h>
#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

#include "platform/port/port.h"

bool port_is_browser(void) {
    return true;
}

static bool take_step(double milliseconds, void *given) {
    (void)milliseconds;
    const PortLoop *loop = given;
    return loop->step(loop->context);
}

/* Unwinding leaves the C stack as it is, so all that the callers hold stays good. */
void port_run(PortLoop loop) {
    emscripten_request_animation_frame_loop(take_step, &loop);
    emscripten_unwind_to_js_event_loop();
}

/* The page calls this once it has put a dropped or picked file among the game's own. */
void port_drop(const char *path);
void port_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}
