/* Ops are what content composes: actions, conditions and behaviour-tree nodes. C implements each kind and
 * registers it in a table with an OpSignature; the loader turns text into typed arguments by that signature.
 *
 * An op is written `{ Name: value }`, where the value is its first parameter, or `{ Name { first = .., other = .. } }`,
 * or as the bare string `Name` if nothing is required. (An object is the first parameter's own value when that
 * parameter takes an object and the object has no key of that name.) An action may have `collision` beside its name,
 * and may be wrapped as `{ lca: ACTION, collision: .. }`. A condition may stand wherever a node does. */
#pragma once

#include "defs/formula.h"

enum { OP_PARAM_LIMIT = 5 };

typedef enum OpFamily { OP_ACTION, OP_CONDITION, OP_NODE } OpFamily;

/* Who gets an action. Zero means that the file did not say. */
typedef enum Collision { COLLISION_OTHER = 1, COLLISION_SAME_KIND = 2, COLLISION_SELF = 4 } Collision;

typedef enum ParamType {
    PARAM_NUMBER,     /* .number, from `least` to `most` */
    PARAM_BOOL,       /* .number */
    PARAM_CHOICE,     /* .number: an index into `choices` */
    PARAM_REF,        /* .ref, in `table`. Mentioning a TABLE_NAME adds it. */
    PARAM_FORMULA,    /* .formula */
    PARAM_TEXT,       /* .text: for players to read */
    PARAM_ACTIONS,    /* .ops. For these three, one op may stand for a list of one. */
    PARAM_CONDITIONS, /* .ops */
    PARAM_NODES       /* .ops */
} ParamType;

typedef struct Param {
    const char *name; /* NULL ends the list */
    ParamType type;
    bool required;
    int32_t fallback; /* of a number, bool, choice or formula that is left out */
    int32_t least, most;
    TableId table;
    const char *const *choices; /* ends with NULL */
} Param;

typedef struct OpSignature {
    const char *name;
    Param params[OP_PARAM_LIMIT];
} OpSignature;

typedef struct OpList {
    const struct Op *items;
    int32_t count;
} OpList;

typedef union Argument {
    int32_t number;
    Ref ref;
    Formula formula;
    const char *text;
    OpList ops;
} Argument;

typedef struct Op {
    OpFamily family;
    int32_t type;       /* its row in the family's table */
    uint32_t collision; /* Collision bits, for an action */
    /* A behaviour's nodes (and conditions standing as nodes) are numbered from 1, parents first, through all its
     * roots. `last_id` is that of the node's last descendant. */
    int32_t id, last_id;
    Argument arguments[OP_PARAM_LIMIT];
} Op;

/* Shorthands for signatures. */
#define NEEDS(param_name, param_type)                                                                                  \
    { .name = (param_name), .type = (param_type), .required = true }
#define MAY_HAVE(param_name, param_type, otherwise)                                                                    \
    { .name = (param_name), .type = (param_type), .fallback = (otherwise) }
#define NEEDS_REF(param_name, in_table)                                                                                \
    { .name = (param_name), .type = PARAM_REF, .required = true, .table = (in_table) }
#define MAY_HAVE_REF(param_name, in_table)                                                                             \
    { .name = (param_name), .type = PARAM_REF, .table = (in_table) }
#define MAY_HAVE_NUMBER(param_name, otherwise, from, to)                                                               \
    { .name = (param_name), .type = PARAM_NUMBER, .fallback = (otherwise), .least = (from), .most = (to) }
#define MAY_CHOOSE(param_name, words)                                                                                  \
    { .name = (param_name), .type = PARAM_CHOICE, .choices = (words) }
