#include "platform/window/display.h"

#include <SDL_image.h>

#include "base/memory/array.h"
#include "base/text/log.h"
#include "platform/gl/backend.h"
#include "platform/host.h"
#include "platform/port/port.h"
#include "platform/software/backend.h"
#include "platform/window/display_events.h"
#include "platform/window/window.h"

enum { ICON_SIZE = 64, USUAL_REFRESH_RATE = 60 };

/* A page must not freeze. If a frame's new sprites take longer than this, the old picture stays for another frame. */
static const double BROWSER_SPRITE_SECONDS = 0.015;

struct Display {
    char *data_folder;
    Window window;
    const Backend *backend;
    void *backend_state;
    ImageCache images;
    Scene scene;
    FrameStats stats;
    Diagnostics messages;
};

/* A driver with only EGL, or only OpenGL ES, refuses even the window that desktop GL would need. */
static bool create_window_for_gles(Display *display, const DisplayOptions *options, BackendOptions *backend_options) {
    log_debug("trying OpenGL ES through EGL: %s", SDL_GetError());
    backend_options->only_gles = true;
    return window_restart_video_on_egl() &&
           window_create(&display->window, options, GL_BACKEND.prepare(backend_options));
}

static bool try_backend(Display *display, const DisplayOptions *options, const Backend *backend, bool use_card,
                        Diagnostics *diagnostics) {
    BackendOptions backend_options = {.data_folder = display->data_folder, .use_graphics_card = use_card};
    bool created = window_create(&display->window, options, backend->prepare(&backend_options)) ||
                   (backend == &GL_BACKEND && create_window_for_gles(display, options, &backend_options));
    if (!created) {
        diagnostics_error(diagnostics, (Origin){0}, "can't open a window: %s", SDL_GetError());
        SDL_GL_ResetAttributes();
        return false;
    }
    display->backend = backend;
    display->backend_state = backend->open(display->window.handle, &backend_options, diagnostics);
    if (!display->backend_state) SDL_DestroyWindow(display->window.handle);
    return display->backend_state != NULL;
}

static bool choose_backend(Display *display, const DisplayOptions *options, Diagnostics *diagnostics) {
    if (options->renderer == RENDERER_GL) return try_backend(display, options, &GL_BACKEND, false, diagnostics);
    if (!options->headless && port_may_have_graphics_card()) {
        const Backend *first = options->renderer == RENDERER_AUTO ? &GL_BACKEND : &SOFTWARE_BACKEND;
        Diagnostics reasons = {0};
        bool opened = try_backend(display, options, first, true, &reasons);
        if (!opened) log_debug("drawing without the graphics card: %s", reasons.items[0].message);
        diagnostics_free(&reasons);
        if (opened) return true;
    }
    return try_backend(display, options, &SOFTWARE_BACKEND, false, diagnostics);
}

static Pixel unpremultiplied(Pixel pixel) {
    uint32_t alpha = pixel >> 24, plain = alpha << 24;
    for (int32_t shift = 0; alpha && shift < 24; shift += 8)
        plain |= SDL_min((pixel >> shift & 255) * 255 / alpha, 255) << shift;
    return plain;
}

static void set_icon(Display *display) {
    Bitmap bitmap = sprite_files_render(&display->images.files, "ui/icon", NULL, ICON_SIZE, ICON_SIZE);
    for (int32_t i = 0; i < bitmap.width * bitmap.height; i++) bitmap.pixels[i] = unpremultiplied(bitmap.pixels[i]);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels, bitmap.width, bitmap.height, 0,
                                                           bitmap.width * (int)sizeof(Pixel), SDL_PIXELFORMAT_ARGB8888);
    if (icon) SDL_SetWindowIcon(display->window.handle, icon);
    SDL_FreeSurface(icon);
    memory_free(bitmap.pixels);
}

Display *display_open(const DisplayOptions *options, Diagnostics *diagnostics) {
    if (!window_start_video(options->headless, diagnostics)) return NULL;
    Display *display = memory_alloc(1, sizeof *display);
    display->data_folder = memory_copy_text(options->data_folder);
    display->images.fonts = fonts_open(options->data_folder, diagnostics);
    display->images.files = (SpriteFiles){.data_folder = display->data_folder,
                                          .resolve = options->resolve_sprite,
                                          .resolver_context = options->resolver_context,
                                          .messages = &display->messages};
    if (!display->images.fonts || !choose_backend(display, options, diagnostics)) {
        display_close(display);
        return NULL;
    }
    display_set_vsync(display, !options->no_vsync && !options->headless);
    if (!options->headless) {
        set_icon(display);
        window_show(&display->window);
    }
    return display;
}

void display_close(Display *display) {
    if (!display) return;
    if (display->backend_state) {
        display->backend->close(display->backend_state);
        SDL_DestroyWindow(display->window.handle);
    }
    scene_free(&display->scene);
    image_cache_clear(&display->images);
    fonts_close(display->images.fonts);
    diagnostics_free(&display->messages);
    memory_free(display->data_folder);
    memory_free(display);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (!SDL_WasInit(0)) SDL_Quit();
}

