/* The pack: groups, slots, what is equipped, curses, and what happens when it is full. */
#include "kit.h"

#include "sim/state/schema.h"

#define NEARLY_FULL "knight.pack = [ { item = club, count = 18 }, pin ]\n"

static int32_t slots_used(const Stage *stage) {
    PackSlot slots[PACK_SLOTS];
    return pack_list(stage->world, slots);
}

TEST(groupable_items_share_a_slot_and_slots_are_in_order_of_category) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [rod, pin, club, pin, club, pin]");
    PackSlot slots[PACK_SLOTS];
    assert_int_equal(pack_list(stage->world, slots), 4);
    const char *text = "";
    for (int32_t i = 0; i < 4; i++)
        text = arena_format(&stage->arena, "%s%d %s, ", text, slots[i].count,
                            item_def(stage->world, slots[i].item)->head.id);
    assert_string_equal(text, "1 club, 1 club, 3 pin, 1 rod, ");
}

TEST(one_of_a_group_is_wielded_and_it_is_thrown_last) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = pin, count = 3 } ], commands = [\"wield pin\"]");
    const Entity *wielded = world_equipped(stage->world, SLOT_HAND);
    assert_int_equal(slots_used(stage), 1);
    stage_play(stage, "throw pin e");
    kit_play(stage, "throw", wielded, "e");
    assert_int_equal(kit_in_pack(stage, "pin"), 1);
    assert_ptr_equal(world_equipped(stage->world, SLOT_HAND), wielded);
    stage_play(stage, "throw pin e");
    assert_null(world_equipped(stage->world, SLOT_HAND));
    assert_int_equal(kit_on_ground(stage, "pin"), 3);
}

TEST(a_dropped_group_is_picked_up_again_by_command_or_by_a_step) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = pin, count = 3 }, club, club ]");
    stage_play(stage, "wield pin, drop pin, drop club");
    assert_int_equal(kit_on_ground(stage, NULL), 4);
    assert_null(world_equipped(stage->world, SLOT_HAND));
    assert_true(stage_play(stage, "pick-up"));
    assert_int_equal(kit_in_pack(stage, NULL), 5);
    stage_play(stage, "drop pin, e, w");
    assert_int_equal(kit_in_pack(stage, NULL), 5);
    assert_false(stage_play(stage, "pick-up"));
}

TEST(a_full_pack_says_so_and_leaves_the_item_but_still_adds_to_a_group) {
    Stage *stage =
        stage_open(KIT CORRIDOR NEARLY_FULL "place = [ { item = vest, at = [2, 1] }, { item = rod, at = [3, 1] }\n"
                                            "          { item = pin, at = [3, 1] } ]");
    stage_play(stage, "e");
    assert_int_equal(slots_used(stage), 20);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "");
    stage_play(stage, "e");
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "Your pack is full.|");
    assert_int_equal(kit_in_pack(stage, "pin"), 2);
    assert_int_equal(kit_on_ground(stage, "rod"), 1);
    assert_false(stage_play(stage, "pick-up"));
}

TEST(a_chests_overflow_is_left_on_the_ground_and_the_knight_is_told_once) {
    Stage *stage = stage_open(KIT CORRIDOR NEARLY_FULL "place = [ { chest = [vest, rod, band, pin], at = [2, 1] } ]");
    assert_false(stage_play(stage, "e"));
    assert_int_equal(kit_in_pack(stage, "vest"), 1);
    assert_int_equal(kit_in_pack(stage, "pin"), 2);
    assert_int_equal(kit_on_ground(stage, NULL), 2);
    assert_cell(kit_item(stage, "rod")->physics.cell, 1, 1);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "Your pack is full.|");
}

TEST(a_command_that_does_not_fit_the_item_is_free_and_changes_nothing) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [club]");
    uint64_t before = world_hash(stage->world);
    stage_play(stage, "eat club, drink club, read club, zap club e, wear club, take-off club, throw pin e, cancel");
    assert_int_equal(stage_count(stage, EVENT_REFUSED, "knight"), 8);
    assert_int_equal(world_hash(stage->world), before);
}

