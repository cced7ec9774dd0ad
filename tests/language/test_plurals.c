/* CLDR's plural rules, as it writes them. */
#include "language/plural.h"
#include "support/testing.h"

static const PluralRules POLISH = {{
    [PLURAL_ONE] = "i = 1 and v = 0 @integer 1",
    [PLURAL_FEW] = "v = 0 and i % 10 = 2..4 and i % 100 != 12..14",
    [PLURAL_MANY] = "v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 12..14",
}};
static const PluralRules ARABIC = {{"n = 0", "n = 1", "n = 2", "n % 100 = 3..10", "n % 100 = 11..99"}};

static void assert_forms(const PluralRules *rules, Plural form, const int64_t *counts, int32_t length) {
    for (int32_t i = 0; i < length; i++)
        assert_string_equal(PLURAL_NAMES[plural_of(rules, counts[i])], PLURAL_NAMES[form]);
}
#define ASSERT_FORMS(rules, form, ...)                                                                                 \
    assert_forms(&(rules), form, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

TEST(counts_take_their_forms) {
    ASSERT_FORMS(ENGLISH_PLURALS, PLURAL_ONE, 1, -1);
    ASSERT_FORMS(ENGLISH_PLURALS, PLURAL_OTHER, 0, 2, 21, INT64_MIN);
    ASSERT_FORMS(POLISH, PLURAL_ONE, 1);
    ASSERT_FORMS(POLISH, PLURAL_FEW, 2, 4, 22, 103);
    ASSERT_FORMS(POLISH, PLURAL_MANY, 0, 5, 12, 14, 21, 112);
    ASSERT_FORMS(ARABIC, PLURAL_ZERO, 0);
    ASSERT_FORMS(ARABIC, PLURAL_TWO, 2);
    ASSERT_FORMS(ARABIC, PLURAL_FEW, 3, 110);
    ASSERT_FORMS(ARABIC, PLURAL_OTHER, 100, 102);
    assert_false(plural_is_used(&POLISH, PLURAL_OTHER));
    assert_true(plural_is_used(&ARABIC, PLURAL_OTHER));
}

TEST(a_faulty_rule_says_where) {
    assert_null(plural_condition_fault("n=1,3..5 or e = 0 and i%1000000!=0"));
    assert_string_equal(plural_condition_fault("n == 1"), "= 1");
    assert_string_equal(plural_condition_fault("x = 1"), "x = 1");
    assert_string_equal(plural_condition_fault("n = 1 && v = 0"), "&& v = 0");
    assert_string_equal(plural_condition_fault("n % 0 = 1"), " = 1");
    assert_string_equal(plural_condition_fault("n = 1 or"), "");
}

RUN_TESTS(cmocka_unit_test(counts_take_their_forms), cmocka_unit_test(a_faulty_rule_says_where))
