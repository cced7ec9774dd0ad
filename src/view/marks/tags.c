#include "view/marks/tags.h"

#include "view/effects/numbers.h"
#include "view/marks/way_out.h"

/* In cells. */
static const float HEIGHT = 0.34f, ICON_ROOM = 0.42f, DIGIT_WIDTH = 0.15f, SKULL_SIZE = 0.3f, HEART_SIZE = 0.19f,
                   ICON_SIZE = 0.25f, WAY_OUT_SIZE = 0.52f, WALK_DOT = 0.1f;

/* How far above the middle of its cell a tag lies. A strike's keeps clear of the enemy's health and count. */
static const float TOP = 0.33f, MIDDLE = 0, FOOT = -0.29f;

static const float FADED = 0.45f, MINUS_WIDTH = 0.7f; /* of a digit */

typedef struct Pill {
    Vec2 at;
    Rgba fill, border;
    const char *icon;
    float icon_size, icon_angle;
    int32_t figure; /* 0 leaves the icon alone in it */
    bool is_loss;   /* the figure has a minus, so that one beside a sword is not read as damage dealt */
} Pill;

static void draw_plate(const ViewStage *stage, DrawList *list, const Pill *pill, float width, float opacity) {
    float tile = stage->camera.tile;
    Box box = box_around(camera_pixel(&stage->camera, pill->at), roundf(width * tile), roundf(HEIGHT * tile));
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = tile,
                              .fill = rgba_faded(pill->fill, opacity),
                              .border = rgba_faded(pill->border, opacity),
                              .border_width = float_max(tile / 36, 1)});
}

static void draw_pill(const ViewStage *stage, DrawList *list, Pill pill, float opacity) {
    float digits = pill.figure > 0 ? (float)numbers_digits(pill.figure) + (pill.is_loss ? MINUS_WIDTH : 0) : 0;
    float width = ICON_ROOM + DIGIT_WIDTH * digits;
    draw_plate(stage, list, &pill, width, opacity);
    Vec2 icon_at = {pill.at.x - (pill.figure > 0 ? width / 2 - 0.19f : 0), pill.at.y};
    draw_sprite(list, pill.icon,
                &(SpriteDraw){.box = camera_box(&stage->camera, icon_at, pill.icon_size),
                              .rotation = pill.icon_angle,
                              .fade = 1 - opacity});
    if (pill.figure > 0)
        numbers_write(stage, list, (Vec2){pill.at.x + 0.11f, pill.at.y}, 0.26f, rgba_faded(PAINT_WHITE, opacity),
                      pill.is_loss ? "-" : "", pill.figure);
}

/* Three dots, so that a move which is still being worked out does not look free. */
static void draw_pending(const ViewStage *stage, DrawList *list, Vec2 at, float opacity) {
    draw_plate(stage, list, &(Pill){.at = at, .fill = PAINT_INK, .border = PAINT_DUST}, ICON_ROOM + DIGIT_WIDTH,
               opacity);
    for (int32_t dot = -1; dot <= 1; dot++)
        draw_circle(list, camera_pixel(&stage->camera, (Vec2){at.x + 0.13f * (float)dot, at.y}),
                    0.04f * stage->camera.tile, rgba_faded(PAINT_DUST, opacity));
}

static Vec2 place_of(const MoveTag *tag) {
    float height = FOOT;
    /* At the top of the cell below him, it would run into the tag at his feet. */
    bool is_raised = tag->forecast && tag->forecast->strikes && tag->command.direction != DIRECTION_SOUTH;
    if (tag->command.type == COMMAND_STEP) height = is_raised ? TOP : MIDDLE;
    return vec_raised(cell_centre(tag->cell), height);
}

static Pill pill_of(const MoveTag *tag, bool is_way_out) {
    const Forecast *forecast = tag->forecast;
    Pill pill = {place_of(tag),          rgba_hex(0x6e1f2c),         PAINT_WARNING,
                 .icon_size = ICON_SIZE, .figure = forecast->damage, .is_loss = true};
    if (forecast->fatal) {
        pill.fill = PAINT_BLOOD;
        pill.border = PAINT_WHITE;
        pill.icon = "effects/skull";
        pill.icon_size = SKULL_SIZE;
    } else if (tag->command.type == COMMAND_WAIT) {
        pill.fill = PAINT_BLOOD;
        pill.icon = "effects/heart";
        pill.icon_size = HEART_SIZE;
    } else if (tag->command.type == COMMAND_CAST) {
        pill.icon = "effects/arc";
    } else if (forecast->strikes) {
        pill.border = PAINT_STEEL;
        pill.icon = "effects/sword";
    } else {
        pill.icon = "effects/pointer";
        pill.icon_angle = direction_angle(tag->command.direction);
    }
    if (is_way_out) {
        pill.fill = rgba_hex(0x1f5a2c);
        pill.border = PAINT_HEALING;
    }
    return pill;
}

static void draw_way_out(const ViewStage *stage, DrawList *list, const MoveTag *tag, float opacity) {
    bool strikes = tag->forecast->strikes;
    Box box = camera_box(&stage->camera, vec_raised(cell_centre(tag->cell), strikes ? TOP / 2 : MIDDLE), WAY_OUT_SIZE);
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = box.width,
                              .fill = rgba_faded(PAINT_HEALING, opacity),
                              .border = rgba_faded(PAINT_INK, opacity),
                              .border_width = float_max(stage->camera.tile / 24, 1)});
    bool is_leap = tag->command.type == COMMAND_CAST;
    const char *sign = is_leap ? "effects/arc" : "effects/way-out";
    draw_sprite(list, strikes ? "effects/sword" : sign,
                &(SpriteDraw){.box = box_inset(box, roundf(box.width / 6)),
                              .rotation = strikes || is_leap ? 0 : direction_angle(tag->command.direction),
                              .fade = 1 - opacity,
                              .tint = PAINT_INK});
}

