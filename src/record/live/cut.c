#include "record/live/cut.h"

#include <inttypes.h>

#include "content/reader/command_text.h"
#include "record/live/session.h"
#include "record/replay/content_patch.h"
#include "record/state/describe.h"
#include "record/state/state_text.h"

enum { WIDEST_LINE = 100 };

/* The part of the replay that is cut out. */
typedef struct CutRange {
    const Replay *replay;
    const World *world;
    Command *commands;  /* growable */
    int32_t end;        /* the position after them */
    bool ends_in_crash; /* and then there is one more command, which never returned */
} CutRange;

static CutRange find_range(const Replay *replay, int32_t end) {
    CutRange range = {.replay = replay, .world = replay_world(replay), .end = replay_status(replay)->position};
    Command command;
    for (; range.end < end && replay_command_at(replay, range.end, &command); range.end++)
        arrput(range.commands, command);
    int32_t last = replay_status(replay)->step_count;
    range.ends_in_crash = end > last && range.end == last && replay_unfinished_command(replay, &command);
    if (range.ends_in_crash) arrput(range.commands, command);
    return range;
}

static void write_heading(const CutRange *range, Buffer *text) {
    int32_t last_turn = replay_turn_at(range->replay, range->end);
    buffer_format(text, "# Cut from a replay of seed %" PRIu64 ": turns %d to %d.\n", range->world->setup.seed,
                  range->world->turn, last_turn);
    if (range->ends_in_crash) {
        buffer_add_text(text, "# The recording has no outcome for the last command: the game crashed or was killed.\n");
    } else {
        buffer_format(text, "expect = [\"turn == %d\", \"hash == %016" PRIx64 "\"]\n", last_turn,
                      replay_hash_at(range->replay, range->end));
    }
}

static void write_commands(const CutRange *range, Buffer *text) {
    Buffer words = {0};
    buffer_add_text(text, "\ncommands = [");
    size_t line_start = 0;
    for (int32_t i = 0; i < arrcount(range->commands); i++) {
        bool starts_line = i == 0 || text->length - line_start > WIDEST_LINE;
        if (starts_line) line_start = text->length;
        buffer_add_text(text, starts_line ? "\n  " : ", ");
        buffer_truncate(&words, 0);
        command_format(range->world->defs, range->commands[i], &words);
        describe_word(buffer_text(&words), text);
    }
    buffer_add_text(text, "\n]\n\n");
    buffer_free(&words);
}

static void write_scenario(const CutRange *range, const Defs *shipped, bool in_full, Buffer *text) {
    write_heading(range, text);
    write_commands(range, text);
    state_text_write(range->world, text);
    Buffer patch = {0};
    content_patch_write(shipped, range->world->defs, in_full, &patch);
    if (patch.length)
        buffer_format(text, "\n# The content that it was played with, over the game's own.\n%s", patch.data);
    buffer_free(&patch);
}

static bool reproduces(const CutRange *range, ContentDesc base, const char *scenario_text) {
    Diagnostics diagnostics = {0};
    ContentSources sources = {0};
    base.scenario_text = scenario_text;
    Defs *defs = content_load(base, &sources, &diagnostics);
    Session *session = defs ? session_start_scenario(defs, sources.tree, (SessionDesc){0}, &diagnostics) : NULL;
    for (int32_t i = 0; session && i < defs->scenario->commands.count - range->ends_in_crash; i++)
        session_play(session, defs->scenario->commands.items[i]);
    bool same = session && world_hash(session_world(session)) == replay_hash_at(range->replay, range->end);
    session_close(session);
    content_sources_free(&sources);
    diagnostics_free(&diagnostics);
    return same;
}

bool cut_write(const Replay *replay, int32_t end, ContentDesc base, Buffer *text, Diagnostics *diagnostics) {
    Defs *shipped = content_load(base, NULL, diagnostics);
    if (!shipped) return false;
    CutRange range = find_range(replay, end);
    Buffer brief = {0}, full = {0};
    const Buffer *chosen = &brief;
    write_scenario(&range, shipped, false, &brief);
    if (!reproduces(&range, base, brief.data)) {
        write_scenario(&range, shipped, true, &full);
        if (reproduces(&range, base, full.data))
            chosen = &full;
        else
            diagnostics_warning(diagnostics, (Origin){0}, "the scenario does not end as the recording did: try verify");
    }
    if (range.end < int_min(end, replay_status(replay)->step_count))
        diagnostics_warning(diagnostics, (Origin){0}, "the scenario stops at turn %d, where the content was reloaded",
                            replay_turn_at(replay, range.end));
    buffer_add_text(text, chosen->data);
    buffer_free(&brief);
    buffer_free(&full);
    arrfree(range.commands);
    defs_destroy(shipped);
    return true;
}
