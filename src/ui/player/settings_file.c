#include "ui/player/settings_file.h"

#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "hocon/hocon.h"
#include "ui/player/settings_text.h"

enum { LARGEST_FILE = 1 << 20, MOST_BROKEN_LINES = 40 };

static size_t line_length(const char *line) {
    return strcspn(line, "\r\n");
}

/* What is wrong with a text. Its line is 0 if nothing is. */
typedef struct Fault {
    int32_t line, column;
    const char *message;
} Fault;

typedef struct Reading {
    Settings *settings;
    Diagnostics *diagnostics;
    const char *name;
    Arena arena;
} Reading;

/* With `take`, a text that has no fault is read into the settings. */
static Fault parse(Reading *reading, const char *text, size_t length, bool take) {
    Diagnostics found = {0};
    HoconReader *reader = hocon_reader_new(&found);
    hocon_expect_handwritten(reader);
    hocon_add_text(reader, reading->name, text, length);
    const HoconValue *root = hocon_resolve(reader);
    if (root && take) settings_take(reading->settings, root, reading->diagnostics);
    Fault fault = {0};
    for (int32_t i = 0; i < arrcount(found.items) && !fault.line; i++) {
        const Diagnostic *item = &found.items[i];
        if (!item->is_warning)
            fault = (Fault){int_max(item->line, 1), item->column, arena_text(&reading->arena, item->message)};
    }
    hocon_reader_free(reader);
    diagnostics_free(&found);
    return fault;
}

/* A missing value or bracket trips the reader only further down. So the line to blame is the nearest, going up, that
 * is broken even by itself. Reports it and turns it into spaces; false if there is none. */
static bool drop_culprit(Reading *reading, const SourceFile *file, char *text, Fault fault) {
    for (int32_t line = int_min(fault.line, file->line_count); line > 0; line--) {
        size_t start = file->line_starts[line - 1];
        size_t end = line < file->line_count ? file->line_starts[line] - 1 : file->length;
        Fault own = parse(reading, text + start, end - start, false);
        if (!own.line) continue;
        diagnostics_error(reading->diagnostics, (Origin){file, line, own.line == 1 ? own.column : 1}, "%s",
                          own.message);
        memset(text + start, ' ', end - start);
        return true;
    }
    return false;
}

void settings_read(Settings *settings, const char *name, const Buffer *text, Diagnostics *diagnostics) {
    Reading reading = {settings, diagnostics, name, {0}};
    const SourceFile *file = source_file_new(&reading.arena, name, buffer_text(text), text->length);
    char *rest = arena_copy(&reading.arena, file->text, file->length);
    Fault fault = parse(&reading, rest, file->length, true);
    for (int32_t i = 0; i < MOST_BROKEN_LINES && drop_culprit(&reading, file, rest, fault); i++)
        fault = parse(&reading, rest, file->length, true);
    if (fault.line) diagnostics_file_error(diagnostics, name, "%s; using the default settings", fault.message);
    arena_free(&reading.arena);
}

static bool read_file(const char *path, Buffer *text) {
    errno = EINVAL;
    return os_is_file(path) && os_read_file(path, LARGEST_FILE, text);
}

void settings_load(Settings *settings, const char *path, Diagnostics *diagnostics) {
    Buffer text = {0};
    if (read_file(path, &text)) {
        settings_read(settings, path, &text, diagnostics);
    } else if (os_exists(path)) {
        diagnostics_file_error(diagnostics, path, "cannot read this file: %s; using the default settings",
                               strerror(errno));
    }
    buffer_free(&text);
}

void settings_write(const Settings *settings, Buffer *text) {
    Arena arena = {0};
    SettingLine *lines = settings_lines(settings, &arena);
    buffer_format(text,
                  "# Brasswood's settings, read when the game starts. Delete a line to get its default back.\n"
                  "version = %d\n",
                  SETTINGS_VERSION);
    for (int32_t i = 0; i < arrcount(lines); i++) {
        if (lines[i].comment) buffer_format(text, "\n# %s\n", lines[i].comment);
        buffer_format(text, "%s = %s\n", lines[i].key, lines[i].value);
    }
    arrfree(lines);
    arena_free(&arena);
}

/* Where the value starts on the last line that sets the key in full; NULL if none does. */
static const char *find_value(const char *text, const char *key) {
    const char *value = NULL;
    for (const char *line = text; *line; line += line_length(line)) {
        line += strspn(line, " \t\r\n");
        if (strncmp(line, key, strlen(key)) != 0) continue;
        const char *sign = line + strlen(key) + strspn(line + strlen(key), " \t");
        if (*sign == '=' || *sign == ':') value = sign + 1;
    }
    return value;
}

