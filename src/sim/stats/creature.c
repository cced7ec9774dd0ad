#include "sim/stats/creature.h"

/* The order in which perks are walked; the run's twists, gifts and relics follow, and then any creature's buffs. */
enum {
    STEP_OWN,
    STEP_HERO,
    STEP_DIFFICULTY,
    STEP_TASK,
    STEP_FIRST_SLOT,
    STEP_FIRST_TWIST = STEP_FIRST_SLOT + SLOT_COUNT
};

static int32_t first_gift_step(const World *world) {
    return STEP_FIRST_TWIST + world_twist_count(world);
}

static int32_t first_relic_step(const World *world) {
    return first_gift_step(world) + arrcount(world->knight.gifts);
}

static HeldPerks knight_perks(const World *world, int32_t step) {
    if (step == STEP_OWN) return (HeldPerks){.perks = &world_hero(world)->perks};
    if (step == STEP_HERO) return (HeldPerks){.perks = &defs_hero(world->defs, world->setup.hero)->perks};
    if (step == STEP_DIFFICULTY)
        return (HeldPerks){.perks = &defs_difficulty(world->defs, world->setup.difficulty)->perks};
    if (step == STEP_TASK)
        return (HeldPerks){.perks = world_has_open_task(world) ? &defs_task(world->defs, world->floor.task.kind)->perks
                                                               : NULL};
    if (step >= first_relic_step(world))
        return (HeldPerks){.perks =
                               &defs_relic(world->defs, world->knight.relics[step - first_relic_step(world)])->perks};
    if (step >= first_gift_step(world)) {
        const HeldGift *held = &world->knight.gifts[step - first_gift_step(world)];
        return (HeldPerks){
            .perks = &defs_gift(world->defs, held->gift)->perks, .rank = held->rank, .credit.gift = held->gift};
    }
    if (step >= STEP_FIRST_TWIST) return (HeldPerks){.perks = &world_twist(world, step - STEP_FIRST_TWIST)->perks};
    Slot slot = (Slot)(step - STEP_FIRST_SLOT);
    const Entity *item = world_equipped(world, slot);
    if (!item || (slot == SLOT_HAND && item_is_wearable(item_def(world, item)))) return (HeldPerks){0};
    return (HeldPerks){
        .perks = &item_def(world, item)->perks, .increment = item->item.increment, .credit.item = item->kind};
}

static HeldPerks buff_perks(const World *world, const Buff *buff) {
    return (HeldPerks){.perks = &defs_buff(world->defs, buff->kind)->perks,
                       .rank = buff->rank,
                       .stacks = buff->stacks,
                       .amount = buff->amount,
                       .credit = buff->credit,
                       .applier_stats = &buff->stats};
}

static HeldPerks affix_perks(const World *world, const Entity *elite) {
    return (HeldPerks){.perks = &defs_affix(world->defs, elite->affix)->perks};
}

bool creature_next_perks(const World *world, const Entity *creature, PerkCursor *cursor, HeldPerks *held) {
    if (creature->role == ROLE_ENEMY && cursor->step < (creature->affix ? 2 : 1)) {
        *held = cursor->step++ == STEP_OWN ? (HeldPerks){.perks = &defs_enemy(world->defs, creature->kind)->perks}
                                           : affix_perks(world, creature);
        return true;
    }
    while (creature->role == ROLE_KNIGHT && cursor->step < first_relic_step(world) + arrcount(world->knight.relics)) {
        *held = knight_perks(world, cursor->step++);
        if (held->perks) return true;
    }
    EACH_BUFF (buff, world, creature) {
        if (buff->handle.generation <= cursor->last_buff_id) continue;
        cursor->last_buff_id = buff->handle.generation;
        *held = buff_perks(world, buff);
        return true;
    }
    return false;
}

