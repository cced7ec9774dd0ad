#include "view/events/casts.h"

/* A huge area gets its sprite effects on only this many cells. */
enum { CELL_LIMIT = 100, SWIRL_BLADES = 3 };

static const float SKY_HEIGHT = 5, WIDEST_SWEEP = 7.5f;

typedef struct ShownCast {
    ViewStage *stage;
    Effects *effects;
    const AbilityDef *ability;
    const Event *cells; /* its EVENT_CAST_CELLs */
    int32_t count;
    Cell source, centre; /* the centre is where the shape spreads from */
    float reach;         /* from the centre to the farthest cell */
    Direction direction;
    double start;
    float seconds, seconds_a_cell;
    Rgba colour;
    bool is_own; /* of the knight, or of anything on his side */
} ShownCast;

static Vec2 cell_place(const ShownCast *cast, int32_t index) {
    return cell_centre(cast->cells[index].to);
}

static bool has_sprite(const ShownCast *cast) {
    return *cast->ability->head.sprite != '\0';
}

/* Whether its cells are picked one by one, and not spread over an area. */
static bool is_scattered(const ShownCast *cast) {
    return cast->ability->shape == SHAPE_NEAREST || cast->ability->shape == SHAPE_CHAIN;
}

static bool is_round(const ShownCast *cast) {
    Shape shape = cast->ability->shape;
    return shape == SHAPE_BLAST || shape == SHAPE_RING || shape == SHAPE_BAND || shape == SHAPE_ADJACENT ||
           shape == SHAPE_SELF;
}

/* Fills in the ability's colour and sprite. */
static void add_effect(const ShownCast *cast, SpriteEffect effect) {
    effect.colour = cast->colour;
    effect.is_quiet = cast->is_own;
    effect.sprite = cast->ability->head.sprite;
    sprite_effects_add(&cast->effects->sprites, cast->stage, effect);
}

static void spray(const ShownCast *cast, double at, Spray particles) {
    particles.colour = cast->colour;
    cast->stage->moment = at;
    if (fog_shows(&cast->stage->fog, cell_under(particles.at)))
        particles_spray(&cast->effects->particles, cast->stage, particles);
}

static Impact spreading(const ShownCast *cast, double at, float seconds_a_cell) {
    return (Impact){at, cast->centre, seconds_a_cell, cast->reach};
}

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Whether a missile or a beam should end on this cell: the shape goes no farther that way. */
static bool is_tip(const ShownCast *cast, int32_t index) {
    Cell cell = cast->cells[index].to;
    if (is_scattered(cast)) return true;
    if (cast->ability->shape == SHAPE_BLAST && !cell_equal(cast->source, cast->centre))
        return cell_equal(cell, cast->centre);
    Cell beyond = {cell.x + sign(cell.x - cast->source.x), cell.y + sign(cell.y - cast->source.y)};
    if (cast->ability->shape == SHAPE_CONE) beyond = cell_step(cell, cast->direction);
    for (int32_t i = 0; i < cast->count; i++)
        if (cell_equal(cast->cells[i].to, beyond)) return false;
    return true;
}

/* Where the missile or beam to this cell comes from. */
static Vec2 launch_place(const ShownCast *cast, int32_t index) {
    return cast->ability->shape == SHAPE_CHAIN && index > 0 ? cell_place(cast, index - 1) : cell_centre(cast->source);
}

static void explode(const ShownCast *cast, double at, Vec2 centre, float radius) {
    Tween life = {at, cast->seconds};
    add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_GLARE, centre, centre, .size = radius + 0.5f});
    add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_RING, centre, centre, .size = radius + 0.55f});
    spray(cast, at, (Spray){PARTICLE_SPARK, 5 + (int32_t)(4 * radius), centre, .reach = radius + 0.7f});
}

/* Bursts once over a round area, and else on each cell. */
static Impact burst_at(const ShownCast *cast, double at) {
    if (is_round(cast)) {
        explode(cast, at, cell_centre(cast->centre), cast->reach);
        return spreading(cast, at, cast->seconds_a_cell);
    }
    Impact impact = spreading(cast, at, is_scattered(cast) ? 0 : cast->seconds_a_cell);
    for (int32_t i = 0; i < cast->count; i++)
        explode(cast, impact_time(impact, cast->cells[i].to), cell_place(cast, i), 0);
    return impact;
}

