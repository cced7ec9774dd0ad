#include "synth/wav.h"

#include <stdio.h>

#include "base/memory/buffer.h"

enum { SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES = 36, FORMAT_PCM = 1 };

static void put_integer(char *bytes, int32_t value, int32_t size) {
    for (int32_t i = 0; i < size; i++) bytes[i] = (char)((uint32_t)value >> 8 * i);
}

static void add_integer(Buffer *file, int32_t value, int32_t size) {
    put_integer(buffer_extend(file, (size_t)size), value, size);
}

static void add_header(Buffer *file, int32_t channels, int32_t rate, int32_t data_bytes) {
    buffer_add_text(file, "RIFF");
    add_integer(file, HEADER_BYTES + data_bytes, 4);
    buffer_add_text(file, "WAVEfmt ");
    add_integer(file, FORMAT_BYTES, 4);
    add_integer(file, FORMAT_PCM, 2);
    add_integer(file, channels, 2);
    add_integer(file, rate, 4);
    add_integer(file, rate * channels * SAMPLE_BYTES, 4);
    add_integer(file, channels * SAMPLE_BYTES, 2);
    add_integer(file, SAMPLE_BYTES * 8, 2);
    buffer_add_text(file, "data");
    add_integer(file, data_bytes, 4);
}

static bool write_channels(const char *path, const Signal *channels, int32_t count, int32_t rate) {
    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    Buffer file = {0};
    int32_t data_bytes = channels[0].length * count * SAMPLE_BYTES;
    add_header(&file, count, rate, data_bytes);
    char *sample = buffer_extend(&file, (size_t)data_bytes);
    for (int32_t i = 0; i < channels[0].length; i++)
        for (int32_t channel = 0; channel < count; channel++, sample += SAMPLE_BYTES)
            put_integer(sample, (int32_t)(channels[channel].samples[i] * INT16_MAX), SAMPLE_BYTES);
    bool is_written = fwrite(file.data, 1, file.length, stream) == file.length;
    buffer_free(&file);
    return fclose(stream) == 0 && is_written;
}

bool wav_write(const char *path, Stereo sound) {
    return write_channels(path, (const Signal[]){sound.left, sound.right}, 2, SIGNAL_RATE);
}

bool wav_write_thin(const char *path, Stereo loop) {
    /* A low-pass filter, so that what the lower rate cannot hold does not fold back. */
    static const float TAPS[] = {-1.0f / 32, 0, 9.0f / 32, 0.5f, 9.0f / 32, 0, -1.0f / 32};
    int32_t length = loop.left.length;
    Signal thin = signal_new((length + 1) / 2);
    for (int32_t i = 0; i < thin.length; i++) {
        for (int32_t tap = 0; tap < COUNT_OF(TAPS); tap++) {
            int32_t at = (2 * i + tap - COUNT_OF(TAPS) / 2 + length) % length;
            thin.samples[i] += TAPS[tap] * (loop.left.samples[at] + loop.right.samples[at]) / 2;
        }
    }
    bool is_written = write_channels(path, &thin, 1, SIGNAL_RATE / 2);
    signal_free(&thin);
    return is_written;
}
