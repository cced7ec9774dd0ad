#include "content/reader/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory/array.h"
#include "content/reader/formula_parser.h"

static const char DIGITS[] = "0123456789";

typedef struct Whole {
    uint64_t size;
    bool negative;
} Whole;

static bool append_digit(Whole *whole, int digit) {
    if (whole->size > (UINT64_MAX - (uint64_t)digit) / 10) return false;
    whole->size = whole->size * 10 + (uint64_t)digit;
    return true;
}

/* Exact, and free of the locale. 2.0 and 1e3 are whole numbers too. */
static bool parse_whole(const HoconValue *value, Whole *whole) {
    enum { LARGEST_EXPONENT = 100 };
    if (value->type != HOCON_NUMBER && value->type != HOCON_STRING) return false;
    *whole = (Whole){.negative = value->text[0] == '-'};
    const char *digit = value->text + (value->text[0] == '-' || value->text[0] == '+');
    long before_point = (long)strspn(digit, DIGITS), exponent = 0;
    const char *digits_end = digit + before_point;
    if (*digits_end == '.') digits_end += 1 + strspn(digits_end + 1, DIGITS);
    char *end = (char *)digits_end;
    if ((*end == 'e' || *end == 'E') && end[1] && strchr("+-0123456789", end[1])) exponent = strtol(end + 1, &end, 10);
    if (!before_point || end != value->text + value->count || exponent > LARGEST_EXPONENT ||
        exponent < -LARGEST_EXPONENT)
        return false;
    for (long places = before_point + exponent; digit < digits_end || places > 0; places--) {
        if (digit < digits_end && *digit == '.') digit++;
        int next = digit < digits_end ? *digit++ - '0' : 0;
        if (places > 0 ? !append_digit(whole, next) : next != 0) return false;
    }
    return true;
}

void value_read_number(Loader *loader, const char *key, const HoconValue *value, int32_t least, int32_t most,
                       int32_t *number) {
    Whole whole;
    if (parse_whole(value, &whole) && whole.size <= UINT32_MAX) {
        int64_t signed_size = whole.negative ? -(int64_t)whole.size : (int64_t)whole.size;
        if (signed_size >= least && signed_size <= most) {
            *number = (int32_t)signed_size;
            return;
        }
    }
    loader_wrong_value(loader, key, arena_format(&loader->scratch, "a whole number from %d to %d", least, most), value);
}

static void read_number(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    value_read_number(loader, spec->key, value, spec->least, spec->most, out);
}

static void read_seed(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    Whole whole;
    if (parse_whole(value, &whole) && !whole.negative) {
        *(uint64_t *)out = whole.size;
    } else {
        loader_wrong_value(loader, spec->key,
                           arena_format(&loader->scratch, "a whole number from 0 to %" PRIu64, UINT64_MAX), value);
    }
}

static void read_bool(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on"};
    for (int32_t i = 0; i < COUNT_OF(WORDS) && hocon_is_scalar(value); i++) {
        if (strcmp(value->text, WORDS[i]) != 0) continue;
        *(bool *)out = i % 2;
        return;
    }
    loader_wrong_value(loader, spec->key, "true or false", value);
}

static void read_choice(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    const char *word = loader_text(loader, spec->key, value);
    if (!word) return;
    const char *name = NULL;
    for (int32_t i = 0; (name = spec->choices ? spec->choices[i] : spec->row_name(i)); i++) {
        if (strcmp(name, word) != 0) continue;
        *(int32_t *)out = i;
        return;
    }
    Suggestion suggestion = {.wanted = word};
    Buffer all = {0};
    for (int32_t i = 0; (name = spec->choices ? spec->choices[i] : spec->row_name(i)); i++) {
        suggestion_offer(&suggestion, name);
        buffer_format(&all, "%s%s", i ? ", " : "; the choices are ", name);
    }
    loader_error(loader, value->origin, "'%s' cannot be '%s'%s", spec->key, word,
                 suggestion.best ? suggestion_text(&suggestion, &loader->scratch) : buffer_text(&all));
    buffer_free(&all);
}

