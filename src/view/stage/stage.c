#include "view/stage/stage.h"

/* Ambient motion slows down over this share of the time to rest. */
static const float SLOWING_SHARE = 0.25f;

static const float WIDEST_PAN = 0.75f, HALF_VOLUME_DISTANCE = 12;
static const float SHAKE_SECONDS = 0.3f;

float stage_ambient_speed(const ViewStage *stage) {
    float rest = (float)stage->motion.rest_ms / 1000;
    if (stage->options.reduced_motion || stage->ambience.idle >= rest) return 0;
    return 1 - ramp(stage->ambience.idle, rest * (1 - SLOWING_SHARE), rest);
}

ViewCue *stage_sound(ViewStage *stage, const char *sound, Vec2 at, float volume) {
    if (!sound || !*sound) return NULL;
    const Camera *camera = &stage->camera;
    float pan = WIDEST_PAN * float_clamp((at.x - camera->centre.x) * camera->tile * 2 / camera->screen.x, -1, 1);
    volume /= 1 + vec_distance(at, stage->knight_place) / HALF_VOLUME_DISTANCE;
    return cues_add_sound(&stage->cues, sound, pan, volume);
}

void stage_shake(ViewStage *stage, float strength) {
    if (stage->options.no_shake || stage->options.instant) return;
    float reach = stage_amplitude(stage, stage->motion.shake) * strength;
    if (reach <= camera_shake_left(&stage->camera, stage->now)) return;
    stage->camera.shake_strength = reach;
    stage->camera.shake = (Tween){stage->moment, SHAKE_SECONDS};
}

void stage_jolt(ViewStage *stage, float strength) {
    stage_shake(stage, strength);
    cues_add_rumble(&stage->cues, strength);
}

bool stage_is_foe(const ViewStage *stage, Actor actor) {
    if (!role_is_creature(actor.role)) return false;
    const World *world = stage->world;
    const Entity *entity = world_entity(world, actor.handle);
    /* The knight and the hive never leave the world, so one that has gone has an enemy's definition. */
    Side side = entity ? entity->side : defs_enemy(world->defs, actor.kind)->side;
    return sides_are_hostile(side, world_knight(world)->side);
}

void stage_find_boss(ViewStage *stage) {
    const World *world = stage->world;
    const Entity *knight = world_knight(world);
    int32_t nearest = INT32_MAX;
    stage->boss = (Handle){0};
    EACH_ENTITY (entity, world) {
        if (!actor_is_boss(world->defs, actor_of(entity)) || !entity_has(entity, ENTITY_AWAKE)) continue;
        int32_t distance = cell_distance(entity->physics.cell, knight->physics.cell);
        if (distance >= nearest || !entities_are_hostile(entity, knight)) continue;
        nearest = distance;
        stage->boss = entity->handle;
    }
}
