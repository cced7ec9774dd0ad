/* How items fly. */
#pragma once

#include "view/view.h"

/* Stages a throw, a zap or a drop from the view's moment, and says how many seconds it takes to arrive. */
float flights_stage(View *view, const Event *event);
