/* The readers that take a path. As a zip, any bytes lead only to files within it, of the sizes that it states. As a
 * sound, they give whole frames or nothing. */
#include "fuzz.h"

#include <sanitizer/lsan_interface.h>
#include <stdio.h>

#include "base/memory/array.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "content/files/mod_folder.h"
#include "content/files/survey.h"
#include "platform/audio/clip.h"
#include "platform/audio/file.h"
#include "support/testing.h"

enum { LARGEST_FILE = 1 << 20 };

static void read_as_zip(const char *zip) {
    Arena arena = {0};
    const char *folder = mod_folder(&arena, zip), **names = survey_files(&arena, zip);
    ENSURE(strncmp(folder, zip, strlen(zip)) == 0);
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *path = arena_format(&arena, "%s/%s", zip, names[i]);
        Buffer bytes = {0};
        ENSURE(!strstr(path, "/../"));
        if (os_read_file(path, LARGEST_FILE, &bytes)) ENSURE(bytes.length == os_file_size(path));
        buffer_free(&bytes);
    }
    arrfree(names);
    arena_free(&arena);
}

static void read_as_sound(const char *path) {
    Buffer samples = {0};
    /* libsndfile loses a few kilobytes to some damaged files. */
    __lsan_disable();
    ENSURE(audio_file_read(path, &samples) == (samples.length > 0));
    __lsan_enable();
    ENSURE(samples.length % (MIXER_CHANNELS * sizeof(int16_t)) == 0);
    buffer_free(&samples);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *path;
    if (!path) path = scratch_path("input.zip");
    FILE *file = fopen(path, "wb");
    ENSURE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    read_as_zip(path);
    read_as_sound(path);
    return 0;
}
