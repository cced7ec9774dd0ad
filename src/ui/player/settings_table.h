/* Every simple setting, described once for both the file and the settings screen. */
#pragma once

#include "ui/player/settings.h"

typedef enum SettingKind {
    SETTING_SWITCH,       /* a bool */
    SETTING_SWITCH_OFF,   /* a bool that is true when the setting is off */
    SETTING_WHOLE,        /* an int32_t */
    SETTING_PERCENT,      /* a float, in which 1 is 100 */
    SETTING_MILLISECONDS, /* a float, in seconds */
    SETTING_CHOICE,       /* an enum */
    SETTING_PAD_FAMILY    /* a choice: as the pad says, or one that is forced */
} SettingKind;

typedef struct SettingSpec {
    const char *key; /* "SECTION.NAME" in the file; its text is under "settings.KEY" */
    size_t offset;   /* in Settings */
    const char *comment;
    SettingKind kind;
    int32_t least, most;
    int32_t step;               /* of a number on the screen; 0 if the screen has no slider for it */
    const char *const *choices; /* `most` + 1 names */
} SettingSpec;

/* Counting from 0, then NULL. */
const SettingSpec *setting_spec(int32_t index);

/* NULL if there is none. */
const SettingSpec *setting_named(const char *key);

static inline bool setting_is_switch(const SettingSpec *spec) {
    return spec->kind == SETTING_SWITCH || spec->kind == SETTING_SWITCH_OFF;
}

/* A switch is 0 or 1, and a choice is its index. Setting clamps to the range. */
int32_t setting_get(const Settings *settings, const SettingSpec *spec);
void setting_set(Settings *settings, const SettingSpec *spec, int32_t value);

/* For messages and comments: "auto, gl, software". */
const char *setting_choices(const SettingSpec *spec, Arena *arena);
