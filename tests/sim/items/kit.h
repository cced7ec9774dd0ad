/* What the item tests share: plain items and enemies to try things on, and ways to count and hand out items. */
#pragma once

#include "support/stage.h"

#include "sim/items/pack.h"

/* Dummies stand still. The rest are sure to hit, unless a test says otherwise. */
#define KIT                                                                                                            \
    "behaviours.stand = { when = [ { Chance: 0 } ], do = Chase }\n"                                                    \
    "enemies.dummy { hp = 100, damage = 0, max-stacking = 4, behaviour = stand }\n"                                    \
    "items.pin { category = ammunition, groupable = true, damage = 2, thrown-damage = 5 }\n"                           \
    "items.club { category = weapon, damage = 6 }\n"                                                                   \
    "items.vest { category = armour, damage = 3, modify { armour = increment } }\n"                                    \
    "items.band { category = ring, modify { STR = increment } }\n"                                                     \
    "items.rod { category = wand, damage = 1, zap = light-attack }\n"

/* Starts the scenario again with another seed, which is much quicker than loading it again. */
void kit_restart(Stage *stage, uint64_t seed);

/* A new instance in the pack, with a few charges if it takes them. */
Entity *kit_give(Stage *stage, Ref kind);

/* Plays "VERB #ID REST" on that instance. Returns whether it took a turn. */
bool kit_play(Stage *stage, const char *verb, const Entity *item, const char *rest);

/* Instances of a template, or of any if `id` is NULL. */
int32_t kit_in_pack(const Stage *stage, const char *id);
int32_t kit_on_ground(const Stage *stage, const char *id);

/* The oldest instance, wherever it is. There must be one. */
__attribute__((returns_nonnull)) Entity *kit_item(const Stage *stage, const char *id);

bool kit_has_buff(const Stage *stage, const char *who, const char *buff);
