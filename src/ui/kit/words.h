/* Words for the interface. Keys are under `text.ui` in the content as it is now, whatever a game or a replay runs
 * on. What these return is good until the next event or frame. */
#pragma once

#include "defs/text.h"
#include "platform/input/labels.h"

typedef struct Kit Kit;

/* Where the words come from. `find` returns the key itself if it has no text for it. */
typedef struct TextSource {
    const char *(*find)(const void *context, const char *key);
    const void *context;
} TextSource;

/* ui_text(kit, "pause.title") */
const char *ui_text(Kit *kit, const char *key);

/* The text under GROUP.ID. */
const char *ui_text_in(Kit *kit, const char *group, const char *id);

/* The same, but NULL if there is none. */
const char *ui_find_text(Kit *kit, const char *group, const char *id);

/* UI_FILL(kit, "hud.level", {"level", .number = 7}) */
#define UI_FILL(kit, key, ...) ui_fill(kit, ui_text(kit, key), TEXT_VALUES(__VA_ARGS__))
const char *ui_fill(Kit *kit, const char *pattern, const TextValue *values);

/* For a count: the text under KEY.one if it is 1, else under KEY.many, with {count} filled in. */
const char *ui_count(Kit *kit, const char *key, int64_t count);
const char *ui_number(Kit *kit, int64_t number);
const char *ui_seed(Kit *kit, uint64_t seed);

/* With its first letter a capital: for a name that starts a heading or a sentence. */
const char *ui_capitalised(Kit *kit, const char *text);

/* The reverse, for a name in the middle of a sentence. */
const char *ui_uncapitalised(Kit *kit, const char *text);

/* By the pattern under the key, which takes {first} and {second}. If either is NULL, this is the other. */
const char *ui_joined(Kit *kit, const char *key, const char *first, const char *second);

/* What is printed on a key or a button. */
const char *ui_label_text(Kit *kit, ControlLabel label);

/* Fills each placeholder that names an action, such as {leap}, with its label on the device in use. */
const char *ui_with_controls(Kit *kit, const char *pattern);
