/* Finding languages, reading their files, and filling in their texts. */
#include "base/memory/array.h"
#include "language/fill.h"
#include "support/testing.h"

static Diagnostics diagnostics;

static Languages with_mod(const char *name) {
    const char *mod = scratch_path(name);
    diagnostics_free(&diagnostics);
    return languages_discover(SOURCE_DIR, &mod, 1, &diagnostics);
}

static const char *code_for(const Languages *languages, const char *locale) {
    const Language *language = languages_find(languages, locale);
    return language ? language->code : "none";
}

static void assert_said(const char *part) {
    Buffer text = {0};
    diagnostics_format(&diagnostics, &text);
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
}

TEST(a_locale_finds_its_language) {
    scratch_file("brazil/languages/pt-BR/language.conf", "name = Português");
    Languages languages = with_mod("brazil");
    static const char *const CASES[][2] = {{"de", "de"},      {"de_AT", "de"},      {"RU-ru", "ru"},
                                           {"zh", "zh-Hans"}, {"zh-CN", "zh-Hans"}, {"zh-Hans-HK", "zh-Hans"},
                                           {"zh-TW", "none"}, {"pt_BR", "pt-BR"},   {"pt-PT", "none"},
                                           {"en-GB", "en"},   {"", "none"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) assert_string_equal(code_for(&languages, CASES[i][0]), CASES[i][1]);
    assert_int_equal(arrcount(diagnostics.items), 0);
    languages_free(&languages);
}

TEST(a_faulty_language_is_reported_and_left_out) {
    scratch_file("bad/languages/pl/language.conf",
                 "name = Polski, plurls {}, plurals.few = \"n == 2\", fonts.text = \"../x.ttf\", tags = gen");
    scratch_file("bad/languages/cs/language.conf", "plurals {}");
    scratch_file("bad/languages/fr/text.conf", "translations = []");
    Languages languages = with_mod("bad");
    assert_said("language.conf:1:16: unknown key 'plurls' in a language; did you mean 'plurals'?");
    assert_said("it goes wrong at '= 2'");
    assert_said("a font is a file's name, with no folder");
    assert_said("'tags' must be a list");
    assert_said("cs: its language.conf needs the key 'name'");
    assert_string_equal(languages_codes(&languages, &languages.arena), "de, en, ru, zh-Hans");
    languages_free(&languages);
}

static void assert_fills(const Catalogue *catalogue, const char *pattern, const TextValue *values, const char *wanted) {
    Buffer text = {0};
    text_fill(&text, catalogue, pattern, values);
    assert_string_equal(buffer_text(&text), wanted);
    buffer_free(&text);
}

TEST(words_take_the_forms_that_a_text_asks_for) {
    scratch_file("pl/languages/pl/language.conf", "name = Polski, plurals { one = \"n = 1\", few = \"n = 2..4\" }");
    scratch_file("pl/languages/pl/text.conf",
                 "translations = [{ english = frog, text = żaba, gender = f, acc = żabę, few = żaby, other = żab }\n"
                 "  { english = broken, text = [] }, 7]");
    Languages languages = with_mod("pl");
    Catalogue *polish = catalogue_load(languages_find(&languages, "pl"), &diagnostics);
    assert_said("text.conf:2:30: 'text' must be text, but this is a list");
    assert_said("a translation is such as");
    const Wording *frog = catalogue_find(polish, (Source){.english = "frog"});
    require(frog);
    const TextValue *values = TEXT_VALUES({"a", .english = "frog"}, {"b", .english = "newt"}, {"n", .number = 3},
                                          {"three", .phrase = &(Phrase){*frog, .count = 3}}, {"t", .text = "{a}"});
    assert_fills(polish, "{a} {a:acc} {a:gen} {three:acc} {b:acc} {t:acc}", values, "żaba żabę żaba żaby newt {a}");
    assert_fills(polish, "{a?m:ten|f:ta} {b?f:ta|to} {n} {n?one:tura|few:tury|tur}", values, "ta to 3 tury");
    assert_fills(NULL, "{a:acc} {n?one:turn|turns} {z} {a {} }", values, "frog turns {z} {a {} }");
    catalogue_free(polish);
    languages_free(&languages);
    diagnostics_free(&diagnostics);
}

RUN_TESTS(cmocka_unit_test(a_locale_finds_its_language), cmocka_unit_test(a_faulty_language_is_reported_and_left_out),
          cmocka_unit_test(words_take_the_forms_that_a_text_asks_for))
