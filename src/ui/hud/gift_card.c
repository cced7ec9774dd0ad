#include "ui/hud/gift_card.h"

#include <string.h>

#include "sim/query/query.h"
#include "ui/hud/gift_grid.h"
#include "ui/hud/nature.h"
#include "ui/kit/kit.h"

static const float FIGURE_HEIGHT = 23, HINT_HEIGHT = 42, NAME_HEIGHT = 31, LEAST_HEAD = 52, RELIC_ICON = 120;
static const float ROOMY_HEIGHT = 400, CRAMPED_HEIGHT = 300;
enum { FIGURE_LIMIT = 4 };

/* A gift as it would be, beside the one whose place it takes. That is itself, unless it is a branch. */
typedef struct Change {
    const GiftDef *old, *def; /* `old` is NULL for one that is new */
    int32_t old_rank, rank;
    bool offered;
} Change;

static Change change_of(const World *world, Ref gift, bool offered) {
    const GiftDef *def = defs_gift(world->defs, gift);
    const HeldGift *held = gift_held_kin(world, gift);
    if (!held)
        return (Change){
            .def = def, .rank = def->stem ? defs_gift(world->defs, def->stem)->fork_rank : 1, .offered = offered};
    return (Change){defs_gift(world->defs, held->gift), def, held->rank, held->rank + offered, offered};
}

/* Returns the room inside it. */
static Box draw_frame(DrawList *list, Box box, Rgba tint, bool selected) {
    panel_draw(list, box);
    draw_box(list, &(BoxDraw){.box = box_inset(box, 2),
                              .radius = 11,
                              .fill = rgba_faded(tint, 0.22f),
                              .fill_bottom = rgba_faded(tint, 0.02f)});
    if (selected)
        draw_box(list, &(BoxDraw){.box = box_inset(box, -2),
                                  .radius = 14,
                                  .fill = rgba_faded(PAINT_BRASS, 0.16f),
                                  .fill_bottom = rgba_faded(PAINT_BRASS, 0.02f),
                                  .border = PAINT_GOLD,
                                  .border_width = 4});
    return box_inset(box, float_mix(12, 18, ramp(box.height, CRAMPED_HEIGHT, ROOMY_HEIGHT)));
}

static void draw_emblem(DrawList *list, Box box, const char *sprite, float side) {
    draw_glow(list, box_centre(box), box.height * 0.7f, rgba_faded(PAINT_LAMP, 0.2f));
    icon_draw(list, box_centred_in(box, side, side), sprite);
}

static const char *figure_at(Kit *kit, const World *world, const GiftNumber *number, int32_t rank) {
    Scope scope = gift_scope(world, rank);
    return UI_FILL(kit, "gifts.figure", {"value", .number = formula_expect(&number->value, &scope)},
                   {"unit", .english = number->unit});
}

static const GiftNumber *find_number(const GiftDef *def, const char *label) {
    for (int32_t i = 0; def && i < def->numbers.count; i++)
        if (strcmp(def->numbers.items[i].label, label) == 0) return &def->numbers.items[i];
    return NULL;
}

/* A branch may trade one figure for another, so its changes are not coloured as gains. */
static void draw_figure(Kit *kit, DrawList *list, const World *world, const GiftNumber *number, Change change,
                        Box box) {
    const GiftNumber *old_number = find_number(change.old, number->label);
    const char *value = figure_at(kit, world, number, change.rank),
               *old = old_number ? figure_at(kit, world, old_number, change.old_rank) : value;
    Rgba colour = PAINT_CREAM;
    if (strcmp(old, value) != 0) {
        value = UI_FILL(kit, "gifts.change", {"before", .text = old}, {"after", .text = value});
        colour = change.old == change.def ? PAINT_HEALING : PAINT_GOLD;
    }
    fact_draw(list, box, SIZE_TEXT - 1, ui_translated(kit, number->label), value, colour);
}

/* The gift that a passive lets evolve, preferring one that is held. */
static Ref find_gift_of_partner(const World *world, Ref passive) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        if (defs_gift(world->defs, world->knight.gifts[i].gift)->partner == passive) return world->knight.gifts[i].gift;
    for (Ref gift = 1; gift <= defs_count(world->defs, TABLE_GIFT); gift++) {
        const GiftDef *def = defs_gift(world->defs, gift);
        if (def->partner == passive && !def->stem && world_is_open(world, TABLE_GIFT, gift)) return gift;
    }
    return 0;
}

