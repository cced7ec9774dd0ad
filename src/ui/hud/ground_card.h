/* What a card says of the ground. All of it is read off definitions, so a mod's terrain is described too. */
#pragma once

#include "ui/hud/card.h"

/* `next` is what the ground there will do if he waits, or NULL. */
Card ground_card(Kit *kit, const World *world, Cell cell, const GroundMark *next);

/* The same for a terrain, wherever it may lie. */
Card ground_card_of_terrain(Kit *kit, const World *world, const TerrainDef *terrain);

/* Adds a note for each thing that an element would do to the prop. */
void ground_card_add_prop(Kit *kit, const World *world, Card *card, Ref prop);
