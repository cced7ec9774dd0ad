#include "platform/render/image_cache.h"

#include <SDL.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "platform/host.h"
#include "platform/text/glyphs.h"

/* How much may be rasterised between two sweeps for unused images. Sprites grow with the window, so this does too. */
enum { LEAST_SWEEP_BYTES = 4 << 20, SWEEP_BYTES_A_PIXEL = 8 };

/* Small text is drawn large and scaled down, which places it to a third of a pixel and keeps its spacing even. */
enum { SMALL_TEXT_BELOW = 40, SMALL_TEXT_OVERSAMPLING = 3, TEXT_SIZE_LIMIT = 1024 };

static const float SPRITE_OUTLINE_SHARE = 1.0f / 30, TEXT_OUTLINE_SHARE = 1.0f / 9, OUTLINE_LIMIT = 10;

static inline Image *find(ImageCache *cache, uint64_t key) {
    CachedImage *recent = &cache->recent[key % IMAGE_CACHE_RECENT];
    if (recent->key != key || !recent->value) *recent = (CachedImage){key, hmget(cache->images, key)};
    if (recent->value) recent->value->last_frame = cache->frame;
    return recent->value;
}

static Image *keep(ImageCache *cache, uint64_t key, Image *image) {
    hmput(cache->images, key, image);
    image->last_frame = cache->frame;
    cache->bytes += image_bytes(image);
    return image;
}

static Image *outline_of(ImageCache *cache, uint64_t plain_key, const Image *plain, float width) {
    uint64_t key = hash_mix(plain_key);
    Image *image = find(cache, key);
    return image ? image : keep(cache, key, image_outline(plain, float_clamp(width, 1, OUTLINE_LIMIT)));
}

static Image *make_sprite(ImageCache *cache, const char *id, SpriteFit fit) {
    if (fit.quarter_turns) {
        fit.quarter_turns--;
        return image_turn(image_cache_sprite(cache, id, &fit, false), fit.width);
    }
    if (fit.flip) {
        fit.flip = false;
        return image_mirror(image_cache_sprite(cache, id, &fit, false), fit.width);
    }
    return image_centred(sprite_files_render(&cache->files, id, fit.pose, fit.width, fit.height), fit.width,
                         fit.height);
}

static uint64_t sprite_key(const char *id, const SpriteFit *fit) {
    uint64_t picture = fit->pose ? hash_fold(hash_text(id), hash_text(fit->pose)) : hash_text(id);
    uint64_t turn = (uint64_t)(fit->height << 3 | fit->quarter_turns << 1 | fit->flip);
    return hash_fold(picture, (uint64_t)fit->width << 32 | turn);
}

static void take_large_sprite(ImageCache *cache) {
    Image *image = raster_thread_take(&cache->raster_thread);
    if (image && !find(cache, cache->large_sprite_key))
        keep(cache, cache->large_sprite_key, image);
    else
        memory_free(image);
}

void image_cache_start_frame(ImageCache *cache, int32_t width, int32_t height) {
    if (cache->raster_thread.is_ready) take_large_sprite(cache);
    size_t allowance = SDL_max((size_t)width * (size_t)height * SWEEP_BYTES_A_PIXEL, LEAST_SWEEP_BYTES);
    if (cache->bytes > cache->bytes_after_sweep + allowance) {
        /* Backward, as deleting moves the last entry into the gap. */
        for (ptrdiff_t i = hmlen(cache->images) - 1; i >= 0; i--) {
            CachedImage entry = cache->images[i];
            if (entry.value->last_frame == cache->frame) continue;
            cache->bytes -= image_bytes(entry.value);
            memory_free(entry.value);
            (void)hmdel(cache->images, entry.key);
        }
        cache->bytes_after_sweep = cache->bytes;
        memset(cache->recent, 0, sizeof cache->recent);
    }
    cache->frame++;
    cache->ran_late = false;
}

bool image_cache_defers(ImageCache *cache, const char *id, const SpriteFit *fit) {
    if (!cache->may_defer || fit->flip || fit->quarter_turns || fit->pose) return false;
    uint64_t key = sprite_key(id, fit);
    if (find(cache, key)) return false;
    if (cache->raster_thread.thread) return true;
    SpriteSource source = sprite_files_source(&cache->files, id);
    cache->large_sprite_key = key;
    return source.path && raster_thread_start(&cache->raster_thread, source, fit->width, fit->height);
}

bool image_cache_runs_late(ImageCache *cache, const char *id, const SpriteFit *fit) {
    bool is_late = cache->deadline > 0 && !find(cache, sprite_key(id, fit)) && host_seconds() > cache->deadline;
    cache->ran_late |= is_late;
    return is_late;
}

Image *image_cache_sprite(ImageCache *cache, const char *id, const SpriteFit *fit, bool outline) {
    uint64_t key = sprite_key(id, fit);
    Image *image = find(cache, key);
    if (!image) image = keep(cache, key, make_sprite(cache, id, *fit));
    float outline_width = (float)int_min(fit->width, fit->height) * SPRITE_OUTLINE_SHARE;
    return outline ? outline_of(cache, key, image, outline_width) : image;
}

Image *image_cache_glyph(ImageCache *cache, TextStyle style, uint32_t character, float nudge, bool outline) {
    int32_t oversampling = style.size < SMALL_TEXT_BELOW ? SMALL_TEXT_OVERSAMPLING : 1;
    int32_t size = (int32_t)(float_clamp(style.size, 1, TEXT_SIZE_LIMIT) + 0.5f);
    int32_t phase = (int32_t)(nudge * (float)oversampling + 0.5f);
    uint64_t key = hash_fold(character, (uint64_t)(size << 12 | oversampling << 8 | phase << 4 | (int32_t)style.face));
    Image *image = find(cache, key);
    if (!image) {
        Vec2 pen = {0};
        SDL_Surface *surface = glyph_render(cache->fonts, style.face, character, size * oversampling, &pen);
        image = keep(cache, key, image_from_surface(surface, phase - (int32_t)pen.x, -(int32_t)pen.y, oversampling));
    }
    return outline ? outline_of(cache, key, image, (float)size * TEXT_OUTLINE_SHARE) : image;
}

int32_t image_cache_count(const ImageCache *cache) {
    return (int32_t)hmlen(cache->images);
}

void image_cache_clear(ImageCache *cache) {
    take_large_sprite(cache);
    for (ptrdiff_t i = 0; i < hmlen(cache->images); i++) memory_free(cache->images[i].value);
    hmfree(cache->images);
    memset(cache->recent, 0, sizeof cache->recent);
    cache->bytes = cache->bytes_after_sweep = 0;
    sprite_files_forget(&cache->files);
}
