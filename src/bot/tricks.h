/* What a bot makes of a boss whose bar is grey: that something near it has to be broken, worked or stood on first. */
#pragma once

#include "bot/outlook.h"

/* Whether the pile is of helpers that a boss has put out to be broken. */
bool tricks_is_a_prop(const Outlook *outlook, const Sighting *pile);

/* Whether a fixture on this cell may be what winds the boss. */
bool tricks_may_wind_it(const Outlook *outlook, Cell cell);

/* Whether working it, as forecast, would change the ground about it and stop short of the boss. */
bool tricks_would_fall_short(const Outlook *outlook, const Forecast *forecast);

/* Whether this is a cell to be on when the boss's wind-up ends. */
bool tricks_is_the_place(const Outlook *outlook, Cell cell);
