/* Commands as a scenario writes them: "e", "throw dart n", "choose 2". */
#pragma once

#include "base/memory/buffer.h"
#include "defs/defs.h"

/* On failure, appends what is wrong to `problem`. */
bool command_parse(const Defs *defs, const char *text, Command *command, Buffer *problem);

/* Appends text that command_parse reads back as the same command. */
void command_format(const Defs *defs, Command command, Buffer *text);
