#include "content/mods/list_edits.h"

#include <stdlib.h>

#include "base/memory/array.h"
#include "content/reader/tree.h"
#include "content/specs/scenario.h"
#include "content/specs/specs.h"
#include "content/specs/tables.h"

/* In bytes compared or copied. An edit may match every entry, so the work can grow faster than the text. */
enum { MOST_WORK = 64 * 1024 * 1024 };

typedef struct Editor {
    Arena *arena;
    Diagnostics *diagnostics;
    int64_t work;
} Editor;

/* Where in the tree the editor is. */
typedef struct Position {
    Editor *editor;
    TableId table;          /* within a section, whose members are definitions */
    const RecordSpec *spec; /* of this object, or of this list's entries; NULL if it is not known */
} Position;

/* One that is removed stays in line, so that another mod can still place something by it. */
typedef struct Entry {
    const HoconValue *value;
    int32_t number; /* from 1, among those that were written out; 0 if it was inserted */
    bool is_removed;
} Entry;

static bool is_edit(const HoconValue *item) {
    return hocon_get(item, "remove") || hocon_get(item, "change") || hocon_get(item, "insert");
}

static bool holds_edits(const HoconValue *value) {
    for (int32_t i = 0; value->type == HOCON_ARRAY && i < value->count; i++)
        if (is_edit(value->items[i])) return true;
    return false;
}

static int64_t size_of(const HoconValue *value) {
    int64_t size = (int64_t)sizeof(HoconField) + (hocon_is_scalar(value) ? value->count : 0);
    for (int32_t i = 0; value->type == HOCON_ARRAY && i < value->count; i++) size += size_of(value->items[i]);
    for (int32_t i = 0; value->type == HOCON_OBJECT && i < value->count; i++)
        size += value->fields[i].key_length + size_of(value->fields[i].value);
    return size;
}

static bool can_afford(Editor *editor, int64_t work, Origin origin) {
    bool could = editor->work <= MOST_WORK;
    editor->work += work;
    if (could && editor->work > MOST_WORK)
        diagnostics_error(editor->diagnostics, origin, "too many edits to lists: write this list out afresh");
    return editor->work <= MOST_WORK;
}

/* `cog-rat` as { enemy = cog-rat }, where the list allows that. */
static const HoconValue *spelt_out(const Position *at, const HoconValue *entry) {
    if (!hocon_is_scalar(entry) || !at->spec || !at->spec->bare) return entry;
    return tree_with(at->editor->arena, &(HoconValue){.type = HOCON_OBJECT, .origin = entry->origin}, at->spec->bare,
                     entry);
}

static bool is_word(const HoconValue *value, const char *word) {
    return value && hocon_is_scalar(value) && strcmp(value->text, word) == 0;
}

static bool is_like(const HoconValue *value, const HoconValue *pattern) {
    if (hocon_is_scalar(pattern)) return is_word(value, pattern->text);
    if (!value || value->type != pattern->type) return false;
    if (pattern->type != HOCON_OBJECT) return hocon_equal(value, pattern);
    for (const HoconField *field = pattern->fields; field < pattern->fields + pattern->count; field++)
        if (!is_like(hocon_get(value, field->key), field->value)) return false;
    return true;
}

static bool is_named(const Position *at, const HoconValue *entry, const char *word) {
    if (entry->type != HOCON_OBJECT || !entry->count) return is_word(entry, word);
    if (at->spec && at->spec->bare && hocon_get(entry, at->spec->bare))
        return is_word(hocon_get(entry, at->spec->bare), word);
    return strcmp(entry->fields[0].key, word) == 0 || is_word(entry->fields[0].value, word);
}

static bool is_picked(const Position *at, const Entry *entry, const HoconValue *which) {
    if (which->type == HOCON_NUMBER) return entry->number && entry->number == strtol(which->text, NULL, 10);
    if (hocon_is_scalar(which)) return is_named(at, entry->value, which->text);
    return is_like(which->type == HOCON_OBJECT ? spelt_out(at, entry->value) : entry->value, which);
}

