/* Filming a range of a replay as a GIF: the map and the HUD, at the pace of play, on a clock of its own. */
#pragma once

#include "ui/playback/playback.h"

enum { CLIP_MOST_TURNS = 200 };

/* Films a frame at a time behind a progress bar, and saves the clip among the player's files. */
void clip_screen_open(Ui *ui, Playback *playback, Range range);

/* Films it all at once, at the window's own size. Returns the file for the caller to free. */
Buffer clip_film(Ui *ui, Playback *playback, Range range);
