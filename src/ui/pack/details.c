/* The right half of the pack screen: the selected item's sheet, and a button for each thing that it can do. */
#include "ui/pack/page.h"
#include "ui/pack/sheet_panel.h"
#include "ui/pack/shots.h"

static const float BUTTON_HEIGHT = 46, TIGHT_BUTTON_HEIGHT = 34, KEY_HEIGHT = 22, BUTTON_PADDING = 1.6f * GAP;

static void draw_button(Ui *ui, const PackPage *page, DrawList *list, int32_t index, bool shows_key) {
    const ItemChoice *choice = &page->choices.of[index];
    Box box = page->choice_boxes[index];
    bool next = index == page->choice, selected = next && page->choosing;
    Rgba fill = selected ? PAINT_GOLD : PAINT_WELL;
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = GAP,
                              .fill = fill,
                              .fill_bottom = selected ? PAINT_BRASS : rgba_mix(fill, PAINT_INK, 0.3f),
                              .border = next ? PAINT_BRASS : rgba_faded(PAINT_RIM, 0.5f),
                              .border_width = 1.5f});
    box = box_centred_in(box, box.width - BUTTON_PADDING, KEY_HEIGHT);
    if (shows_key) {
        Control key = control_named(DEVICE_KEYBOARD, (char[]){page_choice_digit(choice), '\0'});
        box_cut_left(&box, control_draw(&ui->kit, list, box, input_label(ui->kit.input, key)) + GAP / 2.0f);
    }
    label_draw(list, box, centred(style_text(SIZE_TEXT, selected ? PAINT_INK : PAINT_CREAM)),
               ui_text(&ui->kit, choice->label_key));
}

/* In a small window, a language with long words needs the room that the keys would take. */
static bool has_room_for_keys(Ui *ui, const PackPage *page, const DrawList *list, float button_width) {
    float room = button_width - BUTTON_PADDING - KEY_HEIGHT - GAP / 2.0f;
    for (int32_t i = 0; i < page->choices.count; i++)
        if (!label_fits(list, room, style_text(SIZE_TEXT, PAINT_CREAM),
                        ui_text(&ui->kit, page->choices.of[i].label_key)))
            return false;
    return true;
}

static void draw_buttons(Ui *ui, PackPage *page, DrawList *list, Box row) {
    float gap = GAP / 2.0f,
          width = (row.width + gap) / (float)int_max(page->choices.count, CHOICE_SORT_COUNT - 1) - gap;
    bool shows_keys = input_device(ui->kit.input) != DEVICE_PAD && has_room_for_keys(ui, page, list, width);
    for (int32_t i = 0; i < page->choices.count; i++) {
        page->choice_boxes[i] = box_cut_left(&row, width);
        box_cut_left(&row, gap);
        draw_button(ui, page, list, i, shows_keys);
    }
}

/* Tells what the best zap would do, or else the best throw. Cuts its lines off the foot of the box. */
static void draw_best_shot(Ui *ui, const PackPage *page, DrawList *list, Box *box, float size) {
    for (int32_t i = 0; i < page->choices.count; i++) {
        Command command = page->choices.of[i].command;
        if (!command_takes_direction(command.type)) continue;
        ShotWords words = shots_describe_best(&ui->kit, &ui->game.hud.situation, command);
        float height = fonts_line_height(style_text(size, PAINT_GOLD));
        if (*words.cost) label_draw(list, box_cut_bottom(box, height), style_text(size, PAINT_HURT), words.cost);
        if (*words.outcome) label_draw(list, box_cut_bottom(box, height), style_text(size, PAINT_GOLD), words.outcome);
        return;
    }
}

void page_draw_details(Ui *ui, PackPage *page, DrawList *list, Box box) {
    SheetPanel panel = sheet_panel_begin(list, box);
    if (!page->tiles[page->tile].item) {
        sheet_panel_say(list, panel, ui_text(&ui->kit, "pack.empty"));
        return;
    }
    draw_buttons(ui, page, list, box_cut_bottom(&panel.room, panel.roomy ? BUTTON_HEIGHT : TIGHT_BUTTON_HEIGHT));
    box_cut_bottom(&panel.room, panel.roomy ? GAP : GAP / 2.0f);
    draw_best_shot(ui, page, list, &panel.room, panel.text_size);
    ItemSheet sheet = sheet_make(&ui->kit, game_world(&ui->game), page->tiles[page->tile]);
    sheet_panel_draw(&ui->kit, list, panel, &sheet);
}
