#include "content/reader/op_reader.h"

#include <string.h>

#include "base/text/utf8.h"
#include "sim/query/ops.h"

static const char COLLISION_KEY[] = "collision", WRAPPER_KEY[] = "lca";
static const char *const COLLISION_NAMES[] = {"Other", "SameKind", "Self"}; /* by bit */
static const char *const FAMILY_NOUNS[] = {"action", "condition", "node"};
static const char *const FAMILY_EXAMPLES[] = {
    "an action, such as { DealDamage: 3 }",
    "a condition, such as { Chance: 50 }",
    "a node, such as Chase or { Sequence: [...] }",
};

static uint32_t collision_bit(Loader *loader, const char *word, Origin origin) {
    Suggestion suggestion = {.wanted = word};
    for (int32_t i = 0; i < COUNT_OF(COLLISION_NAMES); i++) {
        if (utf8_equal_ignoring_case(word, COLLISION_NAMES[i])) return 1u << i;
        suggestion_offer(&suggestion, COLLISION_NAMES[i]);
    }
    loader_error(loader, origin, "'%s' cannot be '%s': it takes Other, SameKind or Self, or several joined by |%s",
                 COLLISION_KEY, word, suggestion_text(&suggestion, &loader->scratch));
    return 0;
}

static uint32_t read_collision(Loader *loader, const HoconValue *value) {
    const char *text = loader_text(loader, COLLISION_KEY, value);
    uint32_t bits = 0;
    Buffer word = {0};
    for (uint32_t character = '|'; text && character;) {
        character = utf8_next(&text);
        if (character && character != '|') {
            if (!utf8_is_space(character)) utf8_append(&word, character);
            continue;
        }
        uint32_t bit = collision_bit(loader, buffer_text(&word), value->origin);
        if (!bit) break;
        bits |= bit;
        buffer_truncate(&word, 0);
    }
    buffer_free(&word);
    return bits;
}

static const OpSignature *find_signature(OpFamily family, Suggestion *name, Op *op) {
    const OpSignature *signature = NULL;
    for (int32_t row = 0; (signature = op_signature(family, row)); row++)
        if (*signature->name == *name->wanted && strcmp(signature->name, name->wanted) == 0) break;
    op->family = family;
    op->signature = signature;
    if (!signature && family == OP_NODE) signature = find_signature(OP_CONDITION, name, op);
    for (int32_t type = 0; !signature && op_signature(family, type); type++)
        suggestion_offer(name, op_signature(family, type)->name);
    return signature;
}

static OpFamily family_of(ParamType type) {
    if (type == PARAM_NODES) return OP_NODE;
    return type == PARAM_CONDITIONS ? OP_CONDITION : OP_ACTION;
}

static KeySpec key_for_param(const Param *param) {
    static const ValueType *const TYPES[] = {
        [PARAM_NUMBER] = &NUMBER_TYPE, [PARAM_BOOL] = &BOOL_TYPE,       [PARAM_CHOICE] = &CHOICE_TYPE,
        [PARAM_REF] = &REF_TYPE,       [PARAM_FORMULA] = &FORMULA_TYPE, [PARAM_TEXT] = &TEXT_TYPE,
        [PARAM_ACTIONS] = &OPS_TYPE,   [PARAM_CONDITIONS] = &OPS_TYPE,  [PARAM_NODES] = &OPS_TYPE,
    };
    return (KeySpec){
        .key = param->name,
        .offset = param->offset,
        .type = TYPES[param->type],
        .required = param->required,
        .fallback = param->fallback,
        .least = param->least,
        .most = param->most,
        .table = param->table,
        .choices = param->choices,
        .family = family_of(param->type),
    };
}

/* Whether an object is the first parameter's own value, and not a set of parameters. */
static bool is_first_argument(const KeySpec *keys, const HoconValue *object) {
    bool takes_object =
        keys[0].type == &OPS_TYPE || (keys[0].type == &REF_TYPE && reference_may_be_inline(keys[0].table));
    if (!takes_object || !object->count || hocon_get(object, keys[0].key)) return false;
    for (const KeySpec *key = keys; key->key && !keys[0].required; key++)
        if (hocon_get(object, key->key)) return false;
    return true;
}

