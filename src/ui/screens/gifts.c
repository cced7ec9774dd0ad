/* The gifts, passives and relics that the knight holds, each with its card. Beside a gift are its branches to come. */
#include "ui/hud/gift_card.h"
#include "ui/hud/gift_grid.h"
#include "ui/screens/screens.h"

static const float LIST_WIDTH = 320, CARD_WIDTH = 320, FORK_WIDTH = 240, HEIGHT = 560, CARD_HEIGHT = 450;

/* A row's id is a gift, or the negative of a relic. */
static void add_gifts(Kit *kit, Menu *menu, const World *world, bool passive) {
    GiftSlots slots = gift_slots(world, passive);
    if (!slots.used) return;
    menu_add(menu, (MenuRow){.label = UI_FILL(kit, passive ? "gifts.passives-held" : "gifts.gifts-held",
                                              {"count", .number = slots.used}, {"slots", .number = slots.total}),
                             .heading = true});
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        const GiftDef *def = defs_gift(world->defs, held->gift);
        if ((def->type == GIFT_PASSIVE) != passive) continue;
        menu_add(menu, (MenuRow){.label = ui_translated(kit, def->head.name),
                                 .value = def->ranks > 1 ? ui_number(kit, held->rank) : NULL,
                                 .icon = def->head.sprite,
                                 .id = held->gift});
    }
}

static void build(Ui *ui, Screen *screen) {
    const World *world = game_world(&ui->game);
    add_gifts(&ui->kit, &screen->menu, world, false);
    add_gifts(&ui->kit, &screen->menu, world, true);
    for (int32_t i = 0; i < arrcount(world->knight.relics); i++) {
        const DefHead *head = &defs_relic(world->defs, world->knight.relics[i])->head;
        if (i == 0) menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "gifts.relics"), .heading = true});
        menu_add(&screen->menu,
                 (MenuRow){.label = ui_translated(&ui->kit, head->name), .icon = head->sprite, .id = -head->ref});
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void draw_fork(Kit *kit, DrawList *list, const World *world, Ref gift, Box box) {
    Ref branches[OFFER_COUNT];
    if (!gift_branches(world, gift, branches)) return;
    panel_draw(list, box);
    box = box_inset(box, GAP);
    label_draw(list, box_cut_top(&box, ROW_HEIGHT), centred(style_text(SIZE_TEXT, PAINT_CREAM)),
               UI_FILL(kit, "gifts.forks-at", {"rank", .number = defs_gift(world->defs, gift)->fork_rank}));
    gift_grid_draw_branches(kit, list, world, gift, box);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Kit *kit = &ui->kit;
    const World *world = game_world(&ui->game);
    float width = LIST_WIDTH + CARD_WIDTH + FORK_WIDTH + 2 * GAP;
    Box box = box_centred_in(kit->body, width, HEIGHT);
    float squeeze = box.width / width;
    menu_draw(
        kit, &screen->menu, list,
        page_draw(list, box_cut_left(&box, LIST_WIDTH * squeeze), LIST_WIDTH, HEIGHT, ui_text(kit, "gifts.title")));
    const MenuRow *row = menu_selected(&screen->menu);
    if (!row) return;
    box = box_centred_in(box, box.width, CARD_HEIGHT);
    box_cut_left(&box, GAP);
    Box card = box_cut_left(&box, CARD_WIDTH * squeeze);
    box_cut_left(&box, GAP);
    if (row->id < 0) {
        gift_card_draw_relic(kit, list, defs_relic(world->defs, -row->id), card, false);
    } else {
        gift_card_draw(kit, list, world, row->id, card, false, false);
        draw_fork(kit, list, world, row->id, box);
    }
}

static const ScreenType GIFTS = {.name = "gifts", .build = build, .draw = draw};

void gifts_open(Ui *ui) {
    screen_open(ui, &GIFTS);
}
