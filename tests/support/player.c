#include "support/player.h"

#include <SDL.h>

#include "base/os/os.h"

static const double LONG_FRAME_SECONDS = 0.1;

/* Layouts are in units, so a small window shows all that a large one does, and is drawn sooner. */
enum { WIDTH = 640, HEIGHT = 360 };

static void open_app(Player *player) {
    Diagnostics diagnostics = {0};
    player->app = app_open(&player->options, &diagnostics);
    if (!player->app) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(player->app);
    player->ui = &player->app->ui;
    player_frame(player, PLAYER_FRAME_SECONDS);
}

/* With a user folder that is new and empty, and no App yet. */
static Player *create(void) {
    static int32_t starts;
    Player *player = memory_alloc(1, sizeof *player);
    buffer_format(&player->text, "user-%d", ++starts);
    player->options = (Options){.headless = true,
                                .width = WIDTH,
                                .height = HEIGHT,
                                .has_renderer = true,
                                .renderer = RENDERER_SOFTWARE,
                                .user_folder = scratch_path(buffer_text(&player->text))};
    require(os_make_folders(player->options.user_folder));
    buffer_truncate(&player->text, 0);
    return player;
}

Player *player_start_in_copy_of(const char *folder) {
    Player *player = create();
    SDL_setenv("FROM", folder, 1);
    SDL_setenv("TO", player->options.user_folder, 1);
    require(system("cp -R --no-preserve=mode \"$FROM/.\" \"$TO\"") == 0);
    open_app(player);
    return player;
}

Player *player_start(const char *const *arguments) {
    Player *player = create();
    int count = 0;
    while (arguments[count]) count++;
    require(options_parse(&player->options, count, arguments, &player->text));
    open_app(player);
    return player;
}

Player *player_start_at_title(void) {
    Player *player = PLAYER_START("--windowed");
    player_tap(player, "Escape");
    return player;
}

Player *player_start_scenario(const char *text) {
    return PLAYER_START("--scenario", scratch_file("scenario.conf", text));
}

void player_restart(Player *player) {
    app_close(player->app);
    player->options.starts_game = false;
    player->options.start = (GameStart){0};
    open_app(player);
    if (strcmp(player_screen(player), "welcome") == 0) player_tap(player, "Escape");
}

void player_quit(Player *player) {
    app_close(player->app);
    options_free(&player->options);
    buffer_free(&player->text);
    memory_free(player);
}

double player_frame(Player *player, double seconds) {
    player->now += seconds;
    return app_step(player->app, player->now);
}

void player_wait(Player *player, double seconds) {
    for (int32_t frames = (int32_t)ceil(seconds / LONG_FRAME_SECONDS); frames > 0; frames--)
        player_frame(player, LONG_FRAME_SECONDS);
}

void player_settle(Player *player) {
    ui_finish(player->ui);
    player->ui->kit.needs_frame = true;
    player_frame(player, PLAYER_FRAME_SECONDS);
}

void player_resize(int32_t width, int32_t height) {
    Uint32 id = 1;
    while (!SDL_GetWindowFromID(id)) id++;
    SDL_SetWindowSize(SDL_GetWindowFromID(id), width, height);
}

static void push_key(const char *key, Uint32 type) {
    int32_t code = control_named(DEVICE_KEYBOARD, key).code;
    require(code);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = type, .state = type == SDL_KEYDOWN, .keysym.scancode = (SDL_Scancode)code}});
}

void player_key_down(const char *key) {
    push_key(key, SDL_KEYDOWN);
}

void player_key_up(const char *key) {
    push_key(key, SDL_KEYUP);
}

