#include "view/map/creatures.h"

#include "view/effects/numbers.h"
#include "view/map/atmosphere.h"
#include "view/puppets/acting.h"

static const float BUFF_TINT = 0.15f, BUFF_ICON_SIZE = 0.3f, HOVER_HEIGHT = 0.1f, LEAP_SHADOW_LIFT = 0.35f;
static const float AFFIX_SIZE = 0.42f, SLUMP = 0.3f, BOSS_SHEERNESS = 0.3f;

/* The bars and icons of common enemies fade between these distances from the knight, and their counts grow faint. */
static const float DETAIL_NEAR = 2.5f, DETAIL_FAR = 4, FAR_COUNT_OPACITY = 0.72f;

enum { BUFF_ICON_LIMIT = 3, WISPS = 3, STARS = 3 };

/* Where each member of a pile stands, the front one first; by how many are shown. */
static const Vec2 RANKS[PILE_SHOWN][PILE_SHOWN] = {
    {{0, 0}},
    {{-0.07f, 0.03f}, {0.1f, -0.13f}},
    {{0, 0.05f}, {0.15f, -0.1f}, {-0.13f, -0.2f}},
};

/* A creature as it is shown in this frame. */
typedef struct Body {
    const Figure *figure;
    const Entity *entity; /* may be NULL */
    Appearance look;
    Pose pose;
    float presence; /* from 0 in the fog to 1 in plain sight */
    float detail;   /* how plainly its small print shows */
    float phase;    /* of its idle motion, so that a crowd does not breathe in step */
    bool is_foe, asleep, hidden, winding, stunned;
} Body;

static Body body_of(const ViewStage *stage, const Figure *figure) {
    const Entity *entity = figure->entity;
    Actor actor = figure_actor(figure);
    Body body = {figure,        entity,     figure_appearance(stage, figure), figure_pose(stage, figure),
                 .presence = 1, .detail = 1};
    body.phase = noise((uint64_t)actor.handle.generation, 0);
    body.is_foe = stage_is_foe(stage, actor);
    if (actor.role != ROLE_ENEMY) return body;
    body.presence = fog_presence(&stage->fog, figure_cell(figure));
    if (figure->puppet)
        body.presence = float_mix(fog_presence(&stage->fog, figure->puppet->left), body.presence,
                                  tween_progress(figure->puppet->travel, stage->now));
    body.detail = body.presence;
    if (body.is_foe && !actor.affix && !actor_is_boss(stage->world->defs, actor) &&
        !(entity && entity_has(entity, ENTITY_OBJECTIVE)))
        body.detail *= 1 - ramp(vec_distance(body.pose.place, stage->knight_place), DETAIL_NEAR, DETAIL_FAR);
    if (body.pose.flash > 0) body.detail = body.presence;
    if (!entity) return body;
    body.asleep = !entity_has(entity, ENTITY_AWAKE);
    body.hidden = entity_has_trait(entity, TRAIT_HIDDEN);
    body.winding = entity->behaviour.windup != 0;
    body.stunned = entity_has_trait(entity, TRAIT_STUNNED);
    if (actor_is_boss(stage->world->defs, actor)) {
        if (body.winding && body.pose.stance != STANCE_STRIKE) body.pose.stance = STANCE_CAST;
        if (body.stunned) body.pose.stance = STANCE_HURT;
        acting_apply(stage, actor, &body.pose);
    }
    if (body.hidden) body.look = (Appearance){"effects/mound", .size = 1};
    return body;
}

/* Only the knight and the hive stay on the map once they are slain. */
static bool is_slain(const Body *body) {
    return body->entity && !entity_is_alive(body->entity) && puppet_hp(body->figure->puppet, body->entity) <= 0;
}

static void topple(const ViewStage *stage, Body *body) {
    float fallen = ease_overshoot(tween_progress(stage->fall, stage->now)), backward = body->look.flip ? 1 : -1;
    body->pose.stance = STANCE_FALL;
    body->pose.lean = backward * QUARTER_TURN * fallen;
    body->pose.place = vec_add(body->pose.place, vec_scale((Vec2){-backward * FEET, -0.25f}, fallen));
}

