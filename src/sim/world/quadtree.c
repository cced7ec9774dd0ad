#include "sim/world/quadtree.h"

#include <string.h>

#include "base/memory/array.h"

typedef struct Search {
    const Quadtree *tree;
    Cell centre;
    int32_t reach; /* squared */
    CellFilter *filter;
    const void *context;
    bool found;
    Cell best;
} Search;

static uint8_t *node_at(const Quadtree *tree, int32_t level, Cell node) {
    return &tree->nodes[tree->level_start[level] + (node.y << (tree->levels - 1 - level)) + node.x];
}

static Cell quarter_of(Cell node, int32_t quarter) {
    return (Cell){node.x * 2 + quarter % 2, node.y * 2 + quarter / 2};
}

/* Squared, from a cell to the nearest cell of the square of side 2^`scale` at `square`. */
static int32_t distance_to_square(Cell cell, Cell square, int32_t scale) {
    Cell nearest = {int_clamp(cell.x, square.x << scale, ((square.x + 1) << scale) - 1),
                    int_clamp(cell.y, square.y << scale, ((square.y + 1) << scale) - 1)};
    return cell_distance_squared(cell, nearest);
}

void quadtree_reset(Quadtree *tree, int32_t width, int32_t height) {
    quadtree_free(tree);
    tree->levels = 1;
    while (1 << tree->levels < int_max(width, height)) tree->levels++;
    ENSURE(tree->levels <= QUADTREE_LEVEL_LIMIT);
    int32_t total = 0;
    for (int32_t level = 0; level < tree->levels; level++) {
        tree->level_start[level] = total;
        total += 1 << 2 * (tree->levels - 1 - level);
    }
    tree->nodes = memory_alloc((size_t)total, 1);
}

void quadtree_free(Quadtree *tree) {
    memory_free(tree->nodes);
    *tree = (Quadtree){0};
}

void quadtree_copy(Quadtree *to, const Quadtree *from) {
    if (to->levels != from->levels) quadtree_reset(to, 1 << from->levels, 1);
    memcpy(to->nodes, from->nodes, (size_t)from->level_start[from->levels - 1] + 1);
}

void quadtree_set(Quadtree *tree, Cell cell, bool occupied) {
    for (int32_t level = 0; level < tree->levels; level++) {
        uint32_t bit = 1u << ((cell.y & 1) * 2 + (cell.x & 1));
        cell = (Cell){cell.x >> 1, cell.y >> 1};
        uint8_t *node = node_at(tree, level, cell);
        uint32_t others = *node & ~bit;
        *node = (uint8_t)(occupied ? others | bit : others);
        if (others) return;
    }
}

bool quadtree_occupied(const Quadtree *tree, int32_t level, Cell node) {
    int32_t side = 1 << (tree->levels - 1 - level);
    return node.x >= 0 && node.y >= 0 && node.x < side && node.y < side && *node_at(tree, level, node);
}

static void consider(Search *search, Cell cell, int32_t distance) {
    bool later = cell.y != search->best.y ? cell.y > search->best.y : cell.x > search->best.x;
    if (search->found && distance == search->reach && later) return;
    if (search->filter && !search->filter(search->context, cell)) return;
    search->found = true;
    search->best = cell;
    search->reach = distance;
}

static void find_nearest(Search *search, int32_t level, Cell node) {
    /* The quarter on the centre's side goes first, which usually rules the others out. */
    int32_t near =
        (search->centre.x >= (node.x * 2 + 1) << level) + 2 * (search->centre.y >= (node.y * 2 + 1) << level);
    uint32_t quarters = *node_at(search->tree, level, node);
    for (int32_t i = 0; i < 4; i++) {
        if (!(quarters & 1u << (near ^ i))) continue;
        Cell square = quarter_of(node, near ^ i);
        int32_t distance = distance_to_square(search->centre, square, level);
        if (distance > search->reach) continue;
        if (level > 0) find_nearest(search, level - 1, square);
        if (level == 0) consider(search, square, distance);
    }
}

bool quadtree_nearest(const Quadtree *tree, Cell centre, int32_t radius, CellFilter *filter, const void *context,
                      Cell *found) {
    Search search = {
        .tree = tree, .centre = centre, .reach = radius_squared(radius), .filter = filter, .context = context};
    find_nearest(&search, tree->levels - 1, (Cell){0, 0});
    *found = search.best;
    return search.found;
}

static void find_within(const Search *search, int32_t level, Cell node, Cell **cells) {
    uint32_t quarters = *node_at(search->tree, level, node);
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        Cell square = quarter_of(node, quarter);
        if (!(quarters & 1u << quarter) || distance_to_square(search->centre, square, level) > search->reach) continue;
        if (level > 0) find_within(search, level - 1, square, cells);
        if (level == 0) arrput(*cells, square);
    }
}

void quadtree_within(const Quadtree *tree, Cell centre, int32_t radius, Cell **cells) {
    Search search = {.tree = tree, .centre = centre, .reach = radius_squared(radius)};
    find_within(&search, tree->levels - 1, (Cell){0, 0}, cells);
}
