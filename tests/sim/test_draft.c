/* The draft: tokens, slots, forks, and the ways to a relic. */
#include "support/stage.h"

#define DRAFT ROOM "draft = ${templates.draft}, level-ups = true, level-xp = 10\n"
#define LEVELS(count) "place = [ { crystal = " #count "0, at = [8, 7] } ], commands = [e]\n"
#define ONLY(gifts) "gift-slots = 1, passive-slots = 0, knight.gifts = [" gifts "]\n"
#define RELIQUARY "place = [ { terrain = reliquary, at = [8, 7] } ], commands = [e]\n"

static bool is_among(Offers offers, Ref card) {
    for (int32_t i = 0; i < offers.count; i++)
        if (offers.cards[i] == card) return true;
    return false;
}

static const char *first_card(const Stage *stage) {
    Offers offers = draft_offers(stage->world);
    return defs_head(stage->defs, offers.table, offers.cards[0])->id;
}

TEST(a_reroll_deals_other_cards_until_none_is_left) {
    Stage *stage = stage_open(DRAFT LEVELS(1) "draft.rerolls = 1");
    Offers before = draft_offers(stage->world);
    assert_false(stage_play(stage, "reroll"));
    Offers after = draft_offers(stage->world);
    assert_int_equal(after.count, OFFER_COUNT);
    for (int32_t i = 0; i < after.count; i++) assert_false(is_among(before, after.cards[i]));
    stage_play(stage, "reroll");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-crystal no-token");
    assert_memory_equal(draft_offers(stage->world).cards, after.cards, sizeof after.cards);
}

TEST(a_reroll_that_could_change_nothing_is_not_spent) {
    Stage *stage = stage_open(DRAFT LEVELS(1) ONLY("conker"));
    stage_play(stage, "reroll");
    assert_int_equal(stage_count(stage, EVENT_TOKEN_SPENT, NULL), 0);
    assert_int_equal(draft_bar(stage->world, TOKEN_REROLL), TOKEN_NO_OTHER_CARDS);
}

TEST(a_skip_gives_up_the_pick_for_health_and_gold) {
    Stage *stage = stage_open(DRAFT LEVELS(2) "draft.skips = 1, knight { hp = 10, max-hp = 100 }");
    stage_play(stage, "skip, skip");
    assert_int_equal(stage->world->knight.picks, 1);
    assert_int_equal(arrcount(stage->world->knight.gifts), 0);
    assert_hp(stage, "knight", 35);
    assert_true(stage->world->knight.gold > 0);
}

TEST(a_banished_card_is_replaced_and_never_returns) {
    Stage *stage = stage_open(DRAFT LEVELS(1) "draft.rerolls = 60");
    Offers before = draft_offers(stage->world);
    stage_play(stage, "banish 4, banish 2");
    Offers after = draft_offers(stage->world);
    assert_int_equal(after.count, OFFER_COUNT);
    assert_true(after.cards[0] == before.cards[0] && after.cards[2] == before.cards[2]);
    while (stage->world->knight.tokens[TOKEN_REROLL]) {
        assert_false(is_among(draft_offers(stage->world), before.cards[1]));
        stage_play(stage, "reroll");
    }
}

TEST(banishing_the_last_card_makes_up_for_the_pick) {
    Stage *stage = stage_open(DRAFT LEVELS(1) ONLY("conker"));
    stage_play(stage, "banish 1");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    assert_true(stage->world->knight.gold > 0);
}

TEST(no_token_is_spent_outside_the_draft) {
    Stage *stage = stage_open(DRAFT);
    stage_play(stage, "reroll, skip, banish 1");
    assert_string_equal(stage_refusals(stage, "knight"), "phase phase phase");
}

TEST(a_run_opens_its_slots_level_by_level) {
    Stage *stage = stage_open(
        ROOM "mode = run, intro = null, level-xp = 10, knight.triggers = [ { on = wait, do = [ { GainXp: 10 } ] } ]\n"
             "waves.every = 0, knight.hp = 100000");
    const World *world = stage->world;
    assert_int_equal(gift_slots(world, false).open, 2);
    assert_int_equal(gift_slots(world, true).open, 1);
    while (world->knight.level < gift_slot_level(world, true, 5)) {
        assert_true(gift_slots(world, true).open < 6);
        stage_play(stage, world->phase == PHASE_PLAY ? "wait" : "choose 2");
        for (int32_t passive = 0; passive <= 1; passive++)
            assert_true(gift_slot_level(world, passive, gift_slots(world, passive).used - 1) <= world->knight.level);
    }
    assert_int_equal(gift_slots(world, false).open + gift_slots(world, true).open, 12);
}

