/* "Could you have lived?" After a death, the last turn that had a way out is offered as a puzzle. It is an ordinary
 * game, taken over from the run's replay, with no save and no score, that ends as soon as he is safe or falls. */
#pragma once

#include "ui/shell/context.h"

/* For the end screen: whether the open game ended in a death that can be looked into, and the screen that does. */
bool puzzle_can_be_offered(const Ui *ui);
void puzzle_offer_open(Ui *ui);

/* Closes the game and its screens, and starts a try. It takes the puzzle, which may be the open game's own. */
void puzzle_try(Ui *ui, Puzzle *puzzle);

/* The same, and then goes through the answer a move at a time. */
void puzzle_show_answer(Ui *ui, Puzzle *puzzle);

/* The rest is for the play screen. */
static inline bool puzzle_is_on(const Game *game) {
    return game->puzzle.replay != NULL;
}

bool puzzle_is_decided(const Game *game);

/* How the try went, or how it stands, and what to do next. */
void puzzle_menu_open(Ui *ui);

/* The goal, if a puzzle is on. */
void puzzle_draw_goal(Ui *ui, DrawList *list);

/* A page with a title, a passage and the screen's menu. */
void puzzle_draw_page(Ui *ui, Screen *screen, DrawList *list, const char *title, const char *text);
