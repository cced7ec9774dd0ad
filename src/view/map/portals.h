/* Portals. Through the arch is the next floor: its region's own ground, walls and light, and a token of the bargain. */
#pragma once

#include "view/stage/stage.h"

/* The arch and the view through it. One that is sealed shows it dimly. */
void portals_draw_arch(const World *world, const Entity *portal, DrawList *list, const SpriteDraw *arch);

/* The same on the map, with its swirl and its light. */
void portals_draw(const ViewStage *stage, const Entity *portal, DrawList *list, const SpriteDraw *arch);
