/* Actions that give and take buffs. */
#include "sim/effects/action.h"
#include "sim/effects/buffs.h"

static void apply_buff(const Cast *cast, const Argument *arguments, Entity *target) {
    int32_t turns = cast_roll(cast, &arguments[1].formula, target);
    int32_t power = cast_roll(cast, &arguments[2].formula, target);
    Cast applying = *cast;
    if (power) applying.amount = power;
    buff_apply(&applying, target, arguments[0].ref, turns);
}

const ActionType ACTION_APPLY_BUFF = {
    {"ApplyBuff",
     {NEEDS_REF("buff", TABLE_BUFF), MAY_HAVE("turns", PARAM_FORMULA, 0), MAY_HAVE("power", PARAM_FORMULA, 0)}},
    .run = apply_buff,
};

/* Cleanse has no argument, and no kind means all that are harmful. */
static void remove_buffs(const Cast *cast, const Argument *arguments, Entity *target) {
    buffs_remove(cast->world, target, arguments[0].ref);
}

const ActionType ACTION_REMOVE_BUFF = {{"RemoveBuff", {NEEDS_REF("buff", TABLE_BUFF)}}, .run = remove_buffs};
const ActionType ACTION_CLEANSE = {{.name = "Cleanse"}, .run = remove_buffs};
