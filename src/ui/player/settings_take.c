#include <ctype.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/number.h"
#include "base/text/suggest.h"
#include "ui/player/settings_table.h"
#include "ui/player/settings_text.h"

typedef struct Taking {
    Settings *settings;
    Diagnostics *diagnostics;
    Origin binding_origins[DEVICE_COUNT][INPUT_ACTION_COUNT];
    SettingLine *known;
    Arena arena;
} Taking;

static void refuse(Taking *taking, const char *key, const HoconValue *value, const char *wanted) {
    const char *found =
        hocon_is_scalar(value) ? arena_format(&taking->arena, "'%.40s'", value->text) : hocon_type_name(value->type);
    diagnostics_warning(taking->diagnostics, value->origin, "%s should be %s, not %s; using its default", key, wanted,
                        found);
}

static char *lower_case(Taking *taking, const HoconValue *value) {
    char *text = arena_text(&taking->arena, hocon_is_scalar(value) ? value->text : "");
    for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

/* -1 if it is none of them. */
static int32_t index_of(const char *word, const char *const *words, int32_t count) {
    while (count-- > 0)
        if (strcmp(word, words[count]) == 0) break;
    return count;
}

/* A percentage may have its sign. */
static bool parse_whole(char *text, bool is_percent, int32_t *number) {
    size_t length = strlen(text);
    if (is_percent && length && text[length - 1] == '%') text[length - 1] = '\0';
    uint64_t size = 0;
    if (!number_parse(text + (*text == '-'), &size) || size > INT32_MAX) return false;
    *number = *text == '-' ? -(int32_t)size : (int32_t)size;
    return true;
}

static void take_simple(Taking *taking, const SettingSpec *spec, const HoconValue *value) {
    static const char *const OFF_AND_ON[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    char *text = lower_case(taking, value);
    int32_t number = -1;
    const char *wanted = "true or false";
    bool parsed = true;
    if (setting_is_switch(spec)) {
        number = index_of(text, OFF_AND_ON, COUNT_OF(OFF_AND_ON)) % 2;
    } else if (spec->choices) {
        number = index_of(text, spec->choices, spec->most + 1);
        wanted = arena_format(&taking->arena, "one of %s", setting_choices(spec, &taking->arena));
    } else {
        parsed = parse_whole(text, spec->kind == SETTING_PERCENT, &number);
        wanted = arena_format(&taking->arena, "a whole number from %d to %d", spec->least, spec->most);
    }
    if (parsed && number >= spec->least && number <= spec->most) {
        setting_set(taking->settings, spec, number);
    } else {
        refuse(taking, spec->key, value, wanted);
    }
}

/* One value stands for a list of one. */
static const HoconValue *item_of(const HoconValue *list, int32_t index) {
    if (list->type != HOCON_ARRAY) return index ? NULL : list;
    return index < list->count ? list->items[index] : NULL;
}

static bool is_name(const HoconValue *value) {
    return hocon_is_scalar(value) && value->type != HOCON_NULL && *value->text && value->count < SETTINGS_ID_SIZE;
}

static void take_name(Taking *taking, const char *key, const HoconValue *value, char *name, const char *wanted) {
    if (is_name(value))
        memcpy(name, value->text, (size_t)value->count + 1);
    else
        refuse(taking, key, value, wanted);
}

static void take_mods(Taking *taking, const HoconValue *list) {
    const HoconValue *name;
    for (int32_t i = 0; (name = item_of(list, i)); i++) {
        if (!is_name(name) || strchr(name->text, '/')) {
            diagnostics_warning(taking->diagnostics, name->origin, "%s should hold folder names; leaving this out",
                                MODS_KEY);
        } else if (!settings_enable_mod(taking->settings, name->text, true)) {
            diagnostics_warning(taking->diagnostics, name->origin, "at most %d mods can be on; leaving this out",
                                SETTINGS_MOD_LIMIT);
        }
    }
}

static void take_binding(Taking *taking, const char *key, InputDevice device, InputAction action,
                         const HoconValue *list) {
    int32_t codes[BINDING_SLOTS] = {0};
    const HoconValue *name;
    for (int32_t slot = 0; (name = item_of(list, slot)); slot++) {
        if (slot == BINDING_SLOTS) {
            diagnostics_warning(taking->diagnostics, name->origin, "%s takes at most %d; leaving the rest out", key,
                                BINDING_SLOTS);
            break;
        }
        codes[slot] = hocon_is_scalar(name) ? control_named(device, name->text).code : 0;
        if (codes[slot] || (name->type == HOCON_STRING && !name->count)) continue;
        refuse(taking, key, name,
               device == DEVICE_PAD ? "a control such as south or left-shoulder" : "a key such as W or \"Keypad 8\"");
        return;
    }
    memcpy(taking->settings->input.bindings.codes[device][action], codes, sizeof codes);
    taking->binding_origins[device][action] = list->origin;
}

static void warn_unknown(Taking *taking, const char *key, Origin origin) {
    Suggestion suggestion = {.wanted = key};
    for (int32_t i = 0; i < arrcount(taking->known); i++) suggestion_offer(&suggestion, taking->known[i].key);
    diagnostics_warning(taking->diagnostics, origin, "there is no setting '%.60s'%s", key,
                        suggestion_text(&suggestion, &taking->arena));
}

static void take_field(Taking *taking, const char *section, const HoconField *field) {
    const char *key = arena_format(&taking->arena, "%s.%s", section, field->key);
    const HoconValue *value = field->value;
    int32_t device = index_of(section, BINDING_SECTIONS, DEVICE_COUNT);
    if (setting_named(key)) {
        take_simple(taking, setting_named(key), value);
    } else if (device >= 0 && input_action_named(field->key)) {
        take_binding(taking, key, (InputDevice)device, input_action_named(field->key), value);
    } else if (strcmp(key, MODS_KEY) == 0) {
        take_mods(taking, value);
    } else if (strcmp(key, DIFFICULTY_KEY) == 0) {
        take_name(taking, key, value, taking->settings->difficulty, "a name such as normal or gentle");
    } else if (strcmp(key, LANGUAGE_KEY) == 0) {
        take_name(taking, key, value, taking->settings->language, "auto, or a code such as en or de");
    } else {
        warn_unknown(taking, key, field->origin);
    }
}

static void check_version(Taking *taking, const HoconValue *value) {
    uint64_t version = 0;
    if (!hocon_is_scalar(value) || !number_parse(value->text, &version) || version > SETTINGS_VERSION)
        diagnostics_warning(taking->diagnostics, value->origin,
                            "this game knows settings of version %d; it uses those that it can, and keeps the rest",
                            SETTINGS_VERSION);
}

/* An action that is newer than the file gives up any of its default controls that the player has put to another use. */
static void yield_to_the_file(Taking *taking, InputDevice device, InputAction newer, InputContext context) {
    Bindings *bindings = &taking->settings->input.bindings;
    if (taking->binding_origins[device][newer].line) return;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        Control control = {device, bindings->codes[device][newer][slot]};
        bindings->codes[device][newer][slot] = 0;
        if (!bindings_action(bindings, context, control)) bindings->codes[device][newer][slot] = control.code;
    }
}

static void repair_bindings(Taking *taking, InputDevice device) {
    Bindings *bindings = &taking->settings->input.bindings;
    yield_to_the_file(taking, device, INPUT_GO, CONTEXT_PLAY);
    yield_to_the_file(taking, device, INPUT_SECOND_ABILITY, CONTEXT_PLAY);
    yield_to_the_file(taking, device, INPUT_REPORT, CONTEXT_PLAY);
    yield_to_the_file(taking, device, INPUT_REPORT, CONTEXT_REPLAY);
    yield_to_the_file(taking, device, INPUT_SEARCH, CONTEXT_REPLAY);
    if (!bindings_first(bindings, device, INPUT_GO).code && !taking->binding_origins[device][INPUT_GO].line &&
        !taking->binding_origins[device][INPUT_SECOND_ABILITY].line)
        bindings_rebind(bindings, INPUT_GO, 0, bindings_first(bindings, device, INPUT_SECOND_ABILITY));
    Bindings asked = *bindings;
    bindings_repair(bindings, device);
    for (InputAction action = INPUT_UP; action < INPUT_ACTION_COUNT; action++)
        if (memcmp(asked.codes[device][action], bindings->codes[device][action], sizeof asked.codes[0][0]) != 0)
            diagnostics_warning(taking->diagnostics, taking->binding_origins[device][action],
                                "%s.%s is empty or shares a control with another action; using its default",
                                BINDING_SECTIONS[device], input_action_name(action));
}

void settings_take(Settings *settings, const HoconValue *root, Diagnostics *diagnostics) {
    Taking taking = {.settings = settings, .diagnostics = diagnostics};
    taking.known = settings_lines(settings, &taking.arena);
    for (int32_t i = 0; root->type == HOCON_OBJECT && i < root->count; i++) {
        const HoconField *section = &root->fields[i];
        if (strcmp(section->key, "version") == 0) {
            check_version(&taking, section->value);
        } else if (section->value->type != HOCON_OBJECT) {
            warn_unknown(&taking, section->key, section->origin);
        } else {
            for (int32_t j = 0; j < section->value->count; j++)
                take_field(&taking, section->key, &section->value->fields[j]);
        }
    }
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) repair_bindings(&taking, device);
    arrfree(taking.known);
    arena_free(&taking.arena);
}
