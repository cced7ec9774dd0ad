#include "ui/screens/outcome.h"

#include "sim/query/query.h"
#include "ui/game/credit.h"
#include "ui/game/deeds.h"
#include "ui/game/progress.h"
#include "ui/hud/ending.h"
#include "ui/hud/names.h"
#include "ui/records/deed_row.h"

static const float FACT_HEIGHT = 27, FACTS_SHARE = 0.4f;

static Rgba backing_of(const World *world, Cause cause) {
    return names_terrain_backing(defs_terrain(world->defs, cause.terrain));
}

void outcome_draw_head(Ui *ui, DrawList *list, const World *world, Box box) {
    Cause killer = world->knight.killer;
    bool won = ending_of(world->phase) == ENDING_WON, hive_fell = !won && entity_is_alive(world_knight(world));
    ItemFace face = names_cause(&ui->kit, world, killer);
    const char *loss = hive_fell ? "hive" : "dead", *outcome = won ? "won" : loss;
    const Phrase *who = names_cause_phrase(&ui->kit, world, killer);
    const char *plot = outcome;
    if (won && world_is_lost(world)) plot = entity_is_alive(world_knight(world)) ? "held-hive" : "held";
    const char *story =
        ui_fill(&ui->kit, ui_text_in(&ui->kit, "end.story", plot),
                TEXT_VALUES({"who", .phrase = who}, {"wave", .number = world->floor.wave},
                            {"region", .english = defs_region(world->defs, world->floor.region)->head.name}));
    TextStyle title = style_title(40), line = style_text(SIZE_TEXT + 1, PAINT_CREAM);
    title.colour = won ? PAINT_GOLD : PAINT_HURT;
    const char *heading = ui_text_in(&ui->kit, "end.title", outcome);
    float width = float_max(fonts_width(list->fonts, title, heading), fonts_width(list->fonts, line, story));
    box = box_centred_in(box, box.height + PADDING + width + 1, box.height);
    Box picture = box_cut_left(&box, box.height);
    draw_glow(list, box_centre(picture), picture.width * 0.8f, rgba_faded(won ? PAINT_LAMP : PAINT_BLOOD, 0.4f));
    icon_draw_on(list, picture, won ? names_hero_portrait(world) : face.sprite,
                 won ? (Rgba){0} : backing_of(world, killer));
    box_cut_left(&box, PADDING);
    label_draw(list, box_cut_top(&box, box.height - 30), title, heading);
    label_draw(list, box_cut_top(&box, 28), line, story);
}

static void draw_fact(Ui *ui, DrawList *list, Box *column, const char *id, const char *value, Rgba colour) {
    if (column->height < FACT_HEIGHT) return;
    fact_draw(list, box_cut_top(column, FACT_HEIGHT), SIZE_TEXT, ui_text_in(&ui->kit, "end", id), value, colour);
}

static void draw_facts(Ui *ui, DrawList *list, const World *world, Box column) {
    if (world_mode(world)->floors.count > 1)
        draw_fact(ui, list, &column, "floor", ui_number(&ui->kit, world->floor.number), PAINT_CREAM);
    else
        draw_fact(ui, list, &column, "waves", ui_number(&ui->kit, world->floor.wave), PAINT_CREAM);
    draw_fact(ui, list, &column, "turns", ui_number(&ui->kit, world->turn), PAINT_CREAM);
    draw_fact(ui, list, &column, "level", ui_number(&ui->kit, world->knight.level), PAINT_CREAM);
    draw_fact(ui, list, &column, "kills", ui_number(&ui->kit, world->knight.kills), PAINT_CREAM);
    /* One who walks out alive can sell his pack. */
    bool walks_out = ending_of(world->phase) == ENDING_WON && !world_is_lost(world);
    int32_t gold = int_add(world->knight.gold, walks_out ? pack_value(world) : 0);
    if (gold) draw_fact(ui, list, &column, walks_out ? "fortune" : "gold", ui_number(&ui->kit, gold), PAINT_GOLD);
    if (world->setup.rung)
        draw_fact(ui, list, &column, "rung", ui_number(&ui->kit, world->setup.rung), PAINT_CREAM);
    else if (world->setup.difficulty)
        draw_fact(ui, list, &column, "difficulty",
                  ui_translated(&ui->kit, defs_difficulty(world->defs, world->setup.difficulty)->head.name),
                  PAINT_CREAM);
    draw_fact(ui, list, &column, "seed", ui_seed(&ui->kit, world->setup.seed), PAINT_CREAM);
    int32_t place = progress_place(ui);
    if (place)
        draw_fact(ui, list, &column, "place", ui_count(&ui->kit, "end.placed", place),
                  place == 1 ? PAINT_GOLD : PAINT_CREAM);
}

/* Whether this win is what opened the hero's next rung. */
static bool opened_rung(const Ui *ui, const World *world) {
    Ref hero = defs_find(ui->library.defs, TABLE_HERO, defs_hero(world->defs, world->setup.hero)->head.id);
    return hero && ending_of(world->phase) == ENDING_WON && !ui->settings.open_everything &&
           deeds_top_rung(ui, hero) == world->setup.rung + 1;
}

static void draw_deeds(Ui *ui, DrawList *list, const World *world, Box column) {
    if (opened_rung(ui, world))
        label_draw(list, box_cut_top(&column, FACT_HEIGHT), style_text(SIZE_TEXT, PAINT_MAGIC),
                   UI_FILL(&ui->kit, "end.rung-opened", {"rung", .number = world->setup.rung + 1}));
    Ref *deeds = deeds_worth_telling(ui, session_info(ui->game.session)->id);
    for (int32_t i = 0; i < arrcount(deeds) && column.height >= DEED_ROW_HEIGHT; i++)
        deed_row_draw(ui, list, box_cut_top(&column, DEED_ROW_HEIGHT), defs_deed(ui->library.defs, deeds[i]));
    arrfree(deeds);
}

void outcome_draw_summary(Ui *ui, DrawList *list, const World *world, Box box) {
    if (!game_earns_credit(ui) || !world_mode(world)->takes_heroes) {
        draw_facts(ui, list, world, box_centred_in(box, box.width / 2, box.height));
        return;
    }
    draw_facts(ui, list, world, box_cut_left(&box, box.width * FACTS_SHARE));
    box_cut_left(&box, PADDING);
    draw_deeds(ui, list, world, box);
}
