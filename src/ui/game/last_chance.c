#include "ui/game/last_chance.h"

#include "ui/game/game.h"
#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"

static const float WIDTH = 700, ANSWERS_WIDTH = 210, HEIGHT = 102, HEADING_HEIGHT = 30;

/* The answers take no press or click until there has been none for this long, so that what was meant for the map
 * cannot choose one. */
static const float PAUSE_SECONDS = 0.5f;

typedef struct LastChance {
    Peril peril;
    float pause_left;
} LastChance;

static bool play(Ui *ui, Command command) {
    while (screen_top(ui) != screen_root(ui)) screen_close(ui, screen_top(ui));
    return game_play(ui, command);
}

static void build(Ui *ui, Screen *screen) {
    menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "last-chance.no"), .id = false});
    menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "last-chance.yes"), .colour = PAINT_HURT, .id = true});
    prompt_add_select_and_back(&ui->kit);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    (void)ui;
    LastChance *chance = screen->state;
    if (chance->pause_left <= 0 || event_is_press(event, INPUT_CANCEL)) return false;
    if (event->kind == INPUT_PRESSED || event_is_click(event)) chance->pause_left = PAUSE_SECONDS;
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    screen_close(ui, screen);
    if (row->id) play(ui, ((const LastChance *)screen->state)->peril.command);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    LastChance *chance = screen->state;
    chance->pause_left = float_max(chance->pause_left - seconds, 0);
    return chance->pause_left > 0;
}

/* Every tag is shown, for him to find a better move by. */
static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)screen;
    overlays->tags = moves_all(&ui->game.hud.situation);
}

static const char *verdict_key(const Peril *peril) {
    if (!peril->effect_known) return "unknown";
    return peril->on_a_miss ? "miss" : "certain";
}

static const char *explanation(Ui *ui, const Peril *peril) {
    Kit *kit = &ui->kit;
    const World *world = game_world(&ui->game);
    const char *pattern =
        ui_text_in(kit, peril->hive_falls ? "last-chance.hive" : "last-chance.knight", verdict_key(peril));
    if (!peril->knows_a_way_out) return pattern;
    const Forecast *way_out = forecast_of(ui->game.hud.situation.forecaster, peril->way_out);
    return UI_FILL(kit, "last-chance.way-out", {"verdict", .text = pattern},
                   {"move", .text = move_card_title(kit, world, peril->way_out, way_out)});
}

/* At the foot of the screen, or else under the status, whichever is farther from the knight. */
static Box panel_box(const Ui *ui) {
    const Hud *hud = &ui->game.hud;
    Box room = ui->kit.body;
    box_cut_top(&room, hud->status.height + GAP);
    box_cut_right(&room, hud->side.width + GAP);
    float knight = box_centre(ui_cell_box(ui, world_knight(hud->world)->physics.cell)).y;
    Box row = knight > box_centre(room).y + ROW_HEIGHT ? box_cut_top(&room, HEIGHT) : box_cut_bottom(&room, HEIGHT);
    Box box = box_centred_in(row, WIDTH, HEIGHT);
    box.x = float_min(box_centre(ui->kit.body).x - box.width / 2, row.x + row.width - box.width);
    return box;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Peril *peril = &((const LastChance *)screen->state)->peril;
    const Hud *hud = &ui->game.hud;
    const Forecast *death = forecast_death(hud->situation.forecaster, peril->command);
    Box side = hud->side;
    move_card_draw(&ui->kit, list, hud->world, peril->command, death, &side);

    Box box = panel_box(ui);
    panel_draw(list, box);
    box = box_centred_in(box, box.width - 3 * GAP, box.height - 2 * GAP);
    Box answers = box_cut_right(&box, ANSWERS_WIDTH);
    menu_draw(&ui->kit, &screen->menu, list, box_centred_in(answers, ANSWERS_WIDTH, menu_height(&screen->menu)));
    box_cut_right(&box, GAP);
    Box heading = box_cut_top(&box, HEADING_HEIGHT);
    icon_draw(list, box_cut_left(&heading, HEADING_HEIGHT), "effects/skull");
    box_cut_left(&heading, GAP);
    label_draw(list, heading, style_title(SIZE_LARGE + 2),
               UI_FILL(&ui->kit, "last-chance.title",
                       {"move", .text = move_card_title(&ui->kit, hud->world, peril->command, death)}));
    passage_draw_centred(list, box, style_prose(SIZE_TEXT, PAINT_CREAM), explanation(ui, peril));
}

static const ScreenType LAST_CHANCE = {.name = "last-chance",
                                       .kind = SCREEN_ON_MAP,
                                       .needs_room = true,
                                       .state_size = sizeof(LastChance),
                                       .build = build,
                                       .handle = handle,
                                       .choose = choose,
                                       .update = update,
                                       .overlay = overlay,
                                       .draw = draw};

bool last_chance_play(Ui *ui, Command command) {
    Peril peril;
    if (!ui->settings.ask_before_death || !situation_find_peril(&ui->game.hud.situation, command, &peril))
        return play(ui, command);
    kit_sound(&ui->kit, "ui-error");
    Screen *screen = screen_open(ui, &LAST_CHANCE);
    screen->menu.centred = true;
    *(LastChance *)screen->state = (LastChance){peril, PAUSE_SECONDS};
    return false;
}
