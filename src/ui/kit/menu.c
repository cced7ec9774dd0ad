/* How a menu answers input. menu_draw.c shows it. */
#include "ui/kit/menu.h"

#include "ui/ui.h"

enum { NO_ROW = -1 };

void menu_add(Menu *menu, MenuRow row) {
    arrput(menu->rows, row);
}

/* The first row from `index` on, going by `step`, that is no heading. */
static int32_t selectable_from(const Menu *menu, int32_t index, int32_t step) {
    for (; index >= 0 && index < arrcount(menu->rows); index += step)
        if (!menu->rows[index].heading) return index;
    return NO_ROW;
}

static int32_t selectable_near(const Menu *menu, int32_t index, int32_t step) {
    index = int_clamp(index, 0, arrcount(menu->rows) - 1);
    int32_t found = selectable_from(menu, index, step);
    return int_max(found == NO_ROW ? selectable_from(menu, index, -step) : found, 0);
}

void menu_settle(Menu *menu) {
    menu->selected = selectable_near(menu, menu->selected, 1);
}

const MenuRow *menu_selected(const Menu *menu) {
    return menu->selected < arrcount(menu->rows) ? &menu->rows[menu->selected] : NULL;
}

static MenuOutcome select_row(Ui *ui, Menu *menu, int32_t index) {
    if (index != menu->selected) ui_sound(ui, "ui-move");
    menu->selected = index;
    return MENU_MOVED;
}

static MenuOutcome move_by(Ui *ui, Menu *menu, int32_t rows) {
    return select_row(ui, menu, selectable_near(menu, menu->selected + rows, rows < 0 ? -1 : 1));
}

/* A fresh press goes round the end; a hold stops there. */
static MenuOutcome move_one(Ui *ui, Menu *menu, int32_t step, bool repeat) {
    if (repeat || selectable_from(menu, menu->selected + step, step) != NO_ROW) return move_by(ui, menu, step);
    return move_by(ui, menu, -step * arrcount(menu->rows));
}

static MenuOutcome use_selected(Ui *ui, const Menu *menu, MenuOutcome outcome) {
    const MenuRow *row = &menu->rows[menu->selected];
    if (row->heading || (outcome != MENU_CHOSEN && !row->adjustable)) return MENU_IGNORED;
    ui_sound(ui, row->disabled ? "ui-error" : outcome == MENU_CHOSEN ? "ui-confirm" : "ui-move");
    return row->disabled ? MENU_MOVED : outcome;
}

static MenuOutcome handle_press(Ui *ui, Menu *menu, const InputEvent *event) {
    for (int32_t i = 0; event->character && i < arrcount(menu->rows); i++) {
        if (menu->rows[i].shortcut != event->character) continue;
        menu->selected = i;
        return use_selected(ui, menu, MENU_CHOSEN);
    }
    switch (event->action) {
    case INPUT_UP: return move_one(ui, menu, -1, event->repeat);
    case INPUT_DOWN: return move_one(ui, menu, 1, event->repeat);
    case INPUT_PREVIOUS_PAGE: return move_by(ui, menu, -int_max(menu->shown - 1, 1));
    case INPUT_NEXT_PAGE: return move_by(ui, menu, int_max(menu->shown - 1, 1));
    case INPUT_FIRST: return move_by(ui, menu, -arrcount(menu->rows));
    case INPUT_LAST: return move_by(ui, menu, arrcount(menu->rows));
    case INPUT_LEFT: return use_selected(ui, menu, MENU_LOWERED);
    case INPUT_RIGHT: return use_selected(ui, menu, MENU_RAISED);
    case INPUT_CONFIRM: return use_selected(ui, menu, MENU_CHOSEN);
    default: return MENU_IGNORED;
    }
}

static MenuOutcome handle_pointer(Ui *ui, Menu *menu, const InputEvent *event) {
    for (int32_t i = menu->first; i < arrcount(menu->rows); i++) {
        Box box = menu_row_box(menu, i), dial = menu_dial_box(box);
        if (menu->rows[i].heading || !box_contains(box, event->at)) continue;
        if (!event_is_click(event)) return select_row(ui, menu, i);
        menu->selected = i;
        if (!menu->rows[i].adjustable || !box_contains(dial, event->at)) return use_selected(ui, menu, MENU_CHOSEN);
        return use_selected(ui, menu, event->at.x < box_centre(dial).x ? MENU_LOWERED : MENU_RAISED);
    }
    return MENU_IGNORED;
}

static MenuOutcome handle_wheel(Ui *ui, Menu *menu, const InputEvent *event) {
    if (!box_contains(menu->box, event->at)) return MENU_IGNORED;
    menu->first = int_clamp(menu->first - event->wheel, 0, arrcount(menu->rows) - menu->shown);
    return move_by(ui, menu, -event->wheel);
}

MenuOutcome menu_handle(Ui *ui, Menu *menu, const InputEvent *event) {
    if (!arrcount(menu->rows)) return MENU_IGNORED;
    switch (event->kind) {
    case INPUT_PRESSED: return handle_press(ui, menu, event);
    case INPUT_POINTER_MOVED:
    case INPUT_POINTER_DOWN: return handle_pointer(ui, menu, event);
    case INPUT_WHEEL: return handle_wheel(ui, menu, event);
    default: return MENU_IGNORED;
    }
}
