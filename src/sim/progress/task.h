/* The floor's task: which it is, how it advances, and where it leads.
 *
 * The core knows no particular task. It counts progress towards a number, and content says what counts: objectives that
 * go, or the action AdvanceTask. Done or failed, a task opens the portals, so that no floor can become impossible. */
#pragma once

#include "sim/world/world.h"

/* The task of any floor of the mode, by the seed and the road, as road_floor takes it; 0 if it has none. It is never
 * that of the floor before, unless content leaves no choice, and those that the run has seen least come first. */
Ref task_of_floor(const World *world, int32_t number, Ref road);

/* Call once the floor is furnished, with `floor.task.kind` set. */
void task_begin(World *world);

/* These do nothing unless a task is open. */
void task_advance(World *world, int32_t amount, Cell where);
void task_end(World *world, TaskStage stage);

/* Counts the objectives that have gone during this command. */
void task_count_losses(World *world);

/* Where the knight should go now, or NULL: the task's nearest objective, or once they are open the nearest portal. */
const Entity *task_destination(const World *world);
