#include "ui/hud/card.h"

#include "sim/query/query.h"
#include "ui/kit/kit.h"

static const float HEAD_HEIGHT = 40, INSET = 10, LIST_ROW_HEIGHT = 26, VALUE_WIDTH = 70, NOTE_ICON = 22;

static void draw_row(DrawList *list, Box box, const CardRow *row) {
    Box icon = box_cut_left(&box, box.height);
    if (row->sprite) icon_draw(list, icon, row->sprite);
    box_cut_left(&box, GAP / 2.0f);
    label_draw(list, box_cut_right(&box, VALUE_WIDTH), flush_right(style_text(SIZE_TEXT, PAINT_HURT)), row->value);
    label_draw(list, box, style_text(SIZE_SMALL, PAINT_CREAM), row->label);
}

void card_add_note(Card *card, const char *sprite, const char *text) {
    if (text && card->note_count < COUNT_OF(card->notes)) card->notes[card->note_count++] = (CardNote){sprite, text};
}

typedef struct Paragraph {
    const char *sprite, *text; /* either may be NULL */
    TextStyle style;
    float height; /* 0 if it is left out */
} Paragraph;

enum { PARAGRAPH_LIMIT = CARD_NOTE_LIMIT + 3 };

/* In the order in which they are drawn, and get room. Returns how many. */
static int32_t list_paragraphs(const Card *card, Paragraph paragraphs[PARAGRAPH_LIMIT]) {
    int32_t count = 0;
    TextStyle plain = style_text(SIZE_SMALL, PAINT_CREAM);
    paragraphs[count++] = (Paragraph){.text = card->facts, .style = plain};
    paragraphs[count++] = (Paragraph){.text = card->warning, .style = style_text(SIZE_SMALL, PAINT_HURT)};
    for (int32_t i = 0; i < card->note_count; i++)
        paragraphs[count++] = (Paragraph){card->notes[i].sprite, card->notes[i].text, .style = plain};
    paragraphs[count++] = (Paragraph){.text = card->description, .style = style_prose(SIZE_SMALL, PAINT_MUTED)};
    return count;
}

static float indent_of(const Paragraph *paragraph) {
    return paragraph->sprite && *paragraph->sprite ? NOTE_ICON + GAP / 2.0f : 0;
}

static void draw_text_of(DrawList *list, Box box, const Paragraph *paragraph) {
    Box margin = box_cut_left(&box, indent_of(paragraph));
    if (margin.width > 0) icon_draw(list, (Box){margin.x, margin.y, NOTE_ICON, NOTE_ICON}, paragraph->sprite);
    draw_paragraph(list, box, paragraph->style, paragraph->text);
}

void card_draw(DrawList *list, const Card *card, Box *room) {
    float height = HEAD_HEIGHT + 2 * INSET;
    if (height > room->height) return;
    Paragraph paragraphs[PARAGRAPH_LIMIT], *end = paragraphs + list_paragraphs(card, paragraphs);
    for (Paragraph *it = paragraphs; it < end; it++) {
        if (!it->text || !*it->text) continue;
        float needed =
            fonts_wrapped_height(list->fonts, it->style, it->text, room->width - 2 * INSET - indent_of(it)) + 3;
        if (height + needed <= room->height) it->height = needed;
        height += it->height;
    }
    int32_t rows = int_min(card->row_count, (int32_t)((room->height - height) / LIST_ROW_HEIGHT));
    Box box = box_cut_top(room, height + (float)rows * LIST_ROW_HEIGHT);
    box_cut_top(room, GAP / 2.0f);
    panel_draw(list, box);
    box = box_inset(box, INSET);
    Box head = box_cut_top(&box, HEAD_HEIGHT);
    if (card->sprite) icon_draw_on(list, box_cut_left(&head, HEAD_HEIGHT + GAP), card->sprite, card->backing);
    name_draw(list, head, style_title(SIZE_LARGE - 1), card->title);
    box_cut_top(&box, 3);
    for (const Paragraph *it = paragraphs; it < end; it++)
        if (it->height > 0) draw_text_of(list, box_cut_top(&box, it->height), it);
    for (int32_t i = 0; i < rows; i++) draw_row(list, box_cut_top(&box, LIST_ROW_HEIGHT), &card->rows[i]);
}

Card card_of_gift(Kit *kit, const World *world, const HeldGift *held) {
    const GiftDef *def = defs_gift(world->defs, held->gift);
    Scope scope = gift_scope(world, held->rank);
    const char *facts =
        def->ranks > 1 ? UI_FILL(kit, "gifts.rank", {"rank", .number = held->rank}, {"ranks", .number = def->ranks})
                       : NULL;
    for (const GiftNumber *number = def->numbers.items; number && number < def->numbers.items + def->numbers.count;
         number++)
        facts = ui_joined(kit, "look.and", facts,
                          UI_FILL(kit, "look.figure", {"label", .english = number->label},
                                  {"value", .number = formula_expect(&number->value, &scope)},
                                  {"unit", .english = number->unit}));
    Card card = {def->head.sprite, ui_translated(kit, def->head.name), facts,
                 .description = ui_translated(kit, def->head.description)};
    const DefHead *element = &defs_element(world->defs, gift_element(world->defs, def))->head;
    if (element->ref)
        card_add_note(&card, element->sprite, UI_FILL(kit, "look.deals", {"element", .english = element->name}));
    return card;
}

Card card_of_relic(const Kit *kit, const RelicDef *def) {
    return (Card){def->head.sprite, ui_translated(kit, def->head.name), ui_translated(kit, def->head.description),
                  .warning = ui_translated(kit, def->drawback)};
}

Card card_of_buff(Kit *kit, const World *world, const Buff *buff) {
    const DefHead *head = &defs_buff(world->defs, buff->kind)->head;
    const char *facts = buff->turns ? ui_count(kit, "look.turns-left", buff->turns - buff->age) : NULL;
    if (buff->stacks > 1)
        facts = ui_joined(kit, "look.and", facts, UI_FILL(kit, "look.stacks", {"count", .number = buff->stacks}));
    return (Card){head->sprite, ui_capitalised(kit, ui_translated(kit, head->name)), facts,
                  .description = ui_translated(kit, head->description)};
}
