#include "platform/rig.h"

#include <SDL.h>
#include <dlfcn.h>

#include "base/memory/memory.h"

enum { ROUNDING = 4 };

/* Keeps GL drivers loaded. Once one is unloaded, what its globals held looks to the leak checker like a leak. */
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

Rig *rig_open(DisplayOptions options) {
    if (options.headless) unsetenv("DISPLAY");
    if (!options.data_folder) options.data_folder = SOURCE_DIR;
    options.title = "Brasswood test";
    Diagnostics diagnostics = {0};
    Rig *rig = memory_alloc(1, sizeof *rig);
    rig->display = display_open(&options, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(rig->display);
    rig->input = input_open(rig->display, scratch_path("."));
    rig->now = 100;
    return rig;
}

Rig *rig_headless(RendererChoice renderer, int32_t width, int32_t height) {
    return rig_open(
        (DisplayOptions){.renderer = renderer, .placement = {.width = width, .height = height}, .headless = true});
}

void rig_close(Rig *rig) {
    input_close(rig->input);
    display_close(rig->display);
    draw_free(&rig->list);
    memory_free(rig->picture.pixels);
    buffer_free(&rig->heard);
    memory_free(rig);
}

DrawList *rig_begin(Rig *rig) {
    draw_begin(&rig->list, display_fonts(rig->display), display_size(rig->display));
    rig->list.lighting.darkness = rgba_hex(0);
    return &rig->list;
}

void rig_capture(Rig *rig) {
    memory_free(rig->picture.pixels);
    rig->picture = display_capture(rig->display, &rig->list);
}

Rgba rig_pixel(const Rig *rig, int32_t x, int32_t y) {
    require(x >= 0 && y >= 0 && x < rig->picture.width && y < rig->picture.height);
    return rig->picture.pixels[y * rig->picture.width + x];
}

int32_t colour_distance(Rgba a, Rgba b) {
    return int_max(int_abs(a.r - b.r), int_max(int_abs(a.g - b.g), int_abs(a.b - b.b)));
}

void rig_assert_pixel(const Rig *rig, int32_t x, int32_t y, uint32_t hex, const char *file, int line) {
    Rgba found = rig_pixel(rig, x, y);
    if (colour_distance(found, rgba_hex(hex)) <= ROUNDING) return;
    print_error("%s: (%d, %d) is %02x%02x%02x, not %06x\n",
                display_renderer(rig->display) == RENDERER_GL ? "GL" : "software", x, y, found.r, found.g, found.b,
                hex);
    _fail(file, line);
}

const char *rig_after(Rig *rig, double seconds) {
    static const char *const names[INPUT_CLOSE_REQUESTED + 1] = {
        [INPUT_CAPTURED] = "captured",       [INPUT_POINTER_DOWN] = "click",
        [INPUT_POINTER_UP] = "unclick",      [INPUT_WHEEL] = "wheel",
        [INPUT_PAD_FOUND] = "pad-found",     [INPUT_PAD_LOST] = "pad-lost",
        [INPUT_PAD_UNKNOWN] = "pad-unknown", [INPUT_CLOSE_REQUESTED] = "close"};
    rig->now += seconds;
    buffer_truncate(&rig->heard, 0);
    for (InputEvent event; input_next(rig->input, rig->now, &event);) {
        const char *name = event.kind == INPUT_PRESSED ? input_action_name(event.action) : names[event.kind];
        if (!name) continue;
        buffer_format(&rig->heard, "%s%s%s", rig->heard.length ? " " : "", name, event.repeat ? "+" : "");
        rig->last = event;
    }
    return buffer_text(&rig->heard);
}

void rig_key(int32_t scancode, bool down, uint16_t modifiers) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {.scancode = (SDL_Scancode)scancode, .mod = modifiers}}};
    require(SDL_PushEvent(&event) == 1);
}

void rig_tap(int32_t scancode) {
    rig_key(scancode, true, 0);
    rig_key(scancode, false, 0);
}
