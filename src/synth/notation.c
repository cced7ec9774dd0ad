#include "synth/notation.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory/array.h"
#include "synth/fields.h"

enum { MAX_WORD_STEPS = 256, MAX_LINE_STEPS = 1 << 16, OCTAVE = 12 };

static const char SPACES[] = " \t\r\n";
static const float ACCENT = 1.4f, GHOST = 0.55f;

/* The place of a byte of a string. It is exact for text on one line, between plain quotes. */
static Origin origin_within(const HoconValue *string, const char *place) {
    Origin origin = string->origin;
    if (!strchr(string->text, '\n')) origin.column += 1 + (int32_t)(place - string->text);
    return origin;
}

static bool read_word(const char *text, size_t length, NotationWord *word) {
    size_t name_length = strcspn(text, ":!? \t\r\n");
    if (name_length == 0 || name_length >= NOTATION_MAX_WORD) return false;
    memcpy(word->name, text, name_length);
    const char *rest = text + name_length;
    if (*rest == ':') {
        char *end = NULL;
        long steps = strtol(rest + 1, &end, 10);
        if (steps < 1 || steps > MAX_WORD_STEPS) return false;
        word->steps = (int32_t)steps;
        rest = end;
    }
    if (*rest == '!' || *rest == '?') word->velocity = *rest++ == '!' ? ACCENT : GHOST;
    return rest == text + length;
}

static void read_string(Line *line, const HoconValue *string, int32_t default_steps, int32_t bar_steps,
                        Diagnostics *diagnostics) {
    if (!fields_expect(string, HOCON_STRING, diagnostics)) return;
    const char *text = string->text + strspn(string->text, SPACES);
    while (*text) {
        size_t length = strcspn(text, SPACES);
        NotationWord word = {
            .start = line->steps, .steps = default_steps, .velocity = 1, .origin = origin_within(string, text)};
        if (length == 1 && *text == '|') {
            if (line->steps % bar_steps != 0) {
                diagnostics_error(diagnostics, word.origin, "this bar line falls after step %d of %d",
                                  line->steps % bar_steps, bar_steps);
                return;
            }
        } else if (!read_word(text, length, &word)) {
            diagnostics_error(diagnostics, word.origin, "expected NAME or NAME:STEPS (1 to %d), found \"%.*s\"",
                              MAX_WORD_STEPS, (int)length, text);
        } else if (line->steps + word.steps > MAX_LINE_STEPS) {
            diagnostics_error(diagnostics, word.origin, "a line may last %d steps at most", MAX_LINE_STEPS);
            return;
        } else {
            line->steps += word.steps;
            arrput(line->words, word);
        }
        text += length + strspn(text + length, SPACES);
    }
}

Line notation_read_line(const HoconValue *value, int32_t default_steps, int32_t bar_steps, Diagnostics *diagnostics) {
    Line line = {0};
    if (!value) return line;
    int32_t errors_before = diagnostics->error_count;
    bool is_list = value->type == HOCON_ARRAY;
    for (int32_t i = 0; i < (is_list ? value->count : 1) && diagnostics->error_count == errors_before; i++) {
        read_string(&line, is_list ? value->items[i] : value, default_steps, bar_steps, diagnostics);
    }
    if (diagnostics->error_count != errors_before) {
        arrfree(line.words);
        line.steps = 0;
    } else if (line.steps == 0) {
        diagnostics_error(diagnostics, value->origin, "this line is empty");
    }
    return line;
}

/* Reads "F#4", "Bb2" or "3", and returns what follows it; NULL if it is none of these. */
static const char *read_tone(const char *text, Tone *tone) {
    static const int32_t semitones_from_a[] = {9, 11, 0, 2, 4, 5, 7};
    if (*text >= '1' && *text <= '0' + NOTATION_MAX_TONES) {
        *tone = (Tone){.is_of_chord = true, .value = *text - '0'};
        return text + 1;
    }
    if (*text < 'A' || *text > 'G') return NULL;
    int32_t semitone = semitones_from_a[*text++ - 'A'];
    if (*text == '#' || *text == 'b') semitone += *text++ == '#' ? 1 : -1;
    if (*text < '0' || *text > '9') return NULL;
    *tone = (Tone){.value = (*text - '0' + 1) * OCTAVE + semitone};
    return text + 1;
}

int32_t notation_read_tones(const NotationWord *word, Tone tones[NOTATION_MAX_TONES], Diagnostics *diagnostics) {
    if (strcmp(word->name, "r") == 0) return 0;
    const char *text = word->name;
    for (int32_t count = 1; count <= NOTATION_MAX_TONES; count++) {
        text = read_tone(text, &tones[count - 1]);
        if (text && *text == '\0') return count;
        if (!text || *text++ != '+') break;
    }
    diagnostics_error(diagnostics, word->origin, "expected a note such as C4, F#5, 3, C4+E4 or r, found \"%s\"",
                      word->name);
    return 0;
}
