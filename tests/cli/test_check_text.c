/* What `check` says of a mod's text and translations, and what `texts` lists. */
#include "sim.h"

static Result check_mod(const char *text) {
    scratch_file("mod/mod.conf", text);
    Result result = SIM("check", "--mod", scratch_path("mod"));
    assert_int_equal(result.code, EXIT_OK);
    return result;
}

TEST(text_that_would_show_wrongly_or_never_is_warned_of) {
    Result result = check_mod("text.ui.hud.next-wave = \"Nächste Welle in {count}\"\n"
                              "text.ui.log.strik = \"Du triffst {who}.\"\n"
                              "text.ui.log.miss = \"Du verfehlst {wer}.\"\n"
                              "text.ui.log.healed = \"Du heilst {amount Leben.\"\n"
                              "text.ui.title.motto = \"時は動く\"\n"
                              "text.ui.hud.portals-in { one = a, few = b, many = c }\n"
                              "text.ui.titel.run = \"Nowa gra\"\n"
                              "text.ui.hud.level = \"Poziom {poziom}\"\n"
                              "text.ui.hud.floor { one = a, many = b }\n"
                              "text.ui.pause = Pause\n"
                              "dialogues.chat { values.toll = 3, pages = [\"{hero}, {tol}: press {wait}.\"] }\n"
                              "enemies.cog-rat.description = \"Bites for {damage}.\"");
    static const char *const WARNINGS[] = {
        ":1:13: warning: 'ui.hud.next-wave' needs plural forms",
        ":2:13: warning: unknown text key 'ui.log.strik', which nothing shows; did you mean 'strike'?",
        ":3:20: warning: unknown placeholder {wer}",
        ":4:22: warning: a placeholder is not closed",
        ":5:23: warning: no font of the language 'en' has '時' (U+6642)",
        ":6:35: warning: the form 'few' is never read",
        ":7:9: warning: unknown text key 'ui.titel', which nothing shows; did you mean 'title'?",
        ":8:21: warning: unknown placeholder {poziom}; this text takes {level}",
        ":9:13: warning: 'ui.hud.floor' is one text",
        ":10:9: warning: 'ui.pause' is a group of texts",
        "unknown placeholder {tol}; did you mean 'toll'?",
        ":12:31: warning: unknown placeholder {damage}; this text takes none"};
    for (int32_t i = 0; i < COUNT_OF(WARNINGS); i++) assert_contains(result.err, WARNINGS[i]);
    assert_int_equal(count_lines(result.err), 3 * COUNT_OF(WARNINGS));
}

TEST(sound_text_passes_in_silence) {
    assert_string_equal(check_mod("text.ui { hud.next-wave { one = \"in {count}\", other = \"in {count}\" }\n"
                                  "  log.miss = \"{who} × {count}\", action.Say = \"{text}\", action.Push = null\n"
                                  "  title.mode.mine = Моё, help.card.leap.text = \"{wait}\" }")
                            .err,
                        "");
}

TEST(a_mods_language_is_counted_and_checked) {
    scratch_file("mod/languages/pl/language.conf",
                 "name = Polski, tags = [f, acc], plurals { one = \"n = 1\", few = \"n = 2..4\" }");
    scratch_file(
        "mod/languages/pl/text.conf",
        "translations = [\n"
        "{ key = ui.hud.levl, english = \"Level {level}\", text = a }\n"
        "{ key = ui.hud.level, english = \"Lv {level}\", text = a }\n"
        "{ key = ui.shop.stock, english = \"The last one\", english-many = \"{count} in stock\", one = a, other = b }\n"
        "{ english = \"cog rat\", text = a, gender = f, akk = b, many = c }\n"
        "{ key = ui.log.miss, english = \"You miss {who}.\", text = \"{who:gen} {kto} 鼠\" }]");
    Result result = check_mod("");
    assert_contains(result.out, "\"languages\": 5");
    static const char *const WARNINGS[] = {":2:1: warning: unknown text key 'ui.hud.levl'",
                                           ":3:1: warning: this is never shown, since the English of 'ui.hud.level' is",
                                           ":4:1: warning: 'ui.shop.stock' needs plural forms, and lacks 'few'",
                                           ":5:1: warning: the form 'akk' is never read",
                                           ":5:1: warning: the form 'many' is never read",
                                           ":6:1: warning: the form 'gen' is never read",
                                           ":6:1: warning: unknown placeholder {kto}",
                                           ":6:1: warning: no font of the language 'pl' has '鼠'"};
    for (int32_t i = 0; i < COUNT_OF(WARNINGS); i++) assert_contains(result.err, WARNINGS[i]);
    assert_int_equal(count_lines(result.err), 3 * COUNT_OF(WARNINGS));
}

TEST(texts_lists_what_players_read_and_no_ids) {
    const char *out = SIM_OK("texts", scratch_file("talk.conf", "map = [\"@\"], intro = [Hullo]"));
    assert_contains(out, "\"path\": \"intro.pages.0.text\", \"key\": null, \"english\": \"Hullo\"");
    assert_contains(
        out, "\"key\": \"ui.shop.stock\", \"english\": \"The last one\", \"english-many\": \"{count} in stock\"");
    assert_null(strstr(out, ".sprite\""));
}

RUN_TESTS(cmocka_unit_test(text_that_would_show_wrongly_or_never_is_warned_of),
          cmocka_unit_test(sound_text_passes_in_silence), cmocka_unit_test(a_mods_language_is_counted_and_checked),
          cmocka_unit_test(texts_lists_what_players_read_and_no_ids))
