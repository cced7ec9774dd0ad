/* All that the layers above the core may ask of it; they include nothing else from sim/.
 *
 * They hold a const World, and every lookup in a const World gives const records, so the compiler stops them from
 * calling anything in these headers that changes it. No query keeps anything in the world either: where one needs
 * room, the caller owns it. */
#pragma once

#include "sim/aim/shape.h"
#include "sim/effects/combat.h"
#include "sim/effects/hazards.h"
#include "sim/items/pack.h"
#include "sim/progress/arrivals.h"
#include "sim/progress/dialogue.h"
#include "sim/progress/draft.h"
#include "sim/progress/floor.h"
#include "sim/progress/gifts.h"
#include "sim/progress/levels.h"
#include "sim/progress/relics.h"
#include "sim/progress/road.h"
#include "sim/progress/shop.h"
#include "sim/progress/slots.h"
#include "sim/progress/task.h"
#include "sim/query/bosses.h"
#include "sim/query/deeds.h"
#include "sim/query/description.h"
#include "sim/query/forecast.h"
#include "sim/query/gift_pattern.h"
#include "sim/query/threats.h"
#include "sim/rules/rulebook.h"
#include "sim/state/schema.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"
#include "sim/world/event_table.h"
