/* Samples each animation at fixed times, and checks its shape. */
#include "show.h"

TEST(a_step_is_a_hop_that_starts_at_once_and_lands_on_the_cell) {
    Show show = show_open(HALL);
    const MotionDef *motion = &show.defs->motion;
    Vec2 start = show_place(&show, "knight");
    show_play(&show, "e");
    assert_near(show_place(&show, "knight").x, start.x);
    show_wait(&show, FRAME);
    assert_true(show_place(&show, "knight").x > start.x + 0.1f);
    show_wait(&show, in_seconds(motion->hop_ms) / 2 - FRAME);
    assert_near(show_place(&show, "knight").y, start.y - (float)motion->hop_height / 100);
    show_wait(&show, in_seconds(motion->hop_ms) * 0.8f);
    assert_near(show_place(&show, "knight").x, start.x + 1);
    assert_near(show_place(&show, "knight").y, start.y);
    assert_true(show_sprite(&show, "knight").grow.y < -0.05f);
    show_close(&show);
}

TEST(a_bump_leans_into_the_wall_and_comes_back) {
    Show show = show_open(HALL "knight.at = [1, 3]");
    show_play(&show, "w");
    assert_non_null(show_hear(&show, "bump").sound);
    show_wait(&show, 0.3f * in_seconds(show.defs->motion.bump_ms));
    assert_near(show_place(&show, "knight").x, 1.5f - (float)show.defs->motion.bump_reach / 100);

    show_wait(&show, 1);
    assert_near(show_place(&show, "knight").x, 1.5f);

    show_close(&show);
}

TEST(the_flash_starts_with_the_hit_and_fades) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [4, 3], script = [wait] }]");
    const MotionDef *motion = &show.defs->motion;
    show_play(&show, "e");
    show_wait(&show, 0.29f * in_seconds(motion->lunge_ms));
    assert_int_equal(show_sprite(&show, RAT).flash.a, 0);
    assert_null(show_hear(&show, "hit").sound);

    show_wait(&show, 0.02f * in_seconds(motion->lunge_ms));
    assert_near(show_place(&show, "knight").x, 3.5f + (float)motion->lunge_reach / 100);
    assert_non_null(show_hear(&show, "hit").sound);
    assert_int_equal(show_count_text(&show, "4"), 1);
    uint8_t flash = show_sprite(&show, RAT).flash.a;
    assert_int_equal(flash, 255);
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        show_wait(&show, in_seconds(motion->flash_ms) / 4);
        assert_true(show_sprite(&show, RAT).flash.a < flash);
        flash = show_sprite(&show, RAT).flash.a;
    }
    assert_int_equal(flash, 0);
    show_close(&show);
}

TEST(the_slain_stand_until_the_blow_lands_then_shatter_and_leave_a_crystal) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [4, 3], hp = 1 }]");
    show_play(&show, "e");
    assert_int_equal(show_count(&show, RAT), 1);
    assert_int_equal(show_count(&show, "props/crystal"), 0);
    show_wait(&show, in_seconds(show.defs->motion.death_ms));
    assert_true(show_sprite(&show, RAT).dissolve > 0.5f);
    assert_true(show_count(&show, "effects/shard") >= show.defs->motion.shards - 1);
    show_wait(&show, 2);
    assert_int_equal(show_count(&show, RAT) + show_count(&show, "effects/shard"), 0);
    assert_near(show_place(&show, "props/crystal").x, 4.5f);
    show_close(&show);
}

TEST(a_crystal_pulls_away_then_snaps_in_and_counts_as_it_lands) {
    Show show = show_open(HALL "place = [{ crystal = 2, at = [4, 3] }]");
    const Vec2 knight = {3.5f, 3.5f};
    float step = in_seconds(show.defs->motion.crystal_ms) / 100, farthest = 0, last = 0;
    int32_t farthest_at = 0;
    show_play(&show, "e");
    for (int32_t percent = 1; percent < 100; percent++) {
        show_wait(&show, step);
        last = vec_distance(knight, show_place(&show, "props/crystal"));
        if (last > farthest) farthest_at = percent;
        farthest = float_max(farthest, last);
        assert_int_equal(view_gauges(show.view).xp, 0);
    }
    assert_true(farthest > 1.4f);
    assert_in_range(farthest_at, 40, 70);
    assert_true(last < 0.15f);

    show_wait(&show, 2 * step);
    assert_int_equal(show_count(&show, "props/crystal"), 0);
    assert_int_equal(view_gauges(show.view).xp, 2);
    assert_non_null(show_hear(&show, "crystal").sound);
    show_close(&show);
}

TEST(a_stream_of_crystals_rings_up_a_scale) {
    Show show = show_open(
        HALL "place = [{ crystal = 1, at = [4, 3] }, { crystal = 1, at = [4, 3] }, { crystal = 1, at = [4, 3] }]");
    show_play(&show, "e");
    int32_t chimes = 0;
    float pitch = -1;
    while (view_is_busy(show.view)) {
        show_wait(&show, FRAME);
        ViewCue chime = show_hear(&show, "crystal");
        if (!chime.sound) continue;
        assert_true(chime.pitch > pitch);
        pitch = chime.pitch;
        assert_int_equal(view_gauges(show.view).xp, ++chimes);
    }
    assert_int_equal(chimes, 3);
    show_close(&show);
}

