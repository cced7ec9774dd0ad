#include "view/map/atmosphere.h"

static const float CORNER_SHADE = 0.45f;
static const float LAMP_RADIUS = 8, LAMP_INTENSITY = 0.48f, GLOW_INTENSITY = 0.5f;

/* Other lights are this strong beside the knight's lamp, so that together they do not bleach his neighbours. */
static const float BESIDE_THE_LAMP = 0.4f;

/* In a spectacle. */
static const float HOUSE_DIMMING = 0.6f, SPOTLIGHT_RADIUS = 4.5f, SPOTLIGHT_INTENSITY = 0.9f;

/* A float counts seconds smoothly up to about here. */
static const double SURFACE_TIME_SPAN = 3600;

/* Lights cost by the pixel, so past this many the small ones stay dark. */
enum { GLOW_LIMIT = 28 };

/* Glowing terrain has one light for each square block of the map. Blocks grow so that few fit across the screen. */
enum { LEAST_BLOCK_SIDE = 3, BLOCKS_ACROSS = 8 };

/* Motes belong to square patches of the map. */
enum { MOTE_PATCH_SIDE = 10, MOTES_A_PATCH_LIMIT = 200 };

static void add_glow(const ViewStage *stage, DrawList *list, Vec2 at, Rgba colour, float reach, float strength,
                     uint64_t seed) {
    float phase = noise(seed, 0);
    float flicker =
        stage->options.no_flashes ? 0 : 0.07f * stage_wave(stage, 0.9f, phase) * stage_wave(stage, 2.3f, phase);
    Vec2 centre = camera_pixel(&stage->camera, at);
    float radius = reach * stage->camera.tile, intensity = strength * (GLOW_INTENSITY + flicker);
    intensity *= float_mix(BESIDE_THE_LAMP, 1, ramp(vec_distance(at, stage->knight_place), 1, LAMP_RADIUS));
    /* Each light that is near already dims this one, so that a field of fire does not burn out to white. */
    for (int32_t i = 0; i < arrcount(list->lights); i++)
        intensity *= float_mix(0.5f, 1, ramp(vec_distance(centre, list->lights[i].centre), 0, radius));
    draw_light(list, centre, radius, colour, intensity);
}

void atmosphere_glow(const ViewStage *stage, DrawList *list, Vec2 at, Glow glow, uint64_t seed) {
    if (glow.colour && arrcount(list->lights) < GLOW_LIMIT)
        add_glow(stage, list, at, rgba_hex(glow.colour), (float)glow.radius + 0.5f, 1, seed);
}

/* One light, in the middle of the cells that glow, and wider the more of them there are. */
static void light_block(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, CellRange block) {
    Vec2 sum = {0};
    Glow widest = {0};
    float weight = 0;
    EACH_CELL_IN (cell, block) {
        if (!range_contains(shown->range, cell) || !fog_knows(&stage->fog, cell)) continue;
        Coat source = shown_light(shown_cell(shown, cell));
        if (!source.terrain) continue;
        if (!widest.colour || source.terrain->light.radius > widest.radius) widest = source.terrain->light;
        sum = vec_add(sum, vec_scale(cell_centre(cell), source.amount));
        weight += source.amount;
    }
    if (weight <= 0) return;
    float radius = (float)widest.radius + 0.6f * sqrtf(weight);
    add_glow(stage, list, vec_scale(sum, 1 / weight), rgba_hex(widest.colour), radius, float_min(weight, 1),
             cell_seed(block.first));
}

void atmosphere_light_terrain(const ShownTerrain *shown, const ViewStage *stage, DrawList *list) {
    CellRange cells = shown->range;
    int32_t side = int_max(LEAST_BLOCK_SIDE, (int32_t)(stage->camera.screen.x / stage->camera.tile) / BLOCKS_ACROSS);
    CellRange blocks = {{cells.first.x / side, cells.first.y / side}, {cells.last.x / side, cells.last.y / side}};
    EACH_CELL_IN (block, blocks) {
        Cell first = {block.x * side, block.y * side};
        light_block(shown, stage, list, (CellRange){first, {first.x + side - 1, first.y + side - 1}});
    }
}

