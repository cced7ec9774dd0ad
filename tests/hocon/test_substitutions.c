#include "reading.h"

TEST(a_field_that_names_itself_looks_back) {
    assert_reads("a { b { c = 1 } }, a = ${a.b}, a { b = 2 }", "{\"a\":{\"b\":2,\"c\":1}}");
    assert_reads("a = [1], a += ${a}", "{\"a\":[1,[1]]}");
    assert_reads("a { x = 1 }, a = ${a} { x = 2, old = ${a.x} }", "{\"a\":{\"x\":2,\"old\":1}}");
    assert_reads("a.l = [1], a.l += 2, a = ${a} { l += 3 }, a.l += 4", "{\"a\":{\"l\":[1,2,3,4]}}");
    assert_reads("a = 1, a = ${b}, b = ${a}", "{\"a\":1,\"b\":1}");
    assert_refused("a = ${a}, a { x = 1 }", "no earlier value");
}

TEST(appending_keeps_inherited_items) {
    assert_reads("a.l = [1], b = ${a}, b.l += 2", "{\"a\":{\"l\":[1]},\"b\":{\"l\":[1,2]}}");
    assert_reads("a.l = [1], b = ${a} { l += 2 }", "{\"a\":{\"l\":[1]},\"b\":{\"l\":[1,2]}}");
    assert_reads("a += 1, a += 2, b = ${a} [3], c = ${a} [4]", "{\"a\":[1,2],\"b\":[1,2,3],\"c\":[1,2,4]}");
    assert_reads("a.1 = y, a.0 = x, a += z", "{\"a\":[\"x\",\"y\",\"z\"]}");
    assert_refused("a = null, a += 1", "+= adds to a list, but this key holds null");
}

TEST(what_is_overridden_is_never_evaluated) {
    assert_reads("a = ${nope}, a = 1", "{\"a\":1}");
    assert_reads("a = ${a}, a = 5, a { x = 1 }", "{\"a\":{\"x\":1}}");
    assert_reads("a { x = ${nope} }, a = ${b}, b = 2", "{\"a\":2,\"b\":2}");
    assert_refused("a = ${nope}, a { x = 1 }", "${nope} is not defined");
}

TEST(a_cleared_object_stays_cleared_when_it_is_inherited) {
    assert_reads("a { x = null, x.q = 1 }, b.x.p = 1, b = ${a}", "{\"a\":{\"x\":{\"q\":1}},\"b\":{\"x\":{\"q\":1}}}");
}

TEST(optional_substitutions_vanish) {
    assert_reads("a = ${?x}${?y}, b = ${?x}${n}, n = 4", "{\"b\":4,\"n\":4}");
    assert_reads("l = [1], a = ${l} ${?x} ${l}", "{\"l\":[1],\"a\":[1,1]}");
    assert_reads("a = 5, b = ${?a.x}", "{\"a\":5}");
    assert_reads("a = ${?b}, b = ${?a}", "{}");
    assert_reads("a = [${?a}], b { c = ${?b} }", "{\"a\":[],\"b\":{}}");
}

TEST(cycles_are_errors) {
    assert_refused("a = ${b}, b = ${c}, c = ${a}", "cycle");
    assert_refused("a = [1], a = [${a}]", "cycle");
    assert_refused("a.b = ${a} { x = 1 }", "cycle");
    assert_refused("a = ${c.x}, a { x {} }, c = ${a}", "cycle");
}

TEST(only_like_things_join) {
    assert_refused("a = [1] foo", "cannot join text to a list");
    assert_refused("l = [1], a = ${l} \" \" ${l}", "cannot join");
    assert_refused("o {}, a = x${o}", "cannot join an object to text");
}

TEST(a_missing_path_gets_a_suggestion_and_never_the_environment) {
    assert_refused("rats.big = 1, a = ${rats.bgi}", "${rats.bgi} is not defined; did you mean 'big'?");
    assert_refused("a = ${PATH}", "${PATH} is not defined");
}

RUN_TESTS(cmocka_unit_test(a_field_that_names_itself_looks_back), cmocka_unit_test(appending_keeps_inherited_items),
          cmocka_unit_test(what_is_overridden_is_never_evaluated),
          cmocka_unit_test(a_cleared_object_stays_cleared_when_it_is_inherited),
          cmocka_unit_test(optional_substitutions_vanish), cmocka_unit_test(cycles_are_errors),
          cmocka_unit_test(only_like_things_join),
          cmocka_unit_test(a_missing_path_gets_a_suggestion_and_never_the_environment))
