#include "stage.h"

#include "content/command_text.h"
#include "content/content.h"
#include "sim/run.h"
#include "sim/turn.h"

Stage stage_open(const char *scenario) {
    Diagnostics diagnostics = {0};
    Stage stage = {.view = view_create(), .fonts = fonts_open(SOURCE_DIR, &diagnostics), .screen = {1280, 720}};
    stage.defs = content_load((ContentDesc){.data_folder = SOURCE_DIR, .scenario_text = scenario}, NULL, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(stage.defs && stage.fonts);
    Setup run = {.seed = 1, .mode = defs_find(stage.defs, TABLE_MODE, "run")};
    stage.world = scenario ? run_start_scenario(stage.defs) : run_start(stage.defs, run);
    view_reset(stage.view, stage.world);
    stage_wait(&stage, 0);
    return stage;
}

void stage_close(Stage *stage) {
    draw_free(&stage->list);
    fonts_close(stage->fonts);
    view_destroy(stage->view);
    world_destroy(stage->world);
    defs_destroy(stage->defs);
}

static void play(Stage *stage, Command command) {
    turn_play(stage->world, command);
    view_take_events(stage->view);
    stage_wait(stage, 0);
}

void stage_play(Stage *stage, const char *command) {
    Command parsed;
    Buffer problem = {0};
    require(command_parse(stage->defs, command, &parsed, &problem));
    play(stage, parsed);
}

void stage_play_at_random(Stage *stage, Rng *rng) {
    Command command = {.type = COMMAND_STEP, .direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST)};
    if (stage->world->phase != PHASE_PLAY)
        command = (Command){.type = rng_percent(rng, 50) ? COMMAND_CHOOSE : COMMAND_CONFIRM};
    play(stage, command);
}

void stage_wait(Stage *stage, float seconds) {
    int32_t frames = (int32_t)ceilf(seconds / FRAME);
    for (int32_t i = 0; i < frames; i++) view_advance(stage->view, seconds / (float)frames);
    draw_begin(&stage->list, stage->fonts, stage->screen);
    view_draw(stage->view, &stage->overlays, &stage->list);
}

static int32_t find(const Stage *stage, DrawKind kind, const char *string, SpriteDraw *last) {
    int32_t count = 0;
    for (int32_t layer = 0; layer < LAYER_UI; layer++) {
        for (int32_t i = 0; i < arrcount(stage->list.commands[layer]); i++) {
            const DrawCommand *command = &stage->list.commands[layer][i];
            if (command->kind != kind || strcmp(draw_string(&stage->list, command), string) != 0) continue;
            if (last) *last = command->sprite;
            count++;
        }
    }
    return count;
}

int32_t stage_count(const Stage *stage, const char *sprite) {
    return find(stage, DRAW_SPRITE, sprite, NULL);
}

int32_t stage_count_text(const Stage *stage, const char *text) {
    return find(stage, DRAW_TEXT, text, NULL);
}

SpriteDraw stage_sprite(const Stage *stage, const char *sprite) {
    SpriteDraw last = {0};
    if (!find(stage, DRAW_SPRITE, sprite, &last)) fail_msg("%s is not drawn", sprite);
    return last;
}

static Vec2 in_cells(const Stage *stage, Box box) {
    Box corner = view_cell_box(stage->view, (Cell){0, 0});
    return vec_scale(vec_between((Vec2){corner.x, corner.y}, box_centre(box)), 1 / corner.width);
}

Vec2 stage_place(const Stage *stage, const char *sprite) {
    return in_cells(stage, stage_sprite(stage, sprite).box);
}

ViewCue stage_hear(Stage *stage, const char *sound) {
    ViewCue heard = {0};
    for (ViewCue cue; view_next_cue(stage->view, &cue);)
        if (cue.sound && strcmp(cue.sound, sound) == 0) heard = cue;
    return heard;
}

uint64_t stage_picture(const Stage *stage) {
    const DrawList *list = &stage->list;
    uint64_t hash = hash_bytes(list->strings.data, list->strings.length);
    hash = hash_fold(hash, hash_bytes(list->fog.visibility, (size_t)arrcount(list->fog.visibility)));
    for (int32_t layer = 0; layer < LAYER_UI; layer++) {
        for (int32_t i = 0; i < arrcount(list->commands[layer]); i++) {
            const DrawCommand *command = &list->commands[layer][i];
            if (command->kind != DRAW_SPRITE) continue;
            Vec2 place = vec_scale(box_centre(command->sprite.box), 100);
            hash = hash_fold(hash, cell_seed(cell_under(place)) + command->sprite.flip);
        }
    }
    return hash;
}
