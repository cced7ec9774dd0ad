/* What the player may do with an item. The rulebook decides; this only names and orders what it allows. */
#pragma once

#include "sim/query/query.h"

/* An item has at most one choice of each sort, so a sort can keep one shortcut whatever the item is. */
typedef enum ChoiceSort { CHOICE_USE, CHOICE_THROW, CHOICE_HAND, CHOICE_GROUND, CHOICE_SORT_COUNT } ChoiceSort;

typedef struct ItemChoice {
    ChoiceSort sort;
    Command command; /* a throw or a zap still lacks its direction */
    const char *label_key;
} ItemChoice;

typedef struct ItemChoices {
    ItemChoice of[CHOICE_SORT_COUNT];
    int32_t count;
    int32_t likeliest; /* the one to offer first */
} ItemChoices;

static inline Command choice_command(CommandType type, const Entity *item) {
    return (Command){.type = type, .item_id = item->handle.generation};
}

/* Whether the rules allow it now; a throw or a zap, in any direction. */
bool choice_is_allowed(const World *world, Command command);

/* For an item in the pack or underfoot. */
ItemChoices choices_for(const World *world, const Entity *item);
