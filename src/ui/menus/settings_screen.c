/* The settings screen. Most of its rows come from player/settings_table.c, and each applies as it is changed. */
#include <string.h>

#include "ui/kit/tabs.h"
#include "ui/menus/menus.h"
#include "ui/player/settings_table.h"

static const Vec2 SIZE = {780, 520};
static const double RUMBLE_SAMPLE_SECONDS = 0.2;

typedef enum SettingsTab { SECTION_GAME, SECTION_DISPLAY, SECTION_SOUND, SECTION_CONTROLS, SECTION_ACCESS } SettingsTab;
static const char *const SECTIONS[] = {"game", "display", "sound", "controls", "access"};

/* Any other row's id is the index of its setting. */
enum { ROW_DIFFICULTY = -1, ROW_LANGUAGE = -2 };

static bool is_setting(const SettingSpec *spec, const char *key) {
    return strcmp(spec->key, key) == 0;
}

static int32_t wrapped(int32_t value, int32_t count) {
    return (value + count) % count;
}

/* Fullscreen and the monitor are read from the window, since a flag or the desktop may have changed them. */
static int32_t current_value(const Ui *ui, const SettingSpec *spec) {
    if (is_setting(spec, "display.fullscreen")) return display_placement(ui->kit.display).fullscreen;
    if (is_setting(spec, "display.monitor")) return display_placement(ui->kit.display).monitor;
    return setting_get(&ui->settings, spec);
}

static const char *words(Ui *ui, const char *key, const char *part) {
    return ui_text_in(&ui->kit, arena_format(&ui->kit.scratch, "settings.%s", key), part);
}

static const char *value_text(Ui *ui, const SettingSpec *spec, int32_t value) {
    if (setting_is_switch(spec)) return ui_text(&ui->kit, value ? "settings.on" : "settings.off");
    if (spec->choices) return words(ui, spec->key, spec->choices[value]);
    if (is_setting(spec, "display.monitor"))
        return UI_FILL(&ui->kit, "settings.one-of", {"number", .number = value + 1},
                       {"count", .number = display_monitor_count(ui->kit.display)});
    return UI_FILL(&ui->kit, spec->kind == SETTING_PERCENT ? "settings.percent" : "settings.milliseconds",
                   {"number", .number = value});
}

static MenuRow named_row(Ui *ui, const char *key) {
    return (MenuRow){.label = words(ui, key, "name"), .detail = words(ui, key, "about")};
}

static void add_setting(Ui *ui, Menu *menu, int32_t index) {
    const SettingSpec *spec = setting_spec(index);
    int32_t value = current_value(ui, spec);
    MenuRow row = named_row(ui, spec->key);
    row.id = index;
    row.value = value_text(ui, spec, value);
    row.adjustable = true;
    row.has_share = spec->step > 0;
    row.share = (float)(value - spec->least) / (float)(spec->most - spec->least);
    row.disabled = is_setting(spec, "display.monitor") && display_monitor_count(ui->kit.display) == 1;
    menu_add(menu, row);
}

static void add_difficulty(Ui *ui, Menu *menu) {
    Ref difficulty = library_difficulty(&ui->library, &ui->settings);
    if (!difficulty) return;
    const DefHead *head = defs_head(ui->library.defs, TABLE_DIFFICULTY, difficulty);
    MenuRow row = named_row(ui, "game.difficulty");
    row.detail = ui_fill(&ui->kit, row.detail, TEXT_VALUES({"description", .english = head->description}));
    row.id = ROW_DIFFICULTY;
    row.value = ui_translated(&ui->kit, head->name);
    row.adjustable = true;
    menu_add(menu, row);
}

static void add_language(Ui *ui, Menu *menu) {
    const Language *language = ui->language.wanted;
    if (!language) return;
    MenuRow row = named_row(ui, "game.language");
    row.id = ROW_LANGUAGE;
    row.adjustable = true;
    row.value = language->name;
    if (language->is_model_translated) row.detail = words(ui, "game.language", "about-by-model");
    if (language_choice_follows_system(&ui->language, &ui->settings))
        row.value = UI_FILL(&ui->kit, "settings.game.language.auto", {"language", .text = row.value});
    else if (language->is_model_translated)
        row.value = UI_FILL(&ui->kit, "settings.game.language.by-model", {"language", .text = row.value});
    /* Its name may need its font. */
    if (language_choice_is_waiting(&ui->language)) row.value = words(ui, "game.language", "downloading");
    menu_add(menu, row);
}