/* Breathing, hovering, and the tremble of a wind-up. */
static void add_idle_motion(const ViewStage *stage, Body *body) {
    if (is_slain(body)) {
        topple(stage, body);
        return;
    }
    Actor actor = figure_actor(body->figure);
    float breath = stage_amplitude(stage, stage->motion.breath), period = (float)stage->motion.breath_ms / 1000;
    float swell = breath * stage_wave(stage, body->asleep ? 2 * period : period, body->phase);
    if (body->asleep) swell -= 0.08f;
    if (body->stunned) {
        swell = 2 * swell - 0.1f;
        body->pose.lean += body->look.flip ? SLUMP : -SLUMP;
    }
    body->pose.grow = vec_add(body->pose.grow, (Vec2){-swell / 2, swell});
    if (actor.role == ROLE_ENEMY && defs_enemy(stage->world->defs, actor.kind)->flies && !body->asleep && !body->hidden)
        body->pose.lift += HOVER_HEIGHT + 2 * breath * stage_wave(stage, period / 2, body->phase);
    if (body->winding) body->pose.place.x += 0.7f * breath * stage_wave(stage, 0.11f, body->phase);
}

static Rgba buff_colour(const ViewStage *stage, const Entity *entity) {
    Colour colour = 0;
    EACH_BUFF (buff, stage->world, entity) {
        Colour own = defs_buff(stage->world->defs, buff->kind)->colour;
        if (own) colour = own;
    }
    return colour ? rgba_faded(rgba_hex(colour), BUFF_TINT) : (Rgba){0};
}

/* A friend's wind-up is no danger. */
static Rgba wind_up_colour(const Body *body) {
    return body->is_foe ? PAINT_DANGER : PAINT_CREAM;
}

/* A sprite's own shadow is painted in and rises with it, so a leap needs another on the ground. */
static void draw_leap_shadow(const ViewStage *stage, DrawList *list, const Body *body) {
    if (body->pose.lift > LEAP_SHADOW_LIFT) figure_draw_shadow(stage, list, body->pose.place, 0.6f * body->look.size);
}

static Rgba affix_colour(const ViewStage *stage, Ref affix) {
    return paint_or(defs_affix(stage->world->defs, affix)->colour, PAINT_GOLD);
}

static bool is_friend(const Body *body) {
    return !body->is_foe && figure_actor(body->figure).role == ROLE_ENEMY;
}

/* The plate that a friend or an elite stands on. */
static void draw_stand(const ViewStage *stage, DrawList *list, const Body *body, Rgba colour) {
    float tile = stage->camera.tile;
    Box box =
        box_around(camera_pixel(&stage->camera, vec_raised(body->pose.place, -0.28f)), 0.96f * tile, 0.36f * tile);
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = tile,
                              .fill = rgba_faded(colour, 0.25f * body->presence),
                              .border = rgba_faded(colour, 0.8f * body->presence),
                              .border_width = float_max(tile / 24, 1)});
}

static SpriteDraw body_sprite(const ViewStage *stage, const Body *body, Rgba flash) {
    SpriteDraw sprite = figure_sprite(stage, body->look, body->pose);
    sprite.fade = 1 - body->presence;
    if (body->entity) sprite.flash = buff_colour(stage, body->entity);
    if (body->pose.flash > 0 && !stage->options.no_flashes) sprite.flash = rgba_faded(flash, body->pose.flash);
    if (figure_actor(body->figure).affix) sprite.outline = affix_colour(stage, figure_actor(body->figure).affix);
    if (body->winding) sprite.outline = wind_up_colour(body);
    return sprite;
}

