#include "view/stage/cues.h"

#include <string.h>

#include "view/state.h"

static const float WIDEST_PAN = 0.75f, HALF_VOLUME_DISTANCE = 12, MERGED_GAIN = 0.06f;

static ViewCue *find_or_add(Cues *cues, const char *sound) {
    for (int32_t i = 0; i < cues->count; i++) {
        const char *queued = cues->due[i].sound;
        if (queued && sound ? strcmp(queued, sound) == 0 : queued == sound) return &cues->due[i];
    }
    if (cues->count == CUE_LIMIT) return NULL;
    cues->due[cues->count] = (ViewCue){.sound = sound};
    return &cues->due[cues->count++];
}

ViewCue *cues_sound(View *view, const char *sound, Vec2 at, float volume) {
    ViewCue *cue = sound && *sound ? find_or_add(&view->cues, sound) : NULL;
    if (!cue) return NULL;
    const Camera *camera = &view->camera;
    float pan = WIDEST_PAN * float_clamp((at.x - camera->centre.x) * camera->tile * 2 / camera->screen.x, -1, 1);
    volume /= 1 + vec_distance(at, puppet_knight_place(view)) / HALF_VOLUME_DISTANCE;
    cue->pan = float_mix(cue->pan, pan, volume / (volume + cue->volume));
    cue->volume = cue->volume > 0 ? float_min(float_max(cue->volume, volume) + MERGED_GAIN * volume, 1) : volume;
    return cue;
}

void cues_jolt(View *view, float strength) {
    camera_shake(view, strength);
    ViewCue *cue = find_or_add(&view->cues, NULL);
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