static Impact start_slash(const ShownCast *cast) {
    Vec2 source = cell_centre(cast->source);
    Tween life = {cast->start, cast->seconds * 0.8f};
    bool one_sweep = cast->ability->shape == SHAPE_ARC && cast->direction;
    float angle = direction_angle(cast->direction);
    if (one_sweep) {
        Vec2 at = vec_add(source, vec_polar(angle, 0.4f * cast->reach));
        sprite_effects_add(&cast->effects->sprites, cast->stage,
                           (SpriteEffect){life, SPRITE_EFFECT_SLASH, at, at, cast->colour,
                                          float_min(roundf(cast->reach) + 1.5f, WIDEST_SWEEP), .angle = angle,
                                          .spin = 1.3f, .is_quiet = cast->is_own});
        if (has_sprite(cast))
            add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_ORBIT, source, source, .size = 1.1f,
                                            .angle = angle - QUARTER_TURN, .spin = HALF_TURN, .arc = 1.1f});
    }
    for (int32_t i = 0; i < cast->count && !one_sweep; i++)
        add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_SLASH, cell_place(cast, i), cell_place(cast, i),
                                        .size = 1.1f, .angle = vec_angle(source, cell_place(cast, i)), .spin = 1.2f});
    return (Impact){.at = cast->start + life.seconds * 0.15f};
}

static Impact start_bolt(const ShownCast *cast) {
    double start = cast->start;
    float farthest = 0, take_off = cast->seconds_a_cell * (is_scattered(cast) ? 4 : 2);
    for (int32_t i = 0; i < cast->count; i++) {
        if (!is_tip(cast, i)) continue;
        SpriteEffect missile = {.kind = SPRITE_EFFECT_MISSILE,
                                .from = launch_place(cast, i),
                                .to = cell_place(cast, i),
                                .size = MISSILE_SIZE};
        float distance = vec_distance(missile.from, missile.to);
        missile.life = (Tween){start, take_off + cast->seconds_a_cell * distance};
        if (is_scattered(cast)) missile.arc = stage_random(cast->stage, -0.5f, 0.9f);
        sprite_effect_point_along(&missile, 0);
        add_effect(cast, missile);
        spray(cast, tween_end(missile.life), (Spray){PARTICLE_SPARK, 4, missile.to, .reach = 0.6f});
        if (cast->ability->shape == SHAPE_CHAIN) start += missile.life.seconds / 2;
        farthest = float_max(farthest, distance);
    }
    Impact impact = {cast->start + take_off, cast->source, cast->seconds_a_cell, farthest};
    return cast->ability->shape == SHAPE_BLAST ? burst_at(cast, impact_time(impact, cast->centre)) : impact;
}

static Impact start_beam(const ShownCast *cast) {
    for (int32_t i = 0; i < cast->count; i++) {
        spray(cast, cast->start, (Spray){PARTICLE_GLINT, 1, cell_place(cast, i), .reach = 0.4f});
        if (!is_tip(cast, i)) continue;
        Vec2 to = cell_place(cast, i),
             from = vec_add(launch_place(cast, i), vec_scale(vec_heading(launch_place(cast, i), to), 0.5f));
        add_effect(cast, (SpriteEffect){{cast->start, cast->seconds}, SPRITE_EFFECT_BEAM, from, to, .size = 0.3f});
        SpriteEffect head = {{cast->start, cast->seconds / 2}, SPRITE_EFFECT_MISSILE, from, to, .size = 1.4f};
        sprite_effect_point_along(&head, 0);
        if (has_sprite(cast)) add_effect(cast, head);
    }
    return (Impact){.at = cast->start + cast->seconds * 0.12f};
}

