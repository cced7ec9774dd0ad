/* The level-up screen: three cards are dealt, and one is chosen. A press during the deal only ends it, so that a
 * player who was tapping away at the horde picks nothing by accident. */
#include "ui/game/game.h"
#include "ui/hud/badges.h"
#include "ui/hud/gift_card.h"
#include "ui/screens/screens.h"

static const float DEAL_SECONDS = 0.5f, CARD_DELAY = 0.1f, CARD_SECONDS = 0.3f, CARD_DROP = 50, LIFT = 8;
static const float HEADING_HEIGHT = 58, BUILD_HEIGHT = 44, CARDS_HEIGHT = 440;

typedef struct LevelUp {
    int32_t selected;
    float dealt; /* seconds since the deal began */
    Box cards;
} LevelUp;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.choose"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.menu"));
}

static void pick(Ui *ui, Screen *screen, int32_t choice) {
    game_play(ui, (Command){.type = COMMAND_CHOOSE, .choice = choice});
    *(LevelUp *)screen->state = (LevelUp){0};
    if (game_world(&ui->game)->phase != PHASE_LEVEL_UP) screen_close(ui, screen);
}

static void select_card(Ui *ui, LevelUp *level_up, int32_t index) {
    if (index != level_up->selected) kit_sound(&ui->kit, "ui-move");
    level_up->selected = index;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    LevelUp *level_up = screen->state;
    const World *world = game_world(&ui->game);
    int32_t count = gift_card_offer_count(world);
    if (pause_on_cancel(ui, event)) return true;
    if (level_up->dealt < DEAL_SECONDS) {
        if (event->kind == INPUT_PRESSED || event_is_click(event)) level_up->dealt = DEAL_SECONDS;
        return true;
    }
    for (int32_t i = 0; i < count; i++) {
        bool pointed = (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) &&
                       box_contains(gift_card_offer_box(world, level_up->cards, i), event->at);
        /* The numpad's digits are also its arrows. */
        bool numbered = event_is_press(event, INPUT_NONE) && event->character == '1' + i;
        if (pointed) select_card(ui, level_up, i);
        if (numbered || (pointed && event_is_click(event))) {
            pick(ui, screen, i);
            return true;
        }
    }
    int32_t step = event_is_press(event, INPUT_RIGHT) + event_is_press(event, INPUT_DOWN) -
                   event_is_press(event, INPUT_LEFT) - event_is_press(event, INPUT_UP);
    select_card(ui, level_up, int_clamp(level_up->selected + step, 0, count - 1));
    if (event_is_press(event, INPUT_CONFIRM)) pick(ui, screen, level_up->selected);
    return true;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    LevelUp *level_up = screen->state;
    if (level_up->dealt >= DEAL_SECONDS) return false;
    level_up->dealt += seconds;
    return true;
}

static void draw_heading(Ui *ui, DrawList *list, const Knight *knight, Box box, float dealt) {
    float burst = kit_progress(&ui->kit, dealt, 0, DEAL_SECONDS);
    for (int32_t ray = 0; ray < 14 && burst < 1; ray++) {
        Vec2 way = vec_polar(FULL_TURN * (float)ray / 14, 60 + 190 * ease_out(burst));
        draw_circle(list, vec_add(box_centre(box), (Vec2){way.x, way.y * 0.3f}), 5 * (1 - burst), PAINT_GOLD);
    }
    const char *title =
        UI_FILL(&ui->kit, knight->picks > 1 ? "level-up.title-with-more" : "level-up.title",
                {"level", .number = knight->level - knight->picks + 1}, {"count", .number = knight->picks - 1});
    label_draw(list, box, outlined(centred(style_title(box.height * 0.72f))), title);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    LevelUp *level_up = screen->state;
    const World *world = game_world(&ui->game);
    Box room = box_centred_in(ui->kit.body, ui->kit.body.width, HEADING_HEIGHT + CARDS_HEIGHT + BUILD_HEIGHT + GAP);
    bool roomy = room.height >= HEADING_HEIGHT + CARDS_HEIGHT + BUILD_HEIGHT;
    draw_heading(ui, list, &world->knight, box_cut_top(&room, roomy ? HEADING_HEIGHT : HEADING_HEIGHT * 0.7f),
                 level_up->dealt);
    if (roomy) badges_draw_build(list, world, box_cut_bottom(&room, BUILD_HEIGHT));
    box_cut_top(&room, LIFT + 2);
    level_up->cards = room;
    for (int32_t i = 0; i < gift_card_offer_count(world); i++) {
        float shown = kit_progress(&ui->kit, level_up->dealt, CARD_DELAY * (float)i, CARD_SECONDS);
        bool selected = i == level_up->selected;
        Box box = gift_card_offer_box(world, room, i);
        box.y -= selected ? LIFT : 0;
        int32_t mark = draw_mark(list);
        gift_card_draw(&ui->kit, list, world, world->knight.offers[i], box, true, selected);
        if (shown < 1) draw_fade_since(list, mark, ease_out(shown), CARD_DROP * (1 - ease_overshoot(shown)));
    }
}

static const ScreenType LEVEL_UP = {.name = "level-up",
                                    .state_size = sizeof(LevelUp),
                                    .build = build,
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw};

void level_up_open(Ui *ui) {
    screen_open(ui, &LEVEL_UP);
}
