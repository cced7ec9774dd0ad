/* What is printed on a key or a pad's button, for prompts and the bindings screen. */
#pragma once

#include "platform/geometry.h"
#include "platform/input/bindings.h"

typedef enum PadFamily { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

typedef enum LabelShape { LABEL_NONE, LABEL_KEY, LABEL_ROUND, LABEL_PILL } LabelShape;

/* Show the translation of `word`, if there is one, and then `symbol`, with a space between if there are both. */
typedef struct ControlLabel {
    LabelShape shape; /* LABEL_NONE where nothing is bound */
    const char *word; /* NULL, or an id from label_word, such as "space" or "keypad" */
    char symbol[24];  /* UTF-8 that needs no translation, perhaps empty: "Z", "Ж", "F1", "↑", "LB", "△" */
    Rgba colour;      /* of the button; dark text reads well on it */
} ControlLabel;

/* A key is labelled as in the keyboard layout now in use. */
ControlLabel label_of_control(Control control, PadFamily family);

/* Every word that a label may hold, counting from 0, then NULL: backspace caps-lock delete end enter escape home
 * insert page-down page-up space tab shift control alt keypad left-stick right-stick. */
const char *label_word(int32_t index);
