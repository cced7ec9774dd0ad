/* Switching mods on and off, and putting them in order: those in the player's folder, and the example that comes with
 * the game. */
#include <string.h>

#include "base/os/os.h"
#include "platform/port/port.h"
#include "ui/game/reload.h"
#include "ui/menus/menus.h"
#include "ui/menus/mod_list.h"

static const float WIDTH = 1000, LEAST_ROOM = 340, FOOT_HEIGHT = 56, ARROW_WIDTH = 30, LIST_SHARE = 0.46f;

enum { EARLIER = -1, LATER = 1 };

typedef struct Mods {
    ModList list;
    int32_t described; /* the row whose details were last drawn */
} Mods;

static void free_list(Ui *ui, Screen *screen) {
    (void)ui;
    mod_list_free(&((Mods *)screen->state)->list);
}

/* The selection stays with the mod of this id, unless that is NULL. */
static void look_again(Ui *ui, Screen *screen, const char *id) {
    Mods *mods = screen->state;
    ModList list = mod_list_read(&ui->library, &ui->settings);
    if (id && mods_find(list.mods, id)) screen->menu.selected = (int32_t)(mods_find(list.mods, id) - list.mods);
    mod_list_free(&mods->list);
    mods->list = list;
}

static void pick(Ui *ui) {
    (void)ui;
    port_pick_mod();
}

static bool can_move(const ModList *list, int32_t index, int32_t way) {
    return index < list->order.loaded_count && index + way >= 0 && index + way < list->order.loaded_count;
}

static MenuRow row_for(Ui *ui, const ModList *list, int32_t index) {
    const ModInfo *mod = &list->mods[index];
    MenuRow row = {.label = ui_translated(&ui->kit, mod->name), .id = index};
    row.starts_group = index == list->order.loaded_count || index == list->order.count;
    if (index >= list->order.count) {
        row.value = ui_text(&ui->kit, mod->problem ? "mods.unusable" : "mods.missing");
        row.disabled = mod->problem != NULL;
        row.colour = PAINT_HURT;
        return row;
    }
    bool is_on = index < list->order.loaded_count;
    row.value = ui_text(&ui->kit, is_on ? "settings.on" : "settings.off");
    if (mod_list_overlaps(list, index)) row.value = ui_text(&ui->kit, "mods.overlapping");
    if (is_on && list->order.loaded_count > 1) {
        row.label = UI_FILL(&ui->kit, "mods.numbered", {"number", .number = index + 1}, {"name", .english = mod->name});
        row.reserved = 2 * ARROW_WIDTH;
    }
    return row;
}

static void build(Ui *ui, Screen *screen) {
    const ModList *list = &((const Mods *)screen->state)->list;
    Kit *kit = &ui->kit;
    for (int32_t i = 0; i < arrcount(list->mods); i++) menu_add(&screen->menu, row_for(ui, list, i));
    if (port_is_browser())
        screen_add_action(screen, (MenuRow){ui_text(kit, "mods.add"), .detail = ui_text(kit, "mods.about-add")}, pick);
    prompt_add(kit, INPUT_CONFIRM, ui_text(kit, "prompt.change"));
    for (int32_t way = EARLIER; way <= LATER && list->order.loaded_count > 1; way += LATER - EARLIER)
        (can_move(list, screen->menu.selected, way) ? prompt_add : prompt_add_dimmed)(
            kit, way == EARLIER ? INPUT_PREVIOUS_PAGE : INPUT_NEXT_PAGE,
            ui_text(kit, way == EARLIER ? "mods.earlier" : "mods.later"));
    if (screen->reader.shown < screen->reader.total) prompt_add(kit, INPUT_RIGHT, ui_text(kit, "mods.read-on"));
    if (!port_is_browser()) prompt_add(kit, INPUT_ALTERNATE, ui_text(kit, "mods.look-again"));
    prompt_add(kit, INPUT_CANCEL, ui_text(kit, "prompt.back"));
}

/* After a change has failed to load and been undone. Its errors are already on screen. */
static void restore_content(Ui *ui) {
    Diagnostics shown_before = {0};
    library_load(&ui->library, &ui->settings, &shown_before);
    language_choice_reload(&ui->language, &ui->kit, &ui->library, &ui->settings);
    diagnostics_free(&shown_before);
}