/* As HOCON merges, except that null takes a key out, and that a list with edits in it goes on from the old list. */
static const HoconValue *merged(Editor *editor, const HoconValue *under, const HoconValue *over) {
    if (!under || under->type != over->type) return over;
    if (holds_edits(over)) {
        const HoconValue **items = NULL;
        for (int32_t i = 0; i < under->count; i++) arrput(items, under->items[i]);
        for (int32_t i = 0; i < over->count; i++) arrput(items, over->items[i]);
        return tree_new_list(editor->arena, over->origin, items);
    }
    if (over->type != HOCON_OBJECT) return over;
    for (const HoconField *field = over->fields; field < over->fields + over->count; field++) {
        if (!can_afford(editor, size_of(under), over->origin)) break;
        HoconField set = *field;
        set.value = set.value->type == HOCON_NULL ? NULL : merged(editor, hocon_get(under, set.key), set.value);
        under = tree_with_field(editor->arena, under, set);
    }
    return under;
}

static void change(const Position *at, Entry *entry, const HoconValue *to) {
    if (can_afford(at->editor, size_of(to), to->origin))
        entry->value = to->type == HOCON_OBJECT ? merged(at->editor, spelt_out(at, entry->value), to) : to;
}

/* The roads were written to fit the floors that were there, so none of them stands in for a new one. */
static const HoconValue *as_inserted(const Position *at, const HoconValue *value) {
    if (at->spec != &FLOOR_SPEC) return value;
    value = spelt_out(at, value);
    if (value->type != HOCON_OBJECT || hocon_get(value, "on-every-road") || hocon_get(value, "fork")) return value;
    HoconValue *yes = ARENA_NEW(at->editor->arena, HoconValue, 1);
    *yes =
        (HoconValue){.type = HOCON_BOOLEAN, .count = (int32_t)strlen("true"), .origin = value->origin, .text = "true"};
    return tree_with(at->editor->arena, value, "on-every-road", yes);
}

/* Returns whether it found its place. What earlier mods have put there stays first. */
static bool insert(const Position *at, Entry **entries, const HoconValue *edit) {
    const HoconValue *before = hocon_get(edit, "before"), *after = hocon_get(edit, "after");
    int32_t count = arrcount(*entries), place = before || after ? -1 : count;
    for (int32_t i = 0; before && i < count && place < 0; i++)
        if (is_picked(at, &(*entries)[i], before)) place = i;
    for (int32_t i = 0; after && i < count; i++)
        if (is_picked(at, &(*entries)[i], after) || (place == i && !(*entries)[i].number)) place = i + 1;
    if (place < 0) return false;
    arrput(*entries, (Entry){0});
    memmove(*entries + place + 1, *entries + place, (size_t)(count - place) * sizeof(Entry));
    (*entries)[place] = (Entry){.value = as_inserted(at, hocon_get(edit, "insert"))};
    return true;
}

