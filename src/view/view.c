#include "view/view.h"

#include "view/events/perform.h"
#include "view/events/spectacles.h"
#include "view/map/atmosphere.h"
#include "view/map/coats.h"
#include "view/map/creatures.h"
#include "view/map/fog_grid.h"
#include "view/map/portals.h"
#include "view/marks/burrows.h"
#include "view/marks/halo.h"
#include "view/marks/overlays.h"
#include "view/marks/tags.h"
#include "view/marks/watch.h"
#include "view/marks/way_out.h"
#include "view/puppets/acting.h"
#include "view/stage/framing.h"
#include "view/state.h"

/* Until a frame has been drawn. */
static const Vec2 USUAL_SCREEN = {1280, 720};

static const float LEAST_SPEED = 0.1f, MOST_SPEED = 20;

/* The fog reaches this many cells past the screen, so that light can seep in from there. */
enum { FOG_MARGIN = 3 };

View *view_create(void) {
    View *view = memory_alloc(1, sizeof *view);
    view->puppets.pool.object_size = sizeof(Puppet);
    view->effects = effects_make();
    view->stage.camera.screen = USUAL_SCREEN;
    view_set_options(view, (ViewOptions){0});
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    pool_free(&view->puppets.pool);
    arrfree(view->puppets.by_slot);
    effects_free(&view->effects);
    arrfree(view->queue.beats);
    arrfree(view->stage.fog.clarity);
    arrfree(view->terrain.cells);
    ground_changes_free(&view->ground);
    piles_free(&view->piles);
    danger_free(&view->danger);
    hints_free(&view->hints);
    arrfree(view->ground_marks.at);
    arrfree(view->guide.marked);
    memory_free(view);
}

void view_set_options(View *view, ViewOptions options) {
    options.zoom = options.zoom > 0 ? float_clamp(options.zoom, VIEW_LEAST_ZOOM, VIEW_MOST_ZOOM) : 1;
    options.speed = options.speed > 0 ? float_clamp(options.speed, LEAST_SPEED, MOST_SPEED) : 1;
    view->stage.options = options;
}

void view_reset(View *view, const World *world) {
    view->stage.world = world;
    view->stage.motion = world->defs->motion;
    view->stage.rng = rng_stream(world->setup.seed, "view");
    view->danger.fresh = view->hints.fresh = view->guide.fresh = false;
    view->stage.camera.has_focus = false;
    stage_find_boss(&view->stage);
    framing_fit(&view->stage, view->stage.camera.screen);
    view_finish(view);
    view_wake(view);
}

/* His sprite faces only east or west, so going north or south he keeps the last of those. */
static void turn_knight(ViewStage *stage) {
    Direction facing = world_knight(stage->world)->physics.facing;
    if (facing == DIRECTION_EAST || facing == DIRECTION_WEST) stage->knight_faces_west = facing == DIRECTION_WEST;
}

void view_finish(View *view) {
    ViewStage *stage = &view->stage;
    arrclear(view->queue.beats);
    pool_clear(&view->puppets.pool);
    arrclear(view->ground.cells);
    effects_clear(&view->effects);
    stage->cues.count = 0;
    stage->spectacle = (Spectacle){0};
    stage->busy_until = stage->moment = stage->now;
    stage->arrival = stage->fall = view->hints.shown = (Tween){0};
    turn_knight(stage);
    puppets_locate_knight(&view->puppets, stage);
    gauges_snap(&view->gauges, stage, &view->puppets);
    framing_snap(stage);
    framing_fit(stage, stage->camera.screen);
}

static bool entered_floor(const World *world) {
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (world->events[i].type == EVENT_FLOOR_ENTERED) return true;
    return false;
}

static ViewParts parts_of(View *view) {
    return (ViewParts){&view->stage, &view->puppets, &view->gauges, &view->effects, &view->ground};
}

