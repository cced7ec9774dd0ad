#include "sim/progress/dialogue.h"

#include "sim/conditions/condition.h"
#include "sim/effects/cast.h"
#include "sim/effects/purse.h"

static const DialogueDef *open_dialogue(const World *world) {
    return defs_dialogue(world->defs, world->prompt.dialogue);
}

static bool holds_for_knight(const World *world, OpList when) {
    const Entity *knight = world_knight(world);
    return conditions_hold(&(Query){.scope = {.world = world, .source = knight, .target = knight}, .subject = knight},
                           when);
}

int32_t dialogue_next_page(const World *world, const DialogueDef *dialogue, int32_t page) {
    while (page < dialogue->pages.count && !holds_for_knight(world, dialogue->pages.items[page].when)) page++;
    return page;
}

const DialoguePage *dialogue_page(const World *world) {
    return world->prompt.dialogue ? &open_dialogue(world)->pages.items[world->prompt.page] : NULL;
}

bool dialogue_is_on_last_page(const World *world) {
    return dialogue_next_page(world, open_dialogue(world), world->prompt.page + 1) >= open_dialogue(world)->pages.count;
}

const DialogueChoice *dialogue_choice(const World *world, int32_t index) {
    const DialogueDef *dialogue = open_dialogue(world);
    if (index < 0 || !dialogue_is_on_last_page(world)) return NULL;
    for (int32_t i = 0; i < dialogue->choices.count; i++)
        if (holds_for_knight(world, dialogue->choices.items[i].when) && index-- == 0)
            return &dialogue->choices.items[i];
    return NULL;
}

static int32_t value_for_knight(const World *world, const Formula *formula) {
    const Entity *knight = world_knight(world);
    return formula_expect(formula, &(Scope){.world = world, .source = knight, .target = knight});
}

int32_t dialogue_choice_cost(const World *world, const DialogueChoice *choice) {
    return int_max(0, value_for_knight(world, &choice->costs));
}

bool dialogue_choice_is_open(const World *world, const DialogueChoice *choice) {
    return dialogue_choice_cost(world, choice) <= world->knight.gold && holds_for_knight(world, choice->needs);
}

int32_t dialogue_default_choice(const World *world) {
    const DialogueChoice *choice;
    for (int32_t i = 0; (choice = dialogue_choice(world, i)); i++)
        if (dialogue_choice_is_open(world, choice)) return i;
    return -1;
}

/* Queues those that its open choices lead to. Returns whether it can be left, or leads to nothing. */
static bool follow_choices(const World *world, const DialogueDef *dialogue, bool *seen, Ref **queue) {
    bool must_choose = false;
    for (int32_t i = 0; i < dialogue->choices.count; i++) {
        const DialogueChoice *choice = &dialogue->choices.items[i];
        if (!holds_for_knight(world, choice->when) || !dialogue_choice_is_open(world, choice)) continue;
        const DialogueDef *next = defs_dialogue(world->defs, choice->next);
        if (dialogue_next_page(world, next, 0) >= next->pages.count) return true;
        must_choose = true;
        if (!seen[choice->next]) arrput(*queue, choice->next);
        seen[choice->next] = true;
    }
    return !must_choose;
}

bool dialogue_is_endless(const World *world) {
    if (dialogue_default_choice(world) < 0) return false;
    bool *seen = memory_alloc((size_t)defs_count(world->defs, TABLE_DIALOGUE) + 1, sizeof *seen);
    Ref *queue = NULL;
    bool ends = follow_choices(world, open_dialogue(world), seen, &queue);
    for (int32_t i = 0; i < arrcount(queue) && !ends; i++)
        ends = follow_choices(world, defs_dialogue(world->defs, queue[i]), seen, &queue);
    arrfree(queue);
    memory_free(seen);
    return !ends;
}

int32_t dialogue_value(const World *world, const DialogueValue *value) {
    return value_for_knight(world, &value->value);
}

void dialogue_start(World *world, Ref dialogue) {
    const DialogueDef *def = defs_dialogue(world->defs, dialogue);
    int32_t page = dialogue_next_page(world, def, 0);
    if (page >= def->pages.count) return;
    world->prompt.dialogue = dialogue;
    world->prompt.page = page;
    event_emit(world, EVENT_DIALOGUE_STARTED, world_knight(world))->dialogue_started.dialogue = dialogue;
}

void dialogue_advance(World *world, int32_t choice) {
    const DialogueDef *dialogue = open_dialogue(world);
    if (!dialogue_is_on_last_page(world)) {
        world->prompt.page = dialogue_next_page(world, dialogue, world->prompt.page + 1);
        return;
    }
    const DialogueChoice *chosen = dialogue_choice(world, choice);
    Entity *knight = world_knight(world);
    world->prompt.dialogue = world->prompt.page = 0;
    if (chosen) purse_pay(world, dialogue_choice_cost(world, chosen));
    cast_apply_to(cast_from(world, knight), dialogue->actions, knight);
    if (!chosen) return;
    cast_apply_to(cast_from(world, knight), chosen->actions, knight);
    dialogue_start(world, chosen->next);
}

void story_tell(World *world, Ref name) {
    if (!world_has_flag(world, name)) arrput(world->flags, name);
    event_emit(world, EVENT_STORY, world_knight(world))->story.name = name;
}
