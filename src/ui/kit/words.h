/* Words for the interface. Keys are under `text.ui` in the content as it is now, whatever a game or a replay runs
 * on, and come in the kit's language. What these return is good until the next event or frame. */
#pragma once

#include "language/fill.h"
#include "platform/host.h"
#include "platform/input/labels.h"

typedef struct Kit Kit;

/* Where the English comes from. Each function returns the key itself if it has no text for it. */
typedef struct TextSource {
    const char *(*find)(const void *context, const char *key);
    const char *(*find_unmodded)(const void *context, const char *key); /* for a text that a mod has taken away */
    const void *context;
} TextSource;

/* ui_text(kit, "pause.title") */
const char *ui_text(Kit *kit, const char *key);

/* The text under GROUP.ID. */
const char *ui_text_in(Kit *kit, const char *group, const char *id);

/* The same, but NULL if there is none. */
const char *ui_find_text(Kit *kit, const char *group, const char *id);

/* By a whole key, such as "message.too-dear". It fits excuse_tell. */
const char *ui_text_at(const void *kit, const char *key);

/* A name, a description or any other text of the content, as the player is to read it. To put one in a sentence, give
 * it as a value's `english` instead, so that it can take a case. */
const char *ui_translated(const Kit *kit, const char *english);

/* UI_FILL(kit, "hud.level", {"level", .number = 7}) */
#define UI_FILL(kit, key, ...) ui_fill(kit, ui_text(kit, key), TEXT_VALUES(__VA_ARGS__))
const char *ui_fill(Kit *kit, const char *pattern, const TextValue *values);

/* The form of the text under the key that the count takes, with {count} filled in. In English that is KEY.one if it is
 * 1, and else KEY.many. */
const char *ui_count(Kit *kit, const char *key, int64_t count);
const char *ui_number(Kit *kit, int64_t number);
const char *ui_seed(Kit *kit, uint64_t seed);

/* With its first letter a capital: for a name that starts a heading or a sentence. */
const char *ui_capitalised(Kit *kit, const char *text);

/* A name of the content, with its gender and all its forms. `english_plural` may be NULL if it is never counted. */
Phrase *ui_noun(Kit *kit, const char *english, const char *english_plural);

/* The same, for a name that has a capital and is to stand in the middle of a sentence. */
Phrase *ui_common_noun(Kit *kit, const char *english);

/* The text under a key, in all its forms. `values` may be NULL, and `count` is 0 unless the text has plural forms. */
Phrase *ui_phrase(Kit *kit, const char *key, int64_t count, const TextValue *values);

/* A phrase standing by itself. */
const char *ui_spelt(Kit *kit, const Phrase *phrase);

/* A date, and what an errno means. */
const char *ui_date(Kit *kit, UtcDate date);
const char *ui_reason(Kit *kit, int error);

/* By the pattern under the key, which takes {first} and {second}. If either is NULL, this is the other. */
const char *ui_joined(Kit *kit, const char *key, const char *first, const char *second);

/* What is printed on a key or a button. */
const char *ui_label_text(Kit *kit, ControlLabel label);

/* Fills each placeholder that names an action, such as {leap}, with its label on the device in use. */
const char *ui_with_controls(Kit *kit, const char *pattern);
