/* A floor's bare shape, before it has terrain or anything on it, and the brushes that generators paint it with. */
#pragma once

#include "base/numbers/rng.h"
#include "defs/cell.h"

/* The region says which terrain each stands for. A brush only paints over what comes earlier here, so a path bridges
 * water. */
typedef enum Land { LAND_WALL, LAND_FLOOR, LAND_PATCH, LAND_LIQUID, LAND_DEPTHS, LAND_PATH, LAND_COUNT } Land;

/* Both corners are inside it. */
typedef struct Area {
    int32_t left, top, right, bottom;
} Area;

#define EACH_CELL_OF(cell, area)                                                                                       \
    for (Cell cell = {(area).left, (area).top}; (cell).y <= (area).bottom;                                             \
         (cell) = (cell).x < (area).right ? (Cell){(cell).x + 1, (cell).y} : (Cell){(area).left, (cell).y + 1})

typedef struct LayoutCell {
    Land land;
    bool dark;
    int32_t steps; /* from the start, once the layout is finished; -1 in a wall */
} LayoutCell;

typedef struct Layout {
    Rng *rng;
    int32_t width, height;
    int32_t dark_rooms; /* percent */
    bool has_arena;
    bool has_rails; /* nothing is put on a path or a liquid */

    Area inside; /* all but the outer wall, which no brush touches */
    LayoutCell *cells;
    Cell start;
    Cell arena; /* the middle of the place furthest from the start, which is roomy if `has_arena` */
    int32_t most_steps, open_cells;
} Layout;

/* The caller sets the first group of members. The layout begins as solid wall. */
void layout_begin(Layout *layout);

/* Walls up whatever can't be reached from the start, and counts the steps to the rest. */
void layout_finish(Layout *layout);
void layout_free(Layout *layout);

static inline bool area_holds(Area area, Cell cell) {
    return cell.x >= area.left && cell.x <= area.right && cell.y >= area.top && cell.y <= area.bottom;
}

static inline Area area_around(Cell middle, int32_t across, int32_t down) {
    return (Area){middle.x - across, middle.y - down, middle.x + across, middle.y + down};
}

static inline Area area_grown(Area area, int32_t by) {
    return (Area){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

static inline int32_t layout_index(const Layout *layout, Cell cell) {
    return cell.y * layout->width + cell.x;
}

static inline Land layout_land(const Layout *layout, Cell cell) {
    return area_holds(layout->inside, cell) ? layout->cells[layout_index(layout, cell)].land : LAND_WALL;
}

/* How many of the area's cells are of this kind. */
int32_t layout_count(const Layout *layout, Area area, Land land);
Cell layout_random_cell(Layout *layout, Area area);

/* Unlike a brush, these paint over anything. */
void layout_set(Layout *layout, Cell cell, Land land);
void layout_darken(Layout *layout, Area area);

void layout_paint(Layout *layout, Area area, Land land);
void layout_paint_oval(Layout *layout, Area area, Land land);

/* Paints open ground only, in a lump of about this radius. */
void layout_stain(Layout *layout, Cell middle, int32_t radius, Land land);

/* Rounds off walls and drops specks of them, and leaves paths alone. */
void layout_smooth(Layout *layout);

/* Stands up to `count` clumps of wall in the open, off the paths and away from the start and the arena. */
void layout_plant_copses(Layout *layout, int32_t count);
