/* shaders/light.frag for the processor. Light changes slowly across the screen, so it is worked out on a coarse grid
 * as a gain and a bias for each channel, and only those are interpolated for every pixel. */
#include <math.h>

#include "base/array.h"
#include "platform/render/canvas.h"

enum { GRID_ROWS = 90, SMALLEST_STEP = 4 };

static const float LIGHT_HAZE = 0.16f;  /* the share of a light's colour that hangs in the air */
static const float OVEREXPOSURE = 0.4f; /* how much of the light beyond full still counts */
static const float HEAT_SWAY = 0.0035f; /* in screen heights */

/* Blue, green, red and nothing, like a Pixel's bytes; 1 is full. */
typedef struct Shine {
    Floats colour;
} Shine;

typedef struct Grid {
    int32_t step, columns, rows;
    Shine *nodes;
} Grid;

/* One row of the grid, spread over the canvas's width. A gain of 128 leaves a channel as it is. */
typedef struct GridRow {
    Pixel *gain, *bias;
} GridRow;

static Floats floats_of(Rgba colour) {
    return (Floats){(float)colour.b, (float)colour.g, (float)colour.r, 0} * (1.0f / 255);
}

static inline Pixel pack(Floats colour) {
    Ints channels = __builtin_convertvector(floats_saturate(colour) * 255 + 0.5f, Ints);
    return (Pixel)(channels[0] | channels[1] << 8 | channels[2] << 16);
}

static inline float ease(float value) {
    value = float_clamp(value, 0, 1);
    return value * value * (3 - 2 * value);
}

static void add_light(const Grid *grid, const Quad *light) {
    Floats colour = floats_of(light->colour) * ((float)light->colour.a * 2 / 255);
    float scale = 1 / light->half_size.x;
    int32_t last_row = int_min((int32_t)(light->clip.y + light->clip.height) / grid->step + 1, grid->rows - 1);
    int32_t last_column = int_min((int32_t)(light->clip.x + light->clip.width) / grid->step + 1, grid->columns - 1);
    for (int32_t row = (int32_t)light->clip.y / grid->step; row <= last_row; row++) {
        float down = ((float)(row * grid->step) + 0.5f - light->centre.y) * scale;
        for (int32_t column = (int32_t)light->clip.x / grid->step; column <= last_column; column++) {
            float across = ((float)(column * grid->step) + 0.5f - light->centre.x) * scale;
            float inside = float_max(1 - across * across - down * down, 0);
            grid->nodes[row * grid->columns + column].colour += colour * (inside * inside * inside);
        }
    }
}

static inline float visibility_at(const FogGrid *fog, Vec2 point) {
    if (fog->columns == 0) return 1;
    float across = float_clamp((point.x - fog->origin.x) / fog->cell_size - 0.5f, 0, (float)(fog->columns - 1));
    float down = float_clamp((point.y - fog->origin.y) / fog->cell_size - 0.5f, 0, (float)(fog->rows - 1));
    int32_t left = (int32_t)across, right = int_min(left + 1, fog->columns - 1), top = (int32_t)down;
    const uint8_t *upper = fog->visibility + top * fog->columns;
    const uint8_t *lower = fog->visibility + int_min(top + 1, fog->rows - 1) * fog->columns;
    float rightward = ease(across - (float)left);
    return float_mix(float_mix(upper[left], upper[right], rightward), float_mix(lower[left], lower[right], rightward),
                     ease(down - (float)top)) *
           (1.0f / 255);
}

/* Fills `step` pixels, a multiple of LANES, running from one colour toward another. */
static inline void spread(Pixel *out, Pixel from, Pixel to, int32_t step) {
    Pixels weights = (Pixels){0, 1, 2, 3} * (Pixel)(WHOLE / step);
    for (int32_t x = 0; x < step; x += LANES, weights += (Pixel)(LANES * WHOLE / step))
        pixels_store(out + x, pixels_mix(pixels_all(from), pixels_all(to), weights));
}

static void work_out_row(const Scene *scene, const Grid *grid, int32_t row, GridRow out) {
    const Lighting lighting = scene->list->lighting;
    const FogGrid fog = scene->list->fog;
    Floats ambient = floats_of(lighting.ambient), darkness = floats_of(lighting.darkness);
    Floats vignette = floats_of(lighting.vignette);
    Pixel last_gain = 0, last_bias = 0;
    for (int32_t column = 0; column < grid->columns; column++) {
        Vec2 point = {(float)(column * grid->step) + 0.5f, (float)(row * grid->step) + 0.5f};
        Vec2 outward = {point.x * (2 / (float)scene->width) - 1, point.y * (2 / (float)scene->height) - 1};
        float reach = sqrtf(outward.x * outward.x + outward.y * outward.y);
        float seen = visibility_at(&fog, point) * (1 - lighting.shade * ease(reach - 0.35f));
        float tinted = (float)lighting.vignette.a * (1.0f / 255) * ease((reach - 0.6f) * 1.25f);
        Floats shine = floats_min(grid->nodes[row * grid->columns + column].colour, floats_all(2));
        Floats haze = shine * (LIGHT_HAZE * seen) + darkness * (1 - seen);
        Floats light = floats_min(ambient + shine, floats_all(2));
        light -= floats_max(light - 1, floats_all(0)) * (1 - OVEREXPOSURE);
        Pixel gain = pack(light * (0.5f * seen * (1 - tinted)));
        Pixel bias = pack(haze * (1 - tinted) + vignette * tinted);
        if (column > 0) {
            spread(out.gain + (column - 1) * grid->step, last_gain, gain, grid->step);
            spread(out.bias + (column - 1) * grid->step, last_bias, bias, grid->step);
        }
        last_gain = gain;
        last_bias = bias;
    }
}

