/* What the HUD and the log say. */
#include "field.h"

#define KINDS                                                                                                          \
    "templates.kind { hp = 1, damage = 2, max-stacking = 9, sprite = enemies/cog-rat }\n"                              \
    "enemies.ant = ${templates.kind} { plural = ants }, enemies.bug = ${templates.kind}, enemies.fly = "               \
    "${templates.kind}\n"

static const char *newest(Player *player, int32_t age) {
    const Message *message = message_log_back(&player->ui->game.hud.log, age);
    return message ? message_text(&player->ui->kit, message) : "";
}

TEST(a_pile_is_one_line_and_a_repeat_is_counted) {
    Player *player =
        player_start_scenario(FIELD KINDS "knight.claws = 5, place = [ { enemy = ant, at = [3, 3], count = 4 } ]");
    player_tap(player, "Right");
    assert_string_equal(newest(player, 2), "You strike the ant for 5.");
    assert_string_equal(newest(player, 1), "The ant falls.");
    assert_string_equal(newest(player, 0), "3 ants hit you for 6.");
    player_tap(player, "Space");
    assert_string_equal(newest(player, 0), "3 ants hit you for 6. ×2");
    player_tap(player, "H");
    assert_sees(player, "1 · The ant falls. 2 · 3 ants hit you for 6. ×2");
    player_tap(player, "H");
    assert_screen(player, "play");
    player_quit(player);
}

TEST(many_kinds_are_one_crowd) {
    Player *player = player_start_scenario(
        FIELD KINDS
        "abilities.boom { shape = blast, actions = [ { DealDamage: 9 } ] }, commands = [wait, \"cast boom e\"]\n"
        "place = [ { enemy = ant, at = [3, 3], count = 4 }, { enemy = bug, at = [2, 2] }, { enemy = fly, at = [2, 4] } "
        "]");
    assert_string_equal(newest(player, 1), "The horde hits you for 12.");
    assert_string_equal(newest(player, 0), "6 enemies fall.");
    assert_int_equal(player->ui->game.hud.log.total, 2);
    player_quit(player);
}

TEST(the_log_keeps_its_newest_and_cuts_between_characters) {
    MessageLog *log = memory_alloc(1, sizeof *log);
    Buffer text = {0};
    for (int32_t i = 0; i < MESSAGE_LIMIT + 5; i++) {
        buffer_add_text(&text, "ж");
        message_log_add(log, i, PAINT_CREAM, i % 2 ? "odd" : buffer_text(&text));
    }
    assert_int_equal(message_log_back(log, MESSAGE_LIMIT - 1)->turn, 5);
    assert_null(message_log_back(log, MESSAGE_LIMIT));
    assert_int_equal(strlen(message_log_back(log, 0)->text), MESSAGE_SIZE - 2);
    buffer_free(&text);
    memory_free(log);
}

TEST(the_clock_counts_down_to_the_wave_and_the_portals) {
    Player *player =
        player_start_scenario(FIELD KINDS "waves { every = 5, first = 2, size = 1, enemies = [ant] }\n"
                                          "place = [ { portal = rat-run, at = [9, 1], opens-after = 2 } ]");
    assert_sees(player, "next wave in 2 turns Portals open in 7 turns");
    player_tap(player, "Space");
    assert_sees(player, "a wave comes next turn");
    player_tap(player, "Space");
    assert_sees(player, "Wave 1 arrives.");
    for (int32_t i = 0; i < 5; i++) player_tap(player, "Space");
    assert_sees(player, "The way on is open");
    player_quit(player);
}

TEST(a_boss_brings_its_bar_and_its_music) {
    Player *player = player_start_scenario(FIELD "knight.claws = 5, enemies.king { name = King, hp = 8, boss = true, "
                                                 "wake-radius = 0, sprite = enemies/treant }\n"
                                                 "place = [ { enemy = king, at = [3, 3], asleep = true } ]");
    assert_string_equal(screen_root(player->ui)->music, "mossy-verge");
    player_tap(player, "Right");
    assert_sees(player, "King  ·  3 / 8");
    assert_string_equal(screen_root(player->ui)->music, "boss");
    player_tap(player, "Right");
    assert_string_equal(newest(player, 0), "King falls.");
    assert_string_equal(screen_root(player->ui)->music, "mossy-verge");
    player_quit(player);
}

TEST(the_music_follows_the_threat_and_a_bosss_phases) {
    const struct {
        const char *scenario;
        MusicLevel level;
    } cases[] = {
        {"", MUSIC_CALM},
        {"place = [ { enemy = cog-rat, at = [6, 3] } ]", MUSIC_PULSE},
        {"enemies.cog-rat.max-stacking = 50, place = [ { enemy = cog-rat, at = [6, 3], count = 10 } ]", MUSIC_FIGHT},
        {"enemies.cog-rat.max-stacking = 50, place = [ { enemy = cog-rat, at = [6, 3], count = 40 } ]", MUSIC_PERIL},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text, "%s%s", FIELD, cases[i].scenario);
        Player *player = player_start_scenario(text);
        assert_int_equal(soundtrack_level(&player->ui->game.hud.situation), cases[i].level);
        player_quit(player);
    }
    Player *player =
        player_start_scenario(FIELD "enemies.king { hp = 80, boss = true, sprite = enemies/treant\n"
                                    "triggers = [ { on = hurt, do = { ApplyBuff: enraged, collision = Self } } ] }\n"
                                    "knight.claws = 5, place = [ { enemy = king, at = [3, 3] } ]");
    assert_int_equal(soundtrack_level(&player->ui->game.hud.situation), MUSIC_PULSE);
    player_tap(player, "Right");
    assert_int_equal(soundtrack_level(&player->ui->game.hud.situation), MUSIC_FIGHT);
    assert_int_equal(soundtrack_sting(player_world(player)), STING_PHASE);
    player_quit(player);
}

TEST(a_chests_ceremony_shows_what_it_gave_and_never_costs_a_press) {
    Player *player = player_start_scenario(FIELD "knight.gifts = [ { gift = claw-sweep, rank = 5 }, sharp-claws ]\n"
                                                 "place = [ { chest = [ { item = dart, count = 3 } ], at = [3, 3] } ]");
    player_tap(player, "Right");
    player_wait(player, 1);
    assert_sees(player, "Claw Sweep becomes Ursa Major");
    assert_int_equal(player->ui->game.hud.fanfare.prizes[0].count, 3);
    player_tap(player, "Right");
    assert_knight_at(player, 3, 3);
    player_wait(player, 0.5);
    assert_false(player_sees(player, "becomes"));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_music_follows_the_threat_and_a_bosss_phases),
          cmocka_unit_test(a_pile_is_one_line_and_a_repeat_is_counted), cmocka_unit_test(many_kinds_are_one_crowd),
          cmocka_unit_test(the_log_keeps_its_newest_and_cuts_between_characters),
          cmocka_unit_test(the_clock_counts_down_to_the_wave_and_the_portals),
          cmocka_unit_test(a_boss_brings_its_bar_and_its_music),
          cmocka_unit_test(a_chests_ceremony_shows_what_it_gave_and_never_costs_a_press))