/* A line about another gift. Its key under `ui.gifts` takes that one's name as {partner}. */
typedef struct Hint {
    Ref gift;
    const char *key;
} Hint;

static Hint hint_of(const World *world, Change change) {
    const GiftDef *def = change.def;
    const HeldGift *ready = change.offered ? gift_ready_to_become(world, def->head.ref) : NULL;
    if (ready) return (Hint){ready->gift, "replaces"};
    if (def->evolves_into && gift_held(world, def->partner) && world->knight.level < gift_evolution_level(world))
        return (Hint){def->partner, "evolves-later"};
    if (def->evolves_into)
        return (Hint){def->partner, gift_held(world, def->partner) ? "evolves-with-held" : "evolves-with"};
    Ref gift = find_gift_of_partner(world, def->head.ref);
    return (Hint){gift, gift_held(world, gift) ? "evolves-held" : "evolves"};
}

static void draw_hint(Kit *kit, DrawList *list, const World *world, Hint hint, Box box) {
    const DefHead *other = &defs_gift(world->defs, hint.gift)->head;
    rule_draw(list, box_cut_top(&box, 6));
    icon_draw(list, box_inset(box_cut_left(&box, box.height + 4), 3), other->sprite);
    TextStyle style = style_text(SIZE_SMALL - 1, gift_held(world, hint.gift) ? PAINT_MAGIC : PAINT_MUTED);
    const char *text =
        ui_fill(kit, ui_text_in(kit, "gifts", hint.key),
                TEXT_VALUES({"partner", .english = other->name}, {"level", .number = gift_evolution_level(world)}));
    passage_draw_centred(list, box, style, text);
}

static const char *rank_key(Change change) {
    if (change.def->type == GIFT_EVOLUTION && change.rank == 1) return "evolution";
    if (change.old) return change.offered ? "next-rank" : "rank";
    if (!change.offered) return "rank";
    return change.def->type == GIFT_PASSIVE ? "new-passive" : "new-gift";
}

static void draw_head(Kit *kit, DrawList *list, const World *world, Change change, Box head) {
    const GiftDef *def = change.def;
    Box plate = box_cut_left(&head, head.height);
    draw_box(list, &(BoxDraw){.box = plate, .radius = 12, .fill = PAINT_WELL, .fill_bottom = PAINT_PANEL});
    icon_draw(list, box_inset(plate, 4), def->head.sprite);
    box_cut_left(&head, GAP);
    head = box_centred_in(head, head.width, LEAST_HEAD);
    name_draw(list, box_cut_top(&head, NAME_HEIGHT), style_title(SIZE_LARGE + 1), ui_translated(kit, def->head.name));
    const char *text = ui_fill(kit, ui_text_in(kit, "gifts", rank_key(change)),
                               TEXT_VALUES({"before", .number = change.old_rank}, {"rank", .number = change.rank},
                                           {"ranks", .number = def->ranks}));
    Ref element = gift_element(world->defs, def);
    if (element) nature_draw_element(kit, list, &head, &defs_element(world->defs, element)->head);
    label_draw(list, head, style_text(SIZE_SMALL, change.old ? PAINT_CREAM : PAINT_CRYSTAL), text);
}

/* Which slot a new gift would fill. */
static void draw_slot(Kit *kit, DrawList *list, const World *world, const GiftDef *def, Box box) {
    GiftSlots slots = gift_slots(world, def->type == GIFT_PASSIVE);
    float side = float_min(box.height * 0.6f, box.width / 2 / (float)int_max(slots.total, 1));
    for (int32_t i = slots.total - 1; i >= 0; i--) {
        Rgba fill = i < slots.used ? PAINT_RIM : PAINT_WELL;
        draw_box(list, &(BoxDraw){.box = box_centred_in(box_cut_right(&box, side), side - 3, side - 3),
                                  .radius = 2,
                                  .fill = i == slots.used ? PAINT_CRYSTAL : fill});
    }
    label_draw(list, box, style_text(SIZE_TEXT - 1, PAINT_CRYSTAL),
               UI_FILL(kit, "gifts.slot", {"slot", .number = slots.used + 1}, {"slots", .number = slots.total}));
}

