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
    Threats threats;
} Bout;

static bool is_threatened(const Bout *bout, Cell cell, int32_t turns) {
    const Threat *threat = threats_at(&bout->threats, bout->world, cell);
    return threat && threat->turns <= turns;
}

/* The threats are those from before the command. */
static void check_warnings(const Bout *bout) {
    for (int32_t i = 0; i < arrcount(bout->world->events); i++) {
        const Event *event = &bout->world->events[i];
        if (event->who.role != ROLE_KNIGHT) continue;
        /* Once he has been thrown about, he is no longer where the marks were for. */
        if (event->type == EVENT_MOVED && event->moved.motion == MOTION_PUSHED) return;
        /* The ground shows for itself, and the tests of forecasts hold it to its tags. */
        if (event->type != EVENT_DAMAGED || event->damaged.terrain) continue;
        if (event->damaged.hit != HIT_BLOW && !is_threatened(bout, event->to, 1))
            fail_msg("%s hurt him from afar on turn %d, on an unmarked cell", bout->kind, event->turn);
    }
}

static bool covers(const Bout *bout, const Event *windup, Cell cell) {
    const Entity *source = world_entity(bout->world, windup->who.handle);
    if (!source) return false;
    AbilityDef ability = *defs_ability(bout->world->defs, windup->wound_up.ability);
    if (ability.shape == SHAPE_LINE) ability.shape = SHAPE_PIERCING_LINE;
    Scope scope = {.world = bout->world, .source = source};
    return actions_can_harm(bout->world->defs, ability.actions) &&
           shape_covers(&scope, &ability, source->physics.cell, source->behaviour.aim, cell);
}

static bool can_walk_out(const Bout *bout, const Event *windup) {
    Cell knight = world_knight(bout->world)->physics.cell;
    for (int32_t steps = 1; steps <= windup->wound_up.turns; steps++) {
        for (int32_t i = 0; i < 4 * steps; i++) {
            Cell cell = cell_on_diamond(knight, steps, i);
            if (!cell_equal(cell, windup->from) && !covers(bout, windup, cell)) return true;
        }
    }
    return !covers(bout, windup, knight);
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
    Bout bout = {world, defs_enemy(world->defs, kind)->head.id, {0}};
    Handle handle = spawn_enemy(world, kind, (Cell){11, 9})->handle;
    for (int32_t turn = 0; turn < TURNS_PER_BOUT && world_entity(world, handle); turn++) {
        Status *status = &world_entity(world, handle)->status;
        status->max_hp = ENDLESS_HP;
        status->hp = ENDLESS_HP - ENDLESS_HP / TURNS_PER_BOUT * turn;
        Direction direction = (Direction)rng_below(rng, DIRECTION_WEST + 1);
        Command command = {.type = direction ? COMMAND_STEP : COMMAND_WAIT, .direction = direction};
        turn_play(world, command);
        check_warnings(&bout);
        threats_find(&bout.threats, world);
        check_escapes(&bout);
    }
    threats_free(&bout.threats);
}

TEST(all_harm_from_afar_is_marked_and_every_windup_can_be_walked_out_of) {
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
    assert_int_equal(stage_forecast(stage, "wait")->damage, 0);
}

RUN_TESTS(cmocka_unit_test(all_harm_from_afar_is_marked_and_every_windup_can_be_walked_out_of),
          cmocka_unit_test(no_blow_is_forecast_from_a_kind_that_strikes_none))
