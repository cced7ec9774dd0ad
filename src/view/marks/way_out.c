#include "view/marks/way_out.h"

enum { LONGEST_WAY_OUT = 3 };

static bool has_a_later_mark(const World *world, const Threats *threats, Cell cell) {
    const Threat *threat = threats_at(threats, world, cell);
    return threat && threat->turns > 1;
}

/* Lower is better. Damage counts before depth in a mark, and depth counts for nothing once he has paid for the mark. */
static int64_t rank_of(const World *world, const Threats *threats, const Forecast *move) {
    if (move->fatal) return INT64_MAX;
    bool has_paid = move->damage && !has_a_later_mark(world, threats, move->destination);
    int32_t depth = has_paid ? 0 : threats_steps_out(threats, world, move->destination, LONGEST_WAY_OUT);
    int64_t damage = (int64_t)move->damage + threats_too_late(threats, world, move->destination);
    return damage * (LONGEST_WAY_OUT + 2) + depth;
}

bool way_out_is(const World *world, const Threats *threats, const MoveTags *tags, const MoveTag *tag) {
    if (!tag->forecast || !tag->forecast->takes_turn) return false;
    int64_t rank = rank_of(world, threats, tag->forecast);
    bool is_called_for = false, beats_another = false;
    for (const MoveTag *other = tags->of; other < tags->of + tags->count; other++) {
        /* One that is still being worked out may be better, unless this one is perfect. */
        if (!other->forecast && rank > 0) return false;
        if (!other->forecast) continue;
        int64_t other_rank = rank_of(world, threats, other->forecast);
        if (other_rank < rank) return false;
        beats_another |= other_rank > rank;
        if (other->command.type == COMMAND_WAIT)
            is_called_for = forecast_has_cost(other->forecast) || has_a_later_mark(world, threats, other->cell);
    }
    return is_called_for && beats_another;
}

const MoveTag *way_out_towards(const World *world, const Threats *threats, const MoveTags *tags, const Entity *goal) {
    const MoveTag *best = NULL;
    int32_t least = INT32_MAX;
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count; tag++) {
        if (!way_out_is(world, threats, tags, tag)) continue;
        int32_t distance = goal ? cell_distance(tag->forecast->destination, goal->physics.cell) : 0;
        if (distance < least) best = tag;
        least = int_min(least, distance);
    }
    return best;
}

Cell way_out_next(const World *world, const Threats *threats, Cell cell) {
    int32_t depth = threats_steps_out(threats, world, cell, LONGEST_WAY_OUT);
    if (!depth || depth > LONGEST_WAY_OUT) return cell;
    EACH_DIRECTION (direction) {
        Cell next = cell_step(cell, direction);
        if (grid_is_open(&world->grid, next) && !grid_holds(&world->grid, next, ROLE_ENEMY) &&
            threats_steps_out(threats, world, next, LONGEST_WAY_OUT) < depth)
            return next;
    }
    return cell;
}
