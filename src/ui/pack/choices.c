#include "ui/pack/choices.h"

#include "sim/query/query.h"

static const struct {
    CommandType type;
    ChoiceSort sort;
    const char *label_key;
} VERBS[] = {
    {COMMAND_ZAP, CHOICE_USE, "pack.verb.zap"},
    {COMMAND_EAT, CHOICE_USE, "pack.verb.eat"},
    {COMMAND_DRINK, CHOICE_USE, "pack.verb.drink"},
    {COMMAND_READ, CHOICE_USE, "pack.verb.read"},
    {COMMAND_WEAR, CHOICE_USE, "pack.verb.wear"},
    {COMMAND_TAKE_OFF, CHOICE_USE, "pack.verb.take-off"},
    {COMMAND_THROW, CHOICE_THROW, "pack.verb.throw"},
    {COMMAND_WIELD, CHOICE_HAND, "pack.verb.wield"},
    {COMMAND_TAKE_OFF, CHOICE_HAND, "pack.verb.put-away"},
    {COMMAND_DROP, CHOICE_GROUND, "pack.verb.drop"},
};

bool choice_is_allowed(const World *world, Command command) {
    EACH_DIRECTION (direction) {
        if (command_takes_direction(command.type)) command.direction = direction;
        Move move = move_from_command(world, command);
        if (!rulebook_ask(world, &move)) return true;
    }
    return false;
}

static ItemChoices choices_underfoot(const World *world, const Entity *item) {
    Command pick_up = {.type = COMMAND_PICK_UP};
    bool allowed = pack_has_room(world, item->kind) && choice_is_allowed(world, pick_up);
    return (ItemChoices){.of = {{CHOICE_USE, pick_up, "pack.verb.pick-up"}}, .count = allowed};
}

static ChoiceSort likeliest_sort(const ItemDef *def) {
    if (def->category == CATEGORY_WEAPON) return CHOICE_HAND;
    return def->category == CATEGORY_AMMUNITION ? CHOICE_THROW : CHOICE_USE;
}

ItemChoices choices_for(const World *world, const Entity *item) {
    if (entity_has(item, ENTITY_COLLIDES)) return choices_underfoot(world, item);
    ItemChoices choices = {0};
    bool wielded = pack_slot_of(world, item) == SLOT_HAND;
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++) {
        Command command = choice_command(VERBS[i].type, item);
        ChoiceSort sort = VERBS[i].sort;
        if (command.type == COMMAND_TAKE_OFF && wielded != (sort == CHOICE_HAND)) continue;
        /* One choice of each sort. For a stack with one item worn, the rules allow both taking off and wearing another.
         */
        if (choices.count > 0 && choices.of[choices.count - 1].sort == sort) continue;
        if ((command.type == COMMAND_WIELD && wielded) || !choice_is_allowed(world, command)) continue;
        if (sort == likeliest_sort(item_def(world, item))) choices.likeliest = choices.count;
        choices.of[choices.count++] = (ItemChoice){sort, command, VERBS[i].label_key};
    }
    return choices;
}
