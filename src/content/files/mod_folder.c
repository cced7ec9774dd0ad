#include "content/files/mod_folder.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/utf8.h"

enum { DEEPEST = 3 };

static const char MOD_FILE[] = "mod.conf";

/* One of the two is set. */
typedef struct Finding {
    const char *folder, *problem;
} Finding;

static const char *below(Arena *arena, const char *folder, const char *name) {
    return arena_format(arena, "%s%s%s", folder, path_has_suffix(folder, "/") ? "" : "/", name);
}

const char *mod_file(Arena *arena, const char *folder) {
    return below(arena, folder, MOD_FILE);
}

static bool is_zip(const char *path) {
    return path_has_extension(path, "zip") && os_is_file(path);
}

const char *mod_id(Arena *arena, const char *path) {
    const char *name = path_name(path);
    return is_zip(path) ? arena_copy(arena, name, strlen(name) - strlen(".zip")) : name;
}

const char **mod_list_folder(Arena *arena, const char *folder) {
    static const char *const LITTER[] = {"__MACOSX", "Thumbs.db", "desktop.ini"};
    const char **names = os_list_folder(arena, folder);
    for (int32_t i = arrcount(names) - 1; i >= 0; i--) {
        bool is_litter = false;
        for (int32_t j = 0; j < COUNT_OF(LITTER); j++) is_litter |= utf8_equal_ignoring_case(names[i], LITTER[j]);
        if (is_litter) arrdel(names, (size_t)i);
    }
    return names;
}

/* What is wrong with the name of a file that was surely meant for the mod.conf, or NULL. */
static const char *misnamed_file(Arena *arena, const char *folder) {
    /* Notepad adds an extension, which Explorer then hides. */
    static const char *const SLIPS[] = {"mod.conf.txt", "mod.txt", "mod.cfg", "mod.config"};
    const char *name = os_spelling(arena, folder, MOD_FILE);
    if (name && strcmp(name, MOD_FILE) == 0) return "its mod.conf is not an ordinary file";
    if (name) return arena_format(arena, "'%s' must be called 'mod.conf': they differ only in letter case", name);
    for (int32_t i = 0; i < COUNT_OF(SLIPS) && !name; i++) name = os_spelling(arena, folder, SLIPS[i]);
    return name ? arena_format(arena, "'%s' must be called 'mod.conf'", name) : NULL;
}

/* The subfolders that may be the mod: those with a mod.conf, or else all. */
static const char **candidates_in(Arena *arena, const char *folder, bool *are_mods) {
    const char **names = mod_list_folder(arena, folder), **found = NULL;
    *are_mods = false;
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *path = below(arena, folder, names[i]);
        if (!os_is_folder(path) || !os_is_within(arena, path, folder)) continue;
        bool is_mod = os_is_file(mod_file(arena, path));
        if (is_mod && !*are_mods) arrclear(found);
        *are_mods |= is_mod;
        if (is_mod || !*are_mods) arrput(found, path);
    }
    arrfree(names);
    return found;
}

static Finding search(Arena *arena, const char *folder, int32_t depth) {
    if (os_is_file(mod_file(arena, folder))) return (Finding){.folder = folder};
    Finding finding = {.problem = misnamed_file(arena, folder)};
    if (finding.problem) return finding;
    finding.problem = "it holds no mod.conf";
    bool are_mods;
    const char **inner = candidates_in(arena, folder, &are_mods);
    if (arrcount(inner) == 1 && depth < DEEPEST) finding = search(arena, inner[0], depth + 1);
    if (arrcount(inner) > 1 && are_mods)
        finding.problem = arena_format(arena, "it holds several mods, such as '%s' and '%s'; take each out of it",
                                       path_name(inner[0]), path_name(inner[1]));
    arrfree(inner);
    return finding;
}

static Finding find(Arena *arena, const char *path) {
    static const char *const OTHER_ARCHIVES[] = {"7z", "rar", "tar", "gz", "tgz", "xz", "bz2"};
    const char *zip_problem = os_zip_problem(arena, path);
    if (zip_problem) return (Finding){.problem = zip_problem};
    if (os_is_folder(path) || is_zip(path)) return search(arena, path, 0);
    if (!os_exists(path)) return (Finding){.problem = "there is no such folder or zip file"};
    if (strcmp(path_name(path), MOD_FILE) == 0) return search(arena, path_folder(arena, path), 0);
    for (int32_t i = 0; i < COUNT_OF(OTHER_ARCHIVES); i++)
        if (path_has_extension(path, OTHER_ARCHIVES[i]))
            return (Finding){.problem = "only zip files are read as they are; unpack this one"};
    return (Finding){.problem = "it is neither a folder nor a zip file"};
}

const char *mod_folder(Arena *arena, const char *path) {
    const char *folder = find(arena, path).folder;
    return folder ? folder : path;
}

const char *mod_folder_problem(Arena *arena, const char *path) {
    return find(arena, path).problem;
}
