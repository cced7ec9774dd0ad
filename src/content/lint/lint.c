#include <string.h>

#include "content/lint/linter.h"
#include "content/reader/loader.h"
#include "sim/rules/rulebook.h"

Ref linter_next(const Linter *linter, TableId table, Ref after) {
    for (Ref ref = after + 1; ref <= defs_count(linter->defs, table); ref++)
        if (linter->sources[table][ref] && !defs_head(linter->defs, table, ref)->left_out) return ref;
    return 0;
}

void linter_warn(const Linter *linter, TableId table, Ref ref, const char *key, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    diagnostics_warning(linter->diagnostics, loader_origin(linter->sources[table][ref], key), "the %s '%s' %s",
                        defs_table_noun(table), defs_head(linter->defs, table, ref)->id, buffer_text(&text));
    buffer_free(&text);
}

void linter_warn_of_unused(const Linter *linter, TableId table, Ref ref, const char *key, const char *text) {
    const SourceFile *file = loader_origin(linter->sources[table][ref], key).file;
    if (!linter->game_folder || !file || strncmp(file->path, linter->game_folder, strlen(linter->game_folder)) != 0)
        linter_warn(linter, table, ref, key, "%s", text);
}

bool linter_mentions(const HoconValue *value, const char *word) {
    if (!value) return false;
    if (hocon_is_scalar(value)) return strcmp(value->text, word) == 0;
    for (int32_t i = 0; i < value->count; i++) {
        if (value->type == HOCON_OBJECT && strcmp(value->fields[i].key, word) == 0) return true;
        if (linter_mentions(value->type == HOCON_OBJECT ? value->fields[i].value : value->items[i], word)) return true;
    }
    return false;
}

bool linter_mentions_outside(const Linter *linter, TableId table, const char *word) {
    for (TableId other = TABLE_STAT; other < TABLE_TEXT; other++)
        for (Ref ref = 1; other != table && ref <= defs_count(linter->defs, other); ref++)
            if (linter_mentions(linter->sources[other][ref], word)) return true;
    return false;
}

bool rules_include(RuleList rules, const char *name) {
    for (int32_t i = 0; i < rules.count; i++)
        if (strcmp(rule_name(rules.items[i].rule), name) == 0) return true;
    return false;
}

static void find_sources(Linter *linter, TableId table) {
    int32_t count = defs_count(linter->defs, table);
    linter->sources[table] = ARENA_NEW(&linter->arena, const HoconValue *, count + 1);
    linter->is_used[table] = ARENA_NEW(&linter->arena, bool, count + 1);
    const HoconValue *section = table < TABLE_TEXT ? loader_given(linter->root, defs_table_name(table)) : NULL;
    for (int32_t i = 0; section && i < section->count; i++) {
        const HoconField *field = &section->fields[i];
        Ref ref = field->value->type == HOCON_NULL ? 0 : defs_find(linter->defs, table, field->key);
        if (ref) linter->sources[table][ref] = field->value;
        if (defs_head(linter->defs, table, ref)->left_out)
            linter_warn(linter, table, ref, "name",
                        "is left out of the game, as it needs something that a mod has removed");
    }
}

void lint_content(const Defs *defs, const HoconValue *root, const char *game_folder, Diagnostics *diagnostics) {
    Linter linter = {.defs = defs, .root = root, .game_folder = game_folder, .diagnostics = diagnostics};
    for (TableId table = TABLE_STAT; table < TABLE_COUNT; table++) find_sources(&linter, table);
    lint_belongings(&linter);
    lint_story(&linter);
    lint_floors(&linter);
    lint_goals(&linter);
    arena_free(&linter.arena);
}
