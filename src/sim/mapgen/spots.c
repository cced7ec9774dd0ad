#include "sim/mapgen/spots.h"

#include "base/memory/array.h"
#include "sim/world/passage.h"

Spots spots_begin(Layout *layout) {
    Spots spots = {.layout = layout};
    spots.uses = memory_alloc((size_t)layout->width * (size_t)layout->height, sizeof *spots.uses);
    EACH_CELL_OF (cell, layout->inside) {
        if (layout_land(layout, cell) == LAND_WALL) continue;
        arrput(spots.open, cell);
        int32_t other = rng_below(layout->rng, arrcount(spots.open));
        arrlast(spots.open) = spots.open[other];
        spots.open[other] = cell;
    }
    return spots;
}

void spots_free(Spots *spots) {
    memory_free(spots->uses);
    arrfree(spots->open);
}

static SpotUse use_at(const Spots *spots, Cell cell) {
    return layout_land(spots->layout, cell) == LAND_WALL ? SPOT_BLOCKED
                                                         : spots->uses[layout_index(spots->layout, cell)];
}

void spots_keep_clear(Spots *spots, Area area) {
    EACH_CELL_OF (cell, area) {
        if (use_at(spots, cell) == SPOT_FREE) spots->uses[layout_index(spots->layout, cell)] = SPOT_WALKED;
    }
}

static bool is_open(const void *spots, Cell cell) {
    return use_at(spots, cell) <= SPOT_WALKED;
}

static bool any_use_in(const Spots *spots, Area area, SpotUse least) {
    EACH_CELL_OF (cell, area) {
        if (use_at(spots, cell) >= least) return true;
    }
    return false;
}

static bool ground_fits(const Layout *layout, const SpotDesc *desc, Cell cell) {
    const LayoutCell *ground = &layout->cells[layout_index(layout, cell)];
    if (ground->steps < desc->least_steps || (desc->most_steps && ground->steps > desc->most_steps)) return false;
    if (desc->within && !cell_within(cell, desc->near, desc->within)) return false;
    if (desc->dry && (ground->land == LAND_LIQUID || ground->land == LAND_DEPTHS)) return false;
    if (desc->off_path && ground->land == LAND_PATH) return false;
    if (layout->has_rails && (ground->land == LAND_PATH || ground->land == LAND_LIQUID)) return false;
    return !desc->by_wall || layout_land(layout, cell_step(cell, DIRECTION_NORTH)) == LAND_WALL;
}

bool spots_take_at(Spots *spots, SpotDesc desc, Cell cell) {
    if (use_at(spots, cell) != SPOT_FREE || !ground_fits(spots->layout, &desc, cell)) return false;
    if (desc.roomy && any_use_in(spots, area_around(cell, 1, 1), SPOT_BLOCKED)) return false;
    if (desc.use >= SPOT_BLOCKED && !cell_can_be_walked_round(cell, is_open, spots)) return false;
    if (desc.apart && any_use_in(spots, area_around(cell, desc.apart, desc.apart), SPOT_FIXTURE)) return false;
    spots->uses[layout_index(spots->layout, cell)] = desc.use;
    if (desc.use == SPOT_FIXTURE) spots_keep_clear(spots, area_around(cell, 1, 1));
    return true;
}

bool spots_take(Spots *spots, SpotDesc desc, Cell *taken) {
    int32_t count = arrcount(spots->open), first = rng_below(spots->layout->rng, count);
    for (int32_t i = 0; i < count; i++) {
        *taken = spots->open[(first + i) % count];
        if (spots_take_at(spots, desc, *taken)) return true;
    }
    return false;
}
