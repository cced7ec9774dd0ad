/* The player's files: reads the settings and the profile at the start, and stores the settings soon after a change. */
#pragma once

#include "app/options.h"
#include "ui/ui.h"

/* A zeroed one stores nothing. */
typedef struct Preferences {
    const char *path;   /* of the settings file */
    bool stores_window; /* its size and place; not if a flag gave them for this start only */
    bool must_write;    /* there is no file yet for a person to edit */
    Settings stored;    /* as last read or written */
    Settings last_polled;
    bool was_changing; /* at the last poll, the settings differed from the poll before */
} Preferences;

/* Fills in ui->settings and ui->profile from the library's user folder. What the player should be shown goes to
 * `complaints`. */
void preferences_load(Preferences *preferences, Ui *ui, const Options *options, Arena *arena, Diagnostics *complaints);

/* Once the content is loaded: complains of a difficulty or a mod that is named but is not there. Its name is kept. */
void preferences_check_names(const Preferences *preferences, Ui *ui, Diagnostics *complaints);

/* Call it a few times a second. It stores a change once the change has stopped, as when a slider is let go. */
void preferences_poll(Preferences *preferences, Ui *ui);

/* Stores any change now. */
void preferences_flush(Preferences *preferences, Ui *ui);
