#include "little_game.h"

#include "base/os/file.h"
#include "base/os/os.h"

enum { TURNS = 6000, CROWD = 200 };

/* The shipped content, with far more enemies than a real run has, and a knight who outlasts them.
 * Hardly any die, so it has no elites, which would pile up until they were the whole crowd. */
static const char CROWDED_RUN[] = "mode = run, knight { hp = 2000000000, gifts = [claw-sweep] }\n"
                                  "gift-slots = 1, draft { forks = false, evolutions = false }\n"
                                  "waves { every = 4, size = 60, most = 250, hp = 2000, elites = 0 }\n"
                                  "floors = [ { region = mossy-verge, portals = [], exits = 0 } ]";

TEST(a_long_and_crowded_run_stays_under_a_megabyte) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    ContentDesc content = {.data_folder = os_data_folder(&arena), .scenario_text = CROWDED_RUN};
    Defs *defs = content_load(content, NULL, &diagnostics);
    assert_string_equal(take_messages(&diagnostics), "");
    const char *path = scratch_path("long");
    Session *session = session_start_scenario(defs, NULL, (SessionDesc){.replay_path = path}, &diagnostics);
    const World *world = session_world(session);
    Rng rng = rng_stream(1, "walk");
    int64_t enemy_turns = 0;
    while (world->turn < TURNS) {
        require(!world_is_over(world));
        Command step = {.type = COMMAND_STEP, .direction = (Direction)rng_below(&rng, DIRECTION_WEST + 1)};
        if (!step.direction) step.type = COMMAND_WAIT;
        if (session_play(session, world->phase == PHASE_PLAY ? step : game_choose(world)))
            enemy_turns += world->role_counts[ROLE_ENEMY];
    }
    session_close(session);
    print_message("%d enemies on average, %d bytes\n", (int)(enemy_turns / TURNS), (int)os_file_size(path));
    assert_true(enemy_turns / TURNS >= CROWD);
    assert_in_range(os_file_size(path), 1, 1000000);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(a_long_and_crowded_run_stays_under_a_megabyte))
