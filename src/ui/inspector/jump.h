/* The inspector's menu for moving in time by what it is looking at: to its last or next event, or to the last change of
 * any line of its page. */
#pragma once

#include "ui/inspector/inspection.h"
#include "ui/playback/playback.h"

typedef struct JumpDesc {
    const Playback *playback;
    Inspection *inspection; /* both must outlive the menu */
    bool skips_this_step;   /* the last jump came here, so going back should go on past it */
    void (*arrive)(Ui *ui, int32_t position);
} JumpDesc;

void jump_menu_open(Ui *ui, JumpDesc desc);
