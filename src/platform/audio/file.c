#include "platform/audio/file.h"

#include <SDL.h>
#include <errno.h>
#include <math.h>
#include <sndfile.h>

#include "base/memory/memory.h"
#include "base/os/os.h"
#include "platform/audio/clip.h"
#include "platform/geometry.h"

enum { LOWEST_RATE = 4000, USUAL_RATE = 48000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8, PIECE_SAMPLES = 4096 };

struct AudioFile {
    const char *path;
    Buffer *samples; /* until it is finished: mono or stereo, at the file's own rate */
    bool is_thin;
    Buffer bytes;
    SDL_RWops *stream; /* over the bytes */
    SNDFILE *decoder;  /* NULL until they have been read */
    SF_INFO info;
    int64_t frames_read;
};

static const char UNKNOWN[] = "it is not whole WAV, Ogg Vorbis, FLAC or MP3 audio";

static bool refuse(const char *why) {
    SDL_SetError("%s", why);
    return false;
}

static sf_count_t stream_length(void *stream) {
    return SDL_RWsize(stream);
}

static sf_count_t stream_seek(sf_count_t offset, int origin, void *stream) {
    /* SDL adds it to a pointer before it checks it. */
    sf_count_t length = stream_length(stream);
    return SDL_RWseek(stream, SDL_clamp(offset, -length, length), origin);
}

static sf_count_t stream_read(void *bytes, sf_count_t count, void *stream) {
    return (sf_count_t)SDL_RWread(stream, bytes, 1, (size_t)count);
}

static sf_count_t stream_tell(void *stream) {
    return SDL_RWtell(stream);
}

static bool read_bytes(AudioFile *file) {
    if (!os_read_file(file->path, (size_t)AUDIO_FILE_MAX_MEGABYTES << 20, &file->bytes)) {
        if (errno != EFBIG) return refuse(os_read_failure());
        SDL_SetError("it passes the limit of %d MB", AUDIO_FILE_MAX_MEGABYTES);
        return false;
    }
    if (!file->bytes.length) return refuse("it is empty");
    file->stream = SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.length);
    return file->stream != NULL;
}

/* A system's libsndfile reads much more, which the ports' would not. */
static bool is_read_everywhere(int format) {
    int encoding = format & SF_FORMAT_SUBMASK;
    switch (format & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_WAV:
    case SF_FORMAT_WAVEX:
    case SF_FORMAT_RF64: return encoding <= SF_FORMAT_MS_ADPCM || encoding == SF_FORMAT_MPEG_LAYER_III;
    case SF_FORMAT_OGG: return encoding == SF_FORMAT_VORBIS;
    case SF_FORMAT_FLAC:
    case SF_FORMAT_MPEG: return true;
    default: return false;
    }
}

static bool start(AudioFile *file) {
    if (!read_bytes(file)) return false;
    SF_VIRTUAL_IO access = {
        .get_filelen = stream_length, .seek = stream_seek, .read = stream_read, .tell = stream_tell};
    file->decoder = sf_open_virtual(&access, SFM_READ, &file->info, file->stream);
    if (!file->decoder) return refuse(UNKNOWN);
    if (!is_read_everywhere(file->info.format))
        return refuse("it is of another kind, such as Opus or AIFF; save it as WAV, Ogg Vorbis, FLAC or MP3");
    if (file->info.channels <= MOST_CHANNELS && file->info.samplerate >= LOWEST_RATE &&
        file->info.samplerate <= HIGHEST_RATE)
        return true;
    SDL_SetError("it must have at most %d channels, at %d to %d Hz", MOST_CHANNELS, LOWEST_RATE, HIGHEST_RATE);
    return false;
}

static int kept_channels(const AudioFile *file) {
    return SDL_min(file->info.channels, MIXER_CHANNELS);
}

/* In place. Left and right stay apart, and each gets half of all the other channels. */
static void mix_down_to_stereo(const SF_INFO *info, float *samples, int32_t frames) {
    /* Vorbis puts any centre channel before the right one. */
    int right = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && info->channels != 4 ? 2 : 1;
    float loudest = (float)info->channels / 2;
    for (int32_t i = 0; i < frames; i++) {
        const float *frame = &samples[i * info->channels];
        float others = 0;
        for (int channel = 1; channel < info->channels; channel++) others += channel == right ? 0 : frame[channel];
        Vec2 mixed = {(frame[0] + others / 2) / loudest, (frame[right] + others / 2) / loudest};
        samples[2 * i] = mixed.x;
        samples[2 * i + 1] = mixed.y;
    }
}

/* After each piece. The limit bounds the memory that it takes. */
static bool is_sound_so_far(AudioFile *file) {
    if (sf_error(file->decoder) != SF_ERR_NO_ERROR) return refuse(UNKNOWN);
    if (!file->frames_read) return refuse("it holds no sound");
    if (file->frames_read <= (int64_t)SDL_min(file->info.samplerate, USUAL_RATE) * 60 * AUDIO_FILE_MAX_MINUTES)
        return true;
    SDL_SetError("it passes the limit of %d minutes, or less above %d Hz", AUDIO_FILE_MAX_MINUTES, USUAL_RATE);
    return false;
}

static AudioProgress decode_piece(AudioFile *file) {
    float piece[PIECE_SAMPLES];
    int32_t frames = (int32_t)sf_readf_float(file->decoder, piece, PIECE_SAMPLES / file->info.channels);
    file->frames_read += frames;
    if (!is_sound_so_far(file)) return AUDIO_FAILED;
    if (frames <= 0) return AUDIO_FINISHED;
    if (file->info.channels > MIXER_CHANNELS) mix_down_to_stereo(&file->info, piece, frames);
    int32_t count = frames * kept_channels(file);
    int16_t *samples = (int16_t *)buffer_extend(file->samples, (size_t)count * sizeof *samples);
    for (int32_t i = 0; i < count; i++)
        samples[i] = (int16_t)(isnan(piece[i]) ? 0 : float_clamp(piece[i] * -INT16_MIN, INT16_MIN, INT16_MAX));
    return AUDIO_UNFINISHED;
}

/* All at once, since SDL's streaming converter loses the end. */
static bool convert(int channels, int rate, bool is_thin, Buffer *samples) {
    SDL_AudioCVT converter;
    int needed = SDL_BuildAudioCVT(&converter, AUDIO_S16SYS, (Uint8)channels, rate, AUDIO_S16SYS,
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

static bool finish(AudioFile *file) {
    if (!convert(kept_channels(file), file->info.samplerate, file->is_thin, file->samples)) return false;
    return file->samples->length > 0 || refuse("it is too short to hear");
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
    if (file->decoder) sf_close(file->decoder);
    if (file->stream) SDL_RWclose(file->stream);
    buffer_free(&file->bytes);
    memory_free(file);
}

AudioProgress audio_file_continue(AudioFile *file) {
    AudioProgress progress = file->decoder || start(file) ? decode_piece(file) : AUDIO_FAILED;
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

void audio_file_check(const char *path, Diagnostics *diagnostics) {
    Buffer samples = {0};
    AudioFile *file = audio_file_open(path, false, &samples);
    /* Each piece is dropped once it is decoded, and none is converted. */
    AudioProgress progress = start(file) ? AUDIO_UNFINISHED : AUDIO_FAILED;
    for (; progress == AUDIO_UNFINISHED; buffer_truncate(&samples, 0)) progress = decode_piece(file);
    if (progress == AUDIO_FAILED) diagnostics_file_error(diagnostics, path, "cannot be played: %s", SDL_GetError());
    audio_file_close(file);
    buffer_free(&samples);
}
