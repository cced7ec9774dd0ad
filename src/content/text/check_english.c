/* The checks of the content's own text, which is English. */
#include "base/memory/array.h"
#include "base/text/suggest.h"
#include "content/text/checks.h"

/* A mod may add to these, by the id of something that it defines. */
static const char *const OPEN_GROUPS[] = {"ui.action",     "ui.pack.unit", "ui.title.mode", "ui.title.about-mode",
                                          "ui.saves.slot", "ui.seed.mode", "ui.scores.tab", "ui.past-runs.table"};

static bool is_open(const char *group) {
    for (int32_t i = 0; i < COUNT_OF(OPEN_GROUPS); i++)
        if (strcmp(OPEN_GROUPS[i], group) == 0) return true;
    return false;
}

static void read_text(Proof *proof, const char *key, const HoconValue *value) {
    proof_start(proof, key);
    proof_read(proof, value->text, value->origin);
}

static void check_form(Proof *proof, const char *group, const HoconField *field, Plural form) {
    if (form == PLURAL_ONE || form == PLURAL_MANY || form == PLURAL_OTHER)
        read_text(proof, group, field->value);
    else
        diagnostics_warning(proof->diagnostics, field->origin,
                            "the form '%s' is never read: `text` is English, which has 'one' and 'many'. For other "
                            "plurals, add a language",
                            field->key);
}

static void warn_of_unknown_key(Proof *proof, const char *key, const HoconField *field, const HoconValue *own_group) {
    Suggestion suggestion = {.wanted = field->key};
    for (int32_t i = 0; i < own_group->count; i++) suggestion_offer(&suggestion, own_group->fields[i].key);
    diagnostics_warning(proof->diagnostics, field->origin, "unknown text key '%s', which nothing shows%s", key,
                        suggestion_text(&suggestion, &proof->arena));
}

static void check_group(Proof *proof, const char *group, const HoconValue *modded, const HoconValue *own_group);

static void check_field(Proof *proof, const char *group, const HoconField *field, const HoconValue *own_group) {
    const char *key = arena_format(&proof->arena, "%s%s%s", group, *group ? "." : "", field->key);
    const HoconValue *value = field->value, *own = hocon_get(own_group, field->key);
    Plural form = text_is_counted(own_group) ? plural_named(field->key, strlen(field->key)) : PLURAL_COUNT;
    bool wants_group = own && own->type == HOCON_OBJECT;
    if (!own && !is_open(group) && form == PLURAL_COUNT) {
        warn_of_unknown_key(proof, key, field, own_group);
    } else if (!hocon_is_scalar(value) && wants_group) {
        check_group(proof, key, value, own);
    } else if (!hocon_is_scalar(value)) {
        diagnostics_warning(proof->diagnostics, field->origin, "'%s' is one text, so these forms are never read", key);
    } else if (text_is_counted(own)) {
        diagnostics_warning(
            proof->diagnostics, field->origin,
            "'%s' needs plural forms, { one = \"...\", many = \"...\" }; this text serves for every count", key);
        read_text(proof, key, value);
    } else if (wants_group) {
        diagnostics_warning(proof->diagnostics, field->origin, "'%s' is a group of texts, so this one is never read",
                            key);
    } else if (form != PLURAL_COUNT) {
        check_form(proof, group, field, form);
    } else {
        read_text(proof, key, value);
    }
}

static void check_group(Proof *proof, const char *group, const HoconValue *modded, const HoconValue *own_group) {
    for (const HoconField *field = modded->fields; field < modded->fields + modded->count; field++)
        if (field->value->type != HOCON_NULL) check_field(proof, group, field, own_group);
}

static bool ends_with(const char *path, const char *end) {
    return strlen(path) >= strlen(end) && strcmp(path + strlen(path) - strlen(end), end) == 0;
}

/* A dialogue's id is its path, less the section if it was not written in place. */
static bool allow_values_of_dialogue(Proof *proof, const Defs *defs, const char *path) {
    static const char SECTION[] = "dialogues.";
    if (!strstr(path, ".pages.") && !strstr(path, ".choices.")) return false;
    bool found = false;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_DIALOGUE); ref++) {
        const DialogueDef *dialogue = defs_dialogue(defs, ref);
        const char *id = dialogue->head.id, *rest = path;
        if (!strchr(id, '.') && strncmp(path, SECTION, strlen(SECTION)) == 0) rest += strlen(SECTION);
        if (strncmp(rest, id, strlen(id)) != 0 || rest[strlen(id)] != '.') continue;
        for (int32_t i = 0; i < dialogue->values.count; i++) proof_allow(proof, dialogue->values.items[i].name);
        found = true;
    }
    return found;
}

static void check_definition_text(Proof *proof, const Defs *defs, const ContentText *text) {
    proof_start(proof, NULL);
    bool is_text = ends_with(text->path, ".text"), is_in_dialogue = allow_values_of_dialogue(proof, defs, text->path);
    bool is_spoken = (is_text && is_in_dialogue) || ends_with(text->path, ".epilogue");
    if (is_spoken) proof_allow(proof, "hero");
    if (is_spoken || ends_with(text->path, "goal")) proof_allow_controls(proof);
    proof_read(proof, text->source.english, text->origin);
}

void check_english(Proof *proof, const HoconValue *root, const Defs *defs) {
    const HoconValue *words = hocon_get(root, "text");
    if (words && words->type == HOCON_OBJECT && proof->own) check_group(proof, "", words, proof->own);
    for (int32_t i = 0; i < arrcount(proof->texts->all); i++)
        if (strncmp(proof->texts->all[i].path, "text.", strlen("text.")) != 0)
            check_definition_text(proof, defs, &proof->texts->all[i]);
}
