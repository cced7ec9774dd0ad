/* Carries what happens in a game over to the player's profile. */
#pragma once

#include "ui/shell/context.h"

/* After each command: notes the kinds in sight, and the score once the game is over. */
void progress_note(Ui *ui);

/* The table for this run's score; SCORE_TABLE_COUNT if it earns none. */
ScoreTable progress_table(const RunInfo *info);
