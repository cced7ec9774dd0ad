#include "support/testing.h"

#include "base/text/utf8.h"

TEST(every_character_reads_back_as_it_was_written) {
    Buffer text = {0};
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        if (character >= 0xd800 && character <= 0xdfff) continue;
        buffer_truncate(&text, 0);
        utf8_append(&text, character);
        const char *at = buffer_text(&text);
        require(utf8_next(&at) == character && !*at);
    }
    buffer_free(&text);
}

TEST(a_bad_sequence_costs_one_byte) {
    /* A stray continuation, an overlong form, a surrogate, one past the last character, and two that are cut short. */
    static const char *const BAD[] = {"\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82", "\xf0"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        const char *at = BAD[i];
        assert_int_equal(utf8_next(&at), UTF8_REPLACEMENT);
        assert_ptr_equal(at, BAD[i] + 1);
    }
}

TEST(letters_have_capitals_in_any_alphabet) {
    static const uint32_t SMALL[] = U"aéÿłжω"
                                    U"ßςıµ1",
                          CAPITAL[] = U"AÉŸŁЖΩ"
                                      U"ßςıµ1";
    for (int32_t i = 0; SMALL[i]; i++) assert_int_equal(utf8_capital(SMALL[i]), CAPITAL[i]);
    assert_true(utf8_equal_ignoring_case("Żuk", "żUK"));
    assert_false(utf8_equal_ignoring_case("Self", "selfish"));
}

RUN_TESTS(cmocka_unit_test(every_character_reads_back_as_it_was_written),
          cmocka_unit_test(a_bad_sequence_costs_one_byte), cmocka_unit_test(letters_have_capitals_in_any_alphabet))
