#include "platform/bitmap.h"

#include <math.h>

#include "base/memory/memory.h"

static int32_t side_of(float length, int32_t most) {
    const float rounding_error = 0.001f;
    return (int32_t)float_clamp(ceilf(length - rounding_error), 1, (float)most);
}

Bitmap bitmap_to_fit(Vec2 proportions, int32_t width, int32_t height) {
    float scale = float_min((float)width / proportions.x, (float)height / proportions.y);
    Bitmap bitmap = {.width = side_of(proportions.x * scale, width), .height = side_of(proportions.y * scale, height)};
    bitmap.pixels = memory_alloc((size_t)bitmap.width * (size_t)bitmap.height, sizeof(Pixel));
    return bitmap;
}
