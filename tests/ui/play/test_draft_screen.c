/* Tokens, forks and relics on the level-up screen, and relics wherever else they show. */
#include "field.h"

#define DRAFT FIELD "draft = ${templates.draft}, level-ups = true, level-xp = 10\n"
#define ON_WAIT(actions) "knight.triggers = [ { on = wait, do = [" actions "] } ]\n"
#define TWO_LEVELS ON_WAIT("{ GainXp: 20 }")

static Player *start_at_cards(const char *scenario) {
    Player *player = player_start_scenario(scenario);
    player_tap(player, "Space");
    player_settle(player);
    assert_screen(player, "level-up");
    return player;
}

static const char *name_of_card(const Player *player, int32_t index) {
    Offers offers = draft_offers(player_world(player));
    return defs_head(player_world(player)->defs, offers.table, offers.cards[index])->name;
}

static void tap_and_settle(Player *player, const char *key) {
    player_tap(player, key);
    player_settle(player);
}

static void click_on(Player *player, const char *text) {
    player_click(player, player_find(player, text));
    player_settle(player);
}

TEST(keys_reroll_banish_and_skip_and_say_when_none_is_left) {
    Player *player = start_at_cards(DRAFT TWO_LEVELS "draft.rerolls = 1");
    const World *world = player_world(player);
    assert_sees(player, "Fills slot 1 of 6");
    tap_and_settle(player, "Tab");
    assert_sees(player, "Reroll ×0");
    player_tap(player, "Tab");
    assert_sees(player, "You have none of those left.");

    Ref second = draft_offers(world).cards[1];
    tap_and_settle(player, "Backspace");
    tap_and_settle(player, "Right");
    tap_and_settle(player, "Return");
    assert_true(gift_is_banished(world, second));
    assert_int_equal(world->knight.picks, 2);
    tap_and_settle(player, "PageDown");
    assert_int_equal(world->knight.picks, 1);
    assert_int_equal(arrcount(world->knight.gifts), 0);
    player_quit(player);
}

TEST(the_mouse_does_the_same_and_a_banish_can_be_called_off) {
    Player *player = start_at_cards(DRAFT TWO_LEVELS);
    const World *world = player_world(player);
    click_on(player, "Reroll");
    click_on(player, "Banish");
    click_on(player, "Back");
    assert_screen(player, "level-up");
    assert_sees(player, "Banish ×1");
    Ref third = draft_offers(world).cards[2];
    click_on(player, "Banish");
    click_on(player, name_of_card(player, 2));
    assert_true(gift_is_banished(world, third));
    click_on(player, "Skip");
    assert_sees(player, "Reroll ×1");
    assert_sees(player, "Skip and heal ×1");
    player_quit(player);
}

TEST(a_held_key_spends_one_token) {
    Player *player = start_at_cards(DRAFT TWO_LEVELS);
    player_key_down("PageDown");
    player_wait(player, 3);
    player_key_up("PageDown");
    assert_int_equal(player_world(player)->knight.tokens[TOKEN_SKIP], 1);
    player_quit(player);
}

TEST(a_mode_without_tokens_shows_none) {
    Player *player = start_at_cards(FIELD "level-ups = true\n" TWO_LEVELS);
    assert_false(player_sees(player, "Reroll"));
    player_quit(player);
}

TEST(a_fork_shows_its_branches_before_and_after_it_is_taken) {
    Player *player = start_at_cards(
        DRAFT TWO_LEVELS "gift-slots = 1, passive-slots = 0, knight.gifts = [ { gift = conker, rank = 2 } ]");
    assert_sees(player, "Strung Conker");
    assert_sees(player, "Roast Conker");
    tap_and_settle(player, "Return");
    assert_sees(player, "Conker forks");
    assert_sees(player, "Fire");
    assert_false(player_sees(player, "Reroll"));
    tap_and_settle(player, "2");
    assert_sees(player, "Roast Conker Fire Rank 3 → 4 of 5");
    player_quit(player);
}

TEST(a_card_says_when_the_next_evolution_may_come) {
    Player *player = start_at_cards(DRAFT TWO_LEVELS "draft.evolution-level = 30, gift-slots = 1, passive-slots = 1\n"
                                                     "knight.gifts = [conker, sharp-claws]");
    assert_sees(player, "level 30");
    player_quit(player);
}

TEST(a_choice_of_relics_outlasts_a_restart) {
    scratch_file("mod/mod.conf", "modes.run.knight.triggers = [ { on = wait, do = [ OfferRelics ] } ]");
    Player *player = PLAYER_START("--seed", "3", "--mod", scratch_path("mod"));
    tap_and_settle(player, "Space");
    Offers before = draft_offers(player_world(player));
    player_restart(player);
    player_choose(player, "Continue");
    player_settle(player);
    assert_sees(player, "Choose a relic");
    assert_sees(player, "Take none");
    click_on(player, name_of_card(player, 1));
    assert_true(relic_is_held(player_world(player), before.cards[1]));
    assert_screen(player, "play");
    player_quit(player);
}

TEST(the_gifts_screen_lists_relics_with_their_price) {
    Player *player = player_start_scenario(FIELD "knight.relics = [millstone]");
    player_tap(player, "Escape");
    player_choose(player, "Gifts");
    player_settle(player);
    assert_sees(player, "Millstone");
    assert_sees(player, "The catch: You cannot leap");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(keys_reroll_banish_and_skip_and_say_when_none_is_left),
          cmocka_unit_test(the_mouse_does_the_same_and_a_banish_can_be_called_off),
          cmocka_unit_test(a_held_key_spends_one_token), cmocka_unit_test(a_mode_without_tokens_shows_none),
          cmocka_unit_test(a_fork_shows_its_branches_before_and_after_it_is_taken),
          cmocka_unit_test(a_card_says_when_the_next_evolution_may_come),
          cmocka_unit_test(a_choice_of_relics_outlasts_a_restart),
          cmocka_unit_test(the_gifts_screen_lists_relics_with_their_price))
