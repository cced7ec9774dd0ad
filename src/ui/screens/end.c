/* The end of a game: how it ended, what it came to, and what to do next. */
#include <stdlib.h>

#include "sim/query/query.h"
#include "ui/game/game.h"
#include "ui/game/progress.h"
#include "ui/hud/badges.h"
#include "ui/hud/ending.h"
#include "ui/hud/names.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"
#include "ui/viewer/viewer.h"

static const float WIDTH = 940, HEAD_HEIGHT = 88, FACT_HEIGHT = 28, HARM_HEIGHT = 40, BUILD_HEIGHT = 44;

enum { MOST_FACTS = 8, MOST_HARMS = 7 };

/* For this long a press only finishes the opening animation, since the player may still be tapping. */
static const float REVEAL_SECONDS = 0.7f;

/* A copy, since starting a game closes the old one. */
static const char *mode_played(Ui *ui) {
    return arena_text(&ui->kit.scratch, world_mode(game_world(&ui->game))->head.id);
}

static void play_again(Ui *ui) {
    const Game *game = &ui->game;

    GameStart start = {
        .mode = mode_played(ui), .scenario_path = game->scenario_path, .lesson = game->lesson, .skip_intro = true};
    game_offer_start(ui, start);
}

static void play_same_seed(Ui *ui) {
    const RunInfo *info = session_info(ui->game.session);
    game_offer_start(ui,
                     (GameStart){.mode = mode_played(ui), .has_seed = true, .seed = info->seed, .skip_intro = true});
}

static void watch(Ui *ui) {
    viewer_watch(ui, arena_text(&ui->kit.scratch, session_replay_path(ui->game.session)));
}

static void build(Ui *ui, Screen *screen) {
    const Game *game = &ui->game;
    bool is_run = floor_def(game_world(game)) && !game_world(game)->defs->scenario;
    if (is_run || game->scenario_path)
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, is_run ? "end.again" : "end.retry")},
                          play_again);
    if (is_run) screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "end.same-seed")}, play_same_seed);
    if (game->lesson)
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.skip-lesson")}, game_next_lesson);
    if (session_replay_path(game->session))
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "end.watch")}, watch);

    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "history.title")}, history_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.leave")}, title_open);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    (void)ui;
    bool revealing = screen->age < REVEAL_SECONDS, cancels = event_is_press(event, INPUT_CANCEL);
    if (revealing && (event->kind == INPUT_PRESSED || event_is_click(event))) screen->age = REVEAL_SECONDS;
    if (cancels && !revealing) screen->menu.selected = arrcount(screen->menu.rows) - 1;
    return revealing || cancels;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    return screen->age - seconds < REVEAL_SECONDS;
}

static Rgba backing_of(const World *world, Cause cause) {
    return names_terrain_backing(defs_terrain(world->defs, cause.terrain));
}

static void draw_head(Ui *ui, DrawList *list, const World *world, Box box) {
    Cause killer = world->knight.killer;
    bool won = ending_of(world->phase) == ENDING_WON, hive_fell = !won && entity_is_alive(world_knight(world));
    ItemFace face = names_cause(&ui->kit, world, killer);
    const char *loss = hive_fell ? "hive" : "dead", *outcome = won ? "won" : loss;
    const char *who = names_cause_phrase(&ui->kit, world, killer);
    const char *plot = outcome;
    if (won && world_is_lost(world)) plot = entity_is_alive(world_knight(world)) ? "held-hive" : "held";
    const char *story =
        ui_fill(&ui->kit, ui_text_in(&ui->kit, "end.story", plot),
                TEXT_VALUES({"who", .text = who}, {"wave", .number = world->floor.wave},
                            {"region", .text = defs_region(world->defs, world->floor.region)->head.name}));
    TextStyle title = style_title(40), line = style_text(SIZE_TEXT + 1, PAINT_CREAM);
    title.colour = won ? PAINT_GOLD : PAINT_HURT;
    const char *heading = ui_text_in(&ui->kit, "end.title", outcome);
    float width = float_max(fonts_width(list->fonts, title, heading), fonts_width(list->fonts, line, story));
    box = box_centred_in(box, box.height + PADDING + width + 1, box.height);
    Box picture = box_cut_left(&box, box.height);
    draw_glow(list, box_centre(picture), picture.width * 0.8f, rgba_faded(won ? PAINT_LAMP : PAINT_BLOOD, 0.4f));
    icon_draw_on(list, picture, won ? names_hero_portrait(world) : face.sprite,
                 won ? (Rgba){0} : backing_of(world, killer));
    box_cut_left(&box, PADDING);
    label_draw(list, box_cut_top(&box, 54), title, heading);
    label_draw(list, box_cut_top(&box, 28), line, story);
}

static void draw_fact(Ui *ui, DrawList *list, Box *column, const char *id, const char *value, Rgba colour) {
    fact_draw(list, box_cut_top(column, FACT_HEIGHT), SIZE_TEXT, ui_text_in(&ui->kit, "end", id), value, colour);
}

