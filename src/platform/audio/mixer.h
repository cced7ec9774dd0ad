/* Mixes clips into stereo frames: voices with pan and pitch, cross-fading music and a limiter.
 * Plain arithmetic, with no device and no locks. SDL2_mixer's own channels cannot change pitch, and it plays one
 * piece of music at a time. */
#pragma once

#include "base/numbers/rng.h"
#include "platform/audio/arrangement.h"

enum {
    MIXER_VOICE_LIMIT = 24,
    MIXER_VOICES_PER_CLIP = 4,
    MIXER_VOICE_SLOTS = 2 * MIXER_VOICE_LIMIT, /* a voice that was cut short needs a moment to fade */
    MIXER_DECKS = 3,
};

typedef struct MixerVoice {
    const MixerClip *clip; /* NULL while the slot is free */
    double position;       /* in frames of the clip */
    float pitch, detune;   /* semitones: as asked for, and the variation */
    float pan;
    float loudest, power; /* of the requests merged into it: the greatest volume, and the sum of their squares */
    float trim;           /* the variation in volume */
    float fade;           /* falls from 1 once it is cut */
    bool is_cut;
} MixerVoice;

/* One looping piece. */
typedef struct MixerDeck {
    const MixerClip *clip; /* NULL while the deck is free */
    Arrangement arrangement;
    float level; /* 0 to 1; the gain is its square root, which keeps a cross-fade's power steady */
} MixerDeck;

typedef struct Mixer {
    MixerVoice voices[MIXER_VOICE_SLOTS];
    MixerDeck decks[MIXER_DECKS];
    const MixerClip *music; /* the piece that is wanted; all others fade out */
    MusicCue cue;           /* for that piece */
    float fade_step;        /* level a frame */
    float music_gain, effects_gain;
    float peak; /* the limiter's memory of the loudest recent sample */
    Rng variation;
} Mixer;

void mixer_init(Mixer *mixer);
void mixer_set_volumes(Mixer *mixer, AudioVolumes volumes);

/* The sound's id is not used. */
void mixer_play(Mixer *mixer, const MixerClip *clip, AudioSound sound);

/* NULL fades to silence. */
void mixer_play_music(Mixer *mixer, const MixerClip *clip, float fade_seconds);

/* Whether a piece of music is still needed, and so may not be freed. */
bool mixer_holds_music(const Mixer *mixer, const MixerClip *clip);
void mixer_render(Mixer *mixer, int16_t *samples, int32_t frame_count);