static int32_t count_unmet(Ui *ui, const Settings *settings, const char **words) {
    ModList list = mod_list_read(&ui->library, settings);
    int32_t count = mod_list_count_unmet(&ui->kit, &list, words);
    mod_list_free(&list);
    return count;
}

/* A change that would break something is refused, with the reason. Where the mods are broken already, all but
 * switching on another is allowed, so that they can be mended a step at a time. Returns whether it was made. */
static bool change_mods(Ui *ui, const Settings *wanted) {
    const char *unmet = NULL;
    int32_t unmet_before = count_unmet(ui, &ui->settings, &unmet);
    bool must_load = ui->library.is_sound || wanted->mod_count > ui->settings.mod_count;
    if (count_unmet(ui, wanted, &unmet) > unmet_before && must_load) {
        kit_sound(&ui->kit, "ui-error");
        toast_show(&ui->kit, TOAST_TROUBLE, unmet);
        return false;
    }
    Settings before = ui->settings;
    ui->settings = *wanted;
    if (reload_content(ui) || !must_load) return true;
    ui->settings = before;
    restore_content(ui);
    return false;
}

/* Returns whether it is now as asked. */
static bool switch_mod(Ui *ui, Screen *screen, const char *id, bool on) {
    Settings wanted = ui->settings;
    bool fits = settings_enable_mod(&wanted, id, on), switched = fits && change_mods(ui, &wanted);
    if (!fits)
        toast_show(&ui->kit, TOAST_TROUBLE,
                   UI_FILL(&ui->kit, "mods.too-many", {"count", .number = SETTINGS_MOD_LIMIT}));
    look_again(ui, screen, id);
    return switched;
}

static void move_mod(Ui *ui, Screen *screen, int32_t index, int32_t way) {
    const ModList *list = &((const Mods *)screen->state)->list;
    if (!can_move(list, index, way)) return;
    const char *moved = list->mods[index].id, *passed = list->mods[index + way].id;
    Settings wanted = ui->settings;
    for (int32_t i = 0; i < wanted.mod_count; i++) {
        const char *id = ui->settings.mods[i];
        if (strcmp(id, moved) == 0 || strcmp(id, passed) == 0)
            snprintf(wanted.mods[i], SETTINGS_ID_SIZE, "%s", strcmp(id, moved) == 0 ? passed : moved);
    }
    if (change_mods(ui, &wanted)) kit_sound(&ui->kit, "ui-move");
    look_again(ui, screen, moved);
}

static Box arrow_box(const Menu *menu, int32_t index, int32_t way) {
    Box row = menu_row_box(menu, index);
    if (box_is_empty(row) || menu->rows[index].reserved <= 0) return (Box){0};
    Box later = box_cut_right(&row, ARROW_WIDTH);
    return way == LATER ? later : box_cut_right(&row, ARROW_WIDTH);
}

static bool click_arrow(Ui *ui, Screen *screen, Vec2 at) {
    for (int32_t i = 0; i < arrcount(screen->menu.rows); i++) {
        bool is_earlier = box_contains(arrow_box(&screen->menu, i, EARLIER), at);
        if (!is_earlier && !box_contains(arrow_box(&screen->menu, i, LATER), at)) continue;
        move_mod(ui, screen, i, is_earlier ? EARLIER : LATER);
        return true;
    }
    return false;
}

/* A page at a time, and from the last round to the first. */
static void turn_details(Reader *reader, int32_t step) {
    bool is_at_end = reader->first + reader->shown >= reader->total;
    reader->first = step > 0 && is_at_end ? 0 : int_max(0, reader->first + step * reader->shown);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    int32_t way = event_step(event, INPUT_PREVIOUS_PAGE, INPUT_NEXT_PAGE),
            step = event_step(event, INPUT_LEFT, INPUT_RIGHT);
    if (way && !event->repeat) move_mod(ui, screen, screen->menu.selected, way);
    if (step) turn_details(&screen->reader, step);
    if (!event_is_press(event, INPUT_ALTERNATE))
        return way || step || (event_is_click(event) && click_arrow(ui, screen, event->at));
    look_again(ui, screen, NULL);
    library_tell_of_unusable_mods(&ui->library);
    kit_sound(&ui->kit, "ui-confirm");
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const char *id = ((Mods *)screen->state)->list.mods[row->id].id;
    switch_mod(ui, screen, id, !settings_mod_is_enabled(&ui->settings, id));
}

