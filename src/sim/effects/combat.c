#include "sim/effects/combat.h"

#include "sim/effects/reactions.h"
#include "sim/effects/spawn.h"
#include "sim/effects/triggers.h"
#include "sim/items/loot.h"
#include "sim/stats/creature.h"

/* This much armour halves damage. */
enum { ARMOUR_SCALE = 20, SHIELDED_PERCENT = 25, STAT_EFFECT_LIMIT = 10000 };

static bool is_shielded_from(const Entity *target, Cell from) {
    return entity_has_trait(target, TRAIT_SHIELDED) &&
           cell_direction(target->physics.cell, from) == target->physics.facing;
}

static int32_t bounded_stat(const World *world, const Entity *creature, Ref stat) {
    return int_clamp(creature_stat(world, creature, stat), -STAT_EFFECT_LIMIT, STAT_EFFECT_LIMIT);
}

/* In hundredths of a hit point. In whole ones, armour would round a small blow either to nothing or to all of it. */
int64_t combat_hundredths_taken(const Scope *scope, int32_t amount, Ref element, Cell from) {
    const World *world = scope->world;
    const Entity *target = scope->target;
    if (amount <= 0) return 0;
    int32_t might = target == scope->source ? 0 : int_clamp(scope_stat(scope, STAT_MIGHT), -100, STAT_EFFECT_LIMIT);
    int64_t taken = (int64_t)amount * (100 + might);
    int32_t block = bounded_stat(world, target, STAT_BLOCK), armour = bounded_stat(world, target, STAT_ARMOUR);
    if (block > 0 && taken > 100) taken = taken - 100 * block > 100 ? taken - 100 * block : 100;
    taken =
        armour >= 0 ? taken * ARMOUR_SCALE / (ARMOUR_SCALE + armour) : taken * (ARMOUR_SCALE - armour) / ARMOUR_SCALE;
    if (taken > (int64_t)INT32_MAX * 100) taken = (int64_t)INT32_MAX * 100;
    int32_t most_resistance = target->role == ROLE_KNIGHT ? world_mode(world)->most_resistance : 100;
    taken = taken * (100 - int_min(most_resistance, bounded_stat(world, target, STAT_RESISTANCE))) / 100;
    taken = taken * (100 - int_max(-STAT_EFFECT_LIMIT, creature_resistance(world, target, element))) / 100;
    if (scope->rank) taken = taken * (100 - int_min(100, bounded_stat(world, target, STAT_GIFT_RESISTANCE))) / 100;
    return is_shielded_from(target, from) ? taken * SHIELDED_PERCENT / 100 : taken;
}

static bool is_of_the_ground(const Cast *cast) {
    return cast->terrain || cast->by.role == ROLE_OBSTACLE;
}

int32_t combat_ground_damage(const World *world, Role target, int32_t amount) {
    return int_percent(amount, target == ROLE_ENEMY ? horde_hp_percent(world) : horde_damage_percent(world));
}

static Cause cause_of(const Cast *cast) {
    Actor by = cast->by;
    return (Cause){.enemy = by.role == ROLE_ENEMY ? by.kind : 0,
                   .hazard = by.role == ROLE_HAZARD ? by.kind : 0,
                   .terrain = cast->terrain,
                   .prop = by.role == ROLE_OBSTACLE ? by.kind : 0};
}

static bool causes_are_equal(Cause a, Cause b) {
    return a.enemy == b.enemy && a.hazard == b.hazard && a.terrain == b.terrain && a.prop == b.prop;
}

static void tally_harm(Knight *knight, Cause cause, int32_t amount) {
    int32_t i = 0;
    while (i < arrcount(knight->harms) && !causes_are_equal(knight->harms[i].cause, cause)) i++;
    if (i == arrcount(knight->harms)) arrput(knight->harms, ((Harm){.cause = cause}));
    knight->harms[i].amount = int_add(knight->harms[i].amount, amount);
}

static void drop_what_it_carries(World *world, Entity *enemy) {
    for (Entity *child = world_follow(world, enemy->family.first_child), *next; child; child = next) {
        next = world_follow(world, child->family.next_sibling);
        if (child->role == ROLE_ITEM) item_transfer(world, child, (ItemPlace){.cell = enemy->physics.cell}, true);
    }
}

void combat_dismiss(World *world, Entity *enemy) {
    drop_what_it_carries(world, enemy);
    event_emit(world, EVENT_VANISHED, enemy);
    entity_retire(world, enemy);
}

static void leave_spoils(const Cast *cast, Entity *enemy, HitKind hit) {
    World *world = cast->world;
    const EnemyDef *def = defs_enemy(world->defs, enemy->kind);
    Cell cell = enemy->physics.cell;
    EACH_THING_AT (thing, world, cell) cast_spend(cast, 1);
    int32_t xp = int_percent(enemy->status.xp, hit == HIT_TRAMPLE ? world_mode(world)->trample_xp : 100);
    if (xp > 0) spawn_announce(world, spawn_crystal(world, xp, cell), enemy);
    if (def->loot && world_mode(world)->drops && rng_percent(&world->loot_rng, def->loot_chance))
        loot_give(world, def->loot, (ItemPlace){.cell = cell}, true);
}

