#include "ui/inspector/jump.h"

#include "record/search/hunt.h"

static const float WIDTH = 600, LEAST_SECONDS = 0.01f;

/* Other rows have the index of a line of the page. */
enum { ROW_LAST_EVENT = -2, ROW_NEXT_EVENT };

static const Trace NO_TRACE;

typedef struct Jump {
    JumpDesc desc;
    Dossier dossier;              /* its own, since it is written for each world that the hunt shows it */
    Buffer heading, label, value; /* of the line that is watched */
    Hunt hunt;                    /* under way while it has a replay */
} Jump;

static void write_page(Jump *jump, const World *world) {
    Dossier *dossier = &jump->dossier;
    dossier->world = world;
    arrclear(dossier->lines);
    /* An earlier floor may have been smaller. */
    if (grid_contains(&world->grid, dossier->cell) || dossier->subject.role)
        dossier_write(dossier, jump->desc.inspection->page == PAGE_WORLD ? PAGE_WORLD : PAGE_STATE);
}

static void set_text(Buffer *buffer, const char *text) {
    buffer_truncate(buffer, 0);
    buffer_add_text(buffer, text);
}

static bool line_has_changed(void *context, const World *world) {
    Jump *jump = context;
    write_page(jump, world);
    const DossierLine *lines = jump->dossier.lines;
    const char *value = NULL;
    for (int32_t i = 0; i < arrcount(lines) && !value; i++)
        if (lines[i].tone == LINE_PLAIN && strcmp(lines[i].label, buffer_text(&jump->label)) == 0 &&
            strcmp(dossier_heading_over(lines, i), buffer_text(&jump->heading)) == 0)
            value = lines[i].value;
    bool has_changed = strcmp(value ? value : "", buffer_text(&jump->value)) != 0;
    set_text(&jump->value, value ? value : "");
    return has_changed;
}

static bool has_an_event(void *context, const World *world) {
    const Jump *jump = context;
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (!event_is_detail(&world->events[i]) && dossier_is_touched_by(&jump->dossier, &world->events[i]))
            return true;
    return false;
}

static void build(Ui *ui, Screen *screen) {
    Jump *jump = screen->state;
    Menu *menu = &screen->menu;
    menu_add(menu, (MenuRow){ui_text(&ui->kit, "jump.last-event"), .id = ROW_LAST_EVENT});
    menu_add(menu, (MenuRow){ui_text(&ui->kit, "jump.next-event"), .id = ROW_NEXT_EVENT});
    write_page(jump, replay_world(jump->desc.playback->replay));
    const DossierLine *lines = jump->dossier.lines;
    for (int32_t i = 1; i < arrcount(lines); i++) {
        if (lines[i].tone != LINE_PLAIN) continue;
        if (lines[i - 1].tone == LINE_HEADING)
            menu_add(menu, (MenuRow){UI_FILL(&ui->kit, "jump.last-change", {"part", .text = lines[i - 1].label}),
                                     .heading = true});
        menu_add(menu, (MenuRow){lines[i].label, lines[i].value, .id = i});
    }
    prompt_add_select_and_back(&ui->kit);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)ui;
    (void)step;
    Jump *jump = screen->state;
    const Playback *playback = jump->desc.playback;
    bool is_line = row->id >= 0;
    if (is_line) {
        set_text(&jump->label, jump->dossier.lines[row->id].label);
        set_text(&jump->heading, dossier_heading_over(jump->dossier.lines, row->id));
    }
    /* This step's events are in plain sight already, but a change in it may not be. */
    int32_t way = row->id == ROW_NEXT_EVENT ? 1 : -1;
    int32_t from = playback_position(playback) + (is_line && !jump->desc.skips_this_step ? 0 : way);
    hunt_free(&jump->hunt);
    hunt_start(&jump->hunt, playback->replay, from, way, is_line ? line_has_changed : has_an_event, jump);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Jump *jump = screen->state;
    Hunt *hunt = &jump->hunt;
    if (!hunt->replay) return false;
    float work = background_work_for(float_max(seconds, LEAST_SECONDS));
    while (work > 0 && !hunt->is_done) {
        hunt_step(hunt);
        work -= background_work_of_step(replay_world(hunt->replay));
    }
    if (!hunt->is_done) return true;
    screen_close(ui, screen);
    if (hunt->found)
        jump->desc.arrive(ui, hunt->found);
    else
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, hunt->backwards ? "jump.none-before" : "jump.none-after"));
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Jump *jump = screen->state;
    const Dossier *dossier = &jump->dossier;
    const char *subject = dossier->subject.role ? dossier_actor_text(dossier, dossier->subject)
                                                : dossier_cell_text(dossier, dossier->cell);
    menu_draw_page(&ui->kit, &screen->menu, list, WIDTH,
                   UI_FILL(&ui->kit, jump->hunt.replay ? "jump.looking" : "jump.title", {"who", .text = subject}));
}

static void close_jump(Ui *ui, Screen *screen) {
    (void)ui;
    Jump *jump = screen->state;
    hunt_free(&jump->hunt);
    arrfree(jump->dossier.lines);
    buffer_free(&jump->heading);
    buffer_free(&jump->label);
    buffer_free(&jump->value);
}

static const ScreenType JUMP = {.name = "jump",
                                .state_size = sizeof(Jump),
                                .build = build,
                                .choose = choose,
                                .update = update,
                                .draw = draw,
                                .close = close_jump};

void jump_menu_open(Ui *ui, JumpDesc desc) {
    const Dossier *shown = &desc.inspection->dossier;
    *(Jump *)screen_open(ui, &JUMP)->state =
        (Jump){desc, .dossier = {.ui = ui, .trace = &NO_TRACE, .cell = shown->cell, .subject = shown->subject}};
}
