/* The travel prompt: where a portal leads, how that differs, and what would be left behind. */
#include "sim/query/query.h"
#include "ui/game/game.h"
#include "ui/hud/names.h"
#include "ui/hud/road_chart.h"
#include "ui/screens/screens.h"

static const float WIDTH = 940, PICTURE = 128, TEXT_HEIGHT = 320;
enum { PASSAGE_LIMIT = 7, KINDS_NAMED = 3 };

static void build(Ui *ui, Screen *screen) {
    menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "travel.go"), .id = COMMAND_CONFIRM});
    menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "travel.stay"), .id = COMMAND_CANCEL});
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "travel.stay"));
}

static void answer(Ui *ui, Screen *screen, CommandType type) {
    screen_close(ui, screen);
    game_play(ui, (Command){.type = type});
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CANCEL)) return pause_on_cancel(ui, event);
    kit_sound(&ui->kit, "ui-cancel");
    answer(ui, screen, COMMAND_CANCEL);
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    answer(ui, screen, (CommandType)row->id);
}

static const char *describe_next_floor(Ui *ui, const World *world, Ref road) {
    const FloorDef *next = road_floor(world, world->floor.number + 1, road);
    return UI_FILL(
        &ui->kit, next->boss ? "travel.boss-floor" : "travel.floor", {"floor", .number = world->floor.number + 1},
        {"region", .english = defs_region(world->defs, next->region)->head.name},
        {"boss", .text = next->boss ? ui_translated(&ui->kit, defs_enemy(world->defs, next->boss)->head.name) : ""});
}

static const char *describe_next_task(Kit *kit, const World *world, Ref next) {
    const TaskDef *task = defs_task(world->defs, next);
    return UI_FILL(kit, "travel.task", {"goal", .english = task->goal});
}

/* "4 cog rats, the treant, 5 others". It uses up their counts. */
static const char *list_followers(Kit *kit, const World *world, Arrival *followers) {
    const char *words = NULL;
    int32_t named = 0, others = 0;
    for (int32_t i = 0; i < arrcount(followers); i++) {
        int32_t count = 0;
        for (int32_t j = i; j < arrcount(followers); j++) {
            if (followers[j].kind != followers[i].kind) continue;
            count += followers[j].count;
            followers[j].count = 0;
        }
        if (count && named++ < KINDS_NAMED)
            words = ui_joined(kit, "travel.list", words,
                              ui_spelt(kit, names_phrase(kit, world, ROLE_ENEMY, followers[i].kind, count)));
        else
            others += count;
    }
    return ui_joined(kit, "travel.list", words, others ? ui_count(kit, "travel.others", others) : NULL);
}

static Passage describe_followers(Kit *kit, const World *world, const Entity *portal) {
    Arrival *followers = NULL;
    arrivals_find_followers(world, portal, &followers);
    const char *who = list_followers(kit, world, followers);
    arrfree(followers);
    if (!who) return (Passage){ui_text(kit, "travel.no-followers"), PAINT_HEALING};
    return (Passage){UI_FILL(kit, "travel.followers", {"who", .text = who}), PAINT_HURT};
}

static const char *describe_road(Kit *kit, const World *world, Ref road) {
    return UI_FILL(kit, "travel.road", {"road", .text = road_title(kit, world, road)},
                   {"description", .english = defs_road(world->defs, road)->head.description});
}

static const char *describe_other(Kit *kit, const World *world, const Entity *other, Ref road) {
    const DefHead *place = &defs_location(world->defs, other->kind)->head;
    Ref other_road = road_of_portal(world, other);
    if (other_road == road)
        return UI_FILL(kit, "travel.other", {"name", .english = place->name},
                       {"description", .english = place->description});
    return UI_FILL(kit, "travel.other-road", {"name", .english = place->name},
                   {"road", .text = describe_road(kit, world, other_road)});
}

