#include "platform/audio/file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "base/memory/memory.h"
#include "base/os/os.h"
#include "platform/audio/clip.h"

enum { LOWEST_RATE = 4000, USUAL_RATE = 48000, HIGHEST_RATE = 192000, MOST_CHANNELS = 2, PIECE_SIZE = 4096 };

typedef struct Encoding {
    SDL_AudioFormat format;
    int channels;
    long rate;
} Encoding;

struct AudioFile {
    const char *path;
    Buffer *samples;
    Buffer bytes;
    SDL_RWops *stream; /* over the bytes; NULL until they have been read */
    Encoding encoding;
    bool is_thin, is_vorbis;
    OggVorbis_File vorbis;
};

static const char DAMAGED[] = "it is not whole Ogg Vorbis audio";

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

static bool start_vorbis(AudioFile *file) {
    file->is_vorbis =
        ov_open_callbacks(file->stream, &file->vorbis, NULL, 0, (ov_callbacks){.read_func = read_stream}) == 0;
    if (!file->is_vorbis) return refuse(DAMAGED);
    const vorbis_info *info = ov_info(&file->vorbis, -1);
    file->encoding = (Encoding){AUDIO_S16SYS, info->channels, info->rate};
    return true;
}

static AudioProgress continue_vorbis(AudioFile *file) {
    char piece[PIECE_SIZE];
    long size = ov_read(&file->vorbis, piece, sizeof piece, SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), 1, NULL);
    if (size == 0) return AUDIO_FINISHED;
    const vorbis_info *info = ov_info(&file->vorbis, -1);
    bool is_whole = size > 0 && info->channels == file->encoding.channels && info->rate == file->encoding.rate;
    if (is_whole) buffer_append(file->samples, piece, (size_t)size);
    bool good = is_whole ? is_within_limits(file->encoding, file->samples->length) : refuse(DAMAGED);
    return good ? AUDIO_UNFINISHED : AUDIO_FAILED;
}

/* All at once, since SDL's streaming converter loses the end. */
static bool convert(Encoding from, bool is_thin, Buffer *samples) {
    SDL_AudioCVT converter;
    int needed = SDL_BuildAudioCVT(&converter, from.format, (Uint8)from.channels, (int)from.rate, AUDIO_S16SYS,
                                   is_thin ? 1 : MIXER_CHANNELS, is_thin ? MIXER_RATE / 2 : MIXER_RATE);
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

static bool read_bytes(AudioFile *file) {
    if (!os_read_file(file->path, (size_t)AUDIO_FILE_MAX_MEGABYTES << 20, &file->bytes)) {
        if (errno != EFBIG) return refuse(strerror(errno));
        SDL_SetError("it passes the limit of %d MB", AUDIO_FILE_MAX_MEGABYTES);
        return false;
    }
    if (!file->bytes.length) return refuse("it is empty");
    file->stream = SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.length);
    return file->stream != NULL;
}

static AudioProgress start(AudioFile *file) {
    if (!read_bytes(file)) return AUDIO_FAILED;
    if (strncmp(file->bytes.data, "OggS", 4) == 0) return start_vorbis(file) ? AUDIO_UNFINISHED : AUDIO_FAILED;
    return decode_wav(file->stream, &file->encoding, file->samples) ? AUDIO_FINISHED : AUDIO_FAILED;
}

static bool finish(AudioFile *file) {
    return file->samples->length ? convert(file->encoding, file->is_thin, file->samples) : refuse("it holds no sound");
}

AudioFile *audio_file_open(const char *path, bool is_thin, Buffer *samples) {
    AudioFile *file = memory_alloc(1, sizeof *file);
    file->path = path;
    file->is_thin = is_thin;
    file->samples = samples;
    return file;
}

void audio_file_close(AudioFile *file) {
    if (!file) return;
    if (file->is_vorbis) ov_clear(&file->vorbis);
    if (file->stream) SDL_RWclose(file->stream);
    buffer_free(&file->bytes);
    memory_free(file);
}

AudioProgress audio_file_continue(AudioFile *file) {
    AudioProgress progress = file->stream ? continue_vorbis(file) : start(file);
    if (progress == AUDIO_FINISHED && !finish(file)) progress = AUDIO_FAILED;
    if (progress == AUDIO_FAILED) buffer_free(file->samples);
    return progress;
}

bool audio_file_read(const char *path, Buffer *samples) {
    AudioFile *file = audio_file_open(path, false, samples);
    AudioProgress progress = AUDIO_UNFINISHED;
    while (progress == AUDIO_UNFINISHED) progress = audio_file_continue(file);
    audio_file_close(file);
    return progress == AUDIO_FINISHED;
}
