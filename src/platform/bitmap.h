/* A picture in memory, as a sprite's file is decoded to. */
#pragma once

#include "platform/geometry.h"

/* 0xAARRGGBB, premultiplied. With no alpha, a pixel adds its colour to what is under it. */
typedef uint32_t Pixel;

typedef struct Bitmap {
    int32_t width, height;
    Pixel *pixels; /* for memory_free; NULL if the picture could not be drawn */
} Bitmap;

/* Why a picture could not be drawn. A zeroed one is none. */
typedef struct PictureProblem {
    int32_t line, column; /* 0 if it is about the whole file */
    char text[300];
} PictureProblem;

static inline Pixel pixel_of(Rgba colour) {
    uint32_t alpha = colour.a;
    return alpha << 24 | (colour.r * alpha + 127) / 255 << 16 | (colour.g * alpha + 127) / 255 << 8 |
           (colour.b * alpha + 127) / 255;
}

/* A clear bitmap with a picture's proportions, as large as fits the box. */
Bitmap bitmap_to_fit(Vec2 proportions, int32_t width, int32_t height);
