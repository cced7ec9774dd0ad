#include "record/live/store.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "record/format/chunk.h"
#include "record/live/saves.h"

static const char REPLAY_SUFFIX[] = ".bwreplay";

static const char *replay_folder(Arena *arena, const char *folder) {
    return arena_format(arena, "%s/replays", folder);
}

static const char *keep_marker(Arena *arena, const char *replay_path) {
    return arena_format(arena, "%s.keep", replay_path);
}

const char *store_new_replay(Arena *arena, const char *folder) {
    store_prune(folder);
    const char *replays = replay_folder(arena, folder);
    os_make_folders(replays); /* a failure shows when the recording starts */
    Buffer time = {0};
    os_add_timestamp(&time);
    const char *path =
        arena_format(arena, "%s/%s-%04x%s", replays, time.data, (unsigned)(uint16_t)os_unique_number(), REPLAY_SUFFIX);
    buffer_free(&time);
    return path;
}

StoredRun *store_list(Arena *arena, const char *folder) {
    const char *replays = replay_folder(arena, folder);
    const char **names = os_list_folder(arena, replays);
    StoredRun *runs = NULL;
    for (int32_t i = arrcount(names) - 1; i >= 0; i--) {
        if (!path_has_suffix(names[i], REPLAY_SUFFIX)) continue;
        StoredRun run = {.path = arena_format(arena, "%s/%s", replays, names[i])};
        run.state = summary_read(run.path, &run.summary);
        run.size = os_file_size(run.path);
        run.kept = os_exists(keep_marker(arena, run.path));
        arrput(runs, run);
    }
    arrfree(names);
    return runs;
}

bool store_keep(const char *replay_path, bool keep) {
    Arena arena = {0};
    const char *marker = keep_marker(&arena, replay_path);
    bool done = keep ? os_replace_file(marker, "", 0) : os_remove(marker) && os_sync_folder_of(marker);
    arena_free(&arena);
    return done;
}

/* A file that the player named and put here is no automatic recording. */
static bool is_automatic(const char *path) {
    static const char PATTERN[] = "00000000-000000.000000-";
    const char *name = strrchr(path, '/') + 1;
    for (size_t i = 0; PATTERN[i]; i++)
        if (PATTERN[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != PATTERN[i]) return false;
    return true;
}

static void remove_unless_in_use(const char *path) {
    OsFile file = {0};
    if (os_file_open(&file, path, OS_OPEN_EXISTING)) os_remove(path);
    os_file_close(&file);
}

void store_prune(const char *folder) {
    Arena arena = {0};
    StoredRun *runs = store_list(&arena, folder);
    int32_t count = 1; /* the one that is about to be made */
    uint64_t size = 0;
    for (const StoredRun *run = runs; run && run < runs + arrcount(runs); run++) {
        if (run->kept || run->state != FILE_GOOD || !is_automatic(run->path)) continue;
        count++;
        size += run->size;
        bool past_cap = count > STORE_MAX_REPLAYS || size > (uint64_t)STORE_MAX_MEGABYTES * MEGABYTE;
        if (past_cap && !saves_hold_run(folder, run->summary.info.id)) remove_unless_in_use(run->path);
    }
    arrfree(runs);
    arena_free(&arena);
}
