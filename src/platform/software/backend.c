#include "platform/software/backend.h"

#include <SDL.h>

#include "base/memory/memory.h"
#include "platform/port/port.h"
#include "platform/software/painters.h"

typedef struct Software {
    SDL_Renderer *renderer;
    SDL_Texture *texture; /* NULL until a frame needs it */
    int32_t width, height;
    Painters *painters;
} Software;

/* Without a card, SDL would start an emulated GL just to present. Wayland has no other way, though, and there SDL's
 * own software renderer would work in the window's units, which are coarser than the pixels of a scaled screen. */
static bool presents_through_gl(const BackendOptions *options) {
    return options->use_graphics_card || SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

static uint32_t software_prepare(const BackendOptions *options) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, presents_through_gl(options) ? "1" : "0");
    /* A browser's plain canvas is filled in the window's units too. */
    return port_is_browser() && !presents_through_gl(options) ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
}

static void *software_open(SDL_Window *window, const BackendOptions *options, Diagnostics *diagnostics) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, presents_through_gl(options) ? 0 : SDL_RENDERER_SOFTWARE);
    if (!renderer) {
        diagnostics_error(diagnostics, (Origin){0}, "can't draw in the window: %s", SDL_GetError());
        return NULL;
    }
    Software *software = memory_alloc(1, sizeof *software);
    software->renderer = renderer;
    software->painters = painters_create();
    return software;
}

static void software_reset(void *state) {
    Software *software = state;
    if (software->texture) SDL_DestroyTexture(software->texture);
    software->texture = NULL;
}

static void software_close(void *state) {
    Software *software = state;
    SDL_DestroyRenderer(software->renderer);
    painters_destroy(software->painters);
    memory_free(software);
}

static bool lock_canvas(Software *software, const Scene *scene, Canvas *canvas) {
    if (software->width != scene->width || software->height != scene->height) software_reset(software);
    software->width = scene->width;
    software->height = scene->height;
    if (!software->texture)
        software->texture = SDL_CreateTexture(software->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                              scene->width + CANVAS_SPARE_PIXELS, scene->height);
    void *pixels = NULL;
    int pitch = 0;
    if (!software->texture || SDL_LockTexture(software->texture, NULL, &pixels, &pitch) != 0) return false;
    *canvas = (Canvas){pixels, scene->width, scene->height, .stride = pitch / (int)sizeof(Pixel)};
    return true;
}

static int32_t software_draw(void *state, const Scene *scene, Rgba *capture) {
    Software *software = state;
    Canvas canvas;
    if (!lock_canvas(software, scene, &canvas)) return 0;
    painters_paint(software->painters, canvas, scene);
    for (int32_t y = 0; capture && y < canvas.height; y++)
        for (int32_t x = 0; x < canvas.width; x++) capture[y * canvas.width + x] = rgba_hex(canvas_row(&canvas, y)[x]);
    SDL_UnlockTexture(software->texture);
    if (!capture) {
        SDL_Rect frame = {0, 0, canvas.width, canvas.height};
        SDL_RenderCopy(software->renderer, software->texture, &frame, NULL);
        SDL_RenderPresent(software->renderer);
    }
    return 0;
}

static void software_set_vsync(void *state, bool vsync) {
    Software *software = state;
    SDL_RendererInfo info;
    /* Without a graphics card SDL imitates vsync by sleeping before it presents, which only adds delay. */
    if (SDL_GetRendererInfo(software->renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED)
        SDL_RenderSetVSync(software->renderer, vsync);
}

const Backend SOFTWARE_BACKEND = {
    .choice = RENDERER_SOFTWARE,
    .prepare = software_prepare,
    .open = software_open,
    .close = software_close,
    .draw = software_draw,
    .set_vsync = software_set_vsync,
    .reset = software_reset,
};
