#define _XOPEN_SOURCE 700
#include "sim.h"

Result sim_run(const char *const *arguments) {
    static char *texts[2];
    size_t sizes[2];
    FILE *streams[2];
    for (int32_t i = 0; i < 2; i++) {
        free(texts[i]);
        streams[i] = open_memstream(&texts[i], &sizes[i]);
    }
    int count = 0;
    while (arguments[count]) count++;
    ExitCode code = cli_main(count, arguments, streams[0], streams[1]);
    for (int32_t i = 0; i < 2; i++) fclose(streams[i]);
    return (Result){code, texts[0], texts[1]};
}

const char *sim_output(Result result) {
    assert_string_equal(result.err, "");
    assert_int_equal(result.code, EXIT_OK);
    return result.out;
}

const char *sim_state(Arena *arena, const char *output) {
    const char *state = strstr(output, "{\"state\": ");
    require(state);
    return arena_text(arena, state);
}

void assert_fails(Result result, ExitCode code, const char *message) {
    assert_int_equal(result.code, code);
    assert_contains(result.err, message);
}

int32_t count_lines(const char *text) {
    int32_t count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}
