#include "language/fill.h"

#include <inttypes.h>

#include "base/text/utf8.h"

typedef struct Filling {
    Buffer *out;
    const Catalogue *catalogue;
} Filling;

static void add_pattern(Filling filling, const char *pattern, const TextValue *values, const Tags *asked);

static void add_option(Filling filling, Excerpt options, const Tags *tags) {
    for (Option option; placeholder_next_option(&options, &option);) {
        if (!tags_hold(tags, option.tags)) continue;
        buffer_append(filling.out, option.text.start, option.text.length);
        return;
    }
}

static void add_phrase(Filling filling, const Placeholder *place, const Phrase *phrase, const Tags *outer) {
    Tags asked = {place->tags, outer}, room[2];
    Tags gender = {excerpt_of(phrase->gender ? phrase->gender : phrase->wording.gender), &asked};
    const Tags *tags = phrase->count ? tags_of_count(phrase->wording.plurals, phrase->count, &gender, room) : &gender;
    if (place->options.start) {
        add_option(filling, place->options, tags);
        return;
    }
    const char *text = wording_form(&phrase->wording, tags);
    if (phrase->is_mid_sentence && !phrase->wording.keeps_capital && *text && *text != '{')
        utf8_append(filling.out, utf8_lower(utf8_next(&text)));
    add_pattern(filling, text, phrase->values, &asked);
}

static void add_number(Filling filling, const Placeholder *place, int64_t number) {
    Tags room[2];
    if (place->options.start)
        add_option(filling, place->options, tags_of_count(catalogue_plurals(filling.catalogue), number, NULL, room));
    else
        buffer_format(filling.out, "%" PRId64, number);
}

static void add_value(Filling filling, const Placeholder *place, const TextValue *value, const Tags *asked) {
    if (value->text && place->options.start) {
        add_option(filling, place->options, NULL);
    } else if (value->text) {
        buffer_add_text(filling.out, value->text);
    } else if (value->english) {
        const Wording *found = catalogue_find(filling.catalogue, (Source){.english = value->english});
        Form plain = {"", value->english};
        Wording english = {&plain, 1, .plurals = &ENGLISH_PLURALS};
        add_phrase(filling, place, &(Phrase){.wording = found ? *found : english}, asked);
    } else if (value->phrase) {
        add_phrase(filling, place, value->phrase, asked);
    } else {
        add_number(filling, place, value->number);
    }
}

static const TextValue *value_named(const TextValue *values, Excerpt name) {
    for (; values && values->name; values++)
        if (excerpt_is(name, values->name)) return values;
    return NULL;
}

static void add_pattern(Filling filling, const char *pattern, const TextValue *values, const Tags *asked) {
    while (*pattern) {
        Placeholder place;
        const TextValue *value = placeholder_at(pattern, &place) ? value_named(values, place.name) : NULL;
        if (value) add_value(filling, &place, value, asked);
        if (!value) buffer_add_char(filling.out, *pattern);
        pattern += value ? place.whole.length : 1;
    }
}

void text_fill(Buffer *out, const Catalogue *catalogue, const char *pattern, const TextValue *values) {
    add_pattern((Filling){out, catalogue}, pattern, values, NULL);
}
