/* Scores in, notes and samples out; and an error at the right place for each mistake. */
#include <math.h>

#include "base/memory/array.h"
#include "hocon/hocon.h"
#include "support/testing.h"
#include "synth/render.h"
#include "synth/voice.h"

#define BAND                                                                                                           \
    "patches.sine = [{ decay = 1 }], chords { C = \"C3+E3+G3\", F = \"F3+A3+C4\" }\n"                                  \
    "step = 0.25, bar = 4, form = [a], parts.sine.line = \"1:2 3:2\"\n"

/* The errors are appended to `errors`. */
static MusicScore read_music(const char *text, Buffer *errors) {
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_text(reader, "tune.conf", text, strlen(text));
    const HoconValue *root = hocon_resolve(reader);
    require(root);
    MusicScore score = score_read_music(root, &diagnostics);
    diagnostics_format(&diagnostics, errors);
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    return score;
}

static MusicScore read_good_music(const char *text) {
    Buffer errors = {0};
    MusicScore score = read_music(text, &errors);
    assert_string_equal(buffer_text(&errors), "");
    buffer_free(&errors);
    return score;
}

static void assert_note(Note note, float start, float seconds, int32_t pitch) {
    assert_float_equal(note.start, start, 1e-5);
    assert_float_equal(note.seconds, seconds, 1e-5);
    assert_int_equal(note.pitch, pitch);
}

TEST(words_become_timed_notes) {
    MusicScore score = read_good_music(BAND "sections.a { harmony = C, lines.sine = \"A4! r C#4+Bb3:2? |\" }");
    const Note *notes = score.parts[0].notes;
    require(arrcount(notes) == 3);
    assert_note(notes[0], 0, 0.25f, 69);
    assert_note(notes[1], 0.5f, 0.5f, 61);
    assert_note(notes[2], 0.5f, 0.5f, 58);
    assert_true(notes[0].velocity > 1 && notes[1].velocity < 1);
    score_free(&score);
}

TEST(a_layer_plays_throughout_and_the_pulse_for_one_bar) {
    MusicScore score = read_good_music(BAND "parts.tick { patch = sine, layer = pulse, line = A5 }\n"
                                            "parts.bass { patch = sine, layer = fight, line = \"1:4\" }\n"
                                            "sections.a { harmony = \"C F\", with = [sine] }, form = [a, b]\n"
                                            "sections.b { harmony = C, lines.bass = \"r:4\" }");
    assert_int_equal(arrcount(score.parts[1].notes), 4);
    require(arrcount(score.parts[2].notes) == 2);
    assert_note(score.parts[2].notes[1], 1, 1, 53);
    Stereo layers[SCORE_LAYER_COUNT];
    render_layers(&score, layers);
    const int32_t seconds[] = {3, 1, 3, 0};
    for (int32_t i = 0; i < SCORE_LAYER_COUNT; i++) {
        assert_int_equal(layers[i].left.length, seconds[i] * SIGNAL_RATE);
        stereo_free(&layers[i]);
    }
    score_free(&score);
}

TEST(a_figure_repeats_and_follows_the_harmony_through_the_form) {
    MusicScore score = read_good_music(BAND "sections.a { harmony = \"C F:2 C:2\", with = [sine] }, form = [a, a]");
    const int32_t pitches[] = {48, 55, 53, 55, 48, 55, 53, 55};
    require(arrcount(score.parts[0].notes) == COUNT_OF(pitches));
    for (int32_t i = 0; i < COUNT_OF(pitches); i++)
        assert_note(score.parts[0].notes[i], (float)i / 2, 0.5f, pitches[i]);
    assert_float_equal(score.loop_seconds, 4, 1e-5);
    score_free(&score);
}

