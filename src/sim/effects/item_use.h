/* What the knight's item moves do, once the rules have allowed them. */
#pragma once

#include "sim/rules/rulebook.h"

void item_use(World *world, const Move *move);
