/* The colour of each kind of quad, a row at a time: shaders/quad.frag for the processor. */
#include <math.h>

#include "platform/render/canvas.h"

static const Pixel EMBER = 0xffffc060;

/* Four points in a quad's own frame: from its centre, along its sides. */
typedef struct Points {
    Floats x, y;
} Points;

static inline Points points_at(const Quad *quad, int32_t x, int32_t y) {
    Floats across = floats_from_pixel(x) - quad->centre.x;
    float down = (float)y + 0.5f - quad->centre.y;
    return (Points){across * quad->axis.x + down * quad->axis.y, down * quad->axis.x - across * quad->axis.y};
}

/* Clockwise from the top, from 0 to 1. */
static Floats turns_of(Points points) {
    Floats turns;
    for (int32_t i = 0; i < LANES; i++) turns[i] = 0.5f - atan2f(points.x[i], points.y[i]) / FULL_TURN;
    return turns;
}

bool quad_is_aligned(const Quad *quad) {
    float left = quad->centre.x - quad->half_size.x, top = quad->centre.y - quad->half_size.y;
    return quad->axis.x == 1 && quad->axis.y == 0 && 2 * quad->half_size.x == quad->image_size.x &&
           2 * quad->half_size.y == quad->image_size.y && left == floorf(left) && top == floorf(top);
}

static void copy_image_row(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    const Image *image = quad->image;
    const Pixel *row = image->pixels + (y - (int32_t)(quad->centre.y - quad->half_size.y)) * image->width;
    int32_t first = left - (int32_t)(quad->centre.x - quad->half_size.x);
    memcpy(out, row + first, (size_t)(right - left) * sizeof *out);
}

/* Where four pixels fall on the image, from 0 to 1. */
static inline Points image_points(const Quad *quad, int32_t x, int32_t y) {
    Points points = points_at(quad, x, y);
    return (Points){points.x * (0.5f / quad->half_size.x) + 0.5f, points.y * (0.5f / quad->half_size.y) + 0.5f};
}

/* A place along a side of an image, in 256ths of a pixel. Off the image it is on the clear border. */
static inline Ints texel_place(Floats share, float side) {
    Floats place = floats_max(share * (side * WHOLE) - WHOLE / 2.0f, floats_all(0));
    return __builtin_convertvector(floats_min(place, floats_all((side - 1) * WHOLE - 1)), Ints);
}

static void filter_image_row(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    const Pixel *pixels = quad->image->pixels;
    const Quad copy = *quad; /* so that the compiler knows that no store changes it */
    int32_t stride = quad->image->width;
    for (int32_t x = left; x < right; x += LANES) {
        Points points = image_points(&copy, x, y);
        Ints across = texel_place(points.x, copy.image_size.x), down = texel_place(points.y, copy.image_size.y);
        Ints at = (down >> 8) * stride + (across >> 8);
        const Pixel *a = pixels + at[0], *b = pixels + at[1], *c = pixels + at[2], *d = pixels + at[3];
        Pixels rightward = (Pixels)across & 255;
        Pixels upper = pixels_mix((Pixels){a[0], b[0], c[0], d[0]}, (Pixels){a[1], b[1], c[1], d[1]}, rightward);
        a += stride, b += stride, c += stride, d += stride;
        Pixels lower = pixels_mix((Pixels){a[0], b[0], c[0], d[0]}, (Pixels){a[1], b[1], c[1], d[1]}, rightward);
        pixels_store(out + x - left, pixels_mix(upper, lower, (Pixels)down & 255));
    }
}

/* The same for an image that is not turned, in half the time: down first, along whole rows, and then across. */
static void stretch_image_row(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    const Image *image = quad->image;
    Points first = image_points(quad, left, y);
    int32_t down = texel_place(first.y, quad->image_size.y)[0];
    const Pixel *upper = image->pixels + (down >> 8) * image->width, *lower = upper + image->width;
    Pixel row[IMAGE_SIDE_LIMIT + LANES];
    for (int32_t x = 0; x < image->width; x += LANES)
        pixels_store(row + x,
                     pixels_mix(pixels_load(upper + x), pixels_load(lower + x), pixels_all((Pixel)down & 255)));

    Floats share = first.x;
    float side = quad->image_size.x, step = LANES * quad->axis.x * 0.5f / quad->half_size.x;
    for (int32_t x = left; x < right; x += LANES, out += LANES, share += step) {
        Ints across = texel_place(share, side), at = across >> 8;
        Pixels ab = pixels_load_pairs(row + at[0], row + at[1]), cd = pixels_load_pairs(row + at[2], row + at[3]);
        Pixels here = {ab[0], ab[2], cd[0], cd[2]}, next = {ab[1], ab[3], cd[1], cd[3]};
        pixels_store(out, pixels_mix(here, next, (Pixels)across & 255));
    }
}

static inline Pixels recolour(Pixels pixels, Pixel colour, Pixels weights) {
    return pixels_mix(pixels, pixels_scale(pixels_all(colour), pixels_alpha_weights(pixels)), weights);
}

static Pixels dissolve(Pixels pixels, Points at, float amount) {
    Floats noise = 0.5f + 0.25f * (floats_wave(at.x * 3.1f + 0.4f * floats_wave(at.y * 2.3f)) +
                                   floats_wave(at.y * 3.7f + 0.4f * floats_wave(at.x * 2.9f)));
    Floats margin = noise - (amount * 1.15f - 0.15f);
    pixels = recolour(pixels, EMBER, weights_of(floats_saturate(1.5f - margin * 10)));
    return pixels_scale(pixels, weights_of(floats_saturate(margin * 25)));
}

