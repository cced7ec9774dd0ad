/* A PNG file of any depth or palette to pixels, scaled to fit. */
#pragma once

#include "platform/bitmap.h"

enum { PNG_SIDE_LIMIT = 4096 };

/* Pixel art is enlarged with hard edges. Any thread may call it. */
Bitmap png_render(const char *bytes, size_t size, bool is_pixel_art, int32_t width, int32_t height,
                  PictureProblem *problem);
