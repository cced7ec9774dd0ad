/* Actions that give and take buffs. */
#include "sim/effects/buffs.h"
#include "sim/effects/cast.h"

typedef struct ApplyBuffArguments {
    Ref buff;
    Formula turns;
    Formula power;
} ApplyBuffArguments;

static void apply_buff(const Cast *cast, const void *arguments, Entity *target) {
    const ApplyBuffArguments *given = arguments;
    int32_t turns = cast_roll(cast, &given->turns, target);
    int32_t power = cast_roll(cast, &given->power, target);
    Cast applying = *cast;
    if (power) applying.amount = power;
    buff_apply(&applying, target, given->buff, turns);
}

const ActionType ACTION_APPLY_BUFF = {
    {"ApplyBuff",
     {PARAM(REF, "buff", ApplyBuffArguments, buff, .table = TABLE_BUFF, .required = true),
      PARAM(FORMULA, "turns", ApplyBuffArguments, turns, .fallback = 0),
      PARAM(FORMULA, "power", ApplyBuffArguments, power, .fallback = 0)}},
    .run = apply_buff,
};

typedef struct RemoveBuffArguments {
    Ref buff;
} RemoveBuffArguments;

static void remove_buffs(const Cast *cast, const void *arguments, Entity *target) {
    const RemoveBuffArguments *given = arguments;
    buffs_remove(cast->world, target, given->buff);
}

const ActionType ACTION_REMOVE_BUFF = {
    {"RemoveBuff", {PARAM(REF, "buff", RemoveBuffArguments, buff, .table = TABLE_BUFF, .required = true)}},
    .run = remove_buffs,
};

static void cleanse(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    buffs_remove(cast->world, target, 0);
}
const ActionType ACTION_CLEANSE = {{.name = "Cleanse"}, .run = cleanse};
