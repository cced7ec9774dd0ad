#include "ui/play/play.h"

#include "sim/query/query.h"
#include "ui/game/last_chance.h"
#include "ui/hud/moves.h"
#include "ui/hud/pointing.h"
#include "ui/hud/warning_line.h"
#include "ui/inspector/inspector.h"
#include "ui/pack/pack.h"
#include "ui/play/walk.h"
#include "ui/puzzle/puzzle.h"
#include "ui/screens/screens.h"

/* The last moment of a game is left to sink in before its summary. */
static const float END_PAUSE_SECONDS = 0.8f;
static const float LEAST_LOG_WIDTH = 340;

typedef struct Play {
    Walk walk;
    float paused_seconds; /* spent waiting to open the screen of a phase */
} Play;

static const ScreenType PLAY;

static Cell knight_cell(const Ui *ui) {
    return world_knight(game_world(&ui->game))->physics.cell;
}

typedef struct PhaseScreen {
    void (*open)(Ui *ui); /* NULL if the phase is played on the map */
    bool at_once;         /* it follows from a bump, so there is no animation to watch first */
    float pause_seconds;  /* between the last animation and the screen */
} PhaseScreen;

static PhaseScreen phase_screen(const Ui *ui) {
    if (puzzle_is_decided(&ui->game)) return (PhaseScreen){puzzle_menu_open, .pause_seconds = END_PAUSE_SECONDS};
    switch (game_world(&ui->game)->phase) {
    case PHASE_DIALOGUE: return (PhaseScreen){dialogue_open, .at_once = true};
    case PHASE_TRAVEL: return (PhaseScreen){travel_open, .at_once = true};
    case PHASE_SHOP: return (PhaseScreen){shop_screen_open, .at_once = true};
    case PHASE_LEVEL_UP: return (PhaseScreen){.open = level_up_open};
    case PHASE_DEAD: return (PhaseScreen){end_open, .pause_seconds = END_PAUSE_SECONDS};
    case PHASE_WON: return (PhaseScreen){.open = end_open};
    case PHASE_PLAY:
    case PHASE_COUNT: break;
    }
    return (PhaseScreen){0};
}

void play_walk_to(Ui *ui, Cell goal) {
    Screen *screen = screen_find(ui, &PLAY);
    if (game_world(&ui->game)->phase != PHASE_PLAY) return;
    while (screen_top(ui) != screen) screen_close(ui, screen_top(ui));
    walk_to(ui, &((Play *)screen->state)->walk, goal);
}

static void use_ability(Ui *ui, int32_t index) {
    const World *world = game_world(&ui->game);
    Ref ability = moves_ability(world, index);
    int32_t wait = ability ? cooldown_left(world, world_knight(world), ability) : 0;
    if (ability && !wait) {
        leap_open(ui, index);
        return;
    }
    kit_sound(&ui->kit, "ui-error");
    if (!wait) return;
    const char *name = ui_translated(&ui->kit, defs_ability(world->defs, ability)->head.name);
    message_log_add(&ui->game.hud.log, world->turn, PAINT_CREAM,
                    UI_FILL(&ui->kit, wait == 1 ? "leap.not-yet.one" : "leap.not-yet.many", {"name", .text = name},
                            {"count", .number = wait}));
}

static void move(Ui *ui, Command command, bool is_held) {
    if (is_held)
        walk_repeat(ui, command);
    else
        last_chance_play(ui, command);
}

static Command step_towards(Direction direction) {
    return (Command){.type = COMMAND_STEP, .direction = direction};
}

static bool press(Ui *ui, Play *play, const InputEvent *event) {
    switch (event->action) {
    case INPUT_UP:
    case INPUT_DOWN:
    case INPUT_LEFT:
    case INPUT_RIGHT: move(ui, step_towards(direction_of_action(event->action)), event->repeat); break;
    case INPUT_WAIT: move(ui, (Command){.type = COMMAND_WAIT}, event->repeat); break;
    case INPUT_PICK_UP: last_chance_play(ui, (Command){.type = COMMAND_PICK_UP}); break;
    case INPUT_LEAP: use_ability(ui, 0); break;
    case INPUT_SECOND_ABILITY: use_ability(ui, 1); break;
    case INPUT_GO: walk_on_outing(ui, &play->walk); break;

    case INPUT_LOOK: look_open(ui); break;
    case INPUT_MAP: map_open(ui); break;
    case INPUT_HISTORY: history_open(ui); break;
    case INPUT_INSPECTOR: inspector_open_live(ui); break;
    case INPUT_PAUSE: pause_open(ui); break;

    default: return pack_buttons_press(ui, event->action);
    }
    return true;
}

