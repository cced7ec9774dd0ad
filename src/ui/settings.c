#include "ui/settings.h"

#include <string.h>

Settings settings_default(void) {
    return (Settings){
        .vsync = true,
        .ui_scale = 1,
        .view = {.zoom = 1, .speed = 1},
        .volumes = {.master = 1, .music = 0.7f, .effects = 1},
        .input = input_default_settings(),
        .difficulty = "normal",
    };
}

bool settings_mod_is_enabled(const Settings *settings, const char *id) {
    for (int32_t i = 0; i < SETTINGS_MOD_LIMIT; i++)
        if (strcmp(settings->disabled_mods[i], id) == 0) return false;
    return true;
}
