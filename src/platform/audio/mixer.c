#include "platform/audio/mixer.h"

#include <math.h>

enum {
    BLOCK_FRAMES = 128,
    MERGE_FRAMES = MIXER_RATE / 25, /* closer than this, the ear hears two copies as one */
    CUT_FRAMES = 256,
    TUNED_FRAMES = MIXER_RATE, /* a clip this long is a chime or a fanfare, and has to stay in tune */
    PITCH_RANGE = 24,
    VARIATION_STEPS = 1000,
};

static const float MAX_DETUNE = 0.7f; /* semitones */
static const float MAX_TRIM = 0.2f;
static const float MAX_MERGE_GAIN = 1.6f;
static const float PAN_DEPTH = 0.8f; /* a sound in one ear only is unpleasant in headphones */
static const float CEILING = 0.89f * INT16_MAX;
static const float LIMITER_RELEASE = 0.9998f; /* a frame: about a tenth of a second */
static const float SHORTEST_FADE = 0.02f;     /* seconds */

/* NaN gives `low`. */
static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

void mixer_init(Mixer *mixer) {
    *mixer = (Mixer){.music_gain = 1, .effects_gain = 1, .variation = rng_stream(0, "sound")};
}

/* Squared, so that half way along a slider sounds about half as loud. */
static float slider_gain(float position) {
    float clamped = clamp(position, 0, 1);
    return clamped * clamped;
}

void mixer_set_volumes(Mixer *mixer, AudioVolumes volumes) {
    mixer->music_gain = slider_gain(volumes.master) * slider_gain(volumes.music);
    mixer->effects_gain = slider_gain(volumes.master) * slider_gain(volumes.effects);
}

static bool merge_into_young_voice(Mixer *mixer, const MixerClip *clip, AudioSound sound) {
    for (int32_t i = 0; i < MIXER_VOICE_SLOTS; i++) {
        MixerVoice *voice = &mixer->voices[i];
        if (voice->clip != clip || voice->is_cut) continue;
        if (voice->position >= MERGE_FRAMES || voice->pitch != sound.pitch) continue;
        float power = sound.volume * sound.volume;
        voice->pan = (voice->pan * voice->power + sound.pan * power) / (voice->power + power);
        voice->power += power;
        voice->loudest = fmaxf(voice->loudest, sound.volume);
        return true;
    }
    return false;
}

/* How much of a voice is still to be heard. The one with least is cut first, so a fanfare outlasts many hits. */
static double voice_worth(const MixerVoice *voice) {
    double length = voice->clip->ready ? voice->clip->frame_count : TUNED_FRAMES;
    return (length - voice->position) * voice->loudest;
}

/* Leaves fewer than `limit` voices of the clip, or of all clips for NULL. */
static void make_room(Mixer *mixer, const MixerClip *clip, int32_t limit) {
    MixerVoice *least = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < MIXER_VOICE_SLOTS; i++) {
        MixerVoice *voice = &mixer->voices[i];
        if (!voice->clip || voice->is_cut || (clip && voice->clip != clip)) continue;
        count++;
        if (!least || voice_worth(voice) < voice_worth(least)) least = voice;
    }
    if (!least || count < limit) return;
    least->is_cut = true;
    if (least->position == 0) least->clip = NULL;
}

static float random_fraction(Mixer *mixer) {
    return (float)rng_below(&mixer->variation, VARIATION_STEPS) / VARIATION_STEPS;
}

void mixer_play(Mixer *mixer, const MixerClip *clip, AudioSound sound) {
    sound.volume = sound.volume == 0 ? 1 : clamp(sound.volume, 0, 1);
    sound.pan = clamp(sound.pan, -1, 1);
    sound.pitch = clamp(sound.pitch, -PITCH_RANGE, PITCH_RANGE);
    if (sound.volume * sound.volume == 0 || merge_into_young_voice(mixer, clip, sound)) return;
    make_room(mixer, clip, MIXER_VOICES_PER_CLIP);
    make_room(mixer, NULL, MIXER_VOICE_LIMIT);

    MixerVoice voice = {.clip = clip, .pitch = sound.pitch, .pan = sound.pan, .loudest = sound.volume, .fade = 1};
    voice.power = sound.volume * sound.volume;
    voice.trim = 1 - MAX_TRIM * random_fraction(mixer);
    if (sound.pitch == 0) voice.detune = MAX_DETUNE * (2 * random_fraction(mixer) - 1);
    for (int32_t i = 0; i < MIXER_VOICE_SLOTS; i++) {
        if (mixer->voices[i].clip) continue;
        mixer->voices[i] = voice;
        return;
    }
}

bool mixer_holds_music(const Mixer *mixer, const MixerClip *clip) {
    for (int32_t i = 0; i < MIXER_DECKS; i++) {
        if (mixer->decks[i].clip == clip) return true;
    }
    return false;
}

