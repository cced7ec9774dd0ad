/* What differs between a desktop and a browser. desktop.c is one body. browser.c is the other, and leaves most of its
 * work to the page, through browser.js. */
#pragma once

#include "base/core.h"

struct SDL_Window;

/* A page cannot quit, its start options come from its link, and its files are out of the player's reach. */
bool port_is_browser(void);

typedef struct PortLoop {
    bool (*step)(void *context);  /* false to stop */
    void (*sleep)(void *context); /* until the next step is wanted */
    void *context;
} PortLoop;

/* A browser takes a step for each of its own frames, never sleeps, and never returns. */
void port_run(PortLoop loop);

/* Shows why the game cannot start, unless a terminal has. On a desktop it waits until that is dismissed. */
void port_show_failure(const char *text);

/* False only where there plainly is none. */
bool port_may_have_graphics_card(void);

bool port_is_fullscreen(struct SDL_Window *window);
void port_set_fullscreen(struct SDL_Window *window, bool fullscreen);

/* Puts text on the clipboard. False if that is refused. */
bool port_copy_text(const char *text);

/* A browser stores the player's folder in the background, and so cannot tell a write that it failed. */
typedef enum PortStorage {
    STORAGE_WORKS,
    STORAGE_REFUSED,
    STORAGE_FULL,
    STORAGE_IN_OTHER_TAB,
    STORAGE_INSECURE /* a page on plain HTTP has no way to keep other tabs out */
} PortStorage;

PortStorage port_storage(void);

/* Whether a sound, a translation or a font can be read yet. In a browser, asking starts its download. */
bool port_has_arrived(const char *path);

/* These three do nothing on a desktop. What the player picks comes as if it had been dropped on the window. */
void port_pick_replay(void);
void port_pick_mod(void);
void port_download(const char *path);
