/* Making a bug report: at a key's press, or after a crash. playback/report_file.h has the file itself. */
#pragma once

#include "ui/shell/context.h"

/* Of the screen as it is, and the game or the replay that is open. It shows where the file is. */
void report_make(Ui *ui);

/* For a row of a menu, which is closed first so that it is not in the picture. */
void report_make_from_menu(Ui *ui);

/* For the start. If the last one crashed, this makes the report of that and offers it. From now on a crash leaves a
 * note for the next. */
void report_watch_for_crashes(Ui *ui);
