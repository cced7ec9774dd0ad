#include "view/map/fog.h"

#include "view/map/terrain.h"
#include "view/state.h"

static const float LIT = 1, UNLIT = 0.88f, REMEMBERED = 0.58f;

/* The share of a cell's clarity that seeps into an unknown neighbour. It gives a forest depth and the fog a soft edge,
 * and shows no thing and no enemy. */
static const float SEEP_CANOPY = 0.86f, SEEP_WALL = 0.76f, SEEP_GROUND = 0.42f;

static const float SETTLED = 0.01f;

/* Cells beyond the screen that are kept up, so that they are right by the time that they scroll in. */
enum { MARGIN = 4 };

static float true_clarity(const Grid *grid, Cell cell) {
    if (grid_is(grid, cell, TILE_VISIBLE)) return grid_is(grid, cell, TILE_LIT) ? LIT : UNLIT;
    return grid_is(grid, cell, TILE_SEEN) ? REMEMBERED : 0;
}

static void ease_towards_truth(View *view, float share) {
    const Grid *grid = &view->world->grid;
    CellRange range = camera_range(&view->camera, MARGIN);
    view->fog.is_moving = false;
    EACH_CELL_IN (cell, range) {
        float *clarity = &view->fog.clarity[grid_index(grid, cell)], wanted = true_clarity(grid, cell);
        *clarity = float_mix(*clarity, wanted, share);
        if (fabsf(*clarity - wanted) < SETTLED) *clarity = wanted;
        view->fog.is_moving |= *clarity != wanted;
    }
}

void fog_advance(View *view, float seconds) {
    ease_towards_truth(view, ease_chase(seconds, view_seconds(view, view->motion.fog_ms)));
}

void fog_snap(View *view) {
    const Grid *grid = &view->world->grid;
    size_t tiles = (size_t)grid->stride * (size_t)(grid->height + 2);
    arrsetlen(view->fog.clarity, tiles);
    for (size_t i = 0; i < tiles; i++) view->fog.clarity[i] = 0;
    ease_towards_truth(view, 1);
}

bool fog_knows(const View *view, Cell cell) {
    return view->fog.lifted || grid_is(&view->world->grid, cell, TILE_SEEN | TILE_VISIBLE);
}

static float clarity_at(const View *view, Cell cell) {
    return view->fog.lifted ? LIT : view->fog.clarity[grid_index(&view->world->grid, cell)];
}

float fog_presence(const View *view, Cell cell) {
    return ramp(clarity_at(view, cell), REMEMBERED, UNLIT);
}

bool fog_shows(const View *view, Cell cell) {
    return grid_is(&view->world->grid, cell, TILE_VISIBLE) || fog_presence(view, cell) > 0;
}

static float seepage(const View *view, Cell cell) {
    const TerrainDef *terrain = terrain_at(view, cell);
    if (terrain->wall) return terrain->organic ? SEEP_CANOPY : SEEP_WALL;
    return fog_knows(view, cell) ? 0 : SEEP_GROUND;
}

/* One sweep over the grid, forwards or backwards, in which each cell takes from the two that came before it. */
static void seep(const View *view, CellRange range, uint8_t *levels, int32_t step) {
    int32_t columns = range_columns(range);
    Cell start = step > 0 ? range.first : range.last;
    for (Cell cell = start; range_contains(range, cell); cell = (Cell){start.x, cell.y + step})
        for (; range_contains(range, cell); cell.x += step) {
            int32_t i = range_index(range, cell);
            int32_t brightest =
                int_max(cell.x != start.x ? levels[i - step] : 0, cell.y != start.y ? levels[i - step * columns] : 0);
            if (brightest > levels[i])
                levels[i] = (uint8_t)float_max(levels[i], (float)brightest * seepage(view, cell));
        }
}

void fog_draw(const View *view, CellRange range, DrawList *list) {
    Box corner = camera_cell_box(&view->camera, range.first);
    uint8_t *levels = draw_fog(list, (Vec2){corner.x, corner.y}, corner.width, range_columns(range), range_rows(range));
    EACH_CELL_IN (cell, range) levels[range_index(range, cell)] = (uint8_t)(UINT8_MAX * clarity_at(view, cell));
    seep(view, range, levels, 1);
    seep(view, range, levels, -1);
}
