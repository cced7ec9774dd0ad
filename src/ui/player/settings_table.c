#include "ui/player/settings_table.h"

#include <math.h>
#include <string.h>

static const char *const RENDERERS[] = {"auto", "gl", "software"};
static const char *const FILTERS[FILTER_COUNT] = {"none", "protan", "deutan", "tritan", "grey"};
static const char *const FAMILIES[1 + PAD_FAMILY_COUNT] = {"auto", "xbox", "playstation", "nintendo"};

#define SWITCH(kind, key, member, comment)                                                                             \
    { key, offsetof(Settings, member), comment, kind, 0, 1, 0, NULL }
#define NUMBER(kind, key, member, least, most, step, comment)                                                          \
    { key, offsetof(Settings, member), comment, kind, least, most, step, NULL }
#define CHOICE(kind, key, member, names, comment)                                                                      \
    { key, offsetof(Settings, member), comment, kind, 0, COUNT_OF(names) - 1, 0, names }

/* The settings screen shows the sections that it has a tab for, in this order. */
static const SettingSpec SPECS[] = {
    SWITCH(SETTING_SWITCH, "game.ask-before-death", ask_before_death, "Ask before a move that would lose the game."),
    SWITCH(SETTING_SWITCH, "game.open-everything", open_everything, "All heroes, gifts, relics, roads and rungs."),
    NUMBER(SETTING_PERCENT, "game.zoom", view.zoom, 35, 200, 5, "Size of the map, in percent."),
    NUMBER(SETTING_PERCENT, "game.animation-speed", view.speed, 50, 300, 25, "In percent."),
    SWITCH(SETTING_SWITCH, "game.instant-animation", view.instant, "Things go straight to where they belong."),

    SWITCH(SETTING_SWITCH, "display.fullscreen", placement.fullscreen, "Fill the monitor, at its own resolution."),
    NUMBER(SETTING_WHOLE, "display.monitor", placement.monitor, 0, 63, 0, "0 is the first."),
    NUMBER(SETTING_PERCENT, "display.ui-scale", ui_scale, 80, 150, 10, "Size of text and panels, in percent."),
    NUMBER(SETTING_PERCENT, "display.safe-margin", safe_margin, 0, 5, 1, "Percent kept clear at each edge of a TV."),
    SWITCH(SETTING_SWITCH, "display.vsync", vsync, "Wait for the monitor between frames."),
    CHOICE(SETTING_CHOICE, "display.renderer", renderer, RENDERERS, "What draws the game."),

    NUMBER(SETTING_PERCENT, "sound.master", volumes.master, 0, 100, 5, "Volume of everything, in percent."),
    NUMBER(SETTING_PERCENT, "sound.music", volumes.music, 0, 100, 5, "In percent."),
    NUMBER(SETTING_PERCENT, "sound.effects", volumes.effects, 0, 100, 5, "In percent."),

    NUMBER(SETTING_PERCENT, "controls.dead-zone", input.dead_zone, 10, 90, 5, "Percent of a stick's travel to ignore."),
    NUMBER(SETTING_PERCENT, "controls.rumble", input.rumble, 0, 100, 10, "Strength, in percent."),
    CHOICE(SETTING_PAD_FAMILY, "controls.labels", input.family, FAMILIES, "How pad buttons are labelled."),
    SWITCH(SETTING_SWITCH, "controls.swap-confirm", input.swap_confirm, "The south and east buttons change places."),
    NUMBER(SETTING_MILLISECONDS, "controls.repeat-delay", input.repeat_delay, 100, 1000, 20,
           "Milliseconds before a held control repeats."),
    NUMBER(SETTING_MILLISECONDS, "controls.repeat-interval", input.repeat_interval, 30, 500, 10,
           "Milliseconds between repeats."),

    SWITCH(SETTING_SWITCH, "access.reduced-motion", view.reduced_motion, "No hops, sparks, shake or ambient motion."),
    SWITCH(SETTING_SWITCH_OFF, "access.flashes", view.no_flashes, "Hits and blasts flash."),
    SWITCH(SETTING_SWITCH_OFF, "access.shake", view.no_shake, "Heavy blows shake the screen."),
    CHOICE(SETTING_CHOICE, "access.colours", colour_filter, FILTERS, "A palette for colour-blind eyes."),
    SWITCH(SETTING_SWITCH, "access.strong-cues", view.strong_cues, "Bolder patterns wherever colour means something."),

    NUMBER(SETTING_WHOLE, "window.width", placement.width, 0, 8192, 0, "As the window last was; 0 for the usual."),
    NUMBER(SETTING_WHOLE, "window.height", placement.height, 0, 8192, 0, "Likewise."),
    SWITCH(SETTING_SWITCH_OFF, "window.centred", placement.has_position, "If not, it opens at x and y."),
    NUMBER(SETTING_WHOLE, "window.x", placement.x, -32767, 32767, 0, "Its left edge on the desktop."),
    NUMBER(SETTING_WHOLE, "window.y", placement.y, -32767, 32767, 0, "Its top edge."),
};

_Static_assert(sizeof(RendererChoice) == sizeof(int32_t) && sizeof(ColourFilter) == sizeof(int32_t),
               "choices are stored as whole numbers");

const SettingSpec *setting_spec(int32_t index) {
    return index < COUNT_OF(SPECS) ? &SPECS[index] : NULL;
}

const SettingSpec *setting_named(const char *key) {
    for (int32_t i = 0; i < COUNT_OF(SPECS); i++)
        if (strcmp(SPECS[i].key, key) == 0) return &SPECS[i];
    return NULL;
}

static float units_in_one(const SettingSpec *spec) {
    return spec->kind == SETTING_PERCENT ? 100 : 1000;
}

int32_t setting_get(const Settings *settings, const SettingSpec *spec) {
    const void *member = (const char *)settings + spec->offset;
    switch (spec->kind) {
    case SETTING_SWITCH: return *(const bool *)member;
    case SETTING_SWITCH_OFF: return !*(const bool *)member;
    case SETTING_PERCENT:
    case SETTING_MILLISECONDS: return (int32_t)lroundf(*(const float *)member * units_in_one(spec));
    case SETTING_PAD_FAMILY: return settings->input.force_family ? (int32_t)settings->input.family + 1 : 0;
    case SETTING_WHOLE:
    case SETTING_CHOICE: break;
    }
    return int_clamp(*(const int32_t *)member, spec->least, spec->most);
}

void setting_set(Settings *settings, const SettingSpec *spec, int32_t value) {
    void *member = (char *)settings + spec->offset;
    value = int_clamp(value, spec->least, spec->most);
    switch (spec->kind) {
    case SETTING_SWITCH: *(bool *)member = value; break;
    case SETTING_SWITCH_OFF: *(bool *)member = !value; break;
    case SETTING_PERCENT:
    case SETTING_MILLISECONDS: *(float *)member = (float)value / units_in_one(spec); break;
    case SETTING_PAD_FAMILY:
        settings->input.force_family = value > 0;
        settings->input.family = (PadFamily)int_max(value - 1, 0);
        break;
    case SETTING_WHOLE:
    case SETTING_CHOICE: *(int32_t *)member = value; break;
    }
}

const char *setting_choices(const SettingSpec *spec, Arena *arena) {
    const char *text = spec->choices[0];
    for (int32_t i = 1; i <= spec->most; i++) text = arena_format(arena, "%s, %s", text, spec->choices[i]);
    return text;
}
