#include "loading.h"

#include "content/reader/command_text.h"

#define YARD                                                                                                           \
    "map = [\"#....\", \"#....\"], knight.at = [1, 0], enemies { x { hp = 5, max-stacking = 2 }, y.hp = 5 }, "         \
    "items.z.category = wand\n"

TEST(a_scenario_changes_the_mode_that_it_names) {
    const Defs *defs = must_load_scenario(
        YARD "modes.x { curses = 9, knight { hp = 7, stats.STR = 2 } }\nmode = x, knight.claws = 3, drops = true");
    const ModeDef *mode = defs_mode(defs, defs->scenario->mode);
    assert_string_equal(mode->head.id, "scenario-file");
    assert_true(mode->curses == 9 && mode->drops && mode->knight.hp == 7);
    assert_int_equal(mode->knight.stats.of[STAT_DAMAGE], 3);
    assert_int_equal(mode->knight.stats.of[defs_find(defs, TABLE_STAT, "STR")], 2);
    assert_false(FIND(defs_mode, defs, TABLE_MODE, "x")->drops);
    assert_true(defs->scenario->seed == 1 && defs->scenario->map.width == 5 && defs->scenario->map.height == 2);
}

TEST(placements_are_read_by_their_kind) {
    const Defs *defs = must_load_scenario(YARD "place = [{ enemy = x, at = [2, 1], name = a, script = [w, wait] }\n"
                                               "{ item = z, value = 150, at = [2, 1] }, { portal = nowhere-yet, at = "
                                               "[3, 0], dialogue = [] }, { horde = y, count = 3 }]");
    const Placement *place = defs->scenario->place.items;
    assert_string_equal(defs_script(defs, place[0].script)->head.id, "place.0.script");
    assert_int_equal(defs_script(defs, place[0].script)->steps.items[0], DIRECTION_WEST);
    assert_true(place[1].type == PLACE_ITEM && place[1].items.items->has_value && place[1].items.items->value == 150);
    assert_string_equal(defs_head(defs, TABLE_NAME, defs_location(defs, place[2].kind)->story)->id,
                        "PortalInvestigated: nowhere-yet");
    assert_int_equal(place[2].dialogue, 0);
    assert_true(place[3].type == PLACE_HORDE && place[3].amount == 3);
}

TEST(a_bad_map_is_refused) {
    assert_scenario_error(YARD "map = [\"#..\", \"#.\"]", "this row of the map has 2 cells, but the first has 3");
    assert_scenario_error(YARD "map = [\"#.x\"]", "unknown character at x = 2");
    assert_scenario_error(YARD "map = []", "1 to 1024 rows");
    assert_scenario_error(YARD "knight.at = [0, 0]", "[0, 0] is in a wall");
    assert_scenario_error(YARD "knight.at = [5, 0]", "off the map");
    assert_scenario_error(YARD "knight.at = [-1, 0]", "from 0 to 1023");
    assert_scenario_error(YARD "knight.at = [1]", "[x, y]");
    assert_scenario_error(YARD "seed = -1", "'seed' must be");
    assert_scenario_error("map = [\".\"]", "needs the knight's cell");
    assert_scenario_error("", "needs a 'map'");
    assert_scenario_error("mode = rnu", "did you mean 'run'?");
}

TEST(a_bad_placement_is_refused) {
    assert_scenario_error(YARD "place = [{ crystal = 1, at = [0, 1] }]", "scenario.conf:2:30: [0, 1] is in a wall");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 2] }]", "off the map");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [1, 0] }]", "the knight's cell");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 0] }, { enemy = y, at = [2, 0] }]", "different kinds");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 0], count = 2 }, { enemy = x, at = [2, 0] }]",
                          "would hold 3 of 'x'");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 0], name = a }, { enemy = x, at = [3, 0], name = a }]",
                          "'a' is already taken");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 0], name = knight }]", "already taken");
    assert_scenario_error(YARD "place = [{ enemy = x }]", "needs the key 'at'");
    assert_scenario_error(YARD "place = [{ enmy = x, at = [2, 0] }]", "did you mean 'enemy'?");
    assert_scenario_error(YARD "place = [{ enemy = x, crystal = 1, at = [2, 0] }]",
                          "unknown key 'crystal' in a placed enemy");
    assert_scenario_error(YARD "place = [{ enemy = x, at = [2, 0], script = [up] }]",
                          "the choices are wait, n, e, s, w");
    assert_scenario_error(YARD "knight.pack = [{ item = z, count = 21 }]", "does not fit");
}

TEST(a_bad_command_is_refused) {
    assert_scenario_error(YARD "commands = [e, wiat]",
                          "scenario.conf:2:16: unknown command 'wiat'; did you mean 'wait'?");
    assert_scenario_error(YARD "commands = [\"throw z\"]", "\"throw ITEM DIRECTION\"");
    assert_scenario_error(YARD "commands = [\"zap z wait\"]", "\"zap ITEM DIRECTION\"");
    assert_scenario_error(YARD "commands = [\"wait e\"]", "is written \"wait\"");
    assert_scenario_error(YARD "commands = [\"choose 0\"]", "\"choose NUMBER\"");
    assert_scenario_error(YARD "commands = [\"cast lepa e\"]", "did you mean 'leap'?");
}

TEST(every_command_survives_being_written) {
    const Defs *defs = must_load_scenario(YARD "commands = [\" throw\\tz  s \"]");
    assert_int_equal(defs->scenario->commands.items[0].direction, DIRECTION_SOUTH);
    assert_int_equal(must_load_scenario(YARD "commands = [\"throw z e 4\"]")->scenario->commands.items[0].distance, 4);
    defs = must_load_scenario(YARD);
    static const char *const TEXTS[] = {"wait",     "n",       "cast leap w", "throw z e", "zap #12 s",
                                        "wield z",  "wear #3", "take-off z",  "eat z",     "drink z",
                                        "read z",   "drop z",  "pick-up",     "confirm",   "cancel",
                                        "choose 2", "sell z",  "reroll",      "skip",      "banish 3"};
    assert_int_equal(COUNT_OF(TEXTS), COMMAND_COUNT);
    for (int32_t type = 0; type < COUNT_OF(TEXTS); type++) {
        Command command;
        Buffer text = {0};
        require(command_parse(defs, TEXTS[type], &command, &text));
        assert_int_equal(command.type, type);
        command_format(defs, command, &text);
        assert_string_equal(text.data, TEXTS[type]);
        buffer_free(&text);
    }
}

RUN_TESTS(cmocka_unit_test(a_scenario_changes_the_mode_that_it_names),
          cmocka_unit_test(placements_are_read_by_their_kind), cmocka_unit_test(a_bad_map_is_refused),
          cmocka_unit_test(a_bad_placement_is_refused), cmocka_unit_test(a_bad_command_is_refused),
          cmocka_unit_test(every_command_survives_being_written))