Fonts *display_fonts(const Display *display) {
    return display->images.fonts;
}

Vec2 display_size(const Display *display) {
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(display->window.handle, &width, &height);
    return (Vec2){(float)int_max(width, 1), (float)int_max(height, 1)};
}

RendererChoice display_renderer(const Display *display) {
    return display->backend->choice;
}

static void draw_frame(Display *display, const DrawList *list, Rgba *capture) {
    Vec2 size = display_size(display);
    display->images.may_defer = !capture;
    display->images.deadline = port_is_browser() && !capture ? host_seconds() + BROWSER_SPRITE_SECONDS : 0;
    scene_build(&display->scene, list, &display->images, (int32_t)size.x, (int32_t)size.y);
    if (display->images.ran_late) return;
    display->stats = (FrameStats){.images = image_cache_count(&display->images)};
    display->stats.draw_calls = display->backend->draw(display->backend_state, &display->scene, capture);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) display->stats.quads += arrcount(display->scene.quads[pass]);
}

bool display_show(Display *display, const DrawList *list) {
    if (display->window.minimised) return true;
    draw_frame(display, list, NULL);
    window_note_frame(&display->window);
    return !display->images.ran_late;
}

Picture display_capture(Display *display, const DrawList *list) {
    Vec2 size = display_size(display);
    Picture picture = {(int32_t)size.x, (int32_t)size.y, memory_alloc((size_t)size.x * (size_t)size.y, sizeof(Rgba))};
    draw_frame(display, list, picture.pixels);
    return picture;
}

static size_t write_to_buffer(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    buffer_append(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

static bool write_png(Display *display, const DrawList *list, SDL_RWops *stream) {
    Picture picture = display_capture(display, list);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        picture.pixels, picture.width, picture.height, 32, picture.width * (int)sizeof(Rgba), SDL_PIXELFORMAT_RGBA32);
    bool written = surface && IMG_SavePNG_RW(surface, stream, 0) == 0;
    SDL_FreeSurface(surface);
    memory_free(picture.pixels);
    return written;
}

void display_encode_png(Display *display, const DrawList *list, Buffer *file) {
    write_png(display, list, &(SDL_RWops){.write = write_to_buffer, .hidden.unknown.data1 = file});
}

bool display_save_png(Display *display, const DrawList *list, const char *path, Diagnostics *diagnostics) {
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool saved = file && write_png(display, list, file);
    /* A full disk may only show when the file is closed. */
    if (file && SDL_RWclose(file) != 0) saved = false;
    if (!saved) diagnostics_file_error(diagnostics, path, "can't save the screenshot: %s", SDL_GetError());
    return saved;
}

FrameStats display_stats(const Display *display) {
    return display->stats;
}

void display_reload_sprites(Display *display) {
    image_cache_clear(&display->images);
}

bool display_reload_changed(Display *display) {
    bool sprites = sprite_files_changed(&display->images.files);
    if (sprites) display_reload_sprites(display);
    bool shaders = display->backend->reload && display->backend->reload(display->backend_state, &display->messages);
    return sprites || shaders || display->images.raster_thread.is_ready || display->window.steps_left;
}

Diagnostics *display_messages(Display *display) {
    return &display->messages;
}

WindowPlacement display_placement(const Display *display) {
    return window_placement(&display->window);
}

void display_set_fullscreen(Display *display, bool fullscreen) {
    window_set_fullscreen(&display->window, fullscreen);
}

void display_set_monitor(Display *display, int32_t monitor) {
    window_set_monitor(&display->window, monitor);
}

void display_set_vsync(Display *display, bool vsync) {
    display->backend->set_vsync(display->backend_state, vsync);
}

int32_t display_monitor_count(const Display *display) {
    (void)display;
    return int_max(SDL_GetNumVideoDisplays(), 1);
}

int32_t display_refresh_rate(const Display *display) {
    SDL_DisplayMode mode;
    bool known = SDL_GetDesktopDisplayMode(display->window.placement.monitor, &mode) == 0 && mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

bool display_is_minimised(const Display *display) {
    return display->window.minimised;
}

bool display_handle_event(Display *display, const SDL_Event *event) {
    switch (event->type) {
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET: display->backend->reset(display->backend_state); return true;
    case SDL_WINDOWEVENT:
        if (event->window.windowID != SDL_GetWindowID(display->window.handle)) return false;
        window_handle_event(&display->window, &event->window);
        return event->window.event != SDL_WINDOWEVENT_ENTER && event->window.event != SDL_WINDOWEVENT_LEAVE;
    default: return event->type == SDL_DISPLAYEVENT;
    }
}

Vec2 display_to_pixels(const Display *display, int32_t x, int32_t y) {
    int width = 0, height = 0;
    SDL_GetWindowSize(display->window.handle, &width, &height);
    Vec2 size = display_size(display);
    return (Vec2){((float)x + 0.5f) * size.x / (float)int_max(width, 1),
                  ((float)y + 0.5f) * size.y / (float)int_max(height, 1)};
}
