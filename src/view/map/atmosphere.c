#include "view/map/atmosphere.h"

#include "view/map/terrain.h"
#include "view/state.h"

static const float CORNER_SHADE = 0.45f;
static const float LAMP_RADIUS = 8, LAMP_INTENSITY = 0.48f, GLOW_INTENSITY = 0.6f;

/* A float counts seconds smoothly up to about here. */
static const double SURFACE_TIME_SPAN = 3600;

/* Lights cost by the pixel, so past this many the small ones stay dark. */
enum { GLOW_LIMIT = 28 };

/* Glowing terrain has a light on one cell in so many. Motes belong to square patches of the map. */
enum { TERRAIN_GLOW_SPACING = 5, MOTE_PATCH_SIDE = 10, MOTES_A_PATCH_LIMIT = 200 };

void atmosphere_glow(const View *view, DrawList *list, Vec2 at, Glow glow, uint64_t seed) {
    if (!glow.colour || arrcount(list->lights) >= GLOW_LIMIT) return;
    float phase = noise(seed, 0);
    float flicker = view->options.no_flashes ? 0 : 0.07f * view_wave(view, 0.9f, phase) * view_wave(view, 2.3f, phase);
    Vec2 centre = camera_pixel(&view->camera, at);
    float radius = ((float)glow.radius + 0.5f) * view->camera.tile, intensity = GLOW_INTENSITY + flicker;
    /* Each light that is near already dims this one, so that a field of fire does not burn out to white. */
    for (int32_t i = 0; i < arrcount(list->lights); i++)
        intensity *= float_mix(0.5f, 1, ramp(vec_distance(centre, list->lights[i].centre), 0, radius));
    draw_light(list, centre, radius, rgba_hex(glow.colour), intensity);
}

static const RegionDef *region_of(const View *view) {
    return defs_region(view->world->defs, view->world->floor.region);
}

static Rgba vignette(const View *view) {
    float peril = gauges_peril(view);
    float throb = view->options.no_flashes ? 0 : 0.04f * view_wave(view, HEARTBEAT_SECONDS, 0.25f);
    float sting = view->options.no_flashes ? 0 : 0.16f * (1 - tween_progress(view->gauges.sting, view->now));
    return rgba_faded(PAINT_BLOOD, float_max(peril > 0 ? 0.2f + 0.16f * peril + throb : 0, sting));
}

void atmosphere_light(const View *view, DrawList *list) {
    list->time = (float)fmod(view->ambience.time, SURFACE_TIME_SPAN);
    list->lighting.ambient = paint_or(region_of(view)->ambient, PAINT_STEEL);
    list->lighting.shade = CORNER_SHADE;
    list->lighting.vignette = vignette(view);
    float veil = 1 - ease_out(tween_progress(view->arrival, view->now));
    list->fade = rgba_faded(rgba_mix(list->lighting.darkness, PAINT_PORTAL, 0.25f), veil);

    Vec2 lamp = camera_pixel(&view->camera, puppet_knight_place(view));
    draw_light(list, lamp, LAMP_RADIUS * view->camera.tile, PAINT_LAMP, LAMP_INTENSITY);
    CellRange range = camera_range(&view->camera, 2);
    EACH_CELL_IN (cell, range) {
        if (cell_seed(cell) % TERRAIN_GLOW_SPACING == 0 && fog_knows(view, cell) &&
            arrcount(list->lights) < GLOW_LIMIT / 2)
            atmosphere_glow(view, list, cell_centre(cell), terrain_at(view, cell)->light, cell_seed(cell));
    }
}

/* A mote has no state: it wanders round its home by the ambient clock. */
static void draw_mote(const View *view, DrawList *list, Cell patch, int32_t index, Rgba colour) {
    uint64_t seed = hash_fold(cell_seed(patch), (uint64_t)index);
    Vec2 home = vec_scale((Vec2){(float)patch.x + noise(seed, 0), (float)patch.y + noise(seed, 1)}, MOTE_PATCH_SIDE);
    float life = view_cycle(view, 5 + 5 * noise(seed, 2), noise(seed, 3));
    Vec2 at = {home.x + 0.5f * view_wave(view, 6, noise(seed, 4)) + life, home.y - 1.4f * life};
    Vec2 pixel = camera_pixel(&view->camera, at);
    float brightness = ease_arch(life) * fog_presence(view, cell_under(at));
    if (brightness <= 0 || !box_contains(list->clips[0], pixel)) return;
    float radius = view->camera.tile * (0.022f + 0.02f * noise(seed, 5));
    draw_glow(list, pixel, radius * 5, rgba_faded(colour, 0.25f * brightness));
    draw_circle(list, pixel, radius, rgba_faded(colour, 0.7f * brightness));
}

void atmosphere_draw_motes(const View *view, DrawList *list) {
    Colour colour = region_of(view)->motes;
    if (!colour || view->options.reduced_motion) return;
    CellRange cells = camera_range(&view->camera, 2);
    CellRange patches = {{cells.first.x / MOTE_PATCH_SIDE, cells.first.y / MOTE_PATCH_SIDE},
                         {cells.last.x / MOTE_PATCH_SIDE, cells.last.y / MOTE_PATCH_SIDE}};
    EACH_CELL_IN (patch, patches) {
        for (int32_t i = 0; i < int_min(view->motion.motes, MOTES_A_PATCH_LIMIT); i++)
            draw_mote(view, list, patch, i, rgba_hex(colour));
    }
}
