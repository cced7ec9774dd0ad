#include "sim/mapgen/layout.h"

#include "base/memory/memory.h"

enum { STAIN_LOBES = 3, COPSE_TRIES = 6, COPSE_GAP = 2, START_CLEARANCE = 4, ARENA_CLEARANCE = 7 };

/* Of the nine cells round and under one. */
enum { WALLS_TO_CLOSE = 6, WALLS_TO_STAND = 4 };

static size_t cell_count(const Layout *layout) {
    return (size_t)layout->width * (size_t)layout->height;
}

void layout_begin(Layout *layout) {
    layout->inside = (Area){1, 1, layout->width - 2, layout->height - 2};
    layout->cells = memory_alloc(cell_count(layout), sizeof *layout->cells);
}

void layout_finish(Layout *layout) {
    for (size_t i = 0; i < cell_count(layout); i++) layout->cells[i].steps = -1;
    Cell *queue = memory_alloc(cell_count(layout), sizeof *queue);
    int32_t queued = 0;
    queue[queued++] = layout->start;
    layout->cells[layout_index(layout, layout->start)].steps = 0;
    for (int32_t i = 0; i < queued; i++) {
        layout->most_steps = layout->cells[layout_index(layout, queue[i])].steps;
        EACH_DIRECTION (direction) {
            Cell next = cell_step(queue[i], direction);
            if (layout_land(layout, next) == LAND_WALL) continue;
            LayoutCell *reached = &layout->cells[layout_index(layout, next)];
            if (reached->steps >= 0) continue;
            reached->steps = layout->most_steps + 1;
            queue[queued++] = next;
        }
    }
    memory_free(queue);
    layout->open_cells = queued;
    for (size_t i = 0; i < cell_count(layout); i++) {
        if (layout->cells[i].steps < 0) layout->cells[i].land = LAND_WALL;
    }
}

void layout_free(Layout *layout) {
    memory_free(layout->cells);
    layout->cells = NULL;
}

int32_t layout_count(const Layout *layout, Area area, Land land) {
    int32_t count = 0;
    EACH_CELL_OF (cell, area) count += layout_land(layout, cell) == land;
    return count;
}

Cell layout_random_cell(Layout *layout, Area area) {
    int32_t x = rng_between(layout->rng, area.left, area.right);
    int32_t y = rng_between(layout->rng, area.top, area.bottom);
    return (Cell){x, y};
}

void layout_set(Layout *layout, Cell cell, Land land) {
    if (area_holds(layout->inside, cell)) layout->cells[layout_index(layout, cell)].land = land;
}

void layout_darken(Layout *layout, Area area) {
    EACH_CELL_OF (cell, area) {
        if (area_holds(layout->inside, cell)) layout->cells[layout_index(layout, cell)].dark = true;
    }
}

static void raise_land(Layout *layout, Cell cell, Land land) {
    if (layout_land(layout, cell) < land) layout_set(layout, cell, land);
}

void layout_paint(Layout *layout, Area area, Land land) {
    EACH_CELL_OF (cell, area) raise_land(layout, cell, land);
}

static bool oval_holds(Area area, Cell cell) {
    /* In half cells, so that an oval of even width has a middle. */
    int64_t width = area.right - area.left + 1, height = area.bottom - area.top + 1;
    int64_t across = (2 * cell.x - area.left - area.right) * height;
    int64_t down = (2 * cell.y - area.top - area.bottom) * width;
    return across * across + down * down <= width * width * height * height;
}

void layout_paint_oval(Layout *layout, Area area, Land land) {
    EACH_CELL_OF (cell, area) {
        if (oval_holds(area, cell)) raise_land(layout, cell, land);
    }
}

void layout_stain(Layout *layout, Cell middle, int32_t radius, Land land) {
    for (int32_t i = 0; i < STAIN_LOBES; i++) {
        Cell centre = layout_random_cell(layout, area_around(middle, radius, (radius + 1) / 2));
        Area lobe = area_around(centre, radius, int_max(1, radius - 1));
        EACH_CELL_OF (cell, lobe) {
            if (layout_land(layout, cell) != LAND_WALL && oval_holds(lobe, cell)) raise_land(layout, cell, land);
        }
    }
}

void layout_smooth(Layout *layout) {
    EACH_CELL_OF (cell, layout->inside) {
        int32_t walls = layout_count(layout, area_around(cell, 1, 1), LAND_WALL);
        if (walls < WALLS_TO_STAND) raise_land(layout, cell, LAND_FLOOR);
        if (walls >= WALLS_TO_CLOSE && layout_land(layout, cell) != LAND_PATH) layout_set(layout, cell, LAND_WALL);
    }
}

static bool copse_fits(const Layout *layout, Cell corner, Area copse) {
    if (cell_within(corner, layout->start, START_CLEARANCE)) return false;
    if (layout->has_arena && cell_within(corner, layout->arena, ARENA_CLEARANCE)) return false;
    return !layout_count(layout, copse, LAND_PATH) && !layout_count(layout, area_grown(copse, COPSE_GAP), LAND_WALL);
}

void layout_plant_copses(Layout *layout, int32_t count) {
    for (int32_t tries = count * COPSE_TRIES; tries > 0 && count > 0; tries--) {
        Cell corner = layout_random_cell(layout, layout->inside);
        Cell size = layout_random_cell(layout, (Area){0, 0, 2, 1});
        Area copse = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
        if (!copse_fits(layout, corner, copse)) continue;
        /* One cell stays open, so that few copses are plain blocks. */
        Cell spared = layout_random_cell(layout, copse);
        EACH_CELL_OF (cell, copse) {
            if (!cell_equal(cell, spared) || !size.x || !size.y) layout_set(layout, cell, LAND_WALL);
        }
        count--;
    }
}
