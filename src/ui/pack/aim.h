/* The second step of a throw or a zap: choosing its direction on the map, and a lob's distance, with a preview of what
 * it would do. Nothing reaches the game until the shot is confirmed. */
#pragma once

#include "ui/shell/context.h"

/* No direction lets a lob fly: directions move where it lands. */
typedef enum AimManner {
    AIM_WITH_CARE, /* a direction re-aims, and the same direction again lets fly */
    AIM_AT_ONCE    /* any direction lets fly */
} AimManner;

/* `command` names the item of a slot by its id, and lacks its direction.
 * Cancelling goes back to the screen beneath; shooting goes back to the map. */
void aim_open(Ui *ui, Command command, AimManner manner);
