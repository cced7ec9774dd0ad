/* However fast or slow the animation and the player are, the game is the same and the picture ends true. */
#include "show.h"
#include "sim/progress/gifts.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

enum { COMMANDS = 120 };

/* The first floor of a run, with a knight who lasts and every effect likely to come up. */
#define BRAWL                                                                                                          \
    "mode = run, seed = 5, knight { hp = 3000, gifts = [claw-sweep, bee-swarm, bear-roar, storm-acorn, ember-trail] "  \
    "}\n"                                                                                                              \
    "waves { first = 1, every = 6, size = 25 }\n"

#define MELEE HALL "place = [{ enemy = test-rat, at = [4, 3], count = 3, hp = 2 }]\n"

static uint64_t hash_of_a_game(ViewOptions options, float seconds_a_command) {
    Show show = show_open(BRAWL);
    view_set_options(show.view, options);
    Rng rng = rng_stream(1, "commands");
    uint64_t hash = 0;
    for (int32_t i = 0; i < COMMANDS; i++) {
        show_play_at_random(&show, &rng);
        uint64_t played = world_hash(show.world);
        show_wait(&show, seconds_a_command);
        assert_int_equal(world_hash(show.world), played);
        hash = hash_fold(hash, played);
    }
    assert_true(show.world->knight.kills > 20);
    show_close(&show);
    return hash;
}

TEST(hashes_are_the_same_with_animation_off_slow_and_interrupted) {
    uint64_t off = hash_of_a_game((ViewOptions){.instant = true}, 0);
    assert_int_equal(hash_of_a_game((ViewOptions){.speed = 0.25f}, 0.2f), off);
    assert_int_equal(hash_of_a_game((ViewOptions){0}, FRAME), off);
}

TEST(interrupted_animations_end_on_the_true_state) {
    Show show = show_open(BRAWL);
    Rng rng = rng_stream(2, "commands");
    for (int32_t burst = 0; burst < 12; burst++) {
        for (int32_t i = 0; i < 12; i++) {
            show_play_at_random(&show, &rng);
            show_wait(&show, FRAME * (float)rng_below(&rng, 9));
        }
        show_wait(&show, 3);
        uint64_t settled = show_picture(&show);
        ViewGauges gauges = view_gauges(show.view);
        assert_int_equal(gauges.hp, world_knight(show.world)->status.hp);
        assert_int_equal(gauges.xp, show.world->knight.xp);
        assert_int_equal(gauges.level, show.world->knight.level);
        view_reset(show.view, show.world);
        show_wait(&show, 0);
        assert_int_equal(show_picture(&show), settled);
    }
    show_close(&show);
}

/* Under the sanitizers this is what finds an event that the view mishandles. */
TEST(every_floor_plays_out_with_every_gift) {
    Show show = show_open(RUN "knight.hp = 1000000, waves { first = 1, every = 5 }");
    Rng rng = rng_stream(3, "commands");
    for (int32_t floor = 2; floor <= world_mode(show.world)->floors.count; floor++) {
        run_enter_floor(show.world, floor, 0);
        arrclear(show.world->knight.gifts);
        for (Ref gift = floor % 4 + 1; gift <= defs_count(show.defs, TABLE_GIFT); gift += 4)
            gift_grant(show.world, gift);
        turn_settle(show.world);
        view_take_events(show.view);
        for (int32_t i = 0; i < 40; i++) {
            show_play_at_random(&show, &rng);
            show_wait(&show, 0.1f);
        }
        show_wait(&show, in_seconds(show.defs->motion.rest_ms));
        assert_false(view_is_moving(show.view));
        assert_int_equal(view_gauges(show.view).hp, world_knight(show.world)->status.hp);
        assert_int_equal(view_gauges(show.view).xp, show.world->knight.xp);
    }
    show_close(&show);
}

TEST(instant_shows_the_outcome_at_once_but_keeps_numbers_and_sounds) {
    Show show = show_open(MELEE);
    view_set_options(show.view, (ViewOptions){.instant = true});
    show_play(&show, "e");
    assert_false(view_is_busy(show.view));
    assert_int_equal(show_count(&show, RAT), 2);
    assert_int_equal(view_gauges(show.view).hp, 94);
    assert_int_equal(show_count_text(&show, "-6"), 1);
    assert_non_null(show_hear(&show, "enemy-die").sound);
    show_close(&show);
}

TEST(finishing_skips_to_the_outcome_in_silence) {
    Show show = show_open(MELEE);
    show_play(&show, "e");
    view_finish(show.view);
    show_wait(&show, 0);
    assert_false(view_is_busy(show.view));
    assert_int_equal(show_count(&show, RAT), 2);
    assert_int_equal(view_gauges(show.view).hp, 94);
    ViewCue cue;
    assert_false(view_next_cue(show.view, &cue));
    show_close(&show);
}

typedef struct Stirrings {
    bool flashed, shook, hopped, shattered;
} Stirrings;

static Stirrings watch_a_fight(ViewOptions options) {
    Show show = show_open(MELEE);
    view_set_options(show.view, options);
    float left = view_cell_box(show.view, (Cell){0}).x, ground = show_place(&show, "knight").y;
    Stirrings seen = {0};
    for (int32_t frame = 0; frame < 60; frame++) {
        if (frame % 30 == 0) show_play(&show, frame ? "w" : "e");
        show_wait(&show, FRAME);
        seen.flashed |= show_sprite(&show, "knight").flash.a > 0 || show.list.lighting.vignette.a > 0;
        seen.shook |= view_cell_box(show.view, (Cell){0}).x != left;
        seen.hopped |= show_place(&show, "knight").y < ground - 0.01f;
        seen.shattered |= show_count(&show, "effects/shard") > 0;
    }
    show_close(&show);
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
    Show show = show_open(MELEE);
    show_play(&show, "e");
    show_wait(&show, in_seconds(show.defs->motion.rest_ms) - 0.1f);
    assert_true(view_is_moving(show.view));
    show_wait(&show, 0.2f);
    assert_false(view_is_moving(show.view));
    uint64_t at_rest = show_picture(&show);
    float time = show.list.time;
    show_wait(&show, 1);
    assert_int_equal(show_picture(&show), at_rest);
    assert_true(show.list.time == time);
    view_wake(show.view);
    assert_true(view_is_moving(show.view));
    show_close(&show);
}

TEST(a_new_floor_fades_in_round_the_knight) {
    Show show = show_open(RUN);
    run_enter_floor(show.world, 2, 0);
    turn_settle(show.world);
    view_take_events(show.view);
    show_wait(&show, 0);
    assert_int_equal(show.list.fade.a, 255);
    assert_non_null(show_hear(&show, "travel").sound);
    Box knight = view_cell_box(show.view, world_knight(show.world)->physics.cell);
    assert_true(box_contains(show.list.clips[0], box_centre(knight)));
    show_wait(&show, in_seconds(show.defs->motion.portal_ms));
    assert_int_equal(show.list.fade.a, 0);
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(hashes_are_the_same_with_animation_off_slow_and_interrupted),
          cmocka_unit_test(interrupted_animations_end_on_the_true_state),
          cmocka_unit_test(every_floor_plays_out_with_every_gift),
          cmocka_unit_test(instant_shows_the_outcome_at_once_but_keeps_numbers_and_sounds),
          cmocka_unit_test(finishing_skips_to_the_outcome_in_silence),
          cmocka_unit_test(each_access_option_takes_away_what_it_names),
          cmocka_unit_test(left_alone_it_comes_to_rest_and_an_input_wakes_it),
          cmocka_unit_test(a_new_floor_fades_in_round_the_knight))
