/* Each problem room has a scenario in this folder that takes its prize, and the prize is not there for the taking. */
#include "base/os/os.h"
#include "support/stage.h"

enum { LEAP_CELLS = 3, LEAST_PROBLEMS = 34, IDLE_TURNS = 40, SAFE_HP = 50 };

typedef void RoomCheck(Arena *arena, const char *room);

static void check_each_problem(RoomCheck *check) {
    Arena arena = {0};
    const char **rooms = NULL;
    const Defs *defs = stage_open(CORRIDOR)->defs;
    for (Ref room = 1; room <= defs_count(defs, TABLE_ROOM); room++)
        if (defs_room(defs, room)->problem) arrput(rooms, arena_text(&arena, defs_room(defs, room)->head.id));
    assert_true(arrcount(rooms) >= LEAST_PROBLEMS);
    for (int32_t i = 0; i < arrcount(rooms); i++) check(&arena, rooms[i]);
    arrfree(rooms);
    arena_free(&arena);
}

/* A room's prizes are its chests and its loot. What it places as an `item` is a means. */
static bool is_prize_cell(const Stage *stage, Cell cell) {
    PlacementList placements = drawn_placements(&stage->defs->scenario->map, cell);
    for (int32_t i = 0; i < placements.count; i++)
        if (placements.items[i].type == PLACE_CHEST || placements.items[i].type == PLACE_LOOT) return true;
    return false;
}

static bool has_taken_a_prize(const Stage *stage) {
    for (const Event *event = stage->events; event < stage->events + arrcount(stage->events); event++) {
        if (event->type == EVENT_CHEST_OPENED && is_prize_cell(stage, event->to)) return true;
        if (event->type == EVENT_PICKED_UP && is_prize_cell(stage, event->from)) return true;
    }
    return false;
}

static bool is_safe_to_stand_on(const World *world, Cell cell) {
    return grid_is_open(&world->grid, cell) && !ground_terrain(world, cell)->feared_by;
}

static void add_once(Cell **cells, Cell cell) {
    for (int32_t i = 0; i < arrcount(*cells); i++)
        if (cell_equal((*cells)[i], cell)) return;
    arrput(*cells, cell);
}

/* Where steps and leaps of any length take the knight unhurt, were no enemy in the way. A growable array. */
static Cell *cells_in_reach(const World *world) {
    Cell *cells = NULL;
    arrput(cells, world_knight(world)->physics.cell);
    for (int32_t i = 0; i < arrcount(cells); i++) {
        EACH_DIRECTION (direction) {
            for (int32_t steps = 1; steps <= LEAP_CELLS; steps++) {
                Cell cell = cell_ahead(cells[i], direction, steps);
                if (grid_is(&world->grid, cell, TILE_WALL)) break;
                if (is_safe_to_stand_on(world, cell)) add_once(&cells, cell);
            }
        }
    }
    return cells;
}

static bool is_a_prize_in_reach(const Stage *stage) {
    const Grid *grid = &stage->world->grid;
    Cell *cells = cells_in_reach(stage->world);
    bool found = false;
    for (int32_t i = 0; i < arrcount(cells); i++) {
        found |= is_prize_cell(stage, cells[i]);
        EACH_DIRECTION (direction) found |= grid_holds(grid, cell_step(cells[i], direction), ROLE_CHEST);
    }
    arrfree(cells);
    return found;
}

static void check_solution(Arena *arena, const char *room) {
    const char *path = arena_format(arena, SOURCE_DIR "/tests/scenarios/rooms/%s.conf", room);
    if (!os_is_file(path)) fail_msg("the problem '%s' needs a solution in %s", room, path);
    Stage *stage = stage_open_file(path);
    const ScenarioDef *scenario = stage->defs->scenario;
    const KnightDef *knight = world_hero(stage->world);
    assert_int_equal(scenario->room, stage_ref(stage, TABLE_ROOM, room));
    if (scenario->place.count || knight->pack.count || knight->gifts.count || knight->at.x || knight->at.y)
        fail_msg("the solution of '%s' must start outside, and use only what is in the room", room);
    if (!has_taken_a_prize(stage)) fail_msg("the solution of '%s' takes no prize", room);
    if (world_knight(stage->world)->status.hp < SAFE_HP) fail_msg("the solution of '%s' costs too much health", room);
}

TEST(each_problem_has_a_solution_that_takes_its_prize) {
    check_each_problem(check_solution);
}

static void check_out_of_reach(Arena *arena, const char *room) {
    Stage *stage = stage_open(arena_format(arena, "mode = tutorial, knight.hp = 100000, room = %s", room));
    if (is_a_prize_in_reach(stage)) fail_msg("the prize of '%s' can be walked or leapt to", room);
    stage_wait(stage, IDLE_TURNS);
    if (is_a_prize_in_reach(stage)) fail_msg("'%s' solves itself", room);
}

TEST(no_prize_can_be_had_by_walking_leaping_or_waiting) {
    check_each_problem(check_out_of_reach);
}

TEST(a_prize_behind_a_thin_hedge_would_be_found_out) {
    const char *legend = "legend { t { obstacle = thicket }, C { loot = rings } }\n";
    Arena arena = {0};
    assert_true(is_a_prize_in_reach(stage_open(arena_format(&arena, "%smap = [\"@ttC\"]", legend))));
    assert_false(is_a_prize_in_reach(stage_open(arena_format(&arena, "%smap = [\"@tttC\"]", legend))));
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(each_problem_has_a_solution_that_takes_its_prize),
          cmocka_unit_test(no_prize_can_be_had_by_walking_leaping_or_waiting),
          cmocka_unit_test(a_prize_behind_a_thin_hedge_would_be_found_out))
