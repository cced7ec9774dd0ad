#include "ui/inspector/inspector.h"

#include "ui/game/credit.h"
#include "ui/inspector/jump.h"
#include "ui/inspector/sheet.h"
#include "ui/playback/timeline.h"

static const float SHEET_WIDTH = 390, LEGEND_WIDTH = 560, LEGEND_HEIGHT = 62;

typedef struct Inspector {
    Inspection inspection;
    Sheet sheet;
    bool sheet_at_left;
    Playback *playback; /* NULL in live play */
    Timeline timeline;
    int32_t jumped_to; /* the position that the last jump found */
    Lens own_lens, *lens;
} Inspector;

static void build(Ui *ui, Screen *screen) {
    const Inspector *inspector = screen->state;
    const char *group = inspector->playback ? "inspector.in-replay" : "inspector.in-play";
    prompt_add(&ui->kit, INPUT_PREVIOUS_PAGE, ui_text_in(&ui->kit, group, "previous"));
    prompt_add(&ui->kit, INPUT_NEXT_PAGE, ui_text_in(&ui->kit, group, "next"));
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "inspector.prompt.pile"));
    prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "inspector.prompt.page"));
    prompt_add(&ui->kit, INPUT_ERASE, ui_text(&ui->kit, "inspector.prompt.overlay"));
    if (inspector->playback) prompt_add(&ui->kit, INPUT_SEARCH, ui_text(&ui->kit, "inspector.prompt.jump"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.close"));
}

static void read_world(Ui *ui, Inspector *inspector) {
    Inspection *inspection = &inspector->inspection;
    if (inspector->playback)
        replay_trace(inspector->playback->replay, &inspection->trace);
    else
        session_trace(ui->game.session, &inspection->trace);
    inspection_follow(inspection,
                      inspector->playback ? replay_world(inspector->playback->replay) : game_world(&ui->game));
}

static void seek(Ui *ui, Inspector *inspector, int32_t position) {
    if (position == playback_position(inspector->playback)) return;
    inspection_remember(&inspector->inspection);
    playback_seek(ui, inspector->playback, position);
    read_world(ui, inspector);
}

/* It arrives by way of the step before, so that the page shows what has changed. */
static void arrive(Ui *ui, int32_t position) {
    Screen *screen = screen_top(ui);
    Inspector *inspector = screen->state;
    Dossier *dossier = &inspector->inspection.dossier;
    Actor subject = dossier->subject;
    seek(ui, inspector, position - 1);
    /* It may not have been there yet. */
    dossier->subject = subject;
    seek(ui, inspector, position);
    inspector->jumped_to = position;
    view_focus(screen->view, dossier->cell);
}

static void open_jump_menu(Ui *ui, Inspector *inspector) {
    const Playback *playback = inspector->playback;
    if (playback)
        jump_menu_open(ui, (JumpDesc){playback, &inspector->inspection,
                                      inspector->jumped_to == playback_position(playback), arrive});
}

/* In a replay this moves by one command; in a live game, to the next creature. */
static void step(Ui *ui, Inspector *inspector, int32_t way) {
    if (inspector->playback)
        seek(ui, inspector, playback_position(inspector->playback) + way);
    else
        inspection_pick_creature(&inspector->inspection, way);
}

static void click(Ui *ui, Inspector *inspector, Vec2 point) {
    Inspection *inspection = &inspector->inspection;
    Cell cell = ui_cell_at(ui, point);
    if (box_contains(inspector->sheet.box, point))
        sheet_click(&inspector->sheet, inspection, point);
    else if (cell_equal(cell, inspection->dossier.cell))
        inspection_pick(inspection, inspection->picked + 1);
    else
        inspection_point_at(inspection, cell);
}

static bool press(Ui *ui, Screen *screen, const InputEvent *event) {
    Inspector *inspector = screen->state;
    Inspection *inspection = &inspector->inspection;
    Direction direction = direction_of_action(event->action);
    int32_t half_page = int_max(screen->reader.shown / 2, 1);
    if (direction) inspection_point_at(inspection, cell_step(inspection->dossier.cell, direction));
    switch (event->action) {
    case INPUT_CONFIRM: inspection_pick(inspection, inspection->picked + 1); return true;
    case INPUT_ALTERNATE: inspection_turn_to(inspection, (int32_t)inspection->page + 1); return true;
    case INPUT_PREVIOUS_PAGE: step(ui, inspector, -1); return true;
    case INPUT_NEXT_PAGE: step(ui, inspector, 1); return true;
    case INPUT_FIRST: screen->reader.first -= half_page; return true;
    case INPUT_LAST: screen->reader.first += half_page; return true;
    case INPUT_SEARCH: open_jump_menu(ui, inspector); return true;
    case INPUT_ERASE: lens_cycle(inspector->lens); return true;
    default: return direction != DIRECTION_NONE;
    }
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Inspector *inspector = screen->state;
    if (event_is_press(event, INPUT_CANCEL) || event_is_press(event, INPUT_INSPECTOR)) {
        kit_sound(&ui->kit, "ui-cancel");
        screen_close(ui, screen);
        return true;
    }
    DossierPage page = inspector->inspection.page;
    bool used = true;
    int32_t position;
    if (inspector->playback && timeline_handle(&inspector->timeline, inspector->playback, event, &position))
        seek(ui, inspector, position);
    else if (event_is_click(event))
        click(ui, inspector, event->at);
    else if (event->kind == INPUT_WHEEL && !box_contains(inspector->sheet.box, event->at))
        ui_zoom(ui, event->wheel);
    else if (event->kind == INPUT_WHEEL)
        reader_handle(&screen->reader, event);
    else
        used = event->kind == INPUT_PRESSED && press(ui, screen, event);
    if (page != inspector->inspection.page) screen->reader.first = 0;
    bool scrolls =
        event->kind == INPUT_WHEEL || event_is_press(event, INPUT_FIRST) || event_is_press(event, INPUT_LAST);
    inspector->sheet.shows_what_acted |= used && !scrolls && inspector->inspection.page == PAGE_MIND;
    if (used) view_focus(screen->view, inspector->inspection.dossier.cell);
    return used;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Playback *playback = ((Inspector *)screen->state)->playback;
    return playback && playback_update(ui, playback, seconds);
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    const Inspector *inspector = screen->state;
    lens_apply(inspector->lens, overlays);
    overlays->covered = inspector->timeline.panel.height * ui->kit.scale;
    /* A game in progress keeps its fog. */
    overlays->see_all |= inspector->playback != NULL;
}

static void draw_legend(Ui *ui, const Lens *lens, DrawList *list, Box room) {
    for (int32_t i = 0; i < LENS_OVERLAY_COUNT; i++) {
        if (lens->overlays != lens_overlay(i)) continue;
        Box box = box_centred_in(box_cut_top(&room, LEGEND_HEIGHT), float_min(LEGEND_WIDTH, room.width - 2 * GAP),
                                 LEGEND_HEIGHT);
        panel_draw(list, box);
        box = box_inset(box, GAP - 2);
        label_draw(list, box_cut_top(&box, SIZE_LARGE), centred(style_title(SIZE_TEXT - 1)), lens_name(&ui->kit, i));
        passage_draw(list, box, centred(style_prose(SIZE_SMALL, PAINT_CREAM)), lens_legend(&ui->kit, i));
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Inspector *inspector = screen->state;
    Box room = ui->kit.body, cursor = ui_cell_box(ui, inspector->inspection.dossier.cell);
    /* The map's own cursor would be lost in a crowd. */
    draw_box(list, &(BoxDraw){.box = box_inset(cursor, -4), .radius = 10, .border = PAINT_INK, .border_width = 6});
    draw_box(list, &(BoxDraw){.box = box_inset(cursor, -2.5f), .radius = 9, .border = PAINT_GOLD, .border_width = 3});
    if (inspector->playback) timeline_draw(ui, &inspector->timeline, inspector->playback, list, &room);

    /* The sheet gets out of the way of the cursor. */
    float across = box_centre(cursor).x - room.x;
    if (across > room.width - SHEET_WIDTH && across < room.width) inspector->sheet_at_left = true;
    if (across < SHEET_WIDTH && across > 0) inspector->sheet_at_left = false;
    Box box = inspector->sheet_at_left ? box_cut_left(&room, SHEET_WIDTH) : box_cut_right(&room, SHEET_WIDTH);
    sheet_draw(&inspector->sheet, &inspector->inspection, &screen->reader, list, box);
    draw_legend(ui, inspector->lens, list, room);
}

static void close_inspector(Ui *ui, Screen *screen) {
    (void)ui;
    view_follow_knight(screen->view);
    inspection_free(&((Inspector *)screen->state)->inspection);
}

/* A root, so that the sheet has the room of the HUD. */
static const ScreenType INSPECTOR = {.name = "inspector",
                                     .kind = SCREEN_ROOT,
                                     .controls = CONTROLS_REPLAY,
                                     .state_size = sizeof(Inspector),
                                     .build = build,
                                     .handle = handle,
                                     .update = update,
                                     .overlay = overlay,
                                     .draw = draw,
                                     .close = close_inspector};

typedef struct Subject {
    Playback *playback; /* NULL in live play */
    Cell cell;
} Subject;

static void open_on(Ui *ui, const void *data) {
    const Subject *subject = data;
    Playback *playback = subject->playback;
    const Screen *beneath = screen_root(ui);
    Screen *screen = screen_open(ui, &INSPECTOR);
    screen->view = beneath->view;
    screen->music = beneath->music;
    Inspector *inspector = screen->state;
    inspector->playback = playback;
    inspector->lens = playback ? &playback->lens : &inspector->own_lens;
    inspector->inspection.dossier.ui = ui;
    read_world(ui, inspector);
    inspection_point_at(&inspector->inspection, subject->cell);
    kit_sound(&ui->kit, "ui-confirm");
}

void inspector_open_live(Ui *ui) {
    Subject subject = {NULL, world_knight(game_world(&ui->game))->physics.cell};
    credit_ask_to_look(ui, session_info(ui->game.session), open_on, &subject, sizeof subject);
}

void inspector_open_replay(Ui *ui, Playback *playback, Cell cell) {
    playback->playing = false;
    Subject subject = {playback, cell};
    credit_ask_to_look(ui, &replay_summary(playback->replay)->info, open_on, &subject, sizeof subject);
}
