#include "record/live/store.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "record/format/chunk.h"
#include "record/live/saves.h"

static const char REPLAY_SUFFIX[] = ".bwreplay", STAMP_PATTERN[] = "00000000-000000.000000";

static const char *replay_folder(Arena *arena, const char *folder) {
    return arena_format(arena, "%s/replays", folder);
}

static const char *keep_marker(Arena *arena, const char *replay_path) {
    return arena_format(arena, "%s.keep", replay_path);
}

/* A file that the player named and put here is no automatic recording. */
static bool is_automatic(const char *name) {
    for (size_t i = 0; STAMP_PATTERN[i]; i++)
        if (STAMP_PATTERN[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != STAMP_PATTERN[i]) return false;
    return name[strlen(STAMP_PATTERN)] == '-';
}

static void add_a_microsecond(char *stamp) {
    for (size_t i = strlen(stamp); i-- > 0;) {
        if (STAMP_PATTERN[i] != '0') continue;
        stamp[i] = stamp[i] == '9' ? '0' : (char)(stamp[i] + 1);
        if (stamp[i] != '0') return;
    }
}

/* Pruning goes by the names, so a new one must sort last even if the clock has been set back. */
static const char *next_stamp(Arena *arena, const char *replays) {
    Buffer now = {0};
    os_add_timestamp(&now);
    char *stamp = arena_text(arena, now.data);
    const char **names = os_list_folder(arena, replays);
    for (int32_t i = 0; i < arrcount(names); i++) {
        if (!is_automatic(names[i]) || strcmp(names[i], stamp) < 0) continue;
        stamp = arena_copy(arena, names[i], strlen(STAMP_PATTERN));
        add_a_microsecond(stamp);
    }
    arrfree(names);
    buffer_free(&now);
    return stamp;
}

const char *store_new_replay(Arena *arena, const char *folder) {
    store_prune(folder);
    const char *replays = replay_folder(arena, folder);
    os_make_folders(replays); /* a failure shows when the recording starts */
    return arena_format(arena, "%s/%s-%04x%s", replays, next_stamp(arena, replays),
                        (unsigned)(uint16_t)os_unique_number(), REPLAY_SUFFIX);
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
        if (run->kept || run->state != FILE_GOOD || !is_automatic(strrchr(run->path, '/') + 1)) continue;
        bool is_newest = count++ == 1;
        size += run->size;
        bool past_cap = count > STORE_MAX_REPLAYS || size > (uint64_t)STORE_MAX_MEGABYTES * MEGABYTE;
        if (past_cap && !is_newest && !saves_hold_run(folder, run->summary.info.id)) remove_unless_in_use(run->path);
    }
    arrfree(runs);
    arena_free(&arena);
}
