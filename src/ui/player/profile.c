#include "ui/player/profile.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/number.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "hocon/hocon.h"
#include "platform/host.h"

enum { PROFILE_VERSION = 1, LARGEST_PROFILE = 16 << 20, LOCK_TRIES = 200 };
static const double LOCK_WAIT_SECONDS = 0.005;

static const char *const MARK_KEYS[RUN_MARK_COUNT] = {[RUN_INSPECTED] = "inspected", [RUN_MODDED] = "modded"};

static bool is_in(const Score *score, const char *table) {
    return strcmp(score->table, table) == 0;
}

/* Both must be in the profile's array: of two that are equal in all else, the one that was learned first is better. */
static bool is_better(const Score *a, const Score *b, Ranking ranking) {
    if (a->won != b->won) return a->won;
    if (a->floor != b->floor) return a->floor > b->floor;
    switch (ranking) {
    case RANKING_DEPTH:
        if (a->won && a->turns != b->turns) return a->turns < b->turns;
        break;
    case RANKING_SURVIVAL:
        if (a->turns != b->turns) return a->turns > b->turns;
        break;
    case RANKING_WAVES:
        if (a->wave != b->wave) return a->wave > b->wave;
        break;
    }
    if (a->kills != b->kills) return a->kills > b->kills;
    return a->started != b->started ? a->started < b->started : a < b;
}

static const Score *find_score(const Profile *profile, const char *table, uint64_t run_id) {
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (profile->scores[i].id == run_id && is_in(&profile->scores[i], table)) return &profile->scores[i];
    return NULL;
}

int32_t profile_place_of(const Profile *profile, const char *table, Ranking ranking, uint64_t run_id) {
    const Score *own = find_score(profile, table, run_id);
    if (!own) return 0;
    int32_t place = 1;
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (is_in(&profile->scores[i], table) && is_better(&profile->scores[i], own, ranking)) place++;
    return place;
}

int32_t profile_best(const Profile *profile, const char *table, Ranking ranking, const Score **best, int32_t most) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(profile->scores); i++) {
        const Score *score = &profile->scores[i];
        if (!is_in(score, table)) continue;
        /* An insertion sort, in which whatever is pushed past `most` is dropped. */
        int32_t place = count;
        for (; place > 0 && is_better(score, best[place - 1], ranking); place--)
            if (place < most) best[place] = best[place - 1];
        if (place < most) best[place] = score;
        count = int_min(count + 1, most);
    }
    return count;
}

int32_t profile_count_scores(const Profile *profile, const char *table) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(profile->scores); i++)
        if (is_in(&profile->scores[i], table)) count++;
    return count;
}

bool profile_has_met(const Profile *profile, const char *enemy) {
    for (int32_t i = 0; i < arrcount(profile->met); i++)
        if (strcmp(profile->met[i], enemy) == 0) return true;
    return false;
}

bool profile_run_is(const Profile *profile, uint64_t run_id, RunMark mark) {
    for (int32_t i = 0; i < arrcount(profile->marked[mark]); i++)
        if (profile->marked[mark][i] == run_id) return true;
    return false;
}

/* These three return whether it was news. */
static bool learn_mark(Profile *profile, uint64_t run_id, RunMark mark) {
    if (profile_run_is(profile, run_id, mark)) return false;
    arrput(profile->marked[mark], run_id);
    return true;
}

static bool learn_score(Profile *profile, Score score) {
    if (find_score(profile, score.table, score.id)) return false;
    score.table = arena_text(&profile->arena, score.table);
    score.difficulty = arena_text(&profile->arena, score.difficulty);
    score.killer = arena_text(&profile->arena, score.killer);
    arrput(profile->scores, score);
    return true;
}

