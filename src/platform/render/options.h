/* What the game chooses about rendering: the back end, and where sprites come from. */
#pragma once

#include "base/memory/buffer.h"

typedef enum RendererChoice {
    RENDERER_AUTO, /* GL where it works and runs on a graphics card */
    RENDERER_GL,
    RENDERER_SOFTWARE
} RendererChoice;

/* Appends the path of a sprite's SVG or PNG file to `path`, and may set `is_pixel_art`. If there is none it returns
 * false, and may have appended that of a file whose name differs only in letter case. */
typedef bool SpriteResolver(void *context, const char *id, Buffer *path, bool *is_pixel_art);
