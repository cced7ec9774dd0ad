/* Settings as lines of HOCON, and back. For settings_file.c. */
#pragma once

#include "hocon/value.h"
#include "ui/player/settings.h"

enum { SETTINGS_VERSION = 1 };

#define DIFFICULTY_KEY "game.difficulty"
#define LANGUAGE_KEY "game.language"
#define MODS_KEY "game.mods"
static const char *const BINDING_SECTIONS[DEVICE_COUNT] = {"keys", "buttons"};

typedef struct SettingLine {
    const char *key, *value;
    const char *comment; /* NULL if the line before speaks for it */
} SettingLine;

/* The same keys in the same order whatever the settings: a growable array to arrfree, with text in `arena`. */
SettingLine *settings_lines(const Settings *settings, Arena *arena);

/* Takes each good value of the tree, and warns of the rest. */
void settings_take(Settings *settings, const HoconValue *root, Diagnostics *diagnostics);
