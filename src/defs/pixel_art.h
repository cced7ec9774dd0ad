/* Which PNG sprites keep hard edges between their pixels when they are enlarged. */
#pragma once

#include "base/core.h"

typedef struct PixelArtMark {
    const char *path; /* a sprite's id, a folder of sprites, or "all" */
    bool is_on;
} PixelArtMark;

typedef struct PixelArt {
    const PixelArtMark *marks;
    int32_t count;
} PixelArt;

/* The mark that names the sprite most closely decides. */
bool pixel_art_covers(PixelArt art, const char *sprite);
