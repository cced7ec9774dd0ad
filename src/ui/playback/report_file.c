#include "ui/playback/report_file.h"

#include "base/numbers/number.h"
#include "base/os/os.h"
#include "base/text/trail.h"
#include "hocon/hocon.h"
#include "platform/formats/archive.h"
#include "record/format/chunk.h"

static const char ABOUT_NAME[] = "report.conf", REPLAY_NAME[] = REPORT_REPLAY_NAME;
static const size_t SIZE_LIMIT = (size_t)FILE_MAX_MEGABYTES * MEGABYTE;

static ArchiveEntry text_entry(const char *name, const char *text) {
    ArchiveEntry entry = {.name = name};
    text_hide_home(text ? text : "", &entry.contents);
    return entry;
}

void report_pack(const Report *report, Buffer *file) {
    ArchiveEntry about = text_entry(ABOUT_NAME, report->about), replay = {.name = REPLAY_NAME},
                 picture = {.name = "screenshot.png"};
    if (report->replay) {
        int32_t position = int_clamp(report->position, 0, replay_status(report->replay)->step_count);
        buffer_format(&about.contents, "turn = %d\nposition = %d\n", replay_turn_at(report->replay, position),
                      position);
        replay_write_for_others(report->replay, &replay.contents);
    }
    buffer_append(&picture.contents, buffer_text(&report->screenshot), report->screenshot.length);
    ArchiveEntry entries[] = {about,
                              replay,
                              picture,
                              text_entry("settings.conf", report->settings),
                              text_entry("log.txt", report->log),
                              text_entry("input.txt", report->input)};
    archive_pack(entries, COUNT_OF(entries), file);
    for (int32_t i = 0; i < COUNT_OF(entries); i++) buffer_free(&entries[i].contents);
}

/* The end, if the report does not say. */
static int32_t read_position(Buffer *archive) {
    Buffer text = {0};
    Diagnostics ignored = {0};
    HoconReader *reader = hocon_reader_new(&ignored);
    if (archive_unpack(archive, ABOUT_NAME, MEGABYTE, &text))
        hocon_add_text(reader, ABOUT_NAME, buffer_text(&text), text.length);
    const HoconValue *value = hocon_get(hocon_resolve(reader), "position");
    int64_t position = INT32_MAX;
    if (value && value->type == HOCON_NUMBER) number_parse_signed(value->text, &position);
    hocon_reader_free(reader);
    diagnostics_free(&ignored);
    buffer_free(&text);
    return int_max(int_saturate(position), 0);
}

Replay *report_or_replay_open(const char *path, int32_t *position, Diagnostics *diagnostics) {
    *position = -1;
    if (!archive_is_at(path)) return replay_open(path, diagnostics);
    Buffer archive = {0}, bytes = {0};
    Replay *replay = NULL;
    if (os_read_file(path, SIZE_LIMIT, &archive) && archive_unpack(&archive, REPLAY_NAME, SIZE_LIMIT, &bytes)) {
        replay = replay_open_bytes(path, buffer_text(&bytes), bytes.length, diagnostics);
        *position = read_position(&archive);
    } else {
        diagnostics_file_error(diagnostics, path, "it holds no replay: it is damaged, or is no bug report of a game");
    }
    buffer_free(&archive);
    buffer_free(&bytes);
    return replay;
}
