/* The screens that lie over a game, and how each is opened. */
#pragma once

#include "ui/shell/context.h"

/* One for each phase but play. */
void dialogue_open(Ui *ui);
void travel_open(Ui *ui);
void shop_screen_open(Ui *ui);
void level_up_open(Ui *ui);
void end_open(Ui *ui);

void pause_open(Ui *ui);
void leap_open(Ui *ui, int32_t index); /* of one of the hero's abilities */
void look_open(Ui *ui);
void map_open(Ui *ui);
void road_open(Ui *ui);
void history_open(Ui *ui);
void gifts_open(Ui *ui);
void character_open(Ui *ui);

/* For a phase that cannot be cancelled: opens the pause menu if the event is cancel or pause, and says so. */
bool pause_on_cancel(Ui *ui, const InputEvent *event);

/* Tells a dialogue that is no part of the game's state, such as the intro, and then calls `after` if it is given. */
void tale_open(Ui *ui, Ref dialogue, void (*after)(Ui *ui));

/* Tells the mode's ending, and then calls `after`. One that has a scene is followed by a page for each hero and by the
 * credits, and its last picture stays behind whatever `after` opens. */
void finale_open(Ui *ui, void (*after)(Ui *ui));
