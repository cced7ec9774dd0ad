/* Dialogue and story flags. */
#pragma once

#include "sim/world/world.h"

/* NULL if no dialogue is open. */
const DialoguePage *dialogue_page(const World *world);
bool dialogue_is_on_last_page(const World *world);

/* The `index`th of the choices that are on offer now, or NULL. */
const DialogueChoice *dialogue_choice(const World *world, int32_t index);

/* What a choice takes from the purse, and whether the knight has that and all else that it needs. */
int32_t dialogue_choice_cost(const World *world, const DialogueChoice *choice);
bool dialogue_choice_is_open(const World *world, const DialogueChoice *choice);

/* The first choice that can be taken, which is what `confirm` takes; -1 if there is none. */
int32_t dialogue_default_choice(const World *world);

/* Whether, as things stand, every choice that can be taken leads only to more choices. `cancel` then leaves. */
bool dialogue_is_endless(const World *world);

/* What one of a dialogue's `values` comes to now. */
int32_t dialogue_value(const World *world, const DialogueValue *value);

/* The first page from `page` on whose conditions hold; the count of pages if there is none. */
int32_t dialogue_next_page(const World *world, const DialogueDef *dialogue, int32_t page);

void dialogue_start(World *world, Ref dialogue);

/* Turns the page. On the last, takes the choice if there is one, and closes. */
void dialogue_advance(World *world, int32_t choice);

/* Emits the story event and sets the flag of that name. */
void story_tell(World *world, Ref name);
