/* Whatever valid content does, the invariants hold and a world read back from a snapshot plays on the same. */
#include "sim/progress/floor.h"
#include "support/testing.h"

#include "content/content.h"
#include "odd_content.h"
#include "record/state/diff.h"
#include "record/state/snapshot.h"
#include "sim/items/flight.h"
#include "sim/query/query.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

enum { GAMES = 24, COMMANDS = 40, CROWD = 600 };

static Defs *load(uint64_t seed) {
    Buffer text = {0}, errors = {0};
    Diagnostics diagnostics = {0};
    odd_content_write(seed, &text);
    Defs *defs = content_load((ContentDesc){.data_folder = SOURCE_DIR, .scenario_text = text.data}, NULL, &diagnostics);
    diagnostics_format(&diagnostics, &errors);
    if (!defs) fail_msg("%s", errors.data);
    require(defs);
    diagnostics_free(&diagnostics);
    buffer_free(&errors);
    buffer_free(&text);
    return defs;
}

static Command odd_command(const World *world, Rng *rng) {
    if (world->phase == PHASE_SHOP)
        return (Command){.type = (CommandType)rng_between(rng, COMMAND_CANCEL, COMMAND_SELL),
                         .item = defs_find(world->defs, TABLE_ITEM, "odd-1"),
                         .choice = rng_below(rng, 3)};
    if (world->phase != PHASE_PLAY) return (Command){.type = COMMAND_CONFIRM};
    Command command = {.type = rng_percent(rng, 40) ? COMMAND_STEP : COMMAND_CAST};
    if (rng_percent(rng, 40)) command.type = (CommandType)rng_below(rng, COMMAND_COUNT);
    command.direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST);
    command.distance = rng_below(rng, 4);
    command.ability = defs_find(world->defs, TABLE_ABILITY, "odd-0") + rng_below(rng, ODD_KINDS);
    command.item = defs_find(world->defs, TABLE_ITEM, "odd-0") + rng_below(rng, ODD_KINDS);
    return command;
}

static void look_ahead(const World *world, Command command) {
    Forecaster *forecaster = forecaster_create();
    forecaster_reset(forecaster, world);
    forecast_death(forecaster, command);
    forecaster_destroy(forecaster);
    Threats threats = {0};
    threats_find(&threats, world);
    threats_free(&threats);
}

static void expect_the_same(uint64_t seed, const World *world, const World *copy) {
    if (world_hash(world) == world_hash(copy)) return;
    Buffer text = {0};
    diff_format(world, copy, (const char *const[]){"unbroken", "restored"}, &text);
    fail_msg("seed %d, turn %d: %s", (int)seed, world->turn, buffer_text(&text));
}

static void play_both_ways(uint64_t seed, World *world, Command command) {
    Buffer problem = {0};
    const char *fault = world_check(world, true);
    World *copy = fault ? NULL : snapshot_copy(world, world->defs, &problem);
    if (!copy) fail_msg("seed %d, turn %d: %s", (int)seed, world->turn, fault ? fault : problem.data);
    require(copy);
    look_ahead(world, command);
    expect_the_same(seed, world, copy);
    assert_memory_equal(&world->knight.stats, &copy->knight.stats, sizeof copy->knight.stats);
    turn_play(world, command);
    turn_play(copy, command);
    expect_the_same(seed, world, copy);
    world_destroy(copy);
}

static void play_game(uint64_t seed) {
    Defs *defs = load(seed);
    World *world = run_start_scenario(defs);
    Rng rng = rng_stream(seed, "commands");
    for (int32_t i = 0; i < COMMANDS && world->entities.count < CROWD; i++) {
        play_both_ways(seed, world, odd_command(world, &rng));
        if (i != COMMANDS / 2 || world->phase != PHASE_PLAY || floor_is_last(world)) continue;
        turn_begin_command(world);
        run_enter_floor(world, 2, 0);
        turn_settle(world);
    }
    world_destroy(world);
    defs_destroy(defs);
}

TEST(odd_content_keeps_the_invariants_and_survives_a_snapshot) {
    for (uint64_t seed = 0; seed < GAMES; seed++) play_game(seed);
}

RUN_TESTS(cmocka_unit_test(odd_content_keeps_the_invariants_and_survives_a_snapshot))
