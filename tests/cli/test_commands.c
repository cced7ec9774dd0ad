#include "sim.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "record/live/session.h"

static const char FIGHT[] = "map = [\"#####\", \"#...#\", \"#####\"]\n"
                            "enemies.test-rat { hp = 10, damage = 3, xp = 1 }\n"
                            "knight { at = [1, 1], hp = 100 }\n"
                            "place = [ { enemy = test-rat, at = [3, 1], name = a } ]\n"
                            "commands = [n, wait, wait, wait]\n";

/* Records the fight, with more keys. */
static const char *record(const char *name, const char *changes) {
    Buffer text = {0};
    buffer_format(&text, "%s%s", FIGHT, changes);
    SIM_OK("run", scratch_file("fight.conf", text.data), "--record", scratch_path(name));
    buffer_free(&text);
    return scratch_path(name);
}

TEST(forecast_prints_what_the_tags_show) {
    const char *path =
        scratch_file("cornered.conf",
                     "map = [\"#####\", \"#...#\", \"#####\"], enemies.biter { hp = 1, damage = 3, max-stacking = 2 }\n"
                     "knight { at = [2, 1], hp = 6, claws = 1 }, place = [{ enemy = biter, at = [3, 1], name = a },\n"
                     "{ enemy = biter, at = [3, 1], name = b }]");
    assert_string_equal(SIM_OK("forecast", path),
                        "{\"command\": \"n\", \"damage\": 0, \"fatal\": false, \"from\": [], \"kills\": []}\n"
                        "{\"command\": \"e\", \"damage\": 3, \"fatal\": false, "
                        "\"from\": [{\"by\": \"biter\", \"hits\": 1, \"damage\": 3}], \"kills\": [\"a\"]}\n"
                        "{\"command\": \"s\", \"damage\": 0, \"fatal\": false, \"from\": [], \"kills\": []}\n"
                        "{\"command\": \"w\", \"damage\": 0, \"fatal\": false, \"from\": [], \"kills\": []}\n"
                        "{\"command\": \"wait\", \"damage\": 6, \"fatal\": true, "
                        "\"from\": [{\"by\": \"biter\", \"hits\": 2, \"damage\": 6}], \"kills\": []}\n");
}

TEST(what_the_ground_does_is_by_a_name_too) {
    const char *path =
        scratch_file("burnt.conf", "map = [\"...\"], knight.at = [0, 0], enemies.wick { hp = 1 }, commands = [wait]\n"
                                   "place = [{ enemy = wick, at = [2, 0], terrain = flames, name = a }]");
    assert_contains(SIM_OK("run", path), "\"died\", \"turn\": 1, \"who\": \"a\", \"by\": \"ground\"");
}

TEST(run_prints_events_then_the_state) {
    const char *out = SIM_OK("run", scratch_file("fight.conf", FIGHT));
    assert_contains(out,
                    "{\"event\": \"refused\", \"turn\": 0, \"who\": \"knight\", \"rule\": \"wall\", \"to\": [1, 0]}\n"
                    "{\"event\": \"moved\", \"turn\": 1, \"who\": \"a\", \"from\": [3, 1], \"to\": [2, 1], ");
    assert_contains(out, "{\"event\": \"damaged\", \"turn\": 2, \"who\": \"knight\", \"by\": \"a\", \"amount\": 3, ");
    assert_contains(out, "\n{\"state\": {\"turn\": 3, \"phase\": \"play\", \"hash\": \"");
    assert_contains(out, "\"knight\": {\"at\": [1, 1], \"hp\": 94, ");
    assert_contains(out, "\"enemies\": [{\"name\": \"a\", \"kind\": \"test-rat\", \"at\": [2, 1], \"hp\": 10, ");
}

TEST(a_mod_changes_the_game_and_its_replay_needs_it_no_more) {
    const char *mod = scratch_file("a mod/mod.conf", "enemies.test-rat.speed = 200");
    const char *replay = scratch_path("modded");
    assert_contains(
        SIM_OK("--mod", scratch_path("a mod"), "run", scratch_file("fight.conf", FIGHT), "--record", replay),
        "\"hp\": 85");
    assert_true(os_remove(mod));
    assert_contains(SIM_OK("verify", replay), "\"hp\": 85");
    assert_contains(SIM_OK("run", scratch_file("cut.conf", SIM_OK("cut", replay, "--turn=1"))), "\"hp\": 85");
}

