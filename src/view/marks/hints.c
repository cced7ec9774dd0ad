#include "view/marks/hints.h"

#include <string.h>

#include "view/marks/outline.h"

/* Only the first so many of his gifts that have a shape get a bit. */
enum { MOST_FOOTPRINTS = 32 };

static const AbilityDef *ability_of(const World *world, const HeldGift *held) {
    return defs_ability(world->defs, defs_gift(world->defs, held->gift)->ability);
}

/* 0 for one that has no shape. */
static uint32_t bit_of(const World *world, int32_t slot) {
    int32_t before = 0;
    for (int32_t i = 0; i < slot; i++) before += ability_of(world, &world->knight.gifts[i])->head.ref != 0;
    return ability_of(world, &world->knight.gifts[slot])->head.ref && before < MOST_FOOTPRINTS ? 1U << before : 0;
}

void hints_refresh(Hints *hints, const ViewStage *stage) {
    if (hints->fresh) return;
    hints->fresh = true;
    const World *world = stage->world;
    const Physics *knight = &world_knight(world)->physics;
    arrsetlen(hints->footprints, (size_t)grid_tile_count(&world->grid));
    ENSURE(hints->footprints);
    memset(hints->footprints, 0, arrlenu(hints->footprints) * sizeof *hints->footprints);
    for (int32_t slot = 0; slot < arrcount(world->knight.gifts); slot++) {
        uint32_t bit = bit_of(world, slot);
        arrclear(hints->cells);
        if (bit) gift_footprint(world, &world->knight.gifts[slot], knight->cell, knight->facing, &hints->cells);
        for (int32_t i = 0; i < arrcount(hints->cells); i++)
            hints->footprints[grid_index(&world->grid, hints->cells[i])] |= bit;
    }
}

void hints_free(Hints *hints) {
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

/* The cells that some of his gifts cover. */
typedef struct Cover {
    const Hints *hints;
    const Grid *grid;
    uint32_t gifts;
} Cover;

static bool is_covered(const void *context, Cell cell) {
    const Cover *cover = context;
    return grid_contains(cover->grid, cell) && (cover->hints->footprints[grid_index(cover->grid, cell)] & cover->gifts);
}

static void draw_cover(const ViewStage *stage, DrawList *list, const Cover *cover, Rgba fill, Rgba line, float width) {
    CellRange range = camera_range(&stage->camera, 0);
    EACH_CELL_IN (cell, range) {
        if (!is_covered(cover, cell)) continue;
        draw_rect(list, camera_cell_box(&stage->camera, cell), fill);
        outline_draw(stage, list, &(Outline){is_covered, cover, line, .width = width}, cell);
    }
}

void hints_draw_footprints(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    if (!wants_hints(stage, overlays)) return;
    const World *world = stage->world;
    Cover cover = {hints, &world->grid, 0};
    Rgba colour = PAINT_CREAM;
    for (int32_t slot = 0; slot < arrcount(world->knight.gifts); slot++) {
        const HeldGift *held = &world->knight.gifts[slot];
        bool is_due = overlays->all_footprints || held->countdown <= 1;
        if (overlays->gift ? held->gift == overlays->gift : is_due) cover.gifts |= bit_of(world, slot);
        if (held->gift == overlays->gift) colour = paint_or(ability_of(world, held)->colour, PAINT_CREAM);
    }
    if (overlays->gift) {
        DrawLayer layer = list->layer;
        list->layer = LAYER_OVERLAY;
        draw_cover(stage, list, &cover, rgba_faded(colour, 0.28f), rgba_mix(colour, PAINT_WHITE, 0.4f), 0.06f);
        list->layer = layer;
        return;
    }
    float strength = tween_progress(hints->shown, stage->now);
    if (overlays->all_footprints || stage->options.strong_cues) strength *= 2;
    draw_cover(stage, list, &cover, rgba_faded(colour, 0.05f * strength), rgba_faded(colour, 0.26f * strength), 0.025f);
}

void hints_draw_facing(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    Direction facing = world_knight(stage->world)->physics.facing;
    if (!facing || !wants_hints(stage, overlays) || overlays->aim_prompt) return;
    float angle = direction_angle(facing);
    Box box = camera_box(&stage->camera, vec_add(stage->knight_place, vec_polar(angle, 0.66f)), 0.24f);
    draw_sprite(list, "effects/pointer",
                &(SpriteDraw){.box = box, .rotation = angle, .fade = 0.15f, .tint = PAINT_GOLD});
}