TEST(the_third_rank_is_a_choice_of_branches_that_no_token_escapes) {
    Stage *stage = stage_open(DRAFT LEVELS(2) ONLY("{ gift = conker, rank = 2 }"));
    const World *world = stage->world;
    stage_play(stage, "choose 1");
    assert_int_equal(draft_offers(world).kind, OFFER_BRANCHES);
    assert_int_equal(world->knight.picks, 2);
    stage_play(stage, "reroll, skip, banish 1, choose 3");
    assert_int_equal(stage_count(stage, EVENT_TOKEN_SPENT, NULL), 0);
    stage_play(stage, "choose 2");
    assert_int_equal(arrcount(world->knight.gifts), 1);
    assert_int_equal(world->knight.gifts[0].rank, 3);
    assert_int_equal(stage_count(stage, EVENT_GIFT_FORKED, "knight"), 1);
    assert_string_equal(first_card(stage), "roast-conker");
    assert_int_equal(draft_offers(world).kind, OFFER_GIFTS);
}

TEST(a_mode_without_a_draft_does_not_fork) {
    Stage *stage = stage_open(ROOM "level-ups = true\n" LEVELS(1) ONLY("{ gift = conker, rank = 2 }"));
    stage_play(stage, "choose 1");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    assert_int_equal(gift_held(stage->world, stage_ref(stage, TABLE_GIFT, "conker"))->rank, 3);
}

TEST(an_evolution_comes_as_a_card_and_its_gift_does_not_come_back) {
    Stage *stage = stage_open(
        DRAFT LEVELS(9) "draft.evolution-level = 1, gift-slots = 1, passive-slots = 1\n"
                        "knight.gifts = [ { gift = roast-conker, rank = 5 }, { gift = sharp-claws, rank = 5 } ]");
    assert_string_equal(first_card(stage), "conqueror");
    stage_play(stage, "choose 1");
    assert_int_equal(stage_count(stage, EVENT_GIFT_EVOLVED, "knight"), 1);
    assert_int_equal(stage->world->phase, PHASE_PLAY);
}

TEST(a_reliquary_offers_two_relics_once_and_they_may_be_left) {
    Stage *stage = stage_open(DRAFT RELIQUARY);
    Offers offers = draft_offers(stage->world);
    assert_int_equal(offers.kind, OFFER_RELICS);
    assert_int_equal(offers.count, 2);
    stage_play(stage, "banish 1, choose 2, e");
    assert_true(relic_is_held(stage->world, offers.cards[1]));
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    stage = stage_open(DRAFT RELIQUARY "draft.skips = 0");
    stage_play(stage, "skip");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
    assert_int_equal(arrcount(stage->world->knight.relics), 0);
}

TEST(every_relic_is_dealt_and_none_twice) {
    Stage *stage = stage_open(DRAFT "knight.triggers = [ { on = wait, do = [ OfferRelics ] } ]");
    int32_t relics = defs_count(stage->defs, TABLE_RELIC);
    for (int32_t i = 0; i < relics; i++) stage_play(stage, "wait, choose 1");
    assert_int_equal(arrcount(stage->world->knight.relics), relics);
    stage_play(stage, "wait");
    assert_int_equal(stage->world->phase, PHASE_PLAY);
}

TEST(the_pedlar_sells_a_relic_a_reroll_and_a_banish) {
    Stage *stage =
        stage_open(DRAFT "knight.gold = 5000, place = [ { obstacle = pedlar, at = [8, 7] } ], commands = [e]");
    const World *world = stage->world;
    Knight before = world->knight;
    for (int32_t i = 0; shop_ware(world, i); i++)
        if (!shop_ware(world, i)->item) stage_play(stage, arena_format(&stage->arena, "choose %d", i + 1));
    assert_int_equal(arrcount(world->knight.relics), 1);
    assert_true(world->knight.tokens[TOKEN_REROLL] > before.tokens[TOKEN_REROLL]);
    assert_true(world->knight.tokens[TOKEN_BANISH] > before.tokens[TOKEN_BANISH]);
}