static const RegionDef *region_of(const ViewStage *stage) {
    return defs_region(stage->world->defs, stage->world->floor.region);
}

static Rgba vignette(const Gauges *gauges, const ViewStage *stage) {
    float low_health = gauges_low_health(gauges, stage);
    float throb = stage->options.no_flashes ? 0 : 0.04f * stage_wave(stage, HEARTBEAT_SECONDS, 0.25f);
    float wound = stage->options.no_flashes ? 0 : 0.16f * (1 - tween_progress(gauges->wound, stage->now));
    return rgba_faded(PAINT_BLOOD, float_max(low_health > 0 ? 0.2f + 0.16f * low_health + throb : 0, wound));
}

void atmosphere_light(const ViewStage *stage, const Gauges *gauges, DrawList *list) {
    list->time = (float)fmod(stage->ambience.time, SURFACE_TIME_SPAN);
    float hold = spectacle_hold(&stage->spectacle, stage->now);
    list->lighting.ambient =
        rgba_mix(paint_or(region_of(stage)->ambient, PAINT_STEEL), PAINT_INK, HOUSE_DIMMING * hold);
    list->lighting.shade = CORNER_SHADE;
    list->lighting.vignette = vignette(gauges, stage);
    float veil = 1 - ease_out(tween_progress(stage->arrival, stage->now));
    list->fade = rgba_faded(rgba_mix(list->lighting.darkness, PAINT_PORTAL, 0.25f), veil);

    Vec2 lamp = camera_pixel(&stage->camera, stage->knight_place);
    draw_light(list, lamp, LAMP_RADIUS * stage->camera.tile, PAINT_LAMP, LAMP_INTENSITY * (1 - hold));
    draw_light(list, camera_pixel(&stage->camera, stage->spectacle.place), SPOTLIGHT_RADIUS * stage->camera.tile,
               PAINT_CREAM, SPOTLIGHT_INTENSITY * hold);
}

/* A mote has no state: it wanders round its home by the ambient clock. */
static void draw_mote(const ViewStage *stage, DrawList *list, Cell patch, int32_t index, Rgba colour) {
    uint64_t seed = hash_fold(cell_seed(patch), (uint64_t)index);
    Vec2 home = vec_scale((Vec2){(float)patch.x + noise(seed, 0), (float)patch.y + noise(seed, 1)}, MOTE_PATCH_SIDE);
    float life = stage_cycle(stage, 5 + 5 * noise(seed, 2), noise(seed, 3));
    Vec2 at = {home.x + 0.5f * stage_wave(stage, 6, noise(seed, 4)) + life, home.y - 1.4f * life};
    Vec2 pixel = camera_pixel(&stage->camera, at);
    float brightness = ease_arch(life) * fog_presence(&stage->fog, cell_under(at));
    if (brightness <= 0 || !box_contains(list->clips[0], pixel)) return;
    float radius = stage->camera.tile * (0.022f + 0.02f * noise(seed, 5));
    draw_glow(list, pixel, radius * 5, rgba_faded(colour, 0.25f * brightness));
    draw_circle(list, pixel, radius, rgba_faded(colour, 0.7f * brightness));
}

void atmosphere_draw_motes(const ViewStage *stage, DrawList *list) {
    Colour colour = region_of(stage)->motes;
    if (!colour || stage->options.reduced_motion) return;
    CellRange cells = camera_range(&stage->camera, 2);
    CellRange patches = {{cells.first.x / MOTE_PATCH_SIDE, cells.first.y / MOTE_PATCH_SIDE},
                         {cells.last.x / MOTE_PATCH_SIDE, cells.last.y / MOTE_PATCH_SIDE}};
    EACH_CELL_IN (patch, patches) {
        for (int32_t i = 0; i < int_min(stage->motion.motes, MOTES_A_PATCH_LIMIT); i++)
            draw_mote(stage, list, patch, i, rgba_hex(colour));
    }
}
