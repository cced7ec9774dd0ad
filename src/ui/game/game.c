#include "ui/game/game.h"

#include <errno.h>
#include <string.h>

#include "base/os/os.h"
#include "base/text/log.h"
#include "content/likeness.h"
#include "defs/playable.h"
#include "record/live/crash.h"
#include "record/live/store.h"
#include "ui/game/credit.h"
#include "ui/game/daily.h"
#include "ui/game/progress.h"
#include "ui/shell/notice.h"
#include "ui/shell/question.h"

static void show_trouble(Ui *ui, Trouble trouble) {
    static const char *const KEYS[] = {
        [TROUBLE_RECORDING] = "recording", [TROUBLE_SAVING] = "saving", [TROUBLE_SAVE_IN_USE] = "save-in-use"};
    if (trouble.kind == TROUBLE_NONE) return;
    const char *pattern = ui_text_in(&ui->kit, "trouble", KEYS[trouble.kind]);
    const char *text = ui_fill(&ui->kit, pattern, TEXT_VALUES({"reason", .text = ui_reason(&ui->kit, trouble.error)}));
    log_complaint(stderr, "brasswood", text);
    toast_show(&ui->kit, TOAST_TROUBLE, text);
}

void game_close(Ui *ui) {
    Game *game = &ui->game;
    if (!game->session) return;
    progress_report_write(ui, profile_write_deeds(&ui->profile));
    show_trouble(ui, session_close(game->session));
    view_destroy(game->view);
    hud_free(&game->hud);
    memory_free(game->scenario_path);
    content_sources_free(&game->sources);
    replay_close(game->puzzle.replay);
    arrfree(game->puzzle.way.commands);
    memory_free(game->puzzle.recording);
    *game = (Game){0};
}

static void close_game_and_screens(Ui *ui) {
    screen_close_all(ui);
    game_close(ui);
}

void game_adopt(Ui *ui, Session *session) {
    close_game_and_screens(ui);
    ui->game = (Game){.session = session, .view = view_create()};
    /* Whatever has just closed took its own name away, and this one's with it. */
    crash_name_replay(session_replay_path(session));
    view_set_options(ui->game.view, ui->settings.view);
    view_reset(ui->game.view, session_world(session));
    hud_reset(&ui->game.hud, session_world(session), ui->game.view);
    ui->game.hud.is_daily = *session_info(session)->label;
    if (ui->game.hud.is_daily) daily_announce(ui);
    show_trouble(ui, session_take_trouble(session));
    ui->roots->open_play(ui);
}

SessionDesc game_session_desc(Ui *ui, const char *slot) {
    const char *folder = ui->library.user_folder;
    if (!folder) return (SessionDesc){0};
    return (SessionDesc){.replay_path = store_new_replay(&ui->kit.scratch, folder),
                         .save_path = slot ? saves_path(&ui->kit.scratch, folder, slot) : NULL};
}

static const char *slot_for(const GameStart *start) {
    if (start->daily) return DAILY_RUN;
    return start->mode ? start->mode : DEFAULT_MODE;
}

/* NULL if the game is not to be saved: better that than to write over a run that could not be moved away. */
static const char *vacate_slot(Ui *ui, const char *slot) {
    if (!slot || !ui->library.user_folder) return NULL;
    if (saves_vacate(ui->library.user_folder, slot)) return slot;
    show_trouble(ui, (Trouble){errno == EWOULDBLOCK ? TROUBLE_SAVE_IN_USE : TROUBLE_SAVING, errno});
    return NULL;
}

static SessionDesc session_desc_for(Ui *ui, const GameStart *start) {
    const char *slot = start->scenario_path ? NULL : slot_for(start);
    SessionDesc desc = start->transient ? (SessionDesc){0} : game_session_desc(ui, vacate_slot(ui, slot));
    if (start->replay_path || ui->record_path)
        desc.replay_path = start->replay_path ? start->replay_path : ui->record_path;
    ui->record_path = NULL;
    desc.unscored = start->scenario_path != NULL;
    return desc;
}

static bool start_scenario(Ui *ui, const GameStart *start, Diagnostics *diagnostics) {
    ContentDesc content = library_desc(&ui->library);
    content.scenario_path = start->scenario_path;
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, diagnostics);
    Session *session =
        defs ? session_start_scenario(defs, sources.tree, session_desc_for(ui, start), diagnostics) : NULL;
    if (!session) {
        content_sources_free(&sources);
        return false;
    }
    char *path = memory_copy_text(start->scenario_path); /* it may be the old game's */
    game_adopt(ui, session);
    ui->game.scenario_path = path;
    ui->game.sources = sources;
    ui->game.start_hash = content_hash_of_start(sources.tree);
    ui->game.lesson = ui->game.hud.lesson = start->lesson;
    for (int32_t i = 0; i < defs->scenario->commands.count; i++) game_play(ui, defs->scenario->commands.items[i]);
    return true;
}

/* Only the first try at a day's run is scored. */
static void label_daily(Ui *ui, const GameStart *start, uint64_t seed, SessionDesc *desc) {
    desc->label = daily_date(&ui->kit.scratch, seed);
    profile_refresh(&ui->profile);
    desc->unscored = profile_has_tried_daily(&ui->profile, seed);
    if (!start->transient) progress_report_write(ui, profile_try_daily(&ui->profile, seed));
}

