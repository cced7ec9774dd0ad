/* The text that music is written in: "D5:3 E5 F#5:2 | r:2 3+4+5:4?". docs/audio.md has the grammar. */
#pragma once

#include "hocon/value.h"

enum { NOTATION_MAX_TONES = 8, NOTATION_MAX_WORD = 48 };

/* A MIDI note number, or the place from 1 of a note in the chord of the moment. */
typedef struct Tone {
    bool is_of_chord;
    int32_t value;
} Tone;

/* One word of a line, such as "C4+E4:2!": a name, a length and a stress. */
typedef struct NotationWord {
    char name[NOTATION_MAX_WORD];
    int32_t start, steps;
    float velocity;
    Origin origin;
} NotationWord;

typedef struct Line {
    NotationWord *words; /* growable array, for the caller to arrfree */
    int32_t steps;
} Line;

/* Reads a string, or a list of strings, in which a word lasts `default_steps` unless it says otherwise.
 * Each "|" has to fall on a multiple of `bar_steps`. */
Line notation_read_line(const HoconValue *value, int32_t default_steps, int32_t bar_steps, Diagnostics *diagnostics);

/* Fills in the tones that a word names, and returns how many: none for a rest, or after an error. */
int32_t notation_read_tones(const NotationWord *word, Tone tones[NOTATION_MAX_TONES], Diagnostics *diagnostics);
