#include "record/replay/content_patch.h"

#include <string.h>

#include "hocon/hocon.h"
#include "hocon/write.h"
#include "record/state/describe.h"

typedef struct ContentPatch {
    Buffer *text;
    Buffer path;
    bool in_text; /* in the `text` section, where extra keys do no harm */
} ContentPatch;

/* Whether merging `own` over `shipped` gives its keys in its own order. A merge keeps every old key in its place and
 * adds new ones behind, and the order of definitions affects random draws. */
static bool can_merge(const HoconValue *shipped, const HoconValue *own, bool may_remove) {
    int32_t next = 0;
    for (int32_t i = 0; i < shipped->count; i++) {
        const char *key = shipped->fields[i].key;
        if (next < own->count && strcmp(own->fields[next].key, key) == 0)
            next++;
        else if (!may_remove || hocon_get(own, key))
            return false;
    }
    return true;
}

/* Returns the length of the path before. */
static size_t enter(ContentPatch *patch, const char *key) {
    size_t before = patch->path.length;
    if (before) buffer_add_char(&patch->path, '.');
    describe_word(key, &patch->path);
    return before;
}

static void write_null(ContentPatch *patch, const char *key) {
    size_t before = enter(patch, key);
    buffer_format(patch->text, "%s = null\n", patch->path.data);
    buffer_truncate(&patch->path, before);
}

static void write_whole(ContentPatch *patch, const HoconField *own, const HoconValue *shipped) {
    if (shipped && shipped->type == HOCON_OBJECT) write_null(patch, own->key); /* or the two would merge */
    if (patch->path.length) buffer_format(patch->text, "%s.", patch->path.data);
    hocon_write(&(HoconValue){.type = HOCON_OBJECT, .count = 1, .fields = own}, patch->text);
    buffer_add_char(patch->text, '\n');
}

static void write_changes(ContentPatch *patch, const HoconField *own, const HoconValue *shipped) {
    if (shipped && hocon_equal(shipped, own->value)) return;
    bool are_objects = shipped && shipped->type == HOCON_OBJECT && own->value->type == HOCON_OBJECT;
    bool is_table = patch->path.length == 0;
    if (!are_objects || !(patch->in_text || can_merge(shipped, own->value, is_table))) {
        write_whole(patch, own, shipped);
        return;
    }
    size_t before = enter(patch, own->key);
    for (int32_t i = 0; i < shipped->count && !patch->in_text; i++)
        if (!hocon_get(own->value, shipped->fields[i].key)) write_null(patch, shipped->fields[i].key);
    for (int32_t i = 0; i < own->value->count; i++)
        write_changes(patch, &own->value->fields[i], hocon_get(shipped, own->value->fields[i].key));
    buffer_truncate(&patch->path, before);
}

static void write_sections(const HoconValue *shipped, const HoconValue *own, bool in_full, Buffer *text) {
    static const char *const LEFT_OUT[] = {"state", "commands", "expect", "is-scenario"};
    ContentPatch patch = {.text = text};
    if (in_full) write_null(&patch, "templates");
    for (int32_t i = 0; i < shipped->count; i++)
        if (!hocon_get(own, shipped->fields[i].key)) write_null(&patch, shipped->fields[i].key);
    for (const HoconField *field = own->fields; field < own->fields + own->count; field++) {
        bool wanted = true;
        for (int32_t i = 0; i < COUNT_OF(LEFT_OUT); i++) wanted &= strcmp(field->key, LEFT_OUT[i]) != 0;
        patch.in_text = strcmp(field->key, defs_table_name(TABLE_TEXT)) == 0;
        if (!wanted) continue;
        if (in_full)
            write_whole(&patch, field, hocon_get(shipped, field->key));
        else
            write_changes(&patch, field, hocon_get(shipped, field->key));
    }
    buffer_free(&patch.path);
}

static const HoconValue *parse(HoconReader *reader, const Defs *defs) {
    hocon_add_text(reader, "content", defs->resolved_text, strlen(defs->resolved_text));
    return hocon_resolve(reader);
}

void content_patch_write(const Defs *shipped, const Defs *own, bool in_full, Buffer *text) {
    Diagnostics diagnostics = {0};
    HoconReader *shipped_reader = hocon_reader_new(&diagnostics), *own_reader = hocon_reader_new(&diagnostics);
    const HoconValue *shipped_tree = parse(shipped_reader, shipped), *own_tree = parse(own_reader, own);
    if (shipped_tree && own_tree) write_sections(shipped_tree, own_tree, in_full, text);
    hocon_reader_free(shipped_reader);
    hocon_reader_free(own_reader);
    diagnostics_free(&diagnostics);
}