TEST(armour_and_rings_count_while_worn_and_not_while_wielded) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = vest, increment = 4 } ]");
    const int32_t *armour = &stage->world->knight.stats.of[STAT_ARMOUR];
    stage_play(stage, "wield vest");
    assert_int_equal(*armour, 0);
    assert_true(stage_play(stage, "wear vest"));
    assert_int_equal(*armour, 4);
    assert_null(world_equipped(stage->world, SLOT_HAND));
    assert_true(stage_play(stage, "take-off vest"));
    assert_int_equal(*armour, 0);
}

TEST(a_third_ring_replaces_one_that_is_not_cursed) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = band, increment = -1, cursed = true }\n"
                                           "  { item = band, increment = 10 }, { item = band, increment = 100 } ]");
    const int32_t *strength = &stage->world->knight.stats.of[stage_ref(stage, TABLE_STAT, "STR")];
    stage_play(stage, "wear band, wear band");
    assert_int_equal(*strength, 9);
    stage_play(stage, "wear band");
    assert_int_equal(*strength, 99);
}

TEST(a_cursed_item_stays_on_until_the_curse_is_lifted) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = vest, cursed = true }, quilted-jerkin\n"
                                           "  { item = club, cursed = true }, pin, scroll-of-unbinding ]");
    assert_false(entity_has(kit_item(stage, "vest"), ENTITY_CURSE_KNOWN));
    stage_play(stage, "wear vest, wield club");
    assert_true(entity_has(kit_item(stage, "vest"), ENTITY_CURSE_KNOWN));
    stage_play(stage, "take-off vest, drop vest, throw vest e, wield vest, wear quilted-jerkin, wield pin");
    assert_string_equal(stage_refusals(stage, "knight"), "cursed cursed cursed cursed cursed cursed");
    assert_int_equal(stage->world->turn, 2);
    stage_play(stage, "read scroll-of-unbinding, take-off vest, drop club");
    assert_null(world_equipped(stage->world, SLOT_BODY));
    assert_int_equal(kit_on_ground(stage, "club"), 1);
}

TEST(a_cursed_item_that_is_only_carried_can_be_dropped) {
    Stage *stage = stage_open(KIT CORRIDOR "knight.pack = [ { item = pin, cursed = true, count = 3 } ]");
    stage_play(stage, "wield pin, drop pin");
    assert_int_equal(kit_on_ground(stage, "pin"), 2);
    assert_true(pack_is_stuck(stage->world, world_equipped(stage->world, SLOT_HAND)));
}

TEST(a_thief_takes_nothing_equipped_and_drops_its_prize_when_it_dies) {
    Stage *stage = stage_open(KIT CORRIDOR "enemies.thief { hp = 6, damage = 1, on-damaged-player = [Steal] }\n"
                                           "knight.pack = [ { item = club, equipped = true }, rod ]\n"
                                           "place = [ { enemy = thief, at = [2, 1], script = [w, w] } ]");
    int32_t id = kit_item(stage, "rod")->handle.generation;
    stage_wait(stage, 2);
    assert_int_equal(kit_in_pack(stage, NULL), 1);
    stage_play(stage, "e, e");
    assert_int_equal(kit_in_pack(stage, NULL), 2);
    assert_int_equal(kit_item(stage, "rod")->handle.generation, id);
}

RUN_TESTS(cmocka_unit_test(groupable_items_share_a_slot_and_slots_are_in_order_of_category),
          cmocka_unit_test(one_of_a_group_is_wielded_and_it_is_thrown_last),
          cmocka_unit_test(a_dropped_group_is_picked_up_again_by_command_or_by_a_step),
          cmocka_unit_test(a_full_pack_says_so_and_leaves_the_item_but_still_adds_to_a_group),
          cmocka_unit_test(a_chests_overflow_is_left_on_the_ground_and_the_knight_is_told_once),
          cmocka_unit_test(a_command_that_does_not_fit_the_item_is_free_and_changes_nothing),
          cmocka_unit_test(armour_and_rings_count_while_worn_and_not_while_wielded),
          cmocka_unit_test(a_third_ring_replaces_one_that_is_not_cursed),
          cmocka_unit_test(a_cursed_item_stays_on_until_the_curse_is_lifted),
          cmocka_unit_test(a_cursed_item_that_is_only_carried_can_be_dropped),
          cmocka_unit_test(a_thief_takes_nothing_equipped_and_drops_its_prize_when_it_dies))