static bool learn_enemy(Profile *profile, const char *enemy) {
    if (profile_has_met(profile, enemy)) return false;
    arrput(profile->met, arena_text(&profile->arena, enemy));
    return true;
}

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
                   .won = strcmp(text_at(run, "won"), "true") == 0};
    uint64_t started = 0;
    if (!number_parse(field->key, &score.id) || !number_parse(text_at(run, "seed"), &score.seed) ||
        !number_parse(text_at(run, "started"), &started) || started > UINT32_MAX ||
        !read_count(run, "floor", &score.floor) || !read_count(run, "wave", &score.wave) ||
        !read_count(run, "turns", &score.turns) || !read_count(run, "level", &score.level) ||
        !read_count(run, "kills", &score.kills))
        return false;
    score.started = (int64_t)started;
    learn_score(profile, score);
    return true;
}

static int32_t field_count(const HoconValue *value) {
    return value && value->type == HOCON_OBJECT ? value->count : 0;
}

static void read_marks(Profile *profile, const HoconValue *runs, RunMark mark) {
    uint64_t id = 0;
    for (int32_t i = 0; i < field_count(runs); i++)
        if (number_parse(runs->fields[i].key, &id)) learn_mark(profile, id, mark);
}

/* Keys that a later version wrote are passed over. */
static bool read_facts(Profile *profile, const HoconValue *root) {
    bool good = true;
    const HoconValue *tables = hocon_get(root, "scores");
    for (int32_t i = 0; i < field_count(tables); i++) {
        const HoconField *table = &tables->fields[i];
        for (int32_t run = 0; run < field_count(table->value); run++)
            good &= read_score(profile, table->key, &table->value->fields[run]);
    }
    const HoconValue *met = hocon_get(root, "met");
    for (int32_t i = 0; i < field_count(met); i++) learn_enemy(profile, met->fields[i].key);
    for (RunMark mark = 0; mark < RUN_MARK_COUNT; mark++) read_marks(profile, hocon_get(root, MARK_KEYS[mark]), mark);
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

void profile_free(Profile *profile) {
    for (RunMark mark = 0; mark < RUN_MARK_COUNT; mark++) arrfree(profile->marked[mark]);
    arrfree(profile->scores);
    arrfree(profile->met);
    buffer_free(&profile->unwritten);
    arena_free(&profile->arena);
    *profile = (Profile){0};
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

static bool write_news(Profile *profile, bool sync) {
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

static void add_id(Buffer *line, const char *before, const char *id) {
    buffer_add_text(line, before);
    buffer_add_quoted(line, id, strlen(id));
}

bool profile_add_score(Profile *profile, Score score) {
    if (!learn_score(profile, score)) return true;
    Buffer *line = &profile->unwritten;
    add_id(line, "scores.", score.table);
    buffer_format(line, ".\"%" PRIu64 "\" { seed = %" PRIu64 ", started = %" PRId64 ", won = %s", score.id, score.seed,
                  score.started, score.won ? "true" : "false");
    add_id(line, ", difficulty = ", score.difficulty);
    add_id(line, ", killer = ", score.killer);
    buffer_format(line, ", floor = %d, wave = %d, turns = %d, level = %d, kills = %d }\n", score.floor, score.wave,
                  score.turns, score.level, score.kills);
    return write_news(profile, true);
}

/* It happens in mid-fight, so it does not wait for the disk. */
bool profile_meet(Profile *profile, const char *enemy) {
    if (!learn_enemy(profile, enemy)) return true;
    add_id(&profile->unwritten, "met.", enemy);
    buffer_add_text(&profile->unwritten, " = true\n");
    return write_news(profile, false);
}

bool profile_mark_run(Profile *profile, uint64_t run_id, RunMark mark) {
    if (!learn_mark(profile, run_id, mark)) return true;
    buffer_format(&profile->unwritten, "%s.\"%" PRIu64 "\" = true\n", MARK_KEYS[mark], run_id);
    return write_news(profile, true);
}

bool profile_offer_tutorial(Profile *profile) {
    if (profile->tutorial_offered) return true;
    profile->tutorial_offered = true;
    buffer_add_text(&profile->unwritten, "tutorial-offered = true\n");
    return write_news(profile, true);
}
