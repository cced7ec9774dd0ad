/* Reading the profile's file, and adding lines to it. */
#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/number.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "hocon/hocon.h"
#include "platform/host.h"
#include "ui/player/profile_facts.h"

enum { PROFILE_VERSION = 1, LARGEST_PROFILE = 16 << 20, LOCK_TRIES = 200 };
static const double LOCK_WAIT_SECONDS = 0.005;

static const char *text_at(const HoconValue *object, const char *key) {
    const HoconValue *value = hocon_get(object, key);
    return value && hocon_is_scalar(value) ? value->text : "";
}

static bool read_count(const HoconValue *object, const char *key, int32_t *count) {
    uint64_t number = 0;
    if (!number_parse(text_at(object, key), &number) || number > INT32_MAX) return false;
    *count = (int32_t)number;
    return true;
}

static bool read_score(Profile *profile, const char *table, const HoconField *field) {
    const HoconValue *run = field->value;
    Score score = {.table = table,
                   .difficulty = text_at(run, "difficulty"),
                   .killer = text_at(run, "killer"),
                   .hero = text_at(run, "hero"),
                   .twist = text_at(run, "twist"),
                   .gifts = text_at(run, "gifts"),
                   .unearned = text_at(run, "unearned"),
                   .won = strcmp(text_at(run, "won"), "true") == 0};
    uint64_t started = 0;
    if (!number_parse(field->key, &score.id) || !number_parse(text_at(run, "seed"), &score.seed) ||
        !number_parse(text_at(run, "started"), &started) || started > UINT32_MAX ||
        !read_count(run, "floor", &score.floor) || !read_count(run, "wave", &score.wave) ||
        !read_count(run, "turns", &score.turns) || !read_count(run, "level", &score.level) ||
        !read_count(run, "kills", &score.kills))
        return false;
    score.started = (int64_t)started;
    read_count(run, "rung", &score.rung);
    profile_learn_score(profile, score);
    return true;
}

static int32_t field_count(const HoconValue *value) {
    return value && value->type == HOCON_OBJECT ? value->count : 0;
}

static void read_marks(Profile *profile, const HoconValue *runs, RunMark mark) {
    uint64_t id = 0;
    for (int32_t i = 0; i < field_count(runs); i++)
        if (number_parse(runs->fields[i].key, &id)) profile_learn_mark(profile, id, mark);
}

static bool read_tally(Profile *profile, const char *deed, const HoconField *field) {
    uint64_t run_id = 0;
    int32_t count = 0;
    if (!number_parse(field->key, &run_id) || !read_count(field->value, "count", &count)) return false;
    DeedTally *tally = profile_tally(profile, deed, run_id);
    tally->count = int_max(tally->count, count);
    tally->earned |= strcmp(text_at(field->value, "earned"), "true") == 0;
    return true;
}

/* Reads each SECTION.NAME.RUN. */
static bool read_runs(Profile *profile, const HoconValue *section,
                      bool (*read)(Profile *profile, const char *name, const HoconField *run)) {
    bool good = true;
    for (int32_t i = 0; i < field_count(section); i++) {
        const HoconField *named = &section->fields[i];
        for (int32_t run = 0; run < field_count(named->value); run++)
            good &= read(profile, named->key, &named->value->fields[run]);
    }
    return good;
}

static void read_dailies(Profile *profile, const HoconValue *tried) {
    uint64_t seed = 0;
    for (int32_t i = 0; i < field_count(tried); i++)
        if (number_parse(tried->fields[i].key, &seed)) profile_learn_daily(profile, seed);
}

static void read_choice(Profile *profile, const HoconValue *chosen) {
    if (chosen && read_count(chosen, "rung", &profile->chosen_rung))
        profile->chosen_hero = arena_text(&profile->arena, text_at(chosen, "hero"));
}

