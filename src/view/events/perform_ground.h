/* What is seen and heard as the ground changes or reacts, and as creatures come onto it. Content's keys choose it all.
 */
#pragma once

#include "view/events/act.h"

void perform_ground_changed(const Act *act);
void perform_ground_reacted(const Act *act);

/* For an EVENT_MOVED: the splash, skid or rattle of the terrain that it crosses. */
void perform_footing(const Act *act);
