/* One text in all its forms. A form has tags that say when it is used: a plural form's name, `1` for a count of exactly
 * one, or whatever the language calls its cases and genders. */
#pragma once

#include "language/placeholder.h"
#include "language/plural.h"

#define EXACTLY_ONE_TAG "1"

typedef struct Form {
    const char *tags; /* such as "few acc"; "" for the plain form */
    const char *text;
} Form;

typedef struct Wording {
    const Form *forms; /* at least one */
    int32_t form_count;
    const char *gender;         /* tags, which the words round a noun agree with; may be NULL */
    const PluralRules *plurals; /* of the language that it is in */
    bool keeps_capital;         /* in the middle of a sentence */
} Wording;

/* Tags that hold, as a chain that each level of a phrase adds to. */
typedef struct Tags {
    Excerpt these;
    const struct Tags *more;
} Tags;

/* Whether each of `wanted` is among the tags. */
bool tags_hold(const Tags *tags, Excerpt wanted);

/* The tags that are true of a count, before `more`. They are kept in `room`. */
const Tags *tags_of_count(const PluralRules *rules, int64_t count, const Tags *more, Tags room[2]);

/* The form with the most tags, all of which hold. The right number counts for more than the right case. If none fits,
 * it is the last. `tags` may be NULL. */
const char *wording_form(const Wording *wording, const Tags *tags);
const char *wording_for_count(const Wording *wording, int64_t count);
