/* The dialogue box: a portrait, a speaker, a page of text, and under it any choices. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"
#include "ui/kit/menu.h"
#include "ui/kit/reader.h"

/* Along the bottom of `within`. The choices are the menu's rows. */
void speech_draw(Kit *kit, DrawList *list, Box within, const DialoguePage *page, Menu *choices, Reader *reader);

void speech_draw_portrait(DrawList *list, Box frame, const char *sprite);
