#include "content/text/texts.h"

#include "base/memory/array.h"
#include "content/specs/scenario.h"
#include "content/specs/tables.h"

static const char INTERFACE[] = "text.ui.";

static const HoconValue *text_at(const HoconValue *object, const char *key) {
    const HoconValue *value = loader_given(object, key);
    return value && hocon_is_scalar(value) ? value : NULL;
}

bool text_is_counted(const HoconValue *value) {
    return text_at(value, "one") && (text_at(value, "many") || text_at(value, "other"));
}

static void add(ContentTexts *texts, const char *path, const HoconValue *english, const HoconValue *many) {
    bool has_key = strncmp(path, INTERFACE, strlen(INTERFACE)) == 0;
    Source source = {has_key ? strchr(path, '.') + 1 : NULL, english->text, many ? many->text : NULL};
    arrput(texts->all, ((ContentText){path, source, english->origin}));
}

static void add_group(ContentTexts *texts, const char *path, const HoconValue *group) {
    bool is_counted = text_is_counted(group);
    if (is_counted) add(texts, path, text_at(group, "one"), text_at(group, text_at(group, "other") ? "other" : "many"));
    for (const HoconField *field = group->fields; field < group->fields + group->count; field++) {
        if (is_counted && plural_named(field->key, strlen(field->key)) != PLURAL_COUNT) continue;
        const char *inner = arena_format(&texts->arena, "%s.%s", path, field->key);
        if (field->value->type == HOCON_OBJECT)
            add_group(texts, inner, field->value);
        else if (text_at(group, field->key))
            add(texts, inner, field->value, NULL);
    }
}

/* Only the specs know which keys hold text, so the tree is read once more. */
static void add_definitions(ContentTexts *texts, const HoconValue *root, bool is_scenario) {
    Diagnostics ignored = {0};
    TextUse *uses = NULL;
    Loader loader = {.defs = defs_create(),
                     .diagnostics = &ignored,
                     .read_definition = tables_read_definition,
                     .text_uses = &uses,
                     .is_modified = true};
    tables_read(&loader, root);
    if (is_scenario) scenario_read(&loader, root);
    for (int32_t i = 0; i < arrcount(uses); i++)
        add(texts, arena_text(&texts->arena, uses[i].path), uses[i].value, NULL);
    arrfree(uses);
    defs_destroy(loader.defs);
    loader_free(&loader);
    diagnostics_free(&ignored);
}

ContentTexts content_texts_list(const HoconValue *root, bool is_scenario) {
    ContentTexts texts = {0};
    const HoconValue *words = loader_given(root, "text"), *mod = hocon_get(root, "mod");
    if (words) add_group(&texts, "text", words);
    add_definitions(&texts, root, is_scenario);
    if (text_at(mod, "name")) add(&texts, "mod.name", text_at(mod, "name"), NULL);
    if (text_at(mod, "description")) add(&texts, "mod.description", text_at(mod, "description"), NULL);
    return texts;
}

void content_texts_free(ContentTexts *texts) {
    arrfree(texts->all);
    arena_free(&texts->arena);
}
