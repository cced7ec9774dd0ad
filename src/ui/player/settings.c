#include "ui/player/settings.h"

#include <string.h>

Settings settings_default(void) {
    return (Settings){
        .vsync = true,
        .ui_scale = 1,
        .ask_before_death = true,
        .view = {.zoom = 1, .speed = 1},
        .volumes = {.master = 1, .music = 0.7f, .effects = 1},
        .input = input_default_settings(),
        .difficulty = "normal",
        .language = SYSTEM_LANGUAGE,
    };
}

/* `mod_count` if it is off. */
static int32_t place_of_mod(const Settings *settings, const char *id) {
    int32_t place = 0;
    while (place < settings->mod_count && strcmp(settings->mods[place], id) != 0) place++;
    return place;
}

bool settings_mod_is_enabled(const Settings *settings, const char *id) {
    return place_of_mod(settings, id) < settings->mod_count;
}

bool settings_enable_mod(Settings *settings, const char *id, bool on) {
    if (on == settings_mod_is_enabled(settings, id)) return true;
    if (on) {
        if (settings->mod_count == SETTINGS_MOD_LIMIT || strlen(id) >= SETTINGS_ID_SIZE) return false;
        memcpy(settings->mods[settings->mod_count++], id, strlen(id) + 1);
        return true;
    }
    int32_t place = place_of_mod(settings, id);
    settings->mod_count--;
    memmove(settings->mods + place, settings->mods + place + 1,
            (size_t)(settings->mod_count - place) * SETTINGS_ID_SIZE);
    return true;
}
