/* The program from its arguments to its exit code. */
#include "app/app.h"

#include "app/bench/bench.h"
#include "app/check.h"
#include "app/pictures.h"
#include "base/text/log.h"

static void report(Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
}

/* If it cannot start, the reason is printed and also appended to `failure`. */
static ExitCode play(const Options *options, Buffer *failure) {
    Diagnostics diagnostics = {0};
    ExitCode code;
    App *app = app_try_open(options, &diagnostics, &code);
    bool good = app && !diagnostics.error_count;
    if (!app) diagnostics_format(&diagnostics, failure);
    report(&diagnostics);
    if (!app) return code;
    if (options->screenshot_path) {
        good = pictures_save_screenshot(app, options->screenshot_path, &diagnostics);
    } else if (options->clip_path) {
        good = pictures_save_clip(&app->ui, options, &diagnostics);
    } else {
        app_run(app);
        good |= app->ui.library.is_sound; /* the mod that was broken has been mended */
    }
    report(&diagnostics);
    app_close(app);
    return good ? EXIT_OK : EXIT_BAD_INPUT;
}

ExitCode app_main(int count, const char *const *arguments) {
    Options options = {0};
    Buffer complaint = {0}, failure = {0};
    ExitCode code = EXIT_OK;
    if (!(port_is_browser() ? options_parse_link : options_parse)(&options, count, arguments, &complaint)) {
        code = EXIT_BAD_USAGE;
    } else if (options.help) {
        options_print_help(stdout);
    } else if (options.version) {
        puts("brasswood " BRASSWOOD_VERSION);
    } else if (options.check) {
        code = check_game(&options);
    } else {
        code = options.bench ? bench_game(&options, stdout, &complaint) : play(&options, &failure);
    }
    if (complaint.length) {
        log_complaint(stderr, "brasswood", complaint.data);
        fputs("Try 'brasswood --help'.\n", stderr);
        buffer_add_text(&failure, complaint.data);
    }
    if (failure.length && !options_want_picture(&options) && !options.bench) port_show_failure(failure.data);
    buffer_free(&complaint);
    buffer_free(&failure);
    options_free(&options);
    return code;
}
