#include "sim/progress/task.h"

#include "base/numbers/hash.h"
#include "sim/effects/cast.h"
#include "sim/progress/road.h"
#include "sim/stats/creature.h"
#include "sim/world/sight.h"

/* A ward that lags by more than this is what the knight should go back for. */
enum { WARD_LEASH = 4, SHOWN_RADIUS = 1 };

static bool is_only_choice(const World *world, int32_t index, Ref task) {
    const RefList *tasks = index < world_mode(world)->floors.count ? &road_floor(world, index + 1, 0)->tasks : NULL;
    return tasks && tasks->count == 1 && tasks->items[0] == task;
}

/* `uses` is by task. */
static Ref deal(const World *world, int32_t index, Ref road, Ref previous, const int32_t *uses) {
    RefList tasks = road_floor(world, index + 1, road)->tasks;
    Ref best = 0;
    uint64_t best_rank = UINT64_MAX;
    for (int32_t i = 0; i < tasks.count; i++) {
        Ref task = tasks.items[i];
        uint64_t repeats = task == previous || is_only_choice(world, index + 1, task);
        uint64_t luck =
            hash_fold(hash_fold(world->setup.seed, (uint64_t)index), defs_task(world->defs, task)->head.id_hash);
        uint64_t rank = repeats << 48 | (uint64_t)uses[task] << 32 | luck >> 32;
        if (rank >= best_rank) continue;
        best = task;
        best_rank = rank;
    }
    return best;
}

Ref task_of_floor(const World *world, int32_t number, Ref road) {
    if (number > world_mode(world)->floors.count) return 0;
    int32_t *uses = memory_alloc((size_t)defs_count(world->defs, TABLE_TASK) + 1, sizeof *uses);
    Ref task = 0;
    for (int32_t index = 0; index < number; index++) {
        task = deal(world, index, road, task, uses);
        uses[task]++;
    }
    memory_free(uses);
    return task;
}

static const TaskDef *task_def(const World *world) {
    return defs_task(world->defs, world->floor.task.kind);
}

static void run_on_knight(World *world, OpList actions) {
    cast_apply_to(cast_from(world, world_knight(world)), actions, world_knight(world));
}

static bool is_ward(const Entity *objective) {
    return objective->role == ROLE_ENEMY && objective->side == SIDE_KNIGHT;
}

void task_begin(World *world) {
    Task *task = &world->floor.task;
    if (!task->kind) return;
    int32_t objectives = 0;
    EACH_ENTITY (entity, world) {
        if (entity->role == ROLE_ENEMY && entity_has_trait(entity, TRAIT_BOSS))
            entity_set(entity, ENTITY_OBJECTIVE, true);
        if (!entity_has(entity, ENTITY_OBJECTIVE)) continue;
        objectives += !is_ward(entity);
        sight_reveal(world, entity->physics.cell, SHOWN_RADIUS);
    }
    int32_t needs = formula_roll(&task_def(world)->needs, &(Scope){.world = world}, &world->map_rng);
    task->needs = needs > 0 ? needs : objectives;
    task->start = world_knight(world)->physics.cell;
    run_on_knight(world, task_def(world)->on_start);
    if (!task->needs) task_end(world, TASK_DONE);
}

void task_end(World *world, TaskStage stage) {
    if (!world_has_open_task(world)) return;
    world->floor.task.stage = stage;
    EACH_ENTITY (entity, world) {
        entity_set(entity, ENTITY_OBJECTIVE, false);
        if (entity->role == ROLE_PORTAL) sight_reveal(world, entity->physics.cell, SHOWN_RADIUS);
    }
    creature_refresh(world, world_knight(world));
    event_emit(world, EVENT_TASK_ENDED, world_knight(world))->task_ended =
        (TaskEndedEvent){world->floor.task.kind, stage == TASK_DONE};
    run_on_knight(world, stage == TASK_DONE ? task_def(world)->on_done : task_def(world)->on_fail);
}

void task_advance(World *world, int32_t amount, Cell where) {
    Task *task = &world->floor.task;
    if (!world_has_open_task(world) || amount <= 0) return;
    task->progress = int_min(int_add(task->progress, amount), task->needs);
    Event *event = event_emit(world, EVENT_TASK_ADVANCED, world_knight(world));
    event->from = event->to = where;
    event->task_advanced = (TaskAdvancedEvent){task->kind, task->progress, task->needs};
    run_on_knight(world, task_def(world)->on_advance);
    if (task->progress == task->needs) task_end(world, TASK_DONE);
}

void task_count_losses(World *world) {
    for (int32_t i = 0; i < arrcount(world->scratch.retired) && world_has_open_task(world); i++) {
        const Entity *gone = world_entity(world, world->scratch.retired[i]);
        if (!gone || !entity_has(gone, ENTITY_OBJECTIVE)) continue;
        if (is_ward(gone))
            task_end(world, TASK_FAILED);
        else
            task_advance(world, 1, gone->physics.cell);
    }
}

static bool is_a_destination(const World *world, const Entity *entity) {
    if (!world_has_open_task(world))
        return entity->role == ROLE_PORTAL && !entity_has(entity, ENTITY_SEALED) &&
               grid_is(&world->grid, entity->physics.cell, TILE_SEEN);
    if (entity_has(entity, ENTITY_OBJECTIVE)) return !is_ward(entity);
    Ref trait = task_def(world)->points_to;
    return trait && entity->role == ROLE_ENEMY && entity_has_trait(entity, trait) &&
           grid_is(&world->grid, entity->physics.cell, TILE_VISIBLE);
}

const Entity *task_destination(const World *world) {
    Cell here = world_knight(world)->physics.cell;
    const Entity *ward = world_entity(world, world->ward), *nearest = NULL;
    if (ward && cell_distance(here, ward->physics.cell) > WARD_LEASH) return ward;
    EACH_ENTITY (entity, world) {
        if (!is_a_destination(world, entity)) continue;
        if (!nearest || cell_distance(here, entity->physics.cell) < cell_distance(here, nearest->physics.cell))
            nearest = entity;
    }
    return nearest ? nearest : ward;
}
