/* The saved runs, as the title and their own screen offer them. */
#pragma once

#include "record/live/saves.h"
#include "ui/shell/context.h"

/* A zeroed one is empty. */
typedef struct SavedRuns {
    SaveStatus *saves; /* growable: in the order of saves_list */
    Arena arena;
} SavedRuns;

void saved_runs_read(const Ui *ui, SavedRuns *runs);
void saved_runs_free(SavedRuns *runs);

/* Which run it is and how far it has come, or else what is wrong with it. */
const char *saved_run_describe(Ui *ui, const SaveStatus *save);

/* Plays on, or shows why it cannot. */
void saved_run_continue(Ui *ui, SaveStatus *save);

/* The screen that lists them all, the replaced ones too. */
void saved_runs_open(Ui *ui);
