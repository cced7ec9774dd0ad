/* Ops are what content composes: actions, conditions and behaviour-tree nodes. C implements each kind and
 * registers it in a table with an OpSignature. Each kind has a struct of its own for its arguments, and its signature
 * says which key goes into which member, so the loader checks and converts them with no code for any one op.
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

/* The comments give the type of the member that holds the argument. */
typedef enum ParamType {
    PARAM_NUMBER,     /* int32_t, from `least` to `most` */
    PARAM_BOOL,       /* bool */
    PARAM_CHOICE,     /* int32_t: an index into `choices` */
    PARAM_REF,        /* Ref, in `table`. Mentioning a TABLE_NAME adds it. */
    PARAM_FORMULA,    /* Formula */
    PARAM_TEXT,       /* const char *: for players to read */
    PARAM_ACTIONS,    /* OpList. For these three, one op may stand for a list of one. */
    PARAM_CONDITIONS, /* OpList */
    PARAM_NODES       /* OpList */
} ParamType;

typedef struct Param {
    const char *name; /* NULL ends the list */
    ParamType type;
    size_t offset, struct_size;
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

typedef struct Op {
    OpFamily family;
    uint32_t collision; /* Collision bits, for an action */
    /* The first member of its ActionType, ConditionType or NodeType, and so the way to its code. */
    const OpSignature *signature;
    const void *arguments; /* its kind's own struct; NULL if it takes none */
    /* A behaviour's nodes (and conditions standing as nodes) are numbered from 1, parents first, through all its
     * roots. `last_id` is that of the node's last descendant. */
    int32_t id, last_id;
} Op;

static inline const void *op_argument(const Op *op, const Param *param) {
    return (const char *)op->arguments + param->offset;
}

/* The ops that its `index`th parameter holds; none if that is of another type. */
static inline OpList op_children(const Op *op, int32_t index) {
    const Param *param = &op->signature->params[index];
    bool holds_ops = param->type == PARAM_ACTIONS || param->type == PARAM_CONDITIONS || param->type == PARAM_NODES;
    return holds_ops ? *(const OpList *)op_argument(op, param) : (OpList){0};
}

/* A row of a signature: PARAM(FORMULA, "amount", HealArguments, amount, .required = true). The _Generic fails to
 * compile if the member cannot hold that type of parameter. */
#define PARAM(kind, key, Struct, member, ...)                                                                          \
    {                                                                                                                  \
        .name = (key),                                                                                                 \
        .type = _Generic(((Struct *)0)->member, PARAM_##kind##_MEMBER                                                  \
                         : PARAM_##kind),                                                                              \
        .offset = offsetof(Struct, member), .struct_size = sizeof(Struct), __VA_ARGS__                                 \
    }
#define PARAM_NUMBER_MEMBER int32_t
#define PARAM_BOOL_MEMBER bool
#define PARAM_CHOICE_MEMBER int32_t
#define PARAM_REF_MEMBER Ref
#define PARAM_FORMULA_MEMBER Formula
#define PARAM_TEXT_MEMBER const char *
#define PARAM_ACTIONS_MEMBER OpList
#define PARAM_CONDITIONS_MEMBER OpList
#define PARAM_NODES_MEMBER OpList
