#include "platform/audio/library.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/os/os.h"
#include "platform/audio/file.h"
#include "platform/host.h"
#include "platform/port/port.h"

enum { FRAME_BYTES = MIXER_CHANNELS * sizeof(int16_t), PLACEHOLDER_FRAMES = MIXER_RATE / 10 };

static const double SLICE_SECONDS = 0.006;

static const char *const LAYER_NAMES[] = {[MUSIC_PULSE] = "pulse", [MUSIC_FIGHT] = "fight", [MUSIC_PERIL] = "peril"};
static const char *const STING_NAMES[] = {[STING_WAVE] = "wave", [STING_TASK] = "task", [STING_PHASE] = "phase"};

/* From being queued until its clip is ready, an entry's samples and problem belong to the reading thread. */
typedef struct Entry {
    MixerClip clip;
    AudioKind kind;
    const char *id;
    const struct Entry *piece; /* whose layer or sting it is; else NULL */
    Buffer path;               /* empty if there is no file */
    Buffer samples;
    Buffer problem;
    AudioFile *file; /* while it is being read in slices */
    bool is_thin, is_wanted, is_reported;
} Entry;

struct AudioLibrary {
    AudioDesc desc;
    Arena arena;
    Entry **entries;
    int16_t placeholder[PLACEHOLDER_FRAMES * MIXER_CHANNELS];
    SDL_Thread *reader; /* NULL if none could be started: files are then read a slice a frame */
    SDL_sem *work;
    SDL_SpinLock queue_lock;
    Entry **queue; /* a NULL entry ends the thread */
};

static void make_placeholder(int16_t *samples) {
    const float radians_per_frame = 0.07f, amplitude = 0.1f * INT16_MAX;
    for (int32_t i = 0; i < PLACEHOLDER_FRAMES * MIXER_CHANNELS; i++) {
        int32_t frame = i / MIXER_CHANNELS;
        float left = 1 - (float)frame / PLACEHOLDER_FRAMES;
        samples[i] = (int16_t)(amplitude * left * left * sinf(radians_per_frame * (float)frame));
    }
}

/* Once its file has been read, or could not be. */
static void finish_entry(const AudioLibrary *library, Entry *entry) {
    const char *path = buffer_text(&entry->path);
    if (entry->samples.length) {
        entry->clip.samples = (const int16_t *)entry->samples.data;
        entry->clip.frame_count = (int32_t)(entry->samples.length / (entry->is_thin ? sizeof(int16_t) : FRAME_BYTES));
    } else {
        if (*path) buffer_format(&entry->problem, "%s: cannot be played: %s", path, SDL_GetError());
        entry->clip.samples = library->placeholder;
        entry->clip.frame_count = entry->kind == AUDIO_SOUND ? PLACEHOLDER_FRAMES : 0;
    }
    entry->clip.ready = true;
}

static void enqueue(AudioLibrary *library, Entry *entry) {
    SDL_AtomicLock(&library->queue_lock);
    arrput(library->queue, entry);
    SDL_AtomicUnlock(&library->queue_lock);
    SDL_SemPost(library->work);
}

static Entry *dequeue(AudioLibrary *library) {
    SDL_SemWait(library->work);
    SDL_AtomicLock(&library->queue_lock);
    Entry *entry = library->queue[0];
    arrdel(library->queue, 0);
    SDL_AtomicUnlock(&library->queue_lock);
    return entry;
}

/* Returns whether there is no more to read. */
static bool read_until(Entry *entry, double deadline) {
    if (!entry->path.length) return true;
    if (!port_has_arrived(entry->path.data)) return false;
    if (!entry->file) entry->file = audio_file_open(entry->path.data, entry->is_thin, &entry->samples);
    while (audio_file_continue(entry->file) == AUDIO_UNFINISHED)
        if (host_seconds() >= deadline) return false;
    audio_file_close(entry->file);
    entry->file = NULL;
    return true;
}

static int read_queue(void *library) {
    for (Entry *entry = dequeue(library); entry; entry = dequeue(library)) {
        read_until(entry, INFINITY);
        finish_entry(library, entry);
    }
    return 0;
}

void audio_library_read_a_slice(AudioLibrary *library) {
    if (library->reader) return;
    double deadline = host_seconds() + SLICE_SECONDS;
    /* The latest first, so that a blow does not wait for a piece of music. */
    for (int32_t i = arrcount(library->queue) - 1; i >= 0 && host_seconds() < deadline; i--) {
        if (!read_until(library->queue[i], deadline)) continue;
        finish_entry(library, library->queue[i]);
        arrdel(library->queue, (size_t)i);
    }
}

