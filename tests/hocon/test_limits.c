/* Quadratic work would allocate past the memory limit at these sizes, so passing shows that it is linear. */
#include "reading.h"

enum { MANY = 20000 };

/* `first`, then `line` so many times: in it, each @ becomes the line's number from 1, and each ~ one less. */
static const char *repeated(const char *first, const char *line, int32_t count) {
    static Buffer text;
    buffer_truncate(&text, 0);
    buffer_add_text(&text, first);
    for (int32_t number = 1; number <= count; number++) {
        for (const char *at = line; *at; at++) {
            if (*at == '@' || *at == '~') {
                buffer_format(&text, "%d", number - (*at == '~'));
            } else {
                buffer_add_char(&text, *at);
            }
        }
    }
    return text.data;
}

static int32_t size_of_a(const char *text) {
    json_of(text);
    require(last_tree());
    return hocon_get(last_tree(), "a")->count;
}

TEST(long_runs_of_appends_and_merges_are_read) {
    assert_int_equal(size_of_a(repeated("", "a += @\n", MANY)), MANY);
    assert_int_equal(size_of_a(repeated("", "a { k@ = 1 }\n", MANY)), MANY);
    assert_int_equal(size_of_a(repeated("a {}\n", "a = ${a} { k@ = 1 }\n", MANY)), MANY);
    assert_int_equal(size_of_a(repeated("a.k0 = 1\n", "a.k@ = ${a.k~}\n", MANY)), MANY + 1);
}

TEST(chains_and_nesting_stop_at_their_limits) {
    assert_int_equal(size_of_a(repeated("", "a.k~ = ${?a.k@}x\n", HOCON_MAX_CHAIN)), HOCON_MAX_CHAIN);
    assert_refused(repeated("", "k~ = ${k@}\n", MANY), "the limit is 1000");
    assert_refused(repeated("a = ", "[", MANY), "the limit is 128 levels");
    assert_refused(repeated("", "a {", MANY), "the limit is 128 levels");
    assert_refused(repeated("a", ".a", MANY), "the limit is 128 levels");
    assert_refused(repeated("k0 = 1\n", "k@ = [${k~}]\n", MANY), "the limit is 128 levels");
}

TEST(substitutions_cannot_grow_without_bound) {
    assert_refused(repeated("k0 = [1]\n", "k@ = [${k~}, ${k~}]\n", 60), "too large");
    assert_refused(repeated("k0 = {}\n", "k@ { l = ${k~} {}, r = ${k~} {} }\n", 60), "too large");
    assert_refused(repeated("k0 = x\n", "k@ = ${k~}${k~}\n", 60), "too large");
    assert_refused(repeated("k0 = [1]\nk0 = ${k0}", " ${k0}${k0}${k0}${k0}${k0}${k0}${k0}${k0}\nk0 = ${k0}", 60),
                   "too large");
}

TEST(too_much_text_is_refused_unread) {
    size_t size = (size_t)HOCON_MAX_MEGABYTES * 1024 * 1024 + 1;
    char *text = calloc(size, 1);
    assert_string_equal(json_of_bytes(text, size), "");
    free(text);
    assert_contains(last_messages(), "t.conf:1:1: too large: the limit is 32 MB");
}

RUN_TESTS(cmocka_unit_test(long_runs_of_appends_and_merges_are_read),
          cmocka_unit_test(chains_and_nesting_stop_at_their_limits),
          cmocka_unit_test(substitutions_cannot_grow_without_bound), cmocka_unit_test(too_much_text_is_refused_unread))
