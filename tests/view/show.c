#include "show.h"

#include "sim/run/turn.h"

Show show_open(const char *scenario) {
    Diagnostics diagnostics = {0};
    Stage *stage = stage_open(scenario);
    Show show = {
        stage, stage->defs, stage->world, view_create(), fonts_open(SOURCE_DIR, &diagnostics), .screen = {1280, 720}};
    require(show.fonts);
    view_reset(show.view, show.world);
    show_wait(&show, 0);
    return show;
}

void show_close(Show *show) {
    draw_free(&show->list);
    fonts_close(show->fonts);
    view_destroy(show->view);
}

void show_play_command(Show *show, Command command) {
    turn_play(show->world, command);
    view_take_events(show->view);
    show_wait(show, 0);
}

void show_play(Show *show, const char *command) {
    show_play_command(show, stage_command(show->stage, command));
}

void show_play_at_random(Show *show, Rng *rng) {
    Command command = {.type = COMMAND_STEP, .direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST)};
    if (show->world->phase != PHASE_PLAY)
        command = (Command){.type = rng_percent(rng, 50) ? COMMAND_CHOOSE : COMMAND_CONFIRM};
    show_play_command(show, command);
}

/* As the interface does: a wait, and each step on the cell that it goes towards. */
static void add_tags(Show *show) {
    MoveTags *tags = &show->overlays.tags;
    if (!show->has_tags) return;
    Forecaster *forecaster = stage_forecaster(show->stage);
    tags->count = 0;
    for (Direction direction = DIRECTION_NONE; direction <= DIRECTION_WEST; direction++) {
        const Forecast *forecast = forecast_of_step(forecaster, direction);
        tags->of[tags->count++] =
            (MoveTag){forecast->command, cell_step(world_knight(show->world)->physics.cell, direction), forecast};
    }
}

void show_wait(Show *show, float seconds) {
    int32_t frames = (int32_t)ceilf(seconds / FRAME);
    for (int32_t i = 0; i < frames; i++) view_advance(show->view, seconds / (float)frames);
    add_tags(show);
    draw_begin(&show->list, show->fonts, show->screen);
    view_draw(show->view, &show->overlays, &show->list);
}

static int32_t find(const Show *show, DrawKind kind, const char *string, SpriteDraw *last) {
    int32_t count = 0;
    for (int32_t layer = 0; layer < LAYER_UI; layer++) {
        for (int32_t i = 0; i < arrcount(show->list.commands[layer]); i++) {
            const DrawCommand *command = &show->list.commands[layer][i];
            if (command->kind != kind || strcmp(draw_string(&show->list, command), string) != 0) continue;
            if (last) *last = command->sprite;
            count++;
        }
    }
    return count;
}

int32_t show_count(const Show *show, const char *sprite) {
    return find(show, DRAW_SPRITE, sprite, NULL);
}

int32_t show_count_text(const Show *show, const char *text) {
    return find(show, DRAW_TEXT, text, NULL);
}

SpriteDraw show_sprite(const Show *show, const char *sprite) {
    SpriteDraw last = {0};
    if (!find(show, DRAW_SPRITE, sprite, &last)) fail_msg("%s is not drawn", sprite);
    return last;
}

static Vec2 in_cells(const Show *show, Box box) {
    Box corner = view_cell_box(show->view, (Cell){0, 0});
    return vec_scale(vec_between((Vec2){corner.x, corner.y}, box_centre(box)), 1 / corner.width);
}

Vec2 show_place(const Show *show, const char *sprite) {
    return in_cells(show, show_sprite(show, sprite).box);
}

ViewCue show_hear(Show *show, const char *sound) {
    ViewCue heard = {0};
    for (ViewCue cue; view_next_cue(show->view, &cue);)
        if (cue.sound && strcmp(cue.sound, sound) == 0) heard = cue;
    return heard;
}

uint64_t show_picture(const Show *show) {
    const DrawList *list = &show->list;
    uint64_t hash = hash_bytes(list->strings.data, list->strings.length);
    hash = hash_fold(hash, hash_bytes(list->fog.visibility, (size_t)arrcount(list->fog.visibility)));
    for (int32_t layer = 0; layer < LAYER_UI; layer++) {
        for (int32_t i = 0; i < arrcount(list->commands[layer]); i++) {
            const DrawCommand *command = &list->commands[layer][i];
            bool is_sprite = command->kind == DRAW_SPRITE;
            if (!is_sprite && command->kind != DRAW_BOX) continue;
            Box box = is_sprite ? command->sprite.box : command->box.box;
            hash = hash_fold(hash, hash_bytes(&box, sizeof box) + (is_sprite && command->sprite.flip));
        }
    }
    return hash;
}
