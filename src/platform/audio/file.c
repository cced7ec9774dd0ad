#include "platform/audio/file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "base/os/os.h"
#include "platform/audio/mixer.h"

enum { LOWEST_RATE = 4000, USUAL_RATE = 48000, HIGHEST_RATE = 192000, MOST_CHANNELS = 2, PIECE_SIZE = 4096 };

typedef struct Encoding {
    SDL_AudioFormat format;
    int channels;
    long rate;
} Encoding;

static bool refuse(const char *why) {
    SDL_SetError("%s", why);
    return false;
}

/* The limits bound the memory that converting takes. */
static bool is_within_limits(Encoding encoding, size_t size) {
    if (encoding.channels < 1 || encoding.channels > MOST_CHANNELS || encoding.rate < LOWEST_RATE ||
        encoding.rate > HIGHEST_RATE) {
        SDL_SetError("it must be mono or stereo, at %d to %d Hz", LOWEST_RATE, HIGHEST_RATE);
        return false;
    }
    size_t frames = size / (SDL_AUDIO_BITSIZE(encoding.format) / 8u) / (size_t)encoding.channels;
    if (frames <= (size_t)SDL_min(encoding.rate, USUAL_RATE) * 60 * AUDIO_FILE_MAX_MINUTES) return true;
    SDL_SetError("it passes the limit of %d minutes, or less above %d Hz", AUDIO_FILE_MAX_MINUTES, USUAL_RATE);
    return false;
}

static bool decode_wav(SDL_RWops *file, Encoding *encoding, Buffer *samples) {
    SDL_AudioSpec spec;
    Uint8 *data;
    Uint32 size;
    if (!SDL_LoadWAV_RW(file, SDL_FALSE, &spec, &data, &size)) return false;
    *encoding = (Encoding){spec.format, spec.channels, spec.freq};
    bool good = is_within_limits(*encoding, size);
    if (good) buffer_append(samples, data, size);
    SDL_FreeWAV(data);
    return good;
}

static size_t read_stream(void *bytes, size_t size, size_t count, void *file) {
    errno = 0; /* how libvorbisfile tells the end from an error */
    return SDL_RWread(file, bytes, size, count);
}

static bool decode_vorbis(SDL_RWops *file, Encoding *encoding, Buffer *samples) {
    static const char DAMAGED[] = "it is not whole Ogg Vorbis audio";
    OggVorbis_File vorbis;
    if (ov_open_callbacks(file, &vorbis, NULL, 0, (ov_callbacks){.read_func = read_stream}) != 0)
        return refuse(DAMAGED);
    const vorbis_info *info = ov_info(&vorbis, -1);
    *encoding = (Encoding){AUDIO_S16SYS, info->channels, info->rate};
    bool good = true;
    while (good) {
        char piece[PIECE_SIZE];
        long size = ov_read(&vorbis, piece, sizeof piece, SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), 1, NULL);
        if (size == 0) break;
        info = ov_info(&vorbis, -1);
        bool is_whole = size > 0 && info->channels == encoding->channels && info->rate == encoding->rate;
        if (is_whole) buffer_append(samples, piece, (size_t)size);
        good = is_whole ? is_within_limits(*encoding, samples->length) : refuse(DAMAGED);
    }
    ov_clear(&vorbis);
    return good;
}

/* All at once, since SDL's streaming converter loses the end. */
static bool convert(Encoding from, Buffer *samples) {
    SDL_AudioCVT converter;
    int needed = SDL_BuildAudioCVT(&converter, from.format, (Uint8)from.channels, (int)from.rate, AUDIO_S16SYS,
                                   MIXER_CHANNELS, MIXER_RATE);
    if (needed <= 0) return needed == 0;
    converter.len = (int)samples->length;
    buffer_extend(samples, samples->length * (size_t)(converter.len_mult - 1));
    converter.buf = (Uint8 *)samples->data;
    if (SDL_ConvertAudio(&converter) != 0) return false;
    Buffer room = *samples;
    *samples = (Buffer){0};
    buffer_append(samples, room.data, (size_t)converter.len_cvt);
    buffer_free(&room);
    return true;
}

static bool decode(const Buffer *bytes, Buffer *samples) {
    if (!bytes->length) return refuse("it is empty");
    SDL_RWops *file = SDL_RWFromConstMem(bytes->data, (int)bytes->length);
    if (!file) return false;
    Encoding encoding;
    bool is_ogg = strncmp(bytes->data, "OggS", 4) == 0;
    bool good = is_ogg ? decode_vorbis(file, &encoding, samples) : decode_wav(file, &encoding, samples);
    SDL_RWclose(file);
    if (!good) return false;
    return samples->length ? convert(encoding, samples) : refuse("it holds no sound");
}

bool audio_file_read(const char *path, Buffer *samples) {
    Buffer bytes = {0};
    bool good = os_read_file(path, (size_t)AUDIO_FILE_MAX_MEGABYTES << 20, &bytes);
    if (good)
        good = decode(&bytes, samples);
    else if (errno == EFBIG)
        SDL_SetError("it passes the limit of %d MB", AUDIO_FILE_MAX_MEGABYTES);
    else
        refuse(strerror(errno));
    buffer_free(&bytes);
    if (!good) buffer_free(samples);
    return good;
}
