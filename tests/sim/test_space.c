#include "support/stage.h"

#include "sim/world/flow.h"

static const TerrainDef FLOOR = {.head = {.ref = 1, .id_hash = 11}},
                        WALL = {.head = {.ref = 2, .id_hash = 22}, .wall = true};

static Cell random_cell(Rng *rng, int32_t width, int32_t height) {
    int32_t x = rng_below(rng, width);
    return (Cell){x, rng_below(rng, height)};
}

static bool off_the_third_column(const void *context, Cell cell) {
    (void)context;
    return cell.x % 3 != 0;
}

enum { WIDTH = 45, HEIGHT = 19 };

static void compare_with_brute_force(const Quadtree *tree, bool occupied[HEIGHT][WIDTH], Cell centre, int32_t radius) {
    Cell *within = NULL, nearest, expected = {-1, -1};
    int32_t count = 0;
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            Cell cell = {x, y};
            if (!occupied[y][x] || !cell_within(centre, cell, radius)) continue;
            count++;
            if (off_the_third_column(NULL, cell) &&
                (expected.x < 0 || cell_distance_squared(centre, cell) < cell_distance_squared(centre, expected)))
                expected = cell;
        }
    }
    quadtree_within(tree, centre, radius, &within);
    assert_int_equal(arrcount(within), count);
    for (int32_t i = 0; i < arrcount(within); i++)
        assert_true(occupied[within[i].y][within[i].x] && cell_within(centre, within[i], radius));
    assert_int_equal(quadtree_nearest(tree, centre, radius, off_the_third_column, NULL, &nearest), expected.x >= 0);
    if (expected.x >= 0) assert_cell(nearest, expected.x, expected.y);
    arrfree(within);
}

TEST(the_quadtree_agrees_with_brute_force) {
    Quadtree tree = {0};
    bool occupied[HEIGHT][WIDTH] = {{false}};
    Rng rng = rng_stream(1, "test");
    quadtree_reset(&tree, WIDTH, HEIGHT);
    for (int32_t round = 0; round < 4000; round++) {
        Cell cell = random_cell(&rng, WIDTH, HEIGHT);
        occupied[cell.y][cell.x] = rng_percent(&rng, round < 1000 ? 40 : 3);
        quadtree_set(&tree, cell, occupied[cell.y][cell.x]);
        Cell centre = random_cell(&rng, WIDTH, HEIGHT);
        compare_with_brute_force(&tree, occupied, centre, rng_below(&rng, 30));
    }
    quadtree_free(&tree);
}

static void scatter_walls(Grid *grid, Rng *rng) {
    grid_reset(grid, WIDTH, HEIGHT, &FLOOR);
    for (int32_t i = 0; i < WIDTH * HEIGHT / 3; i++) grid_set_terrain(grid, random_cell(rng, WIDTH, HEIGHT), &WALL);
}

TEST(each_cell_of_the_flow_field_is_one_more_than_its_best_neighbour) {
    Grid grid = {0};
    Flow flow = {0};
    Rng rng = rng_stream(2, "test");
    for (int32_t round = 0; round < 30; round++) {
        scatter_walls(&grid, &rng);
        Cell goal = random_cell(&rng, WIDTH, HEIGHT);
        flow_update(&flow, &grid, goal);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            Cell cell = {i % WIDTH, i / WIDTH};
            int32_t best = FLOW_FAR;
            EACH_DIRECTION (direction) best = int_min(best, flow_distance(&flow, &grid, cell_step(cell, direction)));
            int32_t expected = cell_equal(cell, goal)            ? 0
                               : grid_is(&grid, cell, TILE_WALL) ? FLOW_FAR
                                                                 : int_add(best, 1);
            assert_int_equal(flow_distance(&flow, &grid, cell), expected);
        }
    }
    flow_free(&flow);
    grid_free(&grid);
}

TEST(lines_are_clear_both_ways_or_neither) {
    Grid grid = {0};
    Rng rng = rng_stream(3, "test");
    scatter_walls(&grid, &rng);
    int32_t clear = 0;
    for (int32_t i = 0; i < 5000; i++) {
        Cell a = random_cell(&rng, 8, 8), b = random_cell(&rng, 8, 8);
        assert_int_equal(grid_line_is_clear(&grid, a, b), grid_line_is_clear(&grid, b, a));
        clear += grid_line_is_clear(&grid, a, b);
    }
    assert_in_range(clear, 500, 4500);
    grid_free(&grid);
}

TEST(the_cached_terrain_hash_depends_only_on_the_terrain) {
    Grid carved = {0}, built = {0};
    grid_reset(&carved, 2, 1, &WALL);
    grid_reset(&built, 2, 1, &FLOOR);
    grid_mark(&carved, (Cell){0, 0}, TILE_LIT);
    grid_set_terrain(&carved, (Cell){0, 0}, &FLOOR);
    grid_set_terrain(&built, (Cell){1, 0}, &WALL);
    assert_int_not_equal(carved.terrain_hash, built.terrain_hash);
    grid_mark(&built, (Cell){0, 0}, TILE_LIT);
    assert_int_equal(carved.terrain_hash, built.terrain_hash);
    grid_free(&carved);
    grid_free(&built);
}

RUN_TESTS(cmocka_unit_test(the_quadtree_agrees_with_brute_force),
          cmocka_unit_test(each_cell_of_the_flow_field_is_one_more_than_its_best_neighbour),
          cmocka_unit_test(lines_are_clear_both_ways_or_neither),
          cmocka_unit_test(the_cached_terrain_hash_depends_only_on_the_terrain))
