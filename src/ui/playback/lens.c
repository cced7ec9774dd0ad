#include "ui/playback/lens.h"

/* In the order of the DebugOverlay bits. */
static const char *const IDS[LENS_OVERLAY_COUNT] = {"flow", "piles", "sight", "quadtree"};

void lens_cycle(Lens *lens) {
    int32_t next = 0;
    while (lens->overlays >> next) next++;
    lens->overlays = next < LENS_OVERLAY_COUNT ? lens_overlay(next) : 0;
}

void lens_apply(const Lens *lens, ViewOverlays *overlays) {
    overlays->debug = lens->overlays;
    overlays->see_all = lens->see_all;
    overlays->no_hints |= lens->overlays != 0;
}

const char *lens_name(Kit *kit, int32_t index) {
    return ui_text_in(kit, "lens", IDS[index]);
}

const char *lens_legend(Kit *kit, int32_t index) {
    return ui_text_in(kit, "lens.about", IDS[index]);
}
