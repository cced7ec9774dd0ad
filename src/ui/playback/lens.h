/* The debugger's overlays on the map: which are on, and what they are called. */
#pragma once

#include "ui/kit/kit.h"
#include "view/view.h"

enum { LENS_OVERLAY_COUNT = 4 };

typedef struct Lens {
    uint32_t overlays; /* DebugOverlay bits */
    bool see_all;
} Lens;

static inline uint32_t lens_overlay(int32_t index) {
    return 1u << index;
}

/* Shows each overlay alone in turn, and then none. */
void lens_cycle(Lens *lens);
void lens_apply(const Lens *lens, ViewOverlays *overlays);

const char *lens_name(Kit *kit, int32_t index);
const char *lens_legend(Kit *kit, int32_t index);