/* What says which entries the edit is about. NULL for an insertion at the end. */
static const HoconValue *which_of(const HoconValue *edit) {
    static const char *const KEYS[] = {"remove", "change", "before", "after"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        if (hocon_get(edit, KEYS[i])) return hocon_get(edit, KEYS[i]);
    return NULL;
}

static bool check_edit(Editor *editor, const HoconValue *edit) {
    bool is_good = edit->count == 1 && !hocon_get(edit, "change");
    if (edit->count == 2 && hocon_get(edit, "change")) is_good = hocon_get(edit, "to");
    if (edit->count == 2 && hocon_get(edit, "insert")) is_good = hocon_get(edit, "before") || hocon_get(edit, "after");
    if (!is_good)
        diagnostics_error(editor->diagnostics, edit->origin,
                          "an edit to a list is { remove = WHICH }, { change = WHICH, to = NEW }, or { insert = NEW } "
                          "with one of before = WHICH and after = WHICH, and has no other keys");
    const HoconValue *which = which_of(edit);
    if (!is_good || !which || which->type != HOCON_NUMBER || strspn(which->text, "0123456789") == (size_t)which->count)
        return is_good;
    diagnostics_error(editor->diagnostics, which->origin, "entries are counted in whole numbers, from 1");
    return false;
}

static void warn_of_no_match(const Position *at, const Entry *entries, const HoconValue *which) {
    Suggestion suggestion = {.wanted = which->type == HOCON_STRING ? which->text : ""};
    for (int32_t i = 0; *suggestion.wanted && i < arrcount(entries); i++) {
        const HoconValue *name = entries[i].value;
        if (name->type == HOCON_OBJECT && name->count)
            name = at->spec && at->spec->bare ? hocon_get(name, at->spec->bare) : name->fields[0].value;
        if (name && name->type == HOCON_STRING) suggestion_offer(&suggestion, name->text);
    }
    diagnostics_warning(at->editor->diagnostics, which->origin,
                        "the list has no such entry, so this edit does nothing%s",
                        suggestion_text(&suggestion, at->editor->arena));
}

static void carry_out(const Position *at, Entry **entries, const HoconValue *edit) {
    const HoconValue *which = which_of(edit), *to = hocon_get(edit, "to");
    if (!check_edit(at->editor, edit) ||
        !can_afford(at->editor, arrcount(*entries) * size_of(which ? which : edit), edit->origin))
        return;
    bool inserts = hocon_get(edit, "insert"), matched = inserts && insert(at, entries, edit);
    for (int32_t i = 0; !inserts && i < arrcount(*entries); i++) {
        if (!is_picked(at, &(*entries)[i], which)) continue;
        matched = true;
        if (to)
            change(at, &(*entries)[i], to);
        else
            (*entries)[i].is_removed = true;
    }
    if (!matched) warn_of_no_match(at, *entries, which);
}

static const HoconValue *edit_list(const Position *at, const HoconValue *list) {
    Entry *entries = NULL;
    for (int32_t i = 0, written = 0; i < list->count; i++) {
        if (is_edit(list->items[i]))
            carry_out(at, &entries, list->items[i]);
        else
            arrput(entries, ((Entry){.value = list->items[i], .number = ++written}));
    }
    const HoconValue **items = NULL;
    for (int32_t i = 0; i < arrcount(entries); i++)
        if (!entries[i].is_removed) arrput(items, entries[i].value);
    arrfree(entries);
    return tree_new_list(at->editor->arena, list->origin, items);
}

static const RecordSpec *spec_under(const RecordSpec *spec, const char *key, const HoconValue *value);

/* A loot table or a dialogue may be a bare list. */
static const RecordSpec *spec_of_definition(TableId table, const HoconValue *value) {
    const RecordSpec *spec = tables_spec(table);
    return spec && spec->bare && value->type == HOCON_ARRAY ? spec_under(spec, spec->bare, value) : spec;
}

static const RecordSpec *spec_under(const RecordSpec *spec, const char *key, const HoconValue *value) {
    size_t offset = 0;
    const KeySpec *row = spec ? record_find_key(spec, key, &offset) : NULL;
    if (!row) return NULL;
    return row->type == &REF_TYPE ? spec_of_definition(row->table, value) : row->record;
}

static const HoconValue *edit_member(void *context, const char *key, const HoconValue *value) {
    if (hocon_is_scalar(value)) return value;
    const Position *outer = context;
    Position at = {.editor = outer->editor, .spec = outer->spec};
    if (key) at.spec = outer->table ? spec_of_definition(outer->table, value) : spec_under(outer->spec, key, value);
    return tree_map(at.editor->arena, holds_edits(value) ? edit_list(&at, value) : value, edit_member, &at);
}

static const HoconValue *edit_section(void *context, const char *key, const HoconValue *value) {
    Position at = {.editor = context};
    for (at.table = TABLE_STAT; at.table < TABLE_TEXT; at.table++)
        if (strcmp(defs_table_name(at.table), key) == 0) return tree_map(at.editor->arena, value, edit_member, &at);
    /* A scenario may have a mode's keys at its top. */
    return scenario_takes_key(key) ? edit_member(&(Position){.editor = context, .spec = &MODE_SPEC}, key, value)
                                   : value;
}

const HoconValue *list_edits_apply(Arena *arena, const HoconValue *root, Diagnostics *diagnostics) {
    return tree_map(arena, root, edit_section, &(Editor){.arena = arena, .diagnostics = diagnostics});
}
