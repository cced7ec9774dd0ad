#include "sim/progress/gifts.h"

#include "sim/aim/shape.h"
#include "sim/effects/cast.h"
#include "sim/progress/slots.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"

Ref gift_stem(const Defs *defs, Ref gift) {
    Ref stem = defs_gift(defs, gift)->stem;
    return stem ? stem : gift;
}

const HeldGift *gift_held_kin(const World *world, Ref gift) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        if (gift_stem(world->defs, world->knight.gifts[i].gift) == gift_stem(world->defs, gift))
            return &world->knight.gifts[i];
    return NULL;
}

const HeldGift *gift_held(const World *world, Ref gift) {
    const HeldGift *kin = gift_held_kin(world, gift);
    return kin && (kin->gift == gift || !defs_gift(world->defs, gift)->stem) ? kin : NULL;
}

Scope gift_scope(const World *world, int32_t rank) {
    return (Scope){.world = world, .source = world_knight(world), .rank = rank};
}

static const AbilityDef *ability_of(const World *world, Ref gift) {
    return defs_ability(world->defs, defs_gift(world->defs, gift)->ability);
}

/* Turns from one firing to the next, with haste counted. */
static int32_t gift_period(const World *world, Ref gift, int32_t rank) {
    Scope scope = gift_scope(world, rank);
    return int_max(1, cooldown_length(&scope, ability_of(world, gift)));
}

bool gift_fires_both_ways(const Scope *scope, const AbilityDef *ability) {
    if (!entity_has_trait(scope->source, TRAIT_TWO_FACED) || ability->aim == AIM_NEAREST) return false;
    Shape shape = ability->shape;
    return shape == SHAPE_ADJACENT || shape == SHAPE_LINE || shape == SHAPE_PIERCING_LINE || shape == SHAPE_CONE ||
           shape == SHAPE_ARC || (shape == SHAPE_BLAST && shape_range(scope, ability) > 0);
}

void gift_footprint(const World *world, const HeldGift *held, Cell origin, Direction facing, Cell **cells) {
    if (!defs_gift(world->defs, held->gift)->ability) return;
    const AbilityDef *ability = ability_of(world, held->gift);
    Scope scope = gift_scope(world, held->rank);
    shape_cells(&scope, ability, origin, shape_aim_itself(&scope, ability, origin, facing), cells);
    if (gift_fires_both_ways(&scope, ability))
        shape_cells(&scope, ability, origin, shape_aim_itself(&scope, ability, origin, direction_turn(facing, 2)),
                    cells);
}

void gift_grant(World *world, Ref gift) {
    if (!gift_held_kin(world, gift)) arrput(world->knight.gifts, ((HeldGift){.gift = gift, .countdown = 1}));
    HeldGift *held = &world->knight.gifts[gift_held_kin(world, gift) - world->knight.gifts];
    if (!gift_held(world, gift)) {
        event_emit(world, EVENT_GIFT_FORKED, world_knight(world))->gift_forked = (GiftEvolvedEvent){gift, held->gift};
        held->gift = gift;
    }
    held->rank++;
    event_emit(world, EVENT_GIFT_GAINED, world_knight(world))->gift_gained = (GiftGainedEvent){held->gift, held->rank};
    knight_take_perks(world);
}

static bool has_nothing_to_hit(World *world, const HeldGift *held) {
    const AbilityDef *ability = ability_of(world, held->gift);
    if (ability->aim != AIM_NEAREST && ability->shape != SHAPE_CHAIN && ability->shape != SHAPE_NEAREST) return false;
    const Physics *knight = &world_knight(world)->physics;
    arrclear(world->scratch.found);
    gift_footprint(world, held, knight->cell, knight->facing, &world->scratch.found);
    return arrcount(world->scratch.found) == 0;
}

static void fire(World *world, HeldGift held) {
    Ref ability = defs_gift(world->defs, held.gift)->ability;
    Cast cast = cast_from(world, world_knight(world));
    cast.rank = held.rank;
    cast.credit.gift = held.gift;
    cast_ability_unaimed(cast, ability);
    Scope scope = gift_scope(world, held.rank);
    if (!gift_fires_both_ways(&scope, defs_ability(world->defs, ability))) return;
    cast.aim.direction = direction_turn(cast.aim.direction, 2);
    cast_ability_unaimed(cast, ability);
}

void gifts_fire(World *world) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts) && !world_is_lost(world); i++) {
        HeldGift *held = &world->knight.gifts[i];
        Ref ability = defs_gift(world->defs, held->gift)->ability;
        if (held->countdown > 1) {
            held->countdown--;
        } else if (ability && !has_nothing_to_hit(world, held)) {
            held->countdown = gift_period(world, held->gift, held->rank);
            fire(world, *held);
        }
    }
}

int32_t gift_branches(const World *world, Ref gift, Ref branches[OFFER_COUNT]) {
    RefList forks = defs_gift(world->defs, gift)->forks;
    int32_t count = 0;
    for (int32_t i = 0; world_mode(world)->draft.forks && i < forks.count; i++)
        if (defs_gift(world->defs, forks.items[i])->stem == gift) branches[count++] = forks.items[i];
    return count;
}

bool gift_forks_next(const World *world, Ref gift) {
    const HeldGift *held = gift_held(world, gift);
    Ref branches[OFFER_COUNT];
    return held && held->rank + 1 >= defs_gift(world->defs, gift)->fork_rank &&
           gift_branches(world, held->gift, branches);
}

bool gift_is_banished(const World *world, Ref gift) {
    for (int32_t i = 0; i < arrcount(world->knight.banished); i++)
        if (world->knight.banished[i] == gift) return true;
    return false;
}

static bool can_evolve(const World *world, const HeldGift *held) {
    const GiftDef *def = defs_gift(world->defs, held->gift);
    if (!def->evolves_into || held->rank < def->ranks || gift_held(world, def->evolves_into)) return false;
    if (world->knight.level < gift_evolution_level(world)) return false;
    return !gift_is_banished(world, def->evolves_into) && (!def->partner || gift_held(world, def->partner));
}

const HeldGift *gift_ready_to_become(const World *world, Ref evolution) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        const HeldGift *held = &world->knight.gifts[i];
        if ((!evolution || defs_gift(world->defs, held->gift)->evolves_into == evolution) && can_evolve(world, held))
            return held;
    }
    return NULL;
}

void gift_evolve(World *world, const HeldGift *ready) {
    Ref evolution = defs_gift(world->defs, ready->gift)->evolves_into;
    event_emit(world, EVENT_GIFT_EVOLVED, world_knight(world))->gift_evolved =
        (GiftEvolvedEvent){evolution, ready->gift};
    world->knight.gifts[ready - world->knight.gifts] = (HeldGift){.gift = evolution, .rank = 1, .countdown = 1};
    knight_take_perks(world);
}

void gifts_evolve(World *world) {
    const HeldGift *ready = gift_ready_to_become(world, 0);
    if (ready) gift_evolve(world, ready);
}
