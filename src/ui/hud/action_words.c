#include "ui/hud/action_words.h"

#include <string.h>

/* `Use` can go round in a circle. */
enum { MOST_ABILITIES = 8 };

typedef struct Telling {
    Kit *kit;
    const World *world;
    Ref element;
    int32_t abilities_left;
} Telling;

static const char *list_words(Telling *telling, OpList actions);

static const char *ability_words(Telling *telling, Ref ref) {
    if (!ref || telling->abilities_left-- <= 0) return NULL;
    const AbilityDef *ability = defs_ability(telling->world->defs, ref);
    Ref outer = telling->element;
    telling->element = ability->element;
    const char *words = list_words(telling, ability->actions);
    telling->element = outer;
    if (!words || ability->shape != SHAPE_BLAST) return words;
    return UI_FILL(telling->kit, "ground.within", {"what", .text = words},
                   {"radius", .number = formula_expect(&ability->radius, &(Scope){.world = telling->world})});
}

static const char *damage_words(const Telling *telling, int32_t amount, Ref element) {
    const World *world = telling->world;
    int32_t own = combat_ground_damage(world, ROLE_KNIGHT, amount);
    const char *words = UI_FILL(telling->kit, element ? "ground.damage-of" : "ground.damage", {"amount", .number = own},
                                {"element", .english = defs_element(world->defs, element)->head.name});
    int32_t theirs = combat_ground_damage(world, ROLE_ENEMY, amount);
    if (theirs == own) return words;
    return UI_FILL(telling->kit, "ground.damage-to-enemies", {"damage", .text = words}, {"amount", .number = theirs});
}

/* 0 if it has no such parameter, or that was left out. */
static Ref ref_named(const Op *action, const char *name) {
    for (int32_t i = 0; i < OP_PARAM_LIMIT && action->signature->params[i].name; i++) {
        const Param *param = &action->signature->params[i];
        if (param->type == PARAM_REF && strcmp(param->name, name) == 0) return *(const Ref *)op_argument(action, param);
    }
    return 0;
}

/* NULL if it has no words. */
static const char *argument_words(Telling *telling, const Op *action, const Param *param) {
    const void *argument = op_argument(action, param);
    if (param->type == PARAM_NUMBER) return ui_number(telling->kit, *(const int32_t *)argument);
    if (param->type == PARAM_ACTIONS) return list_words(telling, *(const OpList *)argument);
    if (param->type == PARAM_FORMULA) {
        int32_t amount = formula_expect(argument, &(Scope){.world = telling->world});
        /* A push harms by its slam, but its distance is no damage. */
        bool is_damage = action_type_of(action)->harms && strcmp(param->name, "distance") != 0;
        Ref element = ref_named(action, "element");
        return is_damage ? damage_words(telling, amount, element ? element : telling->element)
                         : ui_number(telling->kit, amount);
    }
    Ref ref = param->type == PARAM_REF ? *(const Ref *)argument : 0;
    return ability_words(telling, ref);
}

static const char *words_of(Telling *telling, const Op *action) {
    Kit *kit = telling->kit;
    const char *pattern = ui_find_text(kit, "action", action->signature->name);
    /* A change to one terrain only is a mechanism, such as a lever's, which its description tells better. */
    if (!pattern || ref_named(action, "only")) return NULL;
    TextValue values[OP_PARAM_LIMIT + 1] = {{0}};
    for (int32_t i = 0, count = 0; i < OP_PARAM_LIMIT && action->signature->params[i].name; i++) {
        const Param *param = &action->signature->params[i];
        if (!strstr(pattern, arena_format(&kit->scratch, "{%s}", param->name))) continue;
        Ref named = param->type == PARAM_REF && param->table != TABLE_ABILITY ? ref_named(action, param->name) : 0;
        TextValue *value = &values[count++];
        value->name = param->name;
        if (named) value->phrase = ui_common_noun(kit, defs_head(telling->world->defs, param->table, named)->name);
        if (!named) value->text = argument_words(telling, action, param);
        if (!named && !value->text) return NULL;
    }
    return ui_fill(kit, pattern, values);
}

static const char *list_words(Telling *telling, OpList actions) {
    const char *words = NULL;
    for (int32_t i = 0; i < actions.count; i++)
        words = ui_joined(telling->kit, "ground.and", words, words_of(telling, &actions.items[i]));
    return words;
}

const char *action_words(Kit *kit, const World *world, OpList actions, Ref element) {
    return list_words(&(Telling){kit, world, element, MOST_ABILITIES}, actions);
}

const char *action_words_of_ability(Kit *kit, const World *world, Ref ability) {
    return ability_words(&(Telling){kit, world, 0, MOST_ABILITIES}, ability);
}
