/* Hot reload: a saved file of content, a sprite or a shader reaches the running game. */
#pragma once

#include "ui/shell/context.h"

/* Looks for files that have changed. Call it a few times a second. */
void reload_poll(Ui *ui);

/* Loads the content again, as after a mod is switched on or off, and carries the game over to it. On an error it
 * shows the error and returns false, and the old content stays. */
bool reload_content(Ui *ui);
