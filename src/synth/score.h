/* A sound effect or a piece of music, read from HOCON and flattened into timed notes on parts. */
#pragma once

#include "synth/patch.h"

typedef struct Note {
    double start; /* in seconds */
    float seconds;
    int32_t pitch; /* a MIDI note number */
    float velocity;
} Note;

/* The game adds a piece's layers in this order as the threat grows. The pulse is one bar long. */
typedef enum ScoreLayer { SCORE_BASE, SCORE_PULSE, SCORE_FIGHT, SCORE_PERIL, SCORE_LAYER_COUNT } ScoreLayer;
extern const char *const SCORE_LAYER_NAMES[SCORE_LAYER_COUNT];

/* One instrument of a score: a patch, its place in the mix and its notes. */
typedef struct ScorePart {
    Patch patch;
    ScoreLayer layer;
    float gain, reverb; /* in decibels */
    float pan, spread;  /* its place, and how far each octave above its first note moves it to the right */
    float transpose;
    float echo;  /* in steps; 0 for none */
    Note *notes; /* growable array */
} ScorePart;

typedef struct MusicScore {
    ScorePart *parts;    /* growable array */
    float step;          /* in seconds */
    float bar;           /* in steps */
    float room;          /* the seconds that reverberation lasts */
    float loudness;      /* in decibels below full scale, by signal_loudness */
    float key;           /* semitones above D, by which its stings are moved */
    double loop_seconds; /* 0 for a sound that plays once */
} MusicScore;

/* A score is fit to render only if reading it added no errors. Free it either way. */
MusicScore score_read_sound(const HoconValue *sound, const HoconValue *patches, Diagnostics *diagnostics);
MusicScore score_read_music(const HoconValue *root, Diagnostics *diagnostics);
/* One of the piece's `stings`, in its key. */
MusicScore score_read_sting(const HoconValue *sting, const HoconValue *patches, float key, Diagnostics *diagnostics);
bool score_has_layer(const MusicScore *score, ScoreLayer layer);
void score_free(MusicScore *score);
