#include "tour.h"

#include "sim/items/pack.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"

enum { HALL_LENGTH = 64, GIFTS_AT_ONCE = 6 };

/* Starts a scenario in a hall of two rows, with the knight at the top left, and empties `text`. */
static void enter_hall(Tour *tour, Buffer *text) {
    char row[HALL_LENGTH + 1] = {0};
    memset(row, '.', HALL_LENGTH);
    buffer_format(text, "map = [\"%s\", \"%s\"], knight.at = [0, 0]\n", row, row);
    tour_start(tour, (GameStart){.scenario_path = scratch_file("hall.conf", text->data), .transient = true});
    buffer_free(text);
}

static int32_t count_of(const Tour *tour, TableId table) {
    return defs_count(tour->ui->library.defs, table);
}

static const char *id_of(const Tour *tour, TableId table, Ref ref) {
    return defs_head(tour->ui->library.defs, table, ref)->id;
}

static void see_items(Tour *tour) {
    for (Ref first = 1; first <= count_of(tour, TABLE_ITEM); first += PACK_SLOTS) {
        Buffer text = {0};
        for (Ref ref = first; ref < first + PACK_SLOTS && ref <= count_of(tour, TABLE_ITEM); ref++)
            buffer_format(&text, "knight.pack += %s\n", id_of(tour, TABLE_ITEM, ref));
        enter_hall(tour, &text);
        tour_press(tour, INPUT_PACK);
        for (int32_t i = 0; i < PACK_SLOTS; i++) tour_press(tour, INPUT_RIGHT);
    }
}

static void see_row_of_enemies(Tour *tour, Ref first, int32_t count) {
    Buffer text = {0};
    buffer_add_text(&text, "knight.stats.sight = 64\n");
    for (int32_t i = 0; i < count; i++)
        buffer_format(&text, "place += { enemy = %s, at = [%d, 0] }\n", id_of(tour, TABLE_ENEMY, first + i), i + 1);
    enter_hall(tour, &text);
    for (Cell cell = {0}; cell.x <= count; cell.x++) {
        Vec2 at = box_centre(view_cell_box(tour->ui->game.view, cell));
        if (at.x < tour->player->app->frame.size.x) ui_handle(tour->ui, (InputEvent){INPUT_POINTER_MOVED, .at = at});
        tour_stop(tour);
    }
    tour_press(tour, INPUT_LOOK);
    for (int32_t i = 0; i < count; i++) tour_press(tour, INPUT_RIGHT);
}

static void see_enemies(Tour *tour) {
    int32_t kinds = count_of(tour, TABLE_ENEMY), in_a_row = HALL_LENGTH - 1;
    for (Ref first = 1; first <= kinds; first += in_a_row)
        see_row_of_enemies(tour, first, int_min(in_a_row, kinds + 1 - first));
}

/* Walks along the top row, and bumps into each. */
static void see_fixtures(Tour *tour, TableId table, const char *placement) {
    Buffer text = {0};
    for (Ref ref = 1; ref <= count_of(tour, table); ref++)
        buffer_format(&text, "place += { %s = %s, at = [%d, 1] }\n", placement, id_of(tour, table, ref), ref);
    enter_hall(tour, &text);
    for (Ref ref = 1; ref <= count_of(tour, table); ref++) {
        game_play(tour->ui, (Command){.type = COMMAND_STEP, .direction = DIRECTION_EAST});
        tour_press(tour, INPUT_DOWN);
        if (player_world(tour->player)->phase == PHASE_TRAVEL) tour_press(tour, INPUT_CANCEL);
        tour_answer_prompts(tour);
    }
}

static void see_gifts(Tour *tour) {
    Buffer text = {0};
    for (Ref first = 1; first <= count_of(tour, TABLE_GIFT); first += GIFTS_AT_ONCE) {
        for (Ref ref = first; ref < first + GIFTS_AT_ONCE && ref <= count_of(tour, TABLE_GIFT); ref++)
            buffer_format(&text, "knight.gifts += %s\n", id_of(tour, TABLE_GIFT, ref));
        enter_hall(tour, &text);
        gifts_open(tour->ui);
        tour_rows(tour);
    }
    buffer_add_text(&text, "level-ups = true, level-xp = 1, place = [ { crystal = 60, at = [1, 0] } ]\n");
    enter_hall(tour, &text);
    tour_press(tour, INPUT_RIGHT);
    tour_answer_prompts(tour);
}

/* Three gifts that are due to fork, then a banish, then a choice of relics; and every relic's card. */
static void see_the_draft(Tour *tour) {
    Buffer text = {0};
    buffer_add_text(&text, "draft = ${templates.draft}, gift-slots = 3, passive-slots = 0, level-ups = true\n"
                           "knight.gifts = [ { gift = conker, rank = 2 }, { gift = flour-bag, rank = 2 }, { gift = "
                           "whirlwind, rank = 2 } ]\n"
                           "knight.triggers = [ { on = wait, do = [ { GainXp: 10 }, OfferRelics ] } ]\n");
    enter_hall(tour, &text);
    tour_press(tour, INPUT_WAIT);
    tour_press(tour, INPUT_ERASE);
    tour_press(tour, INPUT_CANCEL);
    tour_answer_prompts(tour);
    for (Ref ref = 1; ref <= count_of(tour, TABLE_RELIC); ref++)
        buffer_format(&text, "knight.relics += %s\n", id_of(tour, TABLE_RELIC, ref));
    enter_hall(tour, &text);
    gifts_open(tour->ui);
    tour_rows(tour);
}

static void see_tasks(Tour *tour) {
    Buffer text = {0};
    for (Ref ref = 1; ref <= count_of(tour, TABLE_TASK); ref++) {
        const char *id = id_of(tour, TABLE_TASK, ref);
        buffer_format(&text, "task = %s, tasks.%s.needs = 24\n", id, id);
        enter_hall(tour, &text);
        tour_press(tour, INPUT_MAP);
    }
}

static void see_elites(Tour *tour) {
    Buffer text = {0};
    for (Ref ref = 1; ref <= count_of(tour, TABLE_AFFIX); ref++)
        buffer_format(&text, "place += { enemy = boiler-beetle, affix = %s, at = [%d, 0] }\n",
                      id_of(tour, TABLE_AFFIX, ref), ref);
    buffer_add_text(&text, "knight.stats.sight = 64\n");
    enter_hall(tour, &text);
    tour_press(tour, INPUT_LOOK);
    for (Ref ref = 1; ref <= count_of(tour, TABLE_AFFIX); ref++) tour_press(tour, INPUT_RIGHT);
}

static void see_tales(Tour *tour) {
    for (Ref ref = 1; ref <= count_of(tour, TABLE_DIALOGUE); ref++) {
        tale_open(tour->ui,
                  defs_find(player_world(tour->player)->defs, TABLE_DIALOGUE, id_of(tour, TABLE_DIALOGUE, ref)), NULL);
        tour_stop(tour);
        tour_answer_prompts(tour);
    }
    for (int32_t lesson = 1; game_start_lesson(tour->ui, lesson); lesson++) {
        tour_stop(tour);
        tour_answer_prompts(tour);
    }
}

void tour_content(Player *player, Visitor *visit) {
    Tour tour = {player, player->ui, visit, {0}};
    see_items(&tour);
    see_enemies(&tour);
    see_fixtures(&tour, TABLE_LOCATION, "portal");
    see_fixtures(&tour, TABLE_PROP, "obstacle");
    see_gifts(&tour);
    see_the_draft(&tour);
    see_tasks(&tour);
    see_elites(&tour);
    see_tales(&tour);
    buffer_free(&tour.reached);
}
