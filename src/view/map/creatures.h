/* Draws the knight, the hive and piles of enemies, with what tells their state: count, hp, sleep, buffs and wind-up. */
#pragma once

#include "view/puppets/figure.h"

void creatures_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile);

/* He goes over the crowd and the sparks, and is not dimmed by the light, so that he is never lost. */
void creatures_draw_knight(const ViewStage *stage, const Puppets *puppets, DrawList *list);
