/* The inspector: a cursor on the map, and a dossier on whatever is under it. It only reads the game. */
#pragma once

#include "ui/playback/playback.h"

/* On the game in progress. */
void inspector_open_live(Ui *ui);

/* On a replay, which it can step through, and which must outlive it. */
void inspector_open_replay(Ui *ui, Playback *playback, Cell cell);