/* A dot on each further cell of the walk, up to the first that is not marked. */
static void draw_walk_out(const ViewStage *stage, DrawList *list, const Threats *threats, Cell from, float opacity) {
    for (Cell next; !cell_equal(next = way_out_next(stage->world, threats, from), from); from = next) {
        Vec2 at = camera_pixel(&stage->camera, cell_centre(next));
        draw_circle(list, at, (WALK_DOT + 0.04f) * stage->camera.tile, rgba_faded(PAINT_INK, opacity));
        draw_circle(list, at, WALK_DOT * stage->camera.tile, rgba_faded(PAINT_HEALING, opacity));
    }
}

bool tags_cover(const World *world, const Threats *threats, const MoveTags *tags, Cell cell) {
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count; tag++) {
        if (!cell_equal(tag->cell, cell)) continue;
        if (!tag->forecast || forecast_has_cost(tag->forecast) || way_out_is(world, threats, tags, tag)) return true;
    }
    return false;
}

typedef struct PileToll {
    Cell cell;
    int32_t deaths, most_damage;
    bool is_friend;
} PileToll;

/* Adds up the casualties of one cell, and moves `next` past them. */
static PileToll take_pile(const ViewStage *stage, const Casualty *casualties, int32_t *next) {
    PileToll toll = {.cell = casualties[*next].cell};
    toll.is_friend = !stage_is_foe(stage, actor_of(world_entity(stage->world, casualties[*next].enemy)));
    for (; *next < arrcount(casualties) && cell_equal(casualties[*next].cell, toll.cell); ++*next) {
        toll.deaths += casualties[*next].dies;
        toll.most_damage = int_max(toll.most_damage, casualties[*next].damage);
    }
    return toll;
}

/* What a friend would take is dark, so that it is not taken for his own, and always shows the damage. */
static void draw_toll(const ViewStage *stage, DrawList *list, PileToll toll, float height) {
    Pill pill = {.at = vec_raised(cell_centre(toll.cell), height),
                 .fill = toll.is_friend ? PAINT_INK : rgba_hex(0x8a5a1e)};
    pill.border = toll.deaths ? PAINT_GOLD : PAINT_INK;
    if (toll.is_friend) pill.border = PAINT_HEALING;
    pill.icon = toll.deaths ? "effects/skull" : "effects/heart";
    pill.icon_size = toll.deaths ? SKULL_SIZE : HEART_SIZE;
    pill.figure = toll.deaths && !toll.is_friend ? toll.deaths : toll.most_damage;
    draw_pill(stage, list, pill, 1);
}

void tags_draw_casualties(const ViewStage *stage, DrawList *list, const Forecast *forecast) {
    for (int32_t next = 0; next < arrcount(forecast->casualties);)
        draw_toll(stage, list, take_pile(stage, forecast->casualties, &next), TOP);
}

/* Returns whether there were any. */
static bool draw_kills(const ViewStage *stage, DrawList *list, const Forecast *forecast) {
    bool any = false;
    for (int32_t next = 0; next < arrcount(forecast->casualties);) {
        PileToll toll = take_pile(stage, forecast->casualties, &next);
        if (!toll.deaths || toll.is_friend) continue;
        draw_toll(stage, list, toll, MIDDLE);
        any = true;
    }
    return any;
}

/* Not on a cell that has a move's tag, where two figures would be taken for each other. */
static void draw_friends(const ViewStage *stage, DrawList *list, const ViewOverlays *overlays, const Threats *threats) {
    const Forecast *forecast = tags_move_in_question(overlays);
    for (int32_t next = 0; forecast && next < arrcount(forecast->casualties);) {
        PileToll toll = take_pile(stage, forecast->casualties, &next);
        if (toll.is_friend && !tags_cover(stage->world, threats, &overlays->tags, toll.cell))
            draw_toll(stage, list, toll, TOP);
    }
}

const Forecast *tags_move_in_question(const ViewOverlays *overlays) {
    if (overlays->pointed) return overlays->pointed;
    for (int32_t i = 0; i < overlays->tags.count; i++)
        if (overlays->tags.of[i].command.type == COMMAND_WAIT) return overlays->tags.of[i].forecast;
    return NULL;
}

/* While kills are marked the other moves' tags fade, so that it is plain whose kills they are. */
void tags_draw_moves(const ViewStage *stage, DrawList *list, const ViewOverlays *overlays, const Threats *threats,
                     float opacity) {
    bool marks_kills = overlays->pointed && draw_kills(stage, list, overlays->pointed);
    if (opacity > 0) draw_friends(stage, list, overlays, threats);
    const MoveTags *tags = &overlays->tags;
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count && opacity > 0; tag++) {
        float shown = marks_kills && tag->forecast != overlays->pointed ? opacity * FADED : opacity;
        bool is_way_out = way_out_is(stage->world, threats, tags, tag);
        if (!tag->forecast) {
            draw_pending(stage, list, place_of(tag), shown);
        } else if (forecast_has_cost(tag->forecast) || (is_way_out && tag->command.type == COMMAND_WAIT)) {
            draw_pill(stage, list, pill_of(tag, is_way_out), shown);
        } else if (is_way_out && !threats_too_late(threats, stage->world, tag->forecast->destination)) {
            draw_way_out(stage, list, tag, shown);
            if (!tag->forecast->strikes) draw_walk_out(stage, list, threats, tag->forecast->destination, shown);
        }
    }
}
