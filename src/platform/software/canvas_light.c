/* shaders/light.frag for the processor. Light changes slowly across the screen, so it is worked out on a coarse grid
 * as a gain and a bias for each channel, and only those are interpolated for every pixel. */
#include "base/memory/array.h"
#include "platform/software/canvas_parts.h"

enum { GRID_ROWS = 90, SMALLEST_STEP = 4, CHANNELS = 3 };

static const float LIGHT_HAZE = 0.16f;  /* the share of a light's colour that hangs in the air */
static const float OVEREXPOSURE = 0.4f; /* how much of the light beyond full still counts */
static const float HEAT_SWAY = 0.0035f; /* in screen heights */

/* LANES nodes of the grid, or one row of it spread over the canvas's width. A gain of 128 changes nothing. */
typedef struct Nodes {
    Pixels gain, bias;
} Nodes;

typedef struct GridRow {
    Pixel *gain, *bias;
} GridRow;

/* In the order of a Pixel's bytes; 1 is full. */
INLINED float channel_of(Rgba colour, int32_t channel) {
    uint8_t byte = colour.r;
    if (channel == 0) byte = colour.b;
    if (channel == 1) byte = colour.g;
    return (float)byte * (1.0f / 255);
}

INLINED Pixels byte_of(Floats share, int32_t channel) {
    return (Pixels)ints_of(floats_saturate(share) * 255 + 0.5f) << 8 * channel;
}

INLINED Floats visibility_at(const FogGrid *fog, Floats x, float y) {
    if (fog->columns == 0) return floats_all(1);
    Floats across = floats_clamp((x - fog->origin.x) / fog->cell_size - 0.5f, 0, (float)(fog->columns - 1));
    float down = float_clamp((y - fog->origin.y) / fog->cell_size - 0.5f, 0, (float)(fog->rows - 1));
    int32_t top = (int32_t)down;
    const uint8_t *upper = fog->visibility + (ptrdiff_t)top * fog->columns;
    const uint8_t *lower = top + 1 < fog->rows ? upper + fog->columns : upper;
    Ints left = ints_of(across);
    Pixels corners = {0};
    for (int32_t i = 0; i < LANES; i++) {
        int32_t right = int_min(left[i] + 1, fog->columns - 1);
        corners[i] = (Pixel)(upper[left[i]] | upper[right] << 8 | lower[left[i]] << 16) | (Pixel)lower[right] << 24;
    }
    Floats rightward = floats_ease(across - floats_of(left));
    Floats above = floats_mix(pixels_byte(corners, 0), pixels_byte(corners, 1), rightward);
    Floats below = floats_mix(pixels_byte(corners, 2), pixels_byte(corners, 3), rightward);
    return floats_mix(above, below, floats_ease(floats_all(down - (float)top))) * (1.0f / 255);
}

INLINED void add_lights(const Quad *lights, Floats x, int32_t y, Floats shine[CHANNELS]) {
    for (const Quad *light = lights, *end = lights + arrcount(lights); light < end; light++) {
        if (light->kind != QUAD_GLOW || fabsf((float)y - light->centre.y) > light->half_size.y + 1) continue;
        if (x[0] > light->centre.x + light->half_size.x || x[LANES - 1] < light->centre.x - light->half_size.x)
            continue;
        Floats strength = glow_at(light, x, y) * ((float)light->colour.a * (2.0f / 255));
        for (int32_t channel = 0; channel < CHANNELS; channel++)
            shine[channel] += strength * channel_of(light->colour, channel);
    }
}

INLINED Nodes work_out_nodes(const Scene *scene, Floats x, int32_t y) {
    const Lighting *lighting = &scene->list->lighting;
    Floats reach = floats_length(x * (2 / (float)scene->width) - 1,
                                 floats_all(((float)y + 0.5f) * (2 / (float)scene->height) - 1));
    Floats seen = visibility_at(&scene->list->fog, x, (float)y + 0.5f) *
                  (1 - lighting->shade * floats_ease(floats_saturate(reach - 0.35f)));
    Floats tinted = (float)lighting->vignette.a * (1.0f / 255) * floats_ease(floats_saturate((reach - 0.6f) * 1.25f));
    Floats shines[CHANNELS] = {{0}};
    if (scene->quads[PASS_LIGHT]) add_lights(scene->quads[PASS_LIGHT], x, y, shines);
    Nodes nodes = {{0}, {0}};
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        Floats shine = floats_min(shines[channel], floats_all(2));
        Floats haze = shine * LIGHT_HAZE * seen + channel_of(lighting->darkness, channel) * (1 - seen);
        Floats light = floats_min(channel_of(lighting->ambient, channel) + shine, floats_all(2));
        light -= floats_max(light - 1, floats_all(0)) * (1 - OVEREXPOSURE);
        nodes.gain |= byte_of(light * 0.5f * seen * (1 - tinted), channel);
        nodes.bias |= byte_of(haze * (1 - tinted) + channel_of(lighting->vignette, channel) * tinted, channel);
    }
    return nodes;
}

/* Fills `step` pixels, running from one colour toward another. What it writes past them, the next call replaces. */
INLINED void spread(Pixel *out, Pixel from, Pixel to, int32_t step, int32_t weight_a_pixel) {
    for (int32_t x = 0; x < step; x += LANES)
        pixels_store(out + x,
                     pixels_mix(pixels_all(from), pixels_all(to), (Pixels)((LANE_INDEX + x) * weight_a_pixel)));
}

