/* The path and the area of a throw or a zap, as far as the knight can see them. */
#pragma once

#include "sim/query/forecast.h"
#include "sim/rules/move.h"

/* Fills in the flight to its first target. That much is true of any item that looks like this one. */
void shot_trace(Forecast *forecast, const World *world, const Move *move);

/* Adds what the rehearsed move showed: how far it went on, and the cells of its effect. */
void shot_read(Forecast *forecast, const World *world, const Event *events);
