/* The large card of a gift: what it does, its figures, its footprint and what it evolves with. */
#pragma once

#include "platform/draw/draw.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* With `offered`, it shows the next rank beside the one that is held. */
void gift_card_draw(Kit *kit, DrawList *list, const World *world, Ref gift, Box box, bool offered, bool selected);

/* Where the `index`th of a level-up's offers lies within a box. */
int32_t gift_card_offer_count(const World *world);
Box gift_card_offer_box(const World *world, Box within, int32_t index);
