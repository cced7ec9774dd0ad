#include "synth/voice.h"

#include <math.h>

#include "base/numbers/rng.h"

enum {
    BLOCK_FRAMES = 32, /* pitch, filter and envelope are worked out once a block */
    TABLE_BITS = 11,
    TABLE_SIZE = 1 << TABLE_BITS,
    PHASE_BITS = 32,
    CONCERT_A_PITCH = 69,
    CONCERT_A_HERTZ = 440,
    LOWEST_HERTZ = 22, /* its period fits the table, which a string uses as its delay line */
    HIGHEST_HERTZ = 16000,
};

static const float PHASE_TURN = 4294967296.0f;
static const float VIBRATO_ONSET = 0.3f; /* seconds for the vibrato to fade in */
static const float PLUCK_SOFTNESS = 0.6f;

typedef struct Oscillator {
    float table[TABLE_SIZE + 1]; /* one cycle of a tone, or the wave travelling along a string */
    uint32_t phase, fm_phase;
    int32_t cursor;
    Rng noise;
} Oscillator;

/* A state-variable filter, which stays stable while its cutoff moves. */
typedef struct Filter {
    float band, low;
} Filter;

static float audible(float hertz) {
    return fminf(fmaxf(hertz, LOWEST_HERTZ), HIGHEST_HERTZ);
}

static float white_noise(Rng *rng) {
    return (float)(uint32_t)rng_next(rng) / PHASE_TURN * 2 - 1;
}

static int32_t layer_length(const Layer *layer, float seconds) {
    float decayed = layer->decay > 0 ? layer->attack + layer->decay : INFINITY;
    float released = layer->release > 0 ? seconds + layer->release : INFINITY;
    return (signal_frames(fminf(decayed, released)) / BLOCK_FRAMES + 1) * BLOCK_FRAMES;
}

int32_t voice_length(const Patch *patch, float seconds) {
    int32_t length = 0;
    for (int32_t i = 0; i < patch->layer_count; i++) length = int_max(length, layer_length(&patch->layers[i], seconds));
    return length;
}

static float envelope(const Layer *layer, float time, float held) {
    float rise = fminf(time / layer->attack, 1);
    float fall = 0;
    if (layer->decay > 0) fall += fmaxf(time - layer->attack, 0) / layer->decay;
    if (layer->release > 0) fall += fmaxf(time - held, 0) / layer->release;
    float tremolo = 1 - layer->tremolo * (1 - cosf(SIGNAL_TAU * layer->rate * time)) / 2;
    return rise * (2 - rise) * fmaxf(powf(SIGNAL_FLOOR, fall) - SIGNAL_FLOOR, 0) * tremolo;
}

/* Harmonics too high for the sample rate are left out, as they would come back as stray tones. */
static void fill_cycle(float *table, const Layer *layer, float hertz) {
    for (int32_t harmonic = 1; harmonic <= PATCH_MAX_HARMONICS && (float)harmonic * hertz < HIGHEST_HERTZ; harmonic++) {
        float strength = layer->harmonics[harmonic - 1];
        for (int32_t i = 0; strength > 0 && i <= TABLE_SIZE; i++) {
            table[i] += strength * sinf(SIGNAL_TAU * (float)(harmonic * i % TABLE_SIZE) / TABLE_SIZE);
        }
    }
}

/* The string starts as a triangle, drawn aside near one end, with a little roughness from the finger. */
static void pluck(Oscillator *oscillator, float hertz) {
    const float place = 0.2f;
    float period = SIGNAL_RATE / audible(hertz), roughness = 0;
    for (int32_t i = 0; i < TABLE_SIZE; i++) {
        float along = fmodf((float)i / period, 1);
        roughness += (1 - PLUCK_SOFTNESS) * (white_noise(&oscillator->noise) - roughness);
        oscillator->table[i] = 2 * fminf(along / place, (1 - along) / (1 - place)) - 1 + roughness / 2;
    }
}

static float read_cycle(const float *table, uint32_t phase) {
    uint32_t index = phase >> (PHASE_BITS - TABLE_BITS);
    float between = (float)(phase << TABLE_BITS) / PHASE_TURN;
    return table[index] + between * (table[index + 1] - table[index]);
}

static uint32_t to_phase(float turns) {
    return (uint32_t)(int64_t)(turns * PHASE_TURN);
}

