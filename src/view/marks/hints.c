#include "view/marks/hints.h"

#include "view/effects/numbers.h"

static bool is_worse(const Threat *a, const Threat *b) {
    return a->turns != b->turns ? a->turns < b->turns : a->damage > b->damage;
}

static bool is_from_hazard(const ViewStage *stage, const Threat *threat) {
    const Entity *source = world_entity(stage->world, threat->source);
    return source && source->role == ROLE_HAZARD;
}

static void note_danger(Hints *hints, const ViewStage *stage, const Threat *threat) {
    if (!grid_is(&stage->world->grid, threat->cell, TILE_VISIBLE)) return;
    if (threat->damage == 0 && is_from_hazard(stage, threat)) return;
    for (int32_t i = 0; i < arrcount(hints->dangers); i++) {
        if (!cell_equal(hints->dangers[i].cell, threat->cell)) continue;
        if (is_worse(threat, &hints->dangers[i])) hints->dangers[i] = *threat;
        return;
    }
    arrput(hints->dangers, *threat);
}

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
    const World *world = stage->world;
    if (hints->fresh) return;
    hints->fresh = true;
    Cell here = world_knight(world)->physics.cell;
    forecast_threats(world, &hints->threats);
    arrclear(hints->dangers);
    for (int32_t i = 0; i < arrcount(hints->threats); i++) note_danger(hints, stage, &hints->threats[i]);

    hints->step_costs[DIRECTION_NONE] = (StepCost){here, forecast_damage(world, hints->threats, here)};
    EACH_DIRECTION (direction) {
        Cell cell = forecast_destination(world, (Command){.type = COMMAND_STEP, .direction = direction});
        hints->step_costs[direction] =
            (StepCost){cell, cell_equal(cell, here) ? 0 : forecast_damage(world, hints->threats, cell)};
    }
    find_footprints(hints, stage);
}

bool hints_is_danger(const Hints *hints, Cell cell) {
    for (int32_t i = 0; i < arrcount(hints->dangers); i++)
        if (cell_equal(hints->dangers[i].cell, cell)) return true;
    return false;
}

void hints_free(Hints *hints) {
    arrfree(hints->threats);
    arrfree(hints->dangers);
    arrfree(hints->footprints);
    arrfree(hints->cells);
}

void hints_draw_frame(const ViewStage *stage, DrawList *list, Cell cell, Rgba fill, Rgba border) {
    float tile = stage->camera.tile, width = float_max(roundf(tile * (stage->options.strong_cues ? 0.07f : 0.036f)), 1);
    Box box = box_inset(camera_cell_box(&stage->camera, cell), roundf(tile * 0.04f));
    draw_box(list,
             &(BoxDraw){.box = box, .radius = tile * 0.13f, .fill = fill, .border = border, .border_width = width});
}

void hints_draw_tag(const ViewStage *stage, DrawList *list, DamageTag tag) {
    float opacity = (float)tag.fill.a / UINT8_MAX, tile = stage->camera.tile;
    float width = 0.42f + 0.15f * floorf(log10f((float)int_max(tag.figure, 1)) + 1);
    Box box = box_around(camera_pixel(&stage->camera, tag.at), roundf(width * tile), roundf(0.34f * tile));
    Rgba border = rgba_faded(tag.deadly ? PAINT_WHITE : PAINT_INK, opacity);
    draw_box(
        list,
        &(BoxDraw){
            .box = box, .radius = tile, .fill = tag.fill, .border = border, .border_width = float_max(tile / 36, 1)});

    const char *icon = tag.deadly ? "effects/skull" : tag.step ? "effects/pointer" : "effects/heart";
    float size = tag.deadly ? 0.3f
                 : tag.step ? 0.25f
                            : 0.19f,
          angle = tag.step && !tag.deadly ? direction_angle(tag.step) : 0;
    box = camera_box(&stage->camera, (Vec2){tag.at.x - width / 2 + 0.19f, tag.at.y}, size);
    draw_sprite(list, icon, &(SpriteDraw){.box = box, .rotation = angle, .fade = 1 - opacity});
    numbers_write(stage, list, (Vec2){tag.at.x + 0.11f, tag.at.y}, 0.26f, rgba_faded(PAINT_WHITE, opacity), "",
                  tag.figure);
}

