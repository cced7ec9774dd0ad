/* brasswood-sim events: searches a replay for events. */
#include "cli/files.h"
#include "cli/report.h"
#include "record/search/filter.h"

typedef struct EventSearch {
    Call *call;
    EventFilter filter;
    int32_t first_turn, last_turn;
    int32_t found;
} EventSearch;

/* An event must be of any type that is named, and pass every test. */
static bool read_filter(Call *call, EventFilter *filter) {
    Buffer terms = {0}, problem = {0};
    for (int32_t i = 0; i < arrcount(call->options); i++) {
        const GivenOption *option = &call->options[i];
        if (strcmp(option->name, "--who") == 0) filter_require(filter, "who", option->value);
        if (strcmp(option->name, "--by") == 0) filter_require(filter, "by", option->value);
        if (strcmp(option->name, "--event") == 0 || strcmp(option->name, "--where") == 0)
            buffer_format(&terms, " %s", option->value);
    }
    bool good = filter_add(filter, buffer_text(&terms), &problem);
    if (!good) call_bad_usage(call, "%s", problem.data);
    buffer_free(&terms);
    buffer_free(&problem);
    return good;
}

static void print_matches(EventSearch *search, const World *world) {
    Buffer out = {0};
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        if (event->turn < search->first_turn || !filter_passes(&search->filter, world->defs, event)) continue;
        report_event(&out, NULL, world->defs, event);
        buffer_add_char(&out, '\n');
        search->found++;
    }
    call_print(search->call, &out);
    buffer_free(&out);
}

static ExitCode search_replay(EventSearch *search, Replay *replay) {
    Call *call = search->call;
    int32_t first = replay_position_of_turn(replay, search->first_turn);
    int32_t last = replay_last_position_of_turn(replay, search->last_turn);
    /* The first snapshot was taken after the game had set out, so it has none of the events of that. */
    World *start = first == 0 ? replay_set_out(replay, replay_world(replay)->defs) : NULL;
    if (start) print_matches(search, start);
    world_destroy(start);
    for (int32_t position = int_max(first, 1); position <= last && replay_seek(replay, position); position++)
        print_matches(search, replay_world(replay));

    const char *unknown = search->found ? NULL : filter_unknown_name(&search->filter, replay_world(replay)->defs);
    if (unknown)
        diagnostics_warning(&call->diagnostics, call_whole_file(call, call->operands[0]),
                            "nothing in it is called '%s'", unknown);
    return files_report_playing(call, replay) ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitCode events(Call *call) {
    EventSearch search = {.call = call};
    ExitCode code = EXIT_BAD_USAGE;
    if (files_read_range(call, "--from", &search.first_turn, &search.last_turn) && read_filter(call, &search.filter)) {
        Replay *replay = files_open_replay(call, call->operands[0]);
        code = replay ? search_replay(&search, replay) : EXIT_BAD_INPUT;
        replay_close(replay);
    }
    filter_free(&search.filter);
    return code;
}

const CliCommand CLI_EVENTS = {
    .name = "events",
    .operands = {"REPLAY"},
    .options = {{.name = "--from", .value = "N"},
                {.name = "--to", .value = "N"},
                {.name = "--event", .value = "E"},
                {.name = "--who", .value = "X"},
                {.name = "--by", .value = "X"},
                {.name = "--where", .value = "TEST"}},
    .summary = "Print a replay's events, or those that match. X is a name or a kind, and TEST is such as 'after<20'.",
    .ignores_mods = true,
    .run = events,
};