static void draw_sign(const ViewStage *stage, DrawList *list, const char *id, Vec2 at, float size, SpriteDraw sprite) {
    sprite.box = camera_box(&stage->camera, at, size);
    draw_sprite(list, id, &sprite);
}

static void draw_hp_bar(const ViewStage *stage, DrawList *list, const Body *body) {
    if (!body->entity) return;
    int32_t hp = puppet_hp(body->figure->puppet, body->entity);
    int32_t most = creature_stat(stage->world, body->entity, STAT_MAX_HP);
    if (hp <= 0 || body->detail <= 0 || (hp >= most && !is_friend(body))) return;
    float tile = stage->camera.tile, rim = float_max(roundf(tile / 48), 1);
    Vec2 centre = camera_pixel(&stage->camera, vec_raised(body->pose.place, body->pose.lift - 0.46f));
    Box box = box_around(centre, roundf(tile * 0.62f * float_max(body->look.size, 1)), roundf(tile * 0.075f) + 2 * rim);
    box = (Box){roundf(box.x), roundf(box.y), box.width, box.height};
    draw_box(list, &(BoxDraw){.box = box, .radius = box.height, .fill = rgba_faded(PAINT_INK, body->detail)});
    box = box_inset(box, rim);
    box.width = float_max(roundf(box.width * (float)hp / (float)most), box.height);
    Rgba colour = body->is_foe ? rgba_hex(0xd9a58f) : PAINT_FRIEND;
    draw_box(list, &(BoxDraw){.box = box, .radius = box.height, .fill = rgba_faded(colour, body->detail)});
}

static void draw_count(const ViewStage *stage, DrawList *list, const Body *body, int32_t count) {
    float tile = stage->camera.tile, height = roundf(0.34f * tile);
    Vec2 at = vec_add(body->pose.place, (Vec2){0.31f, 0.29f});
    float width = height;
    if (count >= 10) width = roundf(height * (count < 100 ? 1.25f : 1.7f));
    Box box = box_around(camera_pixel(&stage->camera, at), width, height);
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = height,
                              .fill = rgba_faded(PAINT_INK, body->presence),
                              .border = rgba_faded(PAINT_BRASS, body->detail),
                              .border_width = float_max(tile / 40, 1)});
    numbers_write(stage, list, at, 0.27f,
                  rgba_faded(PAINT_CREAM, float_max(FAR_COUNT_OPACITY * body->presence, body->detail)), "", count);
}

static void draw_buff_icons(const ViewStage *stage, DrawList *list, const Body *body) {
    int32_t shown = 0;
    EACH_BUFF (buff, stage->world, body->entity) {
        if (shown == BUFF_ICON_LIMIT || body->detail <= 0) break;
        Vec2 at = vec_add(body->pose.place, (Vec2){-0.36f, -0.36f + BUFF_ICON_SIZE * (float)shown++});
        draw_sign(stage, list, defs_buff(stage->world->defs, buff->kind)->head.sprite, at, BUFF_ICON_SIZE,
                  (SpriteDraw){.fade = 1 - body->detail});
    }
}

static void draw_steam(const ViewStage *stage, DrawList *list, const Body *body, Vec2 head) {
    for (int32_t wisp = 0; wisp < WISPS && !stage->options.reduced_motion; wisp++) {
        float t = stage_cycle(stage, 0.9f, (float)wisp / WISPS + body->phase), side = (float)(wisp - 1);
        Vec2 at = {head.x + side * (0.2f + 0.25f * t), head.y + 0.15f - 0.5f * t};
        draw_sign(stage, list, "effects/puff", at, 0.36f,
                  (SpriteDraw){.grow = {t - 0.6f, t - 0.6f}, .fade = 1 - 0.7f * body->presence * ease_arch(t)});
    }
}

/* For how many turns more, by the longest buff that stuns it; 0 if none of them ends. */
static int32_t turns_stunned(const World *world, const Entity *entity) {
    int32_t turns = 0;
    EACH_BUFF (buff, world, entity)
        if (defs_buff(world->defs, buff->kind)->perks.traits & trait_bit(TRAIT_STUNNED))
            turns = int_max(turns, buff->turns - buff->age);
    return turns;
}

