/* brasswood-sim forecast: what the tags would show after a scenario's commands. */
#include "cli/cli.h"
#include "cli/files.h"
#include "cli/json.h"
#include "cli/report.h"
#include "record/state/describe.h"
#include "sim/query/query.h"

static void add_sources(Buffer *out, const Defs *defs, const Forecast *forecast) {
    json_open(out, "from", '[');
    for (int32_t i = 0; i < arrcount(forecast->sources); i++) {
        const HarmSource *source = &forecast->sources[i];
        json_open(out, NULL, '{');
        if (source->buff)
            report_ref(out, "buff", defs, TABLE_BUFF, source->buff);
        else if (source->terrain)
            report_ref(out, "terrain", defs, TABLE_TERRAIN, source->terrain);
        else if (source->kind)
            report_ref(out, "by", defs, role_table(source->role), source->kind);
        else
            json_text(out, "by", source->role ? ROLE_NAMES[source->role] : NULL);
        json_number(out, "hits", source->count);
        json_number(out, "damage", source->damage);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_kills(Buffer *out, const World *world, const Forecast *forecast) {
    json_open(out, "kills", '[');
    for (int32_t i = 0; i < arrcount(forecast->casualties); i++)
        if (forecast->casualties[i].dies)
            report_actor(out, NULL, world->defs, actor_of(world_entity(world, forecast->casualties[i].enemy)));
    json_close(out, ']');
}

static void report_forecasts(Call *call, const World *world) {
    static const Direction MOVES[] = {DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_SOUTH, DIRECTION_WEST, DIRECTION_NONE};
    Forecaster *forecaster = forecaster_create();
    forecaster_reset(forecaster, world);
    Buffer out = {0};
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        const Forecast *forecast = forecast_of_step(forecaster, MOVES[i]);
        json_open(&out, NULL, '{');
        json_text(&out, "command", DIRECTION_NAMES[MOVES[i]]);
        json_number(&out, "damage", forecast->damage);
        json_bool(&out, "fatal", forecast->fatal);
        add_sources(&out, world->defs, forecast);
        add_kills(&out, world, forecast);
        json_end_line(&out);
        call_print(call, &out);
    }
    buffer_free(&out);
    forecaster_destroy(forecaster);
}

static ExitCode run(Call *call) {
    Session *session = files_start_scenario(call, (SessionDesc){.unscored = true});
    if (!session) return EXIT_BAD_INPUT;
    const ScenarioDef *scenario = session_world(session)->defs->scenario;
    for (int32_t i = 0; i < scenario->commands.count; i++) session_play(session, scenario->commands.items[i]);
    report_forecasts(call, session_world(session));
    return files_close_session(call, session);
}

const CliCommand CLI_FORECAST = {
    .name = "forecast",
    .operands = {"SCENARIO"},
    .summary = "After a scenario's commands, print what each step and a wait would cost.",
    .run = run,
};
