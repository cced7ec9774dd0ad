/* Benchmarks of looking ahead: a turn's tags, a preview, the danger cells, a horde that searches, and the bot. */
#include "bot/trial.h"
#include "cli/bench/bench.h"
#include "cli/json.h"
#include "sim/query/query.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

enum { TURNS = 40, REPEATS = 9, BOT_RUNS = 9 };

static void ask_for_every_tag(Forecaster *forecaster, const World *world) {
    forecaster_reset(forecaster, world);
    forecast_of_step(forecaster, DIRECTION_NONE);
    EACH_DIRECTION (direction) {
        forecast_of_step(forecaster, direction);
        Ref leap = world_hero(world)->abilities.items[0];
        forecast_of(forecaster, (Command){.type = COMMAND_CAST, .direction = direction, .ability = leap});
    }
}

/* On a floor of the game, with the horde closing in. The knight's blows are too weak to thin it. */
bool bench_tags(Bench *bench, int32_t size) {
    Defs *defs = bench_load_scenario(
        bench, arena_format(&bench->call->arena,
                            "mode = run, level-ups = false, waves.every = 0, enemies.cog-rat.hp = 100000\n"
                            "knight { hp = 1000000, gifts = [claw-sweep, bee-swarm, thorn-lance] }\n"
                            "place = [{ horde = cog-rat, count = %d }]",
                            size));
    if (!defs) return false;
    World *world = run_start_scenario(defs);
    Forecaster *forecaster = forecaster_create();
    json_number(&bench->line, "enemies", world->role_counts[ROLE_ENEMY]);
    ask_for_every_tag(forecaster, world);
    for (int32_t turn = 0; turn < TURNS; turn++) {
        bench_start(bench);
        ask_for_every_tag(forecaster, world);
        bench_stop(bench);
        turn_play(world, (Command){.type = COMMAND_WAIT});
    }
    forecaster_destroy(forecaster);
    world_destroy(world);
    defs_destroy(defs);
    return true;
}

bool bench_preview(Bench *bench, int32_t size) {
    Defs *defs = bench_load_scenario(
        bench,
        arena_format(
            &bench->call->arena,
            "map = [\"......\", \"......\", \"......\", \"......\", \"......\"], enemies.cog-rat.max-stacking = 1000\n"
            "abilities.x { shape = blast, radius = 9, range = 8, actions = [{ DealDamage: 1 }] }\n"
            "items.wand-of-fire.zap = x, knight { at = [0, 2], hp = 2000000000, pack = [wand-of-fire] }\n"
            "place = [{ horde = cog-rat, count = %d }]",
            size));
    if (!defs) return false;
    World *world = run_start_scenario(defs);
    Forecaster *forecaster = forecaster_create();
    Command zap = {
        .type = COMMAND_ZAP, .direction = DIRECTION_EAST, .item = defs_find(defs, TABLE_ITEM, "wand-of-fire")};
    for (int32_t i = 0; i < REPEATS; i++) {
        forecaster_reset(forecaster, world);
        bench_start(bench);
        forecast_of(forecaster, zap);
        bench_stop(bench);
    }
    json_number(&bench->line, "hit", arrcount(forecast_of(forecaster, zap)->casualties));
    forecaster_destroy(forecaster);
    world_destroy(world);
    defs_destroy(defs);
    return true;
}

/* The horde scenario of that size, with every rat given this behaviour. */
static Defs *load_odd_horde(Bench *bench, int32_t size, const char *behaviour) {
    ContentDesc content = call_content(bench->call);
    content.scenario_path = arena_format(&bench->call->arena, "%s/assets/scenarios/horde/%s-%dk.conf",
                                         content.data_folder, behaviour, size / 1000);
    return content_load(content, NULL, &bench->call->diagnostics);
}

bool bench_threats(Bench *bench, int32_t size) {
    Defs *defs = load_odd_horde(bench, size, "winding");
    if (!defs) return false;
    World *world = run_start_scenario(defs);
    turn_play(world, (Command){.type = COMMAND_WAIT});
    Threats threats = {0};
    for (int32_t i = 0; i < REPEATS; i++) {
        bench_start(bench);
        threats_find(&threats, world);
        bench_stop(bench);
    }
    json_number(&bench->line, "cells", arrcount(threats.list));
    threats_free(&threats);
    world_destroy(world);
    defs_destroy(defs);
    return true;
}

bool bench_search(Bench *bench, int32_t size) {
    Defs *defs = load_odd_horde(bench, size, "searching");
    if (!defs) return false;
    World *world = run_start_scenario(defs);
    for (int32_t i = 0; i < defs->scenario->commands.count; i++) {
        bench_start(bench);
        turn_play(world, defs->scenario->commands.items[i]);
        bench_stop(bench);
    }
    world_destroy(world);
    defs_destroy(defs);
    return true;
}

bool bench_bot(Bench *bench, int32_t size) {
    (void)size;
    Defs *defs = content_load(call_content(bench->call), NULL, &bench->call->diagnostics);
    Ref mode = defs ? defs_find(defs, TABLE_MODE, "run") : 0;
    int64_t turns = 0;
    for (uint64_t seed = 1; mode && defs_mode(defs, mode)->floors.count && seed <= BOT_RUNS; seed++) {
        bench_start(bench);
        turns += trial_play(defs, (Setup){.seed = seed, .mode = mode}, POLICY_SKILLED, false).turns;
        bench_stop(bench);
    }
    json_number(&bench->line, "mean_turns", turns / BOT_RUNS);
    defs_destroy(defs);
    return mode != 0;
}
