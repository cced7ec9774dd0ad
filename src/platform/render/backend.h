/* The table that each render back end fills in. */
#pragma once

#include "platform/render/scene.h"

struct SDL_Window;

typedef struct BackendOptions {
    const char *data_folder;
    bool use_graphics_card; /* GL: fail without one. Software: one may be used to present */
    bool only_gles;         /* GL: ask for OpenGL ES before the window is made, as a driver with nothing else needs */
} BackendOptions;

typedef struct Backend {
    RendererChoice choice;

    /* Sets what SDL must know before the window is made, and returns the flags that the window needs. */
    uint32_t (*prepare)(const BackendOptions *options);

    /* Returns the `state` that the rest take, or NULL with an error. */
    void *(*open)(struct SDL_Window *window, const BackendOptions *options, Diagnostics *diagnostics);
    void (*close)(void *state);

    /* Presents the scene, or, if `capture` is not NULL, stores its pixels there. Returns the number of draw calls. */
    int32_t (*draw)(void *state, const Scene *scene, Rgba *capture);
    void (*set_vsync)(void *state, bool vsync);

    /* The graphics device has lost what it held. */
    void (*reset)(void *state);

    /* Takes up changed shader files, and says whether there were any. NULL if it has no shaders. */
    bool (*reload)(void *state, Diagnostics *messages);
} Backend;
