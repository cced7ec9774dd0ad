/* The message log: what the events of each command come to, in words. Like events are merged into one line, so that
 * a turn of three hundred enemies reads as briefly as a turn of three. */
#pragma once

#include "platform/geometry.h"
#include "sim/query/query.h"
#include "ui/kit/kit.h"

enum { MESSAGE_SIZE = 512, MESSAGE_LIMIT = 256 };

typedef struct Message {
    char text[MESSAGE_SIZE];
    Rgba colour;
    int32_t turn;
    int32_t times; /* that it came in a row */
} Message;

/* A zeroed one is empty. Once it is full, each new message takes the place of the oldest. */
typedef struct MessageLog {
    Message messages[MESSAGE_LIMIT];
    int32_t total;
} MessageLog;

void message_log_take_events(Kit *kit, MessageLog *log, const World *world);
void message_log_add(MessageLog *log, int32_t turn, Rgba colour, const char *text);

/* 0 is the newest. NULL past the oldest. */
const Message *message_log_back(const MessageLog *log, int32_t age);

/* With how many times it came. */
const char *message_text(Kit *kit, const Message *message);
