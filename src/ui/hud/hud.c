#include "ui/hud/hud.h"

#include "sim/query/query.h"
#include "ui/hud/badges.h"
#include "ui/hud/chart.h"
#include "ui/hud/names.h"
#include "ui/hud/task_line.h"
#include "ui/hud/trade.h"
#include "ui/kit/kit.h"

static const float STATUS_HEIGHT = 84, LEAST_SIDE_WIDTH = 250, MOST_SIDE_WIDTH = 330, MINIMAP_HEIGHT = 108,
                   MINIMAP_WIDTH = 160;
static const float ROOMY_HEIGHT = 560, MINIMAP_GROWTH = 30;
static const float LINE_HEIGHT = 23, BOSS_BAR_WIDTH = 460, WARD_BAR_WIDTH = 280, GOAL_WIDTH = 560, FANFARE_DROP = 0.14f;
static const float NAME_HEIGHT = 31, CLOCK_HEIGHT = 21, SHADE_SOFTNESS = 24;

/* The opacity of a panel that lies over something that matters. */
static const float GIVEN_WAY = 0.38f;
enum { LOG_LINES = 4, LOG_TURNS = 12, WAVE_WARNING_TURNS = 3, MINIMAP_LEAST_CELL = 2, BRIEFING_TURNS = 5 };

void hud_reset(Hud *hud, const World *world, const View *view) {
    hud->world = world;
    hud->view = view;
    hud->fanfare = (Fanfare){0};
    situation_read(&hud->situation, world);
}

void hud_take_events(Kit *kit, Hud *hud) {
    situation_read(&hud->situation, hud->world);
    message_log_take_events(kit, &hud->log, hud->world);
    fanfare_take_events(&hud->fanfare, hud->world);
    if (kit->audio) audio_play_sting(kit->audio, soundtrack_sting(hud->world));
}

bool hud_update(Hud *hud, float seconds) {
    return fanfare_update(&hud->fanfare, seconds);
}

void hud_free(Hud *hud) {
    situation_free(&hud->situation);
}

void hud_overlay(const Kit *kit, const Hud *hud, ViewOverlays *overlays) {
    /* The warning line's room is always kept, so that the camera does not shift as the line comes and goes. */
    Box foot = kit->prompts.box;
    foot.y -= HUD_WARNING_HEIGHT;
    foot.height += HUD_WARNING_HEIGHT;
    const Box panels[] = {hud->status, hud->badges, hud->place, hud->minimap, foot};
    _Static_assert(COUNT_OF(panels) <= VIEW_PANEL_LIMIT, "the view has room for every panel");
    overlays->panels.count = COUNT_OF(panels);
    for (int32_t i = 0; i < COUNT_OF(panels); i++) overlays->panels.of[i] = box_scaled(panels[i], kit->scale);
    overlays->panels.messages = box_scaled(hud->messages, kit->scale);
    overlays->gift = hud->shown_gift ? hud->shown_gift : hud->pointed_gift;
}

void hud_give_way(const Kit *kit, const View *view, DrawList *list, int32_t mark, Box box) {
    if (box_is_empty(box) || (kit->pointing && box_contains(box, kit->pointer))) return;
    draw_dim_since(list, mark, float_mix(1, GIVEN_WAY, view_stake_under(view, box_scaled(box, kit->scale))));
}

static void draw_bar_text(DrawList *list, Box bar, const char *text) {
    label_draw(list, bar, outlined(centred(style_text(float_min(bar.height * 0.76f, SIZE_TEXT), PAINT_CREAM))), text);
}

/* What the next turn would take if he stood still is striped, so that it does not rest on colour alone. */
static void draw_expected(DrawList *list, Box bar, float from, float to) {
    bar_draw_part(list, bar, from, to, PAINT_EMBER);
    Box part = {bar.x + bar.width * float_max(from, 0), bar.y + 2, bar.width * (to - float_max(from, 0)),
                bar.height - 4};
    draw_push_clip(list, part);
    for (int32_t stripe = 0; (float)stripe * 8 < part.width + part.height; stripe++) {
        float x = part.x + (float)stripe * 8;
        draw_line(list, (Vec2){x, bar.y}, (Vec2){x - bar.height, bar.y + bar.height}, 2.5f,
                  rgba_faded(PAINT_BLOOD, 0.75f));
    }
    draw_pop_clip(list);
}

