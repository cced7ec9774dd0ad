#include "sim/progress/gifts.h"

#include "sim/aim/shape.h"
#include "sim/effects/cast.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"

/* How likely each is to be offered: what he holds comes up more often, so that a build gets finished. */
enum { WEIGHT_NEW = 2, WEIGHT_PARTNER = 4, WEIGHT_HELD = 5 };

/* The count of his gifts, if he does not have it. */
static int32_t index_of(const World *world, Ref gift) {
    int32_t index = 0;
    while (index < arrcount(world->knight.gifts) && world->knight.gifts[index].gift != gift) index++;
    return index;
}

const HeldGift *gift_held(const World *world, Ref gift) {
    int32_t index = index_of(world, gift);
    return index < arrcount(world->knight.gifts) ? &world->knight.gifts[index] : NULL;
}

Scope gift_scope(const World *world, int32_t rank) {
    return (Scope){.world = world, .source = world_knight(world), .rank = rank};
}

static const AbilityDef *ability_of(const World *world, Ref gift) {
    return defs_ability(world->defs, defs_gift(world->defs, gift)->ability);
}

int32_t gift_period(const World *world, Ref gift, int32_t rank) {
    Scope scope = gift_scope(world, rank);
    return int_max(1, cooldown_length(&scope, ability_of(world, gift)));
}

void gift_footprint(const World *world, const HeldGift *held, Cell origin, Direction facing, Cell **cells) {
    if (!defs_gift(world->defs, held->gift)->ability) return;
    const AbilityDef *ability = ability_of(world, held->gift);
    Scope scope = gift_scope(world, held->rank);
    shape_cells(&scope, ability, origin, shape_aim_itself(&scope, ability, origin, facing), cells);
}

/* More max-hp comes with the hp to fill it. */
static void take_effect(World *world) {
    Entity *knight = world_knight(world);
    int32_t old_max = world->knight.stats.of[STAT_MAX_HP];
    creature_refresh(world, knight);
    knight->status.hp += int_max(0, world->knight.stats.of[STAT_MAX_HP] - old_max);
}

void gift_grant(World *world, Ref gift) {
    if (!gift_held(world, gift)) arrput(world->knight.gifts, ((HeldGift){.gift = gift, .countdown = 1}));
    HeldGift *held = &world->knight.gifts[index_of(world, gift)];
    Event *event = event_emit(world, EVENT_GIFT_GAINED, world_knight(world));
    event->gift_gained.gift = gift;
    event->gift_gained.rank = ++held->rank;
    take_effect(world);
}

static bool has_nothing_to_hit(World *world, const HeldGift *held) {
    const AbilityDef *ability = ability_of(world, held->gift);
    if (ability->aim != AIM_NEAREST && ability->shape != SHAPE_CHAIN && ability->shape != SHAPE_NEAREST) return false;
    const Physics *knight = &world_knight(world)->physics;
    arrclear(world->scratch.found);
    gift_footprint(world, held, knight->cell, knight->facing, &world->scratch.found);
    return arrcount(world->scratch.found) == 0;
}

void gifts_fire(World *world) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts) && !world_is_lost(world); i++) {
        HeldGift *held = &world->knight.gifts[i];
        Ref ability = defs_gift(world->defs, held->gift)->ability;
        if (held->countdown > 1) {
            held->countdown--;
        } else if (ability && !has_nothing_to_hit(world, held)) {
            held->countdown = gift_period(world, held->gift, held->rank);
            Cast cast = cast_from(world, world_knight(world));
            cast.rank = held->rank;
            cast.credit.gift = held->gift;
            cast_ability_unaimed(cast, ability);
        }
    }
}

static bool has_free_slot(const World *world, bool passive) {
    int32_t used = 0;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        used += (defs_gift(world->defs, world->knight.gifts[i].gift)->type == GIFT_PASSIVE) == passive;
    return used < (passive ? world_mode(world)->passive_slots : world_mode(world)->gift_slots);
}

static bool is_partner_of_one_held(const World *world, Ref passive) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        if (defs_gift(world->defs, world->knight.gifts[i].gift)->partner == passive) return true;
    return false;
}

static int32_t offer_weight(const World *world, Ref gift) {
    const GiftDef *def = defs_gift(world->defs, gift);
    const HeldGift *held = gift_held(world, gift);
    for (int32_t i = 0; i < OFFER_COUNT; i++)
        if (world->knight.offers[i] == gift) return 0;
    if (held) return held->rank < def->ranks ? WEIGHT_HELD : 0;
    if (gift == world->setup.banned_gift || def->type == GIFT_EVOLUTION || gift_held(world, def->evolves_into))
        return 0;
    if (!has_free_slot(world, def->type == GIFT_PASSIVE)) return 0;
    return is_partner_of_one_held(world, gift) ? WEIGHT_PARTNER : WEIGHT_NEW;
}

static Ref draw_offer(World *world, bool actives_only) {
    Ref drawn = 0;
    int32_t total = 0;
    for (Ref gift = 1; gift <= defs_count(world->defs, TABLE_GIFT); gift++) {
        if (actives_only && defs_gift(world->defs, gift)->type == GIFT_PASSIVE) continue;
        if (rng_reservoir_pick(&world->gift_rng, &total, offer_weight(world, gift))) drawn = gift;
    }
    return drawn;
}

void gifts_offer(World *world) {
    Ref *offers = world->knight.offers;
    bool is_first_pick = world->knight.level - world->knight.picks == 1;
    for (int32_t i = 0; i < OFFER_COUNT; i++) offers[i] = 0;
    if (is_first_pick && world->setup.first_gift) {
        offers[0] = world->setup.first_gift;
        return;
    }
    for (int32_t i = 0; i < OFFER_COUNT; i++) {
        /* One offer always fires, and on the first pick all do. */
        offers[i] = draw_offer(world, i == 0 || is_first_pick);
        if (!offers[i]) offers[i] = draw_offer(world, false);
    }
}

void gifts_take_offer(World *world, int32_t choice) {
    gift_grant(world, world->knight.offers[choice]);
    world->knight.picks--;
    for (int32_t i = 0; i < OFFER_COUNT; i++) world->knight.offers[i] = 0;
}

void gifts_evolve(World *world) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        HeldGift *held = &world->knight.gifts[i];
        const GiftDef *def = defs_gift(world->defs, held->gift);
        if (!def->evolves_into || held->rank < def->ranks || gift_held(world, def->evolves_into)) continue;
        if (def->partner && !gift_held(world, def->partner)) continue;
        Event *event = event_emit(world, EVENT_GIFT_EVOLVED, world_knight(world));
        event->gift_evolved.gift = def->evolves_into;
        event->gift_evolved.was = held->gift;
        *held = (HeldGift){.gift = def->evolves_into, .rank = 1, .countdown = 1};
        take_effect(world);
        return;
    }
}