static bool start_mode(Ui *ui, const GameStart *start, Diagnostics *diagnostics) {
    Setup setup;
    if (!setup_for(ui, start, &setup, diagnostics)) return false;
    /* The old game must let go of the save first. */
    close_game_and_screens(ui);
    SessionDesc desc = session_desc_for(ui, start);
    if (start->daily) label_daily(ui, start, setup.seed, &desc);
    game_adopt(ui, session_start(library_copy_defs(&ui->library), setup, desc));
    arrfree(setup.unearned);
    if (!start->transient) credit_note_mods(ui);
    return true;
}

bool game_start(Ui *ui, GameStart start, Diagnostics *diagnostics) {
    if (!(start.scenario_path ? start_scenario(ui, &start, diagnostics) : start_mode(ui, &start, diagnostics)))
        return false;
    if (!start.skip_intro) ui->roots->tell_intro(ui);
    return true;
}

bool game_continue(Ui *ui, const SaveStatus *save, Diagnostics *diagnostics) {
    if (save->replaced && !saves_bring_back(ui->library.user_folder, save)) {
        const char *reason = errno == EWOULDBLOCK ? ui_text(&ui->kit, "saves.slot-in-use") : ui_reason(&ui->kit, errno);
        diagnostics_file_error(diagnostics, save->path, "%s", reason);
        return false;
    }
    profile_refresh(&ui->profile);
    SessionDesc desc = game_session_desc(ui, saves_slot_of(&save->summary.info));
    if (!save->replaced) desc.save_path = save->path;
    Session *session = session_continue(desc, save->save != FILE_GOOD && save->backup == FILE_GOOD, diagnostics);
    if (session) game_adopt(ui, session);
    return session != NULL;
}

bool game_take_over(Ui *ui, const Replay *replay, Diagnostics *diagnostics) {
    Session *session = session_take_over(replay, game_session_desc(ui, vacate_slot(ui, TAKEN_OVER_SLOT)), diagnostics);
    if (session) game_adopt(ui, session);
    return session != NULL;
}

static void start_or_complain(Ui *ui, GameStart start) {
    Diagnostics diagnostics = {0};
    if (!game_start(ui, start, &diagnostics)) notice_open_errors(ui, "trouble.start", &diagnostics);
    diagnostics_free(&diagnostics);
}

void game_restart(Ui *ui) {
    start_or_complain(ui, (GameStart){.scenario_path = ui->game.scenario_path, .lesson = ui->game.lesson});
}

/* A start that waits for the player's yes. It has its own copies of the ids, as the content may reload meanwhile. */
typedef struct PendingStart {
    GameStart start;
    char mode[SETTINGS_ID_SIZE], hero[SETTINGS_ID_SIZE], twist[SETTINGS_ID_SIZE];
} PendingStart;

static void start_pending(Ui *ui, const void *data) {
    const PendingStart *pending = data;
    GameStart start = pending->start;
    start.mode = pending->mode;
    start.hero = pending->hero;
    start.twist = pending->twist;
    start_or_complain(ui, start);
}

/* A save that another copy of the game holds is left alone. */
static bool would_replace_save(Ui *ui, const char *slot) {
    if (!ui->library.user_folder) return false;
    SaveStatus status = saves_status(saves_path(&ui->kit.scratch, ui->library.user_folder, slot));
    const Session *own = ui->game.session;
    bool held_here = own && session_is_saved(own) && session_info(own)->id == status.summary.info.id;
    return save_is_playable(&status) && (held_here || !status.in_use);
}

void game_offer_start(Ui *ui, GameStart start) {
    if (start.scenario_path || !would_replace_save(ui, slot_for(&start))) {
        start_or_complain(ui, start);
        return;
    }
    PendingStart pending = {.start = start};
    snprintf(pending.mode, sizeof pending.mode, "%s", start.mode ? start.mode : DEFAULT_MODE);
    snprintf(pending.hero, sizeof pending.hero, "%s", start.hero ? start.hero : "");
    snprintf(pending.twist, sizeof pending.twist, "%s", start.twist ? start.twist : "");
    question_open_wary(ui, "replace-save", start_pending, &pending, sizeof pending);
}

bool game_start_lesson(Ui *ui, int32_t lesson) {
    const char *folder = arena_format(&ui->kit.scratch, "%s/assets/scenarios/tutorial", ui->library.data_folder);
    const char **names = os_list_folder(&ui->kit.scratch, folder), *path = NULL;
    for (int32_t i = 0, number = 0; i < arrcount(names) && !path; i++)
        if (path_has_suffix(names[i], ".conf") && ++number == lesson)
            path = arena_format(&ui->kit.scratch, "%s/%s", folder, names[i]);
    arrfree(names);
    if (path) start_or_complain(ui, (GameStart){.scenario_path = path, .lesson = lesson});
    return path != NULL;
}

static void start_first_run(Ui *ui, const void *nothing) {
    (void)nothing;
    game_offer_start(ui, (GameStart){0});
}

void game_next_lesson(Ui *ui) {
    if (game_start_lesson(ui, ui->game.lesson + 1)) return;
    ui->roots->open_title(ui);
    question_open(ui, "tutorial-done", start_first_run, NULL, 0);
}

bool game_play(Ui *ui, Command command) {
    Game *game = &ui->game;
    if (world_is_over(game_world(game))) return false;
    bool took_turn = session_play(game->session, command);
    view_take_events(game->view);
    progress_note(ui);
    hud_take_events(&ui->kit, &game->hud);
    ui->roots->after_command(ui);
    show_trouble(ui, session_take_trouble(game->session));
    return took_turn;
}