TEST(dump_shows_any_turn_of_a_replay_or_a_save) {
    const char *replay = record("dumped", ""), *save = scratch_path("dumped.bwsave");
    assert_contains(SIM_OK("dump", replay, "--turn", "0"), "{\"state\": {\"turn\": 0, ");
    assert_contains(SIM_OK("dump", replay, "--turn", "2"), "\"hp\": 97");
    assert_contains(SIM_OK("dump", replay), "\"hp\": 94");
    assert_fails(SIM("dump", replay, "--turn", "4"), EXIT_BAD_INPUT, "it has no turn 4: it runs from turn 0 to turn 3");
    SIM_OK("run", scratch_path("fight.conf"), "--save", save);
    assert_contains(SIM_OK("dump", save), "\"hp\": 94");
}

TEST(diff_gives_the_first_turn_and_the_fields) {
    const char *first = record("first", "");
    assert_string_equal(SIM_OK("diff", first, record("same", "")), "{\"same\": true}\n");
    Result result = SIM("diff", first, record("harder", "enemies.test-rat.damage = 4"));
    assert_int_equal(result.code, EXIT_BAD_INPUT);
    assert_contains(result.out, "{\"same\": false, \"turn\": 2, \"commands\": {\"a\": \"wait\", \"b\": \"wait\"}}\n");
    assert_contains(result.out, "{\"where\": \"knight\", \"field\": \"hp\", \"a\": \"97\", \"b\": \"96\"}\n");
    assert_contains(SIM("diff", first, record("shorter", "commands = [n, wait]")).out, "\"turn\": 2, \"ended\": \"b\"");

    const char *later = scratch_path("later");
    SIM_OK("run", scratch_file("cut.conf", SIM_OK("cut", first, "--turn", "2")), "--record", later);
    SIM_OK("diff", first, later);
    SIM_OK("diff", later, first);
}

TEST(a_cut_off_replay_plays_and_says_so) {
    const char *path = record("cut-off", "");
    Buffer bytes = {0};
    require(os_read_file(path, SIZE_MAX, &bytes) && os_replace_file(path, bytes.data, bytes.length - 3));
    Result result = SIM("verify", path);
    assert_fails(result, EXIT_OK, "it is cut off; it plays as far as turn 3");
    assert_contains(result.out, "\"hp\": 94");

    bytes.data[bytes.length / 2] ^= 1;
    require(os_replace_file(path, bytes.data, bytes.length));
    assert_fails(SIM("verify", path), EXIT_BAD_INPUT, "cut-off: it is damaged, in the chunk at byte ");
    buffer_free(&bytes);
}

/* Records a game whose knight is hurt behind the recorder's back, in its second turn. */
static void record_cheat(const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Defs *defs =
        content_load((ContentDesc){.data_folder = os_data_folder(&arena), .scenario_text = FIGHT}, NULL, &diagnostics);
    Session *session = session_start_scenario(defs, NULL, (SessionDesc){.replay_path = path}, &diagnostics);
    for (int32_t turn = 1; turn <= 3; turn++) {
        if (turn == 2) world_knight((World *)session_world(session))->status.hp = 50;
        session_play(session, (Command){.type = COMMAND_WAIT});
    }
    session_close(session);
    arena_free(&arena);
}

TEST(verify_names_the_first_bad_turn_and_the_fields) {
    record_cheat(scratch_path("cheat"));
    Result result = SIM("verify", scratch_path("cheat"));
    assert_fails(result, EXIT_BAD_INPUT,
                 "cheat: it diverges from its recording at turn 2\nat the snapshot of turn 3:\n"
                 "  knight hp: recorded 44, simulated 94\n");
    assert_string_equal(result.out, "");
}

