#include "little_game.h"

#include "record/live/cut.h"

/* Cuts the replay at a position, and runs the scenario over the plain game. */
static Buffer cut_and_run(const char *path, int32_t position, int32_t end, const char *warning) {
    Replay *replay = game_open(path);
    assert_true(replay_seek(replay, position));
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    assert_true(cut_write(replay, CUT_TO_THE_END, game_content(), &text, &diagnostics));
    const char *messages = take_messages(&diagnostics);
    if (warning)
        assert_contains(messages, warning);
    else
        assert_string_equal(messages, "");

    ContentDesc content = game_content();
    content.scenario_text = text.data;
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, &diagnostics);
    require(defs);
    SessionDesc files = {.replay_path = scratch_path("rerun")};
    Session *session = session_start_scenario(defs, sources.tree, files, &diagnostics);
    require(session);
    assert_int_equal(session_hash(session), replay_hash_at(replay, position));
    for (int32_t i = 0; i < defs->scenario->commands.count; i++)
        session_play(session, defs->scenario->commands.items[i]);
    assert_int_equal(session_hash(session), replay_hash_at(replay, end));
    session_close(session);
    content_sources_free(&sources);
    replay_close(replay);
    return text;
}

TEST(a_cut_reproduces_the_rest_of_the_run_and_can_be_cut_again) {
    Buffer text = cut_and_run(game_record("plain", NULL, INT32_MAX), 75, INT32_MAX, NULL);
    assert_contains(text.data, "role = enemy, kind = rat");
    assert_contains(text.data, "\"#\" = rock");
    assert_null(strstr(text.data, "The content"));
    buffer_free(&text);
    Buffer rerun = file_read(scratch_path("rerun"));
    file_write(scratch_path("again"), rerun.data, rerun.length);
    game_verify(scratch_path("again"));
    text = cut_and_run(scratch_path("again"), 100, INT32_MAX, NULL);
    buffer_free(&text);
    buffer_free(&rerun);
}

TEST(a_cut_carries_only_the_content_that_differs) {
    static const char *const CASES[][2] = {
        {"enemies.rat.hp = 9", "\nenemies.rat.hp = 9\n"},
        {"enemies.newt.hp = 1", "\nenemies.newt { hp = 1 }\n"},
        {"gifts.luck = null", "\ngifts.luck = null\n"},
        {"enemies.rat = null, enemies.rat { hp = 3 }", "\nenemies.rat = null\nenemies.rat { hp = 3 }\n"},
        {"looks = null, looks { blue.category = potion, red.category = potion }", "\nlooks = null\nlooks {"},
        {"modes.run.waves.size = 4", "\nmodes.run.waves.size = 4\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = cut_and_run(game_record("modded", CASES[i][0], 120), 20, 120, NULL);
        assert_contains(text.data, CASES[i][1]);
        assert_null(strstr(text.data, "buffs.sore"));
        buffer_free(&text);
    }
}

TEST(a_cut_stops_at_a_reload_and_says_so) {
    const char *path = scratch_path("reloaded");
    Session *session = game_start(NULL, (SessionDesc){.replay_path = path});
    Diagnostics diagnostics = {0};
    game_play(session, 20);
    assert_true(session_reload(session, game_load("enemies.rat.damage = 3"), &diagnostics));
    game_play(session, 20);
    session_close(session);
    Buffer text = cut_and_run(path, 5, 20, "where the content was reloaded");
    buffer_free(&text);
    text = cut_and_run(path, 25, 41, NULL);
    assert_contains(text.data, "enemies.rat.damage = 3");
    buffer_free(&text);
}

RUN_TESTS(cmocka_unit_test(a_cut_reproduces_the_rest_of_the_run_and_can_be_cut_again),
          cmocka_unit_test(a_cut_carries_only_the_content_that_differs),
          cmocka_unit_test(a_cut_stops_at_a_reload_and_says_so))
