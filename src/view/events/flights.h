/* How items fly. */
#pragma once

#include "view/effects/effects.h"

/* Starts a throw, a zap or a drop at the stage's moment, and says how many seconds it takes to arrive. */
float flights_start(Effects *effects, ViewStage *stage, const Event *event);
