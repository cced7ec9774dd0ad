#include "sim/aim/shape.h"

#include "sim/aim/action.h"
#include "sim/aim/targeting.h"

enum { RADIUS_LIMIT = 32, LINK_LIMIT = 64 };

/* A shape while it is being laid out. */
typedef struct ShapeLayout {
    const Grid *grid;
    Sought sought;
    Cell origin;
    Aim aim;
    int32_t range, radius, count;
    Cell **cells;              /* NULL if they are only to be tested */
    const ShapeWindow *window; /* NULL for the whole shape */
    Cell wanted;
    ShapeTest test;
} ShapeLayout;

int32_t shape_range(const Scope *scope, const AbilityDef *ability) {
    return int_clamp(formula_expect(&ability->range, scope), 0, RANGE_LIMIT);
}

/* A search for foes may look everywhere in range and find none, and each find is checked against the earlier ones. */
int32_t shape_search_work(const Scope *scope, const AbilityDef *ability, int32_t cells) {
    int32_t range = shape_range(scope, ability);
    if (ability->shape == SHAPE_CHAIN || ability->shape == SHAPE_NEAREST) return range * range / 4 + cells * cells;
    return ability->aim == AIM_NEAREST ? range * range / 4 : 0;
}

bool shape_hits_pile(const AbilityDef *ability) {
    if (ability->hits != HITS_BY_SHAPE) return ability->hits == HITS_PILE;
    Shape shape = ability->shape;
    return shape != SHAPE_ADJACENT && shape != SHAPE_LINE && shape != SHAPE_ARC && shape != SHAPE_CHAIN &&
           shape != SHAPE_NEAREST;
}

/* An ability that does something for its own side and nothing to the other looks for allies. */
static Sought sought_by(const Scope *scope, const AbilityDef *ability, Cell from) {
    uint32_t collisions = 0;
    for (int32_t i = 0; i < ability->actions.count; i++)
        collisions |= action_collision(&ability->actions.items[i], false);
    bool allies = (collisions & COLLISION_SAME_KIND) && !(collisions & COLLISION_OTHER);
    return (Sought){.world = scope->world, .seeker = scope->source, .allies = allies, .from = from};
}

Aim shape_aim_along(const Scope *scope, const AbilityDef *ability, Cell origin, Direction direction) {
    if (ability->shape == SHAPE_ADJACENT) return (Aim){direction, cell_step(origin, direction)};
    Sought sought = sought_by(scope, ability, origin);
    Aim aim = {direction, origin};
    for (int32_t left = shape_range(scope, ability); left > 0; left--) {
        if (grid_is(&scope->world->grid, cell_step(aim.cell, direction), TILE_WALL)) break;
        aim.cell = cell_step(aim.cell, direction);
        if (targeting_matches(&sought, aim.cell)) break;
    }
    return aim;
}

Aim shape_aim_itself(const Scope *scope, const AbilityDef *ability, Cell origin, Direction facing) {
    if (ability->shape == SHAPE_CHAIN) return (Aim){facing, origin};
    if (ability->aim != AIM_NEAREST)
        return shape_aim_along(scope, ability, origin, ability->aim == AIM_BEHIND ? direction_turn(facing, 2) : facing);
    Sought sought = sought_by(scope, ability, origin);
    Cell nearest;
    if (!targeting_nearest(&sought, shape_range(scope, ability), &nearest)) return (Aim){DIRECTION_NONE, origin};
    return (Aim){cell_equal(origin, nearest) ? facing : cell_direction(origin, nearest), nearest};
}

static bool is_in_window(const ShapeWindow *window, Cell cell) {
    if (!window) return true;
    bool inside =
        cell.x >= window->first.x && cell.x <= window->last.x && cell.y >= window->first.y && cell.y <= window->last.y;
    return inside && (!window->filter || window->filter(window->context, cell));
}

static void add_cell(ShapeLayout *layout, Cell cell) {
    if (!is_in_window(layout->window, cell)) return;
    if (layout->cells) arrput(*layout->cells, cell);
    layout->test.cell_count++;
    layout->test.covers |= cell_equal(cell, layout->wanted);
}

