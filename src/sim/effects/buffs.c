#include "sim/effects/buffs.h"

#include "sim/stats/creature.h"

enum { BUFFS_PER_BEARER = 64 };

/* Takes the buff by value, since its own actions may remove it. */
static void run_actions(World *world, Buff buff, Entity *bearer, OpList actions) {
    Cast cast = cast_from(world, bearer);
    cast.source = world_entity(world, buff.applier.handle);
    cast.by = buff.applier;
    cast.buff = buff.kind;
    cast.terrain = buff.terrain;
    cast.credit = buff.credit;
    cast.element = defs_buff(world->defs, buff.kind)->element;
    cast.side = buff.side;
    cast.stats = &buff.stats;
    cast.rank = buff.rank;
    cast.stacks = buff.stacks;
    cast.amount = buff.amount;
    cast_apply_to(cast, actions, bearer);
}

static StatBlock applier_stats(const Cast *cast) {
    Scope scope = cast_scope(cast, NULL);
    StatBlock stats = {0};
    for (Ref stat = 1; stat <= defs_count(cast->world->defs, TABLE_STAT); stat++)
        stats.of[stat] = scope_stat(&scope, stat);
    return stats;
}

static void note_applier(const Cast *cast, const StatBlock *stats, Buff *buff) {
    buff->stats = *stats;
    buff->applier = cast->by;
    buff->side = cast->side;
    buff->terrain = cast->terrain;
    buff->credit = cast_lasting_credit(cast);
    buff->rank = cast->rank;
    buff->amount = cast->amount;
}

/* Of one kind, or of any if that is 0. */
static int32_t count_copies(const World *world, const Entity *bearer, Ref kind) {
    int32_t count = 0;
    EACH_BUFF (buff, world, bearer) count += !kind || buff->kind == kind;
    return count;
}

static Buff *add_buff(World *world, Entity *bearer, Ref kind) {
    Handle handle;
    Buff *buff = pool_acquire(&world->buffs, &handle);
    *buff = (Buff){.handle = handle, .kind = kind, .stacks = 1};
    buff_attach(world, buff, bearer);
    return buff;
}

static bool is_put_out(const World *world, const BuffDef *def, const Entity *bearer) {
    Cell cell = bearer->physics.cell;
    return ground_absorbs(world, cell, def->element) && terrain_touches(world, ground_terrain(world, cell), bearer);
}

/* One who is proof against an element does not catch it. */
static bool is_resisted(const World *world, const BuffDef *def, const Entity *bearer) {
    bool is_proof = def->harmful && creature_resistance(world, bearer, def->element) >= 100;
    return (bearer->status.traits & def->resisted_by) || is_proof || is_put_out(world, def, bearer);
}

void buff_apply(const Cast *cast, Entity *bearer, Ref kind, int32_t turns) {
    World *world = cast->world;
    const BuffDef *def = defs_buff(world->defs, kind);
    const Buff *held_buff = buff_find(world, bearer, kind);
    Buff *buff = held_buff ? pool_get(&world->buffs, held_buff->handle) : NULL;
    if (is_resisted(world, def, bearer) || (buff && def->stacking == STACKING_KEEP)) return;
    int32_t held = count_copies(world, bearer, 0);
    if (world->buffs.count >= ENTITY_LIMIT || (!buff && held >= BUFFS_PER_BEARER)) return;
    cast_spend(cast, held);
    if (turns <= 0) turns = def->turns;
    StatBlock stats = applier_stats(cast); /* before the buff adds to them, if he is its bearer too */

    bool is_separate = def->stacking == STACKING_SEPARATE && count_copies(world, bearer, kind) < def->max_stacks;
    if (!buff || (is_separate && held < BUFFS_PER_BEARER)) {
        buff = add_buff(world, bearer, kind);
    } else if (def->stacking == STACKING_EXTEND) {
        turns = int_add(buff->turns, turns);
    } else {
        buff->age = 0;
        if (def->stacking == STACKING_INTENSIFY) buff->stacks = int_min(buff->stacks + 1, def->max_stacks);
    }
    buff->turns = turns;
    note_applier(cast, &stats, buff);
    creature_refresh(world, bearer);

    Event *event = event_emit(world, EVENT_BUFF_APPLIED, bearer);
    event->by = cast->by;
    event->buff_applied.buff = kind;
    event->buff_applied.stacks = buff->stacks;
    if (def->on_apply.count) run_actions(world, *buff, bearer, def->on_apply);
}

static void remove_buff(World *world, const Buff *buff, Entity *bearer) {
    Buff removed = *buff;
    buff_detach(world, buff, bearer);
    creature_refresh(world, bearer);
    event_emit(world, EVENT_BUFF_REMOVED, bearer)->buff_removed.buff = removed.kind;
    run_actions(world, removed, bearer, defs_buff(world->defs, removed.kind)->on_remove);
}

void buffs_remove(World *world, Entity *bearer, Ref kind) {
    int32_t newest =
        world->buffs.last_generation; /* so that a buff which an on-remove action applies is not removed too */
    const Buff *buff = world_follow_buff(world, bearer->status.first_buff);
    while (buff && buff->handle.generation <= newest && entity_is_alive(bearer)) {
        bool goes = kind ? buff->kind == kind : defs_buff(world->defs, buff->kind)->harmful;
        if (goes) remove_buff(world, buff, bearer);
        buff = world_follow_buff(world, goes ? bearer->status.first_buff : buff->next);
    }
}

static void age_buff(World *world, Buff *buff) {
    Entity *bearer = world_entity(world, buff->bearer);
    const BuffDef *def = defs_buff(world->defs, buff->kind);
    Handle handle = buff->handle;
    if (!entity_is_alive(bearer)) return;
    if (is_put_out(world, def, bearer)) {
        remove_buff(world, buff, bearer);
        return;
    }
    buff->age = int_add(buff->age, 1);
    if (def->on_tick.count && buff->age % def->every == 0) run_actions(world, *buff, bearer, def->on_tick);
    if (pool_get(&world->buffs, handle) && entity_is_alive(bearer) && buff->turns && buff->age >= buff->turns)
        remove_buff(world, buff, bearer);
}

void buffs_age(World *world) {
    int32_t newest = world->buffs.last_generation; /* one that a tick applies starts to age next turn */
    for (int32_t slot = 0; slot < world->buffs.end && !world_is_lost(world); slot++) {
        int32_t generation = world->buffs.generations[slot];
        if (generation && generation <= newest) age_buff(world, pool_slot(&world->buffs, slot));
    }
}
