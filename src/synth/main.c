/* brasswood-synth: renders the sound effects and music that are written as HOCON to WAV files. */
#include <errno.h>
#include <string.h>

#include "base/os/os.h"
#include "hocon/hocon.h"
#include "synth/fields.h"
#include "synth/render.h"
#include "synth/wav.h"

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

static const char USAGE[] = "usage: brasswood-synth sounds FILE.conf FOLDER    render each sound to FOLDER/ID.wav\n"
                            "       brasswood-synth music FILE.conf FILE.wav   render a looping piece and its layers\n";

/* Frees the sound. */
static void write_file(Stereo sound, bool is_thin, const char *path, Arena *arena, Diagnostics *diagnostics) {
    if (!os_make_folders(path_folder(arena, path)) || !(is_thin ? wav_write_thin : wav_write)(path, sound))
        diagnostics_file_error(diagnostics, path, "cannot be written: %s", strerror(errno));
    stereo_free(&sound);
}

/* Renders nothing once there has been an error. Frees the score. */
static void write_score(MusicScore score, const char *path, Arena *arena, Diagnostics *diagnostics) {
    if (diagnostics->error_count == 0) write_file(render_score(&score), false, path, arena, diagnostics);
    score_free(&score);
}

static void check_id(const HoconField *field, Diagnostics *diagnostics) {
    if (strpbrk(field->key, "/\\:")) diagnostics_error(diagnostics, field->origin, "an id may not be a path");
}

/* PIECE.NAME.wav, for the path PIECE.wav. */
static const char *path_beside(Arena *arena, const char *path, const char *name) {
    const char *ending = strrchr(path, '.');
    if (!ending || strchr(ending, '/')) ending = path + strlen(path);
    return arena_format(arena, "%.*s.%s%s", (int)(ending - path), path, name, ending);
}

static void write_music(const HoconValue *root, const char *path, Arena *arena, Diagnostics *diagnostics) {
    MusicScore score = score_read_music(root, diagnostics);
    Stereo layers[SCORE_LAYER_COUNT] = {0};
    if (diagnostics->error_count == 0) render_layers(&score, layers);
    for (ScoreLayer layer = 0; layer < SCORE_LAYER_COUNT; layer++) {
        const char *file = layer == SCORE_BASE ? path : path_beside(arena, path, SCORE_LAYER_NAMES[layer]);
        if (layers[layer].left.length) write_file(layers[layer], layer > SCORE_PULSE, file, arena, diagnostics);
    }
    const HoconValue *stings = fields_expect(hocon_get(root, "stings"), HOCON_OBJECT, diagnostics);
    for (int32_t i = 0; stings && i < stings->count && diagnostics->error_count == 0; i++) {
        const HoconField *sting = &stings->fields[i];
        check_id(sting, diagnostics);
        write_score(score_read_sting(sting->value, hocon_get(root, "patches"), score.key, diagnostics),
                    path_beside(arena, path, sting->key), arena, diagnostics);
    }
    score_free(&score);
}

static void write_sounds(const HoconValue *root, const char *folder, Arena *arena, Diagnostics *diagnostics) {
    const HoconValue *sounds = fields_expect(fields_require(root, "sounds", diagnostics), HOCON_OBJECT, diagnostics);
    for (int32_t i = 0; sounds && i < sounds->count && diagnostics->error_count == 0; i++) {
        const HoconField *sound = &sounds->fields[i];
        check_id(sound, diagnostics);
        MusicScore score = score_read_sound(sound->value, hocon_get(root, "patches"), diagnostics);
        write_score(score, arena_format(arena, "%s/%s.wav", folder, sound->key), arena, diagnostics);
    }
}

int main(int count, char **arguments) {
    const char *command = count > 1 ? arguments[1] : "";
    if (strcmp(command, "--help") == 0 || strcmp(command, "--version") == 0) {
        fputs(strcmp(command, "--help") == 0 ? USAGE : "brasswood-synth " BRASSWOOD_VERSION "\n", stdout);
        return 0;
    }
    bool is_music = strcmp(command, "music") == 0;
    if (count != 4 || (!is_music && strcmp(command, "sounds") != 0)) {
        fputs(USAGE, stderr);
        return EXIT_BAD_USAGE;
    }

    Arena arena = {0};
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_file(reader, arguments[2], NULL);
    const HoconValue *root = hocon_resolve(reader);
    if (root && is_music) write_music(root, arguments[3], &arena, &diagnostics);
    if (root && !is_music) write_sounds(root, arguments[3], &arena, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    int status = diagnostics.error_count > 0 ? EXIT_BAD_INPUT : 0;
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return status;
}
