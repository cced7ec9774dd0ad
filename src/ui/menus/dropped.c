/* Files that are handed to the running game. Opening one leaves any run first, which stays under Continue. */
#include "base/os/os.h"
#include "platform/formats/archive.h"
#include "record/format/summary.h"
#include "ui/menus/menus.h"
#include "ui/viewer/viewer.h"

/* NULL if the path is neither a mod's folder nor its mod.conf. */
static const char *mod_folder_of(Arena *arena, const char *path) {
    const char *folder = path_has_suffix(path, "/mod.conf") ? path_folder(arena, path) : path;
    return os_is_file(mod_file(arena, folder)) ? os_real_path(arena, folder) : NULL;
}

void dropped_open(Ui *ui, const char *path) {
    Arena arena = {0};
    RunSummary summary;
    const char *mod = mod_folder_of(&arena, path);
    if (mod) {
        title_open(ui);
        mods_take(ui, mod);
    } else if (archive_is_at(path) || (os_is_file(path) && summary_read(path, &summary) == FILE_GOOD)) {
        title_open(ui);
        viewer_watch(ui, path);
    } else {
        bool is_ours = path_has_suffix(path, ".bwreplay") || path_has_suffix(path, ".bwsave");
        toast_show(&ui->kit, TOAST_TROUBLE, ui_text(&ui->kit, is_ours ? "runs.unreadable" : "dropped.unknown"));
    }
    arena_free(&arena);
}
