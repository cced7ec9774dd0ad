#include "view/puppets/ground_changes.h"

/* -1 if it is not listed. */
static int32_t place_of(const GroundChanges *changes, const ViewStage *stage, Cell cell) {
    int32_t index = grid_index(&stage->world->grid, cell);
    if (index >= arrcount(changes->places)) return -1;
    int32_t place = changes->places[index];
    return place < arrcount(changes->cells) && cell_equal(changes->cells[place].cell, cell) ? place : -1;
}

const CellChange *ground_changes_find(const GroundChanges *changes, const ViewStage *stage, Cell cell) {
    int32_t place = place_of(changes, stage, cell);
    return place < 0 ? NULL : &changes->cells[place];
}

static CellChange *find_or_list(GroundChanges *changes, const ViewStage *stage, Cell cell) {
    const Grid *grid = &stage->world->grid;
    int32_t place = place_of(changes, stage, cell);
    if (place >= 0) return &changes->cells[place];
    while (arrcount(changes->places) < grid_tile_count(grid)) arrput(changes->places, 0);
    place = changes->places[grid_index(grid, cell)] = arrcount(changes->cells);
    arrput(changes->cells, ((CellChange){.cell = cell}));
    return &changes->cells[place];
}

void ground_changes_add(GroundChanges *changes, const ViewStage *stage, const Event *event, double at) {
    CellChange *change = find_or_list(changes, stage, event->to);
    if (!change->is_current) *change = (CellChange){.cell = event->to, .is_current = true};
    change->from = event->from;
    change->element = ground_event_element(event);
    change->tween = (Tween){at, stage_seconds(stage, stage->motion.ground_ms)};
    /* A cell that changes twice in a command goes straight from its first look to its last. */
    if (event->type != EVENT_GROUND_CHANGED || change->was) return;
    change->was = event->ground_changed.was;
    change->was_under = event->ground_changed.was_under;
}

void ground_changes_hurry(GroundChanges *changes, const ViewStage *stage) {
    int32_t kept = 0;
    for (int32_t i = 0; i < arrcount(changes->cells); i++) {
        CellChange change = changes->cells[i];
        if (stage->now >= tween_end(change.tween)) continue;
        change.tween.start = fmin(change.tween.start, stage->now);
        change.is_current = false;
        changes->places[grid_index(&stage->world->grid, change.cell)] = kept;
        changes->cells[kept++] = change;
    }
    arrsetlen(changes->cells, (size_t)kept);
}

bool ground_changes_are_moving(const GroundChanges *changes, const ViewStage *stage) {
    for (int32_t i = 0; i < arrcount(changes->cells); i++)
        if (stage->now < tween_end(changes->cells[i].tween)) return true;
    return false;
}

void ground_changes_free(GroundChanges *changes) {
    arrfree(changes->cells);
    arrfree(changes->places);
}