void hud_draw_health(Kit *kit, const Hud *hud, DrawList *list, Box bar) {
    ViewGauges gauges = view_gauges(hud->view);
    int32_t most = int_max(1, hud->world->knight.stats.of[STAT_MAX_HP]);
    const Forecast *stay = forecast_of_step(hud->situation.forecaster, DIRECTION_NONE);
    int32_t expected = stay ? stay->damage : 0;
    float share = (float)gauges.hp / (float)most;
    bar_draw(list, bar, gauges.hp_trail / (float)most, PAINT_WARNING);
    bar_draw_part(list, bar, 0, share, PAINT_HEALTH);
    if (expected > 0) draw_expected(list, bar, share - (float)expected / (float)most, float_min(share, 1));
    const char *key = expected > 0 ? "hud.health-at-risk" : "hud.health";
    draw_bar_text(
        list, bar,
        UI_FILL(kit, key, {"hp", .number = gauges.hp}, {"most", .number = most}, {"damage", .number = expected}));
}

static void draw_status(Kit *kit, const Hud *hud, DrawList *list, Box box) {
    ViewGauges gauges = view_gauges(hud->view);
    int32_t mark = draw_mark(list);
    panel_draw(list, box);
    box = box_inset(box, 8);
    icon_draw(list, box_cut_left(&box, box.height), role_sprite(hud->world, ROLE_KNIGHT, 0));
    hud_give_way(kit, hud->view, list, mark, hud->status); /* but his health never does */
    box = box_centred_in(box, box.width - 14, 56);
    hud_draw_health(kit, hud, list, box_cut_top(&box, 26));
    Box bar = box_cut_bottom(&box, 22);
    if (hud->world->knight.gold || !hud->world->defs->scenario) {
        trade_draw_gold(kit, list, &bar, style_text(SIZE_TEXT, PAINT_GOLD), hud->world->knight.gold);
        bar.width -= GAP;
    }
    float pulse = kit->no_flashes ? 0 : gauges.xp_pulse;
    bar_draw(list, bar, gauges.level_share, rgba_mix(PAINT_XP, PAINT_WATER, 0.7f * pulse));
    draw_bar_text(list, bar, UI_FILL(kit, "hud.level", {"level", .number = gauges.level}));
}

static const char *describe_stage(Kit *kit, const Hud *hud) {
    const World *world = hud->world;
    if (hud->lesson) return UI_FILL(kit, "hud.lesson", {"lesson", .number = hud->lesson});
    const char *floor_key = world->setup.rung ? "hud.rung-floor" : "hud.floor";
    if (world_mode(world)->floors.count > 1)
        return UI_FILL(kit, hud->is_daily ? "hud.daily-floor" : floor_key, {"floor", .number = world->floor.number},
                       {"rung", .number = world->setup.rung});
    if (world->floor.wave) return UI_FILL(kit, "hud.wave", {"wave", .number = world->floor.wave});
    return UI_FILL(kit, "hud.turn", {"turn", .number = world->turn});
}

static const char *describe_clock(Kit *kit, const Hud *hud) {
    const char *stage = describe_stage(kit, hud);
    int32_t turns_to_wave = hud->world->floor.wave_clock;
    if (!turns_to_wave) return stage;
    Ref formation = arrcount(hud->world->coming) ? hud->world->floor.formation : 0;
    const char *wave = ui_count(kit, formation ? "hud.next-formation" : "hud.next-wave", turns_to_wave);
    wave = ui_fill(kit, wave,
                   TEXT_VALUES({"formation", .english = defs_formation(hud->world->defs, formation)->head.name}));
    return UI_FILL(kit, "hud.clock", {"stage", .text = stage}, {"wave", .text = wave});
}

static const char *describe_portals(Kit *kit, const Hud *hud, const Entity *portal) {
    int32_t turns = portal_turns_left(hud->world, portal);
    const Entity *boss = world_entity(hud->world, hud->situation.boss);
    if (!entity_has(portal, ENTITY_SEALED)) return ui_text(kit, "hud.portals-open");
    if (boss)
        return UI_FILL(kit, "hud.portals-guarded",
                       {"boss", .english = defs_enemy(hud->world->defs, boss->kind)->head.name});
    return turns ? ui_count(kit, "hud.portals-in", turns)
                 : ui_count(kit, "hud.portals-when-clear", hud->world->role_counts[ROLE_ENEMY]);
}

/* On a pool of shade, which keeps it readable when a crowd passes under it. */
static void draw_shaded_line(DrawList *list, Box line, TextStyle style, const char *text) {
    Box shade = box_centred_in(line, fonts_width(list->fonts, style, text) + 2 * PADDING, line.height);
    draw_box(list, &(BoxDraw){.box = shade,
                              .radius = shade.height,
                              .fill = rgba_faded(PAINT_INK, 0.7f),
                              .softness = SHADE_SOFTNESS});
    label_draw(list, line, outlined(centred(style)), text);
}

static void draw_name(const Kit *kit, const Hud *hud, DrawList *list, Box *column) {
    const World *world = hud->world;
    const ModeDef *mode = world_mode(world);
    const char *name = *mode->goal && !floor_def(world)
                           ? ui_translated(kit, mode->head.name)
                           : ui_translated(kit, defs_region(world->defs, world->floor.region)->head.name);
    draw_shaded_line(list, box_cut_top(column, NAME_HEIGHT), style_title(SIZE_LARGE + 2), name);
}

