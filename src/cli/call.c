#include <inttypes.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/number.h"
#include "base/os/os.h"
#include "cli/cli.h"

const char *call_option(const Call *call, const char *name) {
    for (int32_t i = 0; i < CLI_OPTION_LIMIT && call->command->options[i].name; i++)
        if (strcmp(call->command->options[i].name, name) == 0) return call->values[i];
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
    return (ContentDesc){
        .data_folder = os_data_folder(&call->arena), .mods = call->mods, .mod_count = arrcount(call->mods)};
}

void call_print(Call *call, Buffer *text) {
    fwrite(buffer_text(text), 1, text->length, call->out);
    buffer_truncate(text, 0);
}