/* Stars go round the number of turns for which it cannot act. */
static void draw_daze(const ViewStage *stage, DrawList *list, const Body *body, Vec2 head) {
    for (int32_t star = 0; star < STARS; star++) {
        Vec2 way = vec_polar(FULL_TURN * stage_cycle(stage, 1.8f, (float)star / STARS), 0.4f);
        draw_sign(stage, list, "effects/dizzy", (Vec2){head.x + way.x, head.y + way.y * 0.35f}, 0.28f,
                  (SpriteDraw){.grow = {way.y / 2, way.y / 2}, .fade = 1 - body->presence});
    }
    int32_t turns = turns_stunned(stage->world, body->entity);
    if (turns > 1)
        numbers_write(stage, list, vec_raised(head, 0.2f), 0.32f, rgba_faded(PAINT_GOLD, body->presence), "", turns);
}

static void draw_state(const ViewStage *stage, DrawList *list, const Body *body) {
    Vec2 head = vec_raised(body->pose.place, 0.85f * body->look.size - FEET);
    SpriteDraw plain = {.fade = 1 - body->presence};
    if (body->asleep) {
        Vec2 at = {head.x + 0.25f, head.y + 0.1f + 0.05f * stage_wave(stage, 2.6f, body->phase)};
        draw_sign(stage, list, "effects/sleep", at, 0.38f, plain);
    } else if (body->stunned) {
        draw_daze(stage, list, body, head);
    } else if (body->winding) {
        draw_steam(stage, list, body, head);
        plain.tint = wind_up_colour(body);
        draw_sign(stage, list, "effects/alert", vec_raised(head, 0.15f), 0.42f, plain);
    }
    if (entity_has_trait(body->entity, TRAIT_SHIELDED) && body->entity->physics.facing) {
        SpriteDraw guard = {
            .rotation = direction_angle(body->entity->physics.facing), .fade = plain.fade, .tint = PAINT_WATER};
        draw_sign(stage, list, "effects/guard", body->pose.place, 1.15f, guard);
    }
    if (is_friend(body))
        draw_sign(stage, list, "effects/heart", vec_add(body->pose.place, (Vec2){0.36f, -0.34f}), 0.28f,
                  (SpriteDraw){.fade = plain.fade, .tint = PAINT_HEALING});
    if (!body->hidden) draw_buff_icons(stage, list, body);
}

/* A boss is larger than his cell, so the lines of warnings would cut him up. They show through him instead. */
static void draw_boss_over_lines(const ViewStage *stage, DrawList *list, const Body *boss) {
    SpriteDraw sprite = body_sprite(stage, boss, PAINT_WHITE);
    sprite.fade = float_mix(1, BOSS_SHEERNESS, boss->presence);
    sprite.outline = (Rgba){0};
    draw_sprite(list, boss->look.sprite, &sprite);
}

