/* Samples each animation at fixed times, and checks its shape. */
#include "stage.h"

TEST(a_step_is_a_hop_that_starts_at_once_and_lands_on_the_cell) {
    Stage stage = stage_open(ROOM);
    const MotionDef *motion = &stage.defs->motion;
    Vec2 start = stage_place(&stage, "knight");
    stage_play(&stage, "e");
    assert_near(stage_place(&stage, "knight").x, start.x);
    stage_wait(&stage, FRAME);
    assert_true(stage_place(&stage, "knight").x > start.x + 0.1f);
    stage_wait(&stage, in_seconds(motion->hop_ms) / 2 - FRAME);
    assert_near(stage_place(&stage, "knight").y, start.y - (float)motion->hop_height / 100);
    stage_wait(&stage, in_seconds(motion->hop_ms) * 0.8f);
    assert_near(stage_place(&stage, "knight").x, start.x + 1);
    assert_near(stage_place(&stage, "knight").y, start.y);
    assert_true(stage_sprite(&stage, "knight").grow.y < -0.05f);
    stage_close(&stage);
}

TEST(a_bump_leans_into_the_wall_and_comes_back) {
    Stage stage = stage_open(ROOM "knight.at = [1, 3]");
    stage_play(&stage, "w");
    assert_non_null(stage_hear(&stage, "bump").sound);
    stage_wait(&stage, 0.3f * in_seconds(stage.defs->motion.bump_ms));
    assert_near(stage_place(&stage, "knight").x, 1.5f - (float)stage.defs->motion.bump_reach / 100);
    assert_true(stage_sprite(&stage, "knight").flip);
    stage_wait(&stage, 1);
    assert_near(stage_place(&stage, "knight").x, 1.5f);
    assert_true(stage_sprite(&stage, "knight").flip);
    stage_close(&stage);
}

TEST(the_flash_starts_with_the_hit_and_fades) {
    Stage stage = stage_open(ROOM "place = [{ enemy = test-rat, at = [4, 3], script = [wait] }]");
    const MotionDef *motion = &stage.defs->motion;
    stage_play(&stage, "e");
    stage_wait(&stage, 0.29f * in_seconds(motion->lunge_ms));
    assert_int_equal(stage_sprite(&stage, RAT).flash.a, 0);
    assert_null(stage_hear(&stage, "hit").sound);

    stage_wait(&stage, 0.02f * in_seconds(motion->lunge_ms));
    assert_near(stage_place(&stage, "knight").x, 3.5f + (float)motion->lunge_reach / 100);
    assert_non_null(stage_hear(&stage, "hit").sound);
    assert_int_equal(stage_count_text(&stage, "4"), 1);
    uint8_t flash = stage_sprite(&stage, RAT).flash.a;
    assert_int_equal(flash, 255);
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        stage_wait(&stage, in_seconds(motion->flash_ms) / 4);
        assert_true(stage_sprite(&stage, RAT).flash.a < flash);
        flash = stage_sprite(&stage, RAT).flash.a;
    }
    assert_int_equal(flash, 0);
    stage_close(&stage);
}

TEST(the_slain_stand_until_the_blow_lands_then_shatter_and_leave_a_crystal) {
    Stage stage = stage_open(ROOM "place = [{ enemy = test-rat, at = [4, 3], hp = 1 }]");
    stage_play(&stage, "e");
    assert_int_equal(stage_count(&stage, RAT), 1);
    assert_int_equal(stage_count(&stage, "props/crystal"), 0);
    stage_wait(&stage, in_seconds(stage.defs->motion.death_ms));
    assert_true(stage_sprite(&stage, RAT).dissolve > 0.5f);
    assert_true(stage_count(&stage, "effects/shard") >= stage.defs->motion.shards - 1);
    stage_wait(&stage, 2);
    assert_int_equal(stage_count(&stage, RAT) + stage_count(&stage, "effects/shard"), 0);
    assert_near(stage_place(&stage, "props/crystal").x, 4.5f);
    stage_close(&stage);
}

TEST(a_crystal_pulls_away_then_snaps_in_and_counts_as_it_lands) {
    Stage stage = stage_open(ROOM "place = [{ crystal = 2, at = [4, 3] }]");
    const Vec2 knight = {3.5f, 3.5f};
    float step = in_seconds(stage.defs->motion.crystal_ms) / 100, farthest = 0, last = 0;
    int32_t farthest_at = 0;
    stage_play(&stage, "e");
    for (int32_t percent = 1; percent < 100; percent++) {
        stage_wait(&stage, step);
        last = vec_distance(knight, stage_place(&stage, "props/crystal"));
        if (last > farthest) farthest_at = percent;
        farthest = float_max(farthest, last);
        assert_int_equal(view_gauges(stage.view).xp, 0);
    }
    assert_true(farthest > 1.4f);
    assert_in_range(farthest_at, 40, 70);
    assert_true(last < 0.15f);

    stage_wait(&stage, 2 * step);
    assert_int_equal(stage_count(&stage, "props/crystal"), 0);
    assert_int_equal(view_gauges(stage.view).xp, 2);
    assert_non_null(stage_hear(&stage, "crystal").sound);
    stage_close(&stage);
}

