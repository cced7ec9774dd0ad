/* Actions on the course of a run: xp, lasting gains, the clocks and the story. */
#include "sim/effects/action.h"
#include "sim/effects/experience.h"
#include "sim/progress/dialogue.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"

static void magnet(const Cast *cast, const Argument *arguments, Entity *target) {
    int32_t radius = int_clamp(cast_roll(cast, &arguments[0].formula, target), 0, 2 * MAP_SIDE_LIMIT);
    cast_spend(cast, int_min(4 * radius * radius, cast->world->grid.width * cast->world->grid.height));
    experience_collect_near(cast->world, radius);
}

const ActionType ACTION_MAGNET = {{"Magnet", {MAY_HAVE("radius", PARAM_FORMULA, 2 * MAP_SIDE_LIMIT)}},
                                  .run = magnet,
                                  .on_source = true,
                                  .needs_only_a_place = true};

static void gain_xp(const Cast *cast, const Argument *arguments, Entity *target) {
    experience_gain(cast->world, cast_roll(cast, &arguments[0].formula, target));
}

const ActionType ACTION_GAIN_XP = {
    {"GainXp", {NEEDS("amount", PARAM_FORMULA)}}, .run = gain_xp, .on_source = true, .needs_only_a_place = true};

/* Only the knight keeps a block of stats, so others can gain only max-hp this way; a buff gives them the rest. */
static void boost(const Cast *cast, const Argument *arguments, Entity *target) {
    Ref stat = arguments[0].ref;
    int32_t amount = cast_roll(cast, &arguments[1].formula, target);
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
    {"Boost", {NEEDS_REF("stat", TABLE_STAT), MAY_HAVE("amount", PARAM_FORMULA, 1)}},
    .run = boost,
    .on_source = true,
};

static void refresh(const Cast *cast, const Argument *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    cooldown_clear_all(world, target);
    for (int32_t i = 0; target->role == ROLE_KNIGHT && i < arrcount(world->knight.gifts); i++)
        world->knight.gifts[i].countdown = 1;
}

const ActionType ACTION_REFRESH = {{.name = "Refresh"}, .run = refresh, .on_source = true};

static void delay_wave(const Cast *cast, const Argument *arguments, Entity *target) {
    int32_t turns = cast_roll(cast, &arguments[0].formula, target), *clock = &cast->world->floor.wave_clock;
    if (*clock) *clock = int_max(1, int_add(*clock, turns));
}

const ActionType ACTION_DELAY_WAVE = {
    {"DelayWave", {NEEDS("turns", PARAM_FORMULA)}}, .run = delay_wave, .on_source = true, .needs_only_a_place = true};

/* A boss still holds them shut. */
static void open_portals(const Cast *cast, const Argument *arguments, Entity *target) {
    (void)arguments, (void)target;
    cast_spend(cast, cast->world->entities.count);
    EACH_ENTITY (entity, cast->world)
        if (entity->role == ROLE_PORTAL) entity->marker.amount = 0;
}

const ActionType ACTION_OPEN_PORTALS = {
    {.name = "OpenPortals"}, .run = open_portals, .on_source = true, .needs_only_a_place = true};

static void story(const Cast *cast, const Argument *arguments, Entity *target) {
    (void)target;
    story_tell(cast->world, arguments[0].ref);
}

const ActionType ACTION_STORY = {
    {"Story", {NEEDS_REF("name", TABLE_NAME)}}, .run = story, .on_source = true, .needs_only_a_place = true};

static void say(const Cast *cast, const Argument *arguments, Entity *target) {
    event_emit(cast->world, EVENT_MESSAGE, target)->text = arguments[0].text;
}

const ActionType ACTION_SAY = {
    {"Say", {NEEDS("text", PARAM_TEXT)}}, .run = say, .on_source = true, .needs_only_a_place = true};
