/* Shops, gold, and dialogue that costs something. */
#include "support/stage.h"

#include "base/numbers/rng.h"
#include "sim/run/turn.h"

#define STALL                                                                                                          \
    CORRIDOR                                                                                                           \
    "items { pin { category = ammunition, groupable = true, value = 2 }, club { category = weapon, value = 30 }\n"     \
    "  rod { category = wand, zap = light-attack } }\n"                                                                \
    "props.stall.on-bump = [{ OpenShop: stall }], place = [{ obstacle = stall, at = [2, 1] }], commands = [e]\n"       \
    "shops.stall { buys = 2, wares = [{ item = pin, count = 5 }, { item = club, price = 1, stock = 9 }\n"              \
    "  { name = Wind, price = \"5 + 5 * amount\", stock = 9, do = [{ Recharge: 3 }] }, rod] }\n"

static int32_t gold(const Stage *stage) {
    return stage->world->knight.gold;
}

static const Entity *carried(const Stage *stage, const char *item) {
    return pack_find(stage->world, (Command){.item = stage_ref(stage, TABLE_ITEM, item)});
}

TEST(buying_takes_gold_and_no_turn_and_the_stock_runs_out) {
    Stage *stage = stage_open(STALL "knight.gold = 45");
    assert_int_equal(stage->world->phase, PHASE_SHOP);
    stage_play(stage, "choose 1, cancel, e, choose 1, choose 2");
    assert_int_equal(gold(stage), 25);
    assert_int_equal(stage->world->role_counts[ROLE_ITEM], 5);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "That is sold out.|You can't afford that.|");
    assert_int_equal(stage->world->turn, 0);
}

TEST(a_services_price_may_climb) {
    Stage *stage = stage_open(STALL "knight.gold = 45");
    stage_play(stage, "choose 3, choose 3, choose 3");
    assert_int_equal(gold(stage), 15);
}

TEST(he_buys_only_a_few_things_and_ammunition_by_the_bundle) {
    Stage *stage = stage_open(STALL "knight.pack = [{ item = pin, count = 4 }, { item = club, equipped = true }, { "
                                    "item = rod, value = 200, count = 2 }]");
    stage_play(stage, "sell club, sell pin, sell rod, sell rod");
    assert_int_equal(gold(stage), 208);
    assert_string_equal(stage_texts(stage, EVENT_MESSAGE), "Take it off first.|No more buying today.|");
}

TEST(a_zap_spends_sale_value_and_a_recharge_adds_none) {
    Stage *stage = stage_open(STALL "knight { gold = 5, pack = [{ item = rod, value = 200 }] }");
    stage_play(stage, "choose 3");
    assert_int_equal(item_charges(carried(stage, "rod")), 6);
    assert_int_equal(shop_appraise(stage->world, carried(stage, "rod")).price, 200);
    stage_play(stage, "cancel, zap rod w, e");
    assert_int_equal(shop_appraise(stage->world, carried(stage, "rod")).price, 150);
}

TEST(no_round_of_trades_makes_gold) {
    Stage *stage = stage_open(STALL "shops.stall.buys = 1000, knight { gold = 3000, pack = [rod, rod, club] }");
    World *world = stage->world;
    Rng rng = rng_stream(1, "trades");
    int32_t wealth = gold(stage) + pack_value(world);
    for (int32_t i = 0; i < 300; i++) {
        Command command = {.type = rng_percent(&rng, 50) ? COMMAND_SELL : COMMAND_CHOOSE, .choice = rng_below(&rng, 4)};
        command.item = stage_ref(stage, TABLE_ITEM, (const char *[]){"pin", "club", "rod"}[rng_below(&rng, 3)]);
        turn_play(world, command);
        assert_true(gold(stage) + pack_value(world) <= wealth);
        wealth = gold(stage) + pack_value(world);
    }
    assert_true(world->floor.sales > 5);
}

TEST(a_choice_that_cannot_be_afforded_is_shown_and_refused) {
    Stage *stage = stage_open(CORRIDOR "knight.gold = 12, commands = [e]\n"
                                       "place = [{ obstacle = thicket, at = [2, 1], dialogue { values.toll = \"10 * "
                                       "floor\", pages = [\"Pay {toll} {or} go.\"]\n"
                                       "  choices = [{ text = Dear, costs = 99 }, { text = Key, needs = [Carries] }, { "
                                       "text = Pay, costs = 10 }] } }]");
    const DialogueDef *dialogue = defs_dialogue(stage->world->defs, stage->world->prompt.dialogue);
    assert_int_equal(dialogue_value(stage->world, dialogue->values.items), 10);
    assert_non_null(dialogue_choice(stage->world, 2));
    stage_play(stage, "choose 1, choose 2");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-doodad no-deal no-deal");
    stage_play(stage, "confirm");
    assert_int_equal(gold(stage), 2);
}

TEST(a_stat_called_gold_hides_the_variable) {
    Stage *stage = stage_open(CORRIDOR "stats.gold.default = 4, knight.gold = 50, commands = [\"cast mint e\"]\n"
                                       "abilities.mint = [{ GainGold: gold }]");
    assert_int_equal(gold(stage), 54);
}

TEST(a_bad_ware_is_refused) {
    assert_contains(stage_errors(CORRIDOR "shops.x.wares = [{ price = 3 }]"), "exactly one of");
    assert_contains(stage_errors(CORRIDOR "shops.x.wares = [{ do = [Cleanse] }]"), "needs a 'name' and a 'price'");
}

RUN_TESTS(cmocka_unit_test(buying_takes_gold_and_no_turn_and_the_stock_runs_out),
          cmocka_unit_test(a_services_price_may_climb),
          cmocka_unit_test(he_buys_only_a_few_things_and_ammunition_by_the_bundle),
          cmocka_unit_test(a_zap_spends_sale_value_and_a_recharge_adds_none),
          cmocka_unit_test(no_round_of_trades_makes_gold),
          cmocka_unit_test(a_choice_that_cannot_be_afforded_is_shown_and_refused),
          cmocka_unit_test(a_stat_called_gold_hides_the_variable), cmocka_unit_test(a_bad_ware_is_refused))
