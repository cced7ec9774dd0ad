#include "sim/ai/ai.h"

#include "sim/ai/node.h"
#include "sim/aim/shape.h"
#include "sim/effects/hazards.h"
#include "sim/stats/creature.h"

enum { SURROUNDINGS_LEAD = 4 };

__attribute__((flatten)) static int32_t speed_of(const World *world, const Entity *enemy) {
    return int_clamp(creature_stat(world, enemy, STAT_SPEED), 0, SPEED_LIMIT);
}

static void stir_in_sleep(World *world, Entity *enemy) {
    Cell here = enemy->physics.cell, knight = world_knight(world)->physics.cell;
    if (cell_within(here, knight, defs_enemy(world->defs, enemy->kind)->wake_radius) &&
        grid_line_is_visible(&world->grid, here, knight))
        creature_set_awake(world, enemy, true);
}

/* Wind-ups count turns, not actions, so that a mark means the same whatever the enemy's speed. */
static void continue_windup(World *world, Entity *enemy) {
    if (--enemy->behaviour.windup_turns > 0) return;
    Aim aim = enemy->behaviour.aim;
    Move move = move_step(world, enemy, aim.direction);
    move.type = COMMAND_CAST;
    move.ability = enemy->behaviour.windup;
    move.aim = &aim;
    creature_interrupt(enemy);
    rulebook_execute(world, &move);
}

static void follow_script(Mind *mind) {
    Behaviour *behaviour = &mind->self->behaviour;
    const ScriptDef *script = defs_script(mind->world->defs, behaviour->script);
    if (behaviour->script_step >= script->steps.count) return;
    Direction direction = script->steps.items[behaviour->script_step++];
    if (direction) mind_step(mind, direction);
}

/* A root's conditions are no nodes and have no ids, so a trace names them by their place. */
static bool root_applies(Mind *mind, OpList when, int32_t root) {
    Query query = mind_query(mind);
    if (!mind->world->tracing) return conditions_hold(&query, when);
    for (int32_t i = 0; i < when.count; i++) {
        NodeResult result = node_run(mind, &when.items[i]);
        arrlast(mind->world->events).node_ran.root = root + 1;
        arrlast(mind->world->events).node_ran.id = i + 1;
        if (result == NODE_FAILED) return false;
    }
    return true;
}

static void follow_tree(Mind *mind) {
    const Defs *defs = mind->world->defs;
    const BehaviourDef *behaviour = defs_behaviour(defs, defs_enemy(defs, mind->self->kind)->behaviour);
    for (int32_t i = 0; i < behaviour->roots.count; i++) {
        const BehaviourRoot *root = &behaviour->roots.items[i];
        if (root->when.count) {
            /* A sequence that is under way finishes, unless an earlier root breaks in. */
            bool under_way = root->nodes.count && mind->resume >= root->nodes.items[0].id &&
                             mind->resume <= root->nodes.items[root->nodes.count - 1].last_id;
            if (!under_way && !root_applies(mind, root->when, i)) continue;
        }
        if (nodes_select(mind, root->nodes) == NODE_ACTED) return;
    }
}

/* The ward if that is the nearer, or else a friend that is beside it when the knight is not. */
static void turn_on_friends(Mind *mind) {
    World *world = mind->world;
    Cell cell = mind->self->physics.cell;
    Entity *ward = world_entity(world, world->ward);
    if (entity_is_alive(ward) && !world->lure_count &&
        flow_distance(&world->ward_flow, &world->grid, cell) < flow_distance(&world->flow, &world->grid, cell)) {
        mind->quarry = ward;
        mind->flow = &world->ward_flow;
    }
    if (cell_distance(cell, mind->quarry->physics.cell) <= 1) return;
    EACH_DIRECTION (direction) {
        const Entity *beside = creature_first_exposed(world, cell_step(cell, direction));
        if (beside && beside->side == SIDE_KNIGHT) mind->quarry = world_edit(world, beside);
    }
}

/* The hive if that is no farther off, or else the knight. */
static Entity *usual_quarry(World *world, Cell cell) {
    Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    return hive && cell_distance(cell, hive->physics.cell) <= cell_distance(cell, knight->physics.cell) ? hive : knight;
}

static void act(World *world, Entity *enemy) {
    Mind mind = {world, enemy, usual_quarry(world, enemy->physics.cell), &world->flow,
                 .resume = enemy->behaviour.resume};
    if (world->side_counts[SIDE_KNIGHT] && enemy->side != SIDE_KNIGHT) turn_on_friends(&mind);
    enemy->behaviour.resume = 0;
    if (enemy->behaviour.script) {
        follow_script(&mind);
    } else if (entity_has_trait(enemy, TRAIT_CONFUSED)) {
        mind_wander(&mind);
    } else if (entity_has_trait(enemy, TRAIT_AFRAID)) {
        mind_flee(&mind);
    } else {
        follow_tree(&mind);
    }
}

static bool is_free_to_act(const Entity *enemy) {
    return (enemy->flags & (ENTITY_AWAKE | ENTITY_DEAD)) == ENTITY_AWAKE && !enemy->behaviour.windup &&
           !entity_has_trait(enemy, TRAIT_STUNNED);
}

/* In a large horde each enemy looks at a different part of the map. Asking for it early hides the wait. */
static inline __attribute__((always_inline)) void prefetch_surroundings(const World *world, int32_t slot) {
    if (slot >= world->entities.end) return;
    const Grid *grid = &world->grid;
    Cell cell = ((const Entity *)pool_slot(&world->entities, slot))->physics.cell;
    int32_t index = grid_index(grid, cell);
    for (int32_t row = index - grid->stride; row <= index + grid->stride; row += grid->stride)
        __builtin_prefetch(&world->flow.distance[row]);
    /* Of the tiles, its own and the two on the way to the goal. */
    __builtin_prefetch(&grid->tiles[index]);
    __builtin_prefetch(&grid->tiles[index + (cell.x < world->flow.goal.x ? 1 : -1)].flags);
    __builtin_prefetch(&grid->tiles[index + (cell.y < world->flow.goal.y ? grid->stride : -grid->stride)].flags);
    Link link = slot + 1;
    if (link >= arrcount(grid->mates)) return;
    __builtin_prefetch(&grid->mates[grid->mates[link].previous]);
    __builtin_prefetch(&grid->mates[grid->mates[link].next]);
}

void ai_take_turn(World *world, Entity *enemy) {
    if (enemy->role != ROLE_ENEMY) return;
    prefetch_surroundings(world, enemy->handle.index + SURROUNDINGS_LEAD);
    if (!is_free_to_act(enemy)) {
        if (enemy->behaviour.windup)
            continue_windup(world, enemy);
        else if (!entity_has(enemy, ENTITY_AWAKE))
            stir_in_sleep(world, enemy);
        return;
    }
    int32_t energy = enemy->behaviour.energy + speed_of(world, enemy);
    enemy->behaviour.energy = energy % ORDINARY_SPEED;
    for (int32_t actions = energy / ORDINARY_SPEED; actions > 0; actions--) {
        act(world, enemy);
        if (actions > 1 && (!is_free_to_act(enemy) || world_is_lost(world))) return;
    }
}