void shade_image(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    if (quad_is_aligned(quad))
        copy_image_row(quad, y, left, right, out);
    else if (quad->axis.y == 0)
        stretch_image_row(quad, y, left, right, out);
    else
        filter_image_row(quad, y, left, right, out);
    Rgba tint = quad->colour, flash = quad->second;
    Pixel multiplier = pixel_of(tint);
    if (multiplier == UINT32_MAX && !flash.a && quad->picture.dissolve == 0) return;
    Pixel flash_colour = pixel_of((Rgba){flash.r, flash.g, flash.b, 255});
    Pixels flash_weights = pixels_alpha_weights(pixels_all((Pixel)flash.a << 24));
    for (int32_t x = left; x < right; x += LANES, out += LANES) {
        Pixels pixels = pixels_multiply(pixels_load(out), pixels_all(multiplier));
        if (flash.a) pixels = recolour(pixels, flash_colour, flash_weights);
        if (quad->picture.dissolve > 0) pixels = dissolve(pixels, image_points(quad, x, y), quad->picture.dissolve);
        pixels_store(out, pixels);
    }
}

void shade_box(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    const Quad box = *quad;
    Pixels top = pixels_all(pixel_of(box.colour)), bottom = pixels_all(pixel_of(box.second));
    Pixels border = pixels_all(pixel_of(box.border));
    Floats zero = floats_all(0);
    float sharpness = 1 / box.box.softness;
    for (int32_t x = left; x < right; x += LANES, out += LANES) {
        Points at = points_at(&box, x, y);
        Floats beyond_x = floats_abs(at.x) - (box.half_size.x - box.box.radius);
        Floats beyond_y = floats_abs(at.y) - (box.half_size.y - box.box.radius);
        Floats distance = floats_length(floats_max(beyond_x, zero), floats_max(beyond_y, zero)) +
                          floats_min(floats_max(beyond_x, beyond_y), zero) - box.box.radius;
        Floats coverage = floats_saturate(0.5f - distance * sharpness);
        if (sharpness < 1) coverage = coverage * coverage * (3 - 2 * coverage);
        if (box.box.sweep > 0)
            coverage *= floats_saturate((box.box.sweep - turns_of(at)) * FULL_TURN * floats_length(at.x, at.y) + 0.5f);
        Pixels colour = top;
        if (top[0] != bottom[0])
            colour = pixels_mix(top, bottom, weights_of(floats_saturate(at.y * (0.5f / box.half_size.y) + 0.5f)));
        if (box.box.border_width > 0) {
            Floats on_border = floats_saturate(0.5f + (distance + box.box.border_width) * sharpness);
            colour = pixels_over(pixels_scale(border, weights_of(on_border)), colour);
        }
        pixels_store(out, pixels_scale(colour, weights_of(coverage)));
    }
}

void shade_glow(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out) {
    Pixels colour = pixels_all(pixel_of(quad->colour));
    float centre = quad->centre.x, scale = 1 / quad->half_size.x;
    float down = ((float)y + 0.5f - quad->centre.y) / quad->half_size.y;
    for (int32_t x = left; x < right; x += LANES, out += LANES) {
        Floats across = (floats_from_pixel(x) - centre) * scale;
        Floats inside = floats_max(1 - down * down - across * across, floats_all(0));
        pixels_store(out, pixels_scale(colour, weights_of(inside * inside * inside)));
    }
}

void shade_water(const Quad *quad, float time, int32_t y, int32_t left, int32_t right, Pixel *out) {
    Pixels colour = pixels_all(pixel_of(quad->colour));
    float anchor = quad->water.anchor.x, scale = 1 / quad->water.scale;
    Floats down = floats_all(((float)y + 0.5f - quad->water.anchor.y) * scale);
    Floats sway = 0.22f * floats_wave(down * 0.71f + time * 0.13f) + time * 0.07f;
    for (int32_t x = left; x < right; x += LANES, out += LANES) {
        Floats across = (floats_from_pixel(x) - anchor) * scale;
        Floats swell = floats_wave(across * 0.83f + sway);
        Floats ripple = floats_wave(down * 1.9f + 0.3f * floats_wave(across * 0.57f - time * 0.11f) - time * 0.16f);
        Floats crest = floats_saturate(ripple * 0.9f + swell * 0.6f - 0.6f);
        pixels_store(out, pixels_scale(colour, weights_of(floats_saturate(crest * crest * crest * 1.4f))));
    }
}

void shade_swirl(const Quad *quad, float time, int32_t y, int32_t left, int32_t right, Pixel *out) {
    Pixels colour = pixels_all(pixel_of(quad->colour));
    for (int32_t x = left; x < right; x += LANES, out += LANES) {
        Points at = points_at(quad, x, y);
        at = (Points){at.x / quad->half_size.x, at.y / quad->half_size.y};
        Floats radius = floats_length(at.x, at.y);
        Floats arms = 0.5f + 0.5f * floats_wave(turns_of(at) * 3 + radius * 1.8f + time * 0.7f);
        Floats shine = floats_saturate(arms * arms + floats_saturate(1 - radius * 3));
        pixels_store(out, pixels_scale(colour, weights_of(shine * floats_saturate((1 - radius) * 3))));
    }
}
