#define _XOPEN_SOURCE 700
#include "support/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory/arena.h"
#include "base/os/os.h"

static Arena paths;
static char *scratch_root;
static pid_t scratch_owner;

void testing_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    if (getpid() == scratch_owner) nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&paths);
}

const char *scratch_path(const char *name) {
    if (!scratch_root) {
        const char *temporary = getenv("TMPDIR");
        scratch_root = arena_format(&paths, "%s/brasswood-test-XXXXXX", temporary ? temporary : "/tmp");
        require(mkdtemp(scratch_root));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return arena_format(&paths, "%s/%s", scratch_root, name);
}

const char *scratch_file(const char *name, const char *text) {
    const char *path = scratch_path(name);
    require(os_make_folders(path_folder(&paths, path)));
    FILE *file = fopen(path, "wb");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
    return path;
}

const char *scratch_hole(const char *name, int32_t size) {
    const char *path = scratch_file(name, "");
    require(truncate(path, size) == 0);
    return path;
}