void view_take_events(View *view) {
    ViewStage *stage = &view->stage;
    const World *world = stage->world;
    ViewParts parts = parts_of(view);
    if (entered_floor(world)) {
        view_reset(view, world);
        perform_arrival(&parts);
        return;
    }
    view_wake(view);
    stage_find_boss(stage);
    turn_knight(stage);
    puppets_locate_knight(&view->puppets, stage);
    timeline_play(&view->queue, &parts, true);
    spectacle_skip(&parts);
    ground_changes_hurry(&view->ground, stage);
    timeline_schedule(&view->queue, &parts, world->events, arrcount(world->events));
    view->danger.fresh = view->hints.fresh = view->guide.fresh = false;
    float step = stage_seconds(stage, stage->motion.hop_ms);
    view->hints.shown = (Tween){stage->now + step * 0.8f, step / 2};
    view_advance(view, 0);
}

void view_skip_spectacle(View *view) {
    ViewParts parts = parts_of(view);
    spectacle_skip(&parts);
}

void view_wake(View *view) {
    view->stage.ambience.idle = 0;
}

/* Runs the ambient clock, and by it the heartbeat that warns of low health. */
static void advance_ambience(View *view, float seconds) {
    ViewStage *stage = &view->stage;
    Ambience *ambience = &stage->ambience;
    ambience->time += seconds * stage_ambient_speed(stage);
    ambience->idle += seconds;
    if (ambience->time < view->next_heartbeat) return;
    view->next_heartbeat = (floor(ambience->time / HEARTBEAT_SECONDS) + 1) * HEARTBEAT_SECONDS;
    float low_health = gauges_low_health(&view->gauges, stage);
    if (low_health > 0 && stage->world->phase == PHASE_PLAY)
        stage_sound(stage, "heartbeat", stage->knight_place, 0.5f + 0.5f * low_health);
}

void view_advance(View *view, float seconds) {
    ViewStage *stage = &view->stage;
    ViewParts parts = parts_of(view);
    float step = seconds * stage->options.speed;
    stage->now += step;
    puppets_locate_knight(&view->puppets, stage);
    timeline_play(&view->queue, &parts, false);
    spectacle_advance(&parts);
    effects_advance(&view->effects, stage, &view->gauges);
    puppets_tidy(&view->puppets, stage);
    puppets_locate_knight(&view->puppets, stage); /* his puppet may have been released */
    gauges_advance(&view->gauges, stage, &view->puppets, step);
    framing_advance(stage, step);
    advance_ambience(view, seconds);
}

bool view_is_busy(const View *view) {
    return view->stage.now < view->stage.busy_until || arrcount(view->queue.beats) > 0 || view->stage.spectacle.kind;
}

bool view_is_moving(const View *view) {
    const ViewStage *stage = &view->stage;
    return view_is_busy(view) || view->puppets.pool.count > 0 || effects_are_moving(&view->effects) ||
           stage_ambient_speed(stage) > 0 || stage->fog.is_moving || framing_is_moving(stage) ||
           gauges_are_moving(&view->gauges, stage) || ground_changes_are_moving(&view->ground, stage) ||
           stage->now < tween_end(view->hints.shown);
}

bool view_next_cue(View *view, ViewCue *cue) {
    return cues_take(&view->stage.cues, cue);
}

ViewGauges view_gauges(const View *view) {
    return gauges_read(&view->gauges, &view->stage);
}

void view_focus(View *view, Cell cell) {
    view->stage.camera.has_focus = true;
    view->stage.camera.focus = cell;
}

void view_follow_knight(View *view) {
    view->stage.camera.has_focus = false;
}

static void draw_world(View *view, const ViewOverlays *overlays, DrawList *list) {
    const ViewStage *stage = &view->stage;
    list->layer = LAYER_WORLD;
    atmosphere_light(stage, &view->gauges, list);
    fog_grid_draw(&view->terrain, stage, list);
    terrain_draw(&view->terrain, stage, list);
    coats_draw_ground(&view->terrain, stage, list);
    terrain_draw_trees(&view->terrain, stage, list);
    coats_draw_behind(&view->terrain, stage, list);
    hints_draw_footprints(&view->hints, stage, overlays, list);
    piles_draw_flat(&view->piles, stage, &view->puppets, list);
    burrows_draw_ground(stage, list);
    guide_draw_ground(&view->guide, stage, list);
    sprite_effects_draw(&view->effects.sprites, stage, list, true);
    danger_draw_ground(&view->danger, stage, list);
    piles_draw_standing(&view->piles, stage, list);
    coats_draw_in_front(&view->terrain, stage, list);
}

