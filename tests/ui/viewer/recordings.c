#include "recordings.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "bot/bot.h"
#include "record/format/chunk.h"
#include "support/virtual_pad.h"

static const double PAD_REST_SECONDS = 0.1;

static VirtualPad pad;

static Defs *load(const char *scenario, ContentSources *sources) {
    Diagnostics diagnostics = {0};
    Defs *defs =
        content_load((ContentDesc){.data_folder = SOURCE_DIR, .scenario_text = scenario}, sources, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(defs);
    return defs;
}

const char *recording_of_scenario(const char *name, const char *scenario) {
    const char *path = scratch_file(name, "");
    ContentSources sources = {0};
    Diagnostics diagnostics = {0};
    Defs *defs = load(scenario, &sources);
    Session *session = session_start_scenario(defs, sources.tree, (SessionDesc){.replay_path = path}, &diagnostics);
    require(session);
    for (int32_t i = 0; i < defs->scenario->commands.count; i++)
        session_play(session, defs->scenario->commands.items[i]);
    session_close(session);
    content_sources_free(&sources);
    return path;
}

const char *recording_of_run(void) {
    enum { MOST_COMMANDS = 3000, TURNS_ON_SECOND_FLOOR = 20 };
    const char *path = scratch_path("run.bwreplay");
    if (os_exists(path)) return path;
    Defs *defs = load(NULL, NULL);
    Session *session = session_start(defs,
                                     (Setup){.seed = 1,
                                             .mode = defs_find(defs, TABLE_MODE, "run"),
                                             .difficulty = defs_find(defs, TABLE_DIFFICULTY, "gentle")},
                                     (SessionDesc){.replay_path = path});
    const World *world = session_world(session);
    Bot *bot = bot_create(POLICY_SKILLED, 1);
    for (int32_t i = 0; i < MOST_COMMANDS && (world->floor.number < 2 || world->floor.turns < TURNS_ON_SECOND_FLOOR);
         i++)
        session_play(session, bot_decide(bot, world));
    assert_int_equal(world->floor.number, 2);
    bot_destroy(bot);
    session_close(session);
    return path;
}

const char *recording_copy(const char *path, const char *name, int32_t percent) {
    Buffer bytes = {0};
    const char *copy = scratch_file(name, "");
    assert_true(os_read_file(path, MEGABYTE, &bytes));
    assert_true(os_replace_file(copy, bytes.data, bytes.length * (size_t)percent / 100));
    buffer_free(&bytes);
    return copy;
}

Player *watch(const char *path, int32_t turn) {
    char number[sizeof "2147483647"];
    snprintf(number, sizeof number, "%d", turn);
    Player *player = PLAYER_START("--replay", path, "--turn", number);
    player_settle(player);
    return player;
}

static Control control_for(Player *player, InputDevice device, InputAction action) {
    return bindings_first(&player->ui->settings.input.bindings, device, action);
}

void by_key(Player *player, InputAction action) {
    player_tap(player, control_name(control_for(player, DEVICE_KEYBOARD, action)));
}

void by_pad(Player *player, InputAction action) {
    if (!pad.joystick) {
        virtual_pad_plug(&pad, PAD_XBOX);
        player_frame(player, PLAYER_FRAME_SECONDS);
    }
    PadControl control = (PadControl)control_for(player, DEVICE_PAD, action).code;
    virtual_pad_set(&pad, control, true);
    player_frame(player, PLAYER_FRAME_SECONDS);
    virtual_pad_set(&pad, control, false);
    player_frame(player, PAD_REST_SECONDS);
}

void leave(Player *player) {
    if (pad.joystick) virtual_pad_unplug(&pad);
    pad = (VirtualPad){0};
    player_quit(player);
}

void click_text(Player *player, const char *text) {
    player_click(player, player_find(player, text));
}

void assert_row(Player *player, const char *label, const char *value) {
    const DrawList *frame = &player->app->frame;
    const DrawCommand *commands = frame->commands[LAYER_UI];
    for (int32_t i = 1; i + 1 < arrcount(commands); i++) {
        if (commands[i].kind != DRAW_TEXT || strcmp(draw_string(frame, &commands[i]), label) != 0) continue;
        const char *beside = "";
        for (const DrawCommand *other = &commands[i - 1]; other <= &commands[i + 1]; other += 2)
            if (other->kind == DRAW_TEXT && fabsf(other->text.box.y - commands[i].text.box.y) < 1)
                beside = draw_string(frame, other);
        if (strcmp(beside, value) == 0) return;
    }
    fail_msg("no row '%s' with '%s' in: %s", label, value, player_text(player));
}

Playback *watched(Player *player) {
    Playback *playback = viewer_playback(player->ui);
    require(playback);
    return playback;
}
