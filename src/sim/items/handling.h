/* What the knight's item moves do, once the rules have allowed them. */
#pragma once

#include "sim/rulebook.h"

void handling_perform(World *world, const Move *move);