TEST(a_guardian_leaves_a_choice_of_relics) {
    Stage *stage =
        stage_open(DRAFT "task = fell-the-guardian, knight.claws = 9, enemies.guardian { hp = 1, boss = true }\n"
                         "place = [ { enemy = guardian, at = [8, 7] } ], commands = [e]");
    assert_int_equal(draft_offers(stage->world).kind, OFFER_RELICS);
}

TEST(a_bad_fork_or_ware_is_explained) {
    assert_contains(stage_errors(ROOM "gifts.conker.forks = [roast-conker]"), "'forks' needs 2 to 3 branches");
    assert_contains(stage_errors(ROOM "gifts.conker.forks = [roast-conker, lodestone]"), "and 'lodestone' is not");
    assert_contains(stage_errors(ROOM "shops.pedlar.wares = [ { relic = true } ]"), "needs a 'price'");
}

TEST(each_evolution_waits_for_its_level_in_a_chest_too) {
    Stage *stage = stage_open(
        DRAFT
        "draft.evolution-level = \"2 * amount - 1\", knight.triggers = [ { on = wait, do = [ { GainXp: 20 } ] } ]\n"
        "knight.gifts = [ { gift = roast-conker, rank = 5 }, { gift = digging-claws, rank = 5 }, sharp-claws ]\n"
        "place = [ { chest = [dart], at = [8, 7] }, { chest = [dart], at = [6, 7] } ]");
    stage_play(stage, "e, w");
    assert_int_equal(stage_count(stage, EVENT_CHEST_OPENED, NULL), 2);
    assert_int_equal(stage_count(stage, EVENT_GIFT_EVOLVED, NULL), 1);
    assert_null(gift_ready_to_become(stage->world, 0));
    stage_play(stage, "wait");
    assert_non_null(gift_ready_to_become(stage->world, 0));
}

TEST(a_gift_or_a_relic_that_a_deed_holds_back_is_not_dealt) {
    Stage *stage = stage_open(
        DRAFT "deeds.lock { counts = value, value = level, opens { gifts = [conker], relics = [domino] } }\n"
              "draft.rerolls = 99, knight.triggers = [ { on = wait, do = [ { GainXp: 10 }, OfferRelics ] } ]");
    arrput(stage->world->setup.unearned, stage_ref(stage, TABLE_DEED, "lock"));
    stage_play(stage, "wait");
    for (int32_t deal = 0; deal < 90; deal++) {
        Offers offers = draft_offers(stage->world);
        assert_false(
            is_among(offers, stage_ref(stage, offers.table, offers.table == TABLE_GIFT ? "conker" : "domino")));
        stage_play(stage, deal == 45 ? "choose 1" : "reroll");
    }
    assert_int_equal(draft_offers(stage->world).kind, OFFER_RELICS);
}

RUN_TESTS(cmocka_unit_test(each_evolution_waits_for_its_level_in_a_chest_too),
          cmocka_unit_test(a_gift_or_a_relic_that_a_deed_holds_back_is_not_dealt),
          cmocka_unit_test(a_reroll_deals_other_cards_until_none_is_left),
          cmocka_unit_test(a_reroll_that_could_change_nothing_is_not_spent),
          cmocka_unit_test(a_skip_gives_up_the_pick_for_health_and_gold),
          cmocka_unit_test(a_banished_card_is_replaced_and_never_returns),
          cmocka_unit_test(banishing_the_last_card_makes_up_for_the_pick),
          cmocka_unit_test(no_token_is_spent_outside_the_draft), cmocka_unit_test(a_run_opens_its_slots_level_by_level),
          cmocka_unit_test(the_third_rank_is_a_choice_of_branches_that_no_token_escapes),
          cmocka_unit_test(a_mode_without_a_draft_does_not_fork),
          cmocka_unit_test(an_evolution_comes_as_a_card_and_its_gift_does_not_come_back),
          cmocka_unit_test(a_reliquary_offers_two_relics_once_and_they_may_be_left),
          cmocka_unit_test(every_relic_is_dealt_and_none_twice),
          cmocka_unit_test(the_pedlar_sells_a_relic_a_reroll_and_a_banish),
          cmocka_unit_test(a_guardian_leaves_a_choice_of_relics), cmocka_unit_test(a_bad_fork_or_ware_is_explained))
