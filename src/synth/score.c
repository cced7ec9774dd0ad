#include "synth/score.h"

#include <string.h>

#include "base/memory/array.h"
#include "synth/fields.h"
#include "synth/notation.h"

enum { MAX_SECONDS = 600, MAX_NOTE_SECONDS = 30 };

const char *const SCORE_LAYER_NAMES[SCORE_LAYER_COUNT] = {"base", "pulse", "fight", "peril"};

static const NumberField SCORE_NUMBERS[] = {
    {"step", offsetof(MusicScore, step), 0.05f, 0.005f, 2}, {"bar", offsetof(MusicScore, bar), 1, 1, 64},
    {"room", offsetof(MusicScore, room), 0.35f, 0.1f, 10},  {"loudness", offsetof(MusicScore, loudness), -22, -60, -6},
    {"key", offsetof(MusicScore, key), 0, -12, 12},
};
static const char *const SOUND_KEYS[] = {"parts", NULL};
static const char *const MUSIC_KEYS[] = {"parts", "patches", "chords", "tunes", "sections", "form", "stings", NULL};
static const FieldTable SOUND_TABLE = {SCORE_NUMBERS, COUNT_OF(SCORE_NUMBERS), SOUND_KEYS};
static const FieldTable MUSIC_TABLE = {SCORE_NUMBERS, COUNT_OF(SCORE_NUMBERS), MUSIC_KEYS};

static const NumberField PART_NUMBERS[] = {
    {"gain", offsetof(ScorePart, gain), 0, -60, 12},
    {"reverb", offsetof(ScorePart, reverb), -10, -60, 12},
    {"pan", offsetof(ScorePart, pan), 0, -1, 1},
    {"spread", offsetof(ScorePart, spread), 0, -1, 1},
    {"transpose", offsetof(ScorePart, transpose), 0, -48, 48},
    {"echo", offsetof(ScorePart, echo), 0, 0, 16},
};
static const char *const PART_KEYS[] = {"patch", "line", "layer", NULL};
static const FieldTable PART_TABLE = {PART_NUMBERS, COUNT_OF(PART_NUMBERS), PART_KEYS};

static const char *const SECTION_KEYS[] = {"harmony", "with", "lines", NULL};
static const FieldTable SECTION_TABLE = {NULL, 0, SECTION_KEYS};

typedef struct Chord {
    int32_t start; /* in steps, within its section */
    Tone tones[NOTATION_MAX_TONES];
    int32_t tone_count;
} Chord;

/* The stretch of time that lines are being written into. */
typedef struct ScoreSection {
    MusicScore *score;
    const HoconValue *parts;
    Chord *chords; /* growable array */
    double start;  /* in seconds */
    int32_t steps; /* 0 in a sound, whose lines play once */
    Diagnostics *diagnostics;
} ScoreSection;

static ScoreLayer read_layer(const HoconValue *part, Diagnostics *diagnostics) {
    const HoconValue *name = fields_expect(hocon_get(part, "layer"), HOCON_STRING, diagnostics);
    if (!name) return SCORE_BASE;
    for (ScoreLayer layer = 0; layer < SCORE_LAYER_COUNT; layer++)
        if (strcmp(name->text, SCORE_LAYER_NAMES[layer]) == 0) return layer;
    diagnostics_error(diagnostics, name->origin, "a layer is base, pulse, fight or peril");
    return SCORE_BASE;
}

static void read_parts(MusicScore *score, const HoconValue *parts, const HoconValue *patches,
                       Diagnostics *diagnostics) {
    for (int32_t i = 0; parts && i < parts->count; i++) {
        const HoconField *field = &parts->fields[i];
        ScorePart part = {0};
        fields_read(field->value->type == HOCON_STRING ? NULL : field->value, &PART_TABLE, &part, diagnostics);
        const HoconValue *patch = fields_expect(hocon_get(field->value, "patch"), HOCON_STRING, diagnostics);
        const HoconValue *layers = fields_look_up(patches, patch ? patch->text : field->key, "patch",
                                                  patch ? patch->origin : field->origin, diagnostics);
        part.patch = patch_read(layers, diagnostics);
        part.layer = read_layer(field->value, diagnostics);
        arrput(score->parts, part);
    }
}

/* A part is written as its line alone, or as an object that holds it. */
static const HoconValue *own_line(const HoconValue *part, Diagnostics *diagnostics) {
    return part->type == HOCON_OBJECT ? fields_require(part, "line", diagnostics) : part;
}

