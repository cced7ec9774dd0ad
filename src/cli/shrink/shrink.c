/* brasswood-sim shrink: the smallest scenario to be found that still passes its checks, or still crashes. */
#include "base/os/thread.h"
#include "cli/expect/check.h"
#include "cli/shrink/shrinker.h"
#include "hocon/write.h"

enum { USUAL_SECONDS = 50, MOST_SECONDS = 1000000, MILLISECONDS_A_SECOND = 1000 };

static void shrink_in_rounds(Shrinker *shrinker) {
    Draft *draft = &shrinker->draft;
    if (!piece_get(draft->content, "map")) shrink_into_state(shrinker);
    shrink_time(shrinker);
    for (bool gained = true; gained;) {
        gained = shrink_piece(shrinker, draft->commands);
        gained |= shrink_piece(shrinker, draft->state);
        gained |= shrink_map(shrinker);
        gained |= shrink_content(shrinker);
        gained |= shrink_time(shrinker);
    }
}

static void print_draft(Shrinker *shrinker) {
    Buffer text = {0};
    if (shrinker->crash) {
        buffer_add_text(&text, "# It crashes.\n");
    } else {
        buffer_add_text(&text, "expect = ");
        hocon_write_line(
            &(HoconValue){.type = HOCON_ARRAY, .count = arrcount(shrinker->checks), .items = shrinker->checks}, &text);
        buffer_add_char(&text, '\n');
    }
    draft_write(&shrinker->draft, &text);
    call_print(shrinker->call, &text);
    buffer_free(&text);
}

static void warn_of_limits(Shrinker *shrinker) {
    Call *call = shrinker->call;
    if (shrinker->ran_out_of_time)
        diagnostics_warning(&call->diagnostics, call_whole_file(call, call->operands[0]),
                            "the time ran out: shrink what was printed again, or give more --seconds");
    for (int32_t i = 0; i < arrcount(shrinker->checks) && !shrinker->crash; i++)
        if (strncmp(shrinker->checks[i]->text, "hash", strlen("hash")) == 0)
            diagnostics_warning(&call->diagnostics, shrinker->checks[i]->origin,
                                "the hash depends on the whole state, so little can go: expect only what is wrong");
}

static ExitCode shrink_draft(Shrinker *shrinker, const Defs *shipped, const Defs *own, const HoconValue *tree) {
    Call *call = shrinker->call;
    draft_start(&shrinker->draft, shipped, own, tree, false);
    bool shows_something = shrinker_start(shrinker);
    if (!shows_something) {
        draft_start(&shrinker->draft, shipped, own, tree, true);
        shows_something = shrinker_start(shrinker);
    }
    if (shows_something) shrink_in_rounds(shrinker);
    call_hide_progress(call);
    if (!shows_something) {
        diagnostics_file_error(&call->diagnostics, call->operands[0],
                               "there is nothing to keep: it must crash, or pass 'brasswood-sim test' with an 'expect' "
                               "that says what goes wrong");
        return EXIT_BAD_INPUT;
    }
    print_draft(shrinker);
    warn_of_limits(shrinker);
    return EXIT_OK;
}

/* A draft's pieces have no places, so a `state` is checked while it still has. */
static bool state_is_sound(Call *call, const Defs *defs, const HoconValue *state) {
    Playthrough play = {0};
    bool is_sound = !state || playthrough_start(&play, defs, state, &call->diagnostics);
    playthrough_free(&play);
    return is_sound;
}

static ExitCode shrink(Call *call) {
    uint64_t seconds = USUAL_SECONDS;
    if (!call_number(call, "--seconds", 1, MOST_SECONDS, &seconds)) return EXIT_BAD_USAGE;
    Shrinker shrinker = {.call = call, .deadline = os_milliseconds() + (int64_t)seconds * MILLISECONDS_A_SECOND};
    ContentDesc content = call_content(call);
    ContentSources sources = {0};
    Defs *shipped = content_load(content, NULL, &call->diagnostics);
    content.scenario_path = call->operands[0];
    Defs *own = shipped ? content_load(content, &sources, &call->diagnostics) : NULL;
    shrinker.checks = checks_list(sources.tree, &call->diagnostics);
    ExitCode code = EXIT_BAD_INPUT;
    if (own && state_is_sound(call, own, hocon_get(sources.tree, "state")) && !call->diagnostics.error_count)
        code = shrink_draft(&shrinker, shipped, own, sources.tree);
    draft_free(&shrinker.draft);
    arrfree(shrinker.checks);
    buffer_free(&shrinker.content_text);
    defs_destroy(shrinker.defs);
    defs_destroy(own);
    defs_destroy(shipped);
    content_sources_free(&sources);
    return code;
}

const CliCommand CLI_SHRINK = {
    .name = "shrink",
    .operands = {"SCENARIO"},
    .options = {{.name = "--seconds", .value = "N"}},
    .summary =
        "Print the smallest scenario, not JSON, that it can find whose 'expect' still holds, or that still crashes.",
    .run = shrink,
};
