/* A works that is the same north and south of one long nave: halls, galleries, and plant standing in rows. */
#include "sim/mapgen/generators.h"

enum { BAY_WIDTH = 17, NAVE_REACH = 2, GALLERY_CHANCE = 75, LEAST_WING_DEPTH = 14 };

typedef enum Plant { PLANT_CORE, PLANT_PILLARS, PLANT_BANKS, PLANT_FURNACE, PLANT_COUNT } Plant;

typedef struct Hall {
    Cell middle;
    Cell reach; /* from the middle to the walls */
} Hall;

/* Fills an area, given as offsets from the middle, and its mirror images in the hall's other quarters. */
static void fill_quarters(Layout *layout, Cell middle, Area offsets, Land land) {
    EACH_CELL_OF (offset, offsets) {
        layout_set(layout, (Cell){middle.x + offset.x, middle.y + offset.y}, land);
        layout_set(layout, (Cell){middle.x - offset.x, middle.y + offset.y}, land);
        layout_set(layout, (Cell){middle.x + offset.x, middle.y - offset.y}, land);
        layout_set(layout, (Cell){middle.x - offset.x, middle.y - offset.y}, land);
    }
}

static Hall open_hall(Layout *layout, Cell middle, Cell most) {
    Cell slack = layout_random_cell(layout, (Area){0, 0, 1, 1});
    Hall hall = {middle, {int_max(2, most.x - slack.x), int_max(2, most.y - slack.y)}};
    layout_paint(layout, area_around(middle, hall.reach.x, hall.reach.y - 1), LAND_FLOOR);
    layout_paint(layout, area_around(middle, hall.reach.x - 1, hall.reach.y), LAND_FLOOR);
    return hall;
}

/* Plant keeps two cells from the walls. On the nave it also keeps off the middle row. */
static void install_plant(Layout *layout, Hall hall, bool on_nave) {
    int32_t x = hall.reach.x - 3, y = hall.reach.y - 2;
    if (x < 2 || y < 2) return;
    switch ((Plant)rng_between(layout->rng, on_nave ? PLANT_PILLARS : PLANT_CORE, PLANT_COUNT - 1)) {
    case PLANT_CORE:
        fill_quarters(layout, hall.middle, (Area){0, 0, 2, 2}, LAND_PATCH);
        fill_quarters(layout, hall.middle, (Area){0, 0, 1, 1}, LAND_WALL);
        break;
    case PLANT_PILLARS:
        fill_quarters(layout, hall.middle, (Area){x, 2, x, 2}, LAND_WALL);
        if (!on_nave) fill_quarters(layout, hall.middle, (Area){0, 2, 0, 2}, LAND_WALL);
        break;
    case PLANT_BANKS: fill_quarters(layout, hall.middle, (Area){2, 2, x, 2}, LAND_WALL); break;
    case PLANT_COUNT: break;
    case PLANT_FURNACE: fill_quarters(layout, hall.middle, (Area){2, 1, x, y}, LAND_PATCH); break;
    }
}

static void join_halls(Layout *layout, Cell from, Cell to, int32_t reach) {
    layout_paint(layout, area_grown((Area){from.x, from.y, to.x, to.y}, reach), LAND_FLOOR);
}

static Cell bay_middle(const Layout *layout, int32_t bay, int32_t bays, int32_t y) {
    return (Cell){layout->width * (2 * bay + 1) / (2 * bays), y};
}

static void build_wing(Layout *layout, int32_t bays, Cell most, int32_t nave) {
    int32_t row = most.y + 1;
    for (int32_t bay = 0; bay < bays; bay++) {
        Cell middle = bay_middle(layout, bay, bays, row);
        join_halls(layout, middle, (Cell){middle.x, nave}, 1);
        if (bay && rng_percent(layout->rng, GALLERY_CHANCE)) {
            join_halls(layout, bay_middle(layout, bay - 1, bays, row), middle, 1);
        }
    }
    for (int32_t bay = 0; bay < bays; bay++) {
        install_plant(layout, open_hall(layout, bay_middle(layout, bay, bays, row), most), false);
    }
}

static void build_nave(Layout *layout, int32_t bays, Cell most, int32_t nave) {
    Cell west = bay_middle(layout, 0, bays, nave), east = bay_middle(layout, bays - 1, bays, nave);
    bool eastward = rng_percent(layout->rng, 50);
    layout->start = eastward ? west : east;
    layout->arena = eastward ? east : west;
    join_halls(layout, west, east, NAVE_REACH);
    for (int32_t bay = 0; bay < bays; bay++) {
        Cell middle = bay_middle(layout, bay, bays, nave);
        if (layout->has_arena && cell_equal(middle, layout->arena)) {
            layout_paint_oval(layout, area_around(middle, most.x + 2, most.y + 3), LAND_FLOOR);
            layout_paint_oval(layout, area_around(middle, 3, 3), LAND_PATH);
        } else {
            install_plant(layout, open_hall(layout, middle, most), true);
        }
    }
    layout_paint(layout, (Area){west.x, nave, east.x, nave}, LAND_PATH);
}

void generate_machinery(Layout *layout) {
    int32_t nave = (layout->height - 1) / 2, bays = int_max(2, layout->width / BAY_WIDTH);
    bool winged = nave >= LEAST_WING_DEPTH;
    Cell most = {layout->width / bays / 2 - 2, winged ? (nave - 4) / 3 : nave - 1};
    if (winged) build_wing(layout, bays, most, nave);
    build_nave(layout, bays, most, nave);
    Area north = {1, 1, layout->inside.right, nave - 1};
    EACH_CELL_OF (cell, north) layout_set(layout, (Cell){cell.x, 2 * nave - cell.y}, layout_land(layout, cell));
}
