#include "record/live/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/os/os.h"
#include "base/os/process.h"
#include "defs/playable.h"
#include "record/format/recording.h"
#include "record/live/save_files.h"

static const char IN_SLOT[] = "continue-", REPLACED[] = "replaced-", SUFFIX[] = ".bwsave", BACKUP[] = ".backup";

static const char *saves_folder(Arena *arena, const char *folder) {
    return arena_format(arena, "%s/saves", folder);
}

const char *saves_slot_of(const RunInfo *info) {
    if (*info->label) return DAILY_RUN; /* only a daily run has a label */
    return info->unscored && info->origin == RUN_FROM_SNAPSHOT ? TAKEN_OVER_SLOT : info->mode;
}

/* A mod's id may hold anything, and some file systems ignore case. A summary keeps only the start of a long id. */
const char *saves_path(Arena *arena, const char *folder, const char *slot) {
    Buffer name = {0};
    for (size_t i = 0; slot[i] && i < SUMMARY_TEXT_SIZE - 1; i++) {
        bool plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789-", slot[i]) != NULL;
        buffer_format(&name, plain ? "%c" : "_%02x", (unsigned char)slot[i]);
    }
    const char *path =
        arena_format(arena, "%s/%s%s%s", saves_folder(arena, folder), IN_SLOT, buffer_text(&name), SUFFIX);
    buffer_free(&name);
    return path;
}

/* Checks the whole file, and sets `summary` only if it is good. */
static FileState check_save(const char *path, RunSummary *summary) {
    Recording recording = {0};
    FileState state = recording_read(&recording, path);
    if (state == FILE_GOOD) *summary = recording.summary;
    recording_free(&recording);
    return state;
}

SaveStatus saves_status(const char *path) {
    Arena arena = {0};
    SaveFiles files = save_files(&arena, path);
    SaveStatus status = {.path = path};
    status.backup = check_save(files.backup, &status.summary);
    status.save = check_save(save_files_newest(&files), &status.summary);
    OsFile lock = {0};
    status.in_use = !os_file_open(&lock, files.lock, OS_OPEN_EXISTING) && errno == EWOULDBLOCK;
    os_file_close(&lock);
    arena_free(&arena);
    return status;
}

/* The saves whose names start so, in reverse order of name. One of which only the backup is left counts. */
static const char **find_paths(Arena *arena, const char *folder, const char *prefix) {
    const char *saves = saves_folder(arena, folder);
    const char **names = os_list_folder(arena, saves), **paths = NULL;
    for (int32_t i = arrcount(names) - 1; i >= 0; i--) {
        bool is_backup = path_has_suffix(names[i], BACKUP);
        int length = (int)(strlen(names[i]) - (is_backup ? strlen(BACKUP) : 0));
        const char *path = arena_format(arena, "%s/%.*s", saves, length, names[i]);
        if (strncmp(names[i], prefix, strlen(prefix)) != 0 || !path_has_suffix(path, SUFFIX)) continue;
        if (!is_backup || !os_exists(path)) arrput(paths, path);
    }
    arrfree(names);
    return paths;
}

static int last_played_first(const void *a, const void *b) {
    uint64_t first = os_file_written(((const SaveStatus *)a)->path);
    uint64_t second = os_file_written(((const SaveStatus *)b)->path);
    return (first < second) - (first > second);
}

static void add_saves(Arena *arena, const char *folder, const char *prefix, SaveStatus **saves) {
    const char **paths = find_paths(arena, folder, prefix);
    for (int32_t i = 0; i < arrcount(paths); i++) {
        SaveStatus status = saves_status(paths[i]);
        status.replaced = prefix == REPLACED;
        if (!status.replaced || save_is_playable(&status)) arrput(*saves, status);
    }
    arrfree(paths);
}

SaveStatus *saves_list(Arena *arena, const char *folder) {
    SaveStatus *saves = NULL;
    add_saves(arena, folder, IN_SLOT, &saves);
    if (saves) qsort(saves, (size_t)arrcount(saves), sizeof *saves, last_played_first);
    add_saves(arena, folder, REPLACED, &saves);
    return saves;
}

