/* Files that the player makes to keep or to send: clips, scenarios and bug reports. */
#pragma once

#include "ui/shell/context.h"

/* Writes the bytes as FOLDER/DATE-TIME.SUFFIX among the player's files, and in a browser downloads them. Returns the
 * path, good until the next event; or NULL, having shown why not. */
const char *keepsake_save(Ui *ui, const char *folder, const char *suffix, const Buffer *bytes);

/* Shows where it is, in the words under `keepsake.FOLDER`. `path` may be NULL. */
void keepsake_tell(Ui *ui, const char *title, const char *folder, const char *path);
