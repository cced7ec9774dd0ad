/* The character sheet: the hero's stats as they stand, and every rule that is particular to this run. */
#include "sim/query/query.h"
#include "ui/hud/names.h"
#include "ui/hud/speech.h"
#include "ui/screens/screens.h"

static const Vec2 SIZE = {980, 470};
static const float PORTRAIT = 84, STAT_HEIGHT = 26, STATS_SHARE = 0.55f;

static void add_row(const Kit *kit, Menu *menu, const DefHead *head, const char *value) {
    menu_add(menu, (MenuRow){.label = ui_translated(kit, head->name),
                             .value = value,
                             .detail = ui_translated(kit, head->description),
                             .icon = *head->sprite ? head->sprite : NULL});
}

static void add_abilities(Kit *kit, Menu *menu, const World *world) {
    RefList abilities = world_hero(world)->abilities;
    for (int32_t i = 0; i < abilities.count; i++) {
        int32_t turns = cooldown_left(world, world_knight(world), abilities.items[i]);
        add_row(kit, menu, defs_head(world->defs, TABLE_ABILITY, abilities.items[i]),
                turns ? ui_count(kit, "character.ready-in", turns) : ui_text(kit, "character.ready"));
    }
}

static void build(Ui *ui, Screen *screen) {
    Kit *kit = &ui->kit;
    Menu *menu = &screen->menu;
    const World *world = game_world(&ui->game);
    const HeroDef *hero = defs_hero(world->defs, world->setup.hero);
    if (world->setup.hero && *hero->knack)
        menu_add(menu, (MenuRow){.label = ui_text(kit, "character.knack"),
                                 .detail = ui_translated(kit, hero->knack),
                                 .icon = hero->portrait});
    add_abilities(kit, menu, world);
    EACH_BUFF (buff, world, world_knight(world))
        add_row(kit, menu, defs_head(world->defs, TABLE_BUFF, buff->kind), NULL);
    if (world->setup.difficulty)
        add_row(kit, menu, defs_head(world->defs, TABLE_DIFFICULTY, world->setup.difficulty),
                ui_text(kit, "end.difficulty"));
    if (world->setup.twist)
        add_row(kit, menu, defs_head(world->defs, TABLE_TWIST, world->setup.twist), ui_text(kit, "character.twist"));
    for (Ref rung = 1; rung <= world->setup.rung; rung++)
        add_row(kit, menu, defs_head(world->defs, TABLE_RUNG, rung),
                UI_FILL(kit, "new-run.rung-number", {"rung", .number = rung}));
    prompt_add(kit, INPUT_CANCEL, ui_text(kit, "prompt.back"));
}

/* Those that are 0, and those that mean nothing for a hero, are left out. */
static bool is_shown(const World *world, Ref stat) {
    return world->knight.stats.of[stat] && stat != STAT_HP && stat != STAT_MAX_HP && stat != STAT_SPEED;
}

static const char *stat_value(Kit *kit, const World *world, const DefHead *stat) {
    const char *unit = ui_find_text(kit, "pack.unit", stat->id);
    for (Ref element = 1; element <= defs_count(world->defs, TABLE_ELEMENT); element++)
        if (defs_element(world->defs, element)->resistance == stat->ref) unit = ui_text(kit, "pack.unit.resistance");
    int32_t value = world->knight.stats.of[stat->ref];
    return unit ? ui_fill(kit, unit, TEXT_VALUES({"amount", .number = value})) : ui_number(kit, value);
}

static void draw_stats(Kit *kit, DrawList *list, const World *world, Box room) {
    float width = (room.width - PADDING) / 2;
    Box columns[] = {box_cut_left(&room, width), box_cut_right(&room, width)};
    int32_t shown = 0;
    for (Ref stat = 1; stat <= defs_count(world->defs, TABLE_STAT); stat++) {
        Box *column = &columns[shown % 2];
        if (!is_shown(world, stat) || column->height < STAT_HEIGHT) continue;
        const DefHead *head = defs_head(world->defs, TABLE_STAT, stat);
        fact_draw(list, box_cut_top(column, STAT_HEIGHT), SIZE_TEXT - 1,
                  ui_capitalised(kit, ui_translated(kit, head->name)), stat_value(kit, world, head), PAINT_CREAM);
        shown++;
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Kit *kit = &ui->kit;
    const World *world = game_world(&ui->game);
    Box room = page_draw(list, kit->body, SIZE.x, SIZE.y, NULL), stats = box_cut_left(&room, room.width * STATS_SHARE);
    Box head = box_cut_top(&stats, PORTRAIT);
    speech_draw_portrait(list, box_cut_left(&head, PORTRAIT), names_hero_portrait(world));
    box_cut_left(&head, PADDING);
    label_draw(list, box_cut_top(&head, 48), style_title(SIZE_TITLE),
               ui_capitalised(kit, names_face(kit, world, ROLE_KNIGHT, 0).name));
    label_draw(list, head, style_text(SIZE_TEXT, PAINT_CREAM),
               UI_FILL(kit, "character.summary", {"level", .number = world->knight.level},
                       {"hp", .number = world_knight(world)->status.hp},
                       {"most", .number = world->knight.stats.of[STAT_MAX_HP]},
                       {"gold", .number = world->knight.gold}));
    rule_draw(list, box_cut_top(&stats, PADDING));
    draw_stats(kit, list, world, stats);
    box_cut_left(&room, PADDING);
    const MenuRow *row = menu_selected(&screen->menu);
    if (!row) return;
    passage_draw(list, box_cut_bottom(&room, 2 * ROW_HEIGHT + PADDING), style_prose(SIZE_TEXT - 1, PAINT_CREAM),
                 row->detail);
    rule_draw(list, box_cut_bottom(&room, PADDING));
    menu_draw(kit, &screen->menu, list, room);
}

static const ScreenType CHARACTER = {.name = "character", .build = build, .draw = draw};

void character_open(Ui *ui) {
    screen_open(ui, &CHARACTER);
}
