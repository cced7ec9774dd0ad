#include "platform/render/sprite_files.h"

#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/os.h"
#include "platform/render/png.h"
#include "platform/svg/svg.h"

enum { SVG_MAX_MEGABYTES = 8, PNG_MAX_MEGABYTES = 32 };

typedef struct SpriteFile {
    uint64_t key;
    const char *id;
    SpriteSource source;
    const char *other_case; /* with no path: a file that would be its but for letter case, or NULL */
    uint64_t stamp;
    bool broken;
} SpriteFile;

static const char PLACEHOLDER[] =
    "<svg width='64' height='64'><g stroke-linecap='round' stroke-linejoin='round'>"
    "<rect x='10' y='10' width='44' height='44' rx='10' fill='#c2479b' stroke='#1b1420' stroke-width='2'/>"
    "<path d='M24 26q0-8 8-8t8 7q0 4-4 6t-4 6M32 45v.1' fill='none' stroke='#fff4dc' stroke-width='5'/></g></svg>";

static SpriteFile look_up(const SpriteFiles *files, Arena *arena, const char *id) {
    SpriteFile file = {.key = hash_text(id), .id = arena_text(arena, id)};
    /* Ids come from mods, and must not lead out of a sprites folder. */
    if (!*id || *id == '/' || strstr(id, "..") || strchr(id, '\\')) return file;
    Buffer path = {0};
    if (!files->resolve) buffer_format(&path, "%s/assets/sprites/%s.svg", files->data_folder, id);
    if (!files->resolve || files->resolve(files->resolver_context, id, &path, &file.source.is_pixel_art)) {
        file.source.path = arena_text(arena, buffer_text(&path));
        file.stamp = os_file_stamp(file.source.path);
    } else if (path.length) {
        file.other_case = arena_text(arena, path.data);
    }
    buffer_free(&path);
    return file;
}

static SpriteFile *file_for(SpriteFiles *files, const char *id) {
    uint64_t key = hash_text(id);
    if (hmgeti(files->files, key) < 0) {
        SpriteFile file = look_up(files, &files->paths, id);
        hmputs(files->files, file);
    }
    return hmgetp(files->files, key);
}

SpriteSource sprite_files_source(SpriteFiles *files, const char *id) {
    const SpriteFile *file = file_for(files, id);
    return file->broken ? (SpriteSource){0} : file->source;
}

static bool is_png(const char *path) {
    return path_has_extension(path, "png");
}

static bool read_file(const char *path, Buffer *bytes, PictureProblem *problem) {
    int megabytes = is_png(path) ? PNG_MAX_MEGABYTES : SVG_MAX_MEGABYTES;
    *problem = (PictureProblem){0};
    if (os_read_file(path, (size_t)megabytes << 20, bytes)) return true;
    if (errno == EFBIG)
        snprintf(problem->text, sizeof problem->text, "it passes the limit of %d MB", megabytes);
    else
        snprintf(problem->text, sizeof problem->text, "%s", os_read_failure());
    return false;
}

Bitmap sprite_file_render(SpriteSource source, const char *pose, int32_t width, int32_t height,
                          PictureProblem *problem) {
    Buffer bytes = {0};
    Bitmap bitmap = {0};
    if (read_file(source.path, &bytes, problem))
        bitmap = is_png(source.path)
                     ? png_render(buffer_text(&bytes), bytes.length, source.is_pixel_art, width, height, problem)
                     : svg_render(buffer_text(&bytes), bytes.length, pose, width, height, problem);
    buffer_free(&bytes);
    return bitmap;
}

void sprite_file_check(const char *path, Diagnostics *diagnostics) {
    Buffer bytes = {0};
    PictureProblem problem;
    if (is_png(path))
        memory_free(sprite_file_render((SpriteSource){.path = path}, NULL, 1, 1, &problem).pixels);
    else if (read_file(path, &bytes, &problem))
        svg_check(buffer_text(&bytes), bytes.length, &problem);
    if (*problem.text)
        diagnostics_error(diagnostics, (Origin){&(SourceFile){.path = path}, problem.line, problem.column},
                          "can't draw this sprite: %s", problem.text);
    buffer_free(&bytes);
}

static void complain(SpriteFiles *files, const SpriteFile *file, const PictureProblem *problem) {
    const char *path = file->source.path ? file->source.path : file->other_case;
    const char *why = file->other_case ? "this file's name differs from it in letter case" : "there is no file for it";
    SourceFile source = {.path = path};
    diagnostics_warning(files->messages, (Origin){path ? &source : NULL, problem->line, problem->column},
                        "can't draw the sprite \"%s\": %s", file->id, file->source.path ? problem->text : why);
}

Bitmap sprite_files_render(SpriteFiles *files, const char *id, const char *pose, int32_t width, int32_t height) {
    SpriteFile *file = file_for(files, id);
    PictureProblem problem = {0};
    if (!file->broken) {
        Bitmap bitmap =
            file->source.path ? sprite_file_render(file->source, pose, width, height, &problem) : (Bitmap){0};
        if (bitmap.pixels) return bitmap;
        file->broken = true;
        complain(files, file, &problem);
    }
    return svg_render(PLACEHOLDER, sizeof PLACEHOLDER - 1, NULL, width, height, &problem);
}

bool sprite_files_changed(const SpriteFiles *files) {
    Arena arena = {0};
    bool changed = false;
    for (ptrdiff_t i = 0; i < hmlen(files->files) && !changed; i++) {
        const SpriteFile *file = &files->files[i];
        changed = file->stamp !=
                  (file->source.path ? os_file_stamp(file->source.path) : look_up(files, &arena, file->id).stamp);
    }
    arena_free(&arena);
    return changed;
}

void sprite_files_forget(SpriteFiles *files) {
    hmfree(files->files);
    arena_free(&files->paths);
    files->paths = (Arena){0};
}
