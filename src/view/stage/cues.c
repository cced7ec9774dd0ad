#include "view/stage/cues.h"

#include <string.h>

#include "platform/geometry.h"

/* A sound that joins a queued one adds this share of its volume. */
static const float MERGED_GAIN = 0.06f;

/* The rumble is the cue with no sound. */
static ViewCue *find_or_add(Cues *cues, const char *sound) {
    for (int32_t i = 0; i < cues->count; i++) {
        const char *queued = cues->due[i].sound;
        if (queued && sound ? strcmp(queued, sound) == 0 : queued == sound) return &cues->due[i];
    }
    if (cues->count == CUE_LIMIT) return NULL;
    cues->due[cues->count] = (ViewCue){.sound = sound};
    return &cues->due[cues->count++];
}

ViewCue *cues_add_sound(Cues *cues, const char *sound, float pan, float volume) {
    ViewCue *cue = find_or_add(cues, sound);
    if (!cue) return NULL;
    cue->pan = float_mix(cue->pan, pan, volume / (volume + cue->volume));
    cue->volume = cue->volume > 0 ? float_min(float_max(cue->volume, volume) + MERGED_GAIN * volume, 1) : volume;
    return cue;
}

void cues_add_rumble(Cues *cues, float strength) {
    ViewCue *cue = find_or_add(cues, NULL);
    if (!cue) return;
    cue->rumble = float_max(cue->rumble, strength);
    cue->rumble_seconds = 0.06f + 0.24f * cue->rumble;
}

bool cues_take(Cues *cues, ViewCue *cue) {
    if (cues->count == 0) return false;
    *cue = cues->due[0];
    cues->count--;
    memmove(cues->due, cues->due + 1, (size_t)cues->count * sizeof *cues->due);
    return true;
}
