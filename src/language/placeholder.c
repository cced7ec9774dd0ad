#include "language/placeholder.h"

#include <string.h>

static const char TAG_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789- ";

Excerpt excerpt_of(const char *text) {
    return (Excerpt){text, text ? strlen(text) : 0};
}

bool excerpt_is(Excerpt excerpt, const char *text) {
    return strlen(text) == excerpt.length && (!excerpt.length || memcmp(excerpt.start, text, excerpt.length) == 0);
}

bool placeholder_at(const char *text, Placeholder *placeholder) {
    if (*text != '{') return false;
    size_t inside = strcspn(text + 1, "{}"), name = strcspn(text + 1, "{}:?");
    if (text[1 + inside] != '}' || !name) return false;
    *placeholder = (Placeholder){.whole = {text, inside + 2}, .name = {text + 1, name}};
    if (text[1 + name] == ':') placeholder->tags = (Excerpt){text + name + 2, inside - name - 1};
    if (text[1 + name] == '?') placeholder->options = (Excerpt){text + name + 2, inside - name - 1};
    return true;
}

/* All before the first `divider`, which is dropped. */
static Excerpt cut(Excerpt *rest, char divider) {
    const char *end = memchr(rest->start, divider, rest->length);
    Excerpt first = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    size_t used = first.length + (end != NULL);
    *rest = (Excerpt){rest->start + used, rest->length - used};
    return first;
}

bool placeholder_next_option(Excerpt *options, Option *option) {
    if (!options->length) return false;
    *option = (Option){.text = cut(options, '|')};
    size_t tags = strspn(option->text.start, TAG_CHARACTERS);
    if (tags < option->text.length && option->text.start[tags] == ':') option->tags = cut(&option->text, ':');
    return true;
}

bool placeholder_next_tag(Excerpt *tags, Excerpt *tag) {
    while (tags->length) {
        *tag = cut(tags, ' ');
        if (tag->length) return true;
    }
    return false;
}
