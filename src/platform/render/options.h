/* What the game chooses about rendering: the back end, and where sprites come from. */
#pragma once

#include "base/memory/buffer.h"

typedef enum RendererChoice {
    RENDERER_AUTO, /* GL where it works and runs on a graphics card */
    RENDERER_GL,
    RENDERER_SOFTWARE
} RendererChoice;

/* Appends the path of the SVG file for a sprite id to `path`, or returns false if there is none. */
typedef bool SpriteResolver(void *context, const char *id, Buffer *path);
