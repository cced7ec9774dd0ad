/* Asking a replay: events, why, retry, dump, diff and cut. */
#include "sim.h"

static const char FIGHT[] = "map = [\"......\"], enemies.biter { hp = 10, damage = 3 }\n"
                            "knight { at = [0, 0], hp = 20 }, commands = [w, wait, wait, wait, wait]\n"
                            "place = [{ enemy = biter, at = [3, 0], name = a }, { enemy = biter, at = [5, 0] }]\n";

static const char *record(const char *scenario) {
    SIM_OK("run", scratch_file("scenario.conf", scenario), "--record", scratch_path("replay"));
    return scratch_path("replay");
}

static const char *record_run(void) {
    SIM_OK("bot", "--seed=2", "--policy=camp", "--record", scratch_path("run"));
    return scratch_path("run");
}

static const char *mod(const char *text) {
    scratch_file("mod/mod.conf", text);
    return scratch_path("mod");
}

TEST(events_prints_what_run_printed) {
    Arena arena = {0};
    const char *path = scratch_file("run.conf", "mode = run, commands = [n, e, s, w, confirm, wait]");
    char *printed = arena_text(&arena, SIM_OK("run", path, "--record", scratch_path("replay")));
    *strstr(printed, "{\"state\"") = '\0';
    assert_contains(printed, "floor-entered");
    assert_string_equal(SIM_OK("events", scratch_path("replay")), printed);
    arena_free(&arena);
}

TEST(events_are_picked_by_turn_type_name_kind_and_field) {
    const char *replay = record(FIGHT);
    assert_string_equal(SIM_OK("events", replay, "--event", "damaged", "--who", "knight", "--where", "after<17"),
                        "{\"event\": \"damaged\", \"turn\": 4, \"who\": \"knight\", \"by\": \"a\", \"amount\": 3, "
                        "\"before\": 17, \"after\": 14}\n");
    assert_int_equal(count_lines(SIM_OK("events", replay, "--event=moved", "--who=a")), 2);
    assert_int_equal(count_lines(SIM_OK("events", replay, "--event=moved", "--who=biter", "--from=2", "--to=2")), 2);
    assert_int_equal(count_lines(SIM_OK("events", replay, "--by=biter")), 2);
    assert_int_equal(count_lines(SIM_OK("events", replay, "--event=damaged", "--event=damaged-player")), 4);
    assert_int_equal(count_lines(SIM_OK("events", replay, "--where=to=[1, 0]", "--where=who!=knight", "--to=2")), 1);
    assert_contains(SIM_OK("events", replay, "--to=0"), "\"rule\": \"wall\"");
    assert_string_equal(SIM_OK("events", replay, "--from=5"), "");
}

TEST(a_slip_in_a_search_does_not_look_like_finding_nothing) {
    const char *replay = record(FIGHT);
    assert_fails(SIM("events", replay, "--event=damagd"), EXIT_BAD_USAGE, "did you mean 'damaged'?");
    assert_fails(SIM("events", replay, "--where=aftr<3"), EXIT_BAD_USAGE, "did you mean 'after'?");
    assert_fails(SIM("events", replay, "--where=who<3"), EXIT_BAD_USAGE, "only numbers");
    assert_fails(SIM("events", replay, "--where=after<"), EXIT_BAD_USAGE, "neither an event nor a test");
    assert_fails(SIM("events", replay, "--from=3", "--to=2"), EXIT_BAD_USAGE, "--to takes");
    assert_fails(SIM("events", replay, "--who=kinght"), EXIT_OK, "nothing in it is called 'kinght'");
}

TEST(why_gives_the_path_and_the_rules_of_one_that_acted) {
    const char *out = SIM_OK("why", record(FIGHT), "--turn=3", "--who=a");
    assert_contains(out, "\"acted\": true, \"reason\": null, \"path\": [\"");
    assert_contains(out, "{\"rule\": \"enemy-onto-player\", \"move\": \"step\", \"to\": [0, 0], \"refused\": true}");
    assert_contains(out, "\"event\": \"damaged\"");
}

TEST(why_gives_a_reason_for_each_that_did_nothing) {
    const char *replay = record(
        "map = [\".....\", \"#####\", \"..#.#\"], commands = [\"zap wand-of-frost e\", wait, wait]\n"
        "enemies.slug { hp = 500, speed = 50 }, enemies.biter { hp = 1 }\n"
        "knight { at = [2, 0], pack = [wand-of-frost] }\n"
        "place = [{ enemy = slug, at = [3, 0], name = east }, { enemy = slug, at = [1, 0], name = west }\n"
        "{ enemy = biter, at = [3, 2], name = walled }, { enemy = biter, at = [0, 2], name = idle, script = [] }]");
    assert_contains(SIM_OK("why", replay, "--turn=3", "--who=east"), "\"acted\": false, \"reason\": \"It is frozen");
    assert_contains(SIM_OK("why", replay, "--turn=3", "--who=west"), "speed 50: not its turn");
    assert_contains(SIM_OK("why", replay, "--turn=3", "--who=walled"), "boxed in. North: wall. East: wall.");
    assert_contains(SIM_OK("why", replay, "--turn=3", "--who=idle"), "script is spent");
    assert_int_equal(count_lines(SIM_OK("why", replay, "--turn=3", "--who=slug")), 2);
    assert_fails(SIM("why", replay, "--turn=3", "--who=north"), EXIT_BAD_INPUT, "no creature is called 'north'");
    assert_fails(SIM("why", replay, "--turn=0", "--who=east"), EXIT_BAD_INPUT, "nothing of that turn");
}

