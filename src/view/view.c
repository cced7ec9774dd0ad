#include "view/view.h"

#include "view/events/perform.h"
#include "view/map/atmosphere.h"
#include "view/map/creatures.h"
#include "view/map/terrain.h"
#include "view/marks/overlays.h"
#include "view/state.h"

/* Until a frame has been drawn. */
static const Vec2 USUAL_SCREEN = {1280, 720};

static const float LEAST_SPEED = 0.1f, MOST_SPEED = 20;

/* Ambient motion slows down over this share of the time to rest. */
static const float SLOWING_SHARE = 0.25f;

/* The fog reaches this many cells past the screen, so that light can seep in from there. */
enum { FOG_MARGIN = 3 };

View *view_create(void) {
    View *view = memory_alloc(1, sizeof *view);
    view->puppets.pool.object_size = sizeof(Puppet);
    view->sprite_effects = ring_pool_make(sizeof(SpriteEffect), SPRITE_EFFECT_LIMIT);
    view->particles = ring_pool_make(sizeof(Particle), PARTICLE_LIMIT);
    view->numbers = ring_pool_make(sizeof(Number), NUMBER_LIMIT);
    view->camera.screen = USUAL_SCREEN;
    view_set_options(view, (ViewOptions){0});
    return view;
}

void view_destroy(View *view) {
    if (!view) return;
    pool_free(&view->puppets.pool);
    arrfree(view->puppets.by_slot);
    ring_pool_free(&view->sprite_effects);
    ring_pool_free(&view->particles);
    ring_pool_free(&view->numbers);
    arrfree(view->timeline.beats);
    arrfree(view->crystals.flying);
    arrfree(view->fog.clarity);
    arrfree(view->survey.terrain);
    arrfree(view->figures.all);
    arrfree(view->figures.first);
    hints_free(&view->hints);
    memory_free(view);
}

void view_set_options(View *view, ViewOptions options) {
    options.zoom = options.zoom > 0 ? float_clamp(options.zoom, VIEW_LEAST_ZOOM, VIEW_MOST_ZOOM) : 1;
    options.speed = options.speed > 0 ? float_clamp(options.speed, LEAST_SPEED, MOST_SPEED) : 1;
    view->options = options;
}

void view_reset(View *view, const World *world) {
    view->world = world;
    view->motion = world->defs->motion;
    view->rng = rng_stream(world->setup.seed, "view");
    view->hints.fresh = false;
    view->camera.has_focus = false;
    camera_fit(view, view->camera.screen);
    view_finish(view);
    view_wake(view);
}

/* His sprite has only two sides, so going north or south he keeps the last. */
static void turn_knight(View *view) {
    Direction facing = world_knight(view->world)->physics.facing;
    if (facing == DIRECTION_EAST || facing == DIRECTION_WEST) view->knight_faces_west = facing == DIRECTION_WEST;
}

void view_finish(View *view) {
    arrclear(view->timeline.beats);
    arrclear(view->crystals.flying);
    pool_clear(&view->puppets.pool);
    pool_clear(&view->sprite_effects.pool);
    pool_clear(&view->particles.pool);
    pool_clear(&view->numbers.pool);
    view->cues.count = 0;
    view->busy_until = view->moment = view->now;
    view->arrival = view->fall = view->hints.shown = (Tween){0};
    turn_knight(view);
    gauges_snap(view);
    camera_snap(view);
    camera_fit(view, view->camera.screen);
}

static bool entered_floor(const World *world) {
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (world->events[i].type == EVENT_FLOOR_ENTERED) return true;
    return false;
}

/* Plays what is due, and lets go of what is over. */
static void catch_up(View *view) {
    timeline_play(view, false);
    crystals_advance(view);
    puppets_tidy(view);
    ring_pool_expire(&view->sprite_effects, view->now);
    ring_pool_expire(&view->particles, view->now);
    ring_pool_expire(&view->numbers, view->now);
}