/* Keys that a later version wrote are passed over. */
static bool read_facts(Profile *profile, const HoconValue *root) {
    bool good = read_runs(profile, hocon_get(root, "scores"), read_score);
    good &= read_runs(profile, hocon_get(root, "deeds"), read_tally);
    read_dailies(profile, hocon_get(root, "daily-tried"));
    read_choice(profile, hocon_get(root, "chosen"));
    const HoconValue *met = hocon_get(root, "met");
    for (int32_t i = 0; i < field_count(met); i++) profile_learn_enemy(profile, met->fields[i].key);
    for (RunMark mark = 0; mark < RUN_MARK_COUNT; mark++)
        read_marks(profile, hocon_get(root, PROFILE_MARK_KEYS[mark]), mark);
    profile->tutorial_offered |= strcmp(text_at(root, "tutorial-offered"), "true") == 0;
    return good;
}

static bool read_text(Profile *profile, const char *text, size_t length) {
    Diagnostics ignored = {0};
    HoconReader *reader = hocon_reader_new(&ignored);
    hocon_add_text(reader, "", text, length);
    const HoconValue *root = hocon_resolve(reader);
    bool good = root && read_facts(profile, root);
    hocon_reader_free(reader);
    diagnostics_free(&ignored);
    return good;
}

void profile_read(Profile *profile, const SourceFile *file, Diagnostics *diagnostics) {
    if (read_text(profile, file->text, file->length)) return;
    for (int32_t line = 0; line < file->line_count; line++) {
        size_t start = file->line_starts[line];
        size_t end = line + 1 < file->line_count ? file->line_starts[line + 1] : file->length;
        if (!read_text(profile, file->text + start, end - start))
            diagnostics_warning(diagnostics, (Origin){file, line + 1, 1}, "this line is damaged, and is passed over");
    }
}

void profile_load(Profile *profile, const char *path, Diagnostics *diagnostics) {
    profile->path = arena_text(&profile->arena, path);
    if (!os_exists(path)) return;
    Arena arena = {0};
    Buffer bytes = {0};
    errno = EINVAL;
    if (os_is_file(path) && os_read_file(path, LARGEST_PROFILE, &bytes)) {
        profile_read(profile, source_file_new(&arena, path, buffer_text(&bytes), bytes.length), diagnostics);
    } else {
        diagnostics_file_error(diagnostics, path, "cannot read this file: %s", strerror(errno));
    }
    buffer_free(&bytes);
    arena_free(&arena);
}

void profile_refresh(Profile *profile) {
    Diagnostics ignored = {0};
    if (profile->path) profile_load(profile, profile->path, &ignored);
    diagnostics_free(&ignored);
}

/* Another copy holds the lock only while it writes a line. */
static bool open_to_append(OsFile *file, const char *path) {
    for (int32_t i = 0; i < LOCK_TRIES; i++) {
        if (os_file_open(file, path, os_exists(path) ? OS_OPEN_EXISTING : OS_OPEN_NEW)) return true;
        if (errno != EWOULDBLOCK && errno != EEXIST) return false;
        host_sleep(LOCK_WAIT_SECONDS);
    }
    return false;
}

/* A new file needs its heading, and one that was cut off in mid-line needs that line ended. */
static void add_lead_in(const char *path, Buffer *text) {
    uint64_t size = os_file_size(path);
    Buffer last = {0};
    if (!size) {
        buffer_format(text, "# Brasswood's scores and discoveries, one to a line.\nversion = %d\n", PROFILE_VERSION);
    } else if (os_read_part(path, size - 1, 1, &last) && *buffer_text(&last) != '\n') {
        buffer_add_char(text, '\n');
    }
    buffer_free(&last);
}

bool profile_write_news(Profile *profile, bool sync) {
    if (!profile->path) return true;
    OsFile file = {0};
    if (!os_make_folders(path_folder(&profile->arena, profile->path)) || !open_to_append(&file, profile->path))
        return false;
    Buffer text = {0};
    add_lead_in(profile->path, &text);
    buffer_add_text(&text, buffer_text(&profile->unwritten));
    bool written = os_file_write(file, text.data, text.length) == text.length && (!sync || os_file_sync(file));
    if (written) buffer_free(&profile->unwritten);
    os_file_close(&file);
    buffer_free(&text);
    return written;
}
