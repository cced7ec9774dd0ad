#include "view/effects/specks.h"

static const struct {
    ParticleKind kind;
    float count, reach;   /* of a spray */
    float period, flying; /* when it is given off: seconds from one to the next, and for how many of those it shows */
} SPECKS[SPECK_COUNT] = {
    [SPECK_EMBERS] = {PARTICLE_EMBER, 4, 0.5f, 1.9f, 1.5f}, [SPECK_STEAM] = {PARTICLE_STEAM, 3, 0.45f, 2.6f, 1.6f},
    [SPECK_DUST] = {PARTICLE_DUST, 4, 0.6f, 3, 1.2f},       [SPECK_BUBBLES] = {PARTICLE_BUBBLE, 3, 0.2f, 0.9f, 0.7f},
    [SPECK_DROPS] = {PARTICLE_DROP, 5, 0.5f, 2.5f, 0.5f},   [SPECK_SPARKS] = {PARTICLE_SPARK, 3, 0.55f, 1.1f, 0.35f},
    [SPECK_GLINTS] = {PARTICLE_GLINT, 2, 0.3f, 7, 1.3f},    [SPECK_SHARDS] = {PARTICLE_SHARD, 6, 0.9f, 3, 0.6f},
};

Spray specks_spray(Speck speck, Vec2 at, Rgba colour, float strength) {
    return (Spray){SPECKS[speck].kind, (int32_t)ceilf(SPECKS[speck].count * strength), at, colour,
                   .reach = SPECKS[speck].reach};
}

Rgba specks_colour(const TerrainDef *terrain) {
    if (terrain->liquid && terrain->look == LOOK_TILE) return PAINT_WATER;
    if (terrain->light.colour) return rgba_mix(rgba_hex(terrain->light.colour), PAINT_CREAM, 0.45f);
    return rgba_mix(paint_or(terrain->rim, paint_or(terrain->colour, PAINT_DUST)), PAINT_WHITE, 0.35f);
}

void specks_draw_given_off(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float size) {
    Speck speck = terrain->gives_off;
    double age = stage->ambience.time / SPECKS[speck].period + noise(cell_seed(cell), 1);
    float t = (float)fmod(age, 1) * SPECKS[speck].period / SPECKS[speck].flying;
    if (t >= 1 || size <= 0) return;
    uint64_t seed = hash_fold(cell_seed(cell), (uint64_t)age);
    /* Those of a fixture come from its top. */
    Vec2 start = vec_polar(FULL_TURN * noise(seed, 0), terrain->wall ? 0.1f : 0.4f * noise(seed, 1));
    Particle particle = {
        .kind = SPECKS[speck].kind,
        .from = vec_raised(vec_add(cell_centre(cell), start), terrain->wall ? 0.25f : 0),
        .reach = vec_polar(FULL_TURN * noise(seed, 2), SPECKS[speck].reach * noise(seed, 3)),
        .rise = 0.5f + 0.5f * noise(seed, 4),
        .size = size * ramp(t, 0, 0.15f) * (0.6f + 0.4f * noise(seed, 5)),
        .colour = specks_colour(terrain),
    };
    particles_draw_loose(stage, list, particle, t);
}