TEST(mistakes_are_reported_where_they_are) {
    static const struct {
        const char *third_line, *error;
    } cases[] = {
        {"sections.a.lines.sine = \"C4 H4:3\"", "3:29: expected a note such as C4"},
        {"sections.a.lines.sine = \"C4:0\"", "3:26: expected NAME or NAME:STEPS"},
        {"sections.a.lines.sine = \"C4:3 | D4\"", "3:31: this bar line falls after step 3 of 4"},
        {"sections.a.lines.sine = \"C4:3\"", "3:25: a line of 3 steps does not fit a section of 4"},
        {"sections.a.lines.sine = \"4:4\"", "3:26: no chord here has the notes \"4\""},
        {"sections.a.lines.sine = \"\"", "3:25: this line is empty"},
        {"sections.a.lines.tuba = \"C4\"", "3:18: there is no part \"tuba\""},
        {"sections.a.harmony = \"C Z\"", "3:25: there is no chord \"Z\""},
        {"sections.a.with = []", "there are no notes to play"},
        {"form = [b]", "3:9: there is no section \"b\""},
        {"parts.sine.patch = tuba", "3:20: there is no patch \"tuba\""},
        {"parts.sine.pan = 2", "3:18: expected a number from -1 to 1, found 2"},
        {"step = fast", "3:8: expected a number"},
        {"patches.sine = [{ decy = 1 }]", "3:19: unknown key \"decy\""},
        {"patches.sine = [{ source = saw }]", "3:28: a source is tone, noise or string"},
        {"patches.sine = []", "3:16: expected from 1 to 8 items"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0}, errors = {0};
        buffer_format(&text, "sections.a { harmony = C, with = [sine] }, %s%s", BAND, cases[i].third_line);
        MusicScore score = read_music(buffer_text(&text), &errors);
        assert_contains(buffer_text(&errors), cases[i].error);
        score_free(&score);
        buffer_free(&text);
        buffer_free(&errors);
    }
}

static int32_t cycles_in_a_second(Signal signal) {
    int32_t cycles = 0;
    for (int32_t i = SIGNAL_RATE; i < 2 * SIGNAL_RATE; i++)
        cycles += signal.samples[i - 1] < 0 && signal.samples[i] >= 0;
    return cycles;
}

TEST(tones_and_strings_are_in_tune_and_level) {
    const LayerSource sources[] = {LAYER_TONE, LAYER_STRING};
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        Layer layer = {
            .source = sources[i], .harmonics = {1}, .ratio = 1, .attack = 0.01f, .release = 0.1f, .settle = 1};
        layer.cutoff = 1;
        Signal note = voice_render(&(Patch){{layer}, 1}, 69, 2);
        assert_in_range(cycles_in_a_second(note), 439, 441);
        assert_float_equal(signal_loudness(note), 1, 0.001);
        assert_float_equal(note.samples[note.length - 1], 0, 0.001);
        signal_free(&note);
    }
}

TEST(the_last_note_rings_on_over_the_start_of_a_loop) {
    MusicScore score = read_good_music(BAND "loudness = -20, sections.a { harmony = C, lines.sine = \"r:3 A4\" }");
    Stereo mix = render_score(&score), again = render_score(&score);
    assert_int_equal(mix.left.length, SIGNAL_RATE);
    assert_true(signal_peak((Signal){mix.left.samples, SIGNAL_RATE / 100}) > 0.01f);
    assert_float_equal((signal_loudness(mix.left) + signal_loudness(mix.right)) / 2, 0.1, 0.001);
    assert_memory_equal(mix.left.samples, again.left.samples, SIGNAL_RATE * sizeof(float));
    stereo_free(&mix);
    stereo_free(&again);
    score_free(&score);
}

RUN_TESTS(cmocka_unit_test(a_layer_plays_throughout_and_the_pulse_for_one_bar),
          cmocka_unit_test(words_become_timed_notes),
          cmocka_unit_test(a_figure_repeats_and_follows_the_harmony_through_the_form),
          cmocka_unit_test(mistakes_are_reported_where_they_are),
          cmocka_unit_test(tones_and_strings_are_in_tune_and_level),
          cmocka_unit_test(the_last_note_rings_on_over_the_start_of_a_loop))
