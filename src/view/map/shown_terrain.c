#include "view/map/shown_terrain.h"

/* What one state of a cell is made of. A level with no coat is NULL. */
typedef struct Strata {
    const TerrainDef *floor, *levels[COAT_LEVELS];
} Strata;

static bool is_near_known_ground(const ViewStage *stage, Cell cell) {
    CellRange around = {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y + 1}};
    EACH_CELL_IN (near, around)
        if (!grid_is(&stage->world->grid, near, TILE_WALL) && fog_knows(&stage->fog, near)) return true;
    return false;
}

static Strata strata_of(const Defs *defs, const RegionDef *region, Ref terrain, Ref under) {
    Strata strata = {.floor = defs_terrain(defs, terrain)};
    if (strata.floor->cover && !strata.floor->organic) {
        strata.levels[1] = strata.floor;
        strata.floor = defs_terrain(defs, under ? under : region->floor);
    }
    if (strata.floor->look != LOOK_TILE) {
        strata.levels[0] = strata.floor;
        strata.floor = defs_terrain(defs, region->floor);
    }
    return strata;
}

/* `t` is how far it has come from one to the other. */
static ShownCell blend(Strata was, Strata now, float t) {
    ShownCell cell = {.floor = t < 0.5f ? was.floor : now.floor};
    for (int32_t level = 0; level < COAT_LEVELS; level++) {
        const TerrainDef *going = was.levels[level], *staying = now.levels[level];
        int32_t first = level * COATS_A_LEVEL;
        if (going != staying && t == 0) staying = going;
        if (going && going != staying) cell.coats[first] = (Coat){going, 1 - t, true};
        if (staying) cell.coats[first + 1] = (Coat){staying, going == staying ? 1 : t, false};
        cell.has_coats |= going || staying;
    }
    return cell;
}

static ShownCell cell_as_known(const ViewStage *stage, const GroundChanges *changes, Cell cell) {
    const World *world = stage->world;
    const RegionDef *region = defs_region(world->defs, world->floor.region);
    const TerrainDef *wall = defs_terrain(world->defs, region->wall);
    if (!grid_contains(&world->grid, cell)) return (ShownCell){.floor = wall};
    Strata now = strata_of(world->defs, region, grid_tile(&world->grid, cell)->terrain, ground_under(world, cell));
    if (!fog_knows(&stage->fog, cell) && !is_near_known_ground(stage, cell))
        return (ShownCell){.floor = wall->organic ? now.floor : wall};

    const CellChange *change = ground_changes_find(changes, stage, cell);
    if (!change || !change->was) return blend(now, now, 1);
    float t = tween_progress(change->tween, stage->now);
    if (t >= 1) return blend(now, now, 1);
    ShownCell shown = blend(strata_of(world->defs, region, change->was, change->was_under), now, t);
    if (t > 0 && !stage->options.reduced_motion)
        shown.inflow = vec_scale(vec_heading(cell_centre(cell), cell_centre(change->from)), ease_in(1 - t));
    return shown;
}

void shown_terrain_refresh(ShownTerrain *shown, const ViewStage *stage, const GroundChanges *changes, CellRange range) {
    shown->range = range;
    shown->has_coats = false;
    arrsetlen(shown->cells, (size_t)(range_columns(range) * range_rows(range)));
    EACH_CELL_IN (cell, range) {
        ShownCell *filled = &shown->cells[range_index(range, cell)];
        *filled = cell_as_known(stage, changes, cell);
        shown->has_coats |= filled->has_coats;
    }
}

Coat shown_top(const ShownCell *cell) {
    for (int32_t i = COAT_COUNT - 1; i >= 0 && cell->has_coats; i--)
        if (cell->coats[i].terrain && !cell->coats[i].is_going) return cell->coats[i];
    return (Coat){cell->floor, 1, false};
}

Coat shown_light(const ShownCell *cell) {
    Coat top = shown_top(cell), going = cell->coats[COAT_COUNT - COATS_A_LEVEL];
    if (top.terrain->light.colour) return top;
    return going.terrain && going.terrain->light.colour ? going : (Coat){0};
}

float shown_amount_like(const ShownCell *cell, const TerrainDef *terrain) {
    float amount = 0;
    for (int32_t i = 0; i < COAT_COUNT && cell->has_coats; i++)
        if (terrains_join(cell->coats[i].terrain, terrain)) amount += cell->coats[i].amount;
    return float_min(amount, 1);
}

float shown_company(const ShownTerrain *shown, Cell cell, const TerrainDef *terrain) {
    float sum = 0;
    EACH_DIRECTION (side) sum += shown_amount_like(shown_cell(shown, cell_step(cell, side)), terrain);
    return sum / 4;
}
