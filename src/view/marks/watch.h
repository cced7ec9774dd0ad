/* What the player must never lose sight of: the knight, a boss, the way to his goal, and whoever is about to attack. */
#pragma once

#include "view/marks/danger.h"
#include "view/marks/guide.h"

/* Points from the edge of the screen to a boss, and to attackers in sight, that are off it. The guide has the goal's.
 */
void watch_draw_markers(const Danger *danger, const Guide *guide, const ViewStage *stage, DrawList *list);

/* A dotted arc to the knight from whoever has aimed at him from afar. A lane shows that by itself. */
void watch_draw_tether(const Danger *danger, const ViewStage *stage, DrawList *list);

/* As view_stake_under. It rises smoothly as a thing slides under the box, so a panel that fades by it does not blink.
 */
float watch_stake_under(const Danger *danger, const Guide *guide, const ViewStage *stage, Box box);
