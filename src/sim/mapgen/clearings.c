/* Wide glades joined by trails, with copses to circle, meadows and the odd pond. */
#include "base/memory/array.h"
#include "sim/mapgen/generators.h"
#include "sim/mapgen/sites.h"

enum { GLADE_LOBES = 5, ARENA_WIDTH = 9, ARENA_HEIGHT = 7, POND_CHANCE = 25, COPSES_A_GLADE = 3 };

static void open_glade(Layout *layout, const Site *site) {
    layout_paint_oval(layout, area_around(site->middle, 6, 5), LAND_FLOOR);
    if (site->is_arena) layout_paint_oval(layout, area_around(site->middle, ARENA_WIDTH, ARENA_HEIGHT), LAND_FLOOR);
    for (int32_t i = 0; i < GLADE_LOBES; i++) {
        Cell centre = layout_random_cell(layout, area_around(site->middle, 4, 4));
        Cell size = layout_random_cell(layout, (Area){3, 3, 5, 4});
        layout_paint_oval(layout, area_around(centre, size.x, size.y), LAND_FLOOR);
    }
}

static void dress_glade(Layout *layout, const Site *site) {
    if (site->is_arena) {
        layout_paint_oval(layout, area_around(site->middle, 4, 3), LAND_PATCH);
        return;
    }
    for (int32_t radius = 1; radius <= 3; radius++) {
        layout_stain(layout, layout_random_cell(layout, site->plot), radius, LAND_PATCH);
    }
    Cell pond = layout_random_cell(layout, site->plot);
    if (rng_percent(layout->rng, POND_CHANCE) && !layout_count(layout, area_around(pond, 3, 2), LAND_PATH)) {
        layout_stain(layout, pond, 2, LAND_LIQUID);
    }
}

void generate_clearings(Layout *layout) {
    Sites sites = sites_scatter(layout, (SitesDesc){.plot_width = 17, .plot_height = 17, .drift = 3, .loops = 75});
    for (int32_t i = 0; i < arrcount(sites.sites); i++) open_glade(layout, &sites.sites[i]);
    for (int32_t i = 0; i < arrcount(sites.links); i++) link_pave(layout, sites.links[i], 2);
    layout_smooth(layout);
    layout_plant_copses(layout, COPSES_A_GLADE * arrcount(sites.sites));
    for (int32_t i = 0; i < arrcount(sites.sites); i++) dress_glade(layout, &sites.sites[i]);
    sites_free(&sites);
}
