#include "language/wording.h"

#include <string.h>

enum { NUMBER_WEIGHT = 100 };

static bool has_tag(const Tags *tags, Excerpt wanted) {
    for (; tags; tags = tags->more)
        for (Excerpt rest = tags->these, tag; placeholder_next_tag(&rest, &tag);)
            if (tag.length == wanted.length && memcmp(tag.start, wanted.start, tag.length) == 0) return true;
    return false;
}

bool tags_hold(const Tags *tags, Excerpt wanted) {
    for (Excerpt tag; placeholder_next_tag(&wanted, &tag);)
        if (!has_tag(tags, tag)) return false;
    return true;
}

const Tags *tags_of_count(const PluralRules *rules, int64_t count, const Tags *more, Tags room[2]) {
    room[0] = (Tags){excerpt_of(PLURAL_NAMES[plural_of(rules, count)]), more};
    room[1] = (Tags){excerpt_of(count == 1 ? EXACTLY_ONE_TAG : ""), &room[0]};
    return &room[1];
}

static size_t weight_of(Excerpt tags) {
    size_t weight = 0;
    for (Excerpt tag; placeholder_next_tag(&tags, &tag); weight++) {
        if (excerpt_is(tag, EXACTLY_ONE_TAG)) weight += (size_t)2 * NUMBER_WEIGHT;
        if (plural_named(tag.start, tag.length) != PLURAL_COUNT) weight += NUMBER_WEIGHT;
    }
    return weight;
}

const char *wording_form(const Wording *wording, const Tags *tags) {
    const Form *best = NULL, *end = wording->forms + wording->form_count;
    for (const Form *form = wording->forms; form < end; form++)
        if (tags_hold(tags, excerpt_of(form->tags)) &&
            (!best || weight_of(excerpt_of(form->tags)) > weight_of(excerpt_of(best->tags))))
            best = form;
    return best ? best->text : end[-1].text;
}

const char *wording_for_count(const Wording *wording, int64_t count) {
    Tags room[2];
    return wording_form(wording, tags_of_count(wording->plurals, count, NULL, room));
}
