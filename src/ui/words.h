/* Words for the interface. Keys are under `text.ui` in the content as it is now, whatever a game or a replay runs
 * on. What these return is good until the next event or frame. */
#pragma once

#include "defs/text.h"
#include "platform/input/labels.h"

typedef struct Ui Ui;

/* ui_text(ui, "pause.title") */
const char *ui_text(Ui *ui, const char *key);

/* The text under GROUP.ID. */
const char *ui_text_in(Ui *ui, const char *group, const char *id);

/* UI_FILL(ui, "hud.level", {"level", .number = 7}) */
#define UI_FILL(ui, key, ...) ui_fill(ui, ui_text(ui, key), TEXT_VALUES(__VA_ARGS__))
const char *ui_fill(Ui *ui, const char *pattern, const TextValue *values);

/* For a count: the text under KEY.one if it is 1, else under KEY.many, with {count} filled in. */
const char *ui_count(Ui *ui, const char *key, int64_t count);
const char *ui_number(Ui *ui, int64_t number);
const char *ui_seed(Ui *ui, uint64_t seed);

/* With its first letter a capital: for a name that starts a heading or a sentence. */
const char *ui_capitalised(Ui *ui, const char *text);

/* What is printed on a key or a button. */
const char *ui_label_text(Ui *ui, ControlLabel label);

/* Fills each placeholder that names an action, such as {leap}, with its label on the device in use. */
const char *ui_with_controls(Ui *ui, const char *pattern);
