/* How the skilled bot drafts. */
#include "support/stage.h"

#include "bot/drafting.h"
#include "sim/run/turn.h"

#define A_LEVEL                                                                                                        \
    ROOM "draft = ${templates.draft}, level-ups = true, place = [ { crystal = 10, at = [8, 7] } ], commands = [e]\n"

static Command decide(const Stage *stage) {
    Rng rng = rng_stream(1, "bot");
    return drafting_next(stage->world, POLICY_SKILLED, &rng);
}

TEST(it_skips_for_the_healing_only_when_it_is_low) {
    assert_int_equal(decide(stage_open(A_LEVEL "knight { hp = 10, max-hp = 100 }")).type, COMMAND_SKIP);
    assert_int_equal(decide(stage_open(A_LEVEL)).type, COMMAND_CHOOSE);
}

TEST(among_dull_cards_it_banishes_and_then_rerolls) {
    assert_int_equal(decide(stage_open(A_LEVEL "gift-slots = 0")).type, COMMAND_BANISH);
    assert_int_equal(decide(stage_open(A_LEVEL "gift-slots = 0, draft.banishes = 0")).type, COMMAND_REROLL);
}

TEST(it_takes_an_evolution) {
    Stage *stage = stage_open(A_LEVEL "draft.evolution-level = 1, gift-slots = 1, passive-slots = 1\n"
                                      "knight.gifts = [ { gift = flint, rank = 5 }, big-heart ]");
    turn_play(stage->world, decide(stage));
    assert_non_null(gift_held(stage->world, stage_ref(stage, TABLE_GIFT, "rockslide")));
}

TEST(it_leaves_a_relic_that_only_harms) {
    Stage *stage = stage_open(ROOM "relics.albatross { modify { max-hp = -60 } }");
    assert_true(drafting_rate_relic(stage->world, stage_ref(stage, TABLE_RELIC, "albatross")) <= 0);
    assert_true(drafting_rate_relic(stage->world, stage_ref(stage, TABLE_RELIC, "domino")) > 0);
}

TEST(it_fetches_a_relic_from_a_reliquary) {
    Stage *stage = stage_open(ROOM "place = [ { terrain = reliquary, at = [12, 9] } ]");
    Bot *bot = bot_create(POLICY_SKILLED, 1);
    for (int32_t i = 0; i < 20; i++) turn_play(stage->world, bot_decide(bot, stage->world));
    bot_destroy(bot);
    assert_int_equal(arrcount(stage->world->knight.relics), 1);
}

RUN_TESTS(cmocka_unit_test(it_skips_for_the_healing_only_when_it_is_low),
          cmocka_unit_test(among_dull_cards_it_banishes_and_then_rerolls), cmocka_unit_test(it_takes_an_evolution),
          cmocka_unit_test(it_leaves_a_relic_that_only_harms), cmocka_unit_test(it_fetches_a_relic_from_a_reliquary))
