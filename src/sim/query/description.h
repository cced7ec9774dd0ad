/* What can be read off a list of actions without running it, for labels and marks. */
#pragma once

#include "defs/defs.h"

/* Whether any of them, or any that they hold or use, is of a kind that can deal damage. */
bool actions_can_harm(const Defs *defs, OpList actions);

/* Whether it can hurt one who comes onto it or stays. */
bool terrain_can_harm(const Defs *defs, const TerrainDef *terrain);

/* Whether one of them has this name. */
bool actions_include(OpList actions, const char *name);

/* The first parameter of the first of them that has this name, if that is a formula; else NULL. */
const Formula *actions_stated_amount(OpList actions, const char *name);

/* The first element that it deals, itself or by the hazards that it lays; 0 if there is none. */
Ref gift_element(const Defs *defs, const GiftDef *gift);
Ref item_element(const Defs *defs, const ItemDef *item);
