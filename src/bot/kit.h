/* What a bot does with its pack. It judges an item by its description, and an unknown one by its looks alone. */
#pragma once

#include "bot/movement.h"
#include "sim/query/query.h"

/* The best use of an item now, or `otherwise` if that is better. */
Option kit_best(const Outlook *outlook, Option otherwise, bool may_spend);
