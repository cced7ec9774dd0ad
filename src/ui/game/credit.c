#include "ui/game/credit.h"

#include <stdalign.h>
#include <string.h>

#include "record/live/saves.h"
#include "ui/game/progress.h"
#include "ui/shell/question.h"

enum { DATA_LIMIT = 64 };

typedef struct PendingLook {
    uint64_t run_id;
    void (*look)(Ui *ui, const void *data);
    alignas(max_align_t) char data[DATA_LIMIT];
} PendingLook;

static bool earns_credit(const Ui *ui, const RunInfo *run) {
    return !run->unscored && !profile_run_is(&ui->profile, run->id, RUN_INSPECTED);
}

bool game_earns_credit(const Ui *ui) {
    return ui->game.session && earns_credit(ui, session_info(ui->game.session));
}

void credit_note_mods(Ui *ui) {
    const RunInfo *run = session_info(ui->game.session);
    if (!run->unscored && !profile_run_is(&ui->profile, run->id, RUN_MODDED) && library_changes_play(&ui->library))
        progress_report_write(ui, profile_mark_run(&ui->profile, run->id, RUN_MODDED));
}

static bool can_go_on(const Ui *ui, const RunInfo *run) {
    const Session *open = ui->game.session;
    if (open && session_info(open)->id == run->id) return !world_is_over(session_world(open));
    return ui->library.user_folder && saves_hold_run(ui->library.user_folder, run->id);
}

static void give_up_and_look(Ui *ui, const void *data) {
    const PendingLook *pending = data;
    progress_report_write(ui, profile_mark_run(&ui->profile, pending->run_id, RUN_INSPECTED));
    pending->look(ui, pending->data);
}

void credit_ask_to_look(Ui *ui, const RunInfo *run, void (*look)(Ui *ui, const void *data), const void *data,
                        size_t size) {
    if (!earns_credit(ui, run) || !can_go_on(ui, run)) {
        look(ui, data);
        return;
    }
    ENSURE(size <= DATA_LIMIT);
    PendingLook pending = {.run_id = run->id, .look = look};
    if (size) memcpy(pending.data, data, size);
    question_open_wary(ui, "give-up-credit", give_up_and_look, &pending, sizeof pending);
}
