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
                            "       brasswood-synth music FILE.conf FILE.wav   render a looping piece\n";

/* Renders nothing once there has been an error. Frees the score. */
static void write_score(MusicScore score, const char *path, Arena *arena, Diagnostics *diagnostics) {
    if (diagnostics->error_count == 0) {
        Stereo sound = render_score(&score);
        if (!os_make_folders(path_folder(arena, path)) || !wav_write(path, sound)) {
            diagnostics_file_error(diagnostics, path, "cannot be written: %s", strerror(errno));
        }
        stereo_free(&sound);
    }
    score_free(&score);
}

static void write_sounds(const HoconValue *root, const char *folder, Arena *arena, Diagnostics *diagnostics) {
    const HoconValue *sounds = fields_expect(fields_require(root, "sounds", diagnostics), HOCON_OBJECT, diagnostics);
    for (int32_t i = 0; sounds && i < sounds->count && diagnostics->error_count == 0; i++) {
        const HoconField *sound = &sounds->fields[i];
        if (strpbrk(sound->key, "/\\:")) diagnostics_error(diagnostics, sound->origin, "an id may not be a path");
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
    if (root && is_music) write_score(score_read_music(root, &diagnostics), arguments[3], &arena, &diagnostics);
    if (root && !is_music) write_sounds(root, arguments[3], &arena, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    int status = diagnostics.error_count > 0 ? EXIT_BAD_INPUT : 0;
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return status;
}
