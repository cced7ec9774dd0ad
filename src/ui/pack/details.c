/* The right half of the pack screen: the selected item's sheet, and a button for each thing that it can do. */
#include "ui/hud/nature.h"
#include "ui/pack/page.h"
#include "ui/pack/sheet.h"
#include "ui/pack/shots.h"

static const float HEAD_SHARE = 0.15f, BUTTON_HEIGHT = 46, KEY_HEIGHT = 22, MOST_FACT_HEIGHT = 30,
                   LEAST_FACT_HEIGHT = 17, VALUE_SHARE = 0.29f, TEXT_IN_ROW = 0.76f;

/* In a panel lower than this, everything is set tighter. */
static const float ROOMY_HEIGHT = 480, TIGHT_BUTTON_HEIGHT = 34;

static void draw_head(Kit *kit, DrawList *list, Box box, const ItemSheet *sheet) {
    Box portrait = box_cut_left(&box, box.height);
    draw_box(list, &(BoxDraw){.box = box_inset(portrait, portrait.height * 0.1f),
                              .radius = portrait.height,
                              .fill = rgba_faded(PAINT_BRASS, 0.3f),
                              .softness = portrait.height * 0.3f});
    icon_draw(list, portrait, sheet->sprite);
    box_cut_left(&box, PADDING);
    TextStyle title = style_title(SIZE_TITLE), subtitle = style_text(SIZE_SMALL, PAINT_MUTED);
    box = box_centred_in(box, box.width, fonts_line_height(title) + fonts_line_height(subtitle));
    label_draw(list, box_cut_top(&box, fonts_line_height(title)), title, sheet->title);
    if (sheet->element) nature_draw_element(kit, list, &box, sheet->element);
    label_draw(list, box, subtitle, sheet->subtitle);
}

static void draw_fact(DrawList *list, Box row, const ItemFact *fact, bool compared) {
    float size = float_min(SIZE_TEXT, row.height * TEXT_IN_ROW), column = row.width * VALUE_SHARE;
    Rgba colour = PAINT_CREAM;
    if (fact->verdict) colour = fact->verdict == VERDICT_BETTER ? PAINT_HEALING : PAINT_HURT;
    if (compared) {
        Box rival = box_cut_right(&row, column), arrow = box_cut_right(&row, row.height);
        if (*fact->rival_value) label_draw(list, rival, flush_right(style_text(size, PAINT_MUTED)), fact->rival_value);
        if (fact->verdict)
            draw_sprite(list, "effects/pointer",
                        &(SpriteDraw){.box = box_centred_in(arrow, size, size),
                                      .rotation = fact->verdict == VERDICT_BETTER ? -QUARTER_TURN : QUARTER_TURN,
                                      .tint = colour});
    }
    fact_draw(list, row, size, fact->label, fact->value, colour);
}

static int32_t fact_rows(const ItemSheet *sheet) {
    return sheet->fact_count + (*sheet->rival != '\0');
}

static void draw_facts(Ui *ui, DrawList *list, Box box, const ItemSheet *sheet) {
    float height = float_clamp(box.height / (float)int_max(fact_rows(sheet), 1), LEAST_FACT_HEIGHT, MOST_FACT_HEIGHT);
    if (*sheet->rival)
        label_draw(list, box_cut_top(&box, height),
                   flush_right(style_text(float_min(SIZE_SMALL, height * TEXT_IN_ROW), PAINT_STEEL)),
                   UI_FILL(&ui->kit, "pack.rival", {"item", .text = sheet->rival}));
    for (int32_t i = 0; i < sheet->fact_count && box.height > height - 1; i++) {
        Box row = box_cut_top(&box, height);
        if (i % 2 == 0)
            draw_box(list, &(BoxDraw){.box = row, .radius = GAP / 2.0f, .fill = rgba_faded(PAINT_WELL, 0.55f)});
        draw_fact(list, box_centred_in(row, row.width - 2 * GAP, height), &sheet->facts[i], *sheet->rival);
    }
}

/* Takes as much of the box as it needs, but leaves `spared`. */
static void draw_passage(DrawList *list, Box *box, TextStyle style, const char *text, float spared) {
    if (!*text) return;
    Box room = {box->x, box->y, box->width, float_max(box->height - spared - GAP, 2 * fonts_line_height(style))};
    box_cut_top(box, passage_draw(list, room, style, text) + GAP / 2.0f);
}

static void draw_button(Ui *ui, const PackPage *page, DrawList *list, int32_t index) {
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
    box = box_centred_in(box, box.width - 1.6f * GAP, KEY_HEIGHT);
    if (input_device(ui->kit.input) != DEVICE_PAD) {
        Control key = control_named(DEVICE_KEYBOARD, (char[]){page_choice_digit(choice), '\0'});
        box_cut_left(&box, control_draw(&ui->kit, list, box, input_label(ui->kit.input, key)) + GAP / 2.0f);
    }
    label_draw(list, box, centred(style_text(SIZE_TEXT, selected ? PAINT_INK : PAINT_CREAM)),
               ui_text(&ui->kit, choice->label_key));
}

static void draw_buttons(Ui *ui, PackPage *page, DrawList *list, Box row) {
    float width = (row.width + GAP) / (float)int_max(page->choices.count, CHOICE_SORT_COUNT - 1) - GAP;
    for (int32_t i = 0; i < page->choices.count; i++) {
        page->choice_boxes[i] = box_cut_left(&row, width);
        box_cut_left(&row, GAP);
        draw_button(ui, page, list, i);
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
    panel_draw(list, box);
    bool roomy = box.height >= ROOMY_HEIGHT;
    float size = roomy ? SIZE_TEXT : SIZE_SMALL;
    box = box_inset(box, roomy ? PADDING : 1.4f * GAP);
    if (!page->tiles[page->tile].item) {
        passage_draw(list, box_centred_in(box, box.width, 2 * ROW_HEIGHT), centred(style_prose(SIZE_TEXT, PAINT_MUTED)),
                     ui_text(&ui->kit, "pack.empty"));
        return;
    }
    ItemSheet sheet = sheet_make(&ui->kit, game_world(&ui->game), page->tiles[page->tile]);
    draw_head(&ui->kit, list, box_cut_top(&box, box.height * HEAD_SHARE), &sheet);
    rule_draw(list, box_cut_top(&box, roomy ? PADDING : GAP));
    draw_buttons(ui, page, list, box_cut_bottom(&box, roomy ? BUTTON_HEIGHT : TIGHT_BUTTON_HEIGHT));
    box_cut_bottom(&box, roomy ? GAP : GAP / 2.0f);
    draw_best_shot(ui, page, list, &box, size);
    float facts_height = (float)fact_rows(&sheet) * LEAST_FACT_HEIGHT;
    TextStyle note = style_text(SIZE_SMALL, sheet.note_is_bad ? PAINT_HURT : PAINT_CRYSTAL);
    float note_height = *sheet.note ? fonts_wrapped_height(list->fonts, note, sheet.note, box.width) : 0;
    draw_passage(list, &box, style_prose(size, PAINT_CREAM), sheet.description, facts_height + note_height);
    draw_passage(list, &box, note, sheet.note, facts_height);
    if (roomy) box_cut_top(&box, GAP / 2.0f);
    draw_facts(ui, list, box, &sheet);
}
