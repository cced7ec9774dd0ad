#include "view/stage/fog.h"

static const float LIT = 1, UNLIT = 0.88f, REMEMBERED = 0.62f;

static const float SETTLED = 0.01f;

/* Cells beyond the screen that are kept up, so that they are right by the time that they scroll in. */
enum { MARGIN = 4 };

static float true_clarity(const Grid *grid, Cell cell) {
    if (grid_is(grid, cell, TILE_VISIBLE)) return grid_is(grid, cell, TILE_LIT) ? LIT : UNLIT;
    return grid_is(grid, cell, TILE_SEEN) ? REMEMBERED : 0;
}

void fog_ease(Fog *fog, const Camera *camera, float share) {
    const Grid *grid = fog->grid;
    CellRange range = camera_range(camera, MARGIN);
    fog->is_moving = false;
    EACH_CELL_IN (cell, range) {
        float *clarity = &fog->clarity[grid_index(grid, cell)], wanted = true_clarity(grid, cell);
        *clarity = float_mix(*clarity, wanted, share);
        if (fabsf(*clarity - wanted) < SETTLED) *clarity = wanted;
        fog->is_moving |= *clarity != wanted;
    }
}

void fog_reset(Fog *fog, const Grid *grid, const Camera *camera) {
    fog->grid = grid;
    size_t tiles = (size_t)grid->stride * (size_t)(grid->height + 2);
    arrsetlen(fog->clarity, tiles);
    for (size_t i = 0; i < tiles; i++) fog->clarity[i] = 0;
    fog_ease(fog, camera, 1);
}

bool fog_knows(const Fog *fog, Cell cell) {
    return fog->lifted || grid_is(fog->grid, cell, TILE_SEEN | TILE_VISIBLE);
}

float fog_clarity(const Fog *fog, Cell cell) {
    return fog->lifted ? LIT : fog->clarity[grid_index(fog->grid, cell)];
}

float fog_presence(const Fog *fog, Cell cell) {
    return ramp(fog_clarity(fog, cell), REMEMBERED, UNLIT);
}

bool fog_shows(const Fog *fog, Cell cell) {
    return grid_is(fog->grid, cell, TILE_VISIBLE) || fog_presence(fog, cell) > 0;
}