void player_tap(Player *player, const char *key) {
    player_key_down(key);
    player_key_up(key);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

static void send_pointer(Player *player, InputEventKind kind, Vec2 point) {
    ui_handle(player->ui, (InputEvent){.kind = kind, .at = vec_scale(point, player->ui->kit.scale)});
}

void player_point(Player *player, Vec2 point) {
    send_pointer(player, INPUT_POINTER_MOVED, point);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

void player_click(Player *player, Vec2 point) {
    send_pointer(player, INPUT_POINTER_DOWN, point);
    send_pointer(player, INPUT_POINTER_UP, point);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

void player_click_cell(Player *player, Cell cell) {
    player_click(player, box_centre(ui_cell_box(player->ui, cell)));
}

static bool has_row(const Menu *menu, const char *label) {
    for (int32_t i = 0; i < arrcount(menu->rows); i++)
        if (strcmp(menu->rows[i].label, label) == 0) return true;
    return false;
}

static void press(Player *player, InputAction action) {
    ui_handle(player->ui, (InputEvent){.kind = INPUT_PRESSED, .action = action});
    screen_build_top(player->ui);
}

static void open_group_with(Player *player, const Menu *menu, const char *label) {
    if (has_row(menu, label)) return;
    press(player, INPUT_CANCEL);
    for (int32_t left = arrcount(menu->rows); left > 0 && !has_row(menu, label); left--) {
        press(player, INPUT_DOWN);
        if (!menu_selected(menu)->leads_on) continue;
        press(player, INPUT_CONFIRM);
        if (!has_row(menu, label)) press(player, INPUT_CANCEL);
    }
}

void player_choose(Player *player, const char *label) {
    const Menu *menu = &screen_top(player->ui)->menu;
    if (strcmp(player_screen(player), "title") == 0) open_group_with(player, menu, label);
    for (int32_t left = arrcount(menu->rows); left > 0 && strcmp(menu_selected(menu)->label, label) != 0; left--)
        player_tap(player, "Down");
    require(menu_selected(menu));
    assert_string_equal(menu_selected(menu)->label, label);
    player_tap(player, "Return");
}

void player_lose(Player *player) {
    while (!world_is_over(player_world(player))) {
        Phase phase = player_world(player)->phase;
        CommandType answer = phase == PHASE_SHOP ? COMMAND_CANCEL : COMMAND_CHOOSE;
        game_play(player->ui, (Command){.type = phase == PHASE_PLAY ? COMMAND_WAIT : answer});
    }
}

const char *player_screen(const Player *player) {
    const Screen *top = screen_top(player->ui);
    return top ? top->type->name : "";
}

const World *player_world(const Player *player) {
    return game_world(&player->ui->game);
}

const char *player_text(Player *player) {
    const DrawList *frame = &player->app->frame;
    buffer_truncate(&player->text, 0);
    for (int32_t i = 0; i < draw_mark(frame); i++) {
        const DrawCommand *command = &frame->commands[LAYER_UI][i];
        if (command->kind == DRAW_TEXT) buffer_format(&player->text, "%s ", draw_string(frame, command));
    }
    return buffer_text(&player->text);
}

bool player_sees(Player *player, const char *text) {
    return strstr(player_text(player), text) != NULL;
}

const char *player_marks(Player *player, Cell cell) {
    const DrawList *frame = &player->app->frame;
    Box box = view_cell_box(ui_root_view(player->ui), cell);
    buffer_truncate(&player->text, 0);
    for (int32_t i = 0; i < arrcount(frame->commands[LAYER_MARKS]); i++) {
        const DrawCommand *command = &frame->commands[LAYER_MARKS][i];
        if (command->kind != DRAW_TEXT && command->kind != DRAW_SPRITE) continue;
        if (box_contains(box, box_centre(command->kind == DRAW_TEXT ? command->text.box : command->sprite.box)))
            buffer_format(&player->text, "%s ", draw_string(frame, command));
    }
    return buffer_text(&player->text);
}

Vec2 player_find(Player *player, const char *text) {
    const DrawList *frame = &player->app->frame;
    for (int32_t i = 0; i < draw_mark(frame); i++) {
        const DrawCommand *command = &frame->commands[LAYER_UI][i];
        if (command->kind == DRAW_TEXT && strstr(draw_string(frame, command), text))
            return vec_scale(box_centre(command->text.box), 1 / player->ui->kit.scale);
    }
    fail_msg("no line holds '%s' in: %s", text, player_text(player));
    return (Vec2){0};
}
