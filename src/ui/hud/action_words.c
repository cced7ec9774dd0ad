#include "ui/hud/action_words.h"

#include <string.h>

/* `Use` can go round in a circle. */
enum { MOST_ABILITIES = 8 };

typedef struct Wording {
    Kit *kit;
    const World *world;
    Ref element;
    int32_t abilities_left;
} Wording;

static const char *list_words(Wording *wording, OpList actions);

static const char *ability_words(Wording *wording, Ref ref) {
    if (!ref || wording->abilities_left-- <= 0) return NULL;
    const AbilityDef *ability = defs_ability(wording->world->defs, ref);
    Ref outer = wording->element;
    wording->element = ability->element;
    const char *words = list_words(wording, ability->actions);
    wording->element = outer;
    if (!words || ability->shape != SHAPE_BLAST) return words;
    return UI_FILL(wording->kit, "ground.within", {"what", .text = words},
                   {"radius", .number = formula_expect(&ability->radius, &(Scope){.world = wording->world})});
}

static const char *damage_words(const Wording *wording, int32_t amount, Ref element) {
    const World *world = wording->world;
    int32_t own = combat_ground_damage(world, ROLE_KNIGHT, amount);
    const char *words = UI_FILL(wording->kit, element ? "ground.damage-of" : "ground.damage", {"amount", .number = own},
                                {"element", .text = defs_element(world->defs, element)->head.name});
    int32_t theirs = combat_ground_damage(world, ROLE_ENEMY, amount);
    if (theirs == own) return words;
    return UI_FILL(wording->kit, "ground.damage-to-enemies", {"damage", .text = words}, {"amount", .number = theirs});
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
static const char *argument_words(Wording *wording, const Op *action, const Param *param) {
    const void *argument = op_argument(action, param);
    if (param->type == PARAM_NUMBER) return ui_number(wording->kit, *(const int32_t *)argument);
    if (param->type == PARAM_ACTIONS) return list_words(wording, *(const OpList *)argument);
    if (param->type == PARAM_FORMULA) {
        int32_t amount = formula_expect(argument, &(Scope){.world = wording->world});
        /* A push harms by its slam, but its distance is no damage. */
        bool is_damage = action_type_of(action)->harms && strcmp(param->name, "distance") != 0;
        Ref element = ref_named(action, "element");
        return is_damage ? damage_words(wording, amount, element ? element : wording->element)
                         : ui_number(wording->kit, amount);
    }
    Ref ref = param->type == PARAM_REF ? *(const Ref *)argument : 0;
    if (!ref) return NULL;
    if (param->table == TABLE_ABILITY) return ability_words(wording, ref);
    return ui_uncapitalised(wording->kit, defs_head(wording->world->defs, param->table, ref)->name);
}

static const char *words_of(Wording *wording, const Op *action) {
    Kit *kit = wording->kit;
    const char *pattern = ui_find_text(kit, "action", action->signature->name);
    /* A change to one terrain only is a mechanism, such as a lever's, which its description tells better. */
    if (!pattern || ref_named(action, "only")) return NULL;
    TextValue values[OP_PARAM_LIMIT + 1] = {{0}};
    for (int32_t i = 0, count = 0; i < OP_PARAM_LIMIT && action->signature->params[i].name; i++) {
        const Param *param = &action->signature->params[i];
        if (!strstr(pattern, arena_format(&kit->scratch, "{%s}", param->name))) continue;
        const char *words = argument_words(wording, action, param);
        if (!words) return NULL;
        values[count++] = (TextValue){param->name, .text = words};
    }
    return ui_fill(kit, pattern, values);
}

static const char *list_words(Wording *wording, OpList actions) {
    const char *words = NULL;
    for (int32_t i = 0; i < actions.count; i++)
        words = ui_joined(wording->kit, "ground.and", words, words_of(wording, &actions.items[i]));
    return words;
}

const char *action_words(Kit *kit, const World *world, OpList actions, Ref element) {
    return list_words(&(Wording){kit, world, element, MOST_ABILITIES}, actions);
}

const char *action_words_of_ability(Kit *kit, const World *world, Ref ability) {
    return ability_words(&(Wording){kit, world, 0, MOST_ABILITIES}, ability);
}
