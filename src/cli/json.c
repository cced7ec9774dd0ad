#include "cli/json.h"

#include <inttypes.h>
#include <string.h>

static void begin_value(Buffer *out, const char *key) {
    if (out->length && !strchr("{[\n", out->data[out->length - 1])) buffer_add_text(out, ", ");
    if (!key) return;
    buffer_add_quoted(out, key, strlen(key));
    buffer_add_text(out, ": ");
}

void json_open(Buffer *out, const char *key, char bracket) {
    begin_value(out, key);
    buffer_add_char(out, bracket);
}

void json_close(Buffer *out, char bracket) {
    buffer_add_char(out, bracket);
}

void json_end_line(Buffer *out) {
    buffer_add_text(out, "}\n");
}

void json_number(Buffer *out, const char *key, int64_t number) {
    begin_value(out, key);
    buffer_format(out, "%" PRId64, number);
}

void json_unsigned(Buffer *out, const char *key, uint64_t number) {
    begin_value(out, key);
    buffer_format(out, "%" PRIu64, number);
}

void json_bool(Buffer *out, const char *key, bool value) {
    begin_value(out, key);
    buffer_add_text(out, value ? "true" : "false");
}

void json_text(Buffer *out, const char *key, const char *text) {
    begin_value(out, key);
    if (text)
        buffer_add_quoted(out, text, strlen(text));
    else
        buffer_add_text(out, "null");
}

void json_cell(Buffer *out, const char *key, Cell cell) {
    begin_value(out, key);
    buffer_format(out, "[%d, %d]", cell.x, cell.y);
}

void json_hash(Buffer *out, const char *key, uint64_t hash) {
    begin_value(out, key);
    buffer_format(out, "\"%016" PRIx64 "\"", hash);
}
