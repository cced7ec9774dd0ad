/* The gifts and passives that the knight holds, each with its card. */
#include "ui/hud/gift_card.h"
#include "ui/screens/screens.h"

static const float LIST_WIDTH = 340, CARD_WIDTH = 320, HEIGHT = 440;

static void build(Ui *ui, Screen *screen) {
    const World *world = game_world(&ui->game);
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        const DefHead *head = &defs_gift(world->defs, held->gift)->head;
        menu_add(&screen->menu, (MenuRow){.label = head->name,
                                          .value = ui_number(&ui->kit, held->rank),
                                          .icon = head->sprite,
                                          .id = held->gift});
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box box = box_centred_in(ui->kit.body, LIST_WIDTH + PADDING + CARD_WIDTH, HEIGHT);
    menu_draw(&ui->kit, &screen->menu, list,
              page_draw(list, box_cut_left(&box, LIST_WIDTH), LIST_WIDTH, HEIGHT, ui_text(&ui->kit, "gifts.title")));
    const MenuRow *row = menu_selected(&screen->menu);
    if (row)
        gift_card_draw(&ui->kit, list, game_world(&ui->game), row->id, box_cut_right(&box, CARD_WIDTH), false, false);
}

static const ScreenType GIFTS = {.name = "gifts", .build = build, .draw = draw};

void gifts_open(Ui *ui) {
    screen_open(ui, &GIFTS);
}
