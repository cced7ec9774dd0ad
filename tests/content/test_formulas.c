#include "support/testing.h"

#include "content/reader/formula_parser.h"

/* The steps in postfix order, or what is wrong. */
static const char *compiled(const char *source) {
    static const char *const OPERATORS[] = {"neg", "+", "-", "*", "/", "%", "min", "max"};
    static Buffer text;
    buffer_truncate(&text, 0);
    Defs *defs = defs_create();
    defs_declare(defs, TABLE_STAT, "STR");
    Formula formula = {0};
    if (formula_parse(defs, source, &formula, &text) && !formula.count) buffer_format(&text, "%d", formula.constant);
    for (int32_t i = 0; i < formula.count; i++) {
        FormulaStep step = formula.steps[i];
        if (i) buffer_add_char(&text, ' ');
        switch (step.code) {
        case FORMULA_NUMBER: buffer_format(&text, "%d", step.value); break;
        case FORMULA_SOURCE_STAT: buffer_add_text(&text, defs_stat(defs, step.value)->head.id); break;
        case FORMULA_TARGET_STAT: buffer_format(&text, "their-%s", defs_stat(defs, step.value)->head.id); break;
        case FORMULA_VARIABLE: buffer_add_text(&text, VARIABLE_NAMES[step.value]); break;
        case FORMULA_DICE: buffer_format(&text, "%dd%d", step.value, step.sides); break;
        default: buffer_add_text(&text, OPERATORS[step.code - FORMULA_NEGATE]);
        }
    }
    defs_destroy(defs);
    return text.data;
}

#define assert_compiles(source, steps) assert_string_equal(compiled(source), steps)
#define assert_fails(source, problem) assert_contains(compiled(source), problem)

TEST(operators_bind_as_in_arithmetic) {
    assert_compiles("1 + 2 * 3 - 4", "1 2 3 * + 4 -");
    assert_compiles("(1+2)%3/4", "1 2 + 3 % 4 /");
    assert_compiles("-STR * -2", "STR neg -2 *");
    assert_compiles("1 - -2d6", "1 2d6 neg -");
    assert_compiles("max (1, min(2, 3), +4)", "1 2 3 min max 4 max");
    assert_compiles(" -2147483648 ", "-2147483648");
}

TEST(the_longest_declared_name_wins) {
    assert_compiles("max-hp-1", "max-hp 1 -");
    assert_compiles("hp-damage", "hp damage -");
    assert_compiles("target.max-hp-source.STR", "their-max-hp STR -");
    assert_compiles("target.pile + rank", "target.pile rank +");
    assert_compiles("d6-d4", "1d6 1d4 -");
}

TEST(a_bad_formula_says_why) {
    assert_fails("", "at its end");
    assert_fails("2 * (3", "expected ')'");
    assert_fails("2 STR", "at \"STR\"");
    assert_fails("target.STRR", "unknown stat 'target.STRR'; did you mean 'STR'?");
    assert_fails("1.5 * STR", "must be whole");
    assert_fails("2147483648", "out of range");
    assert_fails("1001d6", "too many dice");
    assert_fails("2d0", "at least 1 side");
    assert_fails("min(1)", "a second value");
}

TEST(size_and_nesting_are_limited) {
    Buffer sum = {0}, brackets = {0};
    for (int32_t i = 0; i < 10000; i++) {
        buffer_add_text(&sum, "1+");
        buffer_add_text(&brackets, "(-");
    }
    assert_fails(sum.data, "too long");
    assert_fails(brackets.data, "nested too deeply");
    buffer_free(&sum);
    buffer_free(&brackets);
}

RUN_TESTS(cmocka_unit_test(operators_bind_as_in_arithmetic), cmocka_unit_test(the_longest_declared_name_wins),
          cmocka_unit_test(a_bad_formula_says_why), cmocka_unit_test(size_and_nesting_are_limited))
