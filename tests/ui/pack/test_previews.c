/* What the aiming card and the pack say of a shot. */
#include "../play/field.h"

#define PIN "items.pin { name = pin, category = ammunition, thrown-damage = 5, accuracy = 50 }, knight.pack = [pin]\n"

TEST(it_says_what_he_takes_on_a_hit_and_on_a_miss_whatever_the_real_roll) {
    int32_t hits = 0, seeds = 6;
    for (int32_t seed = 1; seed <= seeds; seed++) {
        Buffer text = {0};
        buffer_format(&text, FIELD BITER PIN "seed = %d, place = [{ enemy = biter, at = [3, 3], count = 2 }]", seed);
        Player *player = player_start_scenario(buffer_text(&text));
        player_tap(player, "I");
        assert_sees(player, "You take 7; on a miss you take 14 Best throw: 50% to hit · kills 1");
        player_tap(player, "T");
        assert_sees(player, "50% to hit · kills 1 You take 7; on a miss you take 14");
        player_tap(player, "Return");
        bool hit = player_world(player)->role_counts[ROLE_ENEMY] == 1;
        assert_hp(player, hit ? 93 : 86);
        hits += hit;
        player_quit(player);
        buffer_free(&text);
    }
    assert_in_range(hits, 1, seeds - 1);
}

TEST(it_says_nothing_of_a_cost_that_there_is_not) {
    Player *player = player_start_scenario(FIELD BITER PIN "place = [{ enemy = biter, at = [7, 3] }]");
    player_tap(player, "T");
    assert_sees(player, "50% to hit · kills 1");
    assert_false(player_sees(player, "You take"));
    player_quit(player);
}

TEST(the_best_shot_is_one_that_he_lives_through) {
    Player *player = player_start_scenario(
        FIELD BITER "abilities.x { shape = blast, radius = 0, range = 8, actions = [{ DealDamage: 9 }] }\n"
                    "items.wand-of-fire.zap = x, knight { hp = 7, pack = [wand-of-fire] }\n"
                    "place = [{ enemy = biter, at = [8, 3], count = 5 }, { enemy = biter, at = [2, 2] }]");
    player_tap(player, "Z");
    assert_marked(player, 2, 2, "effects/skull 1 ");
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){8, 3})));
    assert_sees(player, "kills 5 You die");
    player_quit(player);
}

TEST(a_slam_into_a_wall_counts) {
    Player *player = PLAYER_START("--scenario", SOURCE_DIR "/tests/sim/forecast/cases/preview-slam.conf");
    player_tap(player, "Z");
    assert_sees(player, "kills 4");
    player_tap(player, "Return");
    assert_int_equal(player_world(player)->role_counts[ROLE_ENEMY], 0);
    player_quit(player);
}

TEST(an_unknown_wand_is_taken_to_do_nothing) {
    Player *player = player_start_scenario(
        FIELD BITER "unidentified = true, commands = [pick-up]\n"
                    "place = [{ item = wand-of-fire, at = [2, 3] }, { enemy = biter, at = [4, 3] }]");
    player_tap(player, "Z");
    assert_sees(player, "effect unknown If it does nothing, you take 7");
    assert_false(player_sees(player, "kills"));
    assert_null(strstr(player_marks(player, (Cell){3, 3}), "effects/skull"));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(it_says_what_he_takes_on_a_hit_and_on_a_miss_whatever_the_real_roll),
          cmocka_unit_test(it_says_nothing_of_a_cost_that_there_is_not),
          cmocka_unit_test(the_best_shot_is_one_that_he_lives_through), cmocka_unit_test(a_slam_into_a_wall_counts),
          cmocka_unit_test(an_unknown_wand_is_taken_to_do_nothing))
