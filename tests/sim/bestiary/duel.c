#include "duel.h"

#include "base/memory/buffer.h"
#include "sim/effects/buffs.h"
#include "sim/effects/combat.h"
#include "sim/progress/gifts.h"
#include "sim/query/forecast.h"
#include "sim/run/turn.h"
#include "sim/stats/creature.h"

#define ARENA ROOM "knight.hp = 100000\nenemies.dummy { hp = 100000, speed = 0, max-stacking = 4 }\nplace = []\n"

enum { FATAL_DAMAGE = 10000000 };

static Stage *open_and_free(Buffer *scenario) {
    Stage *stage = stage_open(buffer_text(scenario));
    buffer_free(scenario);
    return stage;
}

Stage *duel_open(const char *kind, Cell cell, const char *more) {
    Buffer text = {0};
    buffer_format(&text, ARENA "place += { enemy = %s, name = foe, at = [%d, %d] }\n%s", kind, cell.x, cell.y, more);
    return open_and_free(&text);
}

Stage *duel_open_gift(const char *gift, bool top_rank, const Cell *cells, int32_t count) {
    Buffer text = {0};
    buffer_format(&text, ARENA "knight.gifts = [%s]\n", gift);
    for (int32_t i = 0; i < count; i++)
        buffer_format(&text, "place += { enemy = dummy, count = 2, at = [%d, %d] }\n", cells[i].x, cells[i].y);
    Stage *stage = open_and_free(&text);
    Ref ref = stage_ref(stage, TABLE_GIFT, gift);
    for (int32_t rank = 1; top_rank && rank < defs_gift(stage->defs, ref)->ranks; rank++) gift_grant(stage->world, ref);
    return stage;
}

/* `ability` is NULL for any event of that type about the knight. */
static void await(Stage *stage, const char *command, EventType type, const char *ability) {
    Ref ref = ability ? stage_ref(stage, TABLE_ABILITY, ability) : 0;
    for (int32_t turn = 0; turn < DUEL_PATIENCE; turn++) {
        stage_play(stage, command);
        for (int32_t i = 0; i < arrcount(stage->world->events); i++) {
            const Event *event = &stage->world->events[i];
            if (event->type == type && (ref ? stage_event_ref(event) == ref : event->who.role == ROLE_KNIGHT)) return;
        }
    }
    fail_msg("never came: %s %s", event_name(type), ability ? ability : "knight");
}

void duel_await_windup(Stage *stage, const char *ability) {
    await(stage, "wait", EVENT_WOUND_UP, ability);
}

void duel_await_cast(Stage *stage, const char *ability) {
    await(stage, "wait", EVENT_CAST, ability);
}

int32_t duel_walk_into(Stage *stage, const char *ability, const char *answer) {
    await(stage, "e", EVENT_WOUND_UP, ability);
    stage_play(stage, answer);
    return duel_lost_hp(stage, "knight");
}

void duel_await_harm(Stage *stage) {
    await(stage, "wait", EVENT_DAMAGED, NULL);
}

void duel_weaken(Stage *stage, int32_t percent) {
    Status *status = &stage_get(stage, "foe")->status;
    status->hp = int_percent(status->max_hp, percent);
}

int32_t duel_hit(Stage *stage, const char *name, int32_t amount) {
    Entity *target = stage_get(stage, name);
    int32_t before = target->status.hp;
    turn_begin_command(stage->world);
    Cast cast = cast_from(stage->world, world_knight(stage->world));
    combat_damage(&cast, target, amount, HIT_PLAIN);
    int32_t taken = before - target->status.hp;
    turn_settle(stage->world);
    return taken;
}

void duel_kill(Stage *stage, const char *name) {
    duel_hit(stage, name, FATAL_DAMAGE);
}

int32_t duel_stat(const Stage *stage, const char *name, Ref stat) {
    return creature_stat(stage->world, stage_get(stage, name), stat);
}

int32_t duel_lost_hp(const Stage *stage, const char *name) {
    return duel_stat(stage, name, STAT_MAX_HP) - duel_stat(stage, name, STAT_HP);
}

int32_t duel_count_kind(const Stage *stage, const char *kind) {
    int32_t count = 0;
    Ref ref = stage_ref(stage, TABLE_ENEMY, kind);
    EACH_ENTITY (entity, stage->world) count += entity->role == ROLE_ENEMY && entity->kind == ref;
    return count;
}

int32_t duel_gap(const Stage *stage, const char *name) {
    return cell_distance(stage_get(stage, name)->physics.cell, world_knight(stage->world)->physics.cell);
}

bool duel_has_buff(const Stage *stage, const char *name, const char *buff) {
    return buff_find(stage->world, stage_get(stage, name), stage_ref(stage, TABLE_BUFF, buff)) != NULL;
}

bool duel_has_hazard(const Stage *stage, Cell cell, const char *hazard) {
    EACH_THING_AT (thing, stage->world, cell)
        if (thing->role == ROLE_HAZARD && thing->kind == stage_ref(stage, TABLE_HAZARD, hazard)) return true;
    return false;
}

bool duel_is_marked(const Stage *stage, Cell cell) {
    return stage_threat_turns(stage, cell) > 0;
}
