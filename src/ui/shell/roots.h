/* The seam in the order of this layer's rooms.
 *
 * The title and the play screen lie at the bottom of the stack and open nearly every other screen, so their rooms come
 * late. Yet the way also leads back to them: a game that starts opens the play screen, and the tutorial ends at the
 * title. Earlier rooms make those calls through this table, which ui_init fills in. */
#pragma once

#include "ui/shell/screen.h"

typedef struct RootScreens {
    void (*open_title)(Ui *ui); /* closes any game and every other screen */
    void (*open_play)(Ui *ui);  /* on the game that has just been set up */

    void (*draw_frame)(Ui *ui, DrawList *list); /* for a picture of the screen as it is */

    /* The rest need the play screen to be open. */
    void (*tell_intro)(Ui *ui);
    void (*after_command)(Ui *ui);
    void (*after_reload)(Ui *ui);
    void (*walk_to)(Ui *ui, Cell goal);
} RootScreens;