void view_take_events(View *view) {
    const World *world = view->world;
    if (entered_floor(world)) {
        view_reset(view, world);
        perform_arrival(view);
        return;
    }
    view_wake(view);
    turn_knight(view);
    timeline_play(view, true);
    timeline_schedule(view, world->events, arrcount(world->events));
    view->hints.fresh = false;
    float step = view_seconds(view, view->motion.hop_ms);
    view->hints.shown = (Tween){view->now + step * 0.8f, step / 2};
    view_advance(view, 0);
}

void view_wake(View *view) {
    view->ambience.idle = 0;
}

/* 1 while the player is active, easing to 0 by the time to rest. */
static float liveliness(const View *view) {
    float rest = (float)view->motion.rest_ms / 1000;
    if (view->options.reduced_motion || view->ambience.idle >= rest) return 0;
    return 1 - ramp(view->ambience.idle, rest * (1 - SLOWING_SHARE), rest);
}

static void advance_ambience(View *view, float seconds) {
    Ambience *ambience = &view->ambience;
    ambience->time += seconds * liveliness(view);
    ambience->idle += seconds;
    if (ambience->time < ambience->next_heartbeat) return;
    ambience->next_heartbeat = (floor(ambience->time / HEARTBEAT_SECONDS) + 1) * HEARTBEAT_SECONDS;
    if (gauges_peril(view) > 0 && view->world->phase == PHASE_PLAY)
        cues_sound(view, "heartbeat", puppet_knight_place(view), 0.5f + 0.5f * gauges_peril(view));
}

void view_advance(View *view, float seconds) {
    float step = seconds * view->options.speed;
    view->now += step;
    catch_up(view);
    gauges_advance(view, step);
    camera_advance(view, step);
    fog_advance(view, step);
    advance_ambience(view, seconds);
}

bool view_is_busy(const View *view) {
    return view->now < view->busy_until || arrcount(view->timeline.beats) > 0;
}

bool view_is_moving(const View *view) {
    int32_t alive = view->puppets.pool.count + view->sprite_effects.pool.count + view->particles.pool.count +
                    view->numbers.pool.count;
    return alive > 0 || view_is_busy(view) || liveliness(view) > 0 || view->fog.is_moving || camera_is_moving(view) ||
           gauges_are_moving(view) || view->now < tween_end(view->hints.shown);
}

bool view_next_cue(View *view, ViewCue *cue) {
    return cues_take(&view->cues, cue);
}

ViewGauges view_gauges(const View *view) {
    return gauges_read(view);
}

void view_focus(View *view, Cell cell) {
    view->camera.has_focus = true;
    view->camera.focus = cell;
}

void view_follow_knight(View *view) {
    view->camera.has_focus = false;
}

void view_draw(View *view, const ViewOverlays *overlays, DrawList *list) {
    const ViewOverlays none = {0};
    if (!overlays) overlays = &none;
    view->fog.lifted = overlays->see_all;
    view->camera.covered = overlays->covered;
    camera_fit(view, list->size);
    hints_refresh(view);
    CellRange fog_range = camera_range(&view->camera, FOG_MARGIN);
    terrain_survey(view, fog_range);

    list->layer = LAYER_WORLD;
    atmosphere_light(view, list);
    fog_draw(view, fog_range, list);
    terrain_draw(view, list);
    hints_draw_ground(view, overlays, list);
    sprite_effects_draw(view, list, true);
    figures_draw(view, list);

    list->layer = LAYER_OVERLAY;
    atmosphere_draw_motes(view, list);
    sprite_effects_draw(view, list, false);
    particles_draw(view, list);
    creatures_draw_knight(view, list);
    crystals_draw(view, list);
    hints_draw_marks(view, overlays, list);
    overlays_draw(view, overlays, list);
    numbers_draw(view, list);
    list->layer = LAYER_UI;
}

Cell view_cell_at(const View *view, Vec2 pixel) {
    Vec2 offset = vec_between(view->camera.origin, pixel);
    return cell_under((Vec2){offset.x / view->camera.tile, offset.y / view->camera.tile});
}

Box view_cell_box(const View *view, Cell cell) {
    return camera_cell_box(&view->camera, cell);
}