TEST(hocon_and_check_print_json) {
    assert_string_equal(SIM_OK("hocon", scratch_file("plain.conf", "a = 1, b = ${a} x")), "{\"a\":1,\"b\":\"1 x\"}\n");
    Result result = SIM("check");
    assert_int_equal(result.code, EXIT_OK);
    assert_contains(result.out, "\"bosses\": 8, \"items\": ");
}

TEST(bad_input_exits_with_1) {
    const char *missing = scratch_path("missing"), *text = scratch_file("bad.conf", "seed = 1\nmap = [\"..\"\n");
    assert_fails(SIM("run", missing), EXIT_BAD_INPUT, "missing: ");
    assert_fails(SIM("run", text), EXIT_BAD_INPUT, "bad.conf:");
    assert_fails(SIM("hocon", text), EXIT_BAD_INPUT, "bad.conf:");
    assert_fails(SIM("run", scratch_file("state.conf", "state { mpa {} }")), EXIT_BAD_INPUT,
                 "state.conf:1:9: unknown key");
    assert_fails(SIM("check", "--mod", missing), EXIT_BAD_INPUT, "missing/mod.conf");
    assert_fails(SIM("verify", text), EXIT_BAD_INPUT, "bad.conf: it is not a Brasswood replay or save");
    assert_fails(SIM("dump", missing), EXIT_BAD_INPUT, "missing: No such file");
    assert_fails(SIM("diff", text, missing), EXIT_BAD_INPUT, "missing: No such file");
    assert_fails(SIM("run", scratch_file("fight.conf", FIGHT), "--record", scratch_path("missing/replay")),
                 EXIT_BAD_INPUT, "missing/replay: it cannot be written: No such file");
}

TEST(bad_usage_exits_with_2) {
    assert_fails(sim_run((const char *const[]){"brasswood-sim", NULL}), EXIT_BAD_USAGE, "no command was given");
    assert_fails(SIM("verfy"), EXIT_BAD_USAGE, "unknown command 'verfy'; did you mean 'verify'?");
    assert_fails(SIM("run"), EXIT_BAD_USAGE, "SCENARIO is missing\nusage: brasswood-sim run SCENARIO [--record FILE]");
    assert_fails(SIM("run", "a", "b"), EXIT_BAD_USAGE, "unexpected argument 'b'");
    assert_fails(SIM("diff", "a", "b", "c"), EXIT_BAD_USAGE, "unexpected argument 'c'");
    assert_fails(SIM("run", "a", "--recrod", "b"), EXIT_BAD_USAGE, "did you mean '--record'?");
    assert_fails(SIM("run", "a", "--record"), EXIT_BAD_USAGE, "--record must be followed by FILE");
    assert_fails(SIM("cut", "a"), EXIT_BAD_USAGE, "--turn is missing");
    static const char *const NOT_TURNS[] = {"", "-1", "1x", "2147483648", "99999999999999999999"};
    for (int32_t i = 0; i < COUNT_OF(NOT_TURNS); i++)
        assert_fails(SIM("dump", "a", "--turn", NOT_TURNS[i]), EXIT_BAD_USAGE, "--turn takes a whole number");
    assert_contains(SIM_OK("--help"), "  cut REPLAY --turn N [--to M]\n");
    assert_string_equal(SIM_OK("run", "--version"), "brasswood-sim " BRASSWOOD_VERSION "\n");
}

RUN_TESTS(cmocka_unit_test(forecast_prints_what_the_tags_show), cmocka_unit_test(what_the_ground_does_is_by_a_name_too),
          cmocka_unit_test(run_prints_events_then_the_state),
          cmocka_unit_test(a_mod_changes_the_game_and_its_replay_needs_it_no_more),
          cmocka_unit_test(dump_shows_any_turn_of_a_replay_or_a_save),
          cmocka_unit_test(diff_gives_the_first_turn_and_the_fields),
          cmocka_unit_test(a_cut_off_replay_plays_and_says_so),
          cmocka_unit_test(verify_names_the_first_bad_turn_and_the_fields),
          cmocka_unit_test(hocon_and_check_print_json), cmocka_unit_test(bad_input_exits_with_1),
          cmocka_unit_test(bad_usage_exits_with_2))