/* `value` is NULL after a bare name. */
static void read_arguments(Loader *loader, const OpSignature *signature, Origin origin, const HoconValue *value,
                           Op *op) {
    KeySpec keys[OP_PARAM_LIMIT + 1] = {{0}};
    for (int32_t i = 0; i < OP_PARAM_LIMIT && signature->params[i].name; i++)
        keys[i] = key_for_param(&signature->params[i]);
    HoconField first = {.key = keys[0].key, .origin = origin, .value = value};
    HoconValue arguments = {.type = HOCON_OBJECT, .origin = origin, .fields = &first};
    if (value && value->type == HOCON_OBJECT && !is_first_argument(keys, value)) {
        arguments = *value;
    } else if (value && first.key) {
        first.key_length = (int32_t)strlen(first.key);
        arguments.count = 1;
    } else if (value && !(value->type == HOCON_BOOLEAN && strcmp(value->text, "true") == 0)) {
        loader_wrong_value(loader, signature->name, "written alone, as it takes no value", value);
    }
    size_t outer = loader_enter(loader, signature->name);
    void *record = first.key ? arena_alloc(&loader->defs->arena, signature->params[0].struct_size) : NULL;
    record_read(loader, &(RecordSpec){.noun = signature->name, .keys = keys}, &arguments, record);
    op->arguments = record;
    buffer_truncate(&loader->path, outer);
}

static void read_named(Loader *loader, OpFamily family, const char *name, Origin origin, const HoconValue *value,
                       Op *op) {
    Suggestion suggestion = {.wanted = name};
    const OpSignature *signature = find_signature(family, &suggestion, op);
    if (signature) {
        loader->entry.is_condition = op->family == OP_CONDITION;
        read_arguments(loader, signature, origin, value, op);
        return;
    }
    if (family == OP_ACTION) suggestion_offer(&suggestion, COLLISION_KEY);
    if (family == OP_ACTION) suggestion_offer(&suggestion, WRAPPER_KEY);
    loader_error(loader, origin, "unknown %s '%s'%s", FAMILY_NOUNS[family], name,
                 suggestion_text(&suggestion, &loader->scratch));
}

static void report_extra_key(Loader *loader, OpFamily family, const HoconField *field) {
    Suggestion suggestion = {.wanted = field->key};
    if (family == OP_ACTION) suggestion_offer(&suggestion, COLLISION_KEY);
    loader_error(loader, field->origin,
                 "unknown key '%s': each %s needs braces of its own, with its parameters under its name%s", field->key,
                 FAMILY_NOUNS[family], suggestion_text(&suggestion, &loader->scratch));
}

/* The field that names the op: of several, one that is known. */
static const HoconField *naming_field(OpFamily family, const HoconValue *object, const HoconField *collision) {
    const HoconField *first = NULL;
    for (const HoconField *field = object->fields; field < object->fields + object->count; field++) {
        if (field == collision) continue;
        if (!first) first = field;
        bool wraps = family == OP_ACTION && strcmp(field->key, WRAPPER_KEY) == 0;
        if (wraps || find_signature(family, &(Suggestion){.wanted = field->key}, &(Op){0})) return field;
    }
    return first;
}

static void read_op(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    Op *op = out;
    OpFamily family = spec->family;
    if (value->type == HOCON_STRING) {
        read_named(loader, family, value->text, value->origin, NULL, op);
        return;
    }
    const HoconField *collision = family == OP_ACTION ? hocon_field(value, COLLISION_KEY) : NULL;
    const HoconField *named = value->type == HOCON_OBJECT ? naming_field(family, value, collision) : NULL;
    if (!named) {
        loader_wrong_value(loader, spec->key, FAMILY_EXAMPLES[family], value);
        return;
    }
    if (family == OP_ACTION && strcmp(named->key, WRAPPER_KEY) == 0) {
        read_op(loader, spec, named->value, op);
    } else {
        read_named(loader, family, named->key, named->origin, named->value, op);
    }
    if (collision) op->collision = read_collision(loader, collision->value);
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++)
        if (field != named && field != collision) report_extra_key(loader, family, field);
}

static void read_ops(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    list_read_leniently(loader, spec, value, out, sizeof(Op), read_op);
}

const ValueType OPS_TYPE = {read_ops, PRESET_NONE};

int32_t op_number_nodes(OpList nodes, int32_t last_id) {
    for (int32_t i = 0; i < nodes.count; i++) {
        Op *node = (Op *)&nodes.items[i]; /* const only once loading ends */
        node->id = ++last_id;
        for (int32_t j = 0; node->signature && j < OP_PARAM_LIMIT; j++)
            if (node->signature->params[j].type == PARAM_NODES)
                last_id = op_number_nodes(op_children(node, j), last_id);
        node->last_id = last_id;
    }
    return last_id;
}

static void read_steady_conditions(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    bool outer = loader->forbids_dice;
    loader->forbids_dice = true;
    OPS_TYPE.read(loader, spec, value, out);
    loader->forbids_dice = outer;
}

const ValueType STEADY_CONDITIONS_TYPE = {read_steady_conditions, PRESET_NONE};
