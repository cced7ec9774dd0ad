/* The player's settings, as plain data. Change a member, then call ui_apply_settings. */
#pragma once

#include "platform/audio.h"
#include "platform/input.h"
#include "view/view.h"

#define LEAST_UI_SCALE 0.8f
#define MOST_UI_SCALE 1.5f
#define MOST_SAFE_MARGIN 0.05f

enum { SETTINGS_ID_SIZE = 64, SETTINGS_MOD_LIMIT = 64 };

typedef struct Settings {
    WindowPlacement placement;
    RendererChoice renderer; /* takes effect at the next start */
    bool vsync;
    float ui_scale;    /* of text and panels */
    float safe_margin; /* the share of the screen that is left clear at each edge, for televisions */
    ColourFilter colour_filter;
    ViewOptions view;
    AudioVolumes volumes;
    InputSettings input;
    char difficulty[SETTINGS_ID_SIZE]; /* an id, for new games */
    bool tutorial_offered;
    char disabled_mods[SETTINGS_MOD_LIMIT][SETTINGS_ID_SIZE]; /* ids in the user's mods folder; "" in a free slot */
} Settings;

Settings settings_default(void);
bool settings_mod_is_enabled(const Settings *settings, const char *id);
