/* Carries what happens in a game over to the player's profile. */
#pragma once

#include "ui/shell/context.h"

/* After each command: notes the kinds in sight, the deeds, and the score once the game is over. */
void progress_note(Ui *ui);

/* Where the finished game stands in its table of scores, from 1; 0 if it earned none. */
int32_t progress_place(const Ui *ui);

/* Takes what a write to the profile returned, and tells the player if it failed. */
void progress_report_write(Ui *ui, bool written);
