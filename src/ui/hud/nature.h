/* How a creature stands to the ground and the elements, in words. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* "Flies · Wary": flight, and the traits to which content gave a description. NULL if there is none. */
const char *nature_traits(Kit *kit, const Defs *defs, bool flies, TraitSet traits);

/* "Takes 50% less from fire". NULL if the percent is 0. */
const char *nature_resistance(Kit *kit, const ElementDef *element, int32_t percent);

/* Its icon and its name, cut off the right of a line. */
void nature_draw_element(Kit *kit, DrawList *list, Box *line, const DefHead *element);

/* What the stats `gift-resistance` and `least-hp` mean at these values. NULL for 0. */
const char *nature_gift_resistance(Kit *kit, int32_t percent);
const char *nature_least_hp(Kit *kit, int32_t percent);
