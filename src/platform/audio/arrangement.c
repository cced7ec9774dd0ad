#include "platform/audio/arrangement.h"

#include "platform/geometry.h"

enum {
    RISE_FRAMES = 256, /* a layer starts this early, so that it is whole on the downbeat */
    FALL_FRAMES = MIXER_RATE,
    DUCK_FRAMES = MIXER_RATE / 4,
    PLAIN_BAR_FRAMES = 2 * MIXER_RATE, /* of a piece with no pulse */
    BARS_TO_FALL = 2,
};

static const float DUCK_DEPTH = 0.6f;

static bool can_play(const MixerClip *clip) {
    return clip && clip->ready && clip->frame_count > 0;
}

/* A bar is seldom a whole number of frames, so bar lines are found from their count. */
static int64_t count_bars(const MixerClip *piece) {
    const MixerClip *pulse = piece->layers[MUSIC_PULSE];
    int32_t bar = can_play(pulse) ? pulse->frame_count : PLAIN_BAR_FRAMES;
    return int_max((piece->frame_count + bar / 2) / bar, 1);
}

static void start_bar(Arrangement *arrangement, const MixerClip *piece, MusicCue *cue) {
    arrangement->calmer_bars = cue->level < arrangement->level ? arrangement->calmer_bars + 1 : 0;
    if (cue->level > arrangement->level) arrangement->level = cue->level;
    if (arrangement->calmer_bars == BARS_TO_FALL) {
        arrangement->level--;
        arrangement->calmer_bars = 0;
    }
    const MixerClip *sting = piece->stings[cue->sting];
    if (arrangement->sting || (sting && !sting->ready)) return;
    arrangement->sting = can_play(sting) ? sting : NULL;
    arrangement->sting_position = 0;
    cue->sting = STING_NONE;
}

static float towards(float value, float wanted, float step) {
    return value < wanted ? float_min(value + step, wanted) : float_max(value - step, wanted);
}

/* It seldom is past the end, and a division for every frame would be most of the mixer's work. */
static int32_t wrapped(int32_t position, const MixerClip *clip) {
    return position < clip->frame_count ? position : position % clip->frame_count;
}

static void add_frame(float *frame, const MixerClip *clip, int32_t position, float gain) {
    for (int32_t side = 0; side < MIXER_CHANNELS; side++)
        frame[side] += gain * (float)clip->samples[position * MIXER_CHANNELS + side];
}

static void add_thin_frame(float *frame, const MixerClip *clip, int32_t position, float gain) {
    int32_t both = clip->samples[wrapped(position / 2, clip)] + clip->samples[wrapped((position + 1) / 2, clip)];
    for (int32_t side = 0; side < MIXER_CHANNELS; side++) frame[side] += gain * (float)both / 2;
}

static void add_layer(Arrangement *arrangement, const MixerClip *piece, MusicLevel layer, float *mix,
                      int32_t frame_count) {
    const MixerClip *clip = piece->layers[layer];
    float *gain = &arrangement->gains[layer], wanted = layer <= arrangement->level ? 1 : 0;
    if (!can_play(clip) || (*gain == 0 && wanted == 0)) return;
    /* The pulse starts again with each bar. Its place in that is counted in parts of a frame. */
    int64_t bars = count_bars(piece), in_bar = arrangement->position * bars % piece->frame_count;
    for (int32_t i = 0; i < frame_count; i++, mix += MIXER_CHANNELS) {
        int32_t position = wrapped(arrangement->position + i, piece);
        *gain = towards(*gain, wanted, wanted > 0 ? 1.0f / RISE_FRAMES : 1.0f / FALL_FRAMES);
        float heard = *gain * (1 - arrangement->duck);
        if (layer_is_thin(layer))
            add_thin_frame(mix, clip, position, heard);
        else
            add_frame(mix, clip, wrapped((int32_t)in_bar / (int32_t)bars, clip), heard);
        in_bar += bars;
        if (in_bar >= piece->frame_count) in_bar -= piece->frame_count;
    }
}

void arrangement_add(Arrangement *arrangement, const MixerClip *piece, MusicCue *cue, float *mix, int32_t frame_count) {
    if (!can_play(piece)) return;
    int32_t ahead = (arrangement->position + frame_count + RISE_FRAMES) % piece->frame_count;
    int32_t bar = 1 + (int32_t)(ahead * count_bars(piece) / piece->frame_count);
    if (bar != arrangement->bar || ahead < frame_count) start_bar(arrangement, piece, cue);
    arrangement->bar = bar;

    for (MusicLevel layer = MUSIC_PULSE; layer <= MUSIC_PERIL; layer++)
        add_layer(arrangement, piece, layer, mix, frame_count);
    for (int32_t i = 0; i < frame_count; i++, mix += MIXER_CHANNELS) {
        const MixerClip *sting = arrangement->sting;
        /* The second half of a sting is only its echo. */
        bool makes_way = sting && arrangement->sting_position < sting->frame_count / 2;
        arrangement->duck = towards(arrangement->duck, makes_way ? DUCK_DEPTH : 0, 1.0f / DUCK_FRAMES);
        add_frame(mix, piece, arrangement->position, 1 - arrangement->duck);
        if (++arrangement->position == piece->frame_count) arrangement->position = 0;
        if (!sting) continue;
        add_frame(mix, sting, arrangement->sting_position, 1);
        if (++arrangement->sting_position == sting->frame_count) arrangement->sting = NULL;
    }
}
