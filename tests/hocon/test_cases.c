/* cases.jsonl holds files with the answers that the format's reference implementation gives for them. */
#include "reading.h"

#include "base/os/os.h"
#include "hocon/write.h"

static bool same(const HoconValue *a, const HoconValue *b) {
    if (!a || !b || a->type != b->type) return false;
    if (a->type == HOCON_NUMBER) return strtod(a->text, NULL) == strtod(b->text, NULL);
    if (a->count != b->count) return false;
    if (hocon_is_scalar(a)) return memcmp(a->text, b->text, (size_t)a->count) == 0;
    for (int32_t i = 0; i < a->count; i++) {
        bool is_array = a->type == HOCON_ARRAY;
        if (is_array ? !same(a->items[i], b->items[i]) : !same(a->fields[i].value, hocon_get(b, a->fields[i].key)))
            return false;
    }
    return true;
}

static void check_case(const HoconValue *example) {
    Arena arena = {0};
    const char *name = hocon_get(example, "name")->text;
    const HoconValue *files = hocon_get(example, "files"), *expected = hocon_get(example, "expect");
    for (int32_t i = 0; i < files->count; i++)
        scratch_file(arena_format(&arena, "%s/%s", name, files->fields[i].key), files->fields[i].value->text);
    const char *json = json_of_file(scratch_path(arena_format(&arena, "%s/main.conf", name)), NULL);
    if (expected ? !same(last_tree(), expected) : *json != '\0') fail_msg("%s gives %s%s", name, json, last_messages());
    if (expected) {
        Buffer readable = {0};
        hocon_write(expected, &readable);
        json_of(buffer_text(&readable));
        if (!same(last_tree(), expected)) fail_msg("%s does not survive being written as\n%s", name, readable.data);
        buffer_free(&readable);
    }
    arena_free(&arena);
}

TEST(every_case_gives_the_reference_answer) {
    Buffer lines = {0};
    buffer_add_text(&lines, "cases = [");
    require(os_read_file(SOURCE_DIR "/tests/hocon/cases.jsonl", SIZE_MAX / 2, &lines));
    buffer_add_text(&lines, "]");
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_text(reader, "cases.jsonl", lines.data, lines.length);
    const HoconValue *cases = hocon_get(hocon_resolve(reader), "cases");
    require(cases && cases->count == 99);
    for (int32_t i = 0; i < cases->count; i++) check_case(cases->items[i]);
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    buffer_free(&lines);
}

RUN_TESTS(cmocka_unit_test(every_case_gives_the_reference_answer))
