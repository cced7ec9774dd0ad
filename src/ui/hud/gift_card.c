#include "ui/hud/gift_card.h"

#include <string.h>

#include "sim/query/query.h"
#include "ui/hud/nature.h"
#include "ui/kit/kit.h"

static const float CARD_WIDTH = 300, CARD_HEIGHT = 420, CARD_GAP = 16, FIGURE_HEIGHT = 23, HINT_HEIGHT = 42,
                   MOST_PATTERN_CELL = 19;
static const float ROOMY_HEIGHT = 400, CRAMPED_HEIGHT = 300;
enum { FIGURE_LIMIT = 4 };

int32_t gift_card_offer_count(const World *world) {
    int32_t count = 0;
    while (count < OFFER_COUNT && world->knight.offers[count]) count++;
    return count;
}

Box gift_card_offer_box(const World *world, Box within, int32_t index) {
    float count = (float)gift_card_offer_count(world);
    Box row = box_centred_in(within, count * (CARD_WIDTH + CARD_GAP) - CARD_GAP, CARD_HEIGHT);
    float step = (row.width + CARD_GAP) / count;
    return (Box){row.x + step * (float)index, row.y, step - CARD_GAP, row.height};
}

static bool holds_cell(const Cell *cells, Cell cell) {
    for (int32_t i = 0; i < arrcount(cells); i++)
        if (cell_equal(cells[i], cell)) return true;
    return false;
}

/* The cells that the new rank adds are green, and have a bright rim. */
static void draw_pattern(DrawList *list, const World *world, Ref gift, int32_t old_rank, int32_t rank, Box box) {
    Cell *cells = NULL, *old = NULL, least = {-1, -1}, most = {1, 1};
    bool seeks = gift_pattern(world, gift, rank, &cells);
    gift_pattern(world, gift, old_rank ? old_rank : rank, &old);
    for (int32_t i = 0; i < arrcount(cells); i++) {
        least = (Cell){int_min(least.x, cells[i].x), int_min(least.y, cells[i].y)};
        most = (Cell){int_max(most.x, cells[i].x), int_max(most.y, cells[i].y)};
    }
    Vec2 span = {(float)(most.x - least.x + 1), (float)(most.y - least.y + 1)};
    float size = float_min(float_min(box.width / span.x, box.height / span.y), MOST_PATTERN_CELL);
    box = box_centred_in(box, size * span.x, size * span.y);
    Rgba colour = paint_or(defs_ability(world->defs, defs_gift(world->defs, gift)->ability)->colour, PAINT_BRASS);
    for (Cell cell = least; cell.y <= most.y; cell.y++) {
        for (cell.x = least.x; cell.x <= most.x; cell.x++) {
            Box square = {box.x + size * (float)(cell.x - least.x), box.y + size * (float)(cell.y - least.y), size,
                          size};
            bool covered = holds_cell(cells, cell), gained = covered && !holds_cell(old, cell);
            Rgba fill = rgba_faded(gained ? PAINT_HEALING : colour, seeks ? 0.4f : 0.85f);
            if (!covered) fill = rgba_faded(PAINT_WELL, 0.6f);
            draw_box(list, &(BoxDraw){.box = box_inset(square, size * 0.07f),
                                      .radius = size / 5,
                                      .fill = fill,
                                      .border = gained ? PAINT_WHITE : (Rgba){0},
                                      .border_width = gained ? size / 12 : 0});
        }
    }
    Vec2 centre = {box.x + size * (0.5f - (float)least.x), box.y + size * (0.5f - (float)least.y)};
    icon_draw(list, box_around(centre, float_max(size * 1.3f, 16), float_max(size * 1.3f, 16)),
              role_sprite(world, ROLE_KNIGHT, 0));
    arrfree(cells);
    arrfree(old);
}

static const char *figure_at(Kit *kit, const World *world, const GiftNumber *number, int32_t rank) {
    Scope scope = gift_scope(world, rank);
    return UI_FILL(kit, "gifts.figure", {"value", .number = formula_expect(&number->value, &scope)},
                   {"unit", .text = number->unit});
}

static void draw_figure(Kit *kit, DrawList *list, const World *world, const GiftNumber *number, int32_t old_rank,
                        int32_t rank, Box box) {
    const char *value = figure_at(kit, world, number, rank),
               *old = old_rank ? figure_at(kit, world, number, old_rank) : value;
    bool changes = strcmp(old, value) != 0;
    if (changes) value = UI_FILL(kit, "gifts.change", {"before", .text = old}, {"after", .text = value});
    fact_draw(list, box, SIZE_TEXT - 1, number->label, value, changes ? PAINT_HEALING : PAINT_CREAM);
}

