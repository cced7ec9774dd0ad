/* How each ability's effect looks. It starts at the view's moment. */
#pragma once

#include "view/events/timeline.h"

/* Stages an EVENT_CAST, whose cells must follow it, and says when it lands where. */
Impact casts_stage(View *view, const Event *event);
