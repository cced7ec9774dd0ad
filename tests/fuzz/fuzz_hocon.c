/* Any text gives a tree or an error, and a tree survives being written in both forms. */
#include "fuzz.h"

#include "hocon/hocon.h"
#include "hocon/write.h"

enum { LARGEST_REREAD = 100000 }; /* a tree that substitution has blown up may pass a limit as plain text */

static void convert(const char *text, size_t length, Buffer *json, Buffer *readable) {
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_text(reader, "fuzz.conf", text, length);
    const HoconValue *tree = hocon_resolve(reader);
    ENSURE((tree == NULL) == (diagnostics.error_count > 0));
    if (tree) hocon_write_json(tree, json);
    if (tree && readable) hocon_write(tree, readable);
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer forms[2] = {{0}};
    convert((const char *)data, size, &forms[0], &forms[1]);
    for (int32_t i = 0; i < COUNT_OF(forms) && forms[0].length && forms[0].length < LARGEST_REREAD; i++) {
        Buffer again = {0};
        convert(buffer_text(&forms[i]), forms[i].length, &again, NULL);
        ENSURE(strcmp(buffer_text(&again), forms[0].data) == 0);
        buffer_free(&again);
    }
    buffer_free(&forms[0]);
    buffer_free(&forms[1]);
    return 0;
}
