/* One line that says in words what the tags show: what will hit the knight where he stands, and where to go. */
#pragma once

#include "ui/hud/hud.h"

/* At the bottom right of `within`, while a foe is in sight or something threatens him. Returns the height to keep clear
 * for it. */
float warning_line_draw(Kit *kit, const Hud *hud, DrawList *list, Box within);
