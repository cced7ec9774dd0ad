/* The settings file: HOCON that a person may edit.
 *
 * Loading never fails. A bad value or a line that is not HOCON gets a message and costs that setting alone.
 * Saving changes only the lines of the settings that changed, so comments, unknown keys, and edits made meanwhile by
 * hand or by another copy of the game all stay. */
#pragma once

#include "ui/player/settings.h"

/* Reads over `settings`, which should hold the defaults. A missing file changes nothing. */
void settings_load(Settings *settings, const char *path, Diagnostics *diagnostics);
void settings_read(Settings *settings, const char *name, const Buffer *text, Diagnostics *diagnostics);

/* Stores what differs between `before` and `after`, atomically. A file that is too broken to take the change is
 * first renamed to PATH.broken-N. False, with errno set, on failure. */
bool settings_save(const Settings *before, const Settings *after, const char *path);

/* The whole file, with a comment for each setting. */
void settings_write(const Settings *settings, Buffer *text);

/* Whether both would be stored alike. */
bool settings_equal(const Settings *a, const Settings *b);