void creatures_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile) {
    Body front = body_of(stage, pile->members[0]);
    if (front.presence <= 0) return;
    add_idle_motion(stage, &front);
    draw_leap_shadow(stage, list, &front);
    bool has_elite = pile->affix && !front.hidden;
    if (is_friend(&front) || has_elite)
        draw_stand(stage, list, &front, is_friend(&front) ? PAINT_FRIEND : affix_colour(stage, pile->affix));
    int32_t shown = int_min(pile->count, PILE_SHOWN);
    for (int32_t i = shown - 1; i >= 0; i--) {
        Body body = i > 0 ? body_of(stage, pile->members[i]) : front;
        bool entering = body.figure->puppet && tween_is_running(body.figure->puppet->entrance, stage->now);
        /* Those behind are mostly hidden: they keep their place in the pile, and only the front one acts. */
        if (i > 0)
            body.pose = (Pose){body.pose.place, front.pose.lift, .grow = entering ? body.pose.grow : (Vec2){0},
                               .flash = body.pose.flash};
        Vec2 rank = RANKS[shown - 1][i];
        body.pose.place = vec_add(body.pose.place, (Vec2){body.look.flip ? -rank.x : rank.x, rank.y});
        SpriteDraw sprite = body_sprite(stage, &body, PAINT_WHITE);
        if (i > 0) sprite.tint = rgba_hex(0xc4c0d0);
        draw_sprite(list, body.look.sprite, &sprite);
    }
    atmosphere_glow(stage, list, front.pose.place, front.look.glow,
                    (uint64_t)figure_actor(front.figure).handle.generation);
    if (stage->camera.tile < LEGIBLE_TILE) return;
    list->layer = LAYER_MARKS;
    if (handle_equal(figure_actor(front.figure).handle, stage->boss)) draw_boss_over_lines(stage, list, &front);
    draw_hp_bar(stage, list, &front);
    if (front.entity) draw_state(stage, list, &front);
    if (has_elite)
        draw_sign(stage, list, defs_affix(stage->world->defs, pile->affix)->head.sprite,
                  vec_add(front.pose.place, (Vec2){0.4f, -0.3f}), AFFIX_SIZE, (SpriteDraw){.fade = 1 - front.presence});
    if (pile->count > 1) draw_count(stage, list, &front, pile->count);
    list->layer = LAYER_WORLD;
}

/* Where every hero's picture has his paw in each pose, from the middle of his cell. */
static const Vec2 PAWS[] = {[STANCE_NONE] = {0.37f, 0.15f},
                            [STANCE_CAST] = {0.42f, -0.12f},
                            [STANCE_STRIKE] = {0.46f, 0.08f},
                            [STANCE_HURT] = {0.35f, 0.22f},
                            [STANCE_FALL] = {0.37f, 0.15f}};

/* Item sprites point north-east from a grip at the south-west. This one is held upright, and swings with a lunge. */
static void draw_weapon(const ViewStage *stage, DrawList *list, const Body *knight, const Entity *weapon) {
    const float size = 0.72f;
    const Vec2 grip = {-0.27f, 0.27f}, paw = PAWS[knight->pose.stance];
    const Puppet *puppet = knight->figure->puppet;
    float side = knight->look.flip ? -1 : 1;
    float swing =
        puppet && !stage->options.reduced_motion ? ease_jab(tween_progress(puppet->nudge, stage->now), NUDGE_PEAK) : 0;
    Vec2 at = {knight->pose.place.x + side * (paw.x - grip.x * size),
               knight->pose.place.y - knight->pose.lift + paw.y - grip.y * size};
    SpriteDraw sprite = {.rotation = side * (1.5f * swing - 0.6f) + knight->pose.lean,
                         .pivot = {side * grip.x, grip.y},
                         .flip = knight->look.flip};
    draw_sign(stage, list, item_face(stage->world, weapon->kind).sprite, at, size, sprite);
}

void creatures_draw_knight(const ViewStage *stage, const Puppets *puppets, DrawList *list) {
    const Entity *entity = world_knight(stage->world);
    if (!entity_has(entity, ENTITY_DRAWS)) return;
    Figure knight = {entity, .puppet = puppet_find(puppets, entity->handle)};
    Body body = body_of(stage, &knight);
    bool slain = is_slain(&body);
    const Entity *weapon = slain ? NULL : world_equipped(stage->world, SLOT_HAND);
    add_idle_motion(stage, &body);
    SpriteDraw sprite = body_sprite(stage, &body, PAINT_DANGER);
    if (!slain) sprite.outline = PAINT_WHITE;
    draw_leap_shadow(stage, list, &body);
    if (weapon) draw_weapon(stage, list, &body, weapon);
    draw_sprite(list, body.look.sprite, &sprite);

    draw_hp_bar(stage, list, &body);
    if (!slain) draw_buff_icons(stage, list, &body);
}
