/* The viewer's search: what to look for, and under it what was found. Terms are picked from what the
 * replay holds, so that a pad can do it, and so that nobody has to know their names. */
#include "sim/query/query.h"
#include "ui/game/credit.h"
#include "ui/shell/dial.h"
#include "ui/viewer/viewer.h"

static const float WIDTH = 860, PICKER_WIDTH = 420;

/* The rows of the terms come first, and those of the hits last. */
enum { ROW_RELATION = TERM_COUNT, ROW_VALUE, ROW_CLEAR, ROW_FIRST_HIT };

/* The list holds so many on each side of where the replay stands. */
enum { HITS_EACH_WAY = 100 };

static const char *const TERM_KEYS[TERM_COUNT] = {"event", "who", "by", "field"};

static Search *search_of(const Ui *ui) {
    return &viewer_playback(ui)->search;
}

static void restart(Ui *ui) {
    search_restart(search_of(ui), viewer_playback(ui)->replay);
}

/* Picking a term */

static void add_choice(Menu *menu, const char *word) {
    menu_add(menu, (MenuRow){word, .id = true});
}

static void add_number_fields(Menu *menu, const char *event) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        if (strcmp(event_name(type), event) != 0) continue;
        for (const EventField *field = event_info(type)->fields; field->key; field++)
            if (field->type == EVENT_FIELD_NUMBER) add_choice(menu, field->key);
    }
}

static void build_picker(Ui *ui, Screen *screen) {
    SearchTerm term = *(const SearchTerm *)screen->state;
    const Survey *survey = &viewer_playback(ui)->survey;
    Menu *menu = &screen->menu;
    menu_add(menu, (MenuRow){.label = ui_text(&ui->kit, "search.any")});
    for (EventType type = 0; term == TERM_EVENT && type < EVENT_TYPE_COUNT; type++)
        if (survey->event_types[type]) add_choice(menu, event_name(type));
    if (term == TERM_FIELD) add_number_fields(menu, search_of(ui)->terms[TERM_EVENT]);
    if (term == TERM_WHO || term == TERM_BY) {
        add_choice(menu, ROLE_NAMES[ROLE_KNIGHT]);
        add_choice(menu, ROLE_NAMES[ROLE_ENEMY]);
        for (int32_t i = 0; i < arrcount(survey->kinds); i++) add_choice(menu, survey->kinds[i]);
    }
    prompt_add_select_and_back(&ui->kit);
}

static void pick(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    SearchTerm term = *(const SearchTerm *)screen->state;
    Search *search = search_of(ui);
    snprintf(search->terms[term], SEARCH_WORD_SIZE, "%s", row->id ? row->label : "");
    if (term == TERM_EVENT) *search->terms[TERM_FIELD] = '\0';
    restart(ui);
    screen_close(ui, screen);
}

static void draw_picker(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(&ui->kit, &screen->menu, list, PICKER_WIDTH,
                   ui_text_in(&ui->kit, "search", TERM_KEYS[*(const SearchTerm *)screen->state]));
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)screen;
    return playback_update(ui, viewer_playback(ui), seconds);
}

static const ScreenType PICKER = {.name = "search-term",
                                  .state_size = sizeof(SearchTerm),
                                  .build = build_picker,
                                  .choose = pick,
                                  .update = update,
                                  .draw = draw_picker};

/* The search itself */

static void add_hits(Ui *ui, Menu *menu) {
    const Playback *playback = viewer_playback(ui);
    const Search *search = &playback->search;
    int32_t count = arrcount(search->hits), here = search_hit_from(search, playback_position(playback));
    menu_add(menu,
             (MenuRow){ui_count(&ui->kit, search->replay ? "search.so-far" : "search.found", count), .heading = true});
    int32_t first = int_clamp(here - HITS_EACH_WAY, 0, count - 2 * HITS_EACH_WAY);
    for (int32_t i = first; i < int_min(first + 2 * HITS_EACH_WAY, count); i++) {
        const Hit *hit = &search->hits[i];
        menu_add(menu, (MenuRow){hit->text,
                                 UI_FILL(&ui->kit, "search.turn",
                                         {"turn", .number = replay_turn_at(playback->replay, hit->position)}),
                                 .id = ROW_FIRST_HIT + i});
    }
}

static void build(Ui *ui, Screen *screen) {
    const Search *search = search_of(ui);
    Menu *menu = &screen->menu;
    for (SearchTerm term = 0; term < (*search->terms[TERM_EVENT] ? TERM_COUNT : TERM_FIELD); term++)
        menu_add(menu, (MenuRow){ui_text_in(&ui->kit, "search", TERM_KEYS[term]),
                                 *search->terms[term] ? search->terms[term] : ui_text(&ui->kit, "search.any"),
                                 .id = (int32_t)term});
    if (*search->terms[TERM_FIELD]) {
        menu_add(menu, (MenuRow){ui_text(&ui->kit, "search.relation"), RELATION_SIGNS[search->relation],
                                 .adjustable = true, .id = ROW_RELATION});
        menu_add(menu,
                 (MenuRow){ui_text(&ui->kit, "search.value"), ui_number(&ui->kit, search->value), .id = ROW_VALUE});
    }
    if (search_is_on(search)) {
        menu_add(menu, (MenuRow){ui_text(&ui->kit, "search.clear"), .id = ROW_CLEAR});
        add_hits(ui, menu);
    }
    prompt_add_select_and_back(&ui->kit);
}

static void take_value(Ui *ui, int32_t value) {
    search_of(ui)->value = value;
    restart(ui);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    enum { MOST_VALUE = 99999 };
    (void)screen;
    Search *search = search_of(ui);
    if (row->id < TERM_COUNT) {
        *(SearchTerm *)screen_open(ui, &PICKER)->state = (SearchTerm)row->id;
    } else if (row->id == ROW_RELATION) {
        search->relation =
            (Relation)(((int32_t)search->relation + RELATION_COUNT + (step ? step : 1)) % RELATION_COUNT);
        restart(ui);
    } else if (row->id == ROW_VALUE) {
        dial_open(ui, (DialDesc){"search.value", search->value, 0, MOST_VALUE, take_value});
    } else if (row->id == ROW_CLEAR) {
        memset(search->terms, 0, sizeof search->terms);
        restart(ui);
    } else {
        viewer_come_to_top(ui);
        playback_seek(ui, viewer_playback(ui), search->hits[row->id - ROW_FIRST_HIT].position);
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box room = page_draw(list, ui->kit.body, WIDTH, ui->kit.body.height, ui_text(&ui->kit, "viewer.search"));
    label_draw(list, box_cut_bottom(&room, SIZE_LARGE), centred(style_prose(SIZE_TEXT - 2, PAINT_MUTED)),
               ui_with_controls(&ui->kit, ui_text(&ui->kit, "search.about")));
    menu_draw(&ui->kit, &screen->menu, list, room);
}

static const ScreenType SEARCH = {.name = "search", .build = build, .choose = choose, .update = update, .draw = draw};

static void open_search(Ui *ui, const void *data) {
    enum { LOW_ROW_HEIGHT = 32 };
    (void)data;
    screen_open(ui, &SEARCH)->menu.row_height = LOW_ROW_HEIGHT;
}

/* It finds what happened out of sight too. */
void search_screen_open(Ui *ui) {
    Playback *playback = viewer_playback(ui);
    playback->playing = false;
    credit_ask_to_look(ui, &replay_summary(playback->replay)->info, open_search, NULL, 0);
}
