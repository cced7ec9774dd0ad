/* Sprites and glyphs, rasterised at their true size on first use. Those that fall out of use, as after a zoom, are
 * dropped once they take up room. An image stays good until the next image_cache_start_frame. */
#pragma once

#include "platform/render/raster_thread.h"
#include "platform/render/sprite_files.h"
#include "platform/text/fonts.h"

enum { IMAGE_CACHE_RECENT = 1024 };

typedef struct CachedImage {
    uint64_t key; /* the hash of what was asked for */
    Image *value;
} CachedImage;

/* Start one with `files` and `fonts` set. */
typedef struct ImageCache {
    SpriteFiles files;
    Fonts *fonts;
    CachedImage *images;                    /* a map */
    CachedImage recent[IMAGE_CACHE_RECENT]; /* by the key's low bits: several times as quick as the map */
    size_t bytes, bytes_after_sweep;
    uint32_t frame;
    bool may_defer;  /* whether this frame will do with a rough copy of a large sprite */
    double deadline; /* by host_seconds, for making this frame's sprites; 0 for none */
    bool ran_late;   /* so this frame lacks some */
    RasterThread raster_thread;
    uint64_t large_sprite_key;
} ImageCache;

void image_cache_start_frame(ImageCache *cache, int32_t width, int32_t height);

/* The box that a sprite is rasterised to fit. It is flipped first, and then turned clockwise. */
typedef struct SpriteFit {
    int32_t width, height;
    bool flip;
    int32_t quarter_turns; /* 0 to 3; only a square can be turned */
    const char *pose;      /* may be NULL */
} SpriteFit;

/* Whether a large sprite is still to come from the raster thread, which this call may set to work. */
bool image_cache_defers(ImageCache *cache, const char *id, const SpriteFit *fit);

/* Whether the sprite has yet to be made, and the deadline has passed. */
bool image_cache_runs_late(ImageCache *cache, const char *id, const SpriteFit *fit);

/* With `outline`, the band around the sprite or glyph in place of the thing itself. */
Image *image_cache_sprite(ImageCache *cache, const char *id, const SpriteFit *fit, bool outline);

/* `nudge`, from 0 to 1, is how far the pen is into its pixel. */
Image *image_cache_glyph(ImageCache *cache, TextStyle style, uint32_t character, float nudge, bool outline);

int32_t image_cache_count(const ImageCache *cache);

/* Frees everything; the cache can still be used. */
void image_cache_clear(ImageCache *cache);
