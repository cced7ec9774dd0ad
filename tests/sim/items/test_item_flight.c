/* Striking, throwing and zapping, and what charges are worth. */
#include "kit.h"

#include "sim/run/turn.h"

#define DUMMY_AT(x) "place = [ { enemy = dummy, at = [" #x ", 1] } ]\n"
#define PILE_AT(x)                                                                                                     \
    "place = [ { enemy = dummy, at = [" #x ", 1], name = a }, { enemy = dummy, at = [" #x ", 1], name = b } ]\n"

TEST(anything_can_be_wielded_and_a_strike_deals_its_damage) {
    Stage *stage = stage_open(KIT CORRIDOR DUMMY_AT(2) "knight.pack = [club, vest, pin, { item = rod, value = 50 }]");
    stage_play(stage, "wield club, e, wield vest, e, wield pin, e, wield rod, e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "6 3 2 1");
}

TEST(anything_can_be_thrown_and_thrown_damage_defaults_to_damage) {
    Stage *stage = stage_open(KIT CORRIDOR DUMMY_AT(4) "knight.pack = [club, vest, pin, { item = rod, value = 50 }]");
    stage_play(stage, "throw club e, throw vest e, throw pin e, throw rod e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "6 3 5 1");
    assert_int_equal(kit_in_pack(stage, NULL) + kit_on_ground(stage, NULL), 0);
}

static int32_t hits_in_400_strikes(const char *accuracy, const char *increment) {
    Arena arena = {0};
    Stage *stage = stage_open(arena_format(
        &arena,
        KIT CORRIDOR DUMMY_AT(2) "enemies.dummy.hp = 9000, items.club.accuracy = %s\n"
                                 "knight.pack = [ { item = club, equipped = true, accuracy-increment = %s } ]",
        accuracy, increment));
    arena_free(&arena);
    for (int32_t i = 0; i < 400; i++) assert_true(stage_play(stage, "e"));
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "dummy") + stage_count(stage, EVENT_MISSED, "dummy"), 400);
    return stage_count(stage, EVENT_DAMAGED, "dummy");
}

TEST(a_hit_is_a_roll_against_accuracy_plus_its_increment) {
    assert_int_equal(hits_in_400_strikes("100", "0"), 400);
    assert_int_equal(hits_in_400_strikes("0", "0"), 0);
    assert_int_equal(hits_in_400_strikes("60", "40"), 400);
    assert_int_equal(hits_in_400_strikes("60", "-60"), 0);
    assert_in_range(hits_in_400_strikes("25", "0"), 70, 130);
}

TEST(a_throw_flies_over_obstacles_to_the_first_enemy_and_is_used_up) {
    Stage *stage = stage_open(KIT CORRIDOR PILE_AT(6) "place += { obstacle = thicket, at = [3, 1] }\n"
                                                      "knight.pack = [ { item = pin, count = 3 } ]");
    assert_true(stage_play(stage, "throw pin e"));
    assert_hp(stage, "a", 95);
    assert_hp(stage, "b", 100);
    assert_int_equal(kit_in_pack(stage, "pin"), 2);
    assert_int_equal(kit_on_ground(stage, "pin"), 0);
}

TEST(a_throw_and_a_zap_reach_eight_cells_unless_stated) {
    const char *commands = "throw pin e, zap rod e";
    Stage *stage = stage_open(KIT CORRIDOR DUMMY_AT(9) "knight.pack = [pin, rod]");
    stage_play(stage, commands);
    assert_hp(stage, "dummy", 80);
    stage = stage_open(KIT CORRIDOR DUMMY_AT(10) "knight.pack = [pin, rod]");
    stage_play(stage, commands);
    assert_hp(stage, "dummy", 100);
    stage = stage_open(KIT CORRIDOR DUMMY_AT(10) "knight.pack = [pin, rod], items.pin.range = 9, items.rod.range = 9");
    stage_play(stage, commands);
    assert_hp(stage, "dummy", 80);
}

