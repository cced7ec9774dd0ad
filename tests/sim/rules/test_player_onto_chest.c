#include "support/stage.h"

#include "sim/extras.h"
#include "sim/items/pack.h"

TEST(it_opens_once_gives_its_contents_and_leaves) {
    Stage *stage = stage_open(CORRIDOR SWORD "place = [{ chest = [sword, sword], at = [2, 1] }], commands = [e, e]");
    PackSlot slots[PACK_SLOTS];
    assert_int_equal(pack_list(stage->world, slots), 2);
    assert_int_equal(stage_count(stage, EVENT_CHEST_OPENED, NULL), 1);
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-chest");
    assert_at(stage, "knight", 2, 1);
    assert_int_equal(stage->world->turn, 1);
}

TEST(opening_one_sets_off_the_knights_trigger) {
    Stage *stage = stage_open(CORRIDOR "knight.triggers = [{ on = chest, do = [{ GainGold: 7 }] }]\n"
                                       "place = [{ chest = [], at = [2, 1] }], commands = [e, e]");
    assert_int_equal(stage->world->knight.gold, 7);
}

RUN_TESTS(cmocka_unit_test(it_opens_once_gives_its_contents_and_leaves),
          cmocka_unit_test(opening_one_sets_off_the_knights_trigger))
