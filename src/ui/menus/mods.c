/* Switching mods on and off: those in the player's folder, and the example that comes with the game. */
#include <string.h>

#include "base/os/os.h"
#include "platform/port/port.h"
#include "ui/game/reload.h"
#include "ui/menus/menus.h"

static const float WIDTH = 720, FOOT_HEIGHT = 130;

typedef struct Mods {
    ModInfo *found;
    Arena arena;
} Mods;

static void free_found(Ui *ui, Screen *screen) {
    (void)ui;
    Mods *mods = screen->state;
    arrfree(mods->found);
    arena_free(&mods->arena);
}

static void look_again(Ui *ui, Screen *screen) {
    Mods *mods = screen->state;
    free_found(ui, screen);
    mods->found = library_find_mods(&ui->library, &mods->arena);
}

static void pick(Ui *ui) {
    (void)ui;
    port_pick_mod();
}

static void build(Ui *ui, Screen *screen) {
    const Mods *mods = screen->state;
    for (int32_t i = 0; i < arrcount(mods->found); i++) {
        const ModInfo *mod = &mods->found[i];
        if (mod->problem) {
            menu_add(&screen->menu, (MenuRow){.label = mod->name,
                                              .detail = mod->problem,
                                              .value = ui_text(&ui->kit, "mods.unusable"),
                                              .disabled = true,
                                              .id = i});
            continue;
        }
        bool on = settings_mod_is_enabled(&ui->settings, mod->id);
        menu_add(&screen->menu, (MenuRow){.label = mod->name,
                                          .detail = mod->description,
                                          .value = ui_text(&ui->kit, on ? "settings.on" : "settings.off"),
                                          .adjustable = true,
                                          .id = i});
    }
    if (port_is_browser())
        screen_add_action(
            screen, (MenuRow){ui_text(&ui->kit, "mods.add"), .detail = ui_text(&ui->kit, "mods.about-add")}, pick);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.change"));
    if (!port_is_browser()) prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "mods.look-again"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (event->repeat && (event->action == INPUT_LEFT || event->action == INPUT_RIGHT)) return true;
    if (!event_is_press(event, INPUT_ALTERNATE)) return false;
    look_again(ui, screen);
    library_tell_of_unusable_mods(&ui->library);
    kit_sound(&ui->kit, "ui-confirm");
    return true;
}

/* After a mod has failed to load and been switched off again. Its errors are already on screen. */
static void restore_content(Ui *ui) {
    Diagnostics shown_before = {0};
    library_load(&ui->library, &ui->settings, &shown_before);
    diagnostics_free(&shown_before);
}

/* A mod that does not load shows its errors and stays off. Returns whether it is on. */
static bool switch_mod(Ui *ui, const char *id, bool on) {
    if (!settings_enable_mod(&ui->settings, id, on)) {
        toast_show(&ui->kit, TOAST_TROUBLE,
                   UI_FILL(&ui->kit, "mods.too-many", {"count", .number = SETTINGS_MOD_LIMIT}));
    } else if (!reload_content(ui) && on) {
        settings_enable_mod(&ui->settings, id, false);
        restore_content(ui);
    }
    return settings_mod_is_enabled(&ui->settings, id);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const char *id = ((Mods *)screen->state)->found[row->id].id;
    switch_mod(ui, id, !settings_mod_is_enabled(&ui->settings, id));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Box room = page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + menu_height(menu) + FOOT_HEIGHT,
                         ui_text(&ui->kit, "mods.title"));
    const char *folder = library_mods_folder(&ui->library, &ui->kit.scratch);
    Box foot = box_cut_bottom(&room, FOOT_HEIGHT / 2);
    box_cut_top(&foot, GAP / 2.0f);
    if (folder && !port_is_browser())
        passage_draw(list, foot, centred(style_prose(SIZE_SMALL, PAINT_BRASS)),
                     UI_FILL(&ui->kit, "mods.where", {"folder", .text = folder}));
    if (arrcount(menu->rows)) menu_draw_with_detail(&ui->kit, menu, list, room);
}

static const ScreenType MODS = {.name = "mods",
                                .state_size = sizeof(Mods),
                                .build = build,
                                .handle = handle,
                                .choose = choose,
                                .draw = draw,
                                .close = free_found};

void mods_open(Ui *ui) {
    /* So that the folder which the screen names is there to be found. */
    const char *folder = library_mods_folder(&ui->library, &ui->kit.scratch);
    if (folder) os_make_folders(folder);
    look_again(ui, screen_open(ui, &MODS));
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
    if (is_installed ? switch_mod(ui, id, true) : visit(ui, folder))
        toast_show(&ui->kit, TOAST_NEWS,
                   UI_FILL(&ui->kit, is_installed ? "dropped.installed" : "dropped.visiting", {"mod", .text = id}));
}
