/* Square fields between hedgerows: some planted in rows, some round a pond, and all drifted up on one side. */
#include "base/memory/array.h"
#include "sim/mapgen/generators.h"
#include "sim/mapgen/sites.h"

enum { TREE_SPACING = 4, HEADLAND = 2, MISSING_TREE_CHANCE = 20, POND_CHANCE = 40, GATE_VERGE = 2, DRIFT_DEPTH = 3 };

static Area field_of(const Site *site) {
    return (Area){site->plot.left + 1, site->plot.top + 1, site->plot.right, site->plot.bottom};
}

static void clear_field(Layout *layout, Area field) {
    layout_paint(layout, (Area){field.left + 1, field.top, field.right - 1, field.bottom}, LAND_FLOOR);
    layout_paint(layout, (Area){field.left, field.top + 1, field.right, field.bottom - 1}, LAND_FLOOR);
}

/* Every second row is staggered. A tree keeps clear of paths, and of where the knight starts. */
static void plant_rows(Layout *layout, const Site *site) {
    Area bed = area_grown(field_of(site), -HEADLAND);
    for (int32_t y = bed.top, row = 0; y <= bed.bottom; y += TREE_SPACING, row++) {
        for (int32_t x = bed.left + row % 2 * TREE_SPACING / 2; x <= bed.right; x += TREE_SPACING) {
            Cell cell = {x, y};
            if (rng_percent(layout->rng, MISSING_TREE_CHANCE) || cell_within(cell, site->middle, HEADLAND)) continue;
            if (layout_land(layout, cell) == LAND_FLOOR) layout_set(layout, cell, LAND_WALL);
        }
    }
}

/* The snow lies along the hedge that the wind blows over, deeper here and thinner there. */
static void drift_up(Layout *layout, Area field, Direction wind) {
    int32_t depth = 1;
    EACH_CELL_OF (cell, field) {
        if (area_holds(field, cell_ahead(cell, wind, -1))) continue;
        depth = int_clamp(depth + rng_between(layout->rng, -1, 1), 0, DRIFT_DEPTH);
        for (int32_t i = 0; i < depth; i++) {
            Cell lee = cell_ahead(cell, wind, i);
            if (layout_land(layout, lee) == LAND_FLOOR) layout_set(layout, lee, LAND_PATCH);
        }
    }
}

static void dress_field(Layout *layout, const Site *site, Direction wind) {
    Area field = field_of(site);
    if (!site->is_start && !site->is_arena && rng_percent(layout->rng, POND_CHANCE))
        layout_stain(layout, layout_random_cell(layout, area_around(site->middle, 2, 2)), 3, LAND_LIQUID);
    if (!site->is_arena) plant_rows(layout, site);
    drift_up(layout, field, wind);
}

void generate_orchard(Layout *layout) {
    Sites sites = sites_scatter(layout, (SitesDesc){.plot_width = 16, .plot_height = 12, .drift = 2, .loops = 85});
    Direction wind = (Direction)rng_between(layout->rng, DIRECTION_NORTH, DIRECTION_WEST);
    for (int32_t i = 0; i < arrcount(sites.sites); i++) clear_field(layout, field_of(&sites.sites[i]));
    for (int32_t i = 0; i < arrcount(sites.links); i++) link_pave(layout, sites.links[i], GATE_VERGE);
    for (int32_t i = 0; i < arrcount(sites.sites); i++) dress_field(layout, &sites.sites[i], wind);
    sites_free(&sites);
}