static void add_if_clear(ShapeLayout *layout, Cell from, Cell cell) {
    if (is_in_window(layout->window, cell) && !grid_is(layout->grid, cell, TILE_WALL) &&
        grid_line_is_clear(layout->grid, from, cell))
        add_cell(layout, cell);
}

/* `slant` is none for a straight ray. */
static void add_ray(ShapeLayout *layout, Direction direction, Direction slant, bool stops_at_foe) {
    Cell cell = layout->origin;
    for (int32_t i = 0; i < layout->range; i++) {
        Cell next = cell_step(cell_step(cell, direction), slant);
        if (grid_is(layout->grid, next, TILE_WALL) || !grid_line_is_clear(layout->grid, cell, next)) return;
        cell = next;
        add_cell(layout, cell);
        if (stops_at_foe && targeting_matches(&layout->sought, cell)) return;
    }
}

static void add_row(ShapeLayout *layout, int32_t depth, int32_t half_width) {
    Cell middle = cell_ahead(layout->origin, layout->aim.direction, depth);
    for (int32_t column = -half_width; column <= half_width; column++)
        if (depth || column)
            add_if_clear(layout, layout->origin, cell_ahead(middle, direction_turn(layout->aim.direction, 1), column));
}

static void add_if_in_round(ShapeLayout *layout, Cell centre, int32_t hole, Cell cell) {
    if (cell_within(centre, cell, layout->radius) && (hole < 0 || !cell_within(centre, cell, hole)))
        add_if_clear(layout, centre, cell);
}

static void add_round_in_window(ShapeLayout *layout, Cell centre, int32_t hole) {
    Cell first = layout->window->first, last = layout->window->last;
    int32_t radius = layout->radius;
    for (int32_t y = int_max(first.y, centre.y - radius); y <= int_min(last.y, centre.y + radius); y++)
        for (int32_t x = int_max(first.x, centre.x - radius); x <= int_min(last.x, centre.x + radius); x++)
            add_if_in_round(layout, centre, hole, (Cell){x, y});
}

/* Square by square from the middle out, so that a push can take the farthest first. */
static void add_round(ShapeLayout *layout, Cell centre, int32_t hole) {
    if (layout->window) {
        add_round_in_window(layout, centre, hole);
        return;
    }
    if (hole < 0) add_if_clear(layout, centre, centre);
    for (int32_t size = 1; size <= layout->radius; size++) {
        EACH_DIRECTION (side) {
            for (int32_t along = 1 - size; along <= size; along++)
                add_if_in_round(layout, centre, hole,
                                cell_ahead(cell_ahead(centre, side, size), direction_turn(side, 1), along));
        }
    }
}

static void add_sought(ShapeLayout *layout, bool chained) {
    Cell found[LINK_LIMIT];
    Sought sought = layout->sought;
    sought.excluded = found;
    for (int32_t i = 0; i < layout->count; i++) {
        sought.excluded_count = i;
        Cell cell = layout->aim.cell;
        bool aimed = chained && i == 0 && targeting_matches(&sought, cell);
        if (!aimed && !targeting_nearest(&sought, chained && i ? layout->radius : layout->range, &cell)) return;
        found[i] = cell;
        add_cell(layout, cell);
        if (chained) sought.from = cell;
    }
}

