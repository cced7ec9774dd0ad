/* The promises that every shipped enemy keeps, checked against a knight who blunders about at random. */
#include "duel.h"

#include "sim/effects/spawn.h"
#include "sim/query/forecast.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

enum { TURNS_PER_BOUT = 250, ENDLESS_HP = 100000 };

typedef struct Bout {
    World *world;
    const char *kind;
    Threat *threats;
} Bout;

static bool is_threatened(const Bout *bout, Cell cell, Handle source, int32_t turns) {
    for (int32_t i = 0; i < arrcount(bout->threats); i++) {
        const Threat *threat = &bout->threats[i];
        if (cell_equal(threat->cell, cell) && threat->source.index == source.index && threat->turns == turns)
            return true;
    }
    return false;
}

/* The threats are those from before the command, and `expected` is what the screen showed for it. */
static void check_warnings(const Bout *bout, int32_t expected) {
    for (int32_t i = 0; i < arrcount(bout->world->events); i++) {
        const Event *event = &bout->world->events[i];
        if (event->who.role != ROLE_KNIGHT) continue;
        /* Once he has been thrown about, he is no longer where the forecast was for. */
        if (event->type == EVENT_MOVED && event->moved.motion == MOTION_PUSHED) return;
        if (event->type != EVENT_DAMAGED) continue;
        if (!expected) fail_msg("%s hurt him on turn %d, on a cell shown as safe", bout->kind, event->turn);
        if (event->damaged.hit != HIT_BLOW && !is_threatened(bout, event->to, event->by.handle, 1))
            fail_msg("%s hurt him from afar on turn %d, on an unmarked cell", bout->kind, event->turn);
    }
}

static bool can_walk_out(const Bout *bout, const Event *windup) {
    Cell knight = world_knight(bout->world)->physics.cell;
    for (int32_t steps = 1; steps <= windup->wound_up.turns; steps++) {
        for (int32_t i = 0; i < 4 * steps; i++) {
            Cell cell = cell_on_diamond(knight, steps, i);
            if (!cell_equal(cell, windup->from) &&
                !is_threatened(bout, cell, windup->who.handle, windup->wound_up.turns))
                return true;
        }
    }
    return !is_threatened(bout, knight, windup->who.handle, windup->wound_up.turns);
}

static void check_escapes(const Bout *bout) {
    for (int32_t i = 0; i < arrcount(bout->world->events); i++) {
        const Event *event = &bout->world->events[i];
        if (event->type == EVENT_WOUND_UP && !can_walk_out(bout, event))
            fail_msg("%s cannot be walked out of", defs_ability(bout->world->defs, event->wound_up.ability)->head.id);
    }
}

/* Its hp runs down through the bout, so that a boss shows every phase. */
static void fight(Stage *stage, Ref kind, Rng *rng) {
    World *world = stage->world;
    Bout bout = {world, defs_enemy(world->defs, kind)->head.id, NULL};
    Handle handle = spawn_enemy(world, kind, (Cell){11, 9})->handle;
    for (int32_t turn = 0; turn < TURNS_PER_BOUT && world_entity(world, handle); turn++) {
        Status *status = &world_entity(world, handle)->status;
        status->max_hp = ENDLESS_HP;
        status->hp = ENDLESS_HP - ENDLESS_HP / TURNS_PER_BOUT * turn;
        Direction direction = (Direction)rng_below(rng, DIRECTION_WEST + 1);
        Command command = {.type = direction ? COMMAND_STEP : COMMAND_WAIT, .direction = direction};
        int32_t expected = forecast_damage(world, bout.threats, forecast_destination(world, command));
        turn_play(world, command);
        check_warnings(&bout, expected);
        forecast_threats(world, &bout.threats);
        check_escapes(&bout);
    }
    arrfree(bout.threats);
}

TEST(all_harm_is_forecast_and_every_windup_can_be_walked_out_of) {
    Rng rng = rng_stream(1, "blunders");
    Stage *stage = stage_open(ROOM "knight { hp = 100000, gifts = [bee-swarm] }");
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ENEMY); kind++) {
        fight(stage, kind, &rng);
        world_destroy(stage->world);
        stage->world = run_start_scenario(stage->defs);
    }
}

TEST(no_blow_is_forecast_from_a_kind_that_strikes_none) {
    Stage *stage = duel_open("arc-coil", (Cell){8, 7}, "");
    assert_int_equal(forecast_damage(stage->world, NULL, (Cell){7, 7}), 0);
}

RUN_TESTS(cmocka_unit_test(all_harm_is_forecast_and_every_windup_can_be_walked_out_of),
          cmocka_unit_test(no_blow_is_forecast_from_a_kind_that_strikes_none))
