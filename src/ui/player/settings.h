/* The player's settings, as plain data. Change a member, then call ui_apply_settings. */
#pragma once

#include "platform/audio/audio.h"
#include "platform/input/input.h"
#include "view/view.h"

#define LEAST_UI_SCALE 0.8f
#define MOST_UI_SCALE 1.5f
#define MOST_SAFE_MARGIN 0.05f
#define SYSTEM_LANGUAGE "auto"

enum { SETTINGS_ID_SIZE = 256, SETTINGS_MOD_LIMIT = 64 };

typedef struct Settings {
    WindowPlacement placement;
    RendererChoice renderer; /* takes effect at the next start */
    bool vsync;
    float ui_scale;    /* of text and panels */
    float safe_margin; /* the share of the screen that is left clear at each edge, for televisions */
    ColourFilter colour_filter;
    bool ask_before_death;
    bool open_everything; /* as if every deed were done and every rung won */
    ViewOptions view;
    AudioVolumes volumes;
    InputSettings input;
    char difficulty[SETTINGS_ID_SIZE];               /* an id, for new games */
    char language[SETTINGS_ID_SIZE];                 /* a code, or SYSTEM_LANGUAGE */
    char mods[SETTINGS_MOD_LIMIT][SETTINGS_ID_SIZE]; /* the ids of those that are on; later ones win */
    int32_t mod_count;
} Settings;

Settings settings_default(void);
bool settings_mod_is_enabled(const Settings *settings, const char *id);

/* False if there is no room for another. */
bool settings_enable_mod(Settings *settings, const char *id, bool on);
