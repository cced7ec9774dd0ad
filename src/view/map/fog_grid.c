#include "view/map/fog_grid.h"

/* The share of a cell's clarity that seeps into an unknown neighbour. It gives a forest depth and the fog a soft edge,
 * and shows no thing and no enemy. */
static const float SEEP_CANOPY = 0.86f, SEEP_WALL = 0.85f, SEEP_GROUND = 0.5f;

static float seepage(const ShownTerrain *shown, const ViewStage *stage, Cell cell) {
    const TerrainDef *terrain = shown_cell(shown, cell)->floor;
    if (terrain->wall) return terrain->organic ? SEEP_CANOPY : SEEP_WALL;
    return fog_knows(&stage->fog, cell) ? 0 : SEEP_GROUND;
}

/* One sweep over the grid, forwards or backwards, in which each cell takes from the two that came before it. */
static void seep(const ShownTerrain *shown, const ViewStage *stage, CellRange range, uint8_t *levels, int32_t step) {
    int32_t columns = range_columns(range);
    Cell start = step > 0 ? range.first : range.last;
    for (Cell row = start; range_contains(range, row); row.y += step) {
        for (Cell cell = row; range_contains(range, cell); cell.x += step) {
            int32_t i = range_index(range, cell);
            int32_t last_column = cell.x != start.x ? levels[i - step] : 0;
            int32_t last_row = cell.y != start.y ? levels[i - step * columns] : 0;
            int32_t brightest = int_max(last_column, last_row);
            if (brightest > levels[i])
                levels[i] = (uint8_t)float_max(levels[i], (float)brightest * seepage(shown, stage, cell));
        }
    }
}

void fog_grid_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange range = shown->range;
    Box corner = camera_cell_box(&stage->camera, range.first);
    uint8_t *levels = draw_fog(list, (Vec2){corner.x, corner.y}, corner.width, range_columns(range), range_rows(range));
    EACH_CELL_IN (cell, range) levels[range_index(range, cell)] = (uint8_t)(UINT8_MAX * fog_clarity(&stage->fog, cell));
    seep(shown, stage, range, levels, 1);
    seep(shown, stage, range, levels, -1);
}
