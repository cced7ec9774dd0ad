#include <SDL.h>

#include "base/os/os.h"
#include "base/os/process.h"
#include "base/text/utf8.h"
#include "platform/port/port.h"

/* Not every system's message box wraps or scrolls, and its button must stay on the screen. */
enum { BOX_LINES = 20, BOX_COLUMNS = 100 };

bool port_is_browser(void) {
    return false;
}

void port_run(PortLoop loop) {
    while (loop.step(loop.context)) loop.sleep(loop.context);
}

void port_show_failure(const char *text) {
    if (os_is_terminal(stdin) || os_is_terminal(stdout) || os_is_terminal(stderr)) return;
    Buffer shown = {0};
    for (int32_t line = 0, column = 0; *text && line < BOX_LINES;) {
        uint32_t character = column < BOX_COLUMNS ? utf8_next(&text) : '\n';
        utf8_append(&shown, character);
        line += character == '\n';
        column = character == '\n' ? 0 : column + 1;
    }
    if (*text) buffer_add_text(&shown, "...");
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Brasswood cannot start", buffer_text(&shown), NULL);
    buffer_free(&shown);
}

/* Spares a machine that has no card the tenth of a second that it takes to ask GL. */
bool port_may_have_graphics_card(void) {
    if (SDL_strcmp(SDL_GetPlatform(), "Linux") != 0) return true;
    return os_exists("/dev/dri") || os_exists("/dev/nvidiactl") || os_exists("/dev/dxg") || os_exists("/dev/mali0");
}

bool port_is_fullscreen(SDL_Window *window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void port_set_fullscreen(SDL_Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

PortStorage port_storage(void) {
    return STORAGE_WORKS;
}

bool port_has_arrived(const char *path) {
    (void)path;
    return true;
}

void port_pick_replay(void) {
}

void port_pick_mod(void) {
}

void port_download(const char *path) {
    (void)path;
}

bool port_copy_text(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}