TEST(retry_finds_the_first_difference_and_the_new_outcome) {
    const char *replay = record(FIGHT);
    assert_contains(SIM_OK("retry", replay), "{\"first-difference\": null, ");
    assert_contains(SIM_OK("retry", replay, "--mod", mod("enemies.biter.xp = 9")), "{\"first-difference\": null, ");
    const char *out = SIM_OK("retry", replay, "--mod", mod("enemies.biter.damage = 1000"));
    assert_contains(out, "{\"first-difference\": 3, \"events\": {\"recorded\": {\"event\": \"damaged\"");
    assert_contains(out, "\"amount\": 1000");
    assert_contains(out, "\"recorded\": {\"phase\": \"play\", \"turn\": 4");
    assert_contains(out, "\"retried\": {\"phase\": \"dead\", \"turn\": 3");
    assert_fails(SIM("retry", replay, "--mod", scratch_path("no such folder")), EXIT_BAD_INPUT, "no such folder");
}

TEST(retry_plays_a_run_and_a_cut_of_it_on_todays_content) {
    const char *run = record_run(), *sturdy = mod("enemies.cog-rat.hp = 999");
    assert_contains(SIM_OK("retry", run), "{\"first-difference\": null, ");
    assert_contains(SIM_OK("retry", run, "--mod", sturdy), "\"events\": {\"recorded\": ");
    assert_contains(SIM_OK("retry", record(SIM_OK("cut", run, "--turn=20"))), "{\"first-difference\": null, ");
}

TEST(commands_that_ignore_a_mod_say_so) {
    const char *replay = record(FIGHT);
    assert_fails(SIM("verify", replay, "--mod=none"), EXIT_OK, "'verify' ignores --mod; 'brasswood-sim retry");
    assert_fails(SIM("dump", replay, "--mod=none"), EXIT_OK, "ignores --mod");
    assert_fails(SIM("events", replay, "--mod=none"), EXIT_OK, "ignores --mod");
    assert_fails(SIM("why", replay, "--turn=1", "--who=a", "--mod=none"), EXIT_OK, "ignores --mod");
    assert_fails(SIM("diff", replay, replay, "--mod=none"), EXIT_OK, "ignores --mod");
}

TEST(hocon_shows_the_content_as_merged_with_mods) {
    const char *folder =
        mod("enemies.big-rat = ${enemies.cog-rat} { hp = 6060 }, loot.x = [dart, { change = 1, to = harpoon }]");
    assert_contains(SIM_OK("hocon", "--mod", folder), "\"x\":[\"harpoon\"]");
    const char *game = SOURCE_DIR "/assets/content/game.conf";
    assert_contains(SIM_OK("hocon", game, "--mod", folder), "\"hp\":6060");
    assert_contains(SIM_OK("hocon", scratch_path("mod/mod.conf")), "\"hp\":6060");
    const char *scenario = scratch_file("over.conf", "seed = ${enemies.big-rat.hp}");
    assert_contains(SIM_OK("hocon", scenario, "--mod", folder), "\"seed\":6060");
    assert_fails(SIM("hocon", scenario), EXIT_BAD_INPUT, "is not defined");
    assert_string_equal(SIM_OK("hocon", scratch_file("plain.conf", "a = [1, { remove = 1 }]")),
                        "{\"a\":[1,{\"remove\":1}]}\n");
}

TEST(a_cut_does_not_beat_a_newer_mod_in_silence) {
    const char *path = scratch_file("plain.conf", "map = [\"..\"], knight.at = [0, 0], commands = [wait]");
    SIM_OK("run", path, "--mod", mod("enemies.cog-rat.damage = 333"), "--record", scratch_path("modded"));
    const char *cut = scratch_file("cut.conf", SIM_OK("cut", scratch_path("modded"), "--turn=0"));
    SIM_OK("run", cut, "--mod", scratch_path("mod"));
    assert_fails(SIM("run", cut, "--mod", mod("enemies.cog-rat.damage = 1000")), EXIT_OK,
                 "mod.conf says of 'enemies.cog-rat.damage'");
}

