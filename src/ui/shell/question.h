/* A screen that asks a question with two answers. */
#pragma once

#include "ui/shell/context.h"

/* Asks the question under `question.ID`, which has a title, text, yes and no. On a yes it closes and calls `agree`
 * with a copy of `data`. */
void question_open(Ui *ui, const char *id, void (*agree)(Ui *ui, const void *data), const void *data, size_t size);

/* The same for a yes that would cost the player something: it starts on no. */
void question_open_wary(Ui *ui, const char *id, void (*agree)(Ui *ui, const void *data), const void *data, size_t size);

/* Closes it unanswered, if it is the one that is open. */
void question_withdraw(Ui *ui, const char *id);