static Impact start_wave(const ShownCast *cast) {
    Vec2 centre = cell_centre(cast->centre);
    Impact impact = spreading(cast, cast->start, 1.4f * cast->seconds_a_cell);
    bool all_round = is_round(cast);
    for (int32_t ring = 0; ring < 3 && all_round; ring++)
        add_effect(cast, (SpriteEffect){{cast->start + cast->seconds * 0.2f * (float)ring, cast->seconds},
                                        SPRITE_EFFECT_RING,
                                        centre,
                                        centre,
                                        .size = cast->reach + 0.5f - 0.35f * (float)ring});
    for (int32_t i = 0; i < cast->count; i++) {
        Vec2 at = cell_place(cast, i), outward = vec_scale(vec_heading(centre, at), 0.6f);
        double arrival = impact_time(impact, cast->cells[i].to);
        if (!all_round)
            add_effect(cast, (SpriteEffect){{arrival, cast->seconds * 0.7f},
                                            SPRITE_EFFECT_SLASH,
                                            at,
                                            at,
                                            .size = 0.8f,
                                            .angle = vec_angle(centre, at)});
        spray(cast, arrival,
              (Spray){all_round ? PARTICLE_DUST : PARTICLE_STEAM, all_round ? 1 : 2, at, .reach = 0.35f,
                      .drift = outward});
    }
    return impact;
}

static Impact start_burst(const ShownCast *cast) {
    Impact impact = burst_at(cast, cast->start);
    for (int32_t i = 0; i < cast->count; i++) {
        double arrival = impact_time(impact, cast->cells[i].to);
        spray(cast, arrival, (Spray){PARTICLE_STEAM, 1, cell_place(cast, i), .reach = 0.3f});
        if (has_sprite(cast) && (is_scattered(cast) || cell_equal(cast->cells[i].to, cast->centre)))
            add_effect(cast, (SpriteEffect){{arrival, cast->seconds * 1.5f},
                                            SPRITE_EFFECT_EMBLEM,
                                            cell_place(cast, i),
                                            vec_raised(cell_place(cast, i), 0.9f),
                                            .size = MISSILE_SIZE});
    }
    return impact;
}

static Impact start_lightning(const ShownCast *cast) {
    Tween life = {cast->start, cast->seconds * 0.85f};
    for (int32_t i = 0; i < cast->count; i++) {
        if (!is_tip(cast, i)) continue;
        Vec2 at = cell_place(cast, i),
             from = cast->ability->shape == SHAPE_NEAREST ? vec_raised(at, SKY_HEIGHT) : launch_place(cast, i);
        add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_LIGHTNING, from, .to = at});
        if (i == 0) add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_GLARE, at, at, .size = 1.5f});
        spray(cast, cast->start, (Spray){PARTICLE_SPARK, 4, at, .reach = 0.8f});
    }
    return (Impact){.at = cast->start};
}

static Impact start_lob(const ShownCast *cast) {
    Vec2 source = cell_centre(cast->source);
    Tween life = {cast->start, stage_seconds(cast->stage, cast->stage->motion.lob_ms)};
    for (int32_t i = 0; i < (is_scattered(cast) ? cast->count : 1); i++) {
        Vec2 to = is_scattered(cast) ? cell_place(cast, i) : cell_centre(cast->centre);
        add_effect(cast, (SpriteEffect){life, SPRITE_EFFECT_MISSILE, source, to, .size = MISSILE_SIZE,
                                        .spin = FULL_TURN, .arc = 0.9f + 0.18f * vec_distance(source, to)});
    }
    return burst_at(cast, tween_end(life));
}

static Impact start_rain(const ShownCast *cast) {
    float seconds = 0.8f * stage_seconds(cast->stage, cast->stage->motion.lob_ms);
    Impact impact = spreading(cast, cast->start + seconds, is_scattered(cast) ? 0 : cast->seconds_a_cell);
    for (int32_t i = 0; i < cast->count; i++) {
        Vec2 at = cell_place(cast, i);
        double arrival = impact_time(impact, cast->cells[i].to);
        float size = is_scattered(cast) || cell_equal(cast->cells[i].to, cast->centre) ? 1.4f : MISSILE_SIZE;
        add_effect(cast, (SpriteEffect){{arrival - seconds, seconds}, SPRITE_EFFECT_FALL, at, at, .size = size});
        if (has_sprite(cast))
            add_effect(cast, (SpriteEffect){{arrival, cast->seconds}, SPRITE_EFFECT_REMAINS, at, at, .size = size});
        spray(cast, arrival, (Spray){PARTICLE_DUST, 3, vec_raised(at, -0.25f), .reach = 0.6f});
    }
    return impact;
}

