/* Lobbed and instant items, and the letters of the pack's slots. */
#include "support/stage.h"

#define BOMBS                                                                                                          \
    CORRIDOR                                                                                                           \
    "enemies.post { hp = 100, speed = 0 }, knight.pack = [{ item = bomb, count = 2 }]\n"                               \
    "items.bomb { category = ammunition, groupable = true, lobbed = true, accuracy = 0, damage = 1, range = 6\n"       \
    "  impact { shape = blast, range = 1, radius = 1, actions = [{ DealDamage: 10 }] } }\n"                            \
    "place = [{ enemy = post, at = [2, 1], name = near }, { enemy = post, at = [6, 1], name = far }]\n"

TEST(a_lob_passes_over_piles_and_bursts_without_a_hit) {
    Stage *stage = stage_open(BOMBS);
    const Forecast *forecast = stage_forecast(stage, "throw bomb e 4");
    require(arrcount(forecast->casualties) == 1);
    assert_int_equal(forecast->casualties[0].damage, 10);
    assert_cell(forecast->flight.end, 5, 1);
    stage_play(stage, "throw bomb e 4");
    assert_hp(stage, "near", 100);
    assert_hp(stage, "far", 90);
    assert_int_equal(stage->world->role_counts[ROLE_ITEM], 1);
}

TEST(a_lob_cannot_miss_and_stops_at_its_range) {
    Stage *stage = stage_open(BOMBS "commands = [\"throw bomb e 5\", \"throw bomb e 99\"]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "far"), "1 10 10");
}

TEST(with_no_distance_it_is_thrown_like_anything_else) {
    Stage *stage = stage_open(BOMBS "commands = [\"throw bomb e\"]");
    assert_int_equal(stage_count(stage, EVENT_MISSED, "near"), 1);
    assert_int_equal(stage->world->role_counts[ROLE_ITEM], 2);
}

TEST(an_instant_item_takes_no_turn_to_use) {
    Stage *stage = stage_open(CORRIDOR "items.sip { category = potion, instant = true, use = [{ GainGold: 1 }] }\n"
                                       "knight.pack = [sip, sip]");
    assert_false(stage_play(stage, "drink sip"));
    assert_int_equal(stage->world->knight.gold, 1);
    assert_true(stage_play(stage, "drop sip"));
}

static int32_t letter_of(const Stage *stage, const char *item) {
    PackSlot slots[PACK_SLOTS];
    for (int32_t i = pack_list(stage->world, slots) - 1; i >= 0; i--)
        if (slots[i].item->kind == stage_ref(stage, TABLE_ITEM, item)) return slots[i].letter;
    return -1;
}

TEST(a_slot_keeps_its_letter_as_others_come_and_go) {
    Stage *stage = stage_open(CORRIDOR "items { bun.category = food, rod.category = wand, club.category = weapon }\n"
                                       "knight.pack = [bun, rod], place = [{ item = club, at = [2, 1] }]");
    stage_play(stage, "eat bun");
    assert_int_equal(letter_of(stage, "rod"), 1);
    stage_play(stage, "e");
    assert_int_equal(letter_of(stage, "club"), 0);
    assert_int_equal(letter_of(stage, "rod"), 1);
}

RUN_TESTS(cmocka_unit_test(a_lob_passes_over_piles_and_bursts_without_a_hit),
          cmocka_unit_test(a_lob_cannot_miss_and_stops_at_its_range),
          cmocka_unit_test(with_no_distance_it_is_thrown_like_anything_else),
          cmocka_unit_test(an_instant_item_takes_no_turn_to_use),
          cmocka_unit_test(a_slot_keeps_its_letter_as_others_come_and_go))
