/* Running brasswood-sim's commands inside a test. */
#pragma once

#include "support/testing.h"

#include "cli/cli.h"

/* Its text lasts until the next run. */
typedef struct Result {
    ExitCode code;
    const char *out, *err;
} Result;

#define SIM(...) sim_run((const char *const[]){"brasswood-sim", __VA_ARGS__, NULL})
Result sim_run(const char *const *arguments);

/* The same, but it must succeed without a word on standard error. Returns its output. */
#define SIM_OK(...) sim_output(SIM(__VA_ARGS__))
const char *sim_output(Result result);

void assert_fails(Result result, ExitCode code, const char *message);

int32_t count_lines(const char *text);

/* A copy of the last line of some output, which is the state. */
const char *sim_state(Arena *arena, const char *output);
