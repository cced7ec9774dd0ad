/* Turns a sprite's id into pixels: finds its file, complains once if it can't, and notices when it is saved. */
#pragma once

#include "base/text/diagnostics.h"
#include "platform/bitmap.h"
#include "platform/render/options.h"

typedef struct SpriteSource {
    const char *path; /* NULL if there is no file */
    bool is_pixel_art;
} SpriteSource;

/* Start one with the first four fields set. */
typedef struct SpriteFiles {
    const char *data_folder;
    SpriteResolver *resolve; /* may be NULL */
    void *resolver_context;
    Diagnostics *messages;
    struct SpriteFile *files; /* a map by the hash of the id */
    Arena paths;
} SpriteFiles;

/* The sprite or a placeholder, as large as fits this size. `pose` may be NULL. */
Bitmap sprite_files_render(SpriteFiles *files, const char *id, const char *pose, int32_t width, int32_t height);

/* It has no path if its file is missing or broken. Good until the files are forgotten. */
SpriteSource sprite_files_source(SpriteFiles *files, const char *id);

/* One file, from any thread. */
Bitmap sprite_file_render(SpriteSource source, const char *pose, int32_t width, int32_t height,
                          PictureProblem *problem);

/* Decodes the file, in each of its poses, and reports an error if it cannot be drawn. */
void sprite_file_check(const char *path, Diagnostics *diagnostics);

/* Whether any file has changed since it was read, or one that was missing has come. */
bool sprite_files_changed(const SpriteFiles *files);

/* Frees all that it remembers; it can still be used. */
void sprite_files_forget(SpriteFiles *files);
