#include "support/testing.h"

#include "base/memory/array.h"
#include "base/text/diagnostics.h"
#include "base/text/suggest.h"

static void assert_shown(const char *source, int32_t line, int32_t column, const char *message, const char *expected) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    diagnostics_error(&diagnostics, (Origin){source_file_new(&arena, "a.conf", source, strlen(source)), line, column},
                      "%s", message);
    arena_free(&arena);
    Buffer text = {0};
    diagnostics_format(&diagnostics, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
    diagnostics_free(&diagnostics);
}

TEST(the_line_is_quoted_with_a_caret) {
    assert_shown("one\r\nné = x\r\n", 2, 6, "bad", "a.conf:2:6: bad\n    né = x\n         ^\n");
    assert_shown("\ta\t= x", 1, 6, "bad", "a.conf:1:6: bad\n    \ta\t= x\n    \t \t  ^\n");
    assert_shown("one\n", 2, 1, "bad", "a.conf:2:1: bad\n");
    assert_shown("one", 0, 0, "bad", "a.conf: bad\n");
}

TEST(control_codes_are_made_harmless) {
    assert_shown("\x1b[2J", 1, 1, "%s\x07\n", "a.conf:1:1: %s��\n    �[2J\n    ^\n");
}

TEST(a_long_line_is_cut_round_the_column) {
    char line[1001] = "";
    memset(line, '.', 1000);
    line[500] = 'X';
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    diagnostics_error(&diagnostics, (Origin){source_file_new(&arena, "a.conf", line, 1000), 1, 501}, "bad");
    const Diagnostic *item = &diagnostics.items[0];
    assert_int_equal(strlen(item->source_line), 206);
    assert_int_equal(item->source_line[item->caret], 'X');
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

TEST(repeats_are_dropped_and_a_flood_is_counted) {
    Diagnostics diagnostics = {0};
    diagnostics_warning(&diagnostics, (Origin){0}, "twice");
    diagnostics_warning(&diagnostics, (Origin){0}, "twice");
    assert_int_equal(arrcount(diagnostics.items), 1);
    assert_int_equal(diagnostics.error_count, 0);
    for (int32_t i = 0; i < DIAGNOSTICS_MAX_KEPT + 4; i++)
        diagnostics_file_error(&diagnostics, "a.conf", "error %d", i);
    Buffer text = {0};
    diagnostics_format(&diagnostics, &text);
    assert_contains(buffer_text(&text), "warning: twice\na.conf: error 0\n");
    assert_contains(buffer_text(&text), "... and 5 more\n");
    buffer_free(&text);
    diagnostics_free(&diagnostics);
}

static const char *suggested(const char *wanted) {
    static const char *const NAMES[] = {"hp", "xp", "max-hp", "damage", "DealDamage", "max-stacking"};
    Suggestion suggestion = {.wanted = wanted};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) suggestion_offer(&suggestion, NAMES[i]);
    return suggestion.best ? suggestion.best : "";
}

TEST(near_misses_get_a_suggestion) {
    assert_string_equal(suggested("DealDamge"), "DealDamage");
    assert_string_equal(suggested("dmaage"), "damage");
    assert_string_equal(suggested("MAX_HP"), "max-hp");
    assert_string_equal(suggested("maxstacking"), "max-stacking");
    assert_string_equal(suggested("ph"), "hp");
    assert_string_equal(suggested("colour"), "");
    assert_string_equal(suggested(""), "");
}

RUN_TESTS(cmocka_unit_test(the_line_is_quoted_with_a_caret), cmocka_unit_test(control_codes_are_made_harmless),
          cmocka_unit_test(a_long_line_is_cut_round_the_column),
          cmocka_unit_test(repeats_are_dropped_and_a_flood_is_counted), cmocka_unit_test(near_misses_get_a_suggestion))
