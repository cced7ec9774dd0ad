/* The cost of building a very full frame: the horde scenario from afar, under a storm of particles, with the HUD. */
#include "app/bench/bench.h"

#include "base/os/os.h"
#include "cli/json.h"
#include "platform/render/scene.h"
#include "view/state.h"

enum { FRAMES = 300, LEAST_SPRITES = 2000, SPRAY_REACH = 14 };

/* The particles are all in the air at this age. */
static const float SPRAY_AGE = 0.15f, ZOOM_STEP = 0.98f;

static int32_t count_sprites(const DrawList *list) {
    int32_t count = 0;
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t i = 0; i < arrcount(list->commands[layer]); i++)
            count += list->commands[layer][i].kind == DRAW_SPRITE;
    return count;
}

/* Returns how many sprites there are, once enough of the map shows. */
static int32_t zoom_out(App *app) {
    for (float *zoom = &app->ui.settings.view.zoom;; *zoom *= ZOOM_STEP) {
        ui_finish(&app->ui);
        ui_draw(&app->ui, &app->frame);
        int32_t count = count_sprites(&app->frame);
        if (count >= LEAST_SPRITES || *zoom < VIEW_LEAST_ZOOM) return count;
    }
}

static void time_frames(Bench *bench, App *app) {
    Vec2 size = display_size(app->ui.kit.display);
    Scene scene = {0};
    ImageCache images = {.files = {.data_folder = app->ui.library.data_folder, .messages = &bench->call->diagnostics},
                         .fonts = display_fonts(app->ui.kit.display)};
    /* The first frame rasterises everything. */
    scene_build(&scene, &app->frame, &images, (int32_t)size.x, (int32_t)size.y);
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        bench_start(bench);
        ui_update(&app->ui, 0);
        ui_draw(&app->ui, &app->frame);
        scene_build(&scene, &app->frame, &images, (int32_t)size.x, (int32_t)size.y);
        bench_stop(bench);
    }
    scene_free(&scene);
    image_cache_clear(&images);
}

/* On GL if there is any, even an emulated one, as that counts the draw calls. */
static App *open_horde(Bench *bench, Options *options) {
    Arena *arena = &bench->call->arena;
    options->start =
        (GameStart){.scenario_path = arena_format(arena, "%s/assets/scenarios/horde-10k.conf", os_data_folder(arena))};
    options->starts_game = options->headless = options->has_renderer = true;
    options->renderer = RENDERER_GL;
    Diagnostics without_gl = {0};
    App *app = app_open(options, &without_gl);
    diagnostics_free(&without_gl);
    options->renderer = RENDERER_SOFTWARE;
    return app ? app : app_open(options, &bench->call->diagnostics);
}

bool bench_crowd(Bench *bench, int32_t particles) {
    Options options = *(const Options *)bench->context;
    App *app = open_horde(bench, &options);
    if (!app) return false;
    Ui *ui = &app->ui;
    int32_t sprites = zoom_out(app);
    view_finish(ui->game.view);
    Cell knight = world_knight(game_world(&ui->game))->physics.cell;
    particles_spray(
        &ui->game.view->effects.particles, &ui->game.view->stage,
        (Spray){
            PARTICLE_SHARD, particles, {(float)knight.x, (float)knight.y}, rgba_hex(0xe0a63c), .reach = SPRAY_REACH});
    ui_update(ui, SPRAY_AGE);
    do {
        ui_draw(ui, &app->frame);
    } while (ui->kit.needs_frame);
    time_frames(bench, app);
    display_show(ui->kit.display, &app->frame);
    json_number(&bench->line, "sprites", sprites);
    json_number(&bench->line, "particles", count_sprites(&app->frame) - sprites);
    json_number(&bench->line, "quads", display_stats(ui->kit.display).quads);
    if (display_renderer(ui->kit.display) == RENDERER_GL)
        json_number(&bench->line, "draw_calls", display_stats(ui->kit.display).draw_calls);
    app_close(app);
    return true;
}
