/* The window, and the back end that shows draw lists in it. */
#pragma once

#include "platform/draw/draw.h"
#include "platform/render/options.h"

typedef struct Display Display;

/* What is worth remembering between starts. The size and place are those of the window when it is not fullscreen. */
typedef struct WindowPlacement {
    int32_t width, height; /* 0 for 1280x720 */
    bool has_position;     /* if not, or if the place is on no monitor, the window is centred */
    int32_t x, y;
    int32_t monitor; /* from 0; one that is gone means the first */
    bool fullscreen;
} WindowPlacement;

typedef struct DisplayOptions {
    const char *title;
    const char *data_folder; /* holds assets/ and shaders/ */
    RendererChoice renderer;
    WindowPlacement placement;
    bool no_vsync;
    bool headless;                  /* show no window and need no display: for screenshots and tests */
    SpriteResolver *resolve_sprite; /* NULL for DATA_FOLDER/assets/sprites/ID.svg */
    void *resolver_context;
} DisplayOptions;

/* A frame in memory, row by row. */
typedef struct Picture {
    int32_t width, height;
    Rgba *pixels; /* for memory_free */
} Picture;

typedef struct FrameStats {
    int32_t quads;
    int32_t draw_calls; /* to GL; 0 in software */
    int32_t images;     /* sprites and glyphs held rasterised */
} FrameStats;

/* NULL, with an error, if there is no display, no font, or RENDERER_GL was asked for and does not work. */
Display *display_open(const DisplayOptions *options, Diagnostics *diagnostics);
void display_close(Display *display);

Fonts *display_fonts(const Display *display);

/* In drawable pixels: the size to give draw_begin. */
Vec2 display_size(const Display *display);

/* RENDERER_GL or RENDERER_SOFTWARE. */
RendererChoice display_renderer(const Display *display);

/* Draws and presents a frame; does nothing while minimised. Vsync may be missing, so pace frames by the clock too.
 * False if it wants the frame again, having so far only made some of its sprites. That happens only in a browser. */
bool display_show(Display *display, const DrawList *list);

/* These draw a frame without presenting it. */
Picture display_capture(Display *display, const DrawList *list);
void display_encode_png(Display *display, const DrawList *list, Buffer *file);
bool display_save_png(Display *display, const DrawList *list, const char *path, Diagnostics *diagnostics);

FrameStats display_stats(const Display *display);

/* Forgets every rasterised sprite, as their files or the mods have changed. Zooming and resizing need no call. */
void display_reload_sprites(Display *display);

/* Looks for saved sprite and shader files and takes them up; true if the frame should be drawn again. A shader that
 * no longer compiles leaves the old one running, and a message. Call it a few times a second. */
bool display_reload_changed(Display *display);

/* Warnings about missing or broken sprites and shaders, each given once. Show them, then diagnostics_free them. */
Diagnostics *display_messages(Display *display);

WindowPlacement display_placement(const Display *display);
void display_set_fullscreen(Display *display, bool fullscreen);
void display_set_monitor(Display *display, int32_t monitor);
void display_set_vsync(Display *display, bool vsync);
int32_t display_monitor_count(const Display *display);

/* Of the window's monitor, in hertz; 60 if it does not say. */
int32_t display_refresh_rate(const Display *display);
bool display_is_minimised(const Display *display);