static int32_t write_passages(Ui *ui, const World *world, const Entity *portal, Passage passages[PASSAGE_LIMIT]) {
    int32_t count = 0, xp = 0;
    const DefHead *place = &defs_location(world->defs, portal->kind)->head;
    const Entity *other = NULL;
    Ref road = road_of_portal(world, portal);
    EACH_ENTITY (entity, world) {
        if (entity->role == ROLE_CRYSTAL) xp = int_add(xp, entity->crystal.xp);
        if (entity->role == ROLE_PORTAL && entity->kind != portal->kind) other = entity;
    }
    bool goes_on = !floor_is_last(world);
    if (goes_on) passages[count++] = (Passage){describe_next_floor(ui, world, road), PAINT_MAGIC};
    if (road) passages[count++] = (Passage){describe_road(&ui->kit, world, road), PAINT_GOLD};
    if (*place->description) passages[count++] = (Passage){ui_translated(&ui->kit, place->description), PAINT_CREAM};
    Ref task = goes_on ? task_of_floor(world, world->floor.number + 1, road) : 0;
    if (task) passages[count++] = (Passage){describe_next_task(&ui->kit, world, task), PAINT_TASK};
    if (goes_on && world_mode(world)->waves.follow) passages[count++] = describe_followers(&ui->kit, world, portal);
    if (goes_on && xp)
        passages[count++] = (Passage){UI_FILL(&ui->kit, "travel.crystals", {"xp", .number = xp}), PAINT_CRYSTAL};
    if (other) passages[count++] = (Passage){describe_other(&ui->kit, world, other, road), PAINT_MUTED};
    if (!count) passages[count++] = (Passage){ui_text(&ui->kit, "travel.onward"), PAINT_CREAM};
    return count;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const World *world = game_world(&ui->game);
    const Entity *portal = world_entity(world, world->prompt.portal);
    Passage passages[PASSAGE_LIMIT];
    int32_t count = write_passages(ui, world, portal, passages);
    TextStyle style = style_prose(SIZE_TEXT, PAINT_CREAM);
    float heights[PASSAGE_LIMIT], total = 0;
    for (int32_t i = 0; i < count; i++) {
        heights[i] = fonts_wrapped_height(list->fonts, style, passages[i].text, WIDTH - 3 * PADDING - PICTURE) + GAP;
        total += heights[i];
    }

    float rows = menu_height(&screen->menu), height = float_clamp(total, PICTURE, TEXT_HEIGHT + ROW_HEIGHT);
    float strip = road_chart_applies(world) ? ROAD_STRIP_HEIGHT + GAP : 0;
    Box room = page_draw(
        list, ui->kit.body, WIDTH, PAGE_TRIM + strip + height + GAP + rows,
        ui_capitalised(&ui->kit, ui_translated(&ui->kit, defs_location(world->defs, portal->kind)->head.name)));
    menu_draw(&ui->kit, &screen->menu, list, box_cut_bottom(&room, rows));
    room.height -= GAP;
    if (strip > 0) {
        road_chart_draw(&ui->kit, list, world, road_of_portal(world, portal), box_cut_top(&room, ROAD_STRIP_HEIGHT));
        box_cut_top(&room, GAP);
    }
    Box picture = box_cut_left(&room, PICTURE);
    draw_glow(list, box_centre(picture), PICTURE * 0.7f, rgba_faded(PAINT_PORTAL, 0.4f));
    view_draw_portal(world, portal, list, box_centred_in(picture, PICTURE, PICTURE));
    box_cut_left(&room, PADDING);
    float squeeze = float_min(room.height / total, 1);
    room = box_centred_in(room, room.width, total);
    for (int32_t i = 0; i < count; i++)
        passage_draw(list, box_cut_top(&room, heights[i] * squeeze), style_prose(SIZE_TEXT, passages[i].colour),
                     passages[i].text);
}

static const ScreenType TRAVEL = {.name = "travel", .build = build, .handle = handle, .choose = choose, .draw = draw};

void travel_open(Ui *ui) {
    screen_open(ui, &TRAVEL)->menu.centred = true;
}