TEST(a_level_comes_when_its_last_crystal_has_landed) {
    Show show = show_open(HALL "level-ups = true, level-xp = 10, place = [{ crystal = 14, at = [4, 3] }]");
    int32_t level = view_gauges(show.view).level;
    show_play(&show, "e");
    show_wait(&show, in_seconds(show.defs->motion.crystal_ms) - FRAME);
    assert_int_equal(view_gauges(show.view).level, level);
    show_wait(&show, 2 * FRAME);
    assert_int_equal(view_gauges(show.view).level, level + 1);
    assert_non_null(show_hear(&show, "level-up").sound);
    assert_true(view_is_busy(show.view));
    show_wait(&show, 1);
    assert_false(view_is_busy(show.view));
    assert_near(view_gauges(show.view).level_share, 0.4f);
    show_close(&show);
}

TEST(a_pile_bites_for_one_number_and_hp_falls_when_it_does) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [4, 3], count = 4 }]");
    show_play(&show, "wait");
    assert_int_equal(view_gauges(show.view).hp, 100);
    show_wait(&show, in_seconds(show.defs->motion.lunge_ms));
    assert_int_equal(view_gauges(show.view).hp, 88);
    assert_near(view_gauges(show.view).hp_trail, 100);
    assert_int_equal(show_count_text(&show, "-12"), 1);
    show_wait(&show, 2);
    assert_near(view_gauges(show.view).hp_trail, 88);
    show_close(&show);
}

TEST(a_charge_crosses_its_cells_in_turn_and_tramples_as_it_arrives) {
    Show show = show_open(
        HALL "enemies.treant.speed = 100, knight.hp = 500\n"
             "place = [{ enemy = treant, at = [8, 3] }, { enemy = test-rat, at = [5, 3], hp = 1, script = [wait] }]");
    for (int32_t turn = 0; turn < 9 && show.world->role_counts[ROLE_ENEMY] == 2; turn++) {
        show_wait(&show, 1);
        show_play(&show, "wait");
    }
    assert_int_equal(show.world->role_counts[ROLE_ENEMY], 1);
    assert_true(show_place(&show, "enemies/treant").x > 6);
    while (!show_hear(&show, "trample").sound) {
        assert_true(view_is_busy(show.view));
        assert_int_equal(show_sprite(&show, RAT).flash.a, 0);
        show_wait(&show, 0.002f);
    }
    assert_in_range(show_place(&show, "enemies/treant").x * 10, 63, 66);
    assert_int_equal(show_count(&show, RAT), 2); /* flung, and flattened */
    show_wait(&show, 2);
    assert_near(show_place(&show, "enemies/treant").x, 4.5f);
    show_close(&show);
}

TEST(a_throw_hurts_when_it_arrives) {
    Show show =
        show_open(HALL "items.test-dart { category = ammunition, damage = 2, sprite = items/dart }\n"
                       "knight.pack = [test-dart], place = [{ enemy = test-rat, at = [9, 3], script = [wait] }]");
    show_play(&show, "throw test-dart e");
    float reached = 0;
    while (show_count(&show, "items/dart")) {
        assert_true(show_place(&show, "items/dart").x > reached);
        assert_int_equal(show_sprite(&show, RAT).flash.a, 0);
        reached = show_place(&show, "items/dart").x;
        show_wait(&show, 0.007f);
    }
    assert_true(reached > 9.2f);
    assert_int_equal(show_sprite(&show, RAT).flash.a, 255);
    show_close(&show);
}

TEST(each_effect_has_a_look_of_its_own) {
    uint64_t looks[EFFECT_COUNT];
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        Buffer text = {0};
        buffer_format(&text, HALL "abilities.test { shape = piercing-line, range = 3, effect = %s, actions = [] }",
                      EFFECT_NAMES[effect]);
        Show show = show_open(buffer_text(&text));
        show_play(&show, "cast test e");
        show_wait(&show, 0.1f);
        looks[effect] = show_picture(&show);
        for (int32_t other = 0; other < effect; other++) assert_int_not_equal(looks[effect], looks[other]);
        show_close(&show);
        buffer_free(&text);
    }
}

TEST(a_press_in_mid_hop_goes_on_from_where_he_is) {
    Show show = show_open(HALL);
    show_play(&show, "e");
    show_wait(&show, 2 * FRAME);
    float before = show_place(&show, "knight").x;
    show_play(&show, "e");
    assert_near(show_place(&show, "knight").x, before);
    show_wait(&show, in_seconds(show.defs->motion.hop_ms));
    assert_near(show_place(&show, "knight").x, 5.5f);
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(a_step_is_a_hop_that_starts_at_once_and_lands_on_the_cell),
          cmocka_unit_test(a_bump_leans_into_the_wall_and_comes_back),
          cmocka_unit_test(the_flash_starts_with_the_hit_and_fades),
          cmocka_unit_test(the_slain_stand_until_the_blow_lands_then_shatter_and_leave_a_crystal),
          cmocka_unit_test(a_crystal_pulls_away_then_snaps_in_and_counts_as_it_lands),
          cmocka_unit_test(a_stream_of_crystals_rings_up_a_scale),
          cmocka_unit_test(a_level_comes_when_its_last_crystal_has_landed),
          cmocka_unit_test(a_pile_bites_for_one_number_and_hp_falls_when_it_does),
          cmocka_unit_test(a_charge_crosses_its_cells_in_turn_and_tramples_as_it_arrives),
          cmocka_unit_test(a_throw_hurts_when_it_arrives), cmocka_unit_test(each_effect_has_a_look_of_its_own),
          cmocka_unit_test(a_press_in_mid_hop_goes_on_from_where_he_is))
