/* A screen with a text to read and dismiss, such as the errors in a mod. */
#pragma once

#include "ui/shell/context.h"

/* The title is a key. */
void notice_open(Ui *ui, const char *title, const char *text);
void notice_open_errors(Ui *ui, const char *title, const Diagnostics *diagnostics);
void notice_close(Ui *ui);
