#include "platform/render/sprite_files.h"

#include <SDL_image.h>
#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/os.h"
#include "platform/render/pose.h"

enum { FILE_SIZE_LIMIT = 8 << 20 };

typedef struct SpriteFile {
    uint64_t key;
    const char *path; /* NULL if the id has none */
    uint64_t stamp;
    bool broken;
} SpriteFile;

static const char PLACEHOLDER[] =
    "<svg width='64' height='64'><g stroke-linecap='round' stroke-linejoin='round'>"
    "<rect x='10' y='10' width='44' height='44' rx='10' fill='#c2479b' stroke='#1b1420' stroke-width='2'/>"
    "<path d='M24 26q0-8 8-8t8 7q0 4-4 6t-4 6M32 45v.1' fill='none' stroke='#fff4dc' stroke-width='5'/></g></svg>";

static SDL_Surface *render_svg(const char *text, size_t length, int32_t width, int32_t height) {
    SDL_RWops *stream = SDL_RWFromConstMem(text, (int)length);
    if (!stream) return NULL;
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(stream, width, height);
    SDL_RWclose(stream);
    return surface;
}

static const char *path_of(SpriteFiles *files, const char *id) {
    /* Ids come from mods, and must not lead out of a sprites folder. */
    if (!*id || *id == '/' || strstr(id, "..") || strchr(id, '\\')) return NULL;
    if (!files->resolve) return arena_format(&files->paths, "%s/assets/sprites/%s.svg", files->data_folder, id);
    Buffer path = {0};
    bool found = files->resolve(files->resolver_context, id, &path);
    const char *copy = found ? arena_text(&files->paths, buffer_text(&path)) : NULL;
    buffer_free(&path);
    return copy;
}

static SpriteFile *file_for(SpriteFiles *files, const char *id) {
    uint64_t key = hash_text(id);
    if (hmgeti(files->files, key) < 0) {
        SpriteFile file = {.key = key, .path = path_of(files, id)};
        file.stamp = file.path ? os_file_stamp(file.path) : 0;
        hmputs(files->files, file);
    }
    return hmgetp(files->files, key);
}

const char *sprite_files_path(SpriteFiles *files, const char *id) {
    const SpriteFile *file = file_for(files, id);
    return file->broken ? NULL : file->path;
}

SDL_Surface *sprite_file_render(const char *path, const char *pose, int32_t width, int32_t height,
                                const char **problem) {
    Buffer text = {0};
    SDL_Surface *surface = NULL;
    if (os_read_file(path, FILE_SIZE_LIMIT, &text)) {
        if (pose && text.data) pose_apply(text.data, pose);
        /* The parser would take a file that is cut short, and draw half of it. */
        if (strstr(buffer_text(&text), "</svg")) surface = render_svg(text.data, text.length, width, height);
        *problem = "it is not a whole SVG picture";
    } else {
        *problem = strerror(errno);
    }
    buffer_free(&text);
    return surface;
}

SDL_Surface *sprite_files_render(SpriteFiles *files, const char *id, const char *pose, int32_t width, int32_t height) {
    SpriteFile *file = file_for(files, id);
    if (!file->broken) {
        const char *problem = "there is no file for it";
        SDL_Surface *surface = file->path ? sprite_file_render(file->path, pose, width, height, &problem) : NULL;
        if (surface) return surface;
        file->broken = true;
        SourceFile source = {.path = file->path};
        diagnostics_warning(files->messages, (Origin){.file = file->path ? &source : NULL},
                            "can't draw the sprite \"%s\": %s", id, problem);
    }
    return render_svg(PLACEHOLDER, sizeof PLACEHOLDER - 1, width, height);
}

bool sprite_files_changed(const SpriteFiles *files) {
    for (ptrdiff_t i = 0; i < hmlen(files->files); i++)
        if (files->files[i].path && os_file_stamp(files->files[i].path) != files->files[i].stamp) return true;
    return false;
}

void sprite_files_forget(SpriteFiles *files) {
    hmfree(files->files);
    arena_free(&files->paths);
    files->paths = (Arena){0};
}
