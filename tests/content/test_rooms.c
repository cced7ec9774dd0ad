/* Rooms and legends: where they are put, and what is wrong with a bad one. */
#include "sim/mapgen/deal.h"
#include "sim/run/run.h"
#include "support/stage.h"

#define A_ROOM(keys) CORRIDOR "rooms.test {\n" keys "\n}\n"

/* CORRIDOR is two lines, so the room's keys begin on line 4. */
static void assert_refused(const char *scenario, const char *place, const char *words) {
    const char *errors = stage_errors(scenario);
    assert_contains(errors, place);
    assert_contains(errors, words);
}

TEST(a_bad_room_is_reported_at_its_line) {
    assert_refused(A_ROOM("map = [\n\"...\"\n\".?.\"\n]"), "conf:6:1:", "unknown character at x = 1");
    assert_refused(A_ROOM("map = [\n\"...\"\n\"..\"\n]"), "conf:6:1:", "has 2 cells, but the first has 3");
    assert_refused(A_ROOM("map = [\n\"###\"\n\"#.#\"\n\"###\"\n]"), "conf:6:1:", "x = 1 can never be reached");
    assert_refused(A_ROOM("map = [\"p\"]\nlegend.p = pitt"), "conf:5:", "unknown terrain 'pitt'; did you mean 'pit'?");
    assert_refused(A_ROOM("map = [\".\"]\nlegend.ab = pit"), "conf:5:", "a glyph is one letter");
    assert_refused(A_ROOM("map = [\".\"]\nlegend.\"#\" = pit"), "conf:5:", "have meanings of their own");
    assert_refused(A_ROOM("map = [\"r\"]\nlegend.r { enemy = cog-rat, count = 99 }"), "conf:5:", "max-stacking");
    assert_refused(A_ROOM("map = [\"r\"]\nlegend.r { enemy = cog-rat, terrain = pit }"),
                   "conf:5:", "cannot be placed on 'pit'");
    assert_refused(A_ROOM("map = [\"r\"]\nlegend.r { crystal = 1, at = [0, 0] }"), "conf:5:", "cannot be in a legend");
    assert_refused(A_ROOM("map = [\".\"]\nregions = [nowhere]"), "conf:5:", "unknown region 'nowhere'");
    assert_refused(A_ROOM("regions = [mossy-verge]\nmap = [\">\"]"), "conf:5:", "a whole floor");
    assert_refused(A_ROOM("weight = 3"), "conf:3:", "needs the key 'map'");
    assert_refused(A_ROOM("legend.x = gate\nmap = [\"@x.>\"]"), "conf:5:", "cannot walk from the @ to the portal");
    assert_refused(
        A_ROOM("map = [\"@.>\"]") "modes.run.floors = [ { region = mossy-verge, room = test, boss = tollhorn } ]",
        "conf:6:", "needs a ! for it");
}

TEST(bad_ground_is_reported) {
    assert_refused(CORRIDOR "terrain.x { lasts = 3 }", "conf:3:", "'lasts' needs 'then'");
    assert_refused(CORRIDOR "terrain.x { carries = n }", "conf:3:", "nobody could walk against it");
    assert_refused(CORRIDOR "terrain.x { reactions.fier = ash }", "conf:3:", "did you mean 'fire'?");
    assert_refused(CORRIDOR "terrain.x { on-bump = [ Light ] }", "conf:3:", "only a wall can be bumped");
    assert_refused(CORRIDOR "regions.mossy-verge.liquid = pit", "conf:3:", "cannot be a chasm");
}

TEST(a_room_can_be_a_whole_floor) {
    Stage *stage =
        stage_open("mode = run, rooms.den { map = [\"@m!.>\", \"..r.>\"], legend { m = meadow, r { enemy = cog-rat, "
                   "count = 2 } } }\n"
                   "floors = [ { region = sunken-mill, room = den, boss = tollhorn, portals = [lookout, rat-run] } ]");
    assert_at(stage, "knight", 0, 0);
    assert_at(stage, "tollhorn", 2, 0);
    assert_terrain(stage, 1, 0, "meadow");
    assert_terrain(stage, 0, 1, "flagstone");
    assert_int_equal(stage->world->role_counts[ROLE_PORTAL], 2);
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 3);
}

TEST(a_belt_turns_and_mirrors_with_its_room) {
    Stage *stage = stage_open(ROOM "rooms.test { map = [\"ep.\", \"...\"], legend { e = belt-east, p = pit } }");
    const DrawnMap *map = &defs_room(stage->defs, stage_ref(stage, TABLE_ROOM, "test"))->map;
    for (int32_t way = 0; way < 8; way++) {
        Stamp stamp = {map, {way % 4 * 3, way / 4 * 3}, .is_mirrored = way / 4 == 1, .quarters = way % 4};
        stamp_lay(stage->world, stamp, TILE_LIT);
        Area area = stamp_area(stamp);
        int32_t belts = 0;
        EACH_CELL_OF (cell, area) {
            Direction carries = ground_terrain(stage->world, cell)->carries;
            belts += carries && grid_is(&stage->world->grid, cell_step(cell, carries), TILE_CHASM);
        }
        assert_int_equal(belts, 1);
    }
}

TEST(a_current_under_a_cover_turns_with_its_room) {
    Stage *stage = stage_open(ROOM "rooms.test { map = [\"i\"], legend.i { terrain = ice, under = millrace-east } }");
    const DrawnMap *map = &defs_room(stage->defs, stage_ref(stage, TABLE_ROOM, "test"))->map;
    stamp_lay(stage->world, (Stamp){map, .quarters = 3}, TILE_LIT);
    assert_int_equal(ground_under(stage->world, (Cell){0, 0}), stage_ref(stage, TABLE_TERRAIN, "millrace-north"));
}

