#include "view/marks/hints.h"

#include "view/effects/numbers.h"
#include "view/marks/tags.h"

static void find_footprints(Hints *hints, const ViewStage *stage) {
    const World *world = stage->world;
    const Physics *knight = &world_knight(world)->physics;
    arrclear(hints->footprints);
    for (int32_t slot = 0; slot < arrcount(world->knight.gifts); slot++) {
        const HeldGift *held = &world->knight.gifts[slot];
        const AbilityDef *ability = defs_ability(world->defs, defs_gift(world->defs, held->gift)->ability);
        if (!ability->head.ref) continue;
        arrclear(hints->cells);
        gift_footprint(world, held, knight->cell, knight->facing, &hints->cells);
        for (int32_t i = 0; i < arrcount(hints->cells); i++)
            arrput(hints->footprints,
                   ((Footprint){hints->cells[i], paint_or(ability->colour, PAINT_CREAM), held->countdown <= 1}));
    }
}

void hints_refresh(Hints *hints, const ViewStage *stage) {
    if (hints->fresh) return;
    hints->fresh = true;
    threats_find(&hints->threats, stage->world);
    find_footprints(hints, stage);
}

void hints_free(Hints *hints) {
    threats_free(&hints->threats);
    arrfree(hints->footprints);
    arrfree(hints->cells);
}

void hints_draw_frame(const ViewStage *stage, DrawList *list, Cell cell, Rgba fill, Rgba border) {
    float tile = stage->camera.tile, width = float_max(roundf(tile * (stage->options.strong_cues ? 0.07f : 0.036f)), 1);
    Box box = box_inset(camera_cell_box(&stage->camera, cell), roundf(tile * 0.04f));
    draw_box(list,
             &(BoxDraw){.box = box, .radius = tile * 0.13f, .fill = fill, .border = border, .border_width = width});
}

static bool wants_hints(const ViewStage *stage, const ViewOverlays *overlays) {
    return !overlays->no_hints && !overlays->aim && !world_is_over(stage->world);
}

/* What lands next turn is bold. What lands later, or is a hazard that can be seen anyway, is fainter. */
static float danger_strength(const ViewStage *stage, const Threat *danger) {
    if (danger->source.role == ROLE_HAZARD) return stage->options.strong_cues ? 0.7f : 0.5f;
    if (danger->turns > 1) return 0.7f;
    return stage->options.no_flashes ? 1 : 0.92f + 0.08f * stage_wave(stage, 0.9f, 0);
}

void hints_draw_ground(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    float shown = tween_progress(hints->shown, stage->now);
    for (int32_t i = 0; i < arrcount(hints->footprints) && wants_hints(stage, overlays); i++) {
        const Footprint *print = &hints->footprints[i];
        if (!print->imminent && !overlays->all_footprints) continue;
        float strength = shown * (overlays->all_footprints || stage->options.strong_cues ? 2 : 1);
        hints_draw_frame(stage, list, print->cell, rgba_faded(print->colour, 0.07f * strength),
                         rgba_faded(print->colour, 0.16f * strength));
    }
    for (int32_t i = 0; i < arrcount(hints->threats.list); i++) {
        const Threat *danger = &hints->threats.list[i];
        float strength = danger_strength(stage, danger);
        hints_draw_frame(stage, list, danger->cell, rgba_faded(PAINT_BLOOD, 0.42f * strength), (Rgba){0});
        if (danger->direction) continue;
        Box box = camera_box(&stage->camera, cell_centre(danger->cell), 0.86f);
        draw_sprite(list, "effects/hatch",
                    &(SpriteDraw){.box = box,
                                  .fade = 1 - 0.5f * strength,
                                  .tint = stage->options.strong_cues ? PAINT_WHITE : rgba_hex(0xff9d8f)});
    }
}

static void draw_danger_mark(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list,
                             const Threat *danger) {
    float strength = danger_strength(stage, danger);
    Vec2 centre = cell_centre(danger->cell);
    hints_draw_frame(stage, list, danger->cell, (Rgba){0},
                     rgba_faded(stage->options.strong_cues ? PAINT_WARNING : PAINT_DANGER, strength));
    if (danger->turns > 1 && danger->source.role != ROLE_HAZARD)
        numbers_write(stage, list, vec_add(centre, (Vec2){0.3f, -0.28f}), 0.27f, PAINT_WARNING, "", danger->turns);
    bool is_taken =
        tags_cover(&overlays->tags, danger->cell) || grid_holds(&stage->world->grid, danger->cell, ROLE_KNIGHT);
    if (!danger->direction || is_taken) return;
    float angle = direction_angle(danger->direction), along = (centre.x * cosf(angle) + centre.y * sinf(angle)) / 5;
    Vec2 at = vec_add(
        centre, vec_polar(angle, 2 * stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 0.9f, -along)));
    draw_sprite(list, "effects/chevron",
                &(SpriteDraw){.box = camera_box(&stage->camera, at, 0.55f),
                              .rotation = angle,
                              .fade = 1 - strength,
                              .tint = PAINT_WARNING});
}

void hints_draw_marks(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    for (int32_t i = 0; i < arrcount(hints->threats.list); i++)
        draw_danger_mark(stage, overlays, list, &hints->threats.list[i]);
    Direction facing = world_knight(stage->world)->physics.facing;
    if (!facing || !wants_hints(stage, overlays) || overlays->aim_prompt) return;
    float angle = direction_angle(facing);
    Box box = camera_box(&stage->camera, vec_add(stage->knight_place, vec_polar(angle, 0.66f)), 0.24f);
    draw_sprite(list, "effects/pointer",
                &(SpriteDraw){.box = box, .rotation = angle, .fade = 0.15f, .tint = PAINT_GOLD});
}