static void open_keys(Ui *ui) {
    rebinding_open(ui, DEVICE_KEYBOARD);
}

static void open_buttons(Ui *ui) {
    rebinding_open(ui, DEVICE_PAD);
}

static void build(Ui *ui, Screen *screen) {
    Menu *menu = &screen->menu;
    tabs_label(&ui->kit, screen->state, "settings.tab", SECTIONS, COUNT_OF(SECTIONS));
    int32_t section = ((Tabs *)screen->state)->current;
    if (section == SECTION_GAME) add_difficulty(ui, menu);
    if (section == SECTION_CONTROLS) {
        screen_add_action(screen, named_row(ui, "controls.buttons"), open_buttons);
        screen_add_action(screen, named_row(ui, "controls.keys"), open_keys);
    }
    for (int32_t i = 0; setting_spec(i); i++)
        if (strncmp(setting_spec(i)->key, SECTIONS[section], strlen(SECTIONS[section])) == 0) add_setting(ui, menu, i);
    if (section == SECTION_GAME) add_language(ui, menu);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.change"));
    prompt_add(&ui->kit, INPUT_ERASE, ui_text(&ui->kit, "prompt.default"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void change(Ui *ui, const SettingSpec *spec, int32_t value) {
    Settings *settings = &ui->settings;
    setting_set(settings, spec, value);
    ui_apply_settings(ui);
    if (is_setting(spec, "display.fullscreen")) display_set_fullscreen(ui->kit.display, settings->placement.fullscreen);
    if (is_setting(spec, "display.monitor")) display_set_monitor(ui->kit.display, settings->placement.monitor);
    if (is_setting(spec, "controls.rumble")) input_rumble(ui->kit.input, 1, RUMBLE_SAMPLE_SECONDS);
}

static void set_difficulty(Ui *ui, const char *id) {
    snprintf(ui->settings.difficulty, sizeof ui->settings.difficulty, "%s", id);
}

static void step_language(Ui *ui, int32_t step) {
    language_choice_step(&ui->language, &ui->settings, step);
    ui_apply_settings(ui);
}

static void follow_system_language(Ui *ui) {
    snprintf(ui->settings.language, sizeof ui->settings.language, "%s", SYSTEM_LANGUAGE);
    ui->language.for_this_start = NULL;
    ui_apply_settings(ui);
}

/* A slider stops at its ends, and lands on whole steps from wherever the file or the wheel left it. */
static int32_t stepped(const Ui *ui, const SettingSpec *spec, int32_t step) {
    int32_t value = current_value(ui, spec);
    if (is_setting(spec, "display.monitor")) return wrapped(value + step, display_monitor_count(ui->kit.display));
    if (!spec->step) return wrapped(value + step, spec->most + 1);
    return (step > 0 ? value / spec->step + 1 : (value - 1) / spec->step) * spec->step;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)screen;
    if (!step) step = 1;
    if (row->id == ROW_DIFFICULTY)
        library_step_difficulty(&ui->library, &ui->settings, step);
    else if (row->id == ROW_LANGUAGE)
        step_language(ui, step);
    else
        change(ui, setting_spec(row->id), stepped(ui, setting_spec(row->id), step));
}

static void restore_default(Ui *ui, const MenuRow *row) {
    Settings defaults = settings_default();
    kit_sound(&ui->kit, "ui-confirm");
    if (row->id == ROW_DIFFICULTY)
        set_difficulty(ui, defaults.difficulty);
    else if (row->id == ROW_LANGUAGE)
        follow_system_language(ui);
    else
        change(ui, setting_spec(row->id), setting_get(&defaults, setting_spec(row->id)));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    const MenuRow *row = menu_selected(&screen->menu);
    if (event_is_press(event, INPUT_ERASE) && row->adjustable && !event->repeat) restore_default(ui, row);
    /* Holding runs a slider along, but must not flick fullscreen on and off. */
    bool sideways = event_is_press(event, INPUT_LEFT) || event_is_press(event, INPUT_RIGHT);
    return (sideways && event->repeat && !row->has_share) || screen_turn_tabs(ui, screen, screen->state, *event);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_with_detail(&ui->kit, &screen->menu, list,
                          tabs_draw_page(&ui->kit, screen->state, list, SIZE, ui_text(&ui->kit, "settings.title")));
}

static const ScreenType SETTINGS = {
    .name = "settings", .state_size = sizeof(Tabs), .build = build, .handle = handle, .choose = choose, .draw = draw};

void settings_open(Ui *ui) {
    screen_open(ui, &SETTINGS);
}
