/* The cards about one cell: the things on it that the knight knows of, its ground, and the room that it is in. */
#pragma once

#include "ui/hud/hud.h"

/* Unless it is `thorough`, it leaves out ground that does nothing. */
void cell_cards_draw(Kit *kit, DrawList *list, const Hud *hud, Cell cell, Box room, bool thorough);
