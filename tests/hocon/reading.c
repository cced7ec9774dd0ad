#include "reading.h"

#include "hocon/write.h"

static Diagnostics diagnostics;
static HoconReader *reader;
static const HoconValue *tree;
static Buffer json, messages;

static void start(void) {
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    reader = hocon_reader_new(&diagnostics);
}

static const char *finish(void) {
    tree = hocon_resolve(reader);
    buffer_truncate(&json, 0);
    buffer_truncate(&messages, 0);
    if (tree) hocon_write_json(tree, &json);
    diagnostics_format(&diagnostics, &messages);
    assert_int_equal(tree == NULL, diagnostics.error_count > 0);
    return buffer_text(&json);
}

const char *json_of_bytes(const char *bytes, size_t size) {
    start();
    hocon_add_text(reader, "t.conf", bytes, size);
    return finish();
}

const char *json_of(const char *text) {
    return json_of_bytes(text, strlen(text));
}

const char *json_of_file(const char *path, const char *confine_to) {
    start();
    hocon_add_file(reader, path, confine_to);
    return finish();
}

const char *last_messages(void) {
    return buffer_text(&messages);
}

const HoconValue *last_tree(void) {
    return tree;
}

const HoconReader *last_reader(void) {
    return reader;
}