static void draw_arrow(DrawList *list, const Screen *screen, int32_t index, int32_t way) {
    Box box = arrow_box(&screen->menu, index, way);
    if (box_is_empty(box) || !can_move(&((const Mods *)screen->state)->list, index, way)) return;
    Vec2 centre = box_centre(box), tip = {centre.x, centre.y + 3 * (float)way};
    Rgba colour = index == screen->menu.selected ? PAINT_GOLD : PAINT_DISABLED;
    draw_line(list, (Vec2){centre.x - 6, centre.y - 3 * (float)way}, tip, 2.5f, colour);
    draw_line(list, (Vec2){centre.x + 6, centre.y - 3 * (float)way}, tip, 2.5f, colour);
}

static void draw_details(Ui *ui, Screen *screen, DrawList *list, Box box) {
    Mods *mods = screen->state;
    const MenuRow *row = menu_selected(&screen->menu);
    int32_t index = screen->menu.selected;
    TextStyle style = style_prose(SIZE_TEXT - 1, PAINT_CREAM);
    if (index != mods->described) screen->reader = (Reader){0};
    mods->described = index;
    if (index >= arrcount(mods->list.mods)) {
        reader_draw_text(&screen->reader, list, box, style, row->detail);
        return;
    }
    label_draw(list, box_cut_top(&box, ROW_HEIGHT), style_title(SIZE_LARGE),
               ui_translated(&ui->kit, mods->list.mods[index].name));
    Passage *passages = mod_list_describe(&ui->kit, &mods->list, index);
    reader_draw(&screen->reader, list, box, style, passages, arrcount(passages));
    arrfree(passages);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Box room = page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + float_max(menu_height(menu), LEAST_ROOM) + FOOT_HEIGHT,
                         ui_text(&ui->kit, "mods.title"));
    const char *folder = library_mods_folder(&ui->library, &ui->kit.scratch);
    Box foot = box_cut_bottom(&room, FOOT_HEIGHT);
    rule_draw(list, box_cut_top(&foot, GAP + 2));
    if (folder && !port_is_browser())
        passage_draw(list, foot, centred(style_prose(SIZE_SMALL, PAINT_BRASS)),
                     UI_FILL(&ui->kit, "mods.where", {"folder", .text = folder}));
    if (!menu_selected(menu)) return;
    menu_draw(&ui->kit, menu, list, box_cut_left(&room, room.width * LIST_SHARE));
    for (int32_t i = 0; i < arrcount(menu->rows); i++) {
        draw_arrow(list, screen, i, EARLIER);
        draw_arrow(list, screen, i, LATER);
    }
    box_cut_left(&room, PADDING);
    draw_details(ui, screen, list, room);
}

static const ScreenType MODS = {.name = "mods",
                                .state_size = sizeof(Mods),
                                .build = build,
                                .handle = handle,
                                .choose = choose,
                                .draw = draw,
                                .close = free_list};

void mods_open(Ui *ui) {
    /* So that the folder which the screen names is there to be found. */
    const char *folder = library_mods_folder(&ui->library, &ui->kit.scratch);
    if (folder) os_make_folders(folder);
    look_again(ui, screen_open(ui, &MODS), NULL);
}

static bool visit(Ui *ui, const char *folder) {
    library_set_visitor(&ui->library, folder, true);
    if (reload_content(ui)) return true;
    library_set_visitor(&ui->library, folder, false);
    restore_content(ui);
    return false;
}

void mods_take(Ui *ui, const char *folder) {
    Arena *scratch = &ui->kit.scratch;
    const char *home = library_mods_folder(&ui->library, scratch), *id = mod_id(scratch, folder);
    const char *real_home = home ? os_real_path(scratch, home) : NULL;
    bool is_installed = real_home && strcmp(real_home, path_folder(scratch, folder)) == 0;
    if (is_installed) mods_open(ui);
    if (is_installed ? switch_mod(ui, screen_top(ui), id, true) : visit(ui, folder))
        toast_show(&ui->kit, TOAST_NEWS,
                   UI_FILL(&ui->kit, is_installed ? "dropped.installed" : "dropped.visiting", {"mod", .text = id}));
}
