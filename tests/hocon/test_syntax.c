#include "reading.h"

#include "hocon/write.h"

TEST(keys_may_be_empty_or_look_like_other_things) {
    assert_reads("\"\" = 1, a.\"\".b = 2", "{\"\":1,\"a\":{\"\":{\"b\":2}}}");
    assert_reads("3.14 = pi, 10foo.x = 1, -1 = n", "{\"3\":{\"14\":\"pi\"},\"10foo\":{\"x\":1},\"-1\":\"n\"}");
    assert_reads("\"a\\u0000b\" = 1, \"a\\u0000c\" = \"\\u0000\"", "{\"a\\u0000b\":1,\"a\\u0000c\":\"\\u0000\"}");
    assert_reads("include.x = 1", "{\"include\":{\"x\":1}}");
    assert_reads("a\n=\n1\n, b\n{}", "{\"a\":1,\"b\":{}}");
    assert_refused("a. = 1", "a dot in a key");
    assert_refused("${a} = 1", "expected a key");
}

TEST(numbers_keep_their_digits_and_come_out_as_json) {
    assert_reads("seed = 18446744073709551615", "{\"seed\":18446744073709551615}");
    assert_reads("a = [007, -.5, 1., 1.e2, -, 1e, 1-2]", "{\"a\":[7,-0.5,1.0,1.0e2,\"-\",\"1e\",\"1-2\"]}");
    assert_reads("a = 1.50, b = ${a}x", "{\"a\":1.50,\"b\":\"1.50x\"}");
}

TEST(errors_have_a_place_and_a_cause) {
    assert_refused("a = 1\nb = 10 * STR", "t.conf:2:8: '*' is only allowed between quotes");
    assert_refused("é = 1d6+2", "t.conf:1:8: ");
    assert_refused("a {\n b = [1\n}", "t.conf:2:6: this '[' is never closed");
    assert_refused("a {\n b = 1\n", "t.conf:1:3: this '{' is never closed");
    assert_refused("a = \"x”\n", "curly quote");
    assert_refused("a = \"x\ty\"", "a tab or control code");
    assert_refused("a = \"\\u12\"", "four hexadecimal digits");
    assert_refused("a = #c0ffee", "needs quotes");
    assert_refused("[1, 2]", "must hold an object");
    assert_refused("{} a = 1", "nothing may follow");
    assert_refused("a = ${b", "needs a '}'");
    assert_refused("a = [{ b += 1 }]", "inside a list");
}

TEST(faulty_values_are_all_reported_and_the_rest_is_kept) {
    assert_refused("a = 1 * 2 * 3\nb = ${nope}\nc = x: y\nd = 4", "t.conf:1:7: ");
    assert_contains(last_messages(), "t.conf:2:5: ${nope} is not defined");
    assert_contains(last_messages(), "t.conf:3:6: ':' cannot");
    assert_null(strstr(last_messages(), "t.conf:1:11"));
    const HoconValue *salvaged = hocon_salvage(last_reader());
    assert_int_equal(hocon_get(salvaged, "a")->type, HOCON_INVALID);
    assert_string_equal(hocon_get(salvaged, "d")->text, "4");
}

TEST(a_curly_quote_is_valid_but_gets_a_warning) {
    assert_reads("a = “x”", "{\"a\":\"“x”\"}");
    assert_contains(last_messages(), "t.conf:1:5: warning: this is a curly quote");
    assert_reads("a = the “Grey” isn’t", "{\"a\":\"the “Grey” isn’t\"}");
    assert_string_equal(last_messages(), "");
}

TEST(utf16_reads_the_same_and_other_encodings_are_named) {
    static const char LITTLE[] = "\xff\xfe"
                                 "a\0=\0\xe9\0\x3d\xd8\x09\xdc\r\0\n\0";
    static const char BIG[] = "\xfe\xff\0a\0=\0\xe9\xd8\x3d\xdc\x09";
    assert_string_equal(json_of_bytes(LITTLE, sizeof LITTLE - 1), "{\"a\":\"é🐉\"}");
    assert_string_equal(json_of_bytes(LITTLE + 2, sizeof LITTLE - 3), "{\"a\":\"é🐉\"}");
    assert_string_equal(json_of_bytes(BIG, sizeof BIG - 1), "{\"a\":\"é🐉\"}");
    assert_string_equal(json_of_bytes(BIG, sizeof BIG - 3), "");
    assert_contains(last_messages(), "t.conf:1:4: this is not text");
    assert_refused("a = 1\nb = caf\xe9\n", "t.conf:2:8: this is not UTF-8");
}

TEST(values_and_keys_know_their_origin_through_merges) {
    assert_reads("base { hp = 1 }\nrat = ${base}\nrat.é.xp =  2",
                 "{\"base\":{\"hp\":1},\"rat\":{\"hp\":1,\"é\":{\"xp\":2}}}");
    const HoconValue *rat = hocon_get(last_tree(), "rat");
    const HoconField *hp = hocon_field(rat, "hp"), *xp = hocon_field(hocon_get(rat, "é"), "xp");
    assert_true(hp->origin.line == 1 && hp->origin.column == 8 && hp->value->origin.column == 13);
    assert_true(xp->origin.line == 3 && xp->origin.column == 7 && xp->value->origin.column == 13);
}

TEST(the_readable_form_quotes_only_what_it_must) {
    json_of("a { b = [1, x-y, \"true\", \"2\"], \"c.d\" {} }, include-me = \"two words\", \"include\" = null");
    Buffer text = {0};
    hocon_write(last_tree(), &text);
    assert_string_equal(
        text.data, "a { b = [1, x-y, \"true\", \"2\"], \"c.d\" {} }\ninclude-me = \"two words\"\n\"include\" = null");
    buffer_free(&text);
}

RUN_TESTS(cmocka_unit_test(keys_may_be_empty_or_look_like_other_things),
          cmocka_unit_test(numbers_keep_their_digits_and_come_out_as_json),
          cmocka_unit_test(errors_have_a_place_and_a_cause),
          cmocka_unit_test(faulty_values_are_all_reported_and_the_rest_is_kept),
          cmocka_unit_test(a_curly_quote_is_valid_but_gets_a_warning),
          cmocka_unit_test(utf16_reads_the_same_and_other_encodings_are_named),
          cmocka_unit_test(values_and_keys_know_their_origin_through_merges),
          cmocka_unit_test(the_readable_form_quotes_only_what_it_must))
