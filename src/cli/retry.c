/* brasswood-sim retry: plays a replay's commands on today's content and mods, beside the recording. */
#include "cli/files.h"
#include "cli/json.h"
#include "cli/report.h"
#include "content/reader/command_text.h"
#include "record/replay/content_patch.h"
#include "record/state/snapshot.h"
#include "sim/run/turn.h"

typedef struct Retry {
    Replay *replay;
    World *world;
    int32_t parted_on;   /* the turn of the first difference, or -1 */
    Buffer first_events; /* the two that differ, as the members of an object */
    int32_t misfits;     /* commands that took a turn in one game and not in the other */
} Retry;

/* A recording cannot tell what its scenario said from what the game did, so it keeps both, under the mods. */
static Defs *load_content(Call *call, const Replay *replay) {
    ContentDesc desc = call_content(call);
    const Defs *recorded = replay_world(replay)->defs;
    if (!recorded->scenario) return content_load(desc, NULL, &call->diagnostics);
    Defs *shipped = content_load((ContentDesc){.data_folder = desc.data_folder}, NULL, &call->diagnostics);
    if (!shipped) return NULL;
    Buffer text = {0};
    buffer_add_text(&text, CONTENT_PATCH_STATE_STAND_IN);
    content_patch_write(shipped, recorded, false, &text);
    desc.scenario_text = text.data;
    desc.mods_come_last = true;
    Defs *defs = content_load(desc, NULL, &call->diagnostics);
    buffer_free(&text);
    defs_destroy(shipped);
    return defs;
}

static World *set_out(Call *call, const Replay *replay, const Defs *defs) {
    Buffer problem = {0};
    bool began_in_mid_game = replay_summary(replay)->info.origin == RUN_FROM_SNAPSHOT;
    World *world =
        began_in_mid_game ? snapshot_copy(replay_world(replay), defs, &problem) : replay_set_out(replay, defs);
    if (!world)
        diagnostics_file_error(&call->diagnostics, call->operands[0], "it cannot start on this content: %s",
                               problem.length ? problem.data : "its mode, hero or difficulty is missing");
    buffer_free(&problem);
    return world;
}

static void add_event_or_null(Buffer *out, const char *key, const World *world, int32_t index) {
    if (index < arrcount(world->events))
        report_event(out, key, world->defs, &world->events[index]);
    else
        json_text(out, key, NULL);
}

/* Events are compared as they are printed, since the two games number their definitions differently. */
static void compare_events(Retry *retry, const World *recorded) {
    Buffer was = {0}, is = {0};
    int32_t count = int_max(arrcount(recorded->events), arrcount(retry->world->events));
    for (int32_t i = 0; i < count && retry->parted_on < 0; i++) {
        buffer_truncate(&was, 0);
        buffer_truncate(&is, 0);
        add_event_or_null(&was, NULL, recorded, i);
        add_event_or_null(&is, NULL, retry->world, i);
        if (strcmp(was.data, is.data) == 0) continue;
        retry->parted_on = recorded->turn;
        buffer_format(&retry->first_events, "\"recorded\": %s, \"retried\": %s", was.data, is.data);
    }
    buffer_free(&was);
    buffer_free(&is);
}

/* One that names something which is gone is left out. Returns whether it took a turn. */
static bool play_command(World *world, const Defs *recorded, Command command) {
    Buffer text = {0}, problem = {0};
    command_format(recorded, command, &text);
    arrclear(world->events);
    bool took_turn = command_parse(world->defs, text.data, &command, &problem) && turn_play(world, command);
    buffer_free(&text);
    buffer_free(&problem);
    return took_turn;
}

static void play_both(Retry *retry) {
    Replay *replay = retry->replay;
    World *start = replay_set_out(replay, replay_world(replay)->defs);
    if (start) compare_events(retry, start);
    world_destroy(start);
    for (int32_t position = 0; position < replay_status(replay)->step_count; position++) {
        Command command;
        bool is_command = replay_command_at(replay, position, &command);
        if (!replay_forward(replay)) return;
        if (!is_command) continue;
        bool was_over = world_is_over(retry->world);
        bool took_turn = play_command(retry->world, replay_world(replay)->defs, command);
        retry->misfits +=
            !was_over && took_turn != (replay_turn_at(replay, position + 1) > replay_turn_at(replay, position));
        compare_events(retry, replay_world(replay));
    }
}

static void add_outcome(Buffer *out, const char *key, const World *world) {
    json_open(out, key, '{');
    json_text(out, "phase", phase_name((int32_t)world->phase));
    json_number(out, "turn", world->turn);
    json_number(out, "floor", world->floor.number);
    json_number(out, "level", world->knight.level);
    json_number(out, "hp", world_knight(world)->status.hp);
    json_hash(out, "hash", world_hash(world));
    json_close(out, '}');
}

static void print_report(Call *call, const Retry *retry) {
    Buffer out = {0};
    json_open(&out, NULL, '{');
    if (retry->parted_on < 0) {
        json_text(&out, "first-difference", NULL);
        json_text(&out, "events", NULL);
    } else {
        json_number(&out, "first-difference", retry->parted_on);
        json_open(&out, "events", '{');
        buffer_add_text(&out, retry->first_events.data);
        json_close(&out, '}');
    }
    json_open(&out, "outcomes", '{');
    add_outcome(&out, "recorded", replay_world(retry->replay));
    add_outcome(&out, "retried", retry->world);
    json_close(&out, '}');
    json_number(&out, "misfits", retry->misfits);
    json_end_line(&out);
    call_print(call, &out);
    buffer_free(&out);
}

static ExitCode retry(Call *call) {
    Retry retry = {.replay = files_open_replay(call, call->operands[0]), .parted_on = -1};
    Defs *defs = retry.replay ? load_content(call, retry.replay) : NULL;
    if (defs) retry.world = set_out(call, retry.replay, defs);
    if (retry.world) play_both(&retry);
    bool played = retry.world && files_report_playing(call, retry.replay);
    if (played) print_report(call, &retry);
    buffer_free(&retry.first_events);
    world_destroy(retry.world);
    defs_destroy(defs);
    replay_close(retry.replay);
    return played ? EXIT_OK : EXIT_BAD_INPUT;
}

const CliCommand CLI_RETRY = {
    .name = "retry",
    .operands = {"REPLAY"},
    .summary =
        "Play a replay's commands on today's content and the mods. Prints the first difference and both outcomes.",
    .run = retry,
};
