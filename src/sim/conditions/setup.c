/* Conditions on what the run was started with. */
#include "sim/conditions/condition.h"

typedef struct HeroArguments {
    Ref hero;
} HeroArguments;

/* A hero with no knight of his own is the mode's, so he is also whoever plays when no hero was chosen. */
static bool is_hero(const Query *query, const void *arguments) {
    const HeroArguments *given = arguments;
    const World *world = query->scope.world;
    return world->setup.hero ? world->setup.hero == given->hero : !defs_hero(world->defs, given->hero)->has_knight;
}

const ConditionType CONDITION_HERO = {
    {"Hero", {PARAM(REF, "hero", HeroArguments, hero, .table = TABLE_HERO, .required = true)}},
    is_hero,
};

typedef struct RungArguments {
    int32_t least;
} RungArguments;

static bool is_on_rung(const Query *query, const void *arguments) {
    const RungArguments *given = arguments;
    return query->scope.world->setup.rung >= given->least;
}

const ConditionType CONDITION_RUNG = {
    {"Rung", {PARAM(NUMBER, "least", RungArguments, least, .fallback = 1, .least = 1, .most = 100)}},
    is_on_rung,
};
