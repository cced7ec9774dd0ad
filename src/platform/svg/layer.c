#include "platform/svg/layer.h"

#include "base/memory/memory.h"

/* Multiplies by so many 255ths, two channels at a time. */
INLINED Pixel scaled(Pixel pixel, uint32_t share) {
    const uint32_t alternate = 0x00ff00ff, halves = 0x00800080;
    uint32_t low = (pixel & alternate) * share + halves, high = (pixel >> 8 & alternate) * share + halves;
    return ((low + (low >> 8 & alternate)) >> 8 & alternate) | ((high + (high >> 8 & alternate)) & ~alternate);
}

INLINED Pixel over(Pixel top, Pixel under) {
    return top + scaled(under, 255 - (top >> 24));
}

static uint32_t brightness(Pixel pixel) {
    return ((pixel >> 16 & 255) * 54 + (pixel >> 8 & 255) * 184 + (pixel & 255) * 18) >> 8;
}

SvgLayer svg_layer_on(Bitmap bitmap) {
    return (SvgLayer){.bitmap = bitmap, .left = bitmap.width, .top = bitmap.height};
}

SvgLayer svg_layer_like(const SvgLayer *other) {
    Bitmap bitmap = other->bitmap;
    bitmap.pixels = memory_alloc((size_t)bitmap.width * (size_t)bitmap.height, sizeof(Pixel));
    return svg_layer_on(bitmap);
}

void svg_layer_free(SvgLayer *layer) {
    memory_free(layer->bitmap.pixels);
}

static Pixel *row_of(const SvgLayer *layer, int32_t y) {
    return layer->bitmap.pixels + y * layer->bitmap.width;
}

static void note_painted(SvgLayer *layer, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    layer->left = int_min(layer->left, left);
    layer->top = int_min(layer->top, top);
    layer->right = int_max(layer->right, right);
    layer->bottom = int_max(layer->bottom, bottom);
}

void svg_layer_paint(SvgLayer *layer, const SvgPaint *paint, int32_t x, int32_t y, int32_t length, uint32_t coverage) {
    Pixel *row = row_of(layer, y), colour = scaled(paint->colour, coverage);
    int32_t end = x + length;
    note_painted(layer, x, y, end, y + 1);
    if (paint->kind != SVG_PAINT_COLOUR)
        for (; x < end; x++) row[x] = over(scaled(svg_gradient_at(paint, x, y), coverage), row[x]);
    else if (colour >> 24 == 255)
        for (; x < end; x++) row[x] = colour;
    else
        for (; x < end; x++) row[x] = over(colour, row[x]);
}

void svg_layer_mask(SvgLayer *layer, const SvgLayer *mask, bool by_brightness) {
    for (int32_t y = layer->top; y < layer->bottom; y++) {
        Pixel *row = row_of(layer, y);
        const Pixel *kept = row_of(mask, y);
        for (int32_t x = layer->left; x < layer->right; x++)
            row[x] = scaled(row[x], by_brightness ? brightness(kept[x]) : kept[x] >> 24);
    }
}

void svg_layer_lay_over(SvgLayer *under, const SvgLayer *layer, float opacity) {
    uint32_t share = (uint32_t)(opacity * 255 + 0.5f);
    note_painted(under, layer->left, layer->top, layer->right, layer->bottom);
    for (int32_t y = layer->top; y < layer->bottom; y++) {
        Pixel *row = row_of(under, y);
        const Pixel *top = row_of(layer, y);
        for (int32_t x = layer->left; x < layer->right; x++)
            if (top[x]) row[x] = over(scaled(top[x], share), row[x]);
    }
}
