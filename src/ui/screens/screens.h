/* The screens, and how each is opened. */
#pragma once

#include "ui/ui.h"

/* Closes any game and every other screen. */
void title_open(Ui *ui);
void title_offer_tutorial(Ui *ui); /* on the first start only */
void pause_open(Ui *ui);

/* A long text to read. The title is a key. */
void notice_open(Ui *ui, const char *title, const char *text);
void notice_open_errors(Ui *ui, const char *title, const Diagnostics *diagnostics);
void notice_close(Ui *ui);

/* Asks the question under `question.ID`, which has a title, text, yes and no. On a yes it closes and calls `agree`
 * with a copy of `data`. */
void question_open(Ui *ui, const char *id, void (*agree)(Ui *ui, const void *data), const void *data, size_t size);

/* The rest need a game. The play screen is opened by game.h, which tells it of each command and each reload. */
void play_open(Ui *ui);
void play_take_events(Ui *ui);
void play_after_reload(Ui *ui);

/* Opens the pause menu if the map is in play. */
void play_pause_for_pad(Ui *ui);

/* Goes back to the play screen, and walks to the cell for as long as it is safe. */
void play_travel_to(Ui *ui, Cell goal);

/* One for each phase but play. */
void dialogue_open(Ui *ui);
void travel_open(Ui *ui);
void level_up_open(Ui *ui);
void end_open(Ui *ui);

void leap_open(Ui *ui, Ref ability);
void look_open(Ui *ui);
void map_open(Ui *ui);
void history_open(Ui *ui);
void gifts_open(Ui *ui);

/* For a phase that cannot be cancelled: opens the pause menu if the event is cancel or pause, and says so. */
bool pause_on_cancel(Ui *ui, const InputEvent *event);

/* Tells a dialogue that is no part of the game's state, such as the intro, and then calls `after` if it is given. */
void tale_open(Ui *ui, Ref dialogue, void (*after)(Ui *ui));