/* A modifier never reads its bearer's stats, so no stat can depend on itself. */
static int32_t modifier_amount(const World *world, const HeldPerks *held, const Modifier *modifier) {
    Scope scope = {.world = world,
                   .source_stats = held->applier_stats,
                   .rank = held->rank,
                   .stacks = held->stacks,
                   .increment = held->increment,
                   .amount = held->amount,
                   .is_modifier = true};
    return formula_expect(&modifier->amount, &scope);
}

static int32_t modified_by(const World *world, HeldPerks held, Ref stat, int32_t value) {
    for (int32_t i = 0; i < held.perks->modify.count; i++)
        if (held.perks->modify.items[i].stat == stat)
            value = int_add(value, modifier_amount(world, &held, &held.perks->modify.items[i]));
    return value;
}

static bool is_modified(const Entity *creature) {
    return creature->status.first_buff || creature->affix;
}

static int32_t modified(const World *world, const Entity *creature, Ref stat, int32_t value) {
    if (creature->affix) value = modified_by(world, affix_perks(world, creature), stat, value);
    EACH_BUFF (buff, world, creature) value = modified_by(world, buff_perks(world, buff), stat, value);
    return value;
}

/* With no `rng`, dice count as their average. The formula sees `damage` itself without modifiers, so that it cannot
 * depend on itself. */
static int32_t roll_damage_formula(const World *world, const Entity *enemy, const EnemyDef *def, Rng *rng) {
    StatBlock stats = def->stats;
    bool reads_modifiers = is_modified(enemy) && world->defs->corrections.modified_stats;
    for (Ref stat = 1; reads_modifiers && stat <= defs_count(world->defs, TABLE_STAT); stat++)
        if (stat != STAT_DAMAGE) stats.of[stat] = modified(world, enemy, stat, stats.of[stat]);
    return formula_roll(&def->blow, &(Scope){.world = world, .source_stats = &stats}, rng);
}

static int32_t base_damage(const World *world, const Entity *enemy, Rng *rng) {
    const EnemyDef *def = defs_enemy(world->defs, enemy->kind);
    int32_t damage = def->blow.count ? roll_damage_formula(world, enemy, def, rng) : def->stats.of[STAT_DAMAGE];
    return int_percent(damage, int_add(100, enemy->status.power));
}

static int32_t base_stat(const World *world, const Entity *creature, Ref stat) {
    if (stat == STAT_MAX_HP) return creature->status.max_hp;
    if (creature->role != ROLE_ENEMY) return 0;
    if (stat == STAT_DAMAGE) return base_damage(world, creature, NULL);
    return defs_enemy(world->defs, creature->kind)->stats.of[stat];
}

int32_t creature_stat(const World *world, const Entity *creature, Ref stat) {
    if (stat == STAT_HP) return creature->status.hp;
    if (creature->role == ROLE_KNIGHT) return world->knight.stats.of[stat];
    int32_t value = base_stat(world, creature, stat);
    if (is_modified(creature)) value = modified(world, creature, stat, value);
    return stat == STAT_MAX_HP ? int_max(1, value) : value;
}

static void total_knight_stats(World *world, const Entity *knight) {
    int32_t *stats = world->knight.stats.of;
    world->knight.stats = world_hero(world)->stats;
    stats[STAT_MAX_HP] = knight->status.max_hp;
    for (Ref stat = 1; stat < STAT_LIMIT; stat++) stats[stat] = int_add(stats[stat], world->knight.boosts.of[stat]);
    HeldPerks held;
    for (PerkCursor cursor = {0}; creature_next_perks(world, knight, &cursor, &held);) {
        for (int32_t i = 0; i < held.perks->modify.count; i++) {
            const Modifier *modifier = &held.perks->modify.items[i];
            stats[modifier->stat] = int_add(stats[modifier->stat], modifier_amount(world, &held, modifier));
        }
    }
    stats[STAT_MAX_HP] = int_max(1, stats[STAT_MAX_HP]);
}

