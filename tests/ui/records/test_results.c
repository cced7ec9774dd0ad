/* The end of a run: the ending, the results and their ledger, the history, and the reference screens. */
#include "support/player.h"

#include "ui/records/ledger.h"

#define FIGHT                                                                                                          \
    "map = [\"@......\"], enemies.dummy { hp = 100, speed = 0, max-stacking = 9 }, items.dart.accuracy = 100\n"        \
    "items.dart.thrown-damage = 11, items.dart.impact = null, knight { claws = 7, hp = 50, pack = [dart], gifts = "    \
    "[poke] }\n"                                                                                                       \
    "gifts.poke { name = Poke, ability { shape = ring, radius = 1, cooldown = 1, actions = [{ DealDamage: 30 }] } }\n" \
    "place = [{ enemy = dummy, at = [1, 0] }], commands = [e, \"throw dart e\", wait, wait]\n"

TEST(the_ledger_gives_each_gift_and_item_its_damage_and_no_overkill) {
    Player *player = player_start_scenario(FIGHT);
    Ledger ledger = ledger_open(session_replay_path(player->ui->game.session));
    while (ledger_work(&ledger, 0)) continue;
    assert_int_equal(arrcount(ledger.dealt), 3);
    assert_string_equal(ledger.dealt[0].id, "poke");
    assert_int_equal(ledger.dealt[0].amount, 82);
    assert_string_equal(ledger.dealt[1].id, "dart");
    assert_int_equal(ledger.dealt[1].amount, 11);
    assert_int_equal(ledger.dealt[2].dealer, DEALER_HERO);
    assert_int_equal(ledger.dealt[2].amount, 7);
    assert_int_equal(arrcount(ledger.curve), 4);
    assert_int_equal(ledger.curve[0].foes, 1);
    assert_int_equal(ledger.curve[3].foes, 0);
    ledger_close(&ledger);
    player_quit(player);
}

static void assert_charts(Player *player) {
    player_settle(player);
    assert_sees(player, "Claw Sweep");
    assert_sees(player, "Damage taken");
    player_tap(player, "Right");
    player_settle(player);
    assert_sees(player, "Enemies in sight: at most");
}

TEST(the_charts_cover_a_continued_run_and_open_from_the_history) {
    Player *player = PLAYER_START("--seed", "5");
    player_tap(player, "Space");
    player_restart(player);
    player_choose(player, "Continue");
    player_lose(player);
    player_settle(player);
    player_tap(player, "Right");
    assert_charts(player);
    player_restart(player);
    player_choose(player, "Past runs");
    assert_sees(player, "Sir Bramble · Normal");
    player_tap(player, "Return");
    assert_charts(player);
    player_quit(player);
}

TEST(the_ending_has_a_page_for_each_hero_and_then_credits) {
    Player *player = player_start_scenario("map = [\"@.\"], hero = tusk, ending = ending\n"
                                           "place = [{ portal = quiet-way, at = [1, 0], dialogue = [] }]\n"
                                           "commands = [e, confirm, e, confirm]");
    Buffer told = {0};
    for (player_settle(player); strcmp(player_screen(player), "finale") == 0; player_tap(player, "Return"))
        buffer_add_text(&told, player_text(player));
    assert_contains(buffer_text(&told), "They've all stopped, Dame Tusk.");
    assert_null(strstr(buffer_text(&told), "seven years late"));
    const char *last = strstr(buffer_text(&told), "Dame Tusk ran home");
    static const char *const OTHERS[] = {"Sir Bramble sat up", "Nobody saw Wisp", "Brook took", "The Queen declared"};
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_contains(buffer_text(&told), OTHERS[i]);
        assert_true(strstr(buffer_text(&told), OTHERS[i]) < last);
    }
    assert_screen(player, "credits");
    player_tap(player, "Return");
    assert_screen(player, "end");
    assert_null(ui_root_view(player->ui));
    buffer_free(&told);
    player_quit(player);
}

TEST(the_character_sheet_has_the_stats_and_the_rungs) {
    Player *player = PLAYER_START("--hero", "brook", "--rung", "2");
    player_tap(player, "Escape");
    player_choose(player, "Character");
    assert_sees(player, "80 of 80 health");
    assert_sees(player, "Your blows shove");
    assert_sees(player, "Loose gears");
    assert_false(player_sees(player, "Thin rations"));
    player_quit(player);
}

TEST(the_codex_gives_recipes_and_reactions) {
    Player *player = player_start_at_title();
    player_choose(player, "Codex");
    player_tap(player, "Right");
    assert_sees(player, "Claw Sweep, at rank");
    player_tap(player, "Left");
    player_tap(player, "Left");
    player_choose(player, "Meadow");
    assert_sees(player, "Fire:");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_ledger_gives_each_gift_and_item_its_damage_and_no_overkill),
          cmocka_unit_test(the_charts_cover_a_continued_run_and_open_from_the_history),
          cmocka_unit_test(the_ending_has_a_page_for_each_hero_and_then_credits),
          cmocka_unit_test(the_character_sheet_has_the_stats_and_the_rungs),
          cmocka_unit_test(the_codex_gives_recipes_and_reactions))