/* The other half of the evolution that this gift or passive has a part in, preferring one that is held. */
static Ref find_partner(const World *world, const GiftDef *def) {
    if (def->evolves_into) return def->partner;
    Ref found = 0;
    for (Ref gift = 1; gift <= defs_count(world->defs, TABLE_GIFT); gift++)
        if (defs_gift(world->defs, gift)->partner == def->head.ref && (!found || gift_held(world, gift))) found = gift;
    return found;
}

static void draw_hint(Kit *kit, DrawList *list, const World *world, const GiftDef *def, Ref partner, Box box) {
    const DefHead *other = &defs_gift(world->defs, partner)->head;
    bool held = gift_held(world, partner) != NULL;
    const char *key = held ? "evolves-held" : "evolves";
    if (def->evolves_into) key = held ? "evolves-with-held" : "evolves-with";
    rule_draw(list, box_cut_top(&box, 6));
    icon_draw(list, box_inset(box_cut_left(&box, box.height + 4), 3), other->sprite);
    TextStyle style = style_text(SIZE_SMALL - 1, held ? PAINT_MAGIC : PAINT_MUTED);
    const char *text = ui_fill(kit, ui_text_in(kit, "gifts", key), TEXT_VALUES({"partner", .text = other->name}));
    passage_draw_centred(list, box, style, text);
}

static const char *rank_key(const GiftDef *def, int32_t old_rank, int32_t rank) {
    if (!old_rank) return def->type == GIFT_PASSIVE ? "new-passive" : "new-gift";
    if (rank != old_rank) return "next-rank";
    return def->type == GIFT_EVOLUTION ? "evolution" : "rank";
}

static void draw_head(Kit *kit, DrawList *list, const Defs *defs, const GiftDef *def, int32_t old_rank, int32_t rank,
                      Box head) {
    Box plate = box_cut_left(&head, head.height);
    draw_box(list, &(BoxDraw){.box = plate, .radius = 12, .fill = PAINT_WELL, .fill_bottom = PAINT_PANEL});
    icon_draw(list, box_inset(plate, 4), def->head.sprite);
    box_cut_left(&head, GAP);
    head = box_centred_in(head, head.width, 52);
    label_draw(list, box_cut_top(&head, 31), style_title(SIZE_LARGE + 1), def->head.name);
    const char *text =
        ui_fill(kit, ui_text_in(kit, "gifts", rank_key(def, old_rank, rank)),
                TEXT_VALUES({"before", .number = old_rank}, {"rank", .number = rank}, {"ranks", .number = def->ranks}));
    Ref element = gift_element(defs, def);
    if (element) nature_draw_element(kit, list, &head, &defs_element(defs, element)->head);
    label_draw(list, head, style_text(SIZE_SMALL, old_rank ? PAINT_CREAM : PAINT_CRYSTAL), text);
}

void gift_card_draw(Kit *kit, DrawList *list, const World *world, Ref gift, Box box, bool offered, bool selected) {
    const GiftDef *def = defs_gift(world->defs, gift);
    const HeldGift *held = gift_held(world, gift);
    int32_t old_rank = held ? held->rank : 0, rank = old_rank + offered;
    float roomy = ramp(box.height, CRAMPED_HEIGHT, ROOMY_HEIGHT);
    panel_draw(list, box);
    if (selected)
        draw_box(list, &(BoxDraw){.box = box_inset(box, -2),
                                  .radius = 14,
                                  .fill = rgba_faded(PAINT_BRASS, 0.16f),
                                  .fill_bottom = rgba_faded(PAINT_BRASS, 0.02f),
                                  .border = PAINT_GOLD,
                                  .border_width = 4});
    box = box_inset(box, float_mix(12, 18, roomy));
    draw_head(kit, list, world->defs, def, old_rank, rank, box_cut_top(&box, float_mix(52, 72, roomy)));
    box_cut_top(&box, float_mix(4, GAP, roomy));
    passage_draw(list, box_cut_top(&box, float_mix(56, 68, roomy)), style_prose(SIZE_TEXT - 1, PAINT_CREAM),
                 def->head.description);

    Ref partner = find_partner(world, def);
    Box hint = box_cut_bottom(&box, partner || roomy > 0.5f ? HINT_HEIGHT : 0);
    if (partner) draw_hint(kit, list, world, def, partner, hint);
    for (int32_t i = int_min(def->numbers.count, FIGURE_LIMIT) - 1; i >= 0; i--)
        draw_figure(kit, list, world, &def->numbers.items[i], old_rank, rank, box_cut_bottom(&box, FIGURE_HEIGHT));
    box = box_inset(box, 4);
    if (box.height < ROW_HEIGHT) return;
    if (def->ability) {
        draw_pattern(list, world, gift, old_rank, rank, box);
    } else {
        draw_glow(list, box_centre(box), box.height * 0.7f, rgba_faded(PAINT_LAMP, 0.2f));
        icon_draw(list, box_centred_in(box, 96, 96), def->head.sprite);
    }
}
