/* The play screen: input becomes commands, and each phase of the game gets its screen. */
#pragma once

#include "ui/shell/context.h"

/* Earlier rooms reach these five through shell/roots.h. */
void play_open(Ui *ui);
void play_tell_intro(Ui *ui);
void play_after_command(Ui *ui);
void play_after_reload(Ui *ui);

/* Goes back to the play screen, and walks to the cell for as long as it is safe. */
void play_walk_to(Ui *ui, Cell goal);

/* Opens the pause menu if the map is in play. */
void play_pause_for_pad(Ui *ui);
