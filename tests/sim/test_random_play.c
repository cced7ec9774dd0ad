#include "support/stage.h"

#include "sim/items/flight.h"
#include "sim/items/pack.h"
#include "sim/query/forecast.h"
#include "sim/rules/rulebook.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

enum { GAMES = 12, COMMANDS = 250 };

static Command random_command(const World *world, Rng *rng) {
    Command command = {.direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST)};
    command.type = rng_percent(rng, 60) ? COMMAND_STEP : (CommandType)rng_below(rng, COMMAND_COUNT);
    if (world->phase != PHASE_PLAY && rng_percent(rng, 50)) command.type = COMMAND_CONFIRM;
    command.ability = rng_between(rng, 1, defs_count(world->defs, TABLE_ABILITY));
    command.choice = rng_below(rng, 4);
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(world, slots);
    if (count) command.item_id = slots[rng_below(rng, count)].item->handle.generation;
    return command;
}

/* Returns the rule that would refuse it. */
static const Rule *ask_everything(const World *world, Command command) {
    Forecaster *forecaster = forecaster_create();
    forecaster_reset(forecaster, world);
    forecast_death(forecaster, command);
    forecaster_destroy(forecaster);
    Threats threats = {0};
    threats_find(&threats, world);
    threats_free(&threats);
    EACH_ENTITY (enemy, world) {
        Move step = move_step(world, enemy, command.direction);
        if (enemy->role == ROLE_ENEMY) rulebook_ask(world, &step);
    }
    Move move = move_from_command(world, command);
    return rulebook_ask(world, &move);
}

static void play_and_check(World *world, Command command) {
    uint64_t hash = world_hash(world);
    const Rule *rule = ask_everything(world, command);
    assert_int_equal(world_hash(world), hash);
    turn_play(world, command);
    if (rule) assert_string_equal(world->events[0].refused.rule, rule->name);
    const char *fault = world_check(world, true);
    if (fault) fail_msg("seed %d, turn %d: %s", (int)world->setup.seed, world->turn, fault);
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        bool gone = event->type == EVENT_VANISHED || (event->type == EVENT_DIED && event->who.role == ROLE_ENEMY);
        if (gone) assert_null(world_entity(world, event->who.handle));
    }
}

/* A knight who lasts, on every floor in turn, with every ability in the game at his call. */
TEST(the_invariants_hold_and_asking_changes_nothing) {
    const Stage *stage =
        stage_open("mode = run, cast-any = true, knight.hp = 1000000, waves { every = 8, first = 1, most = 150 }");
    for (int32_t game = 0; game < GAMES; game++) {
        World *world = run_start(stage->defs, (Setup){.seed = (uint64_t)game, .mode = stage->defs->scenario->mode});
        Rng rng = rng_stream((uint64_t)game, "commands");
        run_enter_floor(world, game + 1, 0);
        turn_settle(world);
        for (int32_t i = 0; i < COMMANDS && !world_is_over(world); i++)
            play_and_check(world, random_command(world, &rng));
        assert_true(world->turn > 20);
        world_destroy(world);
    }
}

static uint64_t hash_after_play(const Defs *defs, uint64_t seed) {
    World *world = run_start(defs, (Setup){.seed = seed, .mode = defs_find(defs, TABLE_MODE, "run")});
    Rng rng = rng_stream(1, "commands");
    for (int32_t i = 0; i < 100; i++)
        turn_play(world, (Command){.type = COMMAND_STEP, .direction = (Direction)rng_between(&rng, 1, 4)});
    uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(the_hash_follows_the_whole_seed_and_not_the_order_of_definitions) {
    const Defs *defs = stage_open(CORRIDOR)->defs;
    uint64_t hash = hash_after_play(defs, 5);
    assert_int_equal(hash_after_play(defs, 5), hash);
    assert_int_not_equal(hash_after_play(defs, 5 + (UINT64_C(1) << 32)), hash);

    const char *place = CORRIDOR "place = [{ enemy = b, at = [5, 1] }], commands = [wait]\n";
    Arena arena = {0};
    hash = world_hash(stage_open(arena_format(&arena, "%senemies { a.hp = 1, b.hp = 2 }", place))->world);
    assert_int_equal(world_hash(stage_open(arena_format(&arena, "%senemies { b.hp = 2, a.hp = 1 }", place))->world),
                     hash);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(the_invariants_hold_and_asking_changes_nothing),
          cmocka_unit_test(the_hash_follows_the_whole_seed_and_not_the_order_of_definitions))
