/* What a bot makes of a boss whose bar is grey: that something near it has to be broken or worked first. */
#pragma once

#include "bot/outlook.h"

/* Whether the pile is of helpers that a boss has put out to be broken. */
bool tricks_is_a_prop(const Outlook *outlook, const Sighting *pile);

/* Whether a fixture on this cell may be what winds the boss. */
bool tricks_may_wind_it(const Outlook *outlook, Cell cell);