static void draw_clock(Kit *kit, const Hud *hud, DrawList *list, Box *column) {
    int32_t turns = hud->world->floor.wave_clock;
    Rgba colour = turns && turns <= WAVE_WARNING_TURNS ? PAINT_HURT : PAINT_CREAM;
    draw_shaded_line(list, box_cut_top(column, CLOCK_HEIGHT), style_text(SIZE_SMALL + 1, colour),
                     describe_clock(kit, hud));
}

static void draw_errand(Kit *kit, Hud *hud, DrawList *list, Box *column) {
    const Entity *portal = world_entity(hud->world, hud->situation.portal);
    if (world_has_open_task(hud->world))
        hud->task = task_line_draw(kit, list, hud->world, column);
    else if (portal)
        draw_shaded_line(list, box_cut_top(column, CLOCK_HEIGHT), style_text(SIZE_SMALL, PAINT_MAGIC),
                         describe_portals(kit, hud, portal));
}

static void draw_creature_bar(Kit *kit, DrawList *list, Box *column, const World *world, const Entity *creature,
                              Rgba colour, float width) {
    if (!creature) return;
    int32_t most = creature_stat(world, creature, STAT_MAX_HP);
    Box bar = box_centred_in(box_cut_top(column, 32), width, 28);
    draw_box(list, &(BoxDraw){.box = bar, .radius = 10, .fill = PAINT_INK, .border = PAINT_RIM, .border_width = 1.5f});
    bar = box_inset(bar, 3);
    float share = (float)creature->status.hp / (float)int_max(most, 1);
    bar_draw(list, bar, share, colour);
    /* What damage cannot take from it for now. */
    float guarded = (float)creature_stat(world, creature, STAT_LEAST_HP) / 100;
    bar_draw_part(list, bar, 0, float_min(share, guarded), rgba_mix(PAINT_STEEL, PAINT_INK, 0.45f));
    const char *name = ui_capitalised(kit, names_face(kit, world, creature->role, creature->kind).name);
    draw_bar_text(list, bar,
                  UI_FILL(kit, "hud.great-bar", {"name", .text = name}, {"hp", .number = creature->status.hp},
                          {"most", .number = most}));
}

static void draw_goal(Kit *kit, DrawList *list, Box *column, const char *goal) {
    if (!*goal) return;
    TextStyle style = centred(style_text(SIZE_TEXT - 1, PAINT_CREAM));
    const char *text = ui_with_controls(kit, goal);
    float width = float_min(fonts_width(list->fonts, style, text) + 1, float_min(GOAL_WIDTH, column->width) - 3 * GAP);
    float height = float_min(fonts_wrapped_height(list->fonts, style, text, width), 3 * fonts_line_height(style));
    Box box = box_centred_in(box_cut_top(column, height + 3 * GAP), width + 3 * GAP, height + 1.6f * GAP);
    panel_draw(list, box);
    passage_draw(list, box_centred_in(box, width, height), style, text);
}

/* A boss's bar takes the place of the region's name and of the task, which is to beat him. */
static void draw_middle(Kit *kit, Hud *hud, DrawList *list, Box *column, bool brief) {
    const World *world = hud->world;
    const Entity *boss = brief ? NULL : situation_boss_in_the_fight(&hud->situation);
    int32_t mark = draw_mark(list);
    hud->task = (Box){0};
    if (boss)
        draw_creature_bar(kit, list, column, world, boss, PAINT_HEALTH, BOSS_BAR_WIDTH);
    else
        draw_name(kit, hud, list, column);
    draw_clock(kit, hud, list, column);
    if (!boss || (world_has_open_task(world) && !entity_has(boss, ENTITY_OBJECTIVE)))
        draw_errand(kit, hud, list, column);
    if (!brief) {
        draw_creature_bar(kit, list, column, world, world_entity(world, world->hive),
                          rgba_mix(PAINT_BRASS, PAINT_RIM, 0.4f), BOSS_BAR_WIDTH);
        draw_creature_bar(kit, list, column, world,
                          world_has_open_task(world) ? world_entity(world, world->ward) : NULL,
                          rgba_mix(PAINT_FRIEND, PAINT_INK, 0.3f), WARD_BAR_WIDTH);
        draw_goal(kit, list, column, ui_translated(kit, world_mode(world)->goal));
    }
    hud->place = draw_bounds_since(list, mark);
    hud_give_way(kit, hud->view, list, mark, hud->place);
}

