/* The section that marks sprites as pixel art. No rule reads it, so a replay does not keep it. */
#pragma once

#include "content/reader/loader.h"

#define PIXEL_ART_KEY "pixel-art"

void pixel_art_read(Loader *loader, const HoconValue *root);
