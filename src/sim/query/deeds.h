/* What a command has done towards a deed. It is read off the events, so no rule knows of deeds. */
#pragma once

#include "sim/world/world.h"

/* How much the last command counts for. For a deed that counts a value, it is what that now comes to. */
int32_t deed_gain(const World *world, const DeedDef *deed);
