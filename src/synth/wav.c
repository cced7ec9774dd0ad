#include "synth/wav.h"

#include <stdio.h>

#include "base/memory/buffer.h"

enum { CHANNELS = 2, SAMPLE_BYTES = 2, FRAME_BYTES = 4, FORMAT_BYTES = 16, HEADER_BYTES = 36, FORMAT_PCM = 1 };

static void put_integer(char *bytes, int32_t value, int32_t size) {
    for (int32_t i = 0; i < size; i++) bytes[i] = (char)((uint32_t)value >> 8 * i);
}

static void add_integer(Buffer *file, int32_t value, int32_t size) {
    put_integer(buffer_extend(file, (size_t)size), value, size);
}

static void add_header(Buffer *file, int32_t data_bytes) {
    buffer_add_text(file, "RIFF");
    add_integer(file, HEADER_BYTES + data_bytes, 4);
    buffer_add_text(file, "WAVEfmt ");
    add_integer(file, FORMAT_BYTES, 4);
    add_integer(file, FORMAT_PCM, 2);
    add_integer(file, CHANNELS, 2);
    add_integer(file, SIGNAL_RATE, 4);
    add_integer(file, SIGNAL_RATE * FRAME_BYTES, 4);
    add_integer(file, FRAME_BYTES, 2);
    add_integer(file, SAMPLE_BYTES * 8, 2);
    buffer_add_text(file, "data");
    add_integer(file, data_bytes, 4);
}

bool wav_write(const char *path, Stereo sound) {
    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    Buffer file = {0};
    add_header(&file, sound.left.length * FRAME_BYTES);
    char *frame = buffer_extend(&file, (size_t)sound.left.length * FRAME_BYTES);
    for (int32_t i = 0; i < sound.left.length; i++, frame += FRAME_BYTES) {
        put_integer(frame, (int32_t)(sound.left.samples[i] * INT16_MAX), SAMPLE_BYTES);
        put_integer(frame + SAMPLE_BYTES, (int32_t)(sound.right.samples[i] * INT16_MAX), SAMPLE_BYTES);
    }
    bool is_written = fwrite(file.data, 1, file.length, stream) == file.length;
    buffer_free(&file);
    return fclose(stream) == 0 && is_written;
}
