#include "base/memory/array.h"
#include "ui/player/settings_table.h"
#include "ui/player/settings_text.h"

static const char *const BINDING_COMMENTS[DEVICE_COUNT] = {
    "Up to three keys an action, each named for its place on a US keyboard.",
    "Up to three controls an action. Buttons are named for their places: south, east, west and north.",
};

static SettingLine simple_line(const Settings *settings, const SettingSpec *spec, Arena *arena) {
    int32_t value = setting_get(settings, spec);
    if (setting_is_switch(spec)) return (SettingLine){spec->key, value ? "true" : "false", spec->comment};
    if (spec->choices)
        return (SettingLine){spec->key, spec->choices[value],
                             arena_format(arena, "%s One of: %s.", spec->comment, setting_choices(spec, arena))};
    return (SettingLine){spec->key, arena_format(arena, "%d", value),
                         arena_format(arena, "%s From %d to %d.", spec->comment, spec->least, spec->most)};
}

static const char *quoted(const char *const *names, int32_t count, bool as_list, Arena *arena) {
    Buffer text = {0};
    for (int32_t i = 0; i < count; i++) {
        if (i) buffer_add_text(&text, ", ");
        buffer_add_quoted(&text, names[i], strlen(names[i]));
    }
    const char *result = arena_format(arena, as_list ? "[%s]" : "%s", buffer_text(&text));
    buffer_free(&text);
    return result;
}

static SettingLine binding_line(const Bindings *bindings, InputDevice device, InputAction action, Arena *arena) {
    const char *names[BINDING_SLOTS];
    int32_t count = 0;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        names[slot] = control_name((Control){device, bindings->codes[device][action][slot]});
        if (*names[slot]) count = slot + 1;
    }
    return (SettingLine){arena_format(arena, "%s.%s", BINDING_SECTIONS[device], input_action_name(action)),
                         quoted(names, count, true, arena), action == INPUT_UP ? BINDING_COMMENTS[device] : NULL};
}

SettingLine *settings_lines(const Settings *settings, Arena *arena) {
    SettingLine *lines = NULL;
    const char *difficulty = settings->difficulty, *language = settings->language, *mods[SETTINGS_MOD_LIMIT];
    for (int32_t i = 0; i < settings->mod_count; i++) mods[i] = settings->mods[i];
    arrput(lines, ((SettingLine){DIFFICULTY_KEY, quoted(&difficulty, 1, false, arena),
                                 "Of new runs: normal, gentle, or one that a mod adds."}));
    arrput(lines, ((SettingLine){LANGUAGE_KEY, quoted(&language, 1, false, arena),
                                 "auto for the system's, or a code: en, de, ru, zh-Hans, or one that a mod adds."}));
    arrput(lines, ((SettingLine){MODS_KEY, quoted(mods, settings->mod_count, true, arena),
                                 "The folder names of the mods to load. Later ones win."}));
    for (int32_t i = 0; setting_spec(i); i++) arrput(lines, simple_line(settings, setting_spec(i), arena));
    for (InputDevice device = 0; device < DEVICE_COUNT; device++)
        for (InputAction action = INPUT_UP; action < INPUT_ACTION_COUNT; action++)
            arrput(lines, binding_line(&settings->input.bindings, device, action, arena));
    return lines;
}
