#include "platform/window/x11_errors.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <string.h>

#include "base/text/log.h"

#ifdef SDL_VIDEO_DRIVER_X11
static XErrorHandler earlier_handler;

static int handle_error(Display *display, XErrorEvent *error) {
    if (error->error_code != BadWindow) return earlier_handler(display, error);
    log_debug("X11 request %d named a window that has gone", error->request_code);
    return 0;
}

/* Loaded as SDL loads it, so that the game still starts where it is missing. It stays loaded to keep the handler. */
void x11_forgive_lost_windows(void) {
    void *library = earlier_handler ? NULL : SDL_LoadObject("libX11.so.6");
    void *symbol = library ? SDL_LoadFunction(library, "XSetErrorHandler") : NULL;
    if (!symbol) return;
    XErrorHandler (*set_handler)(XErrorHandler);
    memcpy(&set_handler, &symbol, sizeof set_handler);
    earlier_handler = set_handler(handle_error);
}
#else
void x11_forgive_lost_windows(void) {
}
#endif