/* Gains are in 128ths. */
static inline Words expose(Words channels, Words gain, Words bias) {
    Words sum = (channels * gain >> 7) + bias;
    return (sum | (Words)(sum >> 8 != 0)) & 255;
}

static inline Pixels light_pixels(Pixels pixels, Pixels gain, Pixels bias) {
    return (Pixels)(expose(red_blue(pixels), red_blue(gain), red_blue(bias)) |
                    expose(alpha_green(pixels), alpha_green(gain), alpha_green(bias)) << 8);
}

/* Lights two rows alike, which halves the interpolation and can't be seen. */
static void light_rows(const Canvas *canvas, int32_t y, GridRow above, GridRow below, Pixels weights) {
    Pixel *first = canvas_row(canvas, y), *second = canvas_row(canvas, int_min(y + 1, canvas->height - 1));
    for (int32_t x = 0, width = canvas->width; x < width; x += LANES) {
        Pixels gain = pixels_mix(pixels_load(above.gain + x), pixels_load(below.gain + x), weights);
        Pixels bias = pixels_mix(pixels_load(above.bias + x), pixels_load(below.bias + x), weights);
        Pixels upper = pixels_load(first + x), lower = pixels_load(second + x);
        pixels_store(first + x, light_pixels(upper, gain, bias));
        pixels_store(second + x, light_pixels(lower, gain, bias));
    }
}

/* Slides each row sideways by a fraction of a pixel or more, most at the haze's centre. */
static void shimmer(const Canvas *canvas, const Quad *haze) {
    int32_t left = (int32_t)haze->clip.x, right = (int32_t)(haze->clip.x + haze->clip.width);
    for (int32_t y = (int32_t)haze->clip.y; y < (int32_t)(haze->clip.y + haze->clip.height); y++) {
        Pixel *row = canvas_row(canvas, y);
        float wave = sinf(FULL_TURN * (((float)y + 0.5f) / (float)canvas->height * 36 + canvas->time * 1.3f));
        float sway = wave * HEAT_SWAY * (float)canvas->height * (float)haze->colour.a / 255;
        float down = ((float)y + 0.5f - haze->centre.y) / haze->half_size.y;
        for (int32_t x = left; x < right; x += LANES) {
            Floats across = (floats_from_pixel(x) - haze->centre.x) / haze->half_size.x;
            Floats place = floats_from_pixel(x) - 0.5f + floats_saturate(1 - down * down - across * across) * sway;
            place = floats_min(floats_max(place, floats_all(0)), floats_all((float)(canvas->width - 1)));
            Pixels fine = weights_of(place), at = fine >> 8;
            Pixels here = {row[at[0]], row[at[1]], row[at[2]], row[at[3]]};
            Pixels next = {row[at[0] + 1], row[at[1] + 1], row[at[2] + 1], row[at[3] + 1]};
            pixels_store(canvas->scratch + x - left, pixels_mix(here, next, fine & 255));
        }
        memcpy(row + left, canvas->scratch, (size_t)(right - left) * sizeof *row);
    }
}

static bool changes_nothing(const Scene *scene) {
    const DrawList *list = scene->list;
    return pack(floats_of(list->lighting.ambient)) == 0xffffff && list->lighting.shade == 0 &&
           !list->lighting.vignette.a && list->fog.columns == 0 && arrcount(scene->quads[PASS_LIGHT]) == 0;
}

static Grid clear_grid(const Canvas *canvas, LightMap *map) {
    int32_t step = SMALLEST_STEP;
    while (step * 2 * GRID_ROWS <= canvas->height) step *= 2;
    Grid grid = {.step = step, .columns = (canvas->width - 1) / step + 2, .rows = (canvas->height - 1) / step + 2};
    size_t count = (size_t)grid.columns * (size_t)grid.rows;
    arrsetlen(map->nodes, count);
    grid.nodes = memset(map->nodes, 0, count * sizeof *map->nodes);
    return grid;
}

void canvas_light(const Canvas *canvas, const Scene *scene, LightMap *map) {
    if (changes_nothing(scene)) return;
    Grid grid = clear_grid(canvas, map);
    const Quad *quads = scene->quads[PASS_LIGHT];
    for (int32_t i = 0; i < arrcount(quads); i++) {
        if (quads[i].kind == QUAD_HAZE)
            shimmer(canvas, &quads[i]);
        else
            add_light(&grid, &quads[i]);
    }
    size_t length = (size_t)grid.columns * (size_t)grid.step;
    arrsetlen(map->rows, 4 * length);
    GridRow rows[2] = {{map->rows, map->rows + length}, {map->rows + 2 * length, map->rows + 3 * length}};
    work_out_row(scene, &grid, 0, rows[0]);
    for (int32_t y = 0; y < canvas->height; y += 2) {
        int32_t above = y / grid.step, below = above + 1;
        if (y % grid.step == 0) work_out_row(scene, &grid, below, rows[below % 2]);
        Pixels weights = pixels_all((Pixel)(y % grid.step * WHOLE / grid.step));
        light_rows(canvas, y, rows[above % 2], rows[below % 2], weights);
    }
}

void light_map_free(LightMap *map) {
    arrfree(map->nodes);
    arrfree(map->rows);
}
