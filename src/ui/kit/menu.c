/* How a menu answers input. menu_draw.c shows it. */
#include "ui/kit/menu.h"

#include "ui/kit/kit.h"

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

static MenuOutcome select_row(Kit *kit, Menu *menu, int32_t index) {
    if (index != menu->selected) kit_sound(kit, "ui-move");
    menu->selected = index;
    return MENU_MOVED;
}

static MenuOutcome move_by(Kit *kit, Menu *menu, int32_t rows) {
    return select_row(kit, menu, selectable_near(menu, menu->selected + rows, rows < 0 ? -1 : 1));
}

/* A fresh press goes round the end; a hold stops there. */
static MenuOutcome move_one(Kit *kit, Menu *menu, int32_t step, bool repeat) {
    if (repeat || selectable_from(menu, menu->selected + step, step) != NO_ROW) return move_by(kit, menu, step);
    return move_by(kit, menu, -step * arrcount(menu->rows));
}

static MenuOutcome use_selected(Kit *kit, const Menu *menu, MenuOutcome outcome) {
    const MenuRow *row = &menu->rows[menu->selected];
    if (row->heading || (outcome != MENU_CHOSEN && !row->adjustable)) return MENU_IGNORED;
    if (row->disabled) {
        kit_sound(kit, "ui-error");
        return MENU_MOVED;
    }
    kit_sound(kit, outcome == MENU_CHOSEN ? "ui-confirm" : "ui-move");
    return outcome;
}

static MenuOutcome handle_press(Kit *kit, Menu *menu, const InputEvent *event) {
    for (int32_t i = 0; event->character && i < arrcount(menu->rows); i++) {
        if (menu->rows[i].shortcut != event->character) continue;
        menu->selected = i;
        return use_selected(kit, menu, MENU_CHOSEN);
    }
    switch (event->action) {
    case INPUT_UP: return move_one(kit, menu, -1, event->repeat);
    case INPUT_DOWN: return move_one(kit, menu, 1, event->repeat);
    case INPUT_PREVIOUS_PAGE: return move_by(kit, menu, -int_max(menu->shown - 1, 1));
    case INPUT_NEXT_PAGE: return move_by(kit, menu, int_max(menu->shown - 1, 1));
    case INPUT_FIRST: return move_by(kit, menu, -arrcount(menu->rows));
    case INPUT_LAST: return move_by(kit, menu, arrcount(menu->rows));
    case INPUT_LEFT: return use_selected(kit, menu, MENU_LOWERED);
    case INPUT_RIGHT: return use_selected(kit, menu, MENU_RAISED);
    case INPUT_CONFIRM: return use_selected(kit, menu, MENU_CHOSEN);
    default: return MENU_IGNORED;
    }
}

static MenuOutcome handle_pointer(Kit *kit, Menu *menu, const InputEvent *event) {
    for (int32_t i = menu->first; i < arrcount(menu->rows); i++) {
        Box box = menu_row_box(menu, i), dial = menu_dial_box(box);
        if (menu->rows[i].heading || !box_contains(box, event->at)) continue;
        if (!event_is_click(event)) return select_row(kit, menu, i);
        menu->selected = i;
        if (!menu->rows[i].adjustable || !box_contains(dial, event->at)) return use_selected(kit, menu, MENU_CHOSEN);
        return use_selected(kit, menu, event->at.x < box_centre(dial).x ? MENU_LOWERED : MENU_RAISED);
    }
    return MENU_IGNORED;
}

static MenuOutcome handle_wheel(Kit *kit, Menu *menu, const InputEvent *event) {
    if (!box_contains(menu->box, event->at)) return MENU_IGNORED;
    menu->first = int_clamp(menu->first - event->wheel, 0, arrcount(menu->rows) - menu->shown);
    return move_by(kit, menu, -event->wheel);
}

MenuOutcome menu_handle(Kit *kit, Menu *menu, const InputEvent *event) {
    if (!arrcount(menu->rows)) return MENU_IGNORED;
    switch (event->kind) {
    case INPUT_PRESSED: return handle_press(kit, menu, event);
    case INPUT_POINTER_MOVED:
    case INPUT_POINTER_DOWN: return handle_pointer(kit, menu, event);
    case INPUT_WHEEL: return handle_wheel(kit, menu, event);
    default: return MENU_IGNORED;
    }
}
