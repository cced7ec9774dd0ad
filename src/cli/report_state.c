#include "cli/json.h"
#include "cli/report.h"
#include "record/state/describe.h"
#include "sim/items/pack.h"
#include "sim/progress/road.h"
#include "sim/state/schema.h"
#include "sim/stats/creature.h"

static void add_creature(Buffer *out, const World *world, const Entity *creature) {
    json_cell(out, "at", creature->physics.cell);
    json_number(out, "hp", creature->status.hp);
    json_number(out, "max-hp", creature_stat(world, creature, STAT_MAX_HP));
    json_open(out, "buffs", '[');
    EACH_BUFF (buff, world, creature) report_ref(out, NULL, world->defs, TABLE_BUFF, buff->kind);
    json_close(out, ']');
}

static void add_stats(Buffer *out, const World *world, const Entity *creature) {
    json_open(out, "stats", '{');
    for (Ref stat = 1; stat <= defs_count(world->defs, TABLE_STAT); stat++) {
        int32_t value = creature_stat(world, creature, stat);
        if (value) json_number(out, defs_head(world->defs, TABLE_STAT, stat)->id, value);
    }
    json_close(out, '}');
}

static void add_item(Buffer *out, const World *world, const Entity *item) {
    json_open(out, NULL, '{');
    report_ref(out, "item", world->defs, TABLE_ITEM, item->kind);
    json_number(out, "id", item->handle.generation);
    if (entity_has(item, ENTITY_COLLIDES)) json_cell(out, "at", item->physics.cell);
    json_number(out, "value", item->item.value);
    json_number(out, "increment", item->item.increment);
    json_bool(out, "cursed", entity_has(item, ENTITY_CURSED));
    json_close(out, '}');
}

static void add_belongings(Buffer *out, const World *world) {
    const Entity *wielded = world_equipped(world, SLOT_HAND);
    if (wielded)
        json_number(out, "wielding", wielded->handle.generation);
    else
        json_text(out, "wielding", NULL);
    json_open(out, "wearing", '[');
    for (Slot slot = SLOT_BODY; slot < SLOT_COUNT; slot++)
        if (world_equipped(world, slot)) json_number(out, NULL, world_equipped(world, slot)->handle.generation);
    json_close(out, ']');
    json_open(out, "pack", '[');
    EACH_CHILD (child, world, world_knight(world)) {
        if (child->role == ROLE_ITEM) add_item(out, world, child);
    }
    json_close(out, ']');
}

static void add_refs(Buffer *out, const char *key, const Defs *defs, TableId table, const Ref *refs, int32_t count) {
    json_open(out, key, '[');
    for (int32_t i = 0; i < count; i++)
        if (refs[i]) report_ref(out, NULL, defs, table, refs[i]);
    json_close(out, ']');
}

static void add_draft(Buffer *out, const World *world) {
    const Knight *knight = &world->knight;
    json_number(out, "picks", knight->picks);
    add_refs(out, "offers", world->defs, TABLE_GIFT, knight->offers, OFFER_COUNT);
    json_number(out, "rerolls", knight->tokens[TOKEN_REROLL]);
    json_number(out, "skips", knight->tokens[TOKEN_SKIP]);
    json_number(out, "banishes", knight->tokens[TOKEN_BANISH]);
    add_refs(out, "banished", world->defs, TABLE_GIFT, knight->banished, arrcount(knight->banished));
    add_refs(out, "relics", world->defs, TABLE_RELIC, knight->relics, arrcount(knight->relics));
    add_refs(out, "relic-offers", world->defs, TABLE_RELIC, knight->relic_offers, OFFER_COUNT);
}

static void add_knight(Buffer *out, const World *world) {
    const Knight *knight = &world->knight;
    json_open(out, "knight", '{');
    add_creature(out, world, world_knight(world));
    json_number(out, "xp", knight->xp);
    json_number(out, "level", knight->level);
    json_number(out, "kills", knight->kills);
    json_number(out, "gold", knight->gold);
    add_belongings(out, world);
    json_open(out, "gifts", '[');
    for (int32_t i = 0; i < arrcount(knight->gifts); i++) {
        json_open(out, NULL, '{');
        report_ref(out, "gift", world->defs, TABLE_GIFT, knight->gifts[i].gift);
        json_number(out, "rank", knight->gifts[i].rank);
        json_close(out, '}');
    }
    json_close(out, ']');
    add_draft(out, world);
    add_stats(out, world, world_knight(world));
    json_close(out, '}');
}

