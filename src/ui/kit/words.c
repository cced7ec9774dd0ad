#include "ui/kit/words.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/kit/kit.h"

static Buffer *begin(Kit *kit) {
    buffer_truncate(&kit->wording, 0);
    return &kit->wording;
}

static const char *finish(Kit *kit) {
    return arena_copy(&kit->scratch, kit->wording.data, kit->wording.length);
}

/* NULL if there is none. */
static const char *english_at(const Kit *kit, const char *key, bool even_if_taken_away) {
    const char *text = kit->texts.find(kit->texts.context, key);
    if (text == key && even_if_taken_away) text = kit->texts.find_unmodded(kit->texts.context, key);
    return text == key ? NULL : text;
}

static const char *plain_form(const Kit *kit, Source source) {
    const Wording *wording = catalogue_find(kit->catalogue, source);
    return wording ? wording_form(wording, NULL) : source.english;
}

const char *ui_translated(const Kit *kit, const char *english) {
    return english ? plain_form(kit, (Source){.english = english}) : NULL;
}

/* The rules' messages reach the log as a game's own content has them, so they are translated as content is. */
const char *ui_text_at(const void *kit, const char *key) {
    const char *english = english_at(kit, key, true);
    return english ? plain_form(kit, (Source){strncmp(key, "ui.", 3) == 0 ? key : NULL, english, NULL}) : key;
}

static const char *whole_key(Kit *kit, const char *group, const char *id) {
    buffer_format(begin(kit), "ui.%s%s%s", group, *id ? "." : "", id);
    return kit->wording.data;
}

const char *ui_find_text(Kit *kit, const char *group, const char *id) {
    const char *key = whole_key(kit, group, id), *english = english_at(kit, key, false);
    return english ? plain_form(kit, (Source){key, english, NULL}) : NULL;
}

const char *ui_text_in(Kit *kit, const char *group, const char *id) {
    const char *key = whole_key(kit, group, id), *text = ui_text_at(kit, key);
    /* The key is shown in place of a missing text. */
    return text == key ? finish(kit) : text;
}

const char *ui_text(Kit *kit, const char *key) {
    return ui_text_in(kit, key, "");
}

const char *ui_fill(Kit *kit, const char *pattern, const TextValue *values) {
    text_fill(begin(kit), kit->catalogue, pattern, values);
    return finish(kit);
}

/* The translation, or else the English. `english_plural` may be NULL. */
static Wording wording_of(Kit *kit, Source source, const char *english_plural) {
    const Wording *translated = catalogue_find(kit->catalogue, source);
    if (translated) return *translated;
    Form *forms = ARENA_NEW(&kit->scratch, Form, 2);
    forms[0] = (Form){"", source.english};
    forms[1] = (Form){PLURAL_NAMES[PLURAL_OTHER], english_plural};
    return (Wording){forms, english_plural ? 2 : 1, .plurals = &ENGLISH_PLURALS};
}

static const char *english_form(Kit *kit, const char *key, const char *form, bool even_if_taken_away) {
    return english_at(kit, whole_key(kit, key, form), even_if_taken_away);
}

/* A mod may have put one text in place of the forms, or have called the second by CLDR's name for it. */
static Wording counted_wording(Kit *kit, const char *key) {
    const char *only = english_form(kit, key, "", false), *other = english_form(kit, key, "other", false);
    const char *one = only ? only : english_form(kit, key, "one", true);
    if (!other) other = only ? only : english_form(kit, key, "many", true);
    if (!one || !other) one = other = ui_text(kit, key);
    return wording_of(kit, (Source){whole_key(kit, key, ""), one, other}, other);
}

const char *ui_count(Kit *kit, const char *key, int64_t count) {
    Wording wording = counted_wording(kit, key);
    return ui_fill(kit, wording_for_count(&wording, count), TEXT_VALUES({"count", .number = count}));
}

