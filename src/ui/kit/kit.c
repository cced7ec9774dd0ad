#include "ui/kit/kit.h"

void kit_free(Kit *kit) {
    prompts_free(&kit->prompts);
    toasts_free(&kit->toasts);
    arena_free(&kit->scratch);
    buffer_free(&kit->wording);
}

void kit_sound(Kit *kit, const char *id) {
    if (kit->audio) audio_play(kit->audio, (AudioSound){.id = id});
}

float kit_progress(const Kit *kit, float age, float start, float seconds) {
    return kit->no_motion ? 1 : ramp(age, start, start + seconds);
}
