#include "sim/query/gift_pattern.h"

#include "sim/aim/shape.h"
#include "sim/progress/gifts.h"

enum { FIELD_RADIUS = 12 };

static void add_reach(Cell centre, int32_t range, Cell **cells) {
    for (Cell cell = {0}; cell.y <= 2 * FIELD_RADIUS; cell.y++)
        for (cell.x = 0; cell.x <= 2 * FIELD_RADIUS; cell.x++)
            if (cell_within(cell, centre, range)) arrput(*cells, cell);
}

bool gift_pattern(const World *world, Ref gift, int32_t rank, Cell **cells) {
    const GiftDef *def = defs_gift(world->defs, gift);
    const AbilityDef *ability = defs_ability(world->defs, def->shows ? def->shows : def->ability);
    World *field = world_create(world->defs);
    field->knight.stats = world->knight.stats;
    field->knight.level = world->knight.level;
    field->floor = world->floor;
    grid_reset(&field->grid, 2 * FIELD_RADIUS + 1, 2 * FIELD_RADIUS + 1, defs_terrain(world->defs, 0));
    Scope scope = gift_scope(world, rank);
    scope.world = field;

    Cell centre = {FIELD_RADIUS, FIELD_RADIUS};
    int32_t first = arrcount(*cells);
    bool seeks = ability->shape == SHAPE_NEAREST || ability->shape == SHAPE_CHAIN;
    Direction direction = ability->aim == AIM_BEHIND ? DIRECTION_WEST : DIRECTION_EAST;
    if (seeks)
        add_reach(centre, shape_range(&scope, ability), cells);
    else
        shape_cells(&scope, ability, centre, shape_aim_along(&scope, ability, centre, direction), cells);
    if (!def->shows && gift_fires_both_ways(&scope, ability))
        shape_cells(&scope, ability, centre, shape_aim_along(&scope, ability, centre, direction_turn(direction, 2)),
                    cells);
    for (int32_t i = first; i < arrcount(*cells); i++)
        (*cells)[i] = (Cell){(*cells)[i].x - centre.x, (*cells)[i].y - centre.y};
    world_destroy(field);
    return seeks;
}