/* Up to any comment on the line. NULL for a list that goes on over more lines. */
static const char *end_of_value(const char *value) {
    const char *end = value;
    bool quoted = false, in_list = false;
    for (const char *at = value, *last = value + line_length(value); at < last; at++) {
        if (!quoted && (*at == '#' || strncmp(at, "//", 2) == 0)) break;
        if (!quoted && (*at == '[' || *at == ']')) in_list = *at == '[';
        if (*at == '"') quoted = !quoted;
        if (quoted && *at == '\\' && at + 1 < last) at++;
        if (*at != ' ' && *at != '\t') end = at + 1;
    }
    return in_list ? NULL : end;
}

/* Whether reading the text complains of the line that `place` is on. */
static bool is_mistyped(const Buffer *text, const char *place) {
    int32_t line = 1;
    for (const char *at = text->data; at < place; at++) line += *at == '\n';
    Settings settings = settings_default();
    Diagnostics complaints = {0};
    settings_read(&settings, "", text, &complaints);
    bool found = false;
    for (int32_t i = 0; i < arrcount(complaints.items); i++) found |= complaints.items[i].line == line;
    diagnostics_free(&complaints);
    return found;
}

/* Changes the key's own line, or adds a last line, which in HOCON wins over any other way of writing it. A value that
 * could not be read stays as a comment. */
static void edit(Buffer *text, const SettingLine *line) {
    const char *old = buffer_text(text), *value = find_value(old, line->key);
    const char *end = value ? end_of_value(value) : NULL;
    const char *newline = strstr(old, "\r\n") ? "\r\n" : "\n";
    if (!end) {
        if (text->length && old[text->length - 1] != '\n') buffer_add_text(text, newline);
        buffer_format(text, "%s = %s%s", line->key, line->value, newline);
        return;
    }
    Buffer edited = {0};
    buffer_append(&edited, old, (size_t)(value - old));
    buffer_format(&edited, " %s", line->value);
    if (is_mistyped(text, value)) buffer_format(&edited, " # was:%.*s", (int)(end - value), value);
    buffer_append(&edited, end, text->length - (size_t)(end - old));
    buffer_free(text);
    *text = edited;
}

static bool differs(const SettingLine *a, const SettingLine *b) {
    return strcmp(a->value, b->value) != 0;
}

bool settings_equal(const Settings *a, const Settings *b) {
    /* The frame loop keeps asking, and must not allocate while nothing changes. */
    if (memcmp((const void *)a, (const void *)b, sizeof *a) == 0) return true; // NOLINT(*-memory-comparison)
    Arena arena = {0};
    SettingLine *these = settings_lines(a, &arena), *those = settings_lines(b, &arena);
    bool equal = true;
    for (int32_t i = 0; i < arrcount(these); i++) equal &= !differs(&these[i], &those[i]);
    arrfree(these);
    arrfree(those);
    arena_free(&arena);
    return equal;
}

/* Makes the changes, and says whether the text then reads back with all of them. */
static bool edit_all(Buffer *text, const SettingLine *before, const SettingLine *after, Arena *arena) {
    for (int32_t i = 0; i < arrcount(after); i++)
        if (differs(&before[i], &after[i])) edit(text, &after[i]);
    Settings settings = settings_default();
    Diagnostics ignored = {0};
    settings_read(&settings, "", text, &ignored);
    diagnostics_free(&ignored);
    SettingLine *read_back = settings_lines(&settings, arena);
    bool took = true;
    for (int32_t i = 0; i < arrcount(after); i++)
        took &= !differs(&before[i], &after[i]) || !differs(&read_back[i], &after[i]);
    arrfree(read_back);
    return took;
}

static bool set_aside(const char *path, Arena *arena) {
    for (int32_t number = 1;; number++) {
        const char *aside = arena_format(arena, "%s.broken-%d", path, number);
        if (!os_exists(aside)) return os_rename(path, aside);
    }
}

bool settings_save(const Settings *before, const Settings *after, const char *path) {
    Arena arena = {0};
    Buffer text = {0};
    /* If the file is a symbolic link, its target is replaced and the link is kept. */
    const char *target = os_real_path(&arena, path);
    if (target) path = target;
    SettingLine *old_lines = settings_lines(before, &arena), *new_lines = settings_lines(after, &arena);
    bool has_text = os_file_size(path) > 0;
    bool edited = has_text && read_file(path, &text) && edit_all(&text, old_lines, new_lines, &arena);
    if (!edited) {
        buffer_truncate(&text, 0);
        settings_write(after, &text);
    }
    bool saved = (edited || !has_text || set_aside(path, &arena)) && os_replace_file(path, text.data, text.length);
    int error = errno;
    arrfree(old_lines);
    arrfree(new_lines);
    buffer_free(&text);
    arena_free(&arena);
    errno = error;
    return saved;
}
