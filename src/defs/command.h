/* Commands: all that a player, a bot, a replay or a scenario can ask of the core. */
#pragma once

#include "defs/cell.h"
#include "defs/table.h"

/* In text, ITEM is a template's id, or #N for the instance with that id. Files store these numbers: only append. */
typedef enum CommandType {
    COMMAND_WAIT,     /* wait */
    COMMAND_STEP,     /* n, e, s, w */
    COMMAND_CAST,     /* cast ABILITY DIRECTION */
    COMMAND_THROW,    /* throw ITEM DIRECTION [DISTANCE] */
    COMMAND_ZAP,      /* zap ITEM DIRECTION */
    COMMAND_WIELD,    /* wield ITEM */
    COMMAND_WEAR,     /* wear ITEM */
    COMMAND_TAKE_OFF, /* take-off ITEM: also puts away what is wielded */
    COMMAND_EAT,      /* eat ITEM */
    COMMAND_DRINK,    /* drink ITEM */
    COMMAND_READ,     /* read ITEM */
    COMMAND_DROP,     /* drop ITEM: the whole of a group */
    COMMAND_PICK_UP,  /* pick-up */
    COMMAND_CONFIRM,  /* confirm */
    COMMAND_CANCEL,   /* cancel */
    COMMAND_CHOOSE,   /* choose N: from 1 in text, from 0 in `choice` */
    COMMAND_SELL,     /* sell ITEM */
    COMMAND_REROLL,   /* reroll */
    COMMAND_SKIP,     /* skip */
    COMMAND_BANISH,   /* banish N, numbered as for choose */
    COMMAND_COUNT
} CommandType;

typedef struct Command {
    CommandType type;
    Direction direction;
    Ref ability;
    int32_t item_id; /* an instance; if 0... */
    Ref item;        /* ...the pack's most fitting instance of this template */
    int32_t choice;
    int32_t distance; /* of a lob; with 0 it is thrown like anything else */
} Command;

/* What a command is, for the parser, the rules and the files alike. */
typedef struct CommandInfo {
    CommandType type;
    const char *name;
    bool takes_item, takes_direction, takes_choice;
    bool answers_prompt; /* it is free; any other takes a turn once the rules allow it */
} CommandInfo;

const CommandInfo *command_info(CommandType type);

/* NULL past the last. */
const char *command_name(int32_t type);

static inline bool command_takes_item(CommandType type) {
    return command_info(type)->takes_item;
}

static inline bool command_takes_direction(CommandType type) {
    return command_info(type)->takes_direction;
}

/* A set of commands has this bit for each. */
#define COMMAND_BIT(type) (1u << (type))