void creature_refresh(World *world, Entity *creature) {
    Status *status = &creature->status;
    status->traits = status->triggers = 0;
    HeldPerks held;
    for (PerkCursor cursor = {0}; creature_next_perks(world, creature, &cursor, &held);) {
        status->traits |= held.perks->traits;
        for (int32_t i = 0; i < held.perks->triggers.count; i++)
            status->triggers |= 1u << held.perks->triggers.items[i].on;
    }
    if (creature->role == ROLE_KNIGHT) {
        total_knight_stats(world, creature);
        bool has_attack = world_equipped(world, SLOT_HAND) || world->knight.stats.of[STAT_DAMAGE] > 0;
        if (has_attack && !entity_has_trait(creature, TRAIT_DISARMED)) status->traits |= trait_bit(TRAIT_ARMED);
    }
    entity_note_upkeep(world, creature);
    if (entity_has_trait(creature, TRAIT_STUNNED)) creature_interrupt(creature);
    status->hp = int_min(status->hp, creature_stat(world, creature, STAT_MAX_HP));
}

void knight_take_perks(World *world) {
    Entity *knight = world_knight(world);
    int32_t old_max = world->knight.stats.of[STAT_MAX_HP];
    creature_refresh(world, knight);
    if (entity_is_alive(knight)) knight->status.hp += int_max(0, world->knight.stats.of[STAT_MAX_HP] - old_max);
}

void creatures_refresh(World *world) {
    creature_refresh(world, world_knight(world));
    for (Buff *buff = pool_from(&world->buffs, 0); buff; buff = pool_from(&world->buffs, buff->handle.index + 1)) {
        Entity *bearer = world_entity(world, buff->bearer);
        if (world_follow_buff(world, bearer->status.first_buff) == buff) creature_refresh(world, bearer);
    }
    /* Every elite is among those that have upkeep, which spares a look at the whole horde. */
    for (int32_t slot = 0; slot < world->entities.end; slot++) {
        Entity *entity = pool_slot(&world->entities, slot);
        if (world->upkept[slot] && entity->affix) creature_refresh(world, entity);
    }
}

int32_t creature_roll_blow(World *world, const Entity *enemy) {
    return modified(world, enemy, STAT_DAMAGE, base_damage(world, enemy, &world->combat_rng));
}

const Entity *creature_first_exposed(const World *world, Cell cell) {
    EACH_ENEMY_AT (enemy, world, cell)
        if (creature_is_exposed(enemy)) return enemy;
    return NULL;
}

const Entity *creature_first_foe(const World *world, Cell cell) {
    const Entity *enemy = creature_first_exposed(world, cell);
    return enemy && sides_are_hostile(SIDE_KNIGHT, enemy->side) ? enemy : NULL;
}

void creature_set_awake(World *world, Entity *enemy, bool awake) {
    if (enemy->role != ROLE_ENEMY || entity_has(enemy, ENTITY_AWAKE) == awake) return;
    entity_set(enemy, ENTITY_AWAKE, awake);
    creature_interrupt(enemy);
    event_emit(world, awake ? EVENT_WOKE : EVENT_SLEPT, enemy);
}

void creature_interrupt(Entity *creature) {
    creature->behaviour.windup = creature->behaviour.windup_turns = 0;
    creature->behaviour.aim = (Aim){0};
}

int32_t creature_hit_chance(const World *world, int32_t accuracy, const Entity *target) {
    int32_t evasion = target ? int_clamp(creature_stat(world, target, STAT_EVASION), 0, 100) : 0;
    return int_percent(int_clamp(accuracy, 0, 100), 100 - evasion);
}

int32_t creature_resistance(const World *world, const Entity *creature, Ref element) {
    if (!element) return 0;
    const ElementDef *def = defs_element(world->defs, element);
    int32_t percent = creature_stat(world, creature, def->resistance);
    if (def->kind_of)
        percent = int_add(percent, creature_stat(world, creature, defs_element(world->defs, def->kind_of)->resistance));
    return int_min(percent, 100);
}