static void add_enemy(Buffer *out, const World *world, const Entity *enemy) {
    json_open(out, NULL, '{');
    report_actor(out, "name", world->defs, actor_of(enemy));
    report_ref(out, "kind", world->defs, TABLE_ENEMY, enemy->kind);
    add_creature(out, world, enemy);
    json_bool(out, "awake", entity_has(enemy, ENTITY_AWAKE));
    if (enemy->affix) report_ref(out, "affix", world->defs, TABLE_AFFIX, enemy->affix);
    if (enemy->behaviour.windup) report_ref(out, "winding-up", world->defs, TABLE_ABILITY, enemy->behaviour.windup);
    add_stats(out, world, enemy);
    json_close(out, '}');
}

static void add_thing(Buffer *out, const World *world, const Entity *thing) {
    json_open(out, NULL, '{');
    json_text(out, "role", ROLE_NAMES[thing->role]);
    json_text(out, "kind", describe_kind(world->defs, actor_of(thing)));
    json_cell(out, "at", thing->physics.cell);
    if (thing->role == ROLE_CRYSTAL) json_number(out, "xp", thing->crystal.xp);
    if (thing->role == ROLE_HIVE) json_number(out, "hp", thing->status.hp);
    if (thing->role == ROLE_PORTAL) json_bool(out, "sealed", entity_has(thing, ENTITY_SEALED));
    if (thing->role == ROLE_PORTAL && road_of_portal(world, thing))
        report_ref(out, "road", world->defs, TABLE_ROAD, road_of_portal(world, thing));
    json_close(out, '}');
}

static void add_task(Buffer *out, const World *world) {
    const Task *task = &world->floor.task;
    json_open(out, "task", '{');
    report_ref(out, "task", world->defs, TABLE_TASK, task->kind);
    json_text(out, "stage", TASK_STAGE_NAMES[task->stage]);
    json_number(out, "progress", task->progress);
    json_number(out, "needs", task->needs);
    json_close(out, '}');
}

static void add_roads(Buffer *out, const World *world) {
    json_open(out, "roads", '[');
    for (int32_t number = 1; number <= world_mode(world)->floors.count; number++)
        if (road_taken_at(world, number)) report_ref(out, NULL, world->defs, TABLE_ROAD, road_taken_at(world, number));
    json_close(out, ']');
}

/* Lists what stands on the map and has one of these roles. */
static void add_list(Buffer *out, const World *world, const char *key, uint32_t roles,
                     void (*add)(Buffer *out, const World *world, const Entity *entity)) {
    json_open(out, key, '[');
    EACH_ENTITY (entity, world) {
        if (roles & 1u << entity->role && entity_has(entity, ENTITY_COLLIDES)) add(out, world, entity);
    }
    json_close(out, ']');
}

void report_state_object(Buffer *out, const char *key, const World *world) {
    json_open(out, key, '{');
    json_number(out, "turn", world->turn);
    json_text(out, "phase", phase_name((int32_t)world->phase));
    json_hash(out, "hash", world_hash(world));
    json_unsigned(out, "seed", world->setup.seed);
    if (world->setup.hero) report_ref(out, "hero", world->defs, TABLE_HERO, world->setup.hero);
    if (world->setup.rung) json_number(out, "rung", world->setup.rung);
    if (world->setup.twist) report_ref(out, "twist", world->defs, TABLE_TWIST, world->setup.twist);
    json_number(out, "floor", world->floor.number);
    report_ref(out, "region", world->defs, TABLE_REGION, world->floor.region);
    add_roads(out, world);
    json_number(out, "wave", world->floor.wave);
    if (world->floor.task.kind) add_task(out, world);
    add_knight(out, world);
    add_list(out, world, "enemies", 1u << ROLE_ENEMY, add_enemy);
    add_list(out, world, "ground", 1u << ROLE_ITEM, add_item);
    add_list(out, world, "things", ~(1u << ROLE_KNIGHT | 1u << ROLE_ENEMY | 1u << ROLE_ITEM), add_thing);
    json_close(out, '}');
}

void report_state(Call *call, const World *world) {
    Buffer out = {0};
    json_open(&out, NULL, '{');
    report_state_object(&out, "state", world);
    json_end_line(&out);
    call_print(call, &out);
    buffer_free(&out);
}
