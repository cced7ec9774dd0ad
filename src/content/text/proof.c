#include "content/text/proof.h"

#include "base/memory/array.h"
#include "base/text/suggest.h"
#include "base/text/utf8.h"

/* All the texts of such a group are filled in with the same values. */
static const char *const SHARING_GROUPS[] = {"message",      "ui.log",      "ui.move.title", "ui.end.story",
                                             "ui.pack.name", "ui.aim.with", "ui.aim.cost",   "ui.excuse"};
static const char *const GROUPS_THAT_NAME_CONTROLS[] = {"ui.help.card", "ui.viewer.about", "ui.search.about"};

void proof_set_language(Proof *proof, const Language *language, const Coverage *coverage) {
    proof->language = language;
    proof->coverage = coverage;
    for (Plural form = 0; form < PLURAL_COUNT; form++)
        proof->uses_form[form] = plural_is_used(language ? &language->plurals : &ENGLISH_PLURALS, form);
}

/* The game's own value under a key such as "ui.hud.level"; NULL if it has none. */
static const HoconValue *proof_own_text(Proof *proof, const char *key) {
    const HoconValue *value = proof->own;
    while (value && *key) {
        size_t length = strcspn(key, ".");
        value = hocon_get(value, arena_copy(&proof->arena, key, length));
        key += length + (key[length] == '.');
    }
    return value;
}

void proof_allow(Proof *proof, const char *name) {
    for (int32_t i = 0; i < arrcount(proof->placeholders); i++)
        if (strcmp(proof->placeholders[i], name) == 0) return;
    arrput(proof->placeholders, name);
}

void proof_allow_those_of(Proof *proof, const char *text) {
    Placeholder place;
    for (; *text; text++)
        if (placeholder_at(text, &place))
            proof_allow(proof, arena_copy(&proof->arena, place.name.start, place.name.length));
}

static void allow_all_within(Proof *proof, const HoconValue *value) {
    if (value && hocon_is_scalar(value)) proof_allow_those_of(proof, value->text);
    for (int32_t i = 0; value && value->type == HOCON_OBJECT && i < value->count; i++)
        allow_all_within(proof, value->fields[i].value);
}

void proof_allow_controls(Proof *proof) {
    const HoconValue *actions = proof_own_text(proof, "ui.controls.action");
    for (int32_t i = 0; actions && actions->type == HOCON_OBJECT && i < actions->count; i++)
        proof_allow(proof, actions->fields[i].key);
}

static bool lies_in(const char *key, const char *group) {
    size_t length = strlen(group);
    return strncmp(key, group, length) == 0 && (key[length] == '.' || !key[length]);
}

void proof_start(Proof *proof, const char *key) {
    arrclear(proof->placeholders);
    /* An action's words take its parameters. */
    proof->takes_any_placeholder = key && lies_in(key, "ui.action");
    if (!key) return;
    const HoconValue *own = proof_own_text(proof, key);
    if (text_is_counted(own)) proof_allow(proof, "count");
    allow_all_within(proof, own);
    if (lies_in(key, "ui.pack.unit")) proof_allow(proof, "amount");
    for (int32_t i = 0; i < COUNT_OF(SHARING_GROUPS); i++)
        if (lies_in(key, SHARING_GROUPS[i])) allow_all_within(proof, proof_own_text(proof, SHARING_GROUPS[i]));
    for (int32_t i = 0; i < COUNT_OF(GROUPS_THAT_NAME_CONTROLS); i++)
        if (lies_in(key, GROUPS_THAT_NAME_CONTROLS[i])) proof_allow_controls(proof);
}

static bool can_hold(const Proof *proof, Excerpt tag) {
    const Language *language = proof->language;
    Plural form = plural_named(tag.start, tag.length);
    if (form != PLURAL_COUNT) return proof->uses_form[form];
    for (int32_t i = 0; language && i < arrcount(language->tags); i++)
        if (excerpt_is(tag, language->tags[i])) return true;
    return excerpt_is(tag, EXACTLY_ONE_TAG);
}

void proof_read_tags(Proof *proof, Excerpt tags, Origin origin) {
    for (Excerpt tag; placeholder_next_tag(&tags, &tag);)
        if (!can_hold(proof, tag))
            diagnostics_warning(
                proof->diagnostics, origin,
                "the form '%.*s' is never read: it is not among the `plurals` or `tags` of the language '%s'",
                (int)tag.length, tag.start, proof->language ? proof->language->code : ENGLISH_CODE);
}

static void read_placeholder(Proof *proof, Placeholder place, Origin origin) {
    enum { MOST_LISTED = 10 };
    proof_read_tags(proof, place.tags, origin);
    for (Option option; placeholder_next_option(&place.options, &option);) proof_read_tags(proof, option.tags, origin);
    if (proof->takes_any_placeholder) return;
    Suggestion suggestion = {.wanted = arena_copy(&proof->arena, place.name.start, place.name.length)};
    const char *known = "; this text takes none";
    for (int32_t i = 0; i < arrcount(proof->placeholders); i++) {
        if (excerpt_is(place.name, proof->placeholders[i])) return;
        suggestion_offer(&suggestion, proof->placeholders[i]);
        known =
            arena_format(&proof->arena, "%s{%s}", i ? arena_format(&proof->arena, "%s, ", known) : "; this text takes ",
                         proof->placeholders[i]);
    }
    bool is_listed = !suggestion.best && arrcount(proof->placeholders) <= MOST_LISTED;
    diagnostics_warning(proof->diagnostics, origin, "unknown placeholder {%s}%s", suggestion.wanted,
                        is_listed ? known : suggestion_text(&suggestion, &proof->arena));
}

void proof_read(Proof *proof, const char *text, Origin origin) {
    for (const char *at = text; (at = strpbrk(at, "{}"));) {
        Placeholder place;
        if (!placeholder_at(at, &place)) {
            diagnostics_warning(proof->diagnostics, origin, "a placeholder is %s, and will show as it is written",
                                *at == '{' ? "not closed by '}', or has no name" : "not opened by '{'");
            break;
        }
        read_placeholder(proof, place, origin);
        at += place.whole.length;
    }
    uint32_t missing = coverage_first_missing(proof->coverage, text);
    if (!missing) return;
    Buffer character = {0};
    utf8_append(&character, missing);
    diagnostics_warning(proof->diagnostics, origin,
                        "no font of the language '%s' has '%s' (U+%04X), so it is drawn as an empty box",
                        proof->language ? proof->language->code : ENGLISH_CODE, character.data, missing);
    buffer_free(&character);
}
