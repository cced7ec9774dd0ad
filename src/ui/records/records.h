/* The screens of what the player has done and met, and how each is opened. None needs a game. */
#pragma once

#include "ui/shell/context.h"

void scores_open(Ui *ui);
void past_runs_open(Ui *ui);
void deed_list_open(Ui *ui);
void bestiary_open(Ui *ui);
void codex_open(Ui *ui);

/* The damage and the curve of the run in this recording. */
void results_open(Ui *ui, const char *replay_path);