static void draw_effects(const View *view, DrawList *list) {
    const ViewStage *stage = &view->stage;
    list->layer = LAYER_OVERLAY;
    atmosphere_draw_motes(stage, list);
    coats_draw_specks(&view->terrain, stage, list);
    acting_draw_dying(stage, list);
    sprite_effects_draw(&view->effects.sprites, stage, list, false);
    atmosphere_light_terrain(&view->terrain, stage, list);
    particles_draw(&view->effects.particles, stage, list);
    crystals_draw(&view->effects.crystals, stage, list);
}

static void draw_marks(View *view, const ViewOverlays *overlays, DrawList *list) {
    const ViewStage *stage = &view->stage;
    float shown = tween_progress(view->hints.shown, stage->now);
    list->layer = LAYER_MARKS;
    burrows_draw_marks(stage, list);
    halo_draw_rim(halo_of(stage, &view->puppets), list);
    creatures_draw_knight(stage, &view->puppets, list);
    hints_draw_facing(stage, overlays, list);
    guide_draw_marks(&view->guide, stage, &view->puppets, list);
    watch_draw_markers(&view->danger, &view->guide, stage, list);
    overlays_draw(stage, overlays, list);
    tags_draw_moves(stage, list, overlays, &view->danger.threats, shown);
    danger_draw_labels(&view->danger, stage, overlays, list);
    numbers_draw(&view->effects.numbers, stage, list);
}

void view_draw(View *view, const ViewOverlays *overlays, DrawList *list) {
    const ViewOverlays none = {0};
    if (!overlays) overlays = &none;
    ViewStage *stage = &view->stage;
    stage->fog.lifted = overlays->see_all;
    stage->camera.covered = overlays->covered;
    stage->camera.panels = overlays->panels;
    framing_fit(stage, list->size);
    guide_refresh(&view->guide, stage);
    danger_refresh(&view->danger, stage);
    hints_refresh(&view->hints, stage);
    shown_terrain_refresh(&view->terrain, stage, &view->ground, camera_range(&stage->camera, FOG_MARGIN));

    /* First in their layer, so that the badges of piles lie over them. */
    list->layer = LAYER_MARKS;
    ground_marks_draw(&view->ground_marks, stage, overlays, list, tween_progress(view->hints.shown, stage->now));
    danger_draw_lines(&view->danger, stage, overlays, list);
    watch_draw_tether(&view->danger, stage, list);
    halo_draw_disc(halo_of(stage, &view->puppets), list);
    draw_world(view, overlays, list);
    draw_effects(view, list);
    draw_marks(view, overlays, list);
    list->layer = LAYER_UI;
}

void view_draw_portal(const World *world, const Entity *portal, DrawList *list, Box box) {
    portals_draw_arch(world, portal, list, &(SpriteDraw){.box = box});
}

const Threat *view_threat_at(const View *view, Cell cell) {
    const World *world = view->stage.world;
    return grid_contains(&world->grid, cell) ? threats_at(&view->danger.threats, world, cell) : NULL;
}

float view_stake_under(const View *view, Box box) {
    return watch_stake_under(&view->danger, &view->guide, &view->stage, box);
}

const MoveTag *view_way_out(const View *view, const MoveTags *tags) {
    const World *world = view->stage.world;
    if (!view->danger.fresh) return NULL;
    return way_out_towards(world, &view->danger.threats, tags, world_entity(world, view->guide.destination));
}

Cell view_cell_at(const View *view, Vec2 pixel) {
    return camera_cell_at(&view->stage.camera, pixel);
}

Box view_cell_box(const View *view, Cell cell) {
    return camera_cell_box(&view->stage.camera, cell);
}
