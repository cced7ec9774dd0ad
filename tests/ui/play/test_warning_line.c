/* The line over the prompts says what the tags say. */
#include "field.h"

#define BOMBER                                                                                                         \
    "abilities.bomb { shape = blast, range = 9, radius = 1, cooldown = 9, actions = [{ DealDamage: 17 }] }\n"          \
    "enemies.bomber { name = bomber, hp = 50, sprite = enemies/toy-mortar }\n"                                         \
    "enemies.bomber.behaviour = [{ WindUp { ability = bomb, turns = 2 } }]\n"

TEST(it_is_silent_with_no_foe_in_sight) {
    Player *player = player_start_scenario(FIELD);
    assert_false(player_sees(player, "Nothing hits you"));
    player_quit(player);
}

TEST(it_names_a_later_attack_and_its_way_out_is_one) {
    Player *player =
        player_start_scenario(FIELD BOMBER "knight.at = [1, 1], place = [{ enemy = bomber, at = [7, 1] }]");
    assert_sees(player, "Nothing hits you here this turn");
    player_tap(player, "Space");
    assert_sees(player, "Bomber: −17 here in 2 turns Way out: Step east");
    player_tap(player, "Right");
    assert_sees(player, "Bomber: −17 if you stay Way out: Step east");
    player_tap(player, "Right");
    assert_hp(player, 100);
    player_quit(player);
}

TEST(a_step_is_no_way_out_of_a_mark_that_is_too_wide_to_leave_in_time) {
    Player *player = player_start_scenario(FIELD BOMBER "abilities.bomb.radius = 2, knight.at = [1, 1]\n"
                                                        "place = [{ enemy = bomber, at = [7, 1] }]");
    player_tap(player, "Space");
    assert_sees(player, "Way out: Leap east");
    assert_null(strstr(player_marks(player, (Cell){2, 1}), "effects/way-out"));
    player_quit(player);
}

TEST(the_cost_of_staying_counts_a_mark_that_he_could_then_not_leave) {
    Player *player = player_start_scenario(FIELD BOMBER BITER
                                           "abilities.bomb.radius = 2, knight.at = [1, 1]\n"
                                           "place = [{ enemy = bomber, at = [7, 1] }, { enemy = biter, at = [3, 1] }]");
    player_tap(player, "Space");
    assert_sees(player, "Biter and others: −24 if you stay");
    player_quit(player);
}

#define BOXED_IN                                                                                                       \
    FIELD BITER "knight { at = [1, 1], claws = 5 }\n"                                                                  \
                "place = [{ enemy = biter, at = [2, 1], count = 3 }, { enemy = biter, at = [1, 2], count = 3 }]\n"

TEST(boxed_in_he_is_shown_a_leap) {
    Player *player = player_start_scenario(BOXED_IN);
    assert_sees(player, "Biter: −42 if you stay Way out: Leap east");
    assert_marked(player, 4, 1, "effects/arc");
    player_quit(player);
}

TEST(with_no_free_move_it_names_the_cheapest) {
    Player *player = player_start_scenario(BOXED_IN "knight.abilities = []");
    assert_sees(player, "Least harm: Strike east, −35");
    player_tap(player, "Right");
    assert_hp(player, 65);
    player_quit(player);
}

TEST(an_open_portal_beats_any_move_that_costs) {
    Player *player = player_start_scenario(BOXED_IN "knight { at = [2, 2], abilities = [] }\n"
                                                    "place += { portal = lookout, at = [3, 2] }\n"
                                                    "place += { enemy = biter, at = [2, 3], count = 3 }");
    assert_sees(player, "Way out: Step east");
    player_quit(player);
}

TEST(when_he_is_safe_it_points_the_way_on) {
    Player *player = player_start_scenario(
        FIELD BITER "knight.at = [9, 1]\n"
                    "place = [{ enemy = biter, at = [14, 1] }, { portal = lookout, at = [5, 5] }]");
    assert_sees(player, "The portal lies south-west");
    player_quit(player);
}

TEST(inside_a_place_to_hold_it_points_nowhere) {
    Player *player = player_start_scenario(
        FIELD BITER "hazards.lamp { turns = 9, held-within = 2 }, task = light, tasks.light {}, knight.at = [5, 2]\n"
                    "place = [{ enemy = biter, at = [14, 1] }, { hazard = lamp, at = [8, 2], objective = true }]");
    assert_sees(player, "Your task lies east");
    player_tap(player, "Right");
    assert_false(player_sees(player, "Your task lies"));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(it_is_silent_with_no_foe_in_sight),
          cmocka_unit_test(it_names_a_later_attack_and_its_way_out_is_one),
          cmocka_unit_test(a_step_is_no_way_out_of_a_mark_that_is_too_wide_to_leave_in_time),
          cmocka_unit_test(the_cost_of_staying_counts_a_mark_that_he_could_then_not_leave),
          cmocka_unit_test(boxed_in_he_is_shown_a_leap), cmocka_unit_test(with_no_free_move_it_names_the_cheapest),
          cmocka_unit_test(an_open_portal_beats_any_move_that_costs),
          cmocka_unit_test(when_he_is_safe_it_points_the_way_on),
          cmocka_unit_test(inside_a_place_to_hold_it_points_nowhere))