TEST(a_wall_stops_a_throw_and_nothing_lands_behind_it) {
    Stage *stage = stage_open(KIT "map = [\"#########\", \"#...#...#\", \"#########\"]\n" DUMMY_AT(
        5) "knight { at = [1, 1], pack = [ { item = pin, count = 60 }, rod ] }");
    stage_play(stage, "zap rod e");
    for (int32_t i = 0; i < 60; i++) stage_play(stage, "throw pin e");
    assert_hp(stage, "dummy", 100);
    assert_int_equal(kit_on_ground(stage, "pin"), 60);
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_ITEM) assert_true(entity->physics.cell.x < 4);
}

TEST(a_miss_lands_anywhere_within_three_steps_but_on_an_obstacle) {
    Stage *stage =
        stage_open(KIT ROOM "items.pin.accuracy = 0\n"
                            "knight { at = [0, 7], pack = [ { item = pin, count = 1500 } ] }\n"
                            "place = [ { enemy = dummy, at = [7, 7] }, { obstacle = thicket, at = [8, 7] } ]");
    const Cell end = {7, 7}, thicket = {8, 7};
    for (int32_t i = 0; i < 1500; i++) turn_play(stage->world, stage_command(stage, "throw pin e"));
    assert_hp(stage, "dummy", 100);
    for (Cell cell = {0}; cell.y < 15; cell.y++)
        for (cell.x = 0; cell.x < 15; cell.x++)
            assert_int_equal(grid_holds(&stage->world->grid, cell, ROLE_ITEM),
                             cell_distance(cell, end) <= 3 && !cell_equal(cell, thicket));
}

TEST(with_nowhere_to_land_it_falls_at_the_knights_feet) {
    Stage *stage =
        stage_open(KIT "map = [\"#######\", \"#.....#\", \"#######\"], knight { at = [1, 1], pack = [pin] }\n"
                       "place = [ { obstacle = thicket, at = [2, 1] }, { obstacle = thicket, at = [3, 1] }\n"
                       "          { obstacle = thicket, at = [4, 1] }, { obstacle = thicket, at = [5, 1] } ]");
    stage_play(stage, "throw pin e");
    assert_int_equal(kit_on_ground(stage, "pin"), 1);
    assert_cell(kit_item(stage, "pin")->physics.cell, 1, 1);
}

