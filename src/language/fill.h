/* Filling in the placeholders of a text, with words that bend to their place in it. */
#pragma once

#include "language/catalogue.h"

typedef struct Phrase Phrase;

/* A placeholder and what replaces it: the first of these four that is set. */
typedef struct TextValue {
    const char *name;
    const char *text; /* as it stands */
    int64_t number;
    const char *english; /* a name or another text of the content, to be translated */
    const Phrase *phrase;
} TextValue;

/* For text_fill: TEXT_VALUES({"who", .text = name}, {"amount", .number = 3}) */
#define TEXT_VALUES(...) ((const TextValue[]){__VA_ARGS__, {0}})

/* Words whose form is not chosen until the sentence round them is known: "the swift cog rat" is an article, an
 * adjective and a noun. The case that is asked of a phrase is asked of all the phrases in it. */
struct Phrase {
    Wording wording;
    const TextValue *values; /* may be NULL */
    const char *gender;      /* that it agrees with, if not the wording's own */
    int64_t count;           /* 0 if it is not counted */
    bool is_mid_sentence;    /* so it loses its capital, in most languages */
};

/* Appends `pattern` with its placeholders filled in. An unknown one stays as it is. `values` may be NULL, and so may
 * the catalogue, for English. */
void text_fill(Buffer *out, const Catalogue *catalogue, const char *pattern, const TextValue *values);