static bool wants_hints(const ViewStage *stage, const ViewOverlays *overlays) {
    return !overlays->no_hints && !overlays->aim && !world_is_over(stage->world);
}

/* What lands next turn is bold. What lands later, or is a hazard that can be seen anyway, is fainter. */
static float danger_strength(const ViewStage *stage, const Threat *danger) {
    if (is_from_hazard(stage, danger)) return stage->options.strong_cues ? 0.7f : 0.5f;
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
    for (int32_t i = 0; i < arrcount(hints->dangers); i++) {
        const Threat *danger = &hints->dangers[i];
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

/* Whether the knight or a tag is on the cell, with no room for a chevron. */
static bool is_taken(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, Cell cell) {
    for (int32_t step = 0; step < COUNT_OF(hints->step_costs) && wants_hints(stage, overlays); step++)
        if (hints->step_costs[step].damage > 0 && cell_equal(hints->step_costs[step].cell, cell)) return true;
    return grid_holds(&stage->world->grid, cell, ROLE_KNIGHT);
}

static void draw_danger_mark(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list,
                             const Threat *danger) {
    float strength = danger_strength(stage, danger);
    Vec2 centre = cell_centre(danger->cell);
    hints_draw_frame(stage, list, danger->cell, (Rgba){0},
                     rgba_faded(stage->options.strong_cues ? PAINT_WARNING : PAINT_DANGER, strength));
    if (danger->turns > 1 && !is_from_hazard(stage, danger))
        numbers_write(stage, list, vec_add(centre, (Vec2){0.3f, -0.28f}), 0.27f, PAINT_WARNING, "", danger->turns);
    if (!danger->direction || is_taken(hints, stage, overlays, danger->cell)) return;
    float angle = direction_angle(danger->direction), along = (centre.x * cosf(angle) + centre.y * sinf(angle)) / 5;
    Vec2 at = vec_add(
        centre, vec_polar(angle, 2 * stage_amplitude(stage, stage->motion.breath) * stage_wave(stage, 0.9f, -along)));
    draw_sprite(list, "effects/chevron",
                &(SpriteDraw){.box = camera_box(&stage->camera, at, 0.55f),
                              .rotation = angle,
                              .fade = 1 - strength,
                              .tint = PAINT_WARNING});
}

/* A step's tag goes on the cell where it ends. The tag for staying goes over his head, or at his feet if it would
 * hide an enemy there. */
static Vec2 tag_place(const Hints *hints, const ViewStage *stage, Direction step) {
    Cell cell = hints->step_costs[step].cell;
    if (step != DIRECTION_NONE) return vec_raised(cell_centre(cell), step == DIRECTION_NORTH ? 0.14f : -0.05f);
    bool covers = grid_holds(&stage->world->grid, cell_step(cell, DIRECTION_NORTH), ROLE_ENEMY);
    return vec_raised(stage->knight_place, covers ? -0.22f : 0.7f);
}

void hints_draw_marks(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list) {
    for (int32_t i = 0; i < arrcount(hints->dangers); i++)
        draw_danger_mark(hints, stage, overlays, list, &hints->dangers[i]);
    if (!wants_hints(stage, overlays)) return;

    const Entity *knight = world_knight(stage->world);
    Vec2 place = stage->knight_place;
    if (knight->physics.facing && !overlays->aim_prompt) {
        float angle = direction_angle(knight->physics.facing);
        Box box = camera_box(&stage->camera, vec_add(place, vec_polar(angle, 0.66f)), 0.24f);
        draw_sprite(list, "effects/pointer",
                    &(SpriteDraw){.box = box, .rotation = angle, .fade = 0.15f, .tint = PAINT_GOLD});
    }
    float shown = tween_progress(hints->shown, stage->now);
    for (int32_t step = 0; step < COUNT_OF(hints->step_costs) && shown > 0; step++) {
        const StepCost *cost = &hints->step_costs[step];
        if (cost->damage <= 0) continue;
        Vec2 at = tag_place(hints, stage, (Direction)step);
        Rgba fill = step == DIRECTION_NONE ? PAINT_BLOOD : rgba_hex(0x6e1f2c);
        hints_draw_tag(
            stage, list,
            (DamageTag){at, cost->damage, cost->damage >= knight->status.hp, (Direction)step, rgba_faded(fill, shown)});
    }
}