bool saves_hold_run(const char *folder, uint64_t run_id) {
    Arena arena = {0};
    const char **paths = find_paths(&arena, folder, "");
    bool found = false;
    for (int32_t i = 0; i < arrcount(paths) && !found; i++) {
        SaveFiles files = save_files(&arena, paths[i]);
        RunSummary summary;
        found =
            (summary_read(files.save, &summary) == FILE_GOOD || summary_read(files.backup, &summary) == FILE_GOOD) &&
            summary.info.id == run_id;
    }
    arrfree(paths);
    arena_free(&arena);
    return found;
}

static bool take_lock(Arena *arena, const SaveFiles *files, OsFile *lock) {
    return os_make_folders(path_folder(arena, files->lock)) && os_file_open(lock, files->lock, OS_OPEN_EMPTIED);
}

static bool is_empty(const SaveFiles *files) {
    return !os_exists(save_files_newest(files));
}

static void make_room_among_replaced(Arena *arena, const char *folder) {
    SaveStatus *saves = NULL;
    add_saves(arena, folder, REPLACED, &saves);
    if (arrcount(saves) >= SAVES_MOST_REPLACED) {
        const SaveStatus *shortest = &saves[0];
        for (int32_t i = 1; i < arrcount(saves); i++)
            if (saves[i].summary.progress.turn <= shortest->summary.progress.turn) shortest = &saves[i];
        SaveFiles files = save_files(arena, shortest->path);
        save_files_remove(&files);
    }
    arrfree(saves);
}

/* The caller holds the lock of `files`. */
static bool move_among_replaced(Arena *arena, const char *folder, const SaveFiles *files) {
    if (!save_files_set_aside_unreadable(files)) return false;
    if (is_empty(files)) return true;
    const char *path;
    do {
        Buffer time = {0};
        os_add_timestamp(&time);
        path = arena_format(arena, "%s/%s%s%s", saves_folder(arena, folder), REPLACED, time.data, SUFFIX);
        buffer_free(&time);
    } while (os_exists(path));
    SaveFiles replaced = save_files(arena, path);
    return save_files_move(files, &replaced);
}

/* Lets go of what a move has used, and passes on its outcome and its errno. */
static bool finish(Arena *arena, OsFile *lock, bool moved) {
    int error = errno;
    os_file_close(lock);
    arena_free(arena);
    errno = error;
    return moved;
}

bool saves_vacate(const char *folder, const char *slot) {
    Arena arena = {0};
    OsFile lock = {0};
    SaveFiles files = save_files(&arena, saves_path(&arena, folder, slot));
    if (!take_lock(&arena, &files, &lock)) return finish(&arena, &lock, false);
    if (!is_empty(&files)) make_room_among_replaced(&arena, folder);
    return finish(&arena, &lock, move_among_replaced(&arena, folder, &files));
}

bool saves_bring_back(const char *folder, const SaveStatus *replaced) {
    Arena arena = {0};
    OsFile lock = {0};
    SaveFiles from = save_files(&arena, replaced->path);
    SaveFiles to = save_files(&arena, saves_path(&arena, folder, saves_slot_of(&replaced->summary.info)));
    /* Another copy of the game may have brought it back since it was listed. */
    bool moved = take_lock(&arena, &to, &lock) && !is_empty(&from) && move_among_replaced(&arena, folder, &to) &&
                 save_files_move(&from, &to);
    return finish(&arena, &lock, moved);
}

void saves_take_up_old(const char *folder) {
    Arena arena = {0};
    OsFile old_lock = {0}, lock = {0};
    SaveFiles old = save_files(&arena, arena_format(&arena, "%s/continue%s", folder, SUFFIX));
    if (!is_empty(&old) && take_lock(&arena, &old, &old_lock)) {
        SaveStatus status = saves_status(old.save);
        const char *slot = save_is_playable(&status) ? saves_slot_of(&status.summary.info) : DEFAULT_MODE;
        SaveFiles files = save_files(&arena, saves_path(&arena, folder, slot));
        bool is_free = take_lock(&arena, &files, &lock) && is_empty(&files);
        if (is_free ? save_files_move(&old, &files) : move_among_replaced(&arena, folder, &old)) os_remove(old.lock);
    }
    os_file_close(&old_lock);
    os_file_close(&lock);
    arena_free(&arena);
}
