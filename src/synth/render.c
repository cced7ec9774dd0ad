#include "synth/render.h"

#include <math.h>

#include "base/memory/array.h"
#include "base/numbers/rng.h"
#include "synth/reverb.h"
#include "synth/voice.h"

enum {
    ECHO_COUNT = 3,
    LOOSE_FRAMES = SIGNAL_RATE / 125, /* humanising: in music a note may be this late... */
    LOOSE_PERCENT = 12,               /* ...and this much louder or softer */
    FADE_FRAMES = SIGNAL_RATE / 100,
};

static const float ECHO_GAIN = 0.36f, ECHO_PAN = 0.6f;
static const float PEAK_LIMIT = 0.7f;
static const float TAIL_THRESHOLD = 0.002f; /* of the peak: what is quieter at the end is cut off */

typedef struct Stage {
    const MusicScore *score;
    Stereo mix;
    Signal reverb_input;
    Rng looseness;
} Stage;

static int32_t echo_frames(const MusicScore *score, const ScorePart *part) {
    return signal_frames(part->echo * score->step);
}

static int32_t ringing_length(const MusicScore *score, ScoreLayer layer, double loop_seconds) {
    int32_t length = signal_frames(loop_seconds);
    for (int32_t i = 0; i < arrcount(score->parts); i++) {
        const ScorePart *part = &score->parts[i];
        for (int32_t j = 0; part->layer == layer && j < arrcount(part->notes); j++) {
            int32_t end = signal_frames(part->notes[j].start) + voice_length(&part->patch, part->notes[j].seconds);
            length = int_max(length, end + LOOSE_FRAMES + ECHO_COUNT * echo_frames(score, part));
        }
    }
    return length + signal_frames(score->room);
}

static void place(const Stage *stage, const ScorePart *part, Signal sound, int32_t start, float gain, float pan) {
    pan = fminf(fmaxf(pan, -1), 1);
    signal_add(stage->mix.left, sound, start, gain * sqrtf(1 - pan));
    signal_add(stage->mix.right, sound, start, gain * sqrtf(1 + pan));
    signal_add(stage->reverb_input, sound, start, gain * signal_gain(part->reverb));
}

static void play_note(Stage *stage, const ScorePart *part, const Note *note, Signal sound) {
    int32_t start = signal_frames(note->start);
    float gain = signal_gain(part->gain) * note->velocity;
    if (stage->score->loop_seconds > 0) {
        start += rng_below(&stage->looseness, LOOSE_FRAMES);
        gain *= 1 + (float)rng_between(&stage->looseness, -LOOSE_PERCENT, LOOSE_PERCENT) / 100;
    }
    place(stage, part, sound, start, gain, part->pan + part->spread * (float)(note->pitch - part->notes[0].pitch) / 12);
    for (int32_t echo = 1; part->echo > 0 && echo <= ECHO_COUNT; echo++) {
        gain *= ECHO_GAIN;
        place(stage, part, sound, start + echo * echo_frames(stage->score, part), gain,
              echo % 2 ? -ECHO_PAN : ECHO_PAN);
    }
}

/* Each distinct note is synthesised once, and played wherever it recurs. */
static void play_part(Stage *stage, const ScorePart *part) {
    int32_t count = arrcount(part->notes);
    bool *is_played = memory_alloc((size_t)count, sizeof *is_played);
    for (int32_t first = 0; first < count; first++) {
        if (is_played[first]) continue;
        const Note *model = &part->notes[first];
        Signal sound = voice_render(&part->patch, (float)model->pitch + part->transpose, model->seconds);
        for (int32_t i = first; i < count; i++) {
            const Note *note = &part->notes[i];
            if (note->pitch != model->pitch || note->seconds != model->seconds) continue;
            is_played[i] = true;
            play_note(stage, part, note, sound);
        }
        signal_free(&sound);
    }
    memory_free(is_played);
}

/* What still rings at the end is heard over the beginning, just as if the piece were played again. */
static void close_loop(Signal *signal, int32_t length) {
    for (int32_t i = length; i < signal->length; i++) signal->samples[i % length] += signal->samples[i];
    signal->length = length;
}

static int32_t audible_length(Signal signal) {
    float threshold = signal_peak(signal) * TAIL_THRESHOLD;
    while (signal.length > 0 && fabsf(signal.samples[signal.length - 1]) < threshold) signal.length--;
    return signal.length;
}

static void fade_out_at(Signal *signal, int32_t length) {
    signal->length = length;
    for (int32_t i = 0; i < int_min(FADE_FRAMES, length); i++)
        signal->samples[length - 1 - i] *= (float)i / FADE_FRAMES;
}

static float gain_for_loudness(Stereo mix, float decibels) {
    return signal_gain(decibels) * 2 / (signal_loudness(mix.left) + signal_loudness(mix.right));
}

/* Returns the gain that the peaks allowed. */
static float amplify(Stereo mix, float gain) {
    gain = fminf(gain, PEAK_LIMIT / fmaxf(signal_peak(mix.left), signal_peak(mix.right)));
    signal_scale(mix.left, gain);
    signal_scale(mix.right, gain);
    return gain;
}

static Stereo mix_layer(const MusicScore *score, ScoreLayer layer) {
    double loop_seconds = layer == SCORE_PULSE ? (double)score->bar * score->step : score->loop_seconds;
    int32_t length = ringing_length(score, layer, loop_seconds);
    Stage stage = {score, {signal_new(length), signal_new(length)}, signal_new(length), rng_stream(0, "looseness")};
    for (int32_t i = 0; i < arrcount(score->parts); i++)
        if (score->parts[i].layer == layer) play_part(&stage, &score->parts[i]);
    reverb_add(stage.mix, stage.reverb_input, score->room);
    signal_free(&stage.reverb_input);

    Stereo mix = stage.mix;
    if (loop_seconds > 0) {
        close_loop(&mix.left, signal_frames(loop_seconds));
        close_loop(&mix.right, signal_frames(loop_seconds));
    } else {
        int32_t audible = int_max(audible_length(mix.left), audible_length(mix.right));
        fade_out_at(&mix.left, audible);
        fade_out_at(&mix.right, audible);
    }
    return mix;
}

Stereo render_score(const MusicScore *score) {
    Stereo mix = mix_layer(score, SCORE_BASE);
    amplify(mix, gain_for_loudness(mix, score->loudness));
    return mix;
}

void render_layers(const MusicScore *score, Stereo layers[SCORE_LAYER_COUNT]) {
    layers[SCORE_BASE] = mix_layer(score, SCORE_BASE);
    float gain = amplify(layers[SCORE_BASE], gain_for_loudness(layers[SCORE_BASE], score->loudness));
    for (ScoreLayer layer = SCORE_PULSE; layer < SCORE_LAYER_COUNT; layer++) {
        layers[layer] = score_has_layer(score, layer) ? mix_layer(score, layer) : (Stereo){0};
        if (layers[layer].left.length) amplify(layers[layer], gain);
    }
}
