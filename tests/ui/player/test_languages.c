/* The game in other languages: choosing one, its grammar in the log, and what it leaves alone. */
#include "sim/query/query.h"
#include "support/player.h"
#include "ui/game/game.h"
#include "ui/hud/names.h"
#include "ui/menus/menus.h"

#define RAT_AHEAD                                                                                                      \
    "map = [\"@...\"], knight.claws = 5, enemies.cog-rat.hp = 99, place = [{ enemy = cog-rat, at = [1, 0] }]\n"

static Player *start_in(const char *code, const char *scenario) {
    return PLAYER_START("--language", code, "--scenario", scratch_file("scenario.conf", scenario));
}

static void assert_phrase(Player *player, const char *pattern, const Phrase *phrase, const char *wanted) {
    assert_string_equal(ui_fill(&player->ui->kit, pattern, TEXT_VALUES({"it", .phrase = phrase})), wanted);
}

static const Phrase *enemies(Player *player, const char *id, int32_t count) {
    const World *world = player_world(player);
    return names_phrase(&player->ui->kit, world, ROLE_ENEMY, defs_find(world->defs, TABLE_ENEMY, id), count);
}

static const Phrase *elite(Player *player, const char *affix, const char *id) {
    const World *world = player_world(player);
    return names_the_elite(&player->ui->kit, world, defs_find(world->defs, TABLE_ENEMY, id),
                           defs_find(world->defs, TABLE_AFFIX, affix));
}

TEST(german_has_its_articles_and_cases) {
    Player *player = start_in("de", RAT_AHEAD);
    player_tap(player, "Right");
    assert_sees(player, "Du triffst die Zahnradratte für");
    assert_sees(player, "Die Zahnradratte trifft dich für");
    assert_phrase(player, "{it}, {it:acc}, {it:dat}", elite(player, "venomous", "tin-soldier"),
                  "der giftige Zinnsoldat, den giftigen Zinnsoldaten, dem giftigen Zinnsoldaten");
    assert_phrase(player, "{it}, {it:dat}", enemies(player, "boiler-beetle", 3), "3 Kesselkäfer, 3 Kesselkäfern");
    assert_phrase(player, "{it:acc}", enemies(player, "the-miller", 1), "den Müller");
    assert_phrase(player, "{it:acc}", names_the(&player->ui->kit, "Pit"), "die Grube");
    player_quit(player);
}

TEST(an_item_in_a_prompt_takes_its_case) {
    Player *player = start_in("ru", RAT_AHEAD "\nknight.pack = [{ item = arrow, count = 3 }]");
    assert_sees(player, "Метнуть стрелу ×3");
    player_quit(player);
}

TEST(russian_declines_and_counts) {
    Player *player = start_in("ru", RAT_AHEAD);
    player_tap(player, "Right");
    assert_sees(player, "Вы бьёте заводную крысу на");
    assert_phrase(player, "{it}, {it:acc}", enemies(player, "cog-rat", 3), "3 заводные крысы, 3 заводных крыс");
    assert_phrase(player, "{it}", enemies(player, "cog-rat", 11), "11 заводных крыс");
    assert_phrase(player, "{it}, {it:acc}", enemies(player, "cog-rat", 21), "21 заводная крыса, 21 заводную крысу");
    assert_phrase(player, "{it:acc}", elite(player, "venomous", "tin-soldier"), "ядовитого оловянного солдатика");
    assert_phrase(player, "{it:acc}", names_the(&player->ui->kit, "Pit"), "яму");
    assert_string_equal(ui_count(&player->ui->kit, "hud.next-wave", 1), "волна на следующем ходу");
    assert_string_equal(ui_count(&player->ui->kit, "hud.next-wave", 21), "волна через 21 ход");
    assert_string_equal(ui_count(&player->ui->kit, "hud.next-wave", 3), "волна через 3 хода");
    player_quit(player);
}

TEST(the_system_chooses_until_the_settings_do) {
    setenv("LANG", "zh_CN.UTF-8", 1);
    Player *player = player_start_at_title();
    assert_sees(player, "新的冒险");
    settings_open(player->ui);
    player_settle(player);
    assert_sees(player, "自动：简体中文");
    player_choose(player, "语言");
    assert_sees(player, "Deutsch (KI-Übersetzung)");
    player_restart(player);
    assert_sees(player, "Neuer Lauf");
    player_quit(player);
    setenv("LANG", "C.UTF-8", 1);
}

