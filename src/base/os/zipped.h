/* What os.c asks about a path that leads into a zip file, such as "toads.zip/sprites/toad.png".
 *
 * Nothing is unpacked to the disk. A zip's list of names is read once and kept until the zip changes, and a file is
 * unpacked into memory each time that it is read. Any thread may call these. */
#pragma once

#include "base/memory/buffer.h"
#include "base/os/native.h"

typedef struct ZippedPath {
    const char *zip;  /* an ordinary file; NULL if the path meets none that is named as a zip, or climbs out of it */
    const char *name; /* within it, with no "." or ".."; "" for the zip itself */
} ZippedPath;

ZippedPath zipped_path(Arena *arena, const char *path);

/* A zip that has a problem holds nothing. */
const char *zipped_problem(Arena *arena, const char *zip);
OsStatus zipped_status(ZippedPath path);
const char **zipped_list_folder(Arena *arena, ZippedPath path);

/* Appends the file. Fails with EBADMSG if its bytes are not those that were packed. */
bool zipped_read(ZippedPath path, Buffer *contents);
