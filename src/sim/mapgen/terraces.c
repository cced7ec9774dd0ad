/* Long benches cut one above another, joined by ramps. Straight paths run along each, with one cell of the region's
 * liquid at an end: in the Quarry those are the rails, and the bay that sends the wagons. */
#include "sim/mapgen/generators.h"

enum { BENCH_HEIGHT = 12, RAMP_SPACING = 17, RAMP_REACH = 2, BITE_SPACING = 5, END_SLACK = 4, START_INSET = 8 };
enum { PATCHES_A_BENCH = 3, COPSES_A_BENCH = 4, LEAST_HEIGHT_FOR_TWO_PATHS = 9, ARENA_REACH = 5 };

static Area bench_area(const Layout *layout, int32_t bench, int32_t benches) {
    int32_t height = layout->height - 1;
    return (Area){1, 2 + height * bench / benches, layout->inside.right, height * (bench + 1) / benches - 2};
}

/* Its ends are stepped in, and its face is bitten into. */
static Area cut_bench(Layout *layout, Area bench) {
    bench.left += rng_below(layout->rng, END_SLACK);
    bench.right -= rng_below(layout->rng, END_SLACK);
    layout_paint(layout, (Area){bench.left, bench.top + 1, bench.right, bench.bottom - 1}, LAND_FLOOR);
    for (int32_t x = bench.left + 1; x + BITE_SPACING <= bench.right; x += BITE_SPACING) {
        Cell bite = layout_random_cell(layout, (Area){0, 0, 1, 1});
        layout_paint(layout, (Area){x, bench.top + bite.x, x + BITE_SPACING - 1, bench.bottom - bite.y}, LAND_FLOOR);
    }
    return bench;
}

static void cut_ramps(Layout *layout, Area bench) {
    int32_t width = bench.right - bench.left, ramps = int_max(1, width / RAMP_SPACING);
    for (int32_t i = 0; i < ramps; i++) {
        int32_t x = bench.left + width * (2 * i + 1) / (2 * ramps) + rng_between(layout->rng, -3, 3);
        layout_paint(layout, area_around((Cell){x, bench.top - 2}, RAMP_REACH, 4), LAND_FLOOR);
    }
}

static void lay_path(Layout *layout, Area bench, int32_t y, bool eastward) {
    layout_paint(layout, (Area){bench.left, y, bench.right, y}, LAND_PATH);
    layout_set(layout, (Cell){eastward ? bench.left : bench.right, y}, LAND_LIQUID);
}

static void lay_paths(Layout *layout, Area bench) {
    bool eastward = rng_percent(layout->rng, 50);
    lay_path(layout, bench, bench.top + 2, eastward);
    if (bench.bottom - bench.top >= LEAST_HEIGHT_FOR_TWO_PATHS) lay_path(layout, bench, bench.bottom - 2, !eastward);
}

static Cell end_of(Area bench, bool is_west) {
    return (Cell){is_west ? bench.left + START_INSET : bench.right - START_INSET, (bench.top + bench.bottom + 1) / 2};
}

void generate_terraces(Layout *layout) {
    int32_t benches = int_max(1, layout->height / BENCH_HEIGHT);
    bool starts_west = rng_percent(layout->rng, 50), starts_below = rng_percent(layout->rng, 50);
    layout->has_rails = true;
    layout->start = end_of(bench_area(layout, starts_below ? benches - 1 : 0, benches), starts_west);
    layout->arena = end_of(bench_area(layout, starts_below ? 0 : benches - 1, benches), !starts_west);
    for (int32_t i = 0; i < benches; i++) {
        Area bench = cut_bench(layout, bench_area(layout, i, benches));
        if (i) cut_ramps(layout, bench);
        lay_paths(layout, bench);
        for (int32_t patch = 0; patch < PATCHES_A_BENCH; patch++) {
            Cell middle = layout_random_cell(layout, area_grown(bench, -1));
            if (!cell_within(middle, layout->start, START_INSET)) layout_stain(layout, middle, 2, LAND_PATCH);
        }
    }
    if (layout->has_arena) layout_paint_oval(layout, area_around(layout->arena, ARENA_REACH, ARENA_REACH), LAND_FLOOR);
    layout_plant_copses(layout, COPSES_A_BENCH * benches);
}
