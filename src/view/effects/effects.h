/* All that flies and flashes, for code that starts more than one sort of it. */
#pragma once

#include "view/effects/crystals.h"
#include "view/effects/numbers.h"
#include "view/effects/particles.h"
#include "view/effects/sprite_effects.h"

typedef struct Effects {
    SpriteEffects sprites;
    Particles particles;
    Numbers numbers;
    Crystals crystals;
} Effects;

Effects effects_make(void);
void effects_free(Effects *effects);
void effects_clear(Effects *effects);

/* Lands the crystals that are due, and releases all that is over. */
void effects_advance(Effects *effects, ViewStage *stage, Gauges *gauges);
bool effects_are_moving(const Effects *effects);
