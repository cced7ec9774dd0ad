/* The dialogue box: a portrait, a speaker, a page of text, and under it any choices. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"
#include "ui/kit/menu.h"
#include "ui/kit/reader.h"

/* The open dialogue's page, with its values filled in. Its text is good until the next event or frame. */
DialoguePage speech_page(Kit *kit, const World *world);

/* A row for each of its choices, whose id is its index, with its cost. If none can be taken, or none leads to an end, a
 * last row has the id SPEECH_LEAVE. Returns the row that `confirm` would take. */
enum { SPEECH_LEAVE = -1 };
int32_t speech_add_choices(Kit *kit, const World *world, Menu *menu);

/* Along the bottom of `within`. The choices are the menu's rows. */
void speech_draw(Kit *kit, DrawList *list, Box within, const DialoguePage *page, Menu *choices, Reader *reader);

bool speech_turns_page(const InputEvent *event);

/* Text that is too long for the box is read to its end before the page turns. Returns whether there was more. */
bool speech_read_on(Kit *kit, Reader *reader);

void speech_draw_portrait(DrawList *list, Box frame, const char *sprite);

/* The page with {hero} filled in, and in the hero's own voice if it is his to speak. */
DialoguePage speech_voiced(Kit *kit, const World *world, DialoguePage page);
