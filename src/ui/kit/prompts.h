/* The prompt bar: what the top screen's buttons do, labelled for the device in use. Each can be clicked. */
#pragma once

#include "platform/input/input.h"

typedef struct Kit Kit;

typedef struct PromptItem {
    InputAction action;
    const char *text;
    bool dimmed;
} PromptItem;

typedef struct PromptPlace {
    InputAction action;
    Box box;
} PromptPlace;

typedef struct Prompts {
    PromptItem *items;   /* growable */
    PromptPlace *places; /* growable: as last drawn */
    Box box;             /* round them all */
} Prompts;

/* For a screen's `build`. They stand in this order, at the bottom right. */
void prompt_add(Kit *kit, InputAction action, const char *text);
void prompt_add_dimmed(Kit *kit, InputAction action, const char *text);

/* The usual two: confirm selects, and cancel goes back. */
void prompt_add_select_and_back(Kit *kit);

/* A key cap or a pad's button, from the left of `box` and as high as it. Both return its width. */
float control_width(Kit *kit, ControlLabel label, float height);
float control_draw(Kit *kit, DrawList *list, Box box, ControlLabel label);

/* For whoever runs the kit. Laying out returns the height that the bar takes. */
float prompts_lay_out(Kit *kit);
void prompts_draw(Kit *kit, DrawList *list);
InputAction prompts_action_at(const Prompts *prompts, Vec2 point);
void prompts_free(Prompts *prompts);
