/* A rasterised sprite or glyph, trimmed to its ink. */
#pragma once

#include "platform/bitmap.h"

struct SDL_Surface;

/* A clear border one pixel wide is part of every image, so that filtering needs no special case at the edge. */
enum { IMAGE_BORDER = 1, IMAGE_SIDE_LIMIT = 4096 };

/* The software back end reads several pixels at a time, so it may look this far past the end. */
enum { IMAGE_SPARE_PIXELS = 8 };

typedef struct Image {
    int32_t width, height; /* 0 if it has no ink */
    int32_t left, top;     /* of its corner, from the corner of the sprite's box or from a glyph's pen */
    bool opaque;           /* everywhere inside the border */
    uint32_t last_frame;   /* when it was last asked for */
    struct {
        int32_t x, y;
        uint32_t edition;
    } atlas; /* the GL back end's note of where it put a copy */
    Pixel pixels[];
} Image;

/* Each of these returns an image for memory_free. A NULL surface gives an empty one; any other is freed.
 * The surface's corner is at (left, top), and is scaled down by the whole factor `shrink`, as are those. */
Image *image_from_surface(struct SDL_Surface *surface, int32_t left, int32_t top, int32_t shrink);

/* The bitmap, which is freed, in the middle of a box of this size. */
Image *image_centred(Bitmap bitmap, int32_t width, int32_t height);

/* The image as it would be if its box, of this width, were flipped left to right. */
Image *image_mirror(const Image *image, int32_t box_width);

/* Likewise if its box, a square, were turned a quarter clockwise. */
Image *image_turn(const Image *image, int32_t box_side);

/* A white band of this width around what is solid in `image`. Soft shadows get none. */
Image *image_outline(const Image *image, float width);

size_t image_bytes(const Image *image);
