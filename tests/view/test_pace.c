/* However fast or slow the animation and the player are, the game is the same and the picture ends true. */
#include "sim/run.h"
#include "sim/schema.h"
#include "sim/turn.h"
#include "stage.h"

enum { COMMANDS = 250 };

/* The first floor of a run, with a knight who lasts and every effect likely to come up. */
#define BRAWL                                                                                                          \
    "mode = run, seed = 5, knight { hp = 3000, gifts = [claw-sweep, bee-swarm, bear-roar, storm-acorn, ember-trail] "  \
    "}\n"                                                                                                              \
    "waves { first = 1, every = 6, size = 25 }\n"

#define MELEE ROOM "place = [{ enemy = test-rat, at = [4, 3], count = 3, hp = 2 }]\n"

static uint64_t hash_of_a_game(ViewOptions options, float seconds_a_command) {
    Stage stage = stage_open(BRAWL);
    view_set_options(stage.view, options);
    Rng rng = rng_stream(1, "commands");
    uint64_t hash = 0;
    for (int32_t i = 0; i < COMMANDS; i++) {
        stage_play_at_random(&stage, &rng);
        uint64_t played = world_hash(stage.world);
        stage_wait(&stage, seconds_a_command);
        assert_int_equal(world_hash(stage.world), played);
        hash = hash_fold(hash, played);
    }
    assert_true(stage.world->knight.kills > 20);
    stage_close(&stage);
    return hash;
}

TEST(hashes_are_the_same_with_animation_off_slow_and_interrupted) {
    uint64_t off = hash_of_a_game((ViewOptions){.instant = true}, 0);
    assert_int_equal(hash_of_a_game((ViewOptions){.speed = 0.25f}, 0.2f), off);
    assert_int_equal(hash_of_a_game((ViewOptions){0}, FRAME), off);
}

TEST(interrupted_animations_end_on_the_true_state) {
    Stage stage = stage_open(BRAWL);
    Rng rng = rng_stream(2, "commands");
    for (int32_t burst = 0; burst < 20; burst++) {
        for (int32_t i = 0; i < 12; i++) {
            stage_play_at_random(&stage, &rng);
            stage_wait(&stage, FRAME * (float)rng_below(&rng, 9));
        }
        stage_wait(&stage, 3);
        uint64_t settled = stage_picture(&stage);
        ViewGauges gauges = view_gauges(stage.view);
        assert_int_equal(gauges.hp, world_knight(stage.world)->status.hp);
        assert_int_equal(gauges.xp, stage.world->knight.xp);
        assert_int_equal(gauges.level, stage.world->knight.level);
        view_reset(stage.view, stage.world);
        stage_wait(&stage, 0);
        assert_int_equal(stage_picture(&stage), settled);
    }
    stage_close(&stage);
}

TEST(instant_shows_the_outcome_at_once_but_keeps_numbers_and_sounds) {
    Stage stage = stage_open(MELEE);
    view_set_options(stage.view, (ViewOptions){.instant = true});
    stage_play(&stage, "e");
    assert_false(view_is_busy(stage.view));
    assert_int_equal(stage_count(&stage, RAT), 2);
    assert_int_equal(view_gauges(stage.view).hp, 94);
    assert_int_equal(stage_count_text(&stage, "-6"), 1);
    assert_non_null(stage_hear(&stage, "enemy-die").sound);
    stage_close(&stage);
}

TEST(finishing_skips_to_the_outcome_in_silence) {
    Stage stage = stage_open(MELEE);
    stage_play(&stage, "e");
    view_finish(stage.view);
    stage_wait(&stage, 0);
    assert_false(view_is_busy(stage.view));
    assert_int_equal(stage_count(&stage, RAT), 2);
    assert_int_equal(view_gauges(stage.view).hp, 94);
    ViewCue cue;
    assert_false(view_next_cue(stage.view, &cue));
    stage_close(&stage);
}

typedef struct Stirrings {
    bool flashed, shook, hopped, shattered;
} Stirrings;

static Stirrings watch_a_fight(ViewOptions options) {
    Stage stage = stage_open(MELEE);
    view_set_options(stage.view, options);
    float left = view_cell_box(stage.view, (Cell){0}).x, ground = stage_place(&stage, "knight").y;
    Stirrings seen = {0};
    for (int32_t frame = 0; frame < 60; frame++) {
        if (frame % 30 == 0) stage_play(&stage, frame ? "w" : "e");
        stage_wait(&stage, FRAME);
        seen.flashed |= stage_sprite(&stage, "knight").flash.a > 0 || stage.list.lighting.vignette.a > 0;
        seen.shook |= view_cell_box(stage.view, (Cell){0}).x != left;
        seen.hopped |= stage_place(&stage, "knight").y < ground - 0.01f;
        seen.shattered |= stage_count(&stage, "effects/shard") > 0;
    }
    stage_close(&stage);
    return seen;
}

TEST(each_access_option_takes_away_what_it_names) {
    Stirrings all = watch_a_fight((ViewOptions){0}), calm = watch_a_fight((ViewOptions){.reduced_motion = true});
    assert_true(all.flashed && all.shook && all.hopped && all.shattered);
    assert_true(calm.flashed && !calm.shook && !calm.hopped && !calm.shattered);
    Stirrings steady = watch_a_fight((ViewOptions){.no_shake = true}),
              dim = watch_a_fight((ViewOptions){.no_flashes = true});
    assert_true(steady.flashed && !steady.shook && steady.hopped);
    assert_true(!dim.flashed && dim.shook && dim.hopped);
}

TEST(left_alone_it_comes_to_rest_and_an_input_wakes_it) {
    Stage stage = stage_open(MELEE);
    stage_play(&stage, "e");
    stage_wait(&stage, in_seconds(stage.defs->motion.rest_ms) - 0.1f);
    assert_true(view_is_moving(stage.view));
    stage_wait(&stage, 0.2f);
    assert_false(view_is_moving(stage.view));
    uint64_t at_rest = stage_picture(&stage);
    float time = stage.list.time;
    stage_wait(&stage, 1);
    assert_int_equal(stage_picture(&stage), at_rest);
    assert_true(stage.list.time == time);
    view_wake(stage.view);
    assert_true(view_is_moving(stage.view));
    stage_close(&stage);
}

TEST(a_new_floor_fades_in_round_the_knight) {
    Stage stage = stage_open(NULL);
    run_enter_floor(stage.world, 2, 0);
    turn_settle(stage.world);
    view_take_events(stage.view);
    stage_wait(&stage, 0);
    assert_int_equal(stage.list.fade.a, 255);
    assert_non_null(stage_hear(&stage, "travel").sound);
    Box knight = view_cell_box(stage.view, world_knight(stage.world)->physics.cell);
    assert_true(box_contains(stage.list.clips[0], box_centre(knight)));
    stage_wait(&stage, in_seconds(stage.defs->motion.portal_ms));
    assert_int_equal(stage.list.fade.a, 0);
    stage_close(&stage);
}

RUN_TESTS(cmocka_unit_test(hashes_are_the_same_with_animation_off_slow_and_interrupted),
          cmocka_unit_test(interrupted_animations_end_on_the_true_state),
          cmocka_unit_test(instant_shows_the_outcome_at_once_but_keeps_numbers_and_sounds),
          cmocka_unit_test(finishing_skips_to_the_outcome_in_silence),
          cmocka_unit_test(each_access_option_takes_away_what_it_names),
          cmocka_unit_test(left_alone_it_comes_to_rest_and_an_input_wakes_it),
          cmocka_unit_test(a_new_floor_fades_in_round_the_knight))
