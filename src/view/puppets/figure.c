#include "view/puppets/figure.h"

static const float KNIGHT_SIZE = 1.14f, PORTAL_SIZE = 1.55f, HIVE_SIZE = 1.3f, ITEM_SIZE = 0.75f, ELITE_GROWTH = 1.22f;

static const char *const STANCE_POSES[] = {
    [STANCE_CAST] = "cast", [STANCE_STRIKE] = "strike", [STANCE_HURT] = "hurt", [STANCE_FALL] = "fall"};

/* Zeroed for an ordinary one. */
static CrystalLook grown_crystal(const ViewStage *stage, int32_t worth) {
    const MotionDef *motion = &stage->motion;
    if (motion->huge_crystal && worth >= motion->huge_crystal)
        return (CrystalLook){"props/crystal-huge", rgba_hex(0xf58ad0)};
    if (motion->large_crystal && worth >= motion->large_crystal)
        return (CrystalLook){"props/crystal-large", rgba_hex(0x6aa8ff)};
    return (CrystalLook){0};
}

CrystalLook crystal_look(const ViewStage *stage, int32_t worth) {
    CrystalLook grown = grown_crystal(stage, worth);
    return grown.sprite ? grown : (CrystalLook){role_sprite(stage->world, ROLE_CRYSTAL, 0), PAINT_CRYSTAL};
}

TerrainLook hazard_look(const HazardDef *hazard, bool is_own) {
    if (hazard->look != LOOK_TILE || !is_own) return hazard->look;
    bool stands_out = hazard->on_tick || hazard->on_expire || hazard->single_use || hazard->lures || !hazard->turns;
    return stands_out || hazard->on_stay.count + hazard->on_enter.count == 0 ? LOOK_TILE : LOOK_POOL;
}

/* Enemy sprites face west. A sleeper lies either way, and one that goes north or south faces the knight. */
static bool faces_east(const ViewStage *stage, const Figure *figure) {
    const Entity *entity = figure->entity;
    if (entity && !entity_has(entity, ENTITY_AWAKE)) return cell_seed(entity->physics.cell) % 2;
    Direction facing = entity ? entity->physics.facing : DIRECTION_NONE;
    if (figure->puppet && figure->puppet->turned) facing = figure->puppet->turned;
    if (facing == DIRECTION_EAST || facing == DIRECTION_WEST) return facing == DIRECTION_EAST;
    return figure_cell(figure).x < world_knight(stage->world)->physics.cell.x;
}

/* An entity that has gone, or whose puppet is still of the kind that it was, has no graphics to go by. */
static const char *own_sprite(const World *world, const Figure *figure) {
    Actor actor = figure_actor(figure);
    if (figure->entity && figure->entity->kind == actor.kind) return figure->entity->graphics.sprite;
    return role_sprite(world, actor.role, actor.kind);
}

Appearance figure_appearance(const ViewStage *stage, const Figure *figure) {
    const World *world = stage->world;
    Actor actor = figure_actor(figure);
    Appearance look = {own_sprite(world, figure), .size = 1};
    switch (actor.role) {
    case ROLE_KNIGHT: return (Appearance){look.sprite, KNIGHT_SIZE, .flip = stage->knight_faces_west};
    case ROLE_ENEMY: {
        const EnemyDef *kind = defs_enemy(world->defs, actor.kind);
        float size = (float)kind->size / 100 * (actor.affix ? ELITE_GROWTH : 1);
        return (Appearance){look.sprite, size, faces_east(stage, figure), kind->light};
    }
    case ROLE_OBSTACLE: look.glow = defs_prop(world->defs, actor.kind)->light; break;
    case ROLE_HAZARD: look.glow = defs_hazard(world->defs, actor.kind)->light; break;
    case ROLE_ITEM: {
        ItemFace face = item_face(world, actor.kind);
        if (!face.known) look.sprite = face.sprite;
        look.size = ITEM_SIZE;
        break;
    }
    case ROLE_CRYSTAL: {
        const char *grown = grown_crystal(stage, figure_worth(figure)).sprite;
        if (grown) look.sprite = grown;
        look.size = CRYSTAL_SIZE;
        break;
    }
    case ROLE_PORTAL: look.size = PORTAL_SIZE; break;
    case ROLE_HIVE: look.size = HIVE_SIZE; break;
    case ROLE_CHEST:
    case ROLE_COOLDOWN:
    case ROLE_NONE:
    case ROLE_COUNT: break;
    }
    return look;
}

Pose figure_pose(const ViewStage *stage, const Figure *figure) {
    return figure->puppet ? puppet_pose(stage, figure->puppet) : (Pose){.place = cell_centre(figure_cell(figure))};
}

SpriteDraw figure_sprite(const ViewStage *stage, Appearance look, Pose pose) {
    return (SpriteDraw){
        .box = camera_box(&stage->camera, vec_raised(pose.place, pose.lift + figure_rise(look.size)), look.size),
        .pose = STANCE_POSES[pose.stance],
        .grow = pose.grow,
        .rotation = pose.lean,
        .pivot = {0, FEET},
        .flip = look.flip,
    };
}

void figure_draw_shadow(const ViewStage *stage, DrawList *list, Vec2 place, float width) {
    float grow = width / SHADOW_SIZE - 1;
    Box box = camera_box(&stage->camera, vec_raised(place, -0.36f), SHADOW_SIZE);
    draw_sprite(list, "effects/shadow", &(SpriteDraw){.box = box, .grow = {grow, grow}});
}
