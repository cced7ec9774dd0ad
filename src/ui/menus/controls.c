/* The table of actions and their controls, which help shows and rebinding changes. */
#include "ui/menus/menus.h"

static const float SLOT_WIDTH = 118, CONTROL_HEIGHT = 24;

static const struct {
    const char *heading;
    InputAction first, last;
} GROUPS[] = {
    {"moving", INPUT_UP, INPUT_RIGHT},
    {"playing", INPUT_WAIT, INPUT_PAUSE},
    {"menus", INPUT_CONFIRM, INPUT_ALTERNATE},
    {"anywhere", INPUT_HELP, INPUT_ZOOM_OUT},
};

void controls_add_rows(Ui *ui, Menu *menu) {
    for (int32_t i = 0; i < COUNT_OF(GROUPS); i++) {
        menu_add(menu, (MenuRow){.label = ui_text_in(&ui->kit, "controls.group", GROUPS[i].heading), .heading = true});
        for (InputAction action = GROUPS[i].first; action <= GROUPS[i].last; action++)
            menu_add(menu, (MenuRow){.label = ui_text_in(&ui->kit, "controls.action", input_action_name(action)),
                                     .reserved = BINDING_SLOTS * SLOT_WIDTH,
                                     .id = (int32_t)action});
    }
}

Box controls_slot_box(const Menu *menu, int32_t row, int32_t slot) {
    Box box = menu_row_box(menu, row);
    if (box_is_empty(box)) return box;
    box_cut_right(&box, SLOT_WIDTH * (float)(BINDING_SLOTS - 1 - slot));
    return box_inset(box_cut_right(&box, SLOT_WIDTH), 3);
}

void controls_draw(Ui *ui, const Menu *menu, DrawList *list, InputDevice device) {
    for (int32_t row = menu->first; row < menu->first + menu->shown; row++) {
        for (int32_t slot = 0; menu->rows[row].id != INPUT_NONE && slot < BINDING_SLOTS; slot++) {
            Box box = controls_slot_box(menu, row, slot);
            Control control = {device, ui->settings.input.bindings.codes[device][menu->rows[row].id][slot]};
            if (!control.code) {
                draw_circle(list, box_centre(box), 2, PAINT_DISABLED);
                continue;
            }
            ControlLabel label = input_label(ui->kit.input, control);
            float height = CONTROL_HEIGHT * float_min(box.width / control_width(&ui->kit, label, CONTROL_HEIGHT), 1);
            control_draw(&ui->kit, list, box_centred_in(box, control_width(&ui->kit, label, height), height), label);
        }
    }
}
