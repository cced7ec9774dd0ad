/* The message log: what the events of each command come to, in words. */
#pragma once

#include "sim/world.h"

typedef struct Ui Ui;

typedef struct MessageLog {
    int32_t commands;
} MessageLog;

void message_log_take_events(Ui *ui, MessageLog *log, const World *world);
void message_log_free(MessageLog *log);
