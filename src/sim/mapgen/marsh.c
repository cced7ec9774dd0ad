/* One broad water, with islands joined by duckboards and willows standing in it. */
#include "base/memory/array.h"
#include "sim/mapgen/generators.h"
#include "sim/mapgen/sites.h"

enum { LAGOON_LOBES = 3, ISLAND_LOBES = 3, ARENA_WIDTH = 7, ARENA_HEIGHT = 5, COPSES_AN_ISLAND = 3, WADE = 1 };

static void flood_plot(Layout *layout, const Site *site) {
    layout_paint_oval(layout, area_around(site->middle, ARENA_WIDTH, ARENA_HEIGHT), LAND_FLOOR);
    for (int32_t i = 0; i < LAGOON_LOBES; i++) {
        Cell centre = layout_random_cell(layout, area_around(site->middle, 5, 3));
        layout_paint_oval(layout, area_around(centre, 5, 3), LAND_FLOOR);
    }
}

/* Islands are marked as patches until the water has been let in round them. */
static void mark_island(Layout *layout, const Site *site) {
    Area core = site->is_arena ? area_around(site->middle, ARENA_WIDTH, ARENA_HEIGHT) : area_around(site->middle, 3, 2);
    layout_paint_oval(layout, core, LAND_PATCH);
    for (int32_t i = 0; i < ISLAND_LOBES; i++) {
        layout_stain(layout, layout_random_cell(layout, area_around(site->middle, 4, 2)), 2, LAND_PATCH);
    }
}

static void let_water_in(Layout *layout) {
    EACH_CELL_OF (cell, layout->inside) {
        Land land = layout_land(layout, cell);
        if (land == LAND_FLOOR) layout_set(layout, cell, LAND_LIQUID);
        if (land == LAND_PATCH) layout_set(layout, cell, LAND_FLOOR);
    }
    EACH_CELL_OF (cell, layout->inside) {
        Area round = area_around(cell, WADE, WADE);
        if (layout_land(layout, cell) == LAND_LIQUID && !layout_count(layout, round, LAND_FLOOR) &&
            !layout_count(layout, round, LAND_PATH)) {
            layout_set(layout, cell, LAND_DEPTHS);
        }
    }
}

void generate_marsh(Layout *layout) {
    Sites sites = sites_scatter(layout, (SitesDesc){.plot_width = 17, .plot_height = 12, .drift = 2, .loops = 65});
    for (int32_t i = 0; i < arrcount(sites.sites); i++) flood_plot(layout, &sites.sites[i]);
    for (int32_t i = 0; i < arrcount(sites.links); i++) link_pave(layout, sites.links[i], 3);
    layout_smooth(layout);
    for (int32_t i = 0; i < arrcount(sites.sites); i++) mark_island(layout, &sites.sites[i]);
    let_water_in(layout);
    layout_plant_copses(layout, COPSES_AN_ISLAND * arrcount(sites.sites));
    sites_free(&sites);
}