static void work_out_row(const Scene *scene, int32_t y, int32_t step, GridRow out) {
    Pixel last_gain = 0, last_bias = 0;
    int32_t weight_a_pixel = WHOLE / step;
    for (int32_t x = 0, end = scene->width + step; x < end;) {
        Nodes nodes = work_out_nodes(scene, floats_of(LANE_INDEX * step + x) + 0.5f, y);
        for (int32_t i = 0; i < LANES && x < end; i++, x += step) {
            if (x > 0) {
                spread(out.gain + x - step, last_gain, nodes.gain[i], step, weight_a_pixel);
                spread(out.bias + x - step, last_bias, nodes.bias[i], step, weight_a_pixel);
            }
            last_gain = nodes.gain[i];
            last_bias = nodes.bias[i];
        }
    }
}

/* A pair of channels on its way from one row of the grid to the next, in 256ths. */
typedef struct Ramp {
    Words value, change;
} Ramp;

INLINED Ramp ramp_between(Words from, Words to, uint16_t weight_a_change) {
    return (Ramp){from << 8, (to - from) * weight_a_change};
}

INLINED Words ramp_next(Ramp *ramp) {
    Words now = ramp->value >> 8;
    ramp->value += ramp->change;
    return now;
}

/* Gains are in 128ths. */
INLINED Words expose(Words channels, Words gain, Words bias) {
    return words_saturate((channels * gain >> 7) + bias);
}

/* Two rows at a time are lit alike, which halves the interpolation and can't be seen. */
static void light_rows(const Canvas *canvas, PixelSpan rows, int32_t step, GridRow above, GridRow below) {
    const Canvas copy = *canvas;
    uint16_t weight = (uint16_t)(2 * WHOLE / step);
    for (int32_t x = 0; x < copy.width; x += LANES) {
        Nodes from = {pixels_load(above.gain + x), pixels_load(above.bias + x)};
        Nodes to = {pixels_load(below.gain + x), pixels_load(below.bias + x)};
        Ramp gain = ramp_between(red_blue(from.gain), red_blue(to.gain), weight);
        Ramp bias = ramp_between(red_blue(from.bias), red_blue(to.bias), weight);
        Ramp green_gain = ramp_between(alpha_green(from.gain), alpha_green(to.gain), weight);
        Ramp green_bias = ramp_between(alpha_green(from.bias), alpha_green(to.bias), weight);
        for (int32_t y = rows.first; y < rows.end; y += 2) {
            Words gains[2] = {ramp_next(&gain), ramp_next(&green_gain)};
            Words biases[2] = {ramp_next(&bias), ramp_next(&green_bias)};
            Pixel *first = canvas_row(&copy, y) + x, *second = y + 1 < rows.end ? first + copy.stride : first;
            Pixels upper = pixels_load(first), lower = pixels_load(second);
            pixels_store(first, (Pixels)(expose(red_blue(upper), gains[0], biases[0]) |
                                         expose(alpha_green(upper), gains[1], biases[1]) << 8));
            pixels_store(second, (Pixels)(expose(red_blue(lower), gains[0], biases[0]) |
                                          expose(alpha_green(lower), gains[1], biases[1]) << 8));
        }
    }
}

/* Slides each row sideways by a fraction of a pixel or more, most at the haze's centre. */
static void shimmer(const Canvas *canvas, Quad haze, float time) {
    PixelSpan rows = rows_of(box_intersect(haze.clip, canvas_band(canvas))), columns = columns_of(haze.clip);
    float height = (float)canvas->height, last_column = (float)(canvas->width - 1);
    for (int32_t y = rows.first; y < rows.end; y++) {
        Pixel *row = canvas_row(canvas, y), *moved = canvas->scratch;
        float wave = sinf(FULL_TURN * (((float)y + 0.5f) / height * 36 + time * 1.3f));
        float sway = wave * HEAT_SWAY * height * (float)haze.colour.a / 255;
        for (int32_t x = columns.first; x < columns.end; x += LANES) {
            Floats place = floats_from_pixel(x) - 0.5f + inside_at(&haze, floats_from_pixel(x), y) * sway;
            Pixels fine = weights_of(floats_clamp(place, 0, last_column));
            pixels_store(moved + x, pixels_between(row, (Ints)(fine >> 8), fine & 255));
        }
        memcpy(row + columns.first, moved + columns.first, (size_t)(columns.end - columns.first) * sizeof *row);
    }
}

static bool changes_nothing(const Scene *scene) {
    const DrawList *list = scene->list;
    Rgba ambient = list->lighting.ambient;
    return (ambient.r & ambient.g & ambient.b) == 255 && list->lighting.shade == 0 && !list->lighting.vignette.a &&
           list->fog.columns == 0 && arrcount(scene->quads[PASS_LIGHT]) == 0;
}

void canvas_light(const Canvas *canvas, const Scene *scene) {
    if (changes_nothing(scene)) return;
    const Quad *quads = scene->quads[PASS_LIGHT];
    for (int32_t i = 0; i < arrcount(quads); i++)
        if (quads[i].kind == QUAD_HAZE) shimmer(canvas, quads[i], scene->list->time);

    int32_t step = SMALLEST_STEP;
    while (step * 2 * GRID_ROWS <= canvas->height && step < CANVAS_BAND_ROWS) step *= 2;
    GridRow rows[2] = {{canvas_scratch_row(canvas, 0), canvas_scratch_row(canvas, 1)},
                       {canvas_scratch_row(canvas, 2), canvas_scratch_row(canvas, 3)}};
    work_out_row(scene, canvas->top, step, rows[0]);
    for (int32_t y = canvas->top, above = 0; y < canvas->bottom; y += step, above = !above) {
        work_out_row(scene, y + step, step, rows[!above]);
        light_rows(canvas, (PixelSpan){y, int_min(y + step, canvas->bottom)}, step, rows[above], rows[!above]);
    }
}