TEST(diff_passes_over_a_buffs_copy_of_stats_and_names_what_differs) {
    const char *path = scratch_file(
        "hex.conf", "map = [\"..\"], knight.at = [0, 0], commands = [\"cast hex e\", wait, \"cast smite e\"]\n"
                    "abilities { hex = [{ ApplyBuff: hex }], smite = [{ DealDamage: STR }] }, buffs.hex.turns = 9\n"
                    "enemies.post.hp = 50, place = [{ enemy = post, at = [1, 0], name = a, script = [] }]");
    SIM_OK("run", path, "--mod", mod("modes.scenario.knight.stats.STR = 2"), "--record", scratch_path("a"));
    SIM_OK("run", path, "--mod", mod("modes.scenario.knight.stats.STR = 7"), "--record", scratch_path("b"));
    const char *out = SIM("diff", scratch_path("a"), scratch_path("b")).out;
    assert_contains(out, "{\"same\": false, \"turn\": 3, ");
    assert_contains(out, "{\"where\": \"a\", \"field\": \"hp\", \"a\": \"48\", \"b\": \"43\"}");
    assert_contains(out, "{\"where\": \"hex on a\", \"field\": \"stats\"");
}

TEST(dump_gives_stats_and_stops_inside_a_prompt) {
    const char *replay =
        record("map = [\"...\"], knight { at = [0, 0], stats { STR = 3 } }, commands = [e, e, confirm, cancel, w]\n"
               "place = [{ portal = mill, at = [2, 0], dialogue = [\"It hums.\"] }]");
    assert_contains(SIM_OK("dump", replay, "--turn=1"), "\"STR\": 3");
    assert_contains(SIM_OK("dump", replay, "--turn=1", "--after=1"), "\"phase\": \"dialogue\"");
    assert_contains(SIM_OK("dump", replay, "--turn=1", "--after=2"), "\"phase\": \"play\"");
    assert_fails(SIM("dump", replay, "--turn=1", "--after=4"), EXIT_BAD_INPUT, "at most 3");
    assert_fails(SIM("dump", replay, "--after=1"), EXIT_BAD_USAGE, "needs --turn");
}

TEST(a_cut_ends_where_it_is_told_to_and_is_a_test) {
    Arena arena = {0};
    const char *replay = record(FIGHT), *cut = scratch_file("cut.conf", SIM_OK("cut", replay, "--turn=1", "--to=3"));
    const char *state = sim_state(&arena, SIM_OK("run", cut));
    assert_string_equal(SIM_OK("dump", replay, "--turn=3"), state);
    assert_contains(SIM_OK("test", cut), "\"passed\": true");
    assert_fails(SIM("cut", replay, "--turn=1", "--to=9"), EXIT_BAD_INPUT, "no turn 9");
    assert_fails(SIM("cut", replay, "--turn=2", "--to=1"), EXIT_BAD_USAGE, "--to takes");
    arena_free(&arena);
}

TEST(an_error_in_a_state_names_the_entity_and_its_line) {
    const char *path = scratch_file(
        "orphan.conf", "state { map { legend { \".\" = peat }, rows = [\"..\"] }\n"
                       "world { mode = run, floor = 1, region = mossy-verge, knight = [0, 1] }, entities = [\n"
                       "{ handle = [0, 1], role = knight, flags = [collides], hp = 5 }\n"
                       "{ handle = [2, 7], role = item, kind = honey-cake, parent = [1, 6] }] }");
    assert_fails(SIM("run", path), EXIT_BAD_INPUT, "orphan.conf:4:1: honey-cake#7: an entity's parent is missing");
}

RUN_TESTS(cmocka_unit_test(events_prints_what_run_printed),
          cmocka_unit_test(events_are_picked_by_turn_type_name_kind_and_field),
          cmocka_unit_test(a_slip_in_a_search_does_not_look_like_finding_nothing),
          cmocka_unit_test(why_gives_the_path_and_the_rules_of_one_that_acted),
          cmocka_unit_test(why_gives_a_reason_for_each_that_did_nothing),
          cmocka_unit_test(retry_finds_the_first_difference_and_the_new_outcome),
          cmocka_unit_test(retry_plays_a_run_and_a_cut_of_it_on_todays_content),
          cmocka_unit_test(commands_that_ignore_a_mod_say_so),
          cmocka_unit_test(hocon_shows_the_content_as_merged_with_mods),
          cmocka_unit_test(a_cut_does_not_beat_a_newer_mod_in_silence),
          cmocka_unit_test(diff_passes_over_a_buffs_copy_of_stats_and_names_what_differs),
          cmocka_unit_test(dump_gives_stats_and_stops_inside_a_prompt),
          cmocka_unit_test(a_cut_ends_where_it_is_told_to_and_is_a_test),
          cmocka_unit_test(an_error_in_a_state_names_the_entity_and_its_line))
