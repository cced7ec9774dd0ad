/* A whole world as the `state` block of a scenario, and back. */
#pragma once

#include "hocon/value.h"
#include "sim/world/world.h"

/* The characters of the `light` rows, by TILE_LIT | TILE_SEEN. */
#define STATE_LIGHT_SYMBOLS "-ls+"

void state_text_write(const World *world, Buffer *text);

/* NULL after an error, which is reported at its place. */
World *state_text_read(const Defs *defs, const HoconValue *state, Diagnostics *diagnostics);
