/* brasswood-sim why: what a creature did on a turn, or why it did nothing. */
#include "cli/files.h"
#include "cli/json.h"
#include "cli/report.h"
#include "defs/text.h"
#include "record/search/filter.h"
#include "record/state/describe.h"

typedef struct Inquiry {
    const Replay *replay;
    const Defs *defs;
    const Defs *wording; /* today's, since an old replay's own text has no words for reasons */
    Trace trace;
} Inquiry;

static bool is_about(Actor actor, Actor subject) {
    return actor.role && handle_equal(actor.handle, subject.handle);
}

/* Nodes are traced as they end, so each action's path is read backwards from its root. */
static void add_path(Buffer *out, const Inquiry *inquiry, Actor subject) {
    const Event *events = inquiry->trace.events;
    const char **nodes = NULL;
    json_open(out, "path", '[');
    for (int32_t i = 0; i < arrcount(events); i++) {
        const NodeRanEvent *node = &events[i].node_ran;
        if (events[i].type != EVENT_NODE_RAN || node->result != NODE_ACTED || !is_about(events[i].who, subject))
            continue;
        arrput(nodes, node->name);
        while (node->depth == 0 && arrcount(nodes)) json_text(out, NULL, arrpop(nodes));
    }
    json_close(out, ']');
    arrfree(nodes);
}

static void add_rules(Buffer *out, const Inquiry *inquiry, Actor subject) {
    json_open(out, "rules", '[');
    for (int32_t i = 0; i < arrcount(inquiry->trace.events); i++) {
        const Event *event = &inquiry->trace.events[i];
        if (event->type != EVENT_RULE_ASKED || !is_about(event->who, subject)) continue;
        json_open(out, NULL, '{');
        json_text(out, "rule", event->rule_asked.rule);
        json_text(out, "move", command_name((int32_t)event->rule_asked.move));
        json_cell(out, "to", event->to);
        json_bool(out, "refused", event->rule_asked.refused);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_events(Buffer *out, const Inquiry *inquiry, Actor subject) {
    json_open(out, "events", '[');
    for (int32_t i = 0; i < arrcount(inquiry->trace.events); i++) {
        const Event *event = &inquiry->trace.events[i];
        if (event_is_detail(event) || !(is_about(event->who, subject) || is_about(event->by, subject))) continue;
        report_event(out, NULL, inquiry->defs, event);
    }
    json_close(out, ']');
}

static const char *find_text(const void *defs, const char *key) {
    return text_get(defs, key);
}

static void add_answer(Buffer *out, const Inquiry *inquiry, Actor subject) {
    const Excuse *excuse = trace_excuse(&inquiry->trace, subject.handle);
    Buffer reason = {0};
    if (excuse) excuse_tell(excuse, find_text, inquiry->wording, &reason);
    json_open(out, NULL, '{');
    json_number(out, "turn", replay_world(inquiry->replay)->turn);
    report_last_command(out, "command", inquiry->replay);
    report_actor(out, "who", inquiry->defs, subject);
    json_text(out, "kind", describe_kind(inquiry->defs, subject));
    json_bool(out, "acted", !excuse);
    json_text(out, "reason", reason.data);
    add_path(out, inquiry, subject);
    add_rules(out, inquiry, subject);
    add_events(out, inquiry, subject);
    json_end_line(out);
    buffer_free(&reason);
}

/* The creatures that are there, and those that went in this command. */
static void add_answers(Buffer *out, const Inquiry *inquiry, const char *name) {
    const World *world = replay_world(inquiry->replay);
    Actor *creatures = NULL;
    EACH_ENTITY (entity, world) arrput(creatures, actor_of(entity));
    for (int32_t i = 0; i < arrcount(inquiry->trace.events); i++) {
        const Event *event = &inquiry->trace.events[i];
        if ((event->type == EVENT_DIED || event->type == EVENT_VANISHED) && !world_entity(world, event->who.handle))
            arrput(creatures, event->who);
    }
    for (int32_t i = 0; i < arrcount(creatures); i++) {
        bool takes_turns = creatures[i].role == ROLE_ENEMY || creatures[i].role == ROLE_KNIGHT;
        if (takes_turns && actor_answers_to(world->defs, creatures[i], name)) add_answer(out, inquiry, creatures[i]);
    }
    arrfree(creatures);
}

static ExitCode explain(Call *call, Replay *replay) {
    const char *path = call->operands[0], *name = call_option(call, "--who");
    int32_t turn = replay_world(replay)->turn;
    if (replay_status(replay)->position == 0) {
        diagnostics_file_error(&call->diagnostics, path, "it begins as turn %d ended, so it holds nothing of that turn",
                               turn);
        return EXIT_BAD_INPUT;
    }
    Defs *wording =
        content_load((ContentDesc){.data_folder = call_content(call).data_folder}, NULL, &call->diagnostics);
    if (!wording) return EXIT_BAD_INPUT;
    Inquiry inquiry = {.replay = replay, .defs = replay_world(replay)->defs, .wording = wording};
    replay_trace(replay, &inquiry.trace);
    Buffer out = {0};
    add_answers(&out, &inquiry, name);
    bool found = out.length > 0;
    if (!found)
        diagnostics_file_error(&call->diagnostics, path, "no creature is called '%s' on turn %d; 'dump' lists them",
                               name, turn);
    call_print(call, &out);
    buffer_free(&out);
    trace_free(&inquiry.trace);
    defs_destroy(wording);
    return found ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitCode why(Call *call) {
    return files_use_replay_at_turn(call, explain);
}

const CliCommand CLI_WHY = {
    .name = "why",
    .operands = {"REPLAY"},
    .options = {{.name = "--turn", .value = "N", .required = true},
                {.name = "--who", .value = "X", .required = true},
                {.name = "--after", .value = "K"}},
    .summary =
        "Print what X did on turn N, its path through its tree, the rules asked, and the reason if it did nothing.",
    .ignores_mods = true,
    .run = why,
};
