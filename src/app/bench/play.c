/* Ordinary play: the bot's winning run is taken over at even intervals, and its next commands go through the play
 * screen at the pace of a held key. A sample is a whole frame, with any turn that was played and recorded in it. */
#include "app/bench/bench.h"

#include "base/os/file.h"
#include "cli/json.h"
#include "ui/game/game.h"

enum { STRETCHES_IN_A_RUN = 48, COMMANDS_IN_A_STRETCH = 16, FRAMES_A_COMMAND = 7, FRAMES_A_SECOND = 60 };

typedef struct Tour {
    Bench *bench;
    App *app;
    Replay *replay;
    double now;
    int32_t first_floor, last_floor, most_enemies;
} Tour;

static void show_command(Tour *tour, Command command) {
    /* The recorded command answers any prompt that has opened, so its screen is not needed. */
    Ui *ui = &tour->app->ui;
    while (screen_top(ui) != screen_root(ui)) screen_close(ui, screen_top(ui));
    for (int32_t frame = 0; frame < FRAMES_A_COMMAND; frame++) {
        tour->now += 1.0 / FRAMES_A_SECOND;
        bench_start(tour->bench);
        if (frame == 0) game_play(ui, command);
        app_step(tour->app, tour->now);
        bench_stop(tour->bench);
    }
}

static bool show_stretch(Tour *tour) {
    Ui *ui = &tour->app->ui;
    SessionDesc desc = {.replay_path = bench_temporary_path(tour->bench, ".bwreplay")};
    Session *session = session_take_over(tour->replay, desc, &tour->bench->call->diagnostics);
    if (!session) return false;
    game_adopt(ui, session);
    /* As after Continue, the first frame rasterises all that is in sight. */
    app_step(tour->app, tour->now);
    const World *world = session_world(session);
    if (!tour->first_floor) tour->first_floor = world->floor.number;
    tour->last_floor = world->floor.number;
    int32_t first = replay_status(tour->replay)->position;
    Command command;
    for (int32_t i = 0; i < COMMANDS_IN_A_STRETCH && replay_command_at(tour->replay, first + i, &command); i++) {
        show_command(tour, command);
        tour->most_enemies = int_max(tour->most_enemies, world->role_counts[ROLE_ENEMY]);
    }
    os_remove(desc.replay_path);
    return !ui->quitting;
}

static bool show_region(Tour *tour, int32_t wanted) {
    Ref region = 0;
    for (int32_t stretch = 0, regions = 0; stretch < STRETCHES_IN_A_RUN && regions <= wanted; stretch++) {
        replay_seek(tour->replay, replay_status(tour->replay)->step_count * stretch / STRETCHES_IN_A_RUN);
        regions += replay_world(tour->replay)->floor.region != region;
        region = replay_world(tour->replay)->floor.region;
        if (regions == wanted && !show_stretch(tour)) return false;
    }
    return true;
}

/* In a window if there is a display, since presenting a frame is part of its cost. */
static App *open_app(Bench *bench, Options *options) {
    if (!options->has_renderer) options->renderer = RENDERER_SOFTWARE;
    options->has_renderer = true;
    Diagnostics without_display = {0};
    App *app = app_open(options, &without_display);
    diagnostics_free(&without_display);
    options->headless |= !app;
    return app ? app : app_open(options, &bench->call->diagnostics);
}

bool bench_play(Bench *bench, int32_t region) {
    Options options = *(const Options *)bench->context;
    Tour tour = {.bench = bench, .replay = bench_open_the_win(bench)};
    tour.app = tour.replay ? open_app(bench, &options) : NULL;
    bool shown = false;
    if (tour.app) {
        tour.app->ui.settings.vsync = false;
        tour.app->ui.settings.volumes.master = 0;
        app_open_audio(tour.app);
        shown = show_region(&tour, region);
        app_close(tour.app);
    }
    replay_close(tour.replay);
    json_bool(&bench->line, "window", !options.headless);
    json_number(&bench->line, "first_floor", tour.first_floor);
    json_number(&bench->line, "last_floor", tour.last_floor);
    json_number(&bench->line, "most_enemies", tour.most_enemies);
    json_number(&bench->line, "frames", arrcount(bench->samples));
    return shown;
}
