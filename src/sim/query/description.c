#include "sim/query/description.h"

#include <string.h>

#include "sim/aim/action.h"

/* Abilities may use each other in a circle, so the walk looks at only so many ops. */
enum { MOST_OPS_WALKED = 256 };

static bool can_harm(const Defs *defs, OpList ops, int32_t *left) {
    for (int32_t i = 0; i < ops.count && --*left > 0; i++) {
        const Op *op = &ops.items[i];
        if (op->family == OP_ACTION && action_type_of(op)->harms) return true;
        for (int32_t index = 0; index < OP_PARAM_LIMIT && op->signature->params[index].name; index++) {
            const Param *param = &op->signature->params[index];
            bool is_ability = param->type == PARAM_REF && param->table == TABLE_ABILITY;
            OpList inner =
                is_ability ? defs_ability(defs, *(const Ref *)op_argument(op, param))->actions : op_children(op, index);
            if (can_harm(defs, inner, left)) return true;
        }
    }
    return false;
}

bool actions_can_harm(const Defs *defs, OpList actions) {
    int32_t left = MOST_OPS_WALKED;
    return can_harm(defs, actions, &left) || left <= 0;
}

bool terrain_can_harm(const Defs *defs, const TerrainDef *terrain) {
    return actions_can_harm(defs, terrain->on_enter) || actions_can_harm(defs, terrain->on_stay);
}

bool actions_include(OpList actions, const char *name) {
    for (int32_t i = 0; i < actions.count; i++)
        if (strcmp(actions.items[i].signature->name, name) == 0) return true;
    return false;
}

const Formula *actions_stated_amount(OpList actions, const char *name) {
    for (int32_t i = 0; i < actions.count; i++) {
        const OpSignature *signature = actions.items[i].signature;
        if (strcmp(signature->name, name) == 0 && signature->params[0].type == PARAM_FORMULA)
            return op_argument(&actions.items[i], &signature->params[0]);
    }
    return NULL;
}

static Ref actions_element(const Defs *defs, OpList ops, int32_t *left);

/* Of an element, an ability or a hazard. */
static Ref element_of(const Defs *defs, TableId table, Ref ref, int32_t *left) {
    if (!ref || --*left <= 0) return 0;
    if (table == TABLE_ABILITY) {
        const AbilityDef *ability = defs_ability(defs, ref);
        return ability->element ? ability->element : actions_element(defs, ability->actions, left);
    }
    if (table != TABLE_HAZARD) return table == TABLE_ELEMENT ? ref : 0;
    const HazardDef *hazard = defs_hazard(defs, ref);
    Ref element = hazard->element ? hazard->element : element_of(defs, TABLE_ABILITY, hazard->on_tick, left);
    return element ? element : element_of(defs, TABLE_ABILITY, hazard->on_expire, left);
}

static Ref actions_element(const Defs *defs, OpList ops, int32_t *left) {
    for (int32_t i = 0; i < ops.count; i++) {
        const Op *op = &ops.items[i];
        for (int32_t index = 0; index < OP_PARAM_LIMIT && op->signature->params[index].name; index++) {
            const Param *param = &op->signature->params[index];
            Ref element = 0;
            if (param->type == PARAM_REF)
                element = element_of(defs, param->table, *(const Ref *)op_argument(op, param), left);
            if (param->type == PARAM_ACTIONS) element = actions_element(defs, op_children(op, index), left);
            if (element) return element;
        }
    }
    return 0;
}

static Ref first_element(const Defs *defs, const Ref *abilities, int32_t count, const Perks *perks) {
    int32_t left = MOST_OPS_WALKED;
    Ref element = 0;
    for (int32_t i = 0; !element && i < count; i++) element = element_of(defs, TABLE_ABILITY, abilities[i], &left);
    for (int32_t i = 0; !element && i < perks->triggers.count; i++)
        element = actions_element(defs, perks->triggers.items[i].actions, &left);
    return element;
}

Ref gift_element(const Defs *defs, const GiftDef *gift) {
    return first_element(defs, &gift->ability, 1, &gift->perks);
}

Ref item_element(const Defs *defs, const ItemDef *item) {
    const Ref abilities[] = {item->zap, item->impact, item->strike, item->use};
    return item->element ? item->element : first_element(defs, abilities, COUNT_OF(abilities), &item->perks);
}
