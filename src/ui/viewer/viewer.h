/* The replay viewer, and the list of the player's recordings that leads to it. */
#pragma once

#include "ui/playback/playback.h"

/* Opens it, paused at the start, over the title or whatever is open on that; any game is closed first. NULL, with the
 * reason, if the file cannot be read. The playback lasts until the viewer is closed. */
Playback *viewer_open(Ui *ui, const char *path, Diagnostics *diagnostics);

/* For menus: starts it playing, or shows why it cannot. */
void viewer_watch(Ui *ui, const char *path);

/* The open viewer's; NULL if there is none. */
Playback *viewer_playback(const Ui *ui);
void viewer_close(Ui *ui);

/* These two need an open viewer. */
void viewer_menu_open(Ui *ui);
void viewer_offer_take_over(Ui *ui);

void runs_open(Ui *ui);