static void play_tone(Oscillator *oscillator, float hertz, float fm, float fm_ratio, float *block) {
    uint32_t step = to_phase(hertz / SIGNAL_RATE), fm_step = to_phase(hertz * fm_ratio / SIGNAL_RATE);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        uint32_t phase = oscillator->phase;
        if (fm > SIGNAL_FLOOR) phase += to_phase(fm / SIGNAL_TAU * read_cycle(oscillator->table, oscillator->fm_phase));
        block[i] = read_cycle(oscillator->table, phase);
        oscillator->phase += step;
        oscillator->fm_phase += fm_step;
    }
}

/* Karplus-Strong: the wave comes round once a period, a little smoother each time. */
static void play_string(Oscillator *oscillator, float hertz, float *block) {
    float delay = SIGNAL_RATE / hertz - 0.5f; /* averaging two samples adds the other half */
    int32_t whole = (int32_t)delay;
    float between = delay - (float)whole;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        int32_t near = oscillator->cursor + TABLE_SIZE - whole;
        const float *table = oscillator->table;
        block[i] = ((1 - between) * table[near % TABLE_SIZE] + table[(near - 1) % TABLE_SIZE] +
                    between * table[(near - 2) % TABLE_SIZE]) /
                   2;
        oscillator->table[oscillator->cursor] = block[i];
        oscillator->cursor = (oscillator->cursor + 1) % TABLE_SIZE;
    }
}

static void filter_block(Filter *filter, float hertz, float resonance, bool is_band, float *block) {
    float tuning = tanf(SIGNAL_TAU / 2 * audible(hertz) / SIGNAL_RATE);
    float damping = 1 / (1 + tuning * (tuning + 1 / resonance));
    float band_state = filter->band, low_state = filter->low;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        float band = damping * (band_state + tuning * (block[i] - low_state));
        float low = low_state + tuning * band;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        block[i] = is_band ? band : low;
    }
    *filter = (Filter){band_state, low_state};
}

static float pitch_offset(const Layer *layer, float time, float unsettled) {
    float vibrato = layer->vibrato * fminf(time / VIBRATO_ONSET, 1) * sinf(SIGNAL_TAU * layer->rate * time);
    return layer->bend * unsettled + layer->slide * time + vibrato;
}

static Signal render_layer(const Layer *layer, float note_hertz, float seconds, uint64_t seed) {
    Signal signal = signal_new(layer_length(layer, seconds));
    Oscillator oscillator = {.noise = rng_stream(seed, "noise")};
    Filter band = {0}, low = {0};
    if (layer->source == LAYER_TONE) fill_cycle(oscillator.table, layer, note_hertz * layer->ratio);
    if (layer->source == LAYER_STRING) pluck(&oscillator, note_hertz * layer->ratio);
    float level = 0;
    for (int32_t start = 0; start < signal.length; start += BLOCK_FRAMES) {
        float *block = signal.samples + start;
        float time = (float)(start + BLOCK_FRAMES) / SIGNAL_RATE;
        float unsettled = expf(-time / layer->settle);
        float hertz = audible(note_hertz * layer->ratio * exp2f(pitch_offset(layer, time, unsettled) / 12));
        switch (layer->source) {
        case LAYER_TONE: play_tone(&oscillator, hertz, layer->fm * unsettled, layer->fm_ratio, block); break;
        case LAYER_STRING: play_string(&oscillator, hertz, block); break;
        case LAYER_NOISE:
            for (int32_t i = 0; i < BLOCK_FRAMES; i++) block[i] = white_noise(&oscillator.noise);
            filter_block(&band, hertz, layer->resonance, true, block);
            break;
        }
        float cutoff = hertz * layer->cutoff * exp2f(layer->bloom * unsettled);
        if (layer->cutoff > 0) filter_block(&low, cutoff, 1, false, block);
        float slope = (envelope(layer, time, seconds) - level) / BLOCK_FRAMES;
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            level += slope;
            block[i] *= level;
        }
    }
    return signal;
}

Signal voice_render(const Patch *patch, float pitch, float seconds) {
    Signal note = signal_new(voice_length(patch, seconds));
    float hertz = CONCERT_A_HERTZ * exp2f((pitch - CONCERT_A_PITCH) / 12);
    for (int32_t i = 0; i < patch->layer_count; i++) {
        const Layer *layer = &patch->layers[i];
        Signal signal = render_layer(layer, hertz, seconds, (uint64_t)hertz * PATCH_MAX_LAYERS + (uint64_t)i);
        signal_add(note, signal, 0, signal_gain(layer->gain) / signal_loudness(signal));
        signal_free(&signal);
    }
    signal_scale(note, 1 / signal_loudness(note));
    return note;
}
