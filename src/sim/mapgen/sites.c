#include "sim/mapgen/sites.h"

#include "base/memory/array.h"

enum { SHORTEST_RUN = 2, WINDING_RUN = 4, DETOUR = 3 };

/* Two sites, by index. */
typedef struct Pair {
    int32_t first, second;
} Pair;

static Site site_in_plot(Layout *layout, Area plot, int32_t drift) {
    Cell middle = {(plot.left + plot.right) / 2, (plot.top + plot.bottom) / 2};
    return (Site){.plot = plot, .middle = layout_random_cell(layout, area_around(middle, drift, drift))};
}

static Pair *shuffled_neighbours(Rng *rng, int32_t columns, int32_t rows) {
    Pair *pairs = NULL;
    for (int32_t i = 0; i < columns * rows; i++) {
        if (i % columns) arrput(pairs, ((Pair){i - 1, i}));
        if (i >= columns) arrput(pairs, ((Pair){i - columns, i}));
    }
    for (int32_t i = arrcount(pairs) - 1; i > 0; i--) {
        int32_t other = rng_below(rng, i + 1);
        Pair swapped = pairs[i];
        pairs[i] = pairs[other];
        pairs[other] = swapped;
    }
    return pairs;
}

/* Kruskal's spanning tree, and some of the links that it would leave out. */
static void link_sites(Sites *sites, Rng *rng, int32_t columns, int32_t loops) {
    int32_t count = arrcount(sites->sites);
    int32_t *groups = memory_alloc((size_t)count, sizeof *groups);
    for (int32_t i = 0; i < count; i++) groups[i] = i;
    Pair *pairs = shuffled_neighbours(rng, columns, count / columns);
    for (int32_t i = 0; i < arrcount(pairs); i++) {
        int32_t kept = groups[pairs[i].first], merged = groups[pairs[i].second];
        if (kept == merged && !rng_percent(rng, loops)) continue;
        for (int32_t j = 0; j < count; j++) {
            if (groups[j] == merged) groups[j] = kept;
        }
        arrput(sites->links, ((SiteLink){sites->sites[pairs[i].first].middle, sites->sites[pairs[i].second].middle}));
    }
    arrfree(pairs);
    memory_free(groups);
}

static void choose_ends(Layout *layout, Site *sites) {
    Site *start = &sites[rng_below(layout->rng, arrcount(sites))], *furthest = start;
    for (Site *site = sites; site < sites + arrcount(sites); site++) {
        if (cell_distance(site->middle, start->middle) > cell_distance(furthest->middle, start->middle)) {
            furthest = site;
        }
    }
    start->is_start = true;
    furthest->is_arena = layout->has_arena;
    layout->start = start->middle;
    layout->arena = furthest->middle;
}

Sites sites_scatter(Layout *layout, SitesDesc desc) {
    Sites sites = {0};
    Area land = area_grown(layout->inside, -1);
    int32_t width = land.right - land.left + 1, height = land.bottom - land.top + 1;
    int32_t columns = int_max(2, width / desc.plot_width), rows = int_max(1, height / desc.plot_height);
    int32_t drift = int_min(desc.drift, height / rows / 4);
    Area grid = {0, 0, columns - 1, rows - 1};
    EACH_CELL_OF (at, grid) {
        Area plot = {land.left + width * at.x / columns, land.top + height * at.y / rows,
                     land.left + width * (at.x + 1) / columns - 1, land.top + height * (at.y + 1) / rows - 1};
        Site site = site_in_plot(layout, plot, drift);
        arrput(sites.sites, site);
    }
    ENSURE(sites.sites);
    link_sites(&sites, layout->rng, columns, desc.loops);
    choose_ends(layout, sites.sites);
    return sites;
}

void sites_free(Sites *sites) {
    arrfree(sites->sites);
    arrfree(sites->links);
}

Cell *link_route(Layout *layout, SiteLink link, int32_t longest_run) {
    Cell *route = NULL, at = link.from;
    arrput(route, at);
    while (!cell_equal(at, link.to)) {
        bool across = rng_below(layout->rng, cell_distance(at, link.to)) < int_abs(link.to.x - at.x);
        Cell turn = across ? (Cell){link.to.x, at.y} : (Cell){at.x, link.to.y};
        for (int32_t run = rng_between(layout->rng, SHORTEST_RUN, longest_run); run && !cell_equal(at, turn); run--) {
            at = cell_step(at, cell_direction(at, turn));
            arrput(route, at);
        }
    }
    return route;
}

static void pave_leg(Layout *layout, SiteLink link, int32_t verge) {
    Cell *route = link_route(layout, link, WINDING_RUN);
    for (int32_t i = 0; i < arrcount(route); i++) {
        Cell sway = layout_random_cell(layout, area_around(route[i], 1, 1));
        layout_paint_oval(layout, area_around(i % WINDING_RUN ? route[i] : sway, verge, verge), LAND_FLOOR);
        layout_set(layout, route[i], LAND_PATH);
    }
    arrfree(route);
}

void link_pave(Layout *layout, SiteLink link, int32_t verge) {
    Cell halfway = {(link.from.x + link.to.x) / 2, (link.from.y + link.to.y) / 2};
    Direction aside = direction_turn(cell_direction(link.from, link.to), 1);
    Cell bend = cell_ahead(halfway, aside, rng_between(layout->rng, -DETOUR, DETOUR));
    if (!area_holds(area_grown(layout->inside, -verge), bend)) bend = halfway;
    pave_leg(layout, (SiteLink){link.from, bend}, verge);
    pave_leg(layout, (SiteLink){bend, link.to}, verge);
}