static bool points_at_map(const Ui *ui) {
    const Hud *hud = &ui->game.hud;
    return ui->kit.pointing && hud->world->phase == PHASE_PLAY && !box_contains(hud->minimap, ui->kit.pointer) &&
           !box_contains(hud->status, ui->kit.pointer) && !box_contains(hud->task, ui->kit.pointer) &&
           !box_contains(ui->kit.prompts.box, ui->kit.pointer) && !hud->pointed_gift;
}

static void click(Ui *ui, const InputEvent *event) {
    const World *world = game_world(&ui->game);
    Cell cell = ui_cell_at(ui, event->at);
    if (event->button == POINTER_RIGHT)
        use_ability(ui, 0);
    else if (box_contains(ui->game.hud.minimap, event->at) || box_contains(ui->game.hud.task, event->at))
        map_open(ui);
    else if (!points_at_map(ui))
        gifts_open(ui);
    else if (cell_equal(cell, knight_cell(ui)))
        last_chance_play(ui,
                         (Command){.type = grid_holds(&world->grid, cell, ROLE_ITEM) ? COMMAND_PICK_UP : COMMAND_WAIT});
    else
        play_walk_to(ui, cell);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Play *play = screen->state;
    bool clicks = event->kind == INPUT_POINTER_DOWN && event->button != POINTER_MIDDLE;
    if (event->kind == INPUT_FOCUS_LOST) play->walk.is_under_way = false;
    if (event->kind != INPUT_PRESSED && !clicks) return false;
    play->walk.is_under_way = false;
    fanfare_skip(&ui->game.hud.fanfare);
    view_skip_spectacle(screen->view);
    if (phase_screen(ui).open) {
        phase_screen(ui).open(ui);
    } else if (clicks) {
        click(ui, event);
    } else if (!press(ui, play, event)) {
        return false;
    }
    if (screen_top(ui) == screen && phase_screen(ui).at_once) phase_screen(ui).open(ui);
    return true;
}

void play_after_command(Ui *ui) {
    Play *play = screen_find(ui, &PLAY)->state;
    play->paused_seconds = 0;
    walk_note_change(&play->walk, game_world(&ui->game));
    if (ui->game.hud.situation.alarming || game_world(&ui->game)->phase != PHASE_PLAY) input_brake(ui->kit.input);
}

void play_after_reload(Ui *ui) {
    Play *play = screen_find(ui, &PLAY)->state;
    play->walk.is_under_way = false;
    walk_note_change(&play->walk, game_world(&ui->game));
    for (int32_t i = arrcount(ui->screens) - 1; i >= 0 && ui->screens[i]->type != &PLAY; i--)
        if (ui->screens[i]->type->kind != SCREEN_MENU) screen_close(ui, ui->screens[i]);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Play *play = screen->state;
    const World *world = game_world(&ui->game);
    screen->music = soundtrack_piece(&ui->game.hud.situation);
    bool moving = hud_update(&ui->game.hud, seconds);
    play->walk.is_under_way &= screen_top(ui) == screen && world->phase == PHASE_PLAY;
    walk_update(ui, &play->walk, seconds);

    PhaseScreen next = phase_screen(ui);
    if (screen_top(ui) != screen || !next.open) return moving || play->walk.is_under_way;
    if (view_is_busy(screen->view)) return true;
    play->paused_seconds += seconds;
    if (play->paused_seconds >= next.pause_seconds) next.open(ui);
    return true;
}

static void add_ability_prompt(Ui *ui, const World *world, int32_t index, InputAction action) {
    Ref ability = moves_ability(world, index);
    if (!ability) return;
    const char *name = ui_translated(&ui->kit, defs_ability(world->defs, ability)->head.name);
    int32_t wait = cooldown_left(world, world_knight(world), ability);
    if (wait)
        prompt_add_dimmed(&ui->kit, action,
                          UI_FILL(&ui->kit, "leap.cooling", {"name", .text = name}, {"count", .number = wait}));
    else if (!moves_may_cast(world, ability))
        prompt_add_dimmed(&ui->kit, action, name);
    else
        prompt_add(&ui->kit, action, name);
}

