#include "view/map/things.h"

#include "view/map/atmosphere.h"
#include "view/map/portals.h"

static const Glow CHEST_GLOW = {0xb88a3a, 1};

/* The knight's own hazards are drawn small and faint, and light little, so that danger shows. */
static const float OWN_HAZARD_SIZE = 0.74f, OWN_HAZARD_DROP = 0.1f, OWN_HAZARD_FADE = 0.2f;

/* Where each of several things on a cell lies, the front one first. */
static const Vec2 SCATTER[PILE_SHOWN] = {{0, 0.06f}, {-0.2f, -0.1f}, {0.21f, -0.07f}};

/* A speech bubble over someone whom the knight has yet to talk to. */
static void draw_greeting(const ViewStage *stage, DrawList *list, Vec2 at, float phase) {
    Box box =
        camera_box(&stage->camera, (Vec2){at.x + 0.3f, at.y - 0.62f + 0.04f * stage_wave(stage, 1.6f, phase)}, 0.45f);
    list->layer = LAYER_OVERLAY;
    draw_sprite(list, "effects/speech", &(SpriteDraw){.box = box});
    list->layer = LAYER_WORLD;
}

static void draw_thing(const ViewStage *stage, DrawList *list, const Figure *figure, Vec2 offset) {
    Role role = figure_actor(figure).role;
    Cell cell = figure_cell(figure);
    const Entity *entity = figure->entity;
    Appearance look = figure_appearance(stage, figure);
    Pose pose = figure_pose(stage, figure);
    uint64_t seed = cell_seed(cell);
    float phase = noise(seed, 0) + offset.x, breath = stage_amplitude(stage, stage->motion.breath);
    pose.place = vec_add(pose.place, offset);

    if (role == ROLE_ITEM) {
        figure_draw_shadow(stage, list, pose.place, SHADOW_SIZE);
        pose.lift += 0.14f + 1.5f * breath * stage_wave(stage, 1.7f, phase);
    } else if (role == ROLE_HAZARD && look.glow.colour) {
        pose.grow.y += 2 * breath * stage_wave(stage, 0.8f, phase);
    } else if (role == ROLE_OBSTACLE && entity && !entity->dialogue) {
        look.flip = seed % 2;
    }
    bool is_own_hazard = role == ROLE_HAZARD && entity && !entities_are_hostile(entity, world_knight(stage->world));
    if (is_own_hazard) {
        look.size *= OWN_HAZARD_SIZE;
        pose.lift -= OWN_HAZARD_DROP;
        look.glow.radius /= 2;
    }
    SpriteDraw sprite = figure_sprite(stage, look, pose);
    if (is_own_hazard) sprite.fade = OWN_HAZARD_FADE;
    if (role == ROLE_PORTAL && entity)
        portals_draw(stage, entity, list, &sprite);
    else
        draw_sprite(list, look.sprite, &sprite);

    if (role == ROLE_CHEST) look.glow = CHEST_GLOW;
    atmosphere_glow(stage, list, pose.place, look.glow, seed);
    if (role == ROLE_OBSTACLE && entity && entity->dialogue && !entity_has(entity, ENTITY_INVESTIGATED) &&
        fog_shows(&stage->fog, cell))
        draw_greeting(stage, list, pose.place, phase);
}

void things_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile) {
    Cell cell = figure_cell(pile->members[0]);
    if (!fog_knows(&stage->fog, cell)) return;
    Actor actor = figure_actor(pile->members[0]);
    /* A hazard that comes and goes is no more remembered than an enemy is. */
    const HazardDef *hazard = defs_hazard(stage->world->defs, actor.role == ROLE_HAZARD ? actor.kind : 0);
    if (hazard->turns > 0 && !hazard->held_within && !fog_shows(&stage->fog, cell)) return;
    int32_t shown = actor.role == ROLE_HAZARD ? 1 : int_min(pile->count, PILE_SHOWN);
    for (int32_t i = shown - 1; i >= 0; i--)
        draw_thing(stage, list, pile->members[i], shown > 1 ? SCATTER[i] : (Vec2){0});
}
