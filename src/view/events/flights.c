#include "view/events/flights.h"

/* Item sprites point north-east. */
static const float ITEM_TILT = QUARTER_TURN / 2;

float flights_start(Effects *effects, ViewStage *stage, const Event *event) {
    const Defs *defs = stage->world->defs;
    Vec2 from = cell_centre(event->from), to = cell_centre(event->to);
    float distance = vec_distance(from, to);
    if (event->type == EVENT_ZAPPED) {
        Rgba colour = paint_or(defs_ability(defs, event->zapped.ability)->colour, PAINT_CREAM);
        if (event->zapped.ability)
            sprite_effects_add(&effects->sprites, stage,
                               (SpriteEffect){stage_tween(stage, stage->motion.effect_ms), SPRITE_EFFECT_BEAM, from, to,
                                              colour, .size = 0.1f});
        particles_spray(&effects->particles, stage,
                        (Spray){event->zapped.ability ? PARTICLE_SPARK : PARTICLE_STEAM, 5,
                                vec_add(from, vec_scale(vec_heading(from, to), 0.5f)), colour, .reach = 0.4f});
        return 0;
    }
    if (distance == 0) return 0;
    SpriteEffect flight = {.kind = SPRITE_EFFECT_MISSILE,
                           .from = from,
                           .to = to,
                           .colour = rgba_faded(PAINT_CREAM, 0.5f),
                           .size = MISSILE_SIZE};
    flight.sprite = item_face(stage->world, event->who.kind).sprite;
    flight.life = (Tween){stage->moment, stage_seconds(stage, stage->motion.missile_ms) * (distance + 2)};
    const ItemDef *item = defs_item(defs, event->who.kind);
    bool lobbed = event->type == EVENT_THROWN && item->lobbed;
    if (event->type == EVENT_THROWN && item->category == CATEGORY_AMMUNITION && !lobbed) {
        sprite_effect_point_along(&flight, ITEM_TILT);
    } else {
        flight.life.seconds *= event->type == EVENT_DROPPED ? 2 : 1.2f;
        flight.spin = FULL_TURN * ceilf(distance / 4);
        flight.arc = lobbed ? 0.4f + 0.16f * distance : 0.5f;
    }
    sprite_effects_add(&effects->sprites, stage, flight);
    return flight.life.seconds;
}
