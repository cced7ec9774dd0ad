#include "view/events/perform_ground.h"

#include "view/effects/specks.h"

/* Of the cells of an explosion, one in so many has a glare and a shock wave. */
enum { BLAST_SPACING = 6 };

/* In hundredths of a cell. */
enum { SMOKE_RISE = 60 };

static void throw_specks(const Act *act, Speck speck, Vec2 at, Rgba colour, float strength) {
    if (speck) act_add_particles(act, specks_spray(speck, at, colour, strength));
}

static void explode(const Act *act, const ElementDef *splash) {
    ViewStage *stage = act->stage;
    uint64_t seed = cell_seed(act->event->to);
    Vec2 at = vec_add(act->to, vec_polar(FULL_TURN * noise(seed, 0), 0.3f));
    Rgba colour = rgba_mix(PAINT_EMBER, PAINT_DANGER, 0.5f * noise(seed, 1));
    act_add_effect(act, (SpriteEffect){stage_tween(stage, 2 * stage->motion.effect_ms), SPRITE_EFFECT_FIREBALL, at,
                                       vec_raised(at, stage_amplitude(stage, SMOKE_RISE)), colour,
                                       noise(seed, 2) < 0.4f ? 1.9f : 1.4f, .flip = noise(seed, 3) < 0.5f});
    act_sound(act, splash->sound, 1);
    stage_jolt(stage, 0.7f);
    if (seed % BLAST_SPACING) return;
    act_mark(act, SPRITE_EFFECT_GLARE, stage->motion.effect_ms, colour, 1.6f);
    act_mark(act, SPRITE_EFFECT_RING, stage->motion.effect_ms, PAINT_CREAM, 1.7f);
}

/* What the element is seen to do to `terrain`. With `is_heard`, the terrain has made a sound already. */
static void show_element(const Act *act, const TerrainDef *terrain, Ref ref, bool is_heard) {
    if (!ref) return;
    ViewStage *stage = act->stage;
    const ElementDef *element = defs_element(act->defs, ref);
    const Reaction *reaction = terrain->reactions.to[ref];
    Rgba colour = paint_or(element->colour, PAINT_CREAM);
    bool chains = reaction && reaction->chain;
    throw_specks(act, element->spray, act->to, colour, 0.6f);
    if (chains || !is_heard) act_sound(act, element->sound, 0.8f);
    if (element->arcs && vec_distance(act->from, act->to) <= 1)
        act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.effect_ms), SPRITE_EFFECT_LIGHTNING,
                                           act->from, act->to, colour, .size = 1});
    if (reaction && reaction->splash) explode(act, defs_element(act->defs, reaction->splash));
}

static void show_ending(const Act *act, const TerrainDef *terrain) {
    act_sound(act, terrain->end_sound, 0.9f);
    if (terrain->ends == END_FADES) return;
    if (terrain->ends == END_BREAKS)
        throw_specks(act, SPECK_SHARDS, act->to, specks_colour(terrain), terrain->wall ? 2 : 0.7f);
    if (!terrain->wall) return;
    act_kick_dust(act, act->to, 5, 0.7f);
    stage_shake(act->stage, terrain->ends == END_BREAKS ? 0.5f : 0.2f);
}

void perform_ground_changed(const Act *act) {
    if (!act->seen) {
        /* A gate that lifts out of sight is still heard, so that a lever never seems to do nothing. */
        const TerrainDef *gone = defs_terrain(act->defs, act->event->ground_changed.was);
        if (gone->ends == END_LIFTS) stage_sound(act->stage, gone->end_sound, act->to, 0.7f);
        return;
    }
    const GroundChangedEvent *change = &act->event->ground_changed;
    const TerrainDef *was = defs_terrain(act->defs, change->was), *now = defs_terrain(act->defs, change->now);
    bool has_ended = change->was != change->under, has_appeared = change->now != change->was_under;
    if (has_ended) show_ending(act, was);
    if (has_appeared) {
        act_sound(act, now->sound, 0.9f);
        throw_specks(act, now->spray, act->to, specks_colour(now), 1);
    }
    show_element(act, was, change->element, (has_ended && *was->end_sound) || (has_appeared && *now->sound));
}

void perform_ground_reacted(const Act *act) {
    const GroundReactedEvent *reaction = &act->event->ground_reacted;
    if (act->seen) show_element(act, defs_terrain(act->defs, reaction->terrain), reaction->element, false);
}

void perform_footing(const Act *act) {
    const World *world = act->stage->world;
    const Event *event = act->event;
    Motion motion = event->moved.motion;
    /* The horde's own steps would never be quiet. */
    if (!act->seen || motion == MOTION_TELEPORT || (!act->is_knight && !motion_is_forced(motion))) return;
    const TerrainDef *onto = ground_terrain(world, event->to);
    bool is_borne = (motion == MOTION_SLID || motion == MOTION_CARRIED) && !onto->chasm;
    const TerrainDef *terrain = is_borne ? ground_terrain(world, event->from) : onto;
    if (!act->is_knight && terrain->low && defs_enemy(act->defs, event->who.kind)->flies) return;
    act_sound(act, terrain->step_sound, act->is_knight || terrain->chasm ? 0.9f : 0.5f);

    /* A slide leaves a wake. */
    Tween travel = act->puppet->travel;
    int32_t sprays = motion == MOTION_SLID ? (int32_t)ceilf(vec_distance(act->from, act->to)) : 1;
    for (int32_t i = 1; i <= sprays; i++) {
        float along = (float)i / (float)sprays;
        act->stage->moment = travel.start + travel.seconds * along;
        Vec2 feet = vec_raised(vec_mix(act->from, act->to, along), -0.3f);
        throw_specks(act, terrain->spray, feet, specks_colour(terrain), 1);
    }
}
