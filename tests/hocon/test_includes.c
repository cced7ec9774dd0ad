#define _XOPEN_SOURCE 700
#include "reading.h"

#include <sys/stat.h>
#include <unistd.h>

static const char *json_of_main(const char *text) {
    return json_of_file(scratch_file("mod/main.conf", text), NULL);
}

static void assert_main_refused(const char *text, const char *message) {
    assert_string_equal(json_of_file(scratch_file("mod/main.conf", text), scratch_path("mod")), "");
    assert_contains(last_messages(), message);
}

TEST(every_form_of_include_reads_beside_the_includer) {
    scratch_file("mod/x.conf", "x += 1");
    assert_string_equal(
        json_of_main("include file(\"x.conf\")\ninclude required( file( \"x.conf\" ) )\ninclude\n\"x\""),
        "{\"x\":[1,1,1]}");
    assert_main_refused("include required(\"x.conf\"", "brackets");
    assert_main_refused("include required (\"x.conf\")", "needs a file name");
    assert_main_refused("include \"x\" \".conf\"", "expected a comma");
}

TEST(a_name_without_an_extension_reads_json_and_then_conf) {
    scratch_file("mod/both.json", "{\"a\": 1, \"b\": 1}");
    scratch_file("mod/both.conf", "b = 2");
    assert_string_equal(json_of_main("include \"both\""), "{\"a\":1,\"b\":2}");
}

TEST(paths_are_fixed_up_through_nested_includes) {
    scratch_file("mod/outer.conf", "inner { include \"inner.conf\" }");
    scratch_file("mod/inner.conf", "l += ${x}\nx = 2\ny = ${top}");
    assert_string_equal(json_of_main("top = 9, a.inner.l = [1], a { include \"outer.conf\" }"),
                        "{\"top\":9,\"a\":{\"inner\":{\"l\":[1,2],\"x\":2,\"y\":9}}}");
}

TEST(a_missing_file_is_a_warning_and_is_still_listed) {
    assert_string_equal(json_of_main("include \"absent.conf\""), "{}");
    assert_contains(last_messages(), "main.conf:1:1: warning: 'absent.conf' is not included");
    int32_t count = 0;
    const HoconSource *sources = hocon_sources(last_reader(), &count);
    assert_int_equal(count, 2);
    assert_string_equal(sources[1].path, scratch_path("mod/absent.conf"));
    assert_true(sources[0].stamp != 0 && sources[1].stamp == 0);
}

TEST(what_cannot_be_included_is_named) {
    scratch_file("mod/list.conf", "[1]");
    scratch_file("mod/back.conf", "include \"./main.conf\"");
    require(mkfifo(scratch_path("mod/pipe.conf"), 0600) == 0);
    assert_main_refused("include \"list.conf\"", "list.conf:1:1: a file must hold an object");
    assert_main_refused("include \"back.conf\"", "the includes form a cycle");
    assert_main_refused("include \"pipe.conf\"", "not an ordinary file");
    assert_main_refused("include url(\"file:x.conf\")", "not supported");
    assert_main_refused("include required(classpath(\"x.conf\"))", "not supported");
    assert_refused("include \"x.conf\"", "this text is not a file");
    assert_string_equal(json_of_file(scratch_path("nowhere.conf"), NULL), "");
    assert_contains(last_messages(), "nowhere.conf: cannot read this file");
}

TEST(a_confined_layer_cannot_leave_its_folder) {
    const char *outside = scratch_file("mod-next-door/secret.conf", "secret = 1");
    scratch_file("mod/sub/inside.conf", "a = 1");
    require(symlink(outside, scratch_path("mod/link.conf")) == 0);
    require(symlink(scratch_path("mod-next-door"), scratch_path("mod/door")) == 0);
    Arena arena = {0};
    const char *const names[] = {
        "../mod-next-door/secret.conf", "../absent.conf", "absent/../../x.conf", "link.conf", "door/secret", outside};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_main_refused(arena_format(&arena, "include \"%s\"", names[i]), "outside the mod's folder");
    arena_free(&arena);
    assert_string_equal(
        json_of_file(scratch_file("mod/main.conf", "include \"sub/../sub/inside.conf\""), scratch_path("mod")),
        "{\"a\":1}");
}

TEST(includes_are_limited_in_depth_and_number) {
    Arena arena = {0};
    for (int32_t i = 1; i <= HOCON_MAX_INCLUDE_DEPTH; i++) {
        scratch_file(arena_format(&arena, "mod/deep%d.conf", i),
                     arena_format(&arena, "include \"deep%d.conf\"", i + 1));
        scratch_file(arena_format(&arena, "mod/wide%d.conf", i),
                     arena_format(&arena, "include \"wide%d.conf\"\ninclude \"wide%d.conf\"", i + 1, i + 1));
    }
    scratch_file(arena_format(&arena, "mod/deep%d.conf", HOCON_MAX_INCLUDE_DEPTH + 1), "a = 1");
    arena_free(&arena);
    assert_string_equal(json_of_main("include \"deep2.conf\""), "{\"a\":1}");
    assert_main_refused("include \"deep1.conf\"", "the limit is 32");
    scratch_file("mod/wide20.conf", "");
    assert_main_refused("include \"wide1.conf\"", "too many includes");
}

RUN_TESTS(cmocka_unit_test(every_form_of_include_reads_beside_the_includer),
          cmocka_unit_test(a_name_without_an_extension_reads_json_and_then_conf),
          cmocka_unit_test(paths_are_fixed_up_through_nested_includes),
          cmocka_unit_test(a_missing_file_is_a_warning_and_is_still_listed),
          cmocka_unit_test(what_cannot_be_included_is_named),
          cmocka_unit_test(a_confined_layer_cannot_leave_its_folder),
          cmocka_unit_test(includes_are_limited_in_depth_and_number))