static void build(Ui *ui, Screen *screen) {
    const World *world = game_world(&ui->game);
    if (world_is_over(world)) return;
    const Entity *outing = outings_next(&((Play *)screen->state)->walk.outings, world);
    if (outing && !outing_is_at_hand(world, outing))
        prompt_add(&ui->kit, INPUT_GO, ui_text_in(&ui->kit, "outing.to", outing_sort(outing)));
    if (grid_holds(&world->grid, knight_cell(ui), ROLE_ITEM))
        prompt_add(&ui->kit, INPUT_PICK_UP, ui_text(&ui->kit, "prompt.pick-up"));
    prompt_add(&ui->kit, INPUT_WAIT, ui_text(&ui->kit, "prompt.wait"));
    add_ability_prompt(ui, world, 0, INPUT_LEAP);
    add_ability_prompt(ui, world, 1, INPUT_SECOND_ABILITY);
    pack_buttons_add_prompts(ui);
    prompt_add(&ui->kit, INPUT_PAUSE, ui_text(&ui->kit, "prompt.menu"));
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    Play *play = screen->state;
    hud_overlay(&ui->kit, &ui->game.hud, overlays);
    if (screen_top(ui) != screen || (!play->walk.is_under_way && !points_at_map(ui))) return;
    walk_plan_ahead(ui, &play->walk);
    overlays->tags = moves_worth_showing(screen->situation);
    pointing_overlay(overlays, play->walk.goal);
    overlays->path = play->walk.route.cells;
    overlays->path_length = arrcount(play->walk.route.cells);
}

/* Over the prompts, and clear of the log if that has to lie over them too. */
static Box room_for_warning(const Ui *ui, Box beside_prompts) {
    Box room = ui->kit.body;
    box_cut_left(&room, beside_prompts.width >= LEAST_LOG_WIDTH ? beside_prompts.width : HUD_LOG_WIDTH);
    return room;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Hud *hud = &ui->game.hud;
    const Screen *top = screen_top(ui);
    hud_draw(&ui->kit, hud, list, ui->kit.body, top->type->needs_room);
    if (!top->type->needs_room) puzzle_draw_goal(ui, list);
    if (top != screen) return;
    Box beside_prompts = {ui->kit.area.x, ui->kit.area.y, ui->kit.prompts.box.x - ui->kit.area.x - GAP,
                          ui->kit.area.height};
    hud_draw_log(&ui->kit, hud, list, beside_prompts.width >= LEAST_LOG_WIDTH ? beside_prompts : ui->kit.body);
    float taken = warning_line_draw(&ui->kit, hud, list, room_for_warning(ui, beside_prompts));
    box_cut_bottom(&hud->side, taken);
    box_cut_bottom(&ui->kit.body, taken); /* for the toasts */
    hud_draw_briefing(&ui->kit, hud, list);
    if (!points_at_map(ui) || ((Play *)screen->state)->walk.is_under_way) return;
    MoveTags tags = moves_steps(&hud->situation);
    pointing_draw_cards(&ui->kit, list, hud, &tags, ui_cell_at(ui, ui->kit.pointer), false);
}

static void close_play(Ui *ui, Screen *screen) {
    (void)ui;
    walk_free(&((Play *)screen->state)->walk);
}

static const ScreenType PLAY = {.name = "play",
                                .kind = SCREEN_ROOT,
                                .controls = CONTROLS_PLAY,
                                .state_size = sizeof(Play),
                                .build = build,
                                .handle = handle,
                                .update = update,
                                .overlay = overlay,
                                .draw = draw,
                                .close = close_play};

void play_open(Ui *ui) {
    Screen *screen = screen_open(ui, &PLAY);
    screen->view = ui->game.view;
    screen->situation = &ui->game.hud.situation;
}

void play_tell_intro(Ui *ui) {
    const World *world = game_world(&ui->game);
    Ref own = defs_hero(world->defs, world->setup.hero)->intro;
    tale_open(ui, own ? own : world_mode(world)->intro, NULL);
}

void play_pause_for_pad(Ui *ui) {
    const Screen *root = screen_root(ui), *top = screen_top(ui);
    if (!root || root->type != &PLAY || top->type->kind == SCREEN_MENU || world_is_over(game_world(&ui->game))) return;
    ((Play *)root->state)->walk.is_under_way = false;
    pause_open(ui);
}
