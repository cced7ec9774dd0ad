#include "record/live/crash.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers/number.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "base/text/trail.h"

enum { PATH_SIZE = 4096, NUMBER_SIZE = 16, NOTE_LIMIT = 1 << 22 };

/* Static, because a crash may have ruined the heap. */
static char replay_path[PATH_SIZE], note_path[PATH_SIZE], position_text[NUMBER_SIZE];

static void write_line(void *file, const char *line) {
    os_file_write(*(OsFile *)file, line, strlen(line));
}

/* Its parts each end with a zero byte. */
static bool leave_note(void) {
    OsFile file = {0};
    if (!note_path[0] || !os_file_open(&file, note_path, OS_OPEN_EMPTIED)) return false;
    os_file_write(file, replay_path, strlen(replay_path) + 1);
    os_file_write(file, position_text, strlen(position_text) + 1);
    trail_each(TRAIL_LOG, INT64_MAX, write_line, &file);
    os_file_write(file, ensure_failure(), strlen(ensure_failure()) + 1);
    trail_each(TRAIL_INPUT, REPORTED_INPUT_MILLISECONDS, write_line, &file);
    os_file_close(&file);
    return true;
}

static void handle_crash(void) {
    if (replay_path[0]) {
        os_write_error(
            "Brasswood has crashed. This replay holds the game, up to and with the command that it was playing:\n");
        os_write_error(replay_path);
        os_write_error("\n");
    }
    if (leave_note()) os_write_error("Start Brasswood again for a bug report on this crash.\n");
}

void crash_install(void) {
    os_on_crash(handle_crash);
}

void crash_name_replay(const char *path) {
    snprintf(replay_path, sizeof replay_path, "%s", path ? path : "");
    crash_name_position(INT32_MAX);
}

void crash_name_position(int32_t position) {
    snprintf(position_text, sizeof position_text, "%d", position);
}

void crash_name_note(const char *path) {
    snprintf(note_path, sizeof note_path, "%s", path ? path : "");
}

/* "" past the end of a note that was cut short. */
static const char *next_part(const Buffer *text, size_t *offset) {
    const char *part = *offset < text->length ? text->data + *offset : "";
    *offset += strlen(part) + 1;
    return part;
}

bool crash_read_note(const char *path, CrashNote *note) {
    *note = (CrashNote){0};
    if (!os_is_file(path) || !os_read_file(path, NOTE_LIMIT, &note->text)) return false;
    size_t offset = 0;
    int64_t position = INT32_MAX;
    note->replay_path = next_part(&note->text, &offset);
    number_parse_signed(next_part(&note->text, &offset), &position);
    note->position = int_saturate(position);
    note->log = next_part(&note->text, &offset);
    note->input = next_part(&note->text, &offset);
    return true;
}
