/* Marking a range of a replay, and saving it as a scenario or a clip. */
#include "record/live/cut.h"
#include "ui/game/credit.h"
#include "ui/shell/notice.h"
#include "ui/viewer/clip.h"
#include "ui/viewer/keepsake.h"
#include "ui/viewer/viewer.h"

static const float WIDTH = 560;

static void start_at_turn(Ui *ui, int32_t turn) {
    playback_start_range(viewer_playback(ui), replay_position_of_turn(viewer_playback(ui)->replay, turn));
}

static void end_at_turn(Ui *ui, int32_t turn) {
    playback_end_range(viewer_playback(ui), replay_position_of_turn(viewer_playback(ui)->replay, turn));
}

static void dial_start(Ui *ui) {
    viewer_dial_turn(ui, "range.from", viewer_playback(ui)->range.first, start_at_turn);
}

static void dial_end(Ui *ui) {
    viewer_dial_turn(ui, "range.to", viewer_playback(ui)->range.last, end_at_turn);
}

static void start_here(Ui *ui) {
    playback_start_range(viewer_playback(ui), playback_position(viewer_playback(ui)));
}

static void end_here(Ui *ui) {
    playback_end_range(viewer_playback(ui), playback_position(viewer_playback(ui)));
}

/* It is cut against the game's own content, so that it needs none of this player's mods. */
static void write_scenario(Ui *ui, const void *data) {
    (void)data;
    const Playback *playback = viewer_playback(ui);
    Replay *replay = replay_copy(playback->replay);
    Diagnostics diagnostics = {0};
    Buffer text = {0};
    int32_t end = playback->range.last == playback_length(playback) ? CUT_TO_THE_END : playback->range.last;
    if (!replay_seek(replay, playback->range.first))
        diagnostics_error(&diagnostics, (Origin){0}, "%s", replay_status(replay)->problem);
    else if (cut_write(replay, end, (ContentDesc){.data_folder = ui->library.data_folder}, &text, &diagnostics))
        keepsake_tell(ui, "range.scenario-saved", "scenarios", keepsake_save(ui, "scenarios", ".conf", &text));
    if (arrcount(diagnostics.items)) notice_open_errors(ui, "range.scenario-trouble", &diagnostics);
    buffer_free(&text);
    diagnostics_free(&diagnostics);
    replay_close(replay);
}

/* A scenario spells out all that the run hides. */
static void save_scenario(Ui *ui) {
    credit_ask_to_look(ui, &replay_summary(viewer_playback(ui)->replay)->info, write_scenario, NULL, 0);
}

static void save_clip(Ui *ui) {
    Playback *playback = viewer_playback(ui);
    clip_screen_open(ui, playback, playback->range);
}

static void build(Ui *ui, Screen *screen) {
    const Playback *playback = viewer_playback(ui);
    Kit *kit = &ui->kit;
    int32_t first = replay_turn_at(playback->replay, playback->range.first),
            last = replay_turn_at(playback->replay, playback->range.last);
    const char *about = ui_text(kit, "range.about");
    screen_add_action(screen, (MenuRow){ui_text(kit, "range.from"), ui_number(kit, first), .detail = about},
                      dial_start);
    screen_add_action(screen, (MenuRow){ui_text(kit, "range.to"), ui_number(kit, last), .detail = about}, dial_end);
    screen_add_action(screen, (MenuRow){ui_text(kit, "range.from-here"), .detail = about, .shortcut = 'i'}, start_here);
    screen_add_action(screen, (MenuRow){ui_text(kit, "range.to-here"), .detail = about, .shortcut = 'o'}, end_here);
    screen_add_action(screen,
                      (MenuRow){ui_text(kit, "range.clip"),
                                .detail = UI_FILL(kit, "range.about-clip", {"most", .number = CLIP_MOST_TURNS}),
                                .starts_group = true, .disabled = last - first > CLIP_MOST_TURNS},
                      save_clip);
    screen_add_action(screen, (MenuRow){ui_text(kit, "range.scenario"), .detail = ui_text(kit, "range.about-scenario")},
                      save_scenario);
    prompt_add_select_and_back(kit);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(&ui->kit, &screen->menu, list, WIDTH, ui_text(&ui->kit, "viewer.range"));
}

static const ScreenType RANGE = {.name = "range", .build = build, .draw = draw};

void range_screen_open(Ui *ui) {
    Playback *playback = viewer_playback(ui);
    playback->playing = false;
    if (playback->range.first == playback->range.last) end_here(ui);
    if (playback->range.first == playback->range.last) start_here(ui);
    screen_open(ui, &RANGE);
}