static bool resolve_tone(const ScoreSection *section, int32_t step, Tone *tone) {
    if (!tone->is_of_chord) return true;
    const Chord *chord = NULL;
    for (int32_t i = 0; i < arrcount(section->chords) && section->chords[i].start <= step; i++) {
        chord = &section->chords[i];
    }
    if (!chord || tone->value > chord->tone_count) return false;
    *tone = chord->tones[tone->value - 1];
    return !tone->is_of_chord;
}

static void write_word(const ScoreSection *section, ScorePart *part, const NotationWord *word, int32_t step) {
    Note note = {.start = section->start + (double)step * section->score->step, .velocity = word->velocity};
    note.seconds = (float)word->steps * section->score->step;
    Tone tones[NOTATION_MAX_TONES];
    int32_t count = notation_read_tones(word, tones, section->diagnostics);
    if (count > 0 && (note.seconds > MAX_NOTE_SECONDS || note.start > MAX_SECONDS)) {
        diagnostics_error(section->diagnostics, word->origin, "a note may last %d seconds at most, and a score %d",
                          MAX_NOTE_SECONDS, MAX_SECONDS);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        if (!resolve_tone(section, step, &tones[i])) {
            diagnostics_error(section->diagnostics, word->origin, "no chord here has the notes \"%s\"", word->name);
            return;
        }
        note.pitch = tones[i].value;
        arrput(part->notes, note);
    }
}

/* A line that is shorter than its section repeats. */
static void write_line(const ScoreSection *section, ScorePart *part, const HoconValue *text) {
    Diagnostics *diagnostics = section->diagnostics;
    int32_t errors_before = diagnostics->error_count;
    Line line = notation_read_line(text, 1, (int32_t)section->score->bar, diagnostics);
    if (line.steps == 0) return;
    if (section->steps % line.steps != 0) {
        diagnostics_error(diagnostics, text->origin, "a line of %d steps does not fit a section of %d", line.steps,
                          section->steps);
    }
    int32_t end = int_max(section->steps, line.steps);
    for (int32_t start = 0; start < end; start += line.steps) {
        for (int32_t i = 0; i < arrcount(line.words) && diagnostics->error_count == errors_before; i++) {
            write_word(section, part, &line.words[i], start + line.words[i].start);
        }
    }
    arrfree(line.words);
}

/* With no `line`, the part plays its own. */
static void write_part(const ScoreSection *section, const char *name, Origin origin, const HoconValue *line) {
    if (!fields_look_up(section->parts, name, "part", origin, section->diagnostics)) return;
    const HoconField *field = hocon_field(section->parts, name);
    ScorePart *part = &section->score->parts[field - section->parts->fields];
    if (part->layer == SCORE_PULSE || (part->layer != SCORE_BASE && !line))
        diagnostics_error(section->diagnostics, origin, "\"%s\" is in a layer, and plays throughout by itself", name);
    else
        write_line(section, part, line ? line : own_line(field->value, section->diagnostics));
}

/* Each part of the layer plays its own line, unless it is among `lines`. */
static void write_layer(const ScoreSection *section, ScoreLayer layer, const HoconValue *lines) {
    for (int32_t i = 0; i < arrcount(section->score->parts); i++) {
        const HoconField *field = &section->parts->fields[i];
        ScorePart *part = &section->score->parts[i];
        if (part->layer == layer && !(lines && hocon_field(lines, field->key)))
            write_line(section, part, own_line(field->value, section->diagnostics));
    }
}

static void read_harmony(ScoreSection *section, const HoconValue *text, const HoconValue *chords) {
    Diagnostics *diagnostics = section->diagnostics;
    int32_t bar = (int32_t)section->score->bar;
    Line harmony = notation_read_line(text, bar, bar, diagnostics);
    section->steps = harmony.steps;
    for (int32_t i = 0; i < arrcount(harmony.words); i++) {
        const NotationWord *name = &harmony.words[i];
        const HoconValue *voicing = fields_look_up(chords, name->name, "chord", name->origin, diagnostics);
        Line notes = notation_read_line(voicing, 1, 1, diagnostics);
        Chord chord = {.start = name->start};
        if (arrcount(notes.words) == 1) chord.tone_count = notation_read_tones(notes.words, chord.tones, diagnostics);
        if (arrcount(notes.words) > 1) diagnostics_error(diagnostics, voicing->origin, "join a chord's notes with +");
        arrput(section->chords, chord);
        arrfree(notes.words);
    }
    arrfree(harmony.words);
}