void mixer_play_music(Mixer *mixer, const MixerClip *clip, float fade_seconds) {
    if (clip == mixer->music) return;
    mixer->music = clip;
    mixer->fade_step = 1 / (fmaxf(fade_seconds, SHORTEST_FADE) * MIXER_RATE);
    if (!clip || mixer_holds_music(mixer, clip)) return;
    MixerDeck *quietest = &mixer->decks[0];
    for (int32_t i = 1; i < MIXER_DECKS; i++) {
        if (mixer->decks[i].level < quietest->level) quietest = &mixer->decks[i];
    }
    *quietest = (MixerDeck){.clip = clip};
}

static void add_voice(MixerVoice *voice, float gain, float *mix, int32_t frame_count) {
    const MixerClip *clip = voice->clip;
    float semitones = voice->pitch + (clip->frame_count < TUNED_FRAMES ? voice->detune : 0);
    double step = exp2f(semitones / 12);
    gain *= voice->trim * fminf(sqrtf(voice->power), voice->loudest * MAX_MERGE_GAIN);
    float sides[MIXER_CHANNELS] = {gain * sqrtf(1 - PAN_DEPTH * voice->pan), gain * sqrtf(1 + PAN_DEPTH * voice->pan)};
    for (int32_t frame = 0; frame < frame_count; frame++) {
        int32_t index = (int32_t)voice->position;
        if (voice->is_cut) voice->fade -= 1.0f / CUT_FRAMES;
        if (index + 1 >= clip->frame_count || voice->fade <= 0) {
            voice->clip = NULL;
            return;
        }
        float between = (float)(voice->position - index);
        const int16_t *from = clip->samples + index * MIXER_CHANNELS;
        for (int32_t side = 0; side < MIXER_CHANNELS; side++) {
            float sample = (float)from[side] + between * (float)(from[MIXER_CHANNELS + side] - from[side]);
            *mix++ += sample * sides[side] * voice->fade;
        }
        voice->position += step;
    }
}

static void add_deck(Mixer *mixer, MixerDeck *deck, float *mix, int32_t frame_count) {
    const MixerClip *clip = deck->clip;
    float gain = mixer->music_gain * sqrtf(deck->level);
    float change = mixer->fade_step * (float)(clip == mixer->music ? frame_count : -frame_count);
    deck->level = clamp(deck->level + change, 0, 1);
    float slope = (mixer->music_gain * sqrtf(deck->level) - gain) / (float)frame_count;
    float piece[BLOCK_FRAMES * MIXER_CHANNELS] = {0};
    MusicCue as_it_is = {.level = deck->arrangement.level};
    arrangement_add(&deck->arrangement, clip, clip == mixer->music ? &mixer->cue : &as_it_is, piece, frame_count);
    for (const float *from = piece; from < piece + frame_count * MIXER_CHANNELS; from += MIXER_CHANNELS) {
        *mix++ += from[0] * gain;
        *mix++ += from[1] * gain;
        gain += slope;
    }
    if (deck->level == 0) deck->clip = NULL;
}

/* Turns the whole mix down for a moment, where it would otherwise clip. */
static void limit(Mixer *mixer, const float *mix, int16_t *samples, int32_t frame_count) {
    for (int32_t i = 0; i < frame_count * MIXER_CHANNELS; i += MIXER_CHANNELS) {
        float left = fabsf(mix[i]), right = fabsf(mix[i + 1]);
        float peak = mixer->peak * LIMITER_RELEASE;
        if (peak < CEILING) peak = CEILING;
        if (peak < left) peak = left;
        if (peak < right) peak = right;
        mixer->peak = peak;
        float gain = CEILING / peak;
        samples[i] = (int16_t)(mix[i] * gain);
        samples[i + 1] = (int16_t)(mix[i + 1] * gain);
    }
}

void mixer_render(Mixer *mixer, int16_t *samples, int32_t frame_count) {
    for (int32_t done = 0; done < frame_count; done += BLOCK_FRAMES) {
        int32_t count = int_min(BLOCK_FRAMES, frame_count - done);
        float mix[BLOCK_FRAMES * MIXER_CHANNELS] = {0};
        for (int32_t i = 0; i < MIXER_VOICE_SLOTS; i++) {
            MixerVoice *voice = &mixer->voices[i];
            if (voice->clip && voice->clip->ready) add_voice(voice, mixer->effects_gain, mix, count);
        }
        for (int32_t i = 0; i < MIXER_DECKS; i++) {
            MixerDeck *deck = &mixer->decks[i];
            if (deck->clip && deck->clip->ready) add_deck(mixer, deck, mix, count);
        }
        limit(mixer, mix, samples + done * MIXER_CHANNELS, count);
    }
}