TEST(a_stream_of_crystals_rings_up_a_scale) {
    Stage stage = stage_open(
        ROOM "place = [{ crystal = 1, at = [4, 3] }, { crystal = 1, at = [4, 3] }, { crystal = 1, at = [4, 3] }]");
    stage_play(&stage, "e");
    int32_t chimes = 0;
    float pitch = -1;
    while (view_is_busy(stage.view)) {
        stage_wait(&stage, FRAME);
        ViewCue chime = stage_hear(&stage, "crystal");
        if (!chime.sound) continue;
        assert_true(chime.pitch > pitch);
        pitch = chime.pitch;
        assert_int_equal(view_gauges(stage.view).xp, ++chimes);
    }
    assert_int_equal(chimes, 3);
    stage_close(&stage);
}

TEST(a_level_comes_when_its_last_crystal_has_landed) {
    Stage stage = stage_open(ROOM "level-ups = true, level-xp = 10, place = [{ crystal = 14, at = [4, 3] }]");
    int32_t level = view_gauges(stage.view).level;
    stage_play(&stage, "e");
    stage_wait(&stage, in_seconds(stage.defs->motion.crystal_ms) - FRAME);
    assert_int_equal(view_gauges(stage.view).level, level);
    stage_wait(&stage, 2 * FRAME);
    assert_int_equal(view_gauges(stage.view).level, level + 1);
    assert_non_null(stage_hear(&stage, "level-up").sound);
    assert_true(view_is_busy(stage.view));
    stage_wait(&stage, 1);
    assert_false(view_is_busy(stage.view));
    assert_near(view_gauges(stage.view).level_share, 0.4f);
    stage_close(&stage);
}

TEST(a_pile_bites_for_one_number_and_hp_falls_when_it_does) {
    Stage stage = stage_open(ROOM "place = [{ enemy = test-rat, at = [4, 3], count = 4 }]");
    stage_play(&stage, "wait");
    assert_int_equal(view_gauges(stage.view).hp, 100);
    stage_wait(&stage, in_seconds(stage.defs->motion.lunge_ms));
    assert_int_equal(view_gauges(stage.view).hp, 88);
    assert_near(view_gauges(stage.view).hp_trail, 100);
    assert_int_equal(stage_count_text(&stage, "-12"), 1);
    stage_wait(&stage, 2);
    assert_near(view_gauges(stage.view).hp_trail, 88);
    stage_close(&stage);
}

TEST(a_charge_crosses_its_cells_in_turn_and_tramples_as_it_arrives) {
    Stage stage = stage_open(
        ROOM "enemies.treant.speed = 100, knight.hp = 500\n"
             "place = [{ enemy = treant, at = [8, 3] }, { enemy = test-rat, at = [5, 3], hp = 1, script = [wait] }]");
    for (int32_t turn = 0; turn < 9 && stage.world->role_counts[ROLE_ENEMY] == 2; turn++) {
        stage_wait(&stage, 1);
        stage_play(&stage, "wait");
    }
    assert_int_equal(stage.world->role_counts[ROLE_ENEMY], 1);
    assert_true(stage_place(&stage, "enemies/treant").x > 6);
    while (!stage_hear(&stage, "trample").sound) {
        assert_true(view_is_busy(stage.view));
        assert_int_equal(stage_sprite(&stage, RAT).flash.a, 0);
        stage_wait(&stage, 0.002f);
    }
    assert_in_range(stage_place(&stage, "enemies/treant").x * 10, 63, 66);
    assert_int_equal(stage_sprite(&stage, RAT).flash.a, 255);
    stage_wait(&stage, 2);
    assert_near(stage_place(&stage, "enemies/treant").x, 4.5f);
    stage_close(&stage);
}

TEST(a_throw_hurts_when_it_arrives) {
    Stage stage =
        stage_open(ROOM "items.test-dart { category = ammunition, damage = 2, sprite = items/dart }\n"
                        "knight.pack = [test-dart], place = [{ enemy = test-rat, at = [9, 3], script = [wait] }]");
    stage_play(&stage, "throw test-dart e");
    float reached = 0;
    while (stage_count(&stage, "items/dart")) {
        assert_true(stage_place(&stage, "items/dart").x > reached);
        assert_int_equal(stage_sprite(&stage, RAT).flash.a, 0);
        reached = stage_place(&stage, "items/dart").x;
        stage_wait(&stage, 0.007f);
    }
    assert_true(reached > 9.2f);
    assert_int_equal(stage_sprite(&stage, RAT).flash.a, 255);
    stage_close(&stage);
}

TEST(each_effect_has_a_look_of_its_own) {
    uint64_t looks[EFFECT_COUNT];
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        Buffer text = {0};
        buffer_format(&text, ROOM "abilities.test { shape = piercing-line, range = 3, effect = %s, actions = [] }",
                      EFFECT_NAMES[effect]);
        Stage stage = stage_open(buffer_text(&text));
        stage_play(&stage, "cast test e");
        stage_wait(&stage, 0.1f);
        looks[effect] = hash_fold(stage_picture(&stage), (uint64_t)arrcount(stage.list.commands[LAYER_OVERLAY]));
        for (int32_t other = 0; other < effect; other++) assert_int_not_equal(looks[effect], looks[other]);
        stage_close(&stage);
        buffer_free(&text);
    }
}

TEST(a_press_in_mid_hop_goes_on_from_where_he_is) {
    Stage stage = stage_open(ROOM);
    stage_play(&stage, "e");
    stage_wait(&stage, 2 * FRAME);
    float before = stage_place(&stage, "knight").x;
    stage_play(&stage, "e");
    assert_near(stage_place(&stage, "knight").x, before);
    stage_wait(&stage, in_seconds(stage.defs->motion.hop_ms));
    assert_near(stage_place(&stage, "knight").x, 5.5f);
    stage_close(&stage);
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