static Impact start_spikes(const ShownCast *cast) {
    Impact impact = spreading(cast, cast->start, cast->seconds_a_cell);
    for (int32_t i = 0; i < cast->count; i++) {
        double arrival = impact_time(impact, cast->cells[i].to);
        add_effect(cast, (SpriteEffect){{arrival, cast->seconds * 1.2f},
                                        SPRITE_EFFECT_SPIKE,
                                        cell_place(cast, i),
                                        cell_place(cast, i),
                                        .size = 1,
                                        .flip = i % 2});
        spray(cast, arrival, (Spray){PARTICLE_SHARD, 1, cell_place(cast, i), .reach = 0.5f});
    }
    return impact;
}

static Impact start_swirl(const ShownCast *cast) {
    Vec2 centre = cell_centre(cast->centre);
    for (int32_t blade = 0; blade < SWIRL_BLADES; blade++)
        add_effect(cast, (SpriteEffect){{cast->start, cast->seconds * 1.3f},
                                        SPRITE_EFFECT_ORBIT,
                                        centre,
                                        centre,
                                        .size = 0.9f,
                                        .angle = FULL_TURN * (float)blade / SWIRL_BLADES,
                                        .spin = FULL_TURN * 0.75f,
                                        .arc = float_max(0.9f * cast->reach, 0.6f)});
    return (Impact){.at = cast->start + cast->seconds * 0.25f};
}

static Impact start_look(const ShownCast *cast) {
    switch (cast->ability->effect) {
    case EFFECT_SLASH: return start_slash(cast);
    case EFFECT_BOLT: return start_bolt(cast);
    case EFFECT_BEAM: return start_beam(cast);
    case EFFECT_WAVE: return start_wave(cast);
    case EFFECT_BURST: return start_burst(cast);
    case EFFECT_LIGHTNING: return start_lightning(cast);
    case EFFECT_LOB: return start_lob(cast);
    case EFFECT_RAIN: return start_rain(cast);
    case EFFECT_SPIKES: return start_spikes(cast);
    case EFFECT_SWIRL: return start_swirl(cast);
    case EFFECT_NONE:
    case EFFECT_COUNT: break;
    }
    return (Impact){.at = cast->start};
}

static bool is_on_his_side(const ViewStage *stage, Actor actor) {
    if (role_is_creature(actor.role)) return !stage_is_foe(stage, actor);
    const Entity *thing = world_entity(stage->world, actor.handle);
    return thing && thing->role == ROLE_HAZARD && !entities_are_hostile(thing, world_knight(stage->world));
}

Impact casts_start(Effects *effects, ViewStage *stage, const Event *event) {
    const AbilityDef *ability = defs_ability(stage->world->defs, event->cast.ability);
    if (ability->effect == EFFECT_NONE) return (Impact){.at = stage->moment};
    ShownCast cast = {
        .stage = stage,
        .effects = effects,
        .ability = ability,
        .cells = event + 1,
        .count = int_min(event->cast.cell_count, CELL_LIMIT),
        .source = event->from,
        .centre = ability->shape == SHAPE_BLAST || ability->shape == SHAPE_ADJACENT ? event->to : event->from,
        .direction = event->cast.direction,
        .start = stage->moment,
        .seconds = stage_seconds(stage, stage->motion.effect_ms),
        .seconds_a_cell = stage_seconds(stage, stage->motion.missile_ms),
        .colour = paint_or(ability->colour, stage_is_foe(stage, event->who) ? PAINT_EMBER : PAINT_CREAM),
        .is_own = is_on_his_side(stage, event->who),
    };
    for (int32_t i = 0; i < event->cast.cell_count; i++)
        cast.reach = float_max(cast.reach, vec_distance(cell_centre(cast.centre), cell_place(&cast, i)));
    Impact impact = start_look(&cast);
    for (int32_t i = 0; i < cast.count; i++) {
        Tween life = {impact_time(impact, cast.cells[i].to), cast.seconds};
        add_effect(&cast, (SpriteEffect){life, SPRITE_EFFECT_WASH, cell_place(&cast, i), .to = cell_place(&cast, i)});
    }
    stage->moment = cast.start;
    stage_stay_busy(stage, impact.at + cast.seconds / 2);
    return impact;
}
