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

const Formula *actions_stated_amount(OpList actions, const char *name) {
    for (int32_t i = 0; i < actions.count; i++) {
        const OpSignature *signature = actions.items[i].signature;
        if (strcmp(signature->name, name) == 0 && signature->params[0].type == PARAM_FORMULA)
            return op_argument(&actions.items[i], &signature->params[0]);
    }
    return NULL;
}
