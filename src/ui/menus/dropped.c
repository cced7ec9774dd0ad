/* Files that are handed to the running game. Opening one leaves any run first, which stays under Continue. */
#include "base/os/os.h"
#include "platform/formats/archive.h"
#include "record/format/summary.h"
#include "ui/menus/menus.h"
#include "ui/playback/report_file.h"
#include "ui/viewer/viewer.h"

static bool is_bug_report(Arena *arena, const char *path) {
    return archive_is_at(path) &&
           (!path_has_extension(path, "zip") || os_is_file(arena_format(arena, "%s/" REPORT_REPLAY_NAME, path)));
}

/* What to say of a file or folder that is nothing that the game can open. */
static const char *refusal(Ui *ui, const char *path, const char *problem_as_mod) {
    if (path_has_suffix(path, ".bwreplay") || path_has_suffix(path, ".bwsave"))
        return ui_text(&ui->kit, "runs.unreadable");
    if (!os_is_folder(path) && !path_has_extension(path, "zip")) return ui_text(&ui->kit, "dropped.unknown");
    return arena_format(&ui->kit.scratch, "%s: %s", path_name(path), problem_as_mod);
}

void dropped_open(Ui *ui, const char *path) {
    Arena arena = {0};
    RunSummary summary;
    const char *problem = mod_folder_problem(&arena, path);
    const char *mod = os_real_path(&arena, path_has_suffix(path, "/mod.conf") ? path_folder(&arena, path) : path);
    if (mod && !problem) {
        title_open(ui);
        mods_take(ui, mod);
    } else if (is_bug_report(&arena, path) || (os_is_file(path) && summary_read(path, &summary) == FILE_GOOD)) {
        title_open(ui);
        viewer_watch(ui, path);
    } else {
        toast_show(&ui->kit, TOAST_TROUBLE, refusal(ui, path, problem));
    }
    arena_free(&arena);
}
