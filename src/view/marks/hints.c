#include "view/marks/hints.h"

#include "sim/query/query.h"
#include "view/state.h"

static bool is_worse(const Threat *a, const Threat *b) {
    return a->turns != b->turns ? a->turns < b->turns : a->damage > b->damage;
}

static bool is_from_hazard(const View *view, const Threat *threat) {
    const Entity *source = world_entity(view->world, threat->source);
    return source && source->role == ROLE_HAZARD;
}

static void note_danger(View *view, const Threat *threat) {
    Hints *hints = &view->hints;
    if (!grid_is(&view->world->grid, threat->cell, TILE_VISIBLE)) return;
    if (threat->damage == 0 && is_from_hazard(view, threat)) return;
    for (int32_t i = 0; i < arrcount(hints->dangers); i++) {
        if (!cell_equal(hints->dangers[i].cell, threat->cell)) continue;
        if (is_worse(threat, &hints->dangers[i])) hints->dangers[i] = *threat;
        return;
    }
    arrput(hints->dangers, *threat);
}

static void find_footprints(View *view) {
    const World *world = view->world;
    const Physics *knight = &world_knight(world)->physics;
    Hints *hints = &view->hints;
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

void hints_refresh(View *view) {
    const World *world = view->world;
    Hints *hints = &view->hints;
    if (hints->fresh) return;
    hints->fresh = true;
    Cell here = world_knight(world)->physics.cell;
    forecast_threats(world, &hints->threats);
    arrclear(hints->dangers);
    for (int32_t i = 0; i < arrcount(hints->threats); i++) note_danger(view, &hints->threats[i]);

    hints->outlooks[DIRECTION_NONE] = (StepCost){here, forecast_damage(world, hints->threats, here)};
    EACH_DIRECTION (direction) {
        Cell cell = forecast_destination(world, (Command){.type = COMMAND_STEP, .direction = direction});
        hints->outlooks[direction] =
            (StepCost){cell, cell_equal(cell, here) ? 0 : forecast_damage(world, hints->threats, cell)};
    }
    find_footprints(view);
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

void hints_draw_frame(const View *view, DrawList *list, Cell cell, Rgba fill, Rgba border) {
    float tile = view->camera.tile, width = float_max(roundf(tile * (view->options.strong_cues ? 0.07f : 0.036f)), 1);
    Box box = box_inset(camera_cell_box(&view->camera, cell), roundf(tile * 0.04f));
    draw_box(list,
             &(BoxDraw){.box = box, .radius = tile * 0.13f, .fill = fill, .border = border, .border_width = width});
}

void hints_draw_tag(const View *view, DrawList *list, DamageTag tag) {
    float opacity = (float)tag.fill.a / UINT8_MAX, tile = view->camera.tile;
    float width = 0.42f + 0.15f * floorf(log10f((float)int_max(tag.figure, 1)) + 1);
    Box box = box_around(camera_pixel(&view->camera, tag.at), roundf(width * tile), roundf(0.34f * tile));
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
    box = camera_box(&view->camera, (Vec2){tag.at.x - width / 2 + 0.19f, tag.at.y}, size);
    draw_sprite(list, icon, &(SpriteDraw){.box = box, .rotation = angle, .fade = 1 - opacity});
    numbers_write(view, list, (Vec2){tag.at.x + 0.11f, tag.at.y}, 0.26f, rgba_faded(PAINT_WHITE, opacity), "",
                  tag.figure);
}

static bool wants_hints(const View *view, const ViewOverlays *overlays) {
    return !overlays->no_hints && !overlays->aim && !world_is_over(view->world);
}

/* What lands next turn is bold. What lands later, or is a hazard that can be seen anyway, is fainter. */
static float danger_strength(const View *view, const Threat *danger) {
    if (is_from_hazard(view, danger)) return view->options.strong_cues ? 0.7f : 0.5f;
    if (danger->turns > 1) return 0.7f;
    return view->options.no_flashes ? 1 : 0.92f + 0.08f * view_wave(view, 0.9f, 0);
}

void hints_draw_ground(const View *view, const ViewOverlays *overlays, DrawList *list) {
    const Hints *hints = &view->hints;
    float shown = tween_progress(hints->shown, view->now);
    for (int32_t i = 0; i < arrcount(hints->footprints) && wants_hints(view, overlays); i++) {
        const Footprint *print = &hints->footprints[i];
        if (!print->imminent && !overlays->all_footprints) continue;
        float strength = shown * (overlays->all_footprints || view->options.strong_cues ? 2 : 1);
        hints_draw_frame(view, list, print->cell, rgba_faded(print->colour, 0.07f * strength),
                         rgba_faded(print->colour, 0.16f * strength));
    }
    for (int32_t i = 0; i < arrcount(hints->dangers); i++) {
        const Threat *danger = &hints->dangers[i];
        float strength = danger_strength(view, danger);
        hints_draw_frame(view, list, danger->cell, rgba_faded(PAINT_BLOOD, 0.42f * strength), (Rgba){0});
        if (danger->direction) continue;
        Box box = camera_box(&view->camera, cell_centre(danger->cell), 0.86f);
        draw_sprite(list, "effects/hatch",
                    &(SpriteDraw){.box = box,
                                  .fade = 1 - 0.5f * strength,
                                  .tint = view->options.strong_cues ? PAINT_WHITE : rgba_hex(0xff9d8f)});
    }
}

/* Whether the knight or a tag is on the cell, with no room for a chevron. */
static bool is_taken(const View *view, const ViewOverlays *overlays, Cell cell) {
    for (int32_t step = 0; step < COUNT_OF(view->hints.outlooks) && wants_hints(view, overlays); step++)
        if (view->hints.outlooks[step].damage > 0 && cell_equal(view->hints.outlooks[step].cell, cell)) return true;
    return grid_holds(&view->world->grid, cell, ROLE_KNIGHT);
}

static void draw_danger_mark(const View *view, const ViewOverlays *overlays, DrawList *list, const Threat *danger) {
    float strength = danger_strength(view, danger);
    Vec2 centre = cell_centre(danger->cell);
    hints_draw_frame(view, list, danger->cell, (Rgba){0},
                     rgba_faded(view->options.strong_cues ? PAINT_WARNING : PAINT_DANGER, strength));
    if (danger->turns > 1 && !is_from_hazard(view, danger))
        numbers_write(view, list, vec_add(centre, (Vec2){0.3f, -0.28f}), 0.27f, PAINT_WARNING, "", danger->turns);
    if (!danger->direction || is_taken(view, overlays, danger->cell)) return;
    float angle = direction_angle(danger->direction), along = (centre.x * cosf(angle) + centre.y * sinf(angle)) / 5;
    Vec2 at =
        vec_add(centre, vec_polar(angle, 2 * view_flair(view, view->motion.breath) * view_wave(view, 0.9f, -along)));
    draw_sprite(list, "effects/chevron",
                &(SpriteDraw){.box = camera_box(&view->camera, at, 0.55f),
                              .rotation = angle,
                              .fade = 1 - strength,
                              .tint = PAINT_WARNING});
}

/* A step is told on the cell where it ends. Staying is told over his head, or at his feet if that would hide an enemy.
 */
static Vec2 tag_place(const View *view, Direction step) {
    Cell cell = view->hints.outlooks[step].cell;
    if (step != DIRECTION_NONE) return vec_raised(cell_centre(cell), step == DIRECTION_NORTH ? 0.14f : -0.05f);
    bool covers = grid_holds(&view->world->grid, cell_step(cell, DIRECTION_NORTH), ROLE_ENEMY);
    return vec_raised(puppet_knight_place(view), covers ? -0.22f : 0.7f);
}

void hints_draw_marks(const View *view, const ViewOverlays *overlays, DrawList *list) {
    const Hints *hints = &view->hints;
    for (int32_t i = 0; i < arrcount(hints->dangers); i++) draw_danger_mark(view, overlays, list, &hints->dangers[i]);
    if (!wants_hints(view, overlays)) return;

    const Entity *knight = world_knight(view->world);
    Vec2 place = puppet_knight_place(view);
    if (knight->physics.facing && !overlays->aim_prompt) {
        float angle = direction_angle(knight->physics.facing);
        Box box = camera_box(&view->camera, vec_add(place, vec_polar(angle, 0.66f)), 0.24f);
        draw_sprite(list, "effects/pointer",
                    &(SpriteDraw){.box = box, .rotation = angle, .fade = 0.15f, .tint = PAINT_GOLD});
    }
    float shown = tween_progress(hints->shown, view->now);
    for (int32_t step = 0; step < COUNT_OF(hints->outlooks) && shown > 0; step++) {
        const StepCost *outlook = &hints->outlooks[step];
        if (outlook->damage <= 0) continue;
        Vec2 at = tag_place(view, (Direction)step);
        Rgba fill = step == DIRECTION_NONE ? PAINT_BLOOD : rgba_hex(0x6e1f2c);
        hints_draw_tag(view, list,
                       (DamageTag){at, outlook->damage, outlook->damage >= knight->status.hp, (Direction)step,
                                   rgba_faded(fill, shown)});
    }
}
