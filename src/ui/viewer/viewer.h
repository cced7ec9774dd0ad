/* The replay viewer, and the list of the player's recordings that leads to it. */
#pragma once

#include "ui/playback/playback.h"

/* Opens it over the title or whatever is open on that; any game is closed first. A replay starts playing, and a bug
 * report waits at its turn. NULL, with the reason, if the file cannot be read. The playback lasts until the viewer is
 * closed. */
Playback *viewer_open(Ui *ui, const char *path, Diagnostics *diagnostics);

/* For menus: the same, but it shows why it cannot. */
void viewer_watch(Ui *ui, const char *path);

/* The open viewer's; NULL if there is none. */
Playback *viewer_playback(const Ui *ui);
void viewer_close(Ui *ui);

/* These need an open viewer. */
void viewer_menu_open(Ui *ui);
void viewer_ask_for_turn(Ui *ui);
void search_screen_open(Ui *ui);
void range_screen_open(Ui *ui);
void viewer_offer_take_over(Ui *ui);

/* For the viewer's own screens: closes them all; and asks for a turn, starting at that of `position`. */
void viewer_come_to_top(Ui *ui);
void viewer_dial_turn(Ui *ui, const char *title, int32_t position, void (*take)(Ui *ui, int32_t turn));

void runs_open(Ui *ui);