static void draw_mastery(Kit *kit, DrawList *list, Change change, Box box) {
    const char *text =
        UI_FILL(kit, "gifts.mastery", {"rank", .number = change.def->ranks}, {"what", .english = change.def->mastery});
    passage_draw_centred(list, box,
                         style_text(SIZE_SMALL, change.rank == change.def->ranks ? PAINT_HEALING : PAINT_MUTED), text);
}

/* What lies between the description and the hint. */
static void draw_body(Kit *kit, DrawList *list, const World *world, Change change, Box box) {
    const GiftDef *def = change.def;
    if (change.offered && change.old == def && gift_forks_next(world, def->head.ref)) {
        label_draw(list, box_cut_top(&box, FIGURE_HEIGHT), centred(style_text(SIZE_TEXT - 1, PAINT_HEALING)),
                   ui_text(kit, "gifts.forks-now"));
        gift_grid_draw_branches(kit, list, world, def->head.ref, box_centred_in(box, box.width, box.width * 0.7f));
        return;
    }
    if (change.offered && !change.old && def->type != GIFT_EVOLUTION)
        draw_slot(kit, list, world, def, box_cut_bottom(&box, FIGURE_HEIGHT));
    for (int32_t i = int_min(def->numbers.count, FIGURE_LIMIT) - 1; i >= 0 && box.height >= FIGURE_HEIGHT; i--)
        draw_figure(kit, list, world, &def->numbers.items[i], change, box_cut_bottom(&box, FIGURE_HEIGHT));
    if (*def->mastery && box.height >= HINT_HEIGHT) draw_mastery(kit, list, change, box_cut_bottom(&box, HINT_HEIGHT));
    box = box_inset(box, 4);
    if (box.height < ROW_HEIGHT) return;
    if (def->ability)
        gift_grid_draw(list, world, def->head.ref, change.old == def ? change.old_rank : 0, change.rank, box);
    else
        draw_emblem(list, box, def->head.sprite, 96);
}

void gift_card_draw(Kit *kit, DrawList *list, const World *world, Ref gift, Box box, bool offered, bool selected) {
    Change change = change_of(world, gift, offered);
    float roomy = ramp(box.height, CRAMPED_HEIGHT, ROOMY_HEIGHT);
    box = draw_frame(list, box, change.def->type == GIFT_EVOLUTION ? PAINT_PORTAL : (Rgba){0}, selected);
    draw_head(kit, list, world, change, box_cut_top(&box, float_mix(LEAST_HEAD, 72, roomy)));
    box_cut_top(&box, float_mix(4, GAP, roomy));
    passage_draw(list, box_cut_top(&box, float_mix(56, 68, roomy)), style_prose(SIZE_TEXT - 1, PAINT_CREAM),
                 ui_translated(kit, change.def->head.description));
    Hint hint = hint_of(world, change);
    Box foot = box_cut_bottom(&box, hint.gift || roomy > 0.5f ? HINT_HEIGHT : 0);
    if (hint.gift) draw_hint(kit, list, world, hint, foot);
    draw_body(kit, list, world, change, box);
}

void gift_card_draw_relic(Kit *kit, DrawList *list, const RelicDef *def, Box box, bool selected) {
    float roomy = ramp(box.height, CRAMPED_HEIGHT, ROOMY_HEIGHT);
    box = draw_frame(list, box, PAINT_XP, selected);
    draw_emblem(list, box_cut_top(&box, float_mix(LEAST_HEAD, RELIC_ICON + GAP, roomy)), def->head.sprite, RELIC_ICON);
    name_draw(list, box_cut_top(&box, NAME_HEIGHT + GAP), centred(style_title(SIZE_LARGE + 3)),
              ui_translated(kit, def->head.name));
    if (*def->drawback) {
        Box foot = box_cut_bottom(&box, box.height * 0.38f);
        rule_draw(list, box_cut_top(&foot, GAP));
        passage_draw_centred(list, foot, centred(style_text(SIZE_TEXT - 1, PAINT_HURT)),
                             UI_FILL(kit, "gifts.drawback", {"what", .english = def->drawback}));
    }
    passage_draw(list, box, centred(style_prose(SIZE_TEXT, PAINT_CREAM)), ui_translated(kit, def->head.description));
}