static void lay_out(ShapeLayout *layout, Shape shape) {
    Direction ahead = layout->aim.direction;
    switch (shape) {
    case SHAPE_ADJACENT: add_if_clear(layout, layout->aim.cell, layout->aim.cell); break;
    case SHAPE_SELF: add_if_clear(layout, layout->origin, layout->origin); break;
    case SHAPE_LINE:
    case SHAPE_PIERCING_LINE: add_ray(layout, ahead, DIRECTION_NONE, shape == SHAPE_LINE); break;
    case SHAPE_CONE:
        for (int32_t depth = 1; depth <= layout->range; depth++) add_row(layout, depth, depth / 2);
        break;
    case SHAPE_ARC:
        for (int32_t depth = 0; depth <= layout->range; depth++) add_row(layout, depth, layout->radius);
        break;
    case SHAPE_RING: add_round(layout, layout->origin, int_max(0, layout->radius - 1)); break;
    case SHAPE_BLAST: add_round(layout, layout->aim.cell, -1); break;
    case SHAPE_BAND: add_round(layout, layout->origin, int_max(0, layout->range - 1)); break;
    case SHAPE_CROSS:
    case SHAPE_DIAGONALS:
    case SHAPE_STAR:
        EACH_DIRECTION (direction) {
            if (shape != SHAPE_DIAGONALS) add_ray(layout, direction, DIRECTION_NONE, false);
            if (shape != SHAPE_CROSS) add_ray(layout, direction, direction_turn(direction, 1), false);
        }
        break;
    case SHAPE_FLANKS:
        add_ray(layout, direction_turn(ahead, 1), DIRECTION_NONE, false);
        add_ray(layout, direction_turn(ahead, 3), DIRECTION_NONE, false);
        break;
    case SHAPE_CHAIN:
    case SHAPE_NEAREST: add_sought(layout, shape == SHAPE_CHAIN); break;
    case SHAPE_COUNT: break;
    }
}

static ShapeLayout layout_of(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim) {
    return (ShapeLayout){
        .grid = &scope->world->grid,
        .sought = sought_by(scope, ability, origin),
        .origin = origin,
        .aim = aim,
        .range = shape_range(scope, ability),
        .radius = int_clamp(formula_expect(&ability->radius, scope), 0, RADIUS_LIMIT),
        .count = int_clamp(formula_expect(&ability->count, scope), 0, LINK_LIMIT),
    };
}

void shape_cells(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell **cells) {
    ShapeLayout layout = layout_of(scope, ability, origin, aim);
    layout.cells = cells;
    if (aim.direction) lay_out(&layout, ability->shape);
}

void shape_cells_in(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, ShapeWindow window,
                    Cell **cells) {
    ShapeLayout layout = layout_of(scope, ability, origin, aim);
    layout.cells = cells;
    layout.window = &window;
    if (aim.direction) lay_out(&layout, ability->shape);
}

bool shape_covers(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell wanted) {
    ShapeLayout layout = layout_of(scope, ability, origin, aim);
    layout.window = &(ShapeWindow){.first = wanted, .last = wanted};
    if (aim.direction) lay_out(&layout, ability->shape);
    return layout.test.cell_count > 0;
}

int32_t shape_covers_work(const Scope *scope, const AbilityDef *ability) {
    int32_t range = shape_range(scope, ability);
    if (ability->shape == SHAPE_CONE || ability->shape == SHAPE_ARC) return 1 + range * range;
    int32_t links = int_clamp(formula_expect(&ability->count, scope), 1, LINK_LIMIT);
    return 1 + range + links * shape_search_work(scope, ability, 1);
}

ShapeTest shape_test(const Scope *scope, const AbilityDef *ability, Cell origin, Aim aim, Cell wanted) {
    ShapeLayout layout = layout_of(scope, ability, origin, aim);
    layout.wanted = wanted;
    if (aim.direction) lay_out(&layout, ability->shape);
    return layout.test;
}

bool shape_aim_at(const Scope *scope, const AbilityDef *ability, Cell cell, Aim *aim) {
    const Physics *source = &scope->source->physics;
    Direction direction = cell_equal(source->cell, cell) ? source->facing : cell_direction(source->cell, cell);
    int32_t range = shape_range(scope, ability);
    if (ability->shape == SHAPE_BLAST && range > 0) {
        *aim = (Aim){direction, cell};
        return cell_within(source->cell, cell, range) && grid_line_is_visible(&scope->world->grid, source->cell, cell);
    }
    *aim = shape_aim_along(scope, ability, source->cell, direction);
    return true;
}
