#include "ui/hud/moves.h"

Ref moves_ability(const World *world, int32_t index) {
    RefList abilities = world_hero(world)->abilities;
    return index < abilities.count ? abilities.items[index] : 0;
}

bool moves_may_cast(const World *world, Ref ability) {
    EACH_DIRECTION (direction) {
        Move move =
            move_from_command(world, (Command){.type = COMMAND_CAST, .direction = direction, .ability = ability});
        if (!rulebook_ask(world, &move)) return true;
    }
    return false;
}

static void add(MoveTags *tags, MoveTag tag) {
    ENSURE(tags->count < COUNT_OF(tags->of));
    if (!tag.forecast || tag.forecast->takes_turn || tag.forecast->fatal) tags->of[tags->count++] = tag;
}

/* The way that he faces is asked about first, since a held key or a walk will most likely go on that way. */
static Direction nth_direction(const World *world, int32_t index) {
    Direction facing = world_knight(world)->physics.facing;
    return (Direction)(DIRECTION_NORTH + (int_max((int32_t)facing - DIRECTION_NORTH, 0) + index) % DIRECTION_WEST);
}

MoveTags moves_steps(const Situation *situation) {
    const World *world = situation->world;
    Cell here = world_knight(world)->physics.cell;
    MoveTags tags = {0};
    if (world->phase != PHASE_PLAY) return tags;
    add(&tags, (MoveTag){{.type = COMMAND_WAIT}, here, forecast_of_step(situation->forecaster, DIRECTION_NONE)});
    for (int32_t i = 0; i < DIRECTION_WEST; i++) {
        Command step = {.type = COMMAND_STEP, .direction = nth_direction(world, i)};
        add(&tags, (MoveTag){step, cell_step(here, step.direction), forecast_of(situation->forecaster, step)});
    }
    return tags;
}

/* Until its forecast tells where a leap lands, its tag waits beside him. */
static MoveTags with_casts(MoveTags tags, const Situation *situation, Ref ability) {
    const World *world = situation->world;
    Cell here = world_knight(world)->physics.cell;
    if (!ability) return tags;
    EACH_DIRECTION (direction) {
        Command leap = {.type = COMMAND_CAST, .direction = direction, .ability = ability};
        Move move = move_from_command(world, leap);
        if (rulebook_ask(world, &move)) continue;
        const Forecast *forecast = forecast_of(situation->forecaster, leap);
        bool lands_elsewhere = forecast && !cell_equal(forecast->destination, here);
        add(&tags, (MoveTag){leap, lands_elsewhere ? forecast->destination : cell_step(here, direction), forecast});
    }
    return tags;
}

MoveTags moves_casts(const Situation *situation, Ref ability) {
    return with_casts((MoveTags){0}, situation, ability);
}

MoveTags moves_all(const Situation *situation) {
    return with_casts(moves_steps(situation), situation, moves_ability(situation->world, 0));
}

int32_t moves_toll(const Situation *situation, const Forecast *move) {
    return int_add(move->damage, threats_too_late(&situation->threats, situation->world, move->destination));
}

static bool costs_dear(const Situation *situation, const Forecast *move) {
    enum { DEAR_PERCENT = 5 };
    int32_t most = int_percent(situation->world->knight.stats.of[STAT_MAX_HP], DEAR_PERCENT);
    return move && (move->fatal || moves_toll(situation, move) > most);
}

MoveTags moves_worth_showing(const Situation *situation) {
    MoveTags tags = moves_steps(situation);
    for (int32_t i = 0; i < tags.count; i++)
        if (!costs_dear(situation, tags.of[i].forecast)) return tags;
    MoveTags casts = moves_casts(situation, tags.count ? moves_ability(situation->world, 0) : 0);
    for (const MoveTag *cast = casts.of; cast < casts.of + casts.count; cast++)
        if (cast->forecast && !forecast_has_cost(cast->forecast) && !moves_at(&tags, cast->cell)) add(&tags, *cast);
    return tags;
}

const MoveTag *moves_at(const MoveTags *tags, Cell cell) {
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count; tag++)
        if (cell_equal(tag->cell, cell)) return tag;
    return NULL;
}