static void read_text(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    const char *text = loader_text(loader, spec->key, value);
    if (text) *(const char **)out = arena_text(&loader->defs->arena, text);
    if (text && *text && loader->text_uses && spec->type == &TEXT_TYPE)
        arrput(*loader->text_uses, ((TextUse){arena_text(&loader->scratch, buffer_text(&loader->path)), value}));
}

static void read_asset(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    const char **id = out;
    read_text(loader, spec, value, id);
    if (hocon_is_scalar(value) && **id && !asset_id_is_valid(*id)) {
        loader_error(
            loader, value->origin,
            "'%s' must be a path within the game's or the mod's own folder, with no '..', '\\', ':' or leading '/'",
            spec->key);
    } else if (!spec->is_own_sprite) {
        AssetKind kind = spec->type == &SOUND_TYPE ? ASSET_SOUND : ASSET_MUSIC;
        if (spec->type == &SPRITE_TYPE) kind = ASSET_SPRITE;
        loader_use_asset(loader, kind, *id, value->origin);
    }
}

static void read_colour(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    enum { HEX_DIGITS = 6 };
    if (value->type != HOCON_STRING || value->count != 1 + HEX_DIGITS || value->text[0] != '#' ||
        strspn(value->text + 1, "0123456789abcdefABCDEF") != HEX_DIGITS) {
        loader_wrong_value(loader, spec->key, "a colour in quotes, such as \"#e0a63c\"", value);
        return;
    }
    Colour colour = (Colour)strtoul(value->text + 1, NULL, 16);
    *(Colour *)out = colour ? colour : 1;
}

static void read_cell(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    Cell *cell = out;
    if (value->type != HOCON_ARRAY || value->count != 2) {
        loader_wrong_value(loader, spec->key, "a cell of two numbers, [x, y]", value);
        return;
    }
    value_read_number(loader, spec->key, value->items[0], 0, MAP_SIDE_LIMIT - 1, &cell->x);
    value_read_number(loader, spec->key, value->items[1], 0, MAP_SIDE_LIMIT - 1, &cell->y);
}

static void read_formula(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    Formula *formula = out;
    if (value->type == HOCON_NUMBER) {
        value_read_number(loader, spec->key, value, INT32_MIN, INT32_MAX, &formula->constant);
        return;
    }
    if (value->type != HOCON_STRING) {
        loader_wrong_value(loader, spec->key, "a number or a formula in quotes", value);
        return;
    }
    const char *text = loader_text(loader, spec->key, value);
    Buffer problem = {0};
    if (text && !formula_parse(loader->defs, text, formula, &problem))
        loader_error(loader, value->origin, "in the formula for '%s': %s", spec->key, buffer_text(&problem));
    buffer_free(&problem);
    for (int32_t i = 0; loader->forbids_dice && i < formula->count; i++)
        if (formula->steps[i].code == FORMULA_DICE)
            loader_error(loader, value->origin, "dice cannot be rolled in a dialogue's conditions");
}

const ValueType NUMBER_TYPE = {read_number, PRESET_NUMBER};
const ValueType SEED_TYPE = {read_seed, PRESET_ZERO};
const ValueType BOOL_TYPE = {read_bool, PRESET_BOOL};
const ValueType CHOICE_TYPE = {read_choice, PRESET_NUMBER};
const ValueType TEXT_TYPE = {read_text, PRESET_TEXT};
const ValueType SPRITE_TYPE = {read_asset, PRESET_TEXT};
const ValueType SOUND_TYPE = {read_asset, PRESET_TEXT};
const ValueType MUSIC_TYPE = {read_asset, PRESET_TEXT};
const ValueType COLOUR_TYPE = {read_colour, PRESET_NONE};
const ValueType CELL_TYPE = {read_cell, PRESET_ZERO};
const ValueType FORMULA_TYPE = {read_formula, PRESET_FORMULA};