static void draw_facts(Ui *ui, DrawList *list, const World *world, Box column) {
    if (world_mode(world)->floors.count > 1)
        draw_fact(ui, list, &column, "floor", ui_number(&ui->kit, world->floor.number), PAINT_CREAM);
    else
        draw_fact(ui, list, &column, "waves", ui_number(&ui->kit, world->floor.wave), PAINT_CREAM);
    draw_fact(ui, list, &column, "turns", ui_number(&ui->kit, world->turn), PAINT_CREAM);
    draw_fact(ui, list, &column, "level", ui_number(&ui->kit, world->knight.level), PAINT_CREAM);
    draw_fact(ui, list, &column, "kills", ui_number(&ui->kit, world->knight.kills), PAINT_CREAM);
    /* One who walks out alive can sell his pack. */
    bool walks_out = ending_of(world->phase) == ENDING_WON && !world_is_lost(world);
    int32_t gold = int_add(world->knight.gold, walks_out ? pack_value(world) : 0);
    if (gold) draw_fact(ui, list, &column, walks_out ? "fortune" : "gold", ui_number(&ui->kit, gold), PAINT_GOLD);
    if (world->setup.difficulty)
        draw_fact(ui, list, &column, "difficulty", defs_difficulty(world->defs, world->setup.difficulty)->head.name,
                  PAINT_CREAM);
    draw_fact(ui, list, &column, "seed", ui_seed(&ui->kit, world->setup.seed), PAINT_CREAM);
    int32_t place = progress_place(ui);
    if (place)
        draw_fact(ui, list, &column, "place", ui_count(&ui->kit, "end.placed", place),
                  place == 1 ? PAINT_GOLD : PAINT_CREAM);
}

static int worst_first(const void *a, const void *b) {
    int32_t first = ((const Harm *)a)->amount, second = ((const Harm *)b)->amount;
    return (first < second) - (first > second);
}

static void draw_harms(Ui *ui, DrawList *list, const World *world, Box column, float shown) {
    int32_t count = arrcount(world->knight.harms);
    label_draw(list, box_cut_top(&column, FACT_HEIGHT), style_title(SIZE_TEXT + 2),
               ui_text(&ui->kit, count ? "end.harms" : "end.unharmed"));
    Harm *harms = arena_copy(&ui->kit.scratch, world->knight.harms, (size_t)count * sizeof *harms);
    qsort(harms, (size_t)count, sizeof *harms, worst_first);
    for (int32_t i = 0; i < count && column.height >= HARM_HEIGHT; i++) {
        ItemFace face = names_cause(&ui->kit, world, harms[i].cause);
        Box row = box_cut_top(&column, HARM_HEIGHT);
        icon_draw_on(list, box_inset(box_cut_left(&row, HARM_HEIGHT), 2), face.sprite,
                     backing_of(world, harms[i].cause));
        box_cut_left(&row, 4);
        fact_draw(list, box_cut_top(&row, 24), SIZE_TEXT - 2, ui_capitalised(&ui->kit, face.name),
                  ui_number(&ui->kit, harms[i].amount), PAINT_CREAM);
        bar_draw(list, box_cut_top(&row, 8), shown * (float)harms[i].amount / (float)int_max(harms[0].amount, 1),
                 PAINT_HEALTH);
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const World *world = game_world(&ui->game);
    float harms = FACT_HEIGHT + HARM_HEIGHT * (float)int_min(arrcount(world->knight.harms), MOST_HARMS);
    float columns = float_max(harms, MOST_FACTS * FACT_HEIGHT),
          build_height = arrcount(world->knight.gifts) ? BUILD_HEIGHT + GAP : 0;
    Box room = page_draw(list, ui->kit.body, WIDTH, 3 * PADDING + HEAD_HEIGHT + columns + build_height, NULL);
    draw_head(ui, list, world, box_cut_top(&room, HEAD_HEIGHT));
    rule_draw(list, box_cut_top(&room, PADDING));
    if (build_height > 0 && room.height >= MOST_FACTS * FACT_HEIGHT + BUILD_HEIGHT) {
        badges_draw_build(list, world, box_cut_bottom(&room, BUILD_HEIGHT));
        room.height -= GAP;
    }
    float column = (room.width - 3 * PADDING) / 3;
    draw_facts(ui, list, world, box_cut_left(&room, column));
    menu_draw(&ui->kit, &screen->menu, list, box_cut_right(&room, column));
    draw_harms(ui, list, world, box_centred_in(room, column, room.height),
               ease_out(kit_progress(&ui->kit, screen->age, 0, REVEAL_SECONDS)));
}

static const ScreenType END = {.name = "end", .build = build, .handle = handle, .update = update, .draw = draw};

static void show_summary(Ui *ui) {
    screen_open(ui, &END)->menu.centred = true;
}

void end_open(Ui *ui) {
    const World *world = game_world(&ui->game);
    bool won = ending_of(world->phase) == ENDING_WON;
    if (won && !ui->game.lesson) kit_sound(&ui->kit, "victory");
    Ref tale = won ? world_mode(world)->ending : 0;
    bool passed_a_lesson = won && ui->game.lesson;
    tale_open(ui, tale, passed_a_lesson ? game_next_lesson : show_summary);
}
