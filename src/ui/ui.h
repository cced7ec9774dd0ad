/* The interface, as the app drives it: events and time go in, and frames come out.
 *
 * The interface is a stack of screens (shell/screen.h) that share one Ui (shell/context.h). Each event goes to the top
 * screen alone. A screen changes the game only by giving a command to game_play, so all that the player does is
 * recorded, and all else here only reads the world. Nothing is kept from one frame to the next that can be worked out
 * again: before each event and each frame the top screen builds its rows and prompts afresh, and so a hot reload or a
 * new setting shows at once. The interface has no clock and never waits. It says whether it is moving, and the app
 * sleeps if it is not. rooms.txt gives the order of the parts. */
#pragma once

#include "ui/shell/context.h"

/* With no screen open. It must not be moved or copied afterwards. */
void ui_init(Ui *ui);
void ui_free(Ui *ui);
void ui_handle(Ui *ui, InputEvent event);

/* Lets time pass. Returns whether anything is moving, and so wants the next frame. */
bool ui_update(Ui *ui, float seconds);

/* Ends every animation, for a screenshot. */
void ui_finish(Ui *ui);

/* Fills the list with a whole frame. */
void ui_draw(Ui *ui, DrawList *list);
