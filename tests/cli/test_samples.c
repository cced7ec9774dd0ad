/* The scenarios, replays and saves that are kept in the repository. */
#include "sim.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "record/format/chunk.h"
#include "record/live/session.h"
#include "record/replay/replay.h"
#include "sim/state/schema.h"

/* Calls `check` on each file below the folder whose name ends in `suffix`. Returns how many there were. */
static int32_t each_file(const char *folder, const char *suffix, void (*check)(Arena *arena, const char *path)) {
    Arena arena = {0};
    const char **names = os_list_folder(&arena, folder);
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *path = arena_format(&arena, "%s/%s", folder, names[i]);
        count += each_file(path, suffix, check);
        if (!path_has_suffix(path, suffix)) continue;
        print_message("%s\n", path);
        check(&arena, path);
        count++;
    }
    arrfree(names);
    arena_free(&arena);
    return count;
}

static void check_scenario(Arena *arena, const char *path) {
    Buffer text = {0};
    require(os_read_file(path, SIZE_MAX, &text));
    bool is_faulty = strstr(text.data, "\"error ") != NULL;
    buffer_free(&text);
    const char *replay = scratch_path("scenario.bwreplay");
    Result result = SIM("run", path, "--record", replay);
    assert_int_equal(result.code, is_faulty ? EXIT_BAD_INPUT : EXIT_OK);
    if (is_faulty) return;
    const char *state = sim_state(arena, result.out);
    assert_string_equal(SIM_OK("verify", replay), state);
}

TEST(every_scenario_runs_records_and_verifies) {
    assert_true(each_file(SOURCE_DIR "/tests/scenarios", ".conf", check_scenario) > 0);
}

/* Today's content is not the sample's, so the cut has to bring its own. */
static void check_replay(Arena *arena, const char *path) {
    assert_true(os_file_size(path) < MEGABYTE);
    const char *state = sim_state(arena, SIM_OK("verify", path));
    RunSummary summary;
    assert_int_equal(summary_read(path, &summary), FILE_GOOD);
    const char *turn = arena_format(arena, "%d", int_max(0, summary.progress.turn - 100));
    const char *scenario = scratch_file("cut.conf", SIM_OK("cut", path, "--turn", turn));
    assert_string_equal(sim_state(arena, SIM_OK("run", scenario)), state);
}

TEST(every_hero_has_a_recorded_win) {
    Arena arena = {0};
    const char **heroes = os_list_folder(&arena, SOURCE_DIR "/assets/content/heroes");
    assert_true(arrcount(heroes) >= 5);
    for (int32_t i = 0; i < arrcount(heroes); i++) {
        const char *hero = arena_copy(&arena, heroes[i], strcspn(heroes[i], "."));
        const char *end = SIM_OK("dump", arena_format(&arena, SOURCE_DIR "/tests/replays/heroes/%s.bwreplay", hero));
        assert_contains(end, "\"phase\": \"won\"");
        assert_contains(end, arena_format(&arena, "\"hero\": \"%s\"", hero));
    }
    arrfree(heroes);
    arena_free(&arena);
}

TEST(every_sample_replay_verifies_and_can_be_cut) {
    assert_true(each_file(SOURCE_DIR "/tests/replays", ".bwreplay", check_replay) > 0);
}

static void check_save(Arena *arena, const char *path) {
    Buffer bytes = {0};
    const char *copy = scratch_path("continue.bwsave");
    require(os_read_file(path, SIZE_MAX, &bytes) && os_replace_file(copy, bytes.data, bytes.length));
    buffer_free(&bytes);
    Diagnostics diagnostics = {0};
    Session *session = session_continue((SessionDesc){.save_path = copy}, false, &diagnostics);
    require(session);
    assert_contains(SIM_OK("verify", path),
                    arena_format(arena, "%016llx", (unsigned long long)world_hash(session_world(session))));
    session_close(session);
}

TEST(every_sample_save_continues) {
    assert_true(each_file(SOURCE_DIR "/tests/replays", ".bwsave", check_save) > 0);
}

TEST(one_sample_has_every_type_of_command) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(SOURCE_DIR "/tests/replays/v1-every-command.bwreplay", &diagnostics);
    require(replay);
    uint32_t types = 0;
    Command command;
    for (int32_t i = 0; replay_command_at(replay, i, &command); i++) types |= 1u << command.type;
    assert_int_equal(types, (1u << (COMMAND_CHOOSE + 1)) - 1);
    assert_int_equal(replay_summary(replay)->progress.phase, PHASE_LEVEL_UP);
    replay_close(replay);
}

RUN_TESTS(cmocka_unit_test(every_scenario_runs_records_and_verifies), cmocka_unit_test(every_hero_has_a_recorded_win),
          cmocka_unit_test(every_sample_replay_verifies_and_can_be_cut), cmocka_unit_test(every_sample_save_continues),
          cmocka_unit_test(one_sample_has_every_type_of_command))