static bool has_same_terrain(const World *drawing, Area area, const World *world, Cell corner) {
    EACH_CELL_OF (cell, area) {
        Cell there = {corner.x + cell.x, corner.y + cell.y};
        if (ground_terrain(drawing, cell) != ground_terrain(world, there)) return false;
    }
    return true;
}

/* Lays the room every way on `drawing`, a spare world, and looks for the same terrain on the floor. */
static bool find_room(const World *world, Ref room, World *drawing, Area *found) {
    drawing->floor.region = world->floor.region;
    Area floor = {0, 0, world->grid.width - 1, world->grid.height - 1};
    for (int32_t way = 0; way < 8; way++) {
        Stamp stamp = {&defs_room(world->defs, room)->map, .is_mirrored = way >= 4, .quarters = way % 4};
        stamp_lay(drawing, stamp, TILE_LIT);
        Area area = stamp_area(stamp);
        EACH_CELL_OF (corner, floor) {
            if (!has_same_terrain(drawing, area, world, corner)) continue;
            stamp.corner = corner;
            *found = stamp_area(stamp);
            return true;
        }
    }
    return false;
}

enum { LEVER_REACH = 9 };

static bool is_in_a_levers_reach(Area a, Area b) {
    Cell gap = {int_max(0, int_max(a.left - b.right, b.left - a.right)),
                int_max(0, int_max(a.top - b.bottom, b.top - a.bottom))};
    return cell_within((Cell){0, 0}, gap, LEVER_REACH);
}

/* Returns how many of the floor's rooms are on it, and adds them to `times_seen`. */
static int32_t count_rooms(const World *world, World *drawing, int32_t *times_seen) {
    Ref *hand = deal_rooms(world, world->floor.number);
    Area *problems = NULL, area;
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(hand); i++) {
        if (!find_room(world, hand[i], drawing, &area)) continue;
        count++;
        times_seen[hand[i]]++;
        if (!defs_room(world->defs, hand[i])->problem) continue;
        for (int32_t other = 0; other < arrcount(problems); other++)
            assert_false(is_in_a_levers_reach(area, problems[other]));
        arrput(problems, area);
    }
    arrfree(problems);
    arrfree(hand);
    return count;
}

static void assert_most_floors_have_two_rooms(const Defs *defs, Setup setup, int32_t number, int32_t *times_seen) {
    enum { RUNS = 50, LEAST_PERCENT = 90 };
    World *drawing = run_start(defs, setup);
    int32_t floors_with_two = 0, runs = road_floor(drawing, number, 0)->room ? 0 : RUNS;
    for (setup.seed = 1; setup.seed <= (uint64_t)runs; setup.seed++) {
        World *world = run_start(defs, setup);
        run_enter_floor(world, number, 0);
        floors_with_two += count_rooms(world, drawing, times_seen) >= 2;
        world_destroy(world);
    }
    assert_in_range(floors_with_two, runs * LEAST_PERCENT / 100, runs);
    world_destroy(drawing);
}

TEST(most_floors_have_two_rooms_or_more_and_every_room_turns_up) {
    enum { LEAST_ROOMS = 60 };
    Stage *stage = stage_open(CORRIDOR);
    Setup setup = {.mode = stage_ref(stage, TABLE_MODE, "run")};
    int32_t rooms = defs_count(stage->defs, TABLE_ROOM);
    int32_t *times_seen = memory_alloc((size_t)rooms + 1, sizeof *times_seen);
    for (int32_t number = 1; number <= defs_mode(stage->defs, setup.mode)->floors.count; number++)
        assert_most_floors_have_two_rooms(stage->defs, setup, number, times_seen);
    setup.forced_roads[0] = stage_ref(stage, TABLE_ROAD, "frozen-orchard");
    setup.forced_roads[1] = stage_ref(stage, TABLE_ROAD, "echoing-quarry");
    for (int32_t number = 4; number <= 9; number++)
        assert_most_floors_have_two_rooms(stage->defs, setup, number, times_seen);
    assert_true(rooms >= LEAST_ROOMS);
    for (Ref room = 1; room <= rooms; room++) {
        const RoomDef *def = defs_room(stage->defs, room);
        if (def->regions.count && !times_seen[room]) fail_msg("'%s' is on no floor", def->head.id);
    }
    memory_free(times_seen);
}

TEST(a_mod_may_remove_what_the_games_rooms_name) {
    Stage *stage = stage_open(CORRIDOR "terrain.cracked-wall = null, terrain.ice-wall = null, terrain.gate = null");
    int32_t left_out = 0;
    for (Ref room = 1; room <= defs_count(stage->defs, TABLE_ROOM); room++)
        left_out += defs_room(stage->defs, room)->head.left_out;
    assert_in_range(left_out, defs_count(stage->defs, TABLE_ROOM) > 0, defs_count(stage->defs, TABLE_ROOM) / 2);
    World *world = run_start(stage->defs, (Setup){.seed = 1, .mode = stage_ref(stage, TABLE_MODE, "run")});
    for (int32_t number = 1; number <= world_mode(world)->floors.count; number++) run_enter_floor(world, number, 0);
    assert_null(world_check(world, true));
    world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(a_bad_room_is_reported_at_its_line), cmocka_unit_test(bad_ground_is_reported),
          cmocka_unit_test(a_room_can_be_a_whole_floor), cmocka_unit_test(a_belt_turns_and_mirrors_with_its_room),
          cmocka_unit_test(a_current_under_a_cover_turns_with_its_room),
          cmocka_unit_test(most_floors_have_two_rooms_or_more_and_every_room_turns_up),
          cmocka_unit_test(a_mod_may_remove_what_the_games_rooms_name))
