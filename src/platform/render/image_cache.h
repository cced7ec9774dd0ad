/* Sprites and glyphs, rasterised at their true size on first use. Those that fall out of use, as after a zoom, are
 * dropped once they take up room. An image stays good until the next image_cache_start_frame. */
#pragma once

#include "platform/render/image.h"
#include "platform/render/sprite_files.h"

/* Start one with `files` and `fonts` set. */
typedef struct ImageCache {
    SpriteFiles files;
    Fonts *fonts;
    struct CachedImage *images; /* a map by the hash of what was asked for */
    size_t bytes, bytes_after_sweep;
    uint32_t frame;
} ImageCache;

void image_cache_start_frame(ImageCache *cache);

/* With `outline`, the band around the sprite or glyph in place of the thing itself. */
Image *image_cache_sprite(ImageCache *cache, const char *id, int32_t width, int32_t height, bool flip, bool outline);

/* `nudge`, from 0 to 1, is how far the pen is into its pixel. */
Image *image_cache_glyph(ImageCache *cache, TextStyle style, uint32_t character, float nudge, bool outline);

int32_t image_cache_count(const ImageCache *cache);

/* Frees everything; the cache can still be used. */
void image_cache_clear(ImageCache *cache);
