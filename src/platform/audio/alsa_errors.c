#include "platform/audio/alsa_errors.h"

#include <SDL.h>
#include <string.h>

#include "base/text/log.h"

typedef void ErrorHandler(const char *file, int line, const char *function, int error, const char *format, ...);

static void log_error(const char *file, int line, const char *function, int error, const char *format, ...) {
    (void)format;
    log_debug("ALSA error %d in %s (%s:%d)", error, function, file, line);
}

/* Loaded as SDL loads it, so that the game still starts where it is missing. It stays loaded to keep the handler. */
void alsa_log_errors(void) {
    static void *library;
    if (library || SDL_strcmp(SDL_GetPlatform(), "Linux") != 0) return;
    library = SDL_LoadObject("libasound.so.2");
    void *symbol = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (!symbol) return;
    int (*set_handler)(ErrorHandler *);
    memcpy(&set_handler, &symbol, sizeof set_handler);
    set_handler(log_error);
}
