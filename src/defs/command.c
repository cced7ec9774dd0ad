#include "defs/command.h"

static const CommandInfo COMMANDS[] = {
    {COMMAND_WAIT, .name = "wait"},
    {COMMAND_STEP, "step", .takes_direction = true},
    {COMMAND_CAST, "cast", .takes_direction = true},
    {COMMAND_THROW, "throw", .takes_item = true, .takes_direction = true},
    {COMMAND_ZAP, "zap", .takes_item = true, .takes_direction = true},
    {COMMAND_WIELD, "wield", .takes_item = true},
    {COMMAND_WEAR, "wear", .takes_item = true},
    {COMMAND_TAKE_OFF, "take-off", .takes_item = true},
    {COMMAND_EAT, "eat", .takes_item = true},
    {COMMAND_DRINK, "drink", .takes_item = true},
    {COMMAND_READ, "read", .takes_item = true},
    {COMMAND_DROP, "drop", .takes_item = true},
    {COMMAND_PICK_UP, .name = "pick-up"},
    {COMMAND_CONFIRM, "confirm", .answers_prompt = true},
    {COMMAND_CANCEL, "cancel", .answers_prompt = true},
    {COMMAND_CHOOSE, "choose", .takes_choice = true, .answers_prompt = true},
    {COMMAND_SELL, "sell", .takes_item = true, .answers_prompt = true},
    {COMMAND_REROLL, "reroll", .answers_prompt = true},
    {COMMAND_SKIP, "skip", .answers_prompt = true},
    {COMMAND_BANISH, "banish", .takes_choice = true, .answers_prompt = true},
};
_Static_assert(COUNT_OF(COMMANDS) == COMMAND_COUNT, "every command needs a row");
_Static_assert(COMMAND_COUNT < 32, "a set of commands is 32 bits");

const CommandInfo *command_info(CommandType type) {
    ENSURE((uint32_t)type < COMMAND_COUNT && COMMANDS[type].type == type);
    return &COMMANDS[type];
}

const char *command_name(int32_t type) {
    return type >= 0 && type < COMMAND_COUNT ? COMMANDS[type].name : NULL;
}
