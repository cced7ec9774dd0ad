/* How each ability's effect looks, and how items fly. Both start at the view's moment. */
#pragma once

#include "view/timeline.h"

/* Stages an EVENT_CAST, whose cells must follow it, and says when it lands where. */
Impact casts_stage(View *view, const Event *event);

/* Stages a throw, a zap or a drop, and says how many seconds it takes to arrive. */
float casts_stage_item(View *view, const Event *event);
