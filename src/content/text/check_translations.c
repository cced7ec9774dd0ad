/* The checks of one language's translations. */
#include "base/memory/array.h"
#include "base/text/suggest.h"
#include "content/text/checks.h"

static bool is_same(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* The game's own are spared this: a mod may have changed the English, and some are for the text of old saves. */
static void check_source(Proof *proof, const Translation *translation) {
    Source source = translation->source;
    Suggestion suggestion = {.wanted = source.key};
    const char *now = NULL;
    for (int32_t i = 0; i < arrcount(proof->texts->all); i++) {
        Source other = proof->texts->all[i].source;
        if (!is_same(source.key, other.key)) continue;
        if (is_same(source.english, other.english) && is_same(source.many, other.many)) return;
        now = other.english;
    }
    /* It may be for a lesson or another scenario. */
    if (!source.key) return;
    if (now) {
        diagnostics_warning(proof->diagnostics, translation->origin,
                            "this is never shown, since the English of '%s' is now another: \"%s\"", source.key, now);
        return;
    }
    for (int32_t i = 0; i < arrcount(proof->texts->all); i++)
        if (proof->texts->all[i].source.key) suggestion_offer(&suggestion, proof->texts->all[i].source.key);
    diagnostics_warning(proof->diagnostics, translation->origin, "unknown text key '%s', which nothing shows%s",
                        source.key, suggestion_text(&suggestion, &proof->arena));
}

static bool has_form(const Wording *wording, const char *tags) {
    for (int32_t i = 0; i < wording->form_count; i++)
        if (strcmp(wording->forms[i].tags, tags) == 0) return true;
    return false;
}

static void check_plurals(Proof *proof, const Translation *translation) {
    const Wording *wording = &translation->wording;
    Source source = translation->source;
    int32_t used = 0;
    for (Plural form = 0; form < PLURAL_COUNT; form++) used += proof->uses_form[form];
    for (Plural form = 0; form < PLURAL_COUNT; form++) {
        bool has = has_form(wording, PLURAL_NAMES[form]);
        if (source.many && !has && used > 1 && proof->uses_form[form])
            diagnostics_warning(proof->diagnostics, translation->origin, "'%s' needs plural forms, and lacks '%s'",
                                source.key, PLURAL_NAMES[form]);
        if (!source.many && has)
            diagnostics_warning(
                proof->diagnostics, translation->origin,
                "the form '%s' is never read: '%s' is one text. Choose by a number with {name?%s:...|...}",
                PLURAL_NAMES[form], source.key, PLURAL_NAMES[form]);
    }
}

void check_translation(Proof *proof, const Translation *translation) {
    Source source = translation->source;
    if (translation->is_from_mod) check_source(proof, translation);
    if (source.key) check_plurals(proof, translation);
    proof_start(proof, source.key);
    proof_allow_those_of(proof, source.english);
    if (source.many) proof_allow_those_of(proof, source.many);
    /* What is said to the hero may have to agree with him. */
    if (!source.key) proof_allow(proof, "hero");
    proof_read_tags(proof, excerpt_of(translation->wording.gender), translation->origin);
    for (int32_t i = 0; i < translation->wording.form_count; i++) {
        proof_read_tags(proof, excerpt_of(translation->wording.forms[i].tags), translation->origin);
        proof_read(proof, translation->wording.forms[i].text, translation->origin);
    }
}