AudioLibrary *audio_library_open(AudioDesc desc) {
    AudioLibrary *library = memory_alloc(1, sizeof *library);
    library->desc = desc;
    make_placeholder(library->placeholder);
    library->work = SDL_CreateSemaphore(0);
    if (library->work) library->reader = SDL_CreateThread(read_queue, "audio files", library);
    return library;
}

void audio_library_close(AudioLibrary *library) {
    enqueue(library, NULL);
    SDL_WaitThread(library->reader, NULL);
    SDL_DestroySemaphore(library->work);
    audio_library_report(library);
    for (int32_t i = 0; i < arrcount(library->entries); i++) {
        Entry *entry = library->entries[i];
        audio_file_close(entry->file);
        buffer_free(&entry->samples);
        buffer_free(&entry->path);
        buffer_free(&entry->problem);
    }
    arrfree(library->entries);
    arrfree(library->queue);
    arena_free(&library->arena);
    memory_free(library);
}

/* PIECE.NAME.ogg is sought only beside PIECE.ogg, so that a mod's piece does not get the layers of the one that it
 * replaces. NULL if there is none. */
static const MixerClip *add_companion(AudioLibrary *library, const Entry *piece, const char *name, bool is_thin) {
    const char *path = buffer_text(&piece->path), *ending = strrchr(path, '.');
    if (!ending) return NULL;
    path = arena_format(&library->arena, "%.*s.%s%s", (int)(ending - path), path, name, ending);
    if (!os_is_file(path)) return NULL;
    Entry *entry = ARENA_NEW(&library->arena, Entry, 1);
    entry->kind = AUDIO_MUSIC;
    entry->id = name;
    entry->piece = piece;
    entry->is_thin = is_thin;
    buffer_add_text(&entry->path, path);
    arrput(library->entries, entry);
    return &entry->clip;
}

static void add_companions(AudioLibrary *library, Entry *piece) {
    for (MusicLevel layer = MUSIC_PULSE; layer <= MUSIC_PERIL; layer++)
        piece->clip.layers[layer] = add_companion(library, piece, LAYER_NAMES[layer], layer_is_thin(layer));
    for (MusicSting sting = STING_WAVE; sting <= STING_PHASE; sting++)
        piece->clip.stings[sting] = add_companion(library, piece, STING_NAMES[sting], false);
}

static Entry *find_or_add(AudioLibrary *library, AudioKind kind, const char *id) {
    for (int32_t i = 0; i < arrcount(library->entries); i++) {
        Entry *entry = library->entries[i];
        if (entry->kind == kind && !entry->piece && strcmp(entry->id, id) == 0) return entry;
    }
    Entry *entry = ARENA_NEW(&library->arena, Entry, 1);
    entry->kind = kind;
    entry->id = arena_text(&library->arena, id);
    if (!library->desc.find(library->desc.context, kind, id, &entry->path)) {
        buffer_format(&entry->problem, "there is no audio file for \"%s\"", id);
        if (entry->path.length) buffer_format(&entry->problem, "; '%s' differs only in letter case", entry->path.data);
        buffer_free(&entry->path);
    }
    arrput(library->entries, entry);
    if (kind == AUDIO_MUSIC) add_companions(library, entry);
    return entry;
}

static void want(AudioLibrary *library, Entry *entry) {
    if (!entry->is_wanted) enqueue(library, entry);
    entry->is_wanted = true;
}

const MixerClip *audio_library_clip(AudioLibrary *library, AudioKind kind, const char *id) {
    Entry *entry = find_or_add(library, kind, id);
    want(library, entry);
    return &entry->clip;
}

void audio_library_report(AudioLibrary *library) {
    for (int32_t i = 0; i < arrcount(library->entries); i++) {
        Entry *entry = library->entries[i];
        if (!entry->clip.ready || entry->samples.length || entry->is_reported) continue;
        entry->is_reported = true;
        library->desc.report(library->desc.context, buffer_text(&entry->problem));
    }
}

void audio_library_tend_music(AudioLibrary *library, const Mixer *mixer) {
    for (int32_t i = 0; i < arrcount(library->entries); i++) {
        Entry *entry = library->entries[i];
        if (entry->kind != AUDIO_MUSIC) continue;
        const MixerClip *piece = entry->piece ? &entry->piece->clip : &entry->clip;
        bool is_held = mixer_holds_music(mixer, piece);
        if (is_held && piece->ready) want(library, entry);
        if (is_held || !entry->clip.ready || !entry->samples.length) continue;
        buffer_free(&entry->samples);
        entry->clip.ready = false;
        entry->is_wanted = false;
    }
}