static void write_section(ScoreSection section, const HoconValue *object, const HoconValue *chords) {
    Diagnostics *diagnostics = section.diagnostics;
    int32_t errors_before = diagnostics->error_count;
    fields_read(object, &SECTION_TABLE, NULL, diagnostics);
    read_harmony(&section, fields_require(object, "harmony", diagnostics), chords);
    if (diagnostics->error_count == errors_before) {
        const HoconValue *with = fields_expect(hocon_get(object, "with"), HOCON_ARRAY, diagnostics);
        for (int32_t i = 0; with && i < with->count; i++) {
            const HoconValue *name = fields_expect(with->items[i], HOCON_STRING, diagnostics);
            if (name) write_part(&section, name->text, name->origin, NULL);
        }
        const HoconValue *lines = fields_expect(hocon_get(object, "lines"), HOCON_OBJECT, diagnostics);
        for (int32_t i = 0; lines && i < lines->count; i++) {
            write_part(&section, lines->fields[i].key, lines->fields[i].origin, lines->fields[i].value);
        }
        write_layer(&section, SCORE_FIGHT, lines);
        write_layer(&section, SCORE_PERIL, lines);
    }
    section.score->loop_seconds += (double)section.steps * section.score->step;
    arrfree(section.chords);
}

/* Reads what sounds and music have in common. */
static ScoreSection begin_score(MusicScore *score, const HoconValue *object, const FieldTable *table,
                                const HoconValue *patches, Diagnostics *diagnostics) {
    fields_read(object, table, score, diagnostics);
    const HoconValue *parts = fields_expect(fields_require(object, "parts", diagnostics), HOCON_OBJECT, diagnostics);
    read_parts(score, parts, patches, diagnostics);
    return (ScoreSection){.score = score, .parts = parts, .diagnostics = diagnostics};
}

static void expect_notes(const MusicScore *score, Origin origin, Diagnostics *diagnostics) {
    for (int32_t i = 0; i < arrcount(score->parts); i++) {
        if (score->parts[i].notes && score->parts[i].layer == SCORE_BASE) return;
    }
    if (diagnostics->error_count == 0) diagnostics_error(diagnostics, origin, "there are no notes to play");
}

MusicScore score_read_sound(const HoconValue *sound, const HoconValue *patches, Diagnostics *diagnostics) {
    MusicScore score = {0};
    ScoreSection section = begin_score(&score, sound, &SOUND_TABLE, patches, diagnostics);
    for (int32_t i = 0; i < arrcount(score.parts); i++) {
        write_line(&section, &score.parts[i], own_line(section.parts->fields[i].value, diagnostics));
    }
    expect_notes(&score, sound->origin, diagnostics);
    return score;
}

MusicScore score_read_music(const HoconValue *root, Diagnostics *diagnostics) {
    MusicScore score = {0};
    ScoreSection section = begin_score(&score, root, &MUSIC_TABLE, hocon_get(root, "patches"), diagnostics);
    const HoconValue *form = fields_expect(fields_require(root, "form", diagnostics), HOCON_ARRAY, diagnostics);
    ScoreSection one_bar = section;
    one_bar.steps = (int32_t)score.bar;
    write_layer(&one_bar, SCORE_PULSE, NULL);
    /* Sections share lines, so going on after an error would only say it again. */
    for (int32_t i = 0; form && i < form->count && diagnostics->error_count == 0; i++) {
        const HoconValue *name = fields_expect(form->items[i], HOCON_STRING, diagnostics);
        if (!name) break;
        const HoconValue *object =
            fields_look_up(hocon_get(root, "sections"), name->text, "section", name->origin, diagnostics);
        section.start = score.loop_seconds;
        if (object) write_section(section, object, hocon_get(root, "chords"));
        if (score.loop_seconds > MAX_SECONDS) {
            diagnostics_error(diagnostics, name->origin, "a piece may last %d seconds at most", MAX_SECONDS);
        }
    }
    expect_notes(&score, root->origin, diagnostics);
    return score;
}

MusicScore score_read_sting(const HoconValue *sting, const HoconValue *patches, float key, Diagnostics *diagnostics) {
    MusicScore score = score_read_sound(sting, patches, diagnostics);
    for (int32_t i = 0; i < arrcount(score.parts); i++) score.parts[i].transpose += key;
    return score;
}

bool score_has_layer(const MusicScore *score, ScoreLayer layer) {
    for (int32_t i = 0; i < arrcount(score->parts); i++)
        if (score->parts[i].layer == layer && score->parts[i].notes) return true;
    return false;
}

void score_free(MusicScore *score) {
    for (int32_t i = 0; i < arrcount(score->parts); i++) arrfree(score->parts[i].notes);
    arrfree(score->parts);
}
