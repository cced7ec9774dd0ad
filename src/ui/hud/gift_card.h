/* The large cards of the draft. A gift's has what it does, its figures, its cells and what it evolves with. A relic's
 * has what it gives and what it costs. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* With `offered`, it shows what taking it would change. */
void gift_card_draw(Kit *kit, DrawList *list, const World *world, Ref gift, Box box, bool offered, bool selected);

void gift_card_draw_relic(Kit *kit, DrawList *list, const RelicDef *def, Box box, bool selected);
