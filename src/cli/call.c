#include <inttypes.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/number.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "cli/cli.h"
#include "content/files/mod_folder.h"

enum { BAR_WIDTH = 40 };

const char *call_option(const Call *call, const char *name) {
    for (int32_t i = arrcount(call->options) - 1; i >= 0; i--)
        if (strcmp(call->options[i].name, name) == 0) return call->options[i].value;
    return NULL;
}

bool call_number(Call *call, const char *name, uint64_t least, uint64_t most, uint64_t *number) {
    const char *text = call_option(call, name);
    if (!text) return true;
    if (number_parse(text, number) && *number >= least && *number <= most) return true;
    call_bad_usage(call, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, least, most, text);
    return false;
}

ContentDesc call_content(Call *call) {
    const char **folders = ARENA_NEW(&call->arena, const char *, arrcount(call->mods));
    for (int32_t i = 0; i < arrcount(call->mods); i++) folders[i] = mod_folder(&call->arena, call->mods[i]);
    return (ContentDesc){
        .data_folder = os_data_folder(&call->arena), .mods = folders, .mod_count = arrcount(call->mods)};
}

void call_show_progress(Call *call, int32_t done, int32_t total, const char *note) {
    if (!os_is_terminal(call->err)) return;
    call_hide_progress(call);
    fputc('[', call->err);
    for (int32_t i = 0; i < BAR_WIDTH; i++) fputc(i < (int64_t)done * BAR_WIDTH / total ? '#' : ' ', call->err);
    fprintf(call->err, "] %s", note);
    fflush(call->err);
}

void call_hide_progress(Call *call) {
    if (os_is_terminal(call->err)) fputs("\r\033[K", call->err);
}

Origin call_whole_file(Call *call, const char *path) {
    return (Origin){.file = source_file_new(&call->arena, path, "", 0)};
}

void call_print(Call *call, Buffer *text) {
    fwrite(buffer_text(text), 1, text->length, call->out);
    buffer_truncate(text, 0);
}