TEST(a_piercing_throw_goes_on_through_that_many_piles) {
    Stage *stage =
        stage_open(KIT CORRIDOR PILE_AT(3) "place += { enemy = dummy, at = [5, 1], name = c }\n"
                                           "place += { enemy = dummy, at = [6, 1], name = d }\n"
                                           "items.pin.pierce = 1, knight.pack = [pin], commands = [\"throw pin e\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "5 5");
    assert_hp(stage, "a", 95);
    assert_hp(stage, "c", 95);
}

TEST(a_wielded_launcher_shoots_its_ammunition_with_its_own_increment) {
    Stage *stage = stage_open(
        KIT CORRIDOR DUMMY_AT(4) "items.pin { launcher = club, launched-damage = \"20 + increment\" }\n"
                                 "knight.pack = [ { item = pin, count = 2 }, { item = club, increment = 3 } ]");
    stage_play(stage, "throw pin e, wield club, throw pin e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "5 23");
}

TEST(what_a_missile_carries_does_not_pass_to_the_next_of_the_pile) {
    Stage *stage =
        stage_open(KIT CORRIDOR PILE_AT(4) "items.pin { thrown-damage = 100, impact = [ { DealDamage: 7 } ] }\n"
                                           "knight.pack = [pin], commands = [\"throw pin e\"]");
    assert_null(stage_find(stage, "a"));
    assert_hp(stage, "b", 100);
}

TEST(a_zap_rolls_its_own_accuracy_against_the_first_enemy_in_line) {
    Stage *stage =
        stage_open(KIT CORRIDOR PILE_AT(5) "items.rod.accuracy = 0, knight { hp = 50, max-hp = 100, pack = [rod] }");
    assert_true(stage_play(stage, "zap rod e"));
    assert_hp(stage, "a", 85);
    assert_hp(stage, "b", 100);
    assert_hp(stage, "knight", 54);
}

TEST(a_zap_that_misses_or_meets_nobody_spends_the_charge_and_runs_only_self_actions) {
    Stage *stage =
        stage_open(KIT CORRIDOR DUMMY_AT(5) "items.rod.zap-accuracy = 0\n"
                                            "knight { hp = 50, max-hp = 100, pack = [ { item = rod, value = 500 } ] }");
    stage_play(stage, "zap rod e, zap rod w");
    assert_hp(stage, "dummy", 100);
    assert_hp(stage, "knight", 58);
    assert_int_equal(kit_item(stage, "rod")->item.value, 400);
}

TEST(striking_or_throwing_a_wand_never_runs_its_spell) {
    Stage *stage =
        stage_open(KIT CORRIDOR DUMMY_AT(2) "knight { hp = 50, max-hp = 100, pack = [ { item = rod, value = 500 } ] }");
    stage_play(stage, "wield rod, e");
    assert_int_equal(kit_item(stage, "rod")->item.value, 500);
    stage_play(stage, "throw rod e");
    assert_hp(stage, "dummy", 98);
    assert_hp(stage, "knight", 50);
}

TEST(at_fifty_or_less_nothing_happens_but_the_turn_is_spent) {
    Stage *stage = stage_open(KIT CORRIDOR DUMMY_AT(5) "knight.pack = [rod]");
    Entity *rod = kit_item(stage, "rod");
    const struct { int32_t before, after; } zaps[] = {{100, 50}, {51, 1}, {50, 50}, {0, 0}};
    for (int32_t i = 0; i < COUNT_OF(zaps); i++) {
        rod->item.value = zaps[i].before;
        assert_int_equal(item_charges(rod), zaps[i].after != zaps[i].before);
        assert_true(stage_play(stage, "zap rod e"));
        assert_int_equal(rod->item.value, zaps[i].after);
    }
    assert_hp(stage, "dummy", 70);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "Nothing happens.|Nothing happens.|");
}

TEST(of_two_wands_alike_the_one_with_charges_is_zapped) {
    Stage *stage = stage_open(
        KIT CORRIDOR DUMMY_AT(5) "knight.pack = [ { item = rod, value = 50 }, { item = rod, value = 100 } ]");
    stage_play(stage, "zap rod e");
    assert_hp(stage, "dummy", 85);
    assert_int_equal(pack_value(stage->world), 100);
}

RUN_TESTS(cmocka_unit_test(anything_can_be_wielded_and_a_strike_deals_its_damage),
          cmocka_unit_test(anything_can_be_thrown_and_thrown_damage_defaults_to_damage),
          cmocka_unit_test(a_hit_is_a_roll_against_accuracy_plus_its_increment),
          cmocka_unit_test(a_throw_flies_over_obstacles_to_the_first_enemy_and_is_used_up),
          cmocka_unit_test(a_throw_and_a_zap_reach_eight_cells_unless_stated),
          cmocka_unit_test(a_wall_stops_a_throw_and_nothing_lands_behind_it),
          cmocka_unit_test(a_miss_lands_anywhere_within_three_steps_but_on_an_obstacle),
          cmocka_unit_test(with_nowhere_to_land_it_falls_at_the_knights_feet),
          cmocka_unit_test(a_piercing_throw_goes_on_through_that_many_piles),
          cmocka_unit_test(a_wielded_launcher_shoots_its_ammunition_with_its_own_increment),
          cmocka_unit_test(what_a_missile_carries_does_not_pass_to_the_next_of_the_pile),
          cmocka_unit_test(a_zap_rolls_its_own_accuracy_against_the_first_enemy_in_line),
          cmocka_unit_test(a_zap_that_misses_or_meets_nobody_spends_the_charge_and_runs_only_self_actions),
          cmocka_unit_test(striking_or_throwing_a_wand_never_runs_its_spell),
          cmocka_unit_test(at_fifty_or_less_nothing_happens_but_the_turn_is_spent),
          cmocka_unit_test(of_two_wands_alike_the_one_with_charges_is_zapped))
