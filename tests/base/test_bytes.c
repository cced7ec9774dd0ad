#include "support/testing.h"

#include "base/numbers/bytes.h"

static Bytes bytes_in(const char *data, size_t size) {
    return (Bytes){.data = (const uint8_t *)data, .left = size};
}

TEST(the_layout_is_fixed) {
    Buffer out = {0};
    bytes_put_word(&out, 0x0102030405, 4);
    bytes_put_varint(&out, 300);
    bytes_put_signed(&out, -2);
    bytes_put_signed(&out, 2);
    bytes_put_text(&out, "ab");
    assert_string_equal(out.data, "\5\4\3\2\xac\2\3\4\2ab");
    buffer_free(&out);
}

TEST(extremes_come_back) {
    Buffer out = {0}, room = {0};
    bytes_put_varint(&out, UINT64_MAX);
    bytes_put_signed(&out, INT32_MIN);
    bytes_put_signed(&out, INT32_MAX);
    bytes_put_word(&out, UINT64_MAX - 1, 8);
    bytes_put_text(&out, "");
    Bytes in = bytes_of(&out);
    assert_int_equal(bytes_get_varint(&in), UINT64_MAX);
    assert_int_equal(bytes_get_signed(&in), INT32_MIN);
    assert_int_equal(bytes_get_signed(&in), INT32_MAX);
    assert_int_equal(bytes_get_word(&in, 8), UINT64_MAX - 1);
    assert_string_equal(bytes_get_text(&in, &room), "");
    assert_false(in.left || in.failed);
    buffer_free(&out);
    buffer_free(&room);
}

TEST(a_bad_read_fails_for_good_and_gives_zeros) {
    Buffer room = {0};
    Bytes short_word = bytes_in("\1\2", 2), unended = bytes_in("\x80", 1), too_many = bytes_in("\5\1", 2);
    Bytes too_long = bytes_in("\xff\xff\xff\xff\xff\xff\xff\xff\xff\2", 10), wide = bytes_in("\x80\x80\x80\x80\x10", 5);
    Bytes short_text = bytes_in("\5ab", 3), zero_in_text = bytes_in("\2a", 3);
    assert_int_equal(bytes_get_word(&short_word, 4), 0);
    assert_int_equal(bytes_get_varint(&unended), 0);
    assert_int_equal(bytes_get_count(&too_many, 4), 0);
    assert_int_equal(bytes_get_varint(&too_many), 0);
    assert_int_equal(bytes_get_varint(&too_long), 0);
    assert_int_equal(bytes_get_signed(&wide), 0);
    assert_string_equal(bytes_get_text(&short_text, &room), "");
    assert_string_equal(bytes_get_text(&zero_in_text, &room), "");
    assert_true(short_word.failed && unended.failed && too_many.failed && too_long.failed && wide.failed &&
                short_text.failed && zero_in_text.failed);
    buffer_free(&room);
}

RUN_TESTS(cmocka_unit_test(the_layout_is_fixed), cmocka_unit_test(extremes_come_back),
          cmocka_unit_test(a_bad_read_fails_for_good_and_gives_zeros))
