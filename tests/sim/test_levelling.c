#include "support/stage.h"

#include "sim/extras.h"
#include "sim/progress/gifts.h"

#define LEVELS CORRIDOR "level-ups = true, level-xp = 10\n"

TEST(three_levels_at_once_give_three_picks_that_cannot_be_cancelled) {
    Stage *stage =
        stage_open(LEVELS "place = [{ crystal = 35, at = [2, 1] }], commands = [e, cancel, wait, \"choose 4\"]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-crystal phase phase no-such-thing");
    for (int32_t picks = 3; picks > 0; picks--) {
        const Ref *offers = stage->world->knight.offers;
        assert_int_equal(stage->world->phase, PHASE_LEVEL_UP);
        assert_int_equal(stage->world->knight.picks, picks);
        assert_true(offers[0] != offers[1] && offers[1] != offers[2] && offers[0] != offers[2]);
        stage_play(stage, "choose 2");
    }
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    assert_int_equal(stage->world->knight.level, 4);
    assert_int_equal(stage->world->turn, 0);
}

TEST(offers_respect_the_slots_and_end_when_all_is_at_top_rank) {
    Stage *stage = stage_open(
        LEVELS "gift-slots = 2, passive-slots = 1, place = [{ crystal = 900, at = [2, 1] }], commands = [e]");
    while (stage->world->phase == PHASE_LEVEL_UP) stage_play(stage, "confirm");
    assert_int_equal(arrcount(stage->world->knight.gifts), 3);
    for (int32_t i = 0; i < 3; i++)
        assert_int_equal(stage->world->knight.gifts[i].rank,
                         defs_gift(stage->defs, stage->world->knight.gifts[i].gift)->ranks);
}

TEST(a_gift_fires_on_its_countdown_the_way_he_faces) {
    Stage *stage = stage_open(
        ROOM DUMMY
        "gifts.poke { ability { shape = line, cooldown = 3, actions = [{ DealDamage: \"10 * rank\" }] } }\n"
        "knight.gifts = [{ gift = poke, rank = 2 }], place = [{ enemy = dummy, at = [7, 2] }], commands = [n]");
    stage_wait(stage, 6);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "20 20 20");
}

TEST(a_chest_evolves_a_top_rank_gift_only_with_its_partner) {
    Stage *stage = stage_open(
        CORRIDOR
        "gifts { seed { ranks = 1, evolves-into = tree, partner = rain }, tree { type = evolution }, rain { type = "
        "passive } }\n"
        "knight.gifts = [seed], place = [{ chest = [], at = [2, 1] }, { chest = [], at = [3, 1] }], commands = [e, e]");
    assert_int_equal(stage_count(stage, EVENT_GIFT_EVOLVED, NULL), 0);
    gift_grant(stage->world, stage_ref(stage, TABLE_GIFT, "rain"));
    stage_play(stage, "e");
    assert_non_null(gift_held(stage->world, stage_ref(stage, TABLE_GIFT, "tree")));
    assert_null(gift_held(stage->world, stage_ref(stage, TABLE_GIFT, "seed")));
}

RUN_TESTS(cmocka_unit_test(three_levels_at_once_give_three_picks_that_cannot_be_cancelled),
          cmocka_unit_test(offers_respect_the_slots_and_end_when_all_is_at_top_rank),
          cmocka_unit_test(a_gift_fires_on_its_countdown_the_way_he_faces),
          cmocka_unit_test(a_chest_evolves_a_top_rank_gift_only_with_its_partner))
