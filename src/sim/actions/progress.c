/* Actions on the course of a run: xp, lasting gains and the story. */
#include "sim/effects/cast.h"
#include "sim/effects/experience.h"
#include "sim/progress/dialogue.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"

typedef struct MagnetArguments {
    Formula radius;
} MagnetArguments;

static void magnet(const Cast *cast, const void *arguments, Entity *target) {
    const MagnetArguments *given = arguments;
    int32_t radius = int_clamp(cast_roll(cast, &given->radius, target), 0, 2 * MAP_SIDE_LIMIT);
    cast_spend(cast, int_min(4 * radius * radius, cast->world->grid.width * cast->world->grid.height));
    experience_collect_near(cast->world, radius);
}

const ActionType ACTION_MAGNET = {
    {"Magnet", {PARAM(FORMULA, "radius", MagnetArguments, radius, .fallback = 2 * MAP_SIDE_LIMIT)}},
    .run = magnet,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct GainXpArguments {
    Formula amount;
} GainXpArguments;

static void gain_xp(const Cast *cast, const void *arguments, Entity *target) {
    const GainXpArguments *given = arguments;
    experience_gain(cast->world, cast_roll(cast, &given->amount, target));
}

const ActionType ACTION_GAIN_XP = {
    {"GainXp", {PARAM(FORMULA, "amount", GainXpArguments, amount, .required = true)}},
    .run = gain_xp,
    .on_source = true,
    .needs_only_a_place = true,
};

/* Only the knight keeps a block of stats, so others can gain only max-hp this way; a buff gives them the rest. */
typedef struct BoostArguments {
    Ref stat;
    Formula amount;
} BoostArguments;

static void boost(const Cast *cast, const void *arguments, Entity *target) {
    const BoostArguments *given = arguments;
    Ref stat = given->stat;
    int32_t amount = cast_roll(cast, &given->amount, target);
    int32_t *boosts = cast->world->knight.boosts.of;
    if (stat == STAT_MAX_HP) {
        target->status.max_hp = int_max(1, int_add(target->status.max_hp, amount));
        target->status.hp = int_add(target->status.hp, int_max(0, amount));
    } else if (target->role == ROLE_KNIGHT && stat != STAT_HP) {
        boosts[stat] = int_add(boosts[stat], amount);
    }
    creature_refresh(cast->world, target);
}

const ActionType ACTION_BOOST = {
    {"Boost",
     {PARAM(REF, "stat", BoostArguments, stat, .table = TABLE_STAT, .required = true),
      PARAM(FORMULA, "amount", BoostArguments, amount, .fallback = 1)}},
    .run = boost,
    .on_source = true,
};

static void refresh(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    cooldown_clear_all(world, target);
    for (int32_t i = 0; target->role == ROLE_KNIGHT && i < arrcount(world->knight.gifts); i++)
        world->knight.gifts[i].countdown = 1;
}

const ActionType ACTION_REFRESH = {{.name = "Refresh"}, .run = refresh, .on_source = true};

typedef struct StoryArguments {
    Ref name;
} StoryArguments;

static void story(const Cast *cast, const void *arguments, Entity *target) {
    const StoryArguments *given = arguments;
    (void)target;
    story_tell(cast->world, given->name);
}

const ActionType ACTION_STORY = {
    {"Story", {PARAM(REF, "name", StoryArguments, name, .table = TABLE_NAME, .required = true)}},
    .run = story,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct SayArguments {
    const char *text;
} SayArguments;

static void say(const Cast *cast, const void *arguments, Entity *target) {
    const SayArguments *given = arguments;
    event_emit(cast->world, EVENT_MESSAGE, target)->message.text = given->text;
}

const ActionType ACTION_SAY = {
    {"Say", {PARAM(TEXT, "text", SayArguments, text, .required = true)}},
    .run = say,
    .on_source = true,
    .needs_only_a_place = true,
};
