#include "synth/patch.h"

#include <string.h>

#include "synth/fields.h"

static const float DEFAULT_RELEASE = 0.1f;

static const NumberField LAYER_NUMBERS[] = {
    {"ratio", offsetof(Layer, ratio), 1, 0.1f, 64},
    {"gain", offsetof(Layer, gain), 0, -60, 12},
    {"attack", offsetof(Layer, attack), 0.003f, 0.0005f, 10},
    {"decay", offsetof(Layer, decay), 0, 0.005f, 20},
    {"release", offsetof(Layer, release), 0, 0.005f, 20},
    {"settle", offsetof(Layer, settle), 0.05f, 0.001f, 10},
    {"bend", offsetof(Layer, bend), 0, -60, 60},
    {"slide", offsetof(Layer, slide), 0, -500, 500},
    {"vibrato", offsetof(Layer, vibrato), 0, 0, 24},
    {"tremolo", offsetof(Layer, tremolo), 0, 0, 1},
    {"rate", offsetof(Layer, rate), 5, 0.05f, 100},
    {"fm", offsetof(Layer, fm), 0, 0, 16},
    {"fm-ratio", offsetof(Layer, fm_ratio), 1, 0.1f, 16},
    {"cutoff", offsetof(Layer, cutoff), 0, 0.1f, 64},
    {"resonance", offsetof(Layer, resonance), 0.7f, 0.3f, 50},
    {"bloom", offsetof(Layer, bloom), 0, -6, 6},
};
static const char *const LAYER_KEYS[] = {"source", "harmonics", NULL};
static const FieldTable LAYER_TABLE = {LAYER_NUMBERS, COUNT_OF(LAYER_NUMBERS), LAYER_KEYS};

static LayerSource read_source(const HoconValue *value, Diagnostics *diagnostics) {
    static const char *const names[] = {[LAYER_TONE] = "tone", [LAYER_NOISE] = "noise", [LAYER_STRING] = "string"};
    if (!fields_expect(value, HOCON_STRING, diagnostics)) return LAYER_TONE;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(value->text, names[i]) == 0) return (LayerSource)i;
    }
    diagnostics_error(diagnostics, value->origin, "a source is tone, noise or string, not \"%s\"", value->text);
    return LAYER_TONE;
}

/* How many items of a list to read: all, or none if it is missing or wrong. */
static int32_t list_length(const HoconValue *list, int32_t limit, Diagnostics *diagnostics) {
    if (!fields_expect(list, HOCON_ARRAY, diagnostics)) return 0;
    if (list->count >= 1 && list->count <= limit) return list->count;
    diagnostics_error(diagnostics, list->origin, "expected from 1 to %d items, found %d", limit, list->count);
    return 0;
}

static Layer read_layer(const HoconValue *object, Diagnostics *diagnostics) {
    Layer layer = {.source = read_source(hocon_get(object, "source"), diagnostics), .harmonics = {1}};
    fields_read(object, &LAYER_TABLE, &layer, diagnostics);
    if (layer.decay == 0 && layer.release == 0) layer.release = DEFAULT_RELEASE;
    const HoconValue *harmonics = hocon_get(object, "harmonics");
    int32_t count = list_length(harmonics, PATCH_MAX_HARMONICS, diagnostics);
    for (int32_t i = 0; i < count; i++) layer.harmonics[i] = fields_number(harmonics->items[i], 0, 1, diagnostics);
    return layer;
}

Patch patch_read(const HoconValue *layers, Diagnostics *diagnostics) {
    Patch patch = {.layer_count = list_length(layers, PATCH_MAX_LAYERS, diagnostics)};
    for (int32_t i = 0; i < patch.layer_count; i++) patch.layers[i] = read_layer(layers->items[i], diagnostics);
    return patch;
}
