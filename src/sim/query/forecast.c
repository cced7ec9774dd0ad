#include "sim/query/forecast.h"

#include "sim/items/pack.h"
#include "sim/query/rehearsal.h"

enum { EVERY_HIT = INT32_MAX };

typedef struct Answer {
    Forecast forecast;
    int32_t hits;
    bool is_done;
    uint64_t asked_at; /* 0 if it is free */
} Answer;

struct Forecaster {
    const World *world;
    Rehearsal rehearsal;
    Answer answers[FORECAST_MEMORY + 1];
    Answer *under_way; /* the one that the rehearsal is for, if it is not finished */
    uint64_t questions;
    int32_t work_left;
    bool is_behind;
};

Forecaster *forecaster_create(void) {
    Forecaster *forecaster = memory_alloc(1, sizeof *forecaster);
    forecaster->work_left = FORECAST_NO_LIMIT;
    return forecaster;
}

void forecaster_destroy(Forecaster *forecaster) {
    if (!forecaster) return;
    for (int32_t i = 0; i < COUNT_OF(forecaster->answers); i++) {
        Forecast *forecast = &forecaster->answers[i].forecast;
        arrfree(forecast->sources);
        arrfree(forecast->casualties);
        arrfree(forecast->ground);
        arrfree(forecast->path);
        arrfree(forecast->area);
    }
    rehearsal_free(&forecaster->rehearsal);
    memory_free(forecaster);
}

void forecaster_reset(Forecaster *forecaster, const World *world) {
    forecaster->world = world;
    forecaster->under_way = NULL;
    for (int32_t i = 0; i < COUNT_OF(forecaster->answers); i++) forecaster->answers[i].asked_at = 0;
}

void forecaster_allow(Forecaster *forecaster, int32_t work) {
    forecaster->work_left = work;
    forecaster->is_behind = false;
}

bool forecaster_is_behind(const Forecaster *forecaster) {
    return forecaster->is_behind;
}

static bool same_command(Command a, Command b) {
    return a.type == b.type && a.direction == b.direction && a.ability == b.ability && a.item_id == b.item_id &&
           a.item == b.item && a.choice == b.choice && a.distance == b.distance;
}

static Answer *find_answer(Forecaster *forecaster, Command command, int32_t hits) {
    for (int32_t i = 0; i < COUNT_OF(forecaster->answers); i++) {
        Answer *answer = &forecaster->answers[i];
        if (answer->asked_at && answer->hits == hits && same_command(answer->forecast.command, command)) return answer;
    }
    return NULL;
}

/* In place of the answer that was asked for longest ago. */
static Answer *begin_answer(Forecaster *forecaster, Command command, int32_t hits) {
    Answer *answer = forecaster->answers;
    for (int32_t i = 1; i < COUNT_OF(forecaster->answers); i++)
        if (forecaster->answers[i].asked_at < answer->asked_at) answer = &forecaster->answers[i];
    answer->hits = hits;
    answer->is_done = false;
    rehearsal_begin(&forecaster->rehearsal, forecaster->world, command, hits, &answer->forecast);
    return forecaster->under_way = answer;
}

static void work_on(Forecaster *forecaster) {
    bool has_limit = forecaster->work_left != FORECAST_NO_LIMIT;
    while (forecaster->under_way && forecaster->work_left > 0) {
        int32_t work = rehearsal_advance(&forecaster->rehearsal);
        if (has_limit) forecaster->work_left -= work;
        if (!rehearsal_is_done(&forecaster->rehearsal)) continue;
        forecaster->under_way->is_done = true;
        forecaster->under_way = NULL;
    }
}

const Forecast *forecast_of_miss(Forecaster *forecaster, Command command, int32_t hits) {
    Answer *answer = find_answer(forecaster, command, hits);
    if (!answer || !answer->is_done) work_on(forecaster); /* there is one copy, so what was begun is finished first */
    if (!answer && !forecaster->under_way) {
        answer = begin_answer(forecaster, command, hits);
        work_on(forecaster);
    }
    if (answer) answer->asked_at = ++forecaster->questions;
    if (answer && answer->is_done) return &answer->forecast;
    forecaster->is_behind = true;
    return NULL;
}

const Forecast *forecast_of(Forecaster *forecaster, Command command) {
    return forecast_of_miss(forecaster, command, EVERY_HIT);
}

const Forecast *forecast_of_step(Forecaster *forecaster, Direction direction) {
    return forecast_of(forecaster, (Command){.type = direction ? COMMAND_STEP : COMMAND_WAIT, .direction = direction});
}

const Forecast *forecast_death(Forecaster *forecaster, Command command) {
    const Forecast *forecast = forecast_of(forecaster, command);
    if (!forecast || forecast->fatal) return forecast;
    uint64_t doubtful = forecast->doubtful_rolls;
    for (int32_t hits = 0; doubtful; hits++, doubtful >>= 1) {
        const Forecast *miss = doubtful & 1 ? forecast_of_miss(forecaster, command, hits) : NULL;
        if (miss && miss->fatal) return miss;
    }
    return NULL;
}

/* Tries the command, in each direction if it takes one. */
static bool is_survived(Forecaster *forecaster, Command command, Command *way_out) {
    bool is_aimed = command_takes_direction(command.type);
    EACH_DIRECTION (direction) {
        if (is_aimed) command.direction = direction;
        const Forecast *forecast = forecast_of(forecaster, command);
        *way_out = command;
        if (forecast && forecast->takes_turn && !forecast_death(forecaster, command)) return true;
        if (!is_aimed) break;
    }
    return false;
}

bool forecast_can_leave(const World *world, Command *way_out) {
    EACH_DIRECTION (direction) {
        *way_out = (Command){.type = COMMAND_STEP, .direction = direction};
        Move move = move_from_command(world, *way_out);
        const Rule *refusal = rulebook_ask(world, &move);
        const Entity *portal = world_first_at(world, move.to, ROLE_PORTAL);
        if (portal && !entity_has(portal, ENTITY_SEALED) && refusal && refusal->outcome == RULE_INTERACTS) return true;
    }
    return false;
}

static bool pack_saves_him(Forecaster *forecaster, Command *way_out) {
    PackSlot slots[PACK_SLOTS];
    for (int32_t i = 0, count = pack_list(forecaster->world, slots); i < count; i++) {
        for (CommandType type = 0; type < COMMAND_COUNT; type++) {
            Command use = {.type = type, .item_id = slots[i].item->handle.generation};
            if (command_takes_item(type) && is_survived(forecaster, use, way_out)) return true;
        }
    }
    return false;
}

bool forecast_can_survive(Forecaster *forecaster, Command *way_out) {
    if (is_survived(forecaster, (Command){.type = COMMAND_WAIT}, way_out)) return true;
    if (is_survived(forecaster, (Command){.type = COMMAND_STEP}, way_out)) return true;
    RefList abilities = world_hero(forecaster->world)->abilities;
    for (int32_t i = 0; i < abilities.count; i++)
        if (is_survived(forecaster, (Command){.type = COMMAND_CAST, .ability = abilities.items[i]}, way_out))
            return true;
    return forecast_can_leave(forecaster->world, way_out) || pack_saves_him(forecaster, way_out);
}
