/* A patch is an instrument: layers that sound together for each note. docs/audio.md explains every field. */
#pragma once

#include "hocon/value.h"

enum { PATCH_MAX_LAYERS = 8, PATCH_MAX_HARMONICS = 16 };

typedef enum LayerSource { LAYER_TONE, LAYER_NOISE, LAYER_STRING } LayerSource;

/* Times are in seconds, pitches in semitones, and `ratio`, `fm_ratio` and `cutoff` multiply a frequency. */
typedef struct Layer {
    LayerSource source;
    float harmonics[PATCH_MAX_HARMONICS];
    float ratio, gain;
    float attack, decay, release;
    float settle; /* how quickly `bend`, `fm` and `bloom` die away */
    float bend, slide;
    float vibrato, tremolo, rate;
    float fm, fm_ratio;
    float cutoff, resonance, bloom;
} Layer;

typedef struct Patch {
    Layer layers[PATCH_MAX_LAYERS];
    int32_t layer_count;
} Patch;

/* From a list of layers. */
Patch patch_read(const HoconValue *layers, Diagnostics *diagnostics);