TEST(the_flag_is_for_one_start) {
    Player *player = PLAYER_START("--language", "ru_RU");
    assert_sees(player, "Пройти обучение");
    assert_string_equal(player->ui->settings.language, SYSTEM_LANGUAGE);
    player_quit(player);
    Diagnostics diagnostics = {0};
    assert_null(
        app_open(&(Options){.language = "xx", .headless = true, .user_folder = scratch_path("x")}, &diagnostics));
    assert_string_equal(diagnostics.items[0].message, "--language takes one of de, en, ru, zh-Hans, not 'xx'");
    diagnostics_free(&diagnostics);
}

TEST(a_language_is_no_part_of_a_game) {
    Player *player = start_in("en", RAT_AHEAD);
    Buffer english = {0};
    buffer_add_text(&english, player_world(player)->defs->resolved_text);
    player_quit(player);
    player = start_in("ru", RAT_AHEAD);
    assert_string_equal(player_world(player)->defs->resolved_text, english.data);
    buffer_free(&english);
    player_quit(player);
}

TEST(a_released_replay_is_translated_in_its_own_old_words) {
    const char *victory = SOURCE_DIR "/tests/replays/v1-victory.bwreplay";
    Player *player = PLAYER_START("--language", "de", "--replay", victory, "--turn", "1");
    assert_sees(player, "Der Moosrain");
    assert_string_equal(ui_translated(&player->ui->kit, "Just like home. Heals 30."), "Wie daheim. Heilt 30.");
    player_quit(player);
}

TEST(a_mod_adds_a_language_and_translates_its_own_text) {
    scratch_file("words/mod.conf", "enemies.cog-rat.name = mouse, text.ui.hud.level = \"Tier {level}\"");
    scratch_file("words/languages/de/text.conf", "translations = [{ english = mouse, text = Maus, gender = f }]");
    scratch_file("words/languages/pl/language.conf", "name = Polski, plurals { one = \"n = 1\", few = \"n = 2..4\" }");
    scratch_file("words/languages/pl/text.conf",
                 "translations = [{ key = ui.hud.next-wave, english = \"a wave comes next turn\"\n"
                 "  english-many = \"next wave in {count} turns\", few = \"fala za {count} tury\", other = tur }]");
    const char *mod = scratch_path("words"), *scenario = scratch_file("scenario.conf", RAT_AHEAD);
    Player *player = PLAYER_START("--language", "de", "--mod", mod, "--scenario", scenario);
    player_tap(player, "Right");
    assert_sees(player, "Du triffst die Maus für");
    assert_sees(player, "Tier 1");
    assert_false(library_changes_play(&player->ui->library));
    player_quit(player);

    player = PLAYER_START("--language", "pl", "--mod", mod);
    assert_string_equal(ui_count(&player->ui->kit, "hud.next-wave", 3), "fala za 3 tury");
    assert_string_equal(ui_count(&player->ui->kit, "shop.stock", 3), "3 in stock");
    scratch_file("words/languages/pl/text.conf", "translations = [{ english = mouse, text = mysz }]");
    player_wait(player, 1);
    assert_string_equal(ui_translated(&player->ui->kit, "mouse"), "mysz");
    player_quit(player);
}

TEST(text_of_the_wrong_shape_never_shows_as_a_key) {
    scratch_file("shapes/mod.conf",
                 "text.ui.hud { next-wave = \"Welle in {count}\", level { one = a }, portals-in.many = Bald }\n"
                 "text.ui.pause = null, text.message.nothing-here = null");
    Player *player =
        PLAYER_START("--mod", scratch_path("shapes"), "--scenario", scratch_file("scenario.conf", RAT_AHEAD));
    Kit *kit = &player->ui->kit;
    assert_string_equal(ui_count(kit, "hud.next-wave", 5), "Welle in 5");
    assert_string_equal(ui_count(kit, "hud.portals-in", 1), "Portals open next turn");
    assert_string_equal(ui_count(kit, "hud.portals-in", 21), "Bald");
    assert_string_equal(ui_text(kit, "pause.title"), "Paused");
    game_play(player->ui, (Command){.type = COMMAND_PICK_UP});
    player_settle(player);
    assert_sees(player, "There is nothing here to pick up.");
    assert_sees(player, "Level 1");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(german_has_its_articles_and_cases), cmocka_unit_test(an_item_in_a_prompt_takes_its_case),
          cmocka_unit_test(russian_declines_and_counts), cmocka_unit_test(the_system_chooses_until_the_settings_do),
          cmocka_unit_test(the_flag_is_for_one_start), cmocka_unit_test(a_language_is_no_part_of_a_game),
          cmocka_unit_test(a_released_replay_is_translated_in_its_own_old_words),
          cmocka_unit_test(a_mod_adds_a_language_and_translates_its_own_text),
          cmocka_unit_test(text_of_the_wrong_shape_never_shows_as_a_key))
