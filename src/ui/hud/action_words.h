/* The ground's actions in a few words, such as "4 fire damage, burning".
 *
 * An action's words are under `ui.action`, by its name, and its parameters fill their placeholders. One that has no
 * words there is left to the description of its terrain. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* Both give NULL if there is nothing to say. `element` is that of damage which names none, or 0. */
const char *action_words(Kit *kit, const World *world, OpList actions, Ref element);
const char *action_words_of_ability(Kit *kit, const World *world, Ref ability);
