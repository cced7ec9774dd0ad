/* A scenario that the release cut, run by brasswood-sim.
 *
 * A cut holds a state and commands, and takes its content from the game that runs it. Over the release's content it
 * must therefore play exactly as it did. Over today's, which may have been rebalanced, it must load without a word,
 * start with everything where it was, and play on. In both, the output may have gained keys and events. */
#include "support/testing.h"

#include "base/os/os.h"
#include "hocon/hocon.h"
#include "record/replay/replay.h"

#define CUT SOURCE_DIR "/tests/release/cut/"
#define ITS_REPLAY SOURCE_DIR "/tests/release/data/replays/20261226-101026.877864-2d7b.bwreplay"

enum { LARGEST_FILE = 1 << 20 };

/* Each list ends with NULL. */
static const char *const NO_KEYS[] = {NULL};
static const char *const KEYS_OF_BALANCE[] = {"hash", "hp", "max-hp", NULL};

static void read_file(const char *path, Buffer *text) {
    require(os_read_file(path, LARGEST_FILE, text));
}

/* Returns the path of its output. It must succeed, with nothing on standard error. */
static const char *run(const char *program, const char *scenario) {
    Buffer command = {0}, errors = {0};
    buffer_format(&command, "'%s' run '%s' >'%s' 2>'%s'", program, scenario, scratch_path("out"), scratch_path("err"));
    int status = system(command.data);
    read_file(scratch_path("err"), &errors);
    assert_string_equal(buffer_text(&errors), "");
    assert_int_equal(status, 0);
    buffer_free(&command);
    buffer_free(&errors);
    return scratch_path("out");
}

/* A file of JSON Lines, as a list. */
static const HoconValue *read_lines(HoconReader *reader, const char *path) {
    Buffer text = {0};
    buffer_add_text(&text, "lines = [");
    Buffer lines = {0};
    read_file(path, &lines);
    buffer_format(&text, "%s]", buffer_text(&lines));
    hocon_add_text(reader, path, text.data, text.length);
    const HoconValue *list = hocon_get(hocon_resolve(reader), "lines");
    require(list && list->count);
    buffer_free(&text);
    buffer_free(&lines);
    return list;
}

static bool is_listed(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) keys++;
    return *keys != NULL;
}

/* Equal, but that the objects in `now` may have more keys. */
static bool still_says(const HoconValue *now, const HoconValue *then, const char *const *ignored) {
    if (!now || now->type != then->type) return false;
    if (hocon_is_scalar(then)) return strcmp(now->text, then->text) == 0;
    if (then->type == HOCON_ARRAY) {
        for (int32_t i = 0; i < then->count && i < now->count; i++)
            if (!still_says(now->items[i], then->items[i], ignored)) return false;
        return now->count == then->count;
    }
    for (const HoconField *field = then->fields; field < then->fields + then->count; field++)
        if (!is_listed(field->key, ignored) && !still_says(hocon_get(now, field->key), field->value, ignored))
            return false;
    return true;
}

/* Every line that the release printed is in the output, in the same order. */
static void assert_prints(const char *output_path, const char *release_path, const char *const *ignored) {
    Diagnostics diagnostics = {0};
    HoconReader *output_reader = hocon_reader_new(&diagnostics), *release_reader = hocon_reader_new(&diagnostics);
    const HoconValue *now = read_lines(output_reader, output_path), *then = read_lines(release_reader, release_path);
    int32_t found = 0;
    for (int32_t i = 0; i < now->count && found < then->count; i++)
        if (still_says(now->items[i], then->items[found], ignored)) found++;
    if (found < then->count) fail_msg("%s:%d is no longer printed", release_path, found + 1);
    hocon_reader_free(output_reader);
    hocon_reader_free(release_reader);
    diagnostics_free(&diagnostics);
}

/* The program reads the content that lies beside it, and the replay holds the release's. */
static const char *install_beside_released_content(void) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(ITS_REPLAY, &diagnostics);
    require(replay);
    scratch_file("old/assets/content/game.conf", replay_world(replay)->defs->resolved_text);
    replay_close(replay);
    diagnostics_free(&diagnostics);
    Buffer command = {0};
    buffer_format(&command, "cp '%s' '%s'", BINARY_DIR "/brasswood-sim", scratch_path("old"));
    require(system(command.data) == 0);
    buffer_free(&command);
    return scratch_path("old/brasswood-sim");
}

TEST(over_the_released_content_it_prints_what_the_release_printed) {
    assert_prints(run(install_beside_released_content(), CUT "scenario.conf"), CUT "run.jsonl", NO_KEYS);
}

TEST(over_todays_content_it_starts_where_it_was_cut) {
    Buffer text = {0};
    read_file(CUT "scenario.conf", &text);
    buffer_add_text(&text, "\ncommands = []\n");
    const char *output = run(BINARY_DIR "/brasswood-sim", scratch_file("start.conf", text.data));
    assert_prints(output, CUT "start.jsonl", KEYS_OF_BALANCE);
    buffer_free(&text);
}

TEST(over_todays_content_its_commands_play) {
    const char *first_wait = scratch_file("turn.jsonl", "{\"turn\": 25}\n{\"state\": {\"seed\": 11, \"floor\": 1}}\n");
    assert_prints(run(BINARY_DIR "/brasswood-sim", CUT "scenario.conf"), first_wait, NO_KEYS);
}

RUN_TESTS(cmocka_unit_test(over_the_released_content_it_prints_what_the_release_printed),
          cmocka_unit_test(over_todays_content_it_starts_where_it_was_cut),
          cmocka_unit_test(over_todays_content_its_commands_play))
