#include "ui/shell/screen.h"

#include "ui/shell/context.h"

/* Gives the input to a new top screen: its controls, with nothing held down and no old prompt to click. */
static void focus_top(Ui *ui) {
    static const InputContext CONTEXTS[] = {
        [CONTROLS_MENU] = CONTEXT_MENU, [CONTROLS_PLAY] = CONTEXT_PLAY, [CONTROLS_REPLAY] = CONTEXT_REPLAY};
    const Screen *top = screen_top(ui);
    input_set_context(ui->kit.input, top ? CONTEXTS[top->type->controls] : CONTEXT_MENU);
    input_swallow_held(ui->kit.input);
    arrclear(ui->kit.prompts.places);
    ui->kit.needs_frame = true;
}

Screen *screen_open(Ui *ui, const ScreenType *type) {
    Screen *screen = memory_alloc(1, sizeof *screen);
    *screen = (Screen){.type = type, .state = type->state_size ? memory_alloc(1, type->state_size) : NULL};
    arrput(ui->screens, screen);
    focus_top(ui);
    return screen;
}

void screen_close(Ui *ui, Screen *screen) {
    int32_t depth = 0;
    while (depth < arrcount(ui->screens) && ui->screens[depth] != screen) depth++;
    while (arrcount(ui->screens) > depth) {
        Screen *top = arrpop(ui->screens);
        arrput(ui->closed_screens, top);
        if (top->type->close) top->type->close(ui, top);
    }
    focus_top(ui);
}

void screen_close_all(Ui *ui) {
    if (arrcount(ui->screens)) screen_close(ui, ui->screens[0]);
}

void screen_add_action(Screen *screen, MenuRow row, RowAction action) {
    while (arrcount(screen->actions) < arrcount(screen->menu.rows)) arrput(screen->actions, NULL);
    arrput(screen->actions, action);
    menu_add(&screen->menu, row);
}

bool screen_turn_tabs(Ui *ui, Screen *screen, Tabs *tabs, InputEvent event) {
    if (!tabs_handle(&ui->kit, tabs, &event)) return false;
    screen->menu.selected = screen->menu.first = screen->reader.first = 0;
    return true;
}

Screen *screen_top(const Ui *ui) {
    return arrcount(ui->screens) ? arrlast(ui->screens) : NULL;
}

Screen *screen_root(const Ui *ui) {
    for (int32_t i = arrcount(ui->screens) - 1; i >= 0; i--)
        if (ui->screens[i]->type->kind == SCREEN_ROOT) return ui->screens[i];
    return NULL;
}

Screen *screen_find(const Ui *ui, const ScreenType *type) {
    for (int32_t i = arrcount(ui->screens) - 1; i >= 0; i--)
        if (ui->screens[i]->type == type) return ui->screens[i];
    return NULL;
}

void screen_build_top(Ui *ui) {
    arena_reset(&ui->kit.scratch);
    arrclear(ui->kit.prompts.items);
    Screen *top = screen_top(ui);
    if (!top) return;
    arrclear(top->menu.rows);
    arrclear(top->actions);
    if (top->type->build) top->type->build(ui, top);
    menu_settle(&top->menu);
}

void screen_free_closed(Ui *ui) {
    while (arrcount(ui->closed_screens)) {
        Screen *screen = arrpop(ui->closed_screens);
        arrfree(screen->menu.rows);
        arrfree(screen->actions);
        memory_free(screen->state);
        memory_free(screen);
    }
}
