/* Turns a sprite's id into pixels: finds its SVG file, complains once if it can't, and notices when it is saved. */
#pragma once

#include "base/text/diagnostics.h"
#include "platform/render/options.h"

/* Start one with the first four fields set. */
typedef struct SpriteFiles {
    const char *data_folder;
    SpriteResolver *resolve; /* may be NULL */
    void *resolver_context;
    Diagnostics *messages;
    struct SpriteFile *files; /* a map by the hash of the id */
    Arena paths;
} SpriteFiles;

/* The sprite or a placeholder, as large as fits this size, for the caller to free. `pose` may be NULL. */
struct SDL_Surface *sprite_files_render(SpriteFiles *files, const char *id, const char *pose, int32_t width,
                                        int32_t height);

/* NULL if it has no file, or a broken one. Good until the files are forgotten. */
const char *sprite_files_path(SpriteFiles *files, const char *id);

/* One file, from any thread. On failure, says why in `*problem`. */
struct SDL_Surface *sprite_file_render(const char *path, const char *pose, int32_t width, int32_t height,
                                       const char **problem);

/* Whether any file has changed since it was read. */
bool sprite_files_changed(const SpriteFiles *files);

/* Frees all that it remembers; it can still be used. */
void sprite_files_forget(SpriteFiles *files);
