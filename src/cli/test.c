/* brasswood-sim test: plays scenarios, and checks what each expects. */
#include "cli/cli.h"
#include "cli/expect/check.h"
#include "cli/json.h"

typedef struct Test {
    Call *call;
    const HoconValue **checks; /* growable */
    Diagnostics diagnostics;   /* this file's own */
    Buffer failures;           /* the items of a JSON list */
} Test;

static void fail_check(Test *test, const HoconValue *check, const char *instead) {
    json_open(&test->failures, NULL, '{');
    json_text(&test->failures, "expect", check->text);
    json_number(&test->failures, "line", check->origin.line);
    json_text(&test->failures, "but", instead);
    json_close(&test->failures, '}');
    diagnostics_error(&test->diagnostics, check->origin, "expected %s, but %s", check->text, instead);
}

static void play_and_check(Test *test, Playthrough *play) {
    const ScenarioDef *scenario = play->world->defs->scenario;
    for (int32_t i = 0; i < scenario->commands.count; i++) playthrough_play(play, scenario->commands.items[i]);
    Buffer instead = {0};
    for (int32_t i = 0; i < arrcount(test->checks); i++) {
        if (!check_holds(test->checks[i]->text, play, &instead)) fail_check(test, test->checks[i], instead.data);
        buffer_truncate(&instead, 0);
    }
    buffer_free(&instead);
}

/* Errors that were all expected are forgotten. The lines that they quote are not searched, since one may be the check.
 */
static void check_errors(Test *test) {
    Buffer errors = {0};
    for (int32_t i = 0; i < arrcount(test->diagnostics.items); i++) {
        const Diagnostic *error = &test->diagnostics.items[i];
        if (!error->is_warning)
            buffer_format(&errors, "%s:%d:%d: %s\n", error->path ? error->path : "", error->line, error->column,
                          error->message);
    }
    bool all_expected = test->checks != NULL;
    for (int32_t i = 0; i < arrcount(test->checks); i++) {
        const HoconValue *check = test->checks[i];
        if (check_holds_of_errors(check->text, buffer_text(&errors))) continue;
        all_expected = false;
        if (check_wants_error(check->text)) fail_check(test, check, "no error says that");
    }
    if (all_expected) diagnostics_free(&test->diagnostics);
    buffer_free(&errors);
}

static void run_test(Test *test, const char *path) {
    ContentDesc content = call_content(test->call);
    content.scenario_path = path;
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, &test->diagnostics);
    test->checks = checks_list(hocon_salvage(sources.reader), &test->diagnostics);
    Playthrough play = {0};
    if (!defs || !playthrough_start(&play, defs, hocon_get(sources.tree, "state"), &test->diagnostics))
        check_errors(test);
    else if (test->checks)
        play_and_check(test, &play);
    else
        diagnostics_file_error(
            &test->diagnostics, path,
            "it expects nothing: add a key such as expect = [\"turn == 1\"]; '# expect' is a comment");
    playthrough_free(&play);
    arrfree(test->checks);
    defs_destroy(defs);
    content_sources_free(&sources);
}

static bool test_file(Call *call, const char *path) {
    Test test = {.call = call};
    run_test(&test, path);
    bool passed = test.diagnostics.error_count == 0;
    Buffer out = {0};
    json_open(&out, NULL, '{');
    json_text(&out, "file", path);
    json_bool(&out, "passed", passed);
    json_open(&out, "failed", '[');
    buffer_add_text(&out, buffer_text(&test.failures));
    json_close(&out, ']');
    json_end_line(&out);
    call_print(call, &out);
    /* At once, so that if a file crashes the program it is plain which one did. */
    fflush(call->out);
    diagnostics_print(&test.diagnostics, call->err);
    diagnostics_free(&test.diagnostics);
    buffer_free(&test.failures);
    buffer_free(&out);
    return passed;
}

static ExitCode test(Call *call) {
    bool all_passed = true;
    for (int32_t i = 0; i < arrcount(call->operands); i++) all_passed &= test_file(call, call->operands[i]);
    return all_passed ? EXIT_OK : EXIT_BAD_INPUT;
}

const CliCommand CLI_TEST = {
    .name = "test",
    .operands = {"SCENARIO..."},
    .summary = "Play each scenario and check its 'expect' key. Prints a line a file, and exits with 1 if any fails.",
    .run = test,
};
