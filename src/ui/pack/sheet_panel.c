#include "ui/pack/sheet_panel.h"

#include "ui/hud/nature.h"

static const float ROOMY_HEIGHT = 480, HEAD_HEIGHT = 86, TIGHT_HEAD_HEIGHT = 60;
static const float MOST_FACT_HEIGHT = 30, LEAST_FACT_HEIGHT = 17, VALUE_SHARE = 0.29f, TEXT_IN_ROW = 0.76f;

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

static void draw_facts(Kit *kit, DrawList *list, Box box, const ItemSheet *sheet) {
    float height = float_clamp(box.height / (float)int_max(fact_rows(sheet), 1), LEAST_FACT_HEIGHT, MOST_FACT_HEIGHT);
    if (*sheet->rival)
        label_draw(list, box_cut_top(&box, height),
                   flush_right(style_text(float_min(SIZE_SMALL, height * TEXT_IN_ROW), PAINT_STEEL)),
                   UI_FILL(kit, "pack.rival", {"item", .text = sheet->rival}));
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

SheetPanel sheet_panel_begin(DrawList *list, Box box) {
    panel_draw(list, box);
    bool roomy = box.height >= ROOMY_HEIGHT;
    return (SheetPanel){box_inset(box, roomy ? PADDING : 1.4f * GAP), roomy, roomy ? SIZE_TEXT : SIZE_SMALL};
}

void sheet_panel_draw(Kit *kit, DrawList *list, SheetPanel panel, const ItemSheet *sheet) {
    Box box = panel.room;
    draw_head(kit, list, box_cut_top(&box, panel.roomy ? HEAD_HEIGHT : TIGHT_HEAD_HEIGHT), sheet);
    rule_draw(list, box_cut_top(&box, panel.roomy ? PADDING : GAP));
    float facts_height = (float)fact_rows(sheet) * LEAST_FACT_HEIGHT;
    TextStyle note = style_text(SIZE_SMALL, sheet->note_is_bad ? PAINT_HURT : PAINT_CRYSTAL);
    float note_height = *sheet->note ? fonts_wrapped_height(list->fonts, note, sheet->note, box.width) : 0;
    draw_passage(list, &box, style_prose(panel.text_size, PAINT_CREAM), sheet->description, facts_height + note_height);
    draw_passage(list, &box, note, sheet->note, facts_height);
    if (panel.roomy) box_cut_top(&box, GAP / 2.0f);
    draw_facts(kit, list, box, sheet);
}

void sheet_panel_say(DrawList *list, SheetPanel panel, const char *text) {
    passage_draw(list, box_centred_in(panel.room, panel.room.width, 2 * ROW_HEIGHT),
                 centred(style_prose(SIZE_TEXT, PAINT_MUTED)), text);
}
