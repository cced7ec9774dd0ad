/* The placeholders of a text, and the tags that choose between forms.
 *
 *   {who}                              the value called `who`
 *   {who:acc}                          its form with the tag `acc`
 *   {turns?one:ход|few:хода|ходов}     the first option that is true of the value; one with no tags always is */
#pragma once

#include "base/core.h"

/* A part of a longer text. */
typedef struct Excerpt {
    const char *start;
    size_t length;
} Excerpt;

typedef struct Placeholder {
    Excerpt whole, name;
    Excerpt tags, options; /* it has at most one of these */
} Placeholder;

typedef struct Option {
    Excerpt tags, text;
} Option;

Excerpt excerpt_of(const char *text);
bool excerpt_is(Excerpt excerpt, const char *text);

/* Whether the text begins with a whole placeholder. */
bool placeholder_at(const char *text, Placeholder *placeholder);

/* Each takes the first and moves past it; false if there is none left. Tags have spaces between them. */
bool placeholder_next_option(Excerpt *options, Option *option);
bool placeholder_next_tag(Excerpt *tags, Excerpt *tag);