static void kill(const Cast *cast, Entity *target, HitKind hit) {
    World *world = cast->world;
    Event *event = event_emit(world, EVENT_DIED, target);
    event->by = cast->by;
    event->from = cast->origin;
    if (target->role == ROLE_ENEMY) {
        drop_what_it_carries(world, target);
        entity_retire(world, target);
        leave_spoils(cast, target, hit);
        if ((cast->side == SIDE_KNIGHT || is_of_the_ground(cast)) && sides_are_hostile(SIDE_KNIGHT, target->side))
            world->knight.kills = int_add(world->knight.kills, 1);
    } else {
        /* The knight and the hive stay where they fell, for the last screen to show. */
        entity_set(target, ENTITY_DEAD, true);
        entity_count(world, target, -1);
        world->knight.killer = cause_of(cast);
    }
    triggers_fire(world, target, TRIGGER_DEATH, cast->source, 0);
    Entity *killer = cast->side == SIDE_KNIGHT ? world_knight(world) : cast->source;
    if (entity_is_alive(killer)) triggers_fire(world, killer, TRIGGER_KILL, target, 0);
    if (hit == HIT_TRAMPLE && target->side != SIDE_KNIGHT && !world_is_lost(world))
        triggers_fire(world, world_knight(world), TRIGGER_CRUSH, target, 0);
}

/* `amount` is what gets through. */
static void wound(const Cast *cast, Entity *target, int32_t amount, HitKind hit, bool critical) {
    World *world = cast->world;
    Status *status = &target->status;
    Event *event = event_emit(world, EVENT_DAMAGED, target);
    event->by = cast->by;
    event->from = cast->origin;
    event->damaged.amount = amount;
    event->damaged.hp_before = status->hp;
    event->damaged.hp_after = status->hp = int_max(0, status->hp - amount);
    event->damaged.hit = hit;
    event->damaged.critical = critical;
    event->damaged.shielded = is_shielded_from(target, cast->origin);
    event->damaged.ability = cast->ability;
    event->damaged.buff = cast->buff;
    event->damaged.terrain = cast->terrain;
    event->damaged.credit = cast->credit;
    event->damaged.element = cast->element;
    if (target->role == ROLE_KNIGHT)
        tally_harm(&world->knight, cause_of(cast), event->damaged.hp_before - event->damaged.hp_after);

    if (status->hp == 0) {
        kill(cast, target, hit);
        return;
    }
    creature_set_awake(world, target, true);
    if (amount > 0 && target != cast->source) triggers_fire(world, target, TRIGGER_HURT, cast->source, amount);
}

static int32_t short_of_least_hp(const World *world, const Entity *target, int32_t amount) {
    int32_t percent = creature_stat(world, target, STAT_LEAST_HP);
    if (percent <= 0) return amount;
    int32_t least = int_max(1, int_percent(creature_stat(world, target, STAT_MAX_HP), percent));
    return int_clamp(target->status.hp - least, 0, amount);
}

void combat_damage(const Cast *cast, Entity *target, int32_t amount, HitKind hit) {
    World *world = cast->world;
    if (!creature_is_exposed(target)) return;
    Scope scope = cast_scope(cast, target);
    Cell cell = target->physics.cell;
    if (is_of_the_ground(cast)) amount = combat_ground_damage(world, target->role, amount);
    bool critical =
        amount > 0 && target != cast->source && rng_percent(&world->combat_rng, scope_stat(&scope, STAT_CRIT));
    if (critical) amount = int_add(amount, amount);
    int64_t hundredths = combat_hundredths_taken(&scope, amount, cast->element, cast->origin) + target->status.wound;
    target->status.wound = (int32_t)(hundredths % 100);
    wound(cast, target, short_of_least_hp(world, target, int_saturate(hundredths / 100)), hit, critical);
    ground_strike_for(cast, cell);
}

bool combat_trample(Cast cast, Entity *victim, int32_t blow) {
    if (entity_has_trait(victim, TRAIT_TRAMPLES) || !entity_is_alive(victim)) return false;
    cast.element = cast.world->defs->trample_element;
    if (victim->side != SIDE_KNIGHT)
        blow = int_add(blow, cast_roll(&cast, &world_mode(cast.world)->trample_damage, victim));
    combat_damage(&cast, victim, blow, HIT_TRAMPLE);
    return !entity_is_alive(victim);
}

void combat_slay(const Cast *cast, Entity *target) {
    if (entity_is_alive(target)) wound(cast, target, target->status.hp, HIT_PLAIN, false);
}

void combat_heal(World *world, Actor by, Entity *target, int32_t amount) {
    if (!entity_is_alive(target)) return;
    Event *event = event_emit(world, EVENT_HEALED, target);
    event->by = by;
    event->healed.amount = int_max(0, amount);
    event->healed.hp_before = target->status.hp;
    event->healed.hp_after =
        int_min(int_add(target->status.hp, event->healed.amount), creature_stat(world, target, STAT_MAX_HP));
    target->status.hp = event->healed.hp_after;
}

static bool announce_roll(World *world, const Entity *attacker, const Entity *target, bool hits) {
    if (!hits) event_emit(world, EVENT_MISSED, target)->by = actor_of(attacker);
    return hits;
}

bool combat_roll_hit(World *world, const Entity *attacker, const Entity *target, int32_t chance) {
    return announce_roll(world, attacker, target, rng_percent(&world->combat_rng, chance));
}

/* A forced roll still draws, so that the dice after it fall as they would after a real one. */
bool combat_roll_missile(World *world, const Entity *target, int32_t chance) {
    ForcedRolls *forced = &world->forced_rolls;
    bool hits = rng_percent(&world->combat_rng, chance);
    if (forced->on) {
        if (chance < 100 && forced->made < 64) forced->doubtful |= (uint64_t)1 << forced->made;
        hits = forced->made++ < forced->hits && chance > 0;
    }
    return announce_roll(world, world_knight(world), target, hits);
}
