/* How each ability's effect looks. It starts at the stage's moment. */
#pragma once

#include "view/effects/effects.h"
#include "view/events/impact.h"

/* Starts the effects of an EVENT_CAST, whose cells must follow it, and says when it lands where. */
Impact casts_start(Effects *effects, ViewStage *stage, const Event *event);
