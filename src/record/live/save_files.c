#include "record/live/save_files.h"

#include <errno.h>

#include "base/os/os.h"
#include "record/format/recording.h"

SaveFiles save_files(Arena *arena, const char *save_path) {
    return (SaveFiles){.save = arena_text(arena, save_path),
                       .backup = arena_format(arena, "%s.backup", save_path),
                       .draft = arena_format(arena, "%s.new", save_path),
                       .lock = arena_format(arena, "%s.lock", save_path)};
}

const char *save_files_newest(const SaveFiles *files) {
    return !os_exists(files->save) && os_exists(files->backup) ? files->backup : files->save;
}

static bool set_aside_if_unreadable(const SaveFiles *files, const char *path) {
    Recording recording = {0};
    FileState state = recording_read(&recording, path);
    recording_free(&recording);
    if (state == FILE_GOOD || state == FILE_MISSING) return true;
    Arena arena = {0};
    const char *aside = path;
    for (int32_t number = 1; os_exists(aside); number++)
        aside = arena_format(&arena, "%s.unreadable-%d", files->save, number);
    bool renamed = os_rename(path, aside);
    arena_free(&arena);
    return renamed;
}

bool save_files_set_aside_unreadable(const SaveFiles *files) {
    return set_aside_if_unreadable(files, files->save) && set_aside_if_unreadable(files, files->backup);
}

Commit save_files_commit(const SaveFiles *files, OsFile draft) {
    bool replaced = os_file_sync(draft) && (os_rename(files->save, files->backup) || errno == ENOENT) &&
                    os_rename(files->draft, files->save);
    return (Commit){.replaced = replaced, .error = replaced && os_sync_folder_of(files->save) ? 0 : errno};
}

bool save_files_move(const SaveFiles *from, const SaveFiles *to) {
    /* The newest goes last, so that a move that is cut short leaves the run where it was. */
    const char *newest = save_files_newest(from);
    if (newest == from->save && !os_rename(from->backup, to->backup) && errno != ENOENT) return false;
    return os_remove(from->draft) && os_rename(newest, to->save) && os_sync_folder_of(to->save);
}

int save_files_remove(const SaveFiles *files) {
    /* The backup goes first, or it could be taken for the newest. */
    return os_remove(files->draft) && os_remove(files->backup) && os_remove(files->save) ? 0 : errno;
}