static Phrase *new_phrase(Kit *kit, Wording wording) {
    Phrase *phrase = ARENA_NEW(&kit->scratch, Phrase, 1);
    *phrase = (Phrase){.wording = wording, .gender = wording.gender};
    return phrase;
}

Phrase *ui_noun(Kit *kit, const char *english, const char *english_plural) {
    return new_phrase(kit, wording_of(kit, (Source){.english = english}, english_plural));
}

Phrase *ui_common_noun(Kit *kit, const char *english) {
    Phrase *noun = ui_noun(kit, english, NULL);
    noun->is_mid_sentence = true;
    return noun;
}

static Wording plain_wording(Kit *kit, const char *key) {
    const char *english = english_form(kit, key, "", true);
    if (!english) english = finish(kit);
    return wording_of(kit, (Source){whole_key(kit, key, ""), english, NULL}, NULL);
}

Phrase *ui_phrase(Kit *kit, const char *key, int64_t count, const TextValue *values) {
    Phrase *phrase = new_phrase(kit, count ? counted_wording(kit, key) : plain_wording(kit, key));
    size_t size = 0;
    while (values && values[size].name) size++;
    if (size) phrase->values = arena_copy(&kit->scratch, values, (size + 1) * sizeof *values);
    phrase->count = count;
    return phrase;
}

const char *ui_spelt(Kit *kit, const Phrase *phrase) {
    return ui_fill(kit, "{it}", TEXT_VALUES({"it", .phrase = phrase}));
}

const char *ui_date(Kit *kit, UtcDate date) {
    return UI_FILL(kit, "scores.date", {"year", .number = date.year},
                   {"month", .text = arena_format(&kit->scratch, "%02d", date.month)},
                   {"day", .text = arena_format(&kit->scratch, "%02d", date.day)});
}

/* The system's own words are always English, so they serve only for what is rare. */
const char *ui_reason(Kit *kit, int error) {
    if (error == ENOSPC) return ui_text(kit, "reason.full");
    if (error == EACCES) return ui_text(kit, "reason.denied");
    return error == EROFS ? ui_text(kit, "reason.read-only") : strerror(error);
}

const char *ui_number(Kit *kit, int64_t number) {
    buffer_format(begin(kit), "%" PRId64, number);
    return finish(kit);
}

const char *ui_seed(Kit *kit, uint64_t seed) {
    buffer_format(begin(kit), "%" PRIu64, seed);
    return finish(kit);
}

const char *ui_capitalised(Kit *kit, const char *text) {
    if (!*text) return text;
    uint32_t first = utf8_next(&text);
    utf8_append(begin(kit), utf8_capital(first));
    buffer_add_text(&kit->wording, text);
    return finish(kit);
}

const char *ui_joined(Kit *kit, const char *key, const char *first, const char *second) {
    if (!first || !second) return first ? first : second;
    return UI_FILL(kit, key, {"first", .text = first}, {"second", .text = second});
}

const char *ui_label_text(Kit *kit, ControlLabel label) {
    if (label.shape == LABEL_NONE) return ui_text(kit, "key.unbound");
    const char *symbol = arena_text(&kit->scratch, label.symbol);
    if (!label.word) return symbol;
    return ui_joined(kit, "key.with-symbol", ui_text_in(kit, "key", label.word), *symbol ? symbol : NULL);
}

const char *ui_with_controls(Kit *kit, const char *pattern) {
    if (!strchr(pattern, '{')) return pattern;
    TextValue values[INPUT_ACTION_COUNT] = {{0}};
    for (InputAction action = INPUT_NONE + 1; action < INPUT_ACTION_COUNT; action++) {
        const char *label = ui_label_text(kit, input_prompt(kit->input, action));
        values[action - 1] =
            (TextValue){input_action_name(action), .text = UI_FILL(kit, "key.in-text", {"key", .text = label})};
    }
    return ui_fill(kit, pattern, values);
}