static void draw_minimap(Kit *kit, const Hud *hud, DrawList *list) {
    const World *world = hud->world;
    int32_t mark = draw_mark(list);
    panel_draw(list, hud->minimap);
    Chart chart =
        chart_fit(kit, world, box_inset(hud->minimap, 7), world_knight(world)->physics.cell, MINIMAP_LEAST_CELL);
    chart_draw(&chart, list, world);
    hud_give_way(kit, hud->view, list, mark, hud->minimap);
}

static void draw_badges(Kit *kit, Hud *hud, DrawList *list, Box room) {
    int32_t mark = draw_mark(list);
    BadgeChoice choice = badges_draw(kit, list, hud->world, &room, hud->shown_gift);
    hud->badges = draw_bounds_since(list, mark);
    kit->needs_frame |= choice.gift != hud->pointed_gift;
    hud->pointed_gift = choice.gift;
    if (choice.card.title)
        card_draw(list, &choice.card, &room);
    else
        hud_give_way(kit, hud->view, list, mark, hud->badges);
}

void hud_draw(Kit *kit, Hud *hud, DrawList *list, Box within, bool brief) {
    float side = float_clamp(within.width * 0.27f, LEAST_SIDE_WIDTH, MOST_SIDE_WIDTH);
    Box column = within, left = box_cut_left(&column, side);
    hud->side = box_cut_right(&column, side);
    column = box_centred_in(column, column.width - 2 * GAP, column.height);

    hud->status = box_cut_top(&left, STATUS_HEIGHT);
    draw_status(kit, hud, list, hud->status);
    float growth = within.height >= ROOMY_HEIGHT ? MINIMAP_GROWTH : 0;
    Box corner = box_cut_top(&hud->side, MINIMAP_HEIGHT + growth);
    box_cut_top(&hud->side, GAP);
    hud->minimap = box_cut_right(&corner, MINIMAP_WIDTH + growth);
    draw_minimap(kit, hud, list);
    draw_middle(kit, hud, list, &column, brief);
    if (brief) return;

    box_cut_top(&column, float_max(within.y + within.height * FANFARE_DROP - column.y, GAP));
    column.height -= within.height >= ROOMY_HEIGHT ? 2 * LINE_HEIGHT : LOG_LINES * LINE_HEIGHT;
    int32_t mark = draw_mark(list);
    fanfare_draw(kit, list, &hud->fanfare, hud->world, column);
    if (hud->fanfare.kind < FANFARE_BOSS) hud_give_way(kit, hud->view, list, mark, draw_bounds_since(list, mark));
    box_cut_top(&left, GAP);
    draw_badges(kit, hud, list, left);
}

void hud_draw_briefing(Kit *kit, Hud *hud, DrawList *list) {
    const World *world = hud->world;
    bool is_pointed_at = kit->pointing && box_contains(hud->task, kit->pointer);
    if (!world_has_open_task(world) || (world->floor.turns >= BRIEFING_TURNS && !is_pointed_at)) return;
    Card card = task_card(kit, world, world->floor.task.kind);
    int32_t mark = draw_mark(list);
    if (*card.description) card_draw(list, &card, &hud->side);
    if (!is_pointed_at) hud_give_way(kit, hud->view, list, mark, draw_bounds_since(list, mark));
}

void hud_draw_log(Kit *kit, Hud *hud, DrawList *list, Box within) {
    within.width = float_min(within.width, HUD_LOG_WIDTH) - GAP;
    box_cut_left(&within, GAP);
    within.height -= GAP / 2.0f;
    /* Its backing goes first, and is given its size once the lines are there. */
    int32_t backing = draw_mark(list);
    draw_box(list, &(BoxDraw){.radius = GAP, .fill = rgba_faded(PAINT_PANEL_FOOT, 0.8f)});
    float room = LOG_LINES * LINE_HEIGHT;
    hud->messages = (Box){within.x, within.y + within.height - room, within.width, room};
    const Message *message;
    for (int32_t age = 0; (message = message_log_back(&hud->log, age)); age++) {
        int32_t turns = hud->world->turn - message->turn;
        TextStyle style = outlined(
            style_text(SIZE_TEXT - 1, turns ? rgba_mix(message->colour, PAINT_DISABLED, 0.45f) : message->colour));
        const char *text = message_text(kit, message);
        float height = float_min(fonts_wrapped_height(list->fonts, style, text, within.width), 3 * LINE_HEIGHT);
        room -= height;
        if (turns > LOG_TURNS || room < 0) break;
        passage_draw(list, box_cut_bottom(&within, height), style, text);
    }
    Box lines = draw_bounds_since(list, backing);
    if (box_is_empty(lines)) return;
    list->commands[list->layer][backing].box.box =
        box_around(box_centre(lines), lines.width + 2 * GAP, lines.height + GAP);
    hud_give_way(kit, hud->view, list, backing, lines);
}
