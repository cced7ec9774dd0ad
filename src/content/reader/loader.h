/* Inside the content loader: its state, and the tables that say how each kind of object is read.
 *
 * A RecordSpec lists the keys of a struct, each with a type, a place, a default and a range. So a new key is one
 * new row, and gets type checks, suggestions and error positions for free. Errors never stop the reading. */
#pragma once

#include "base/text/suggest.h"
#include "content/files/assets.h"
#include "defs/defs.h"
#include "hocon/hocon.h"

enum { LOADER_MAX_MEGABYTES = 128, LONGEST_ID = 100 };

typedef struct KeySpec KeySpec;
typedef struct RecordSpec RecordSpec;

typedef struct AssetUse {
    AssetKind kind;
    const char *id;
    Origin origin;
} AssetUse;

/* An entry of a list. */
typedef struct ListEntry {
    const HoconValue *value; /* NULL for none */
    const RecordSpec *spec;  /* NULL unless it is a record */
    bool is_condition;
} ListEntry;

/* A mention of a definition that has been removed with null. */
typedef struct Orphan {
    ListEntry entry; /* the innermost that holds it */
    const char *path;
    const HoconValue *removal;
} Orphan;

typedef struct TextUse {
    const char *path; /* such as "enemies.cog-rat.name" */
    const HoconValue *value;
} TextUse;

typedef struct Loader {
    Defs *defs;
    Diagnostics *diagnostics;
    /* The one way up from reader/ to specs/: a whole definition may be written where its id would go. */
    void (*read_definition)(struct Loader *loader, TableId table, const HoconValue *value, DefHead *head);
    Arena scratch;
    Buffer path;          /* to the value being read; it is the id of anything that is defined in place */
    AssetUse *asset_uses; /* growable array */
    const HoconValue *root;
    ListEntry entry; /* the innermost that is being read */
    Orphan *orphans; /* growable array */
    int64_t keys_searched;
    TextUse **text_uses; /* where to list each text that players read, with its path in `scratch`; or NULL */
    int32_t error_count;
    int32_t suggestions_left; /* a budget of comparisons, so that many errors stay cheap */
    const char *game_folder;  /* where the game's own content is; NULL for resolved text, which was checked before */
    bool is_modified;         /* there is more than the game's own content */
    bool excuses;             /* errors in the game's own content are counted here too, and not reported */
    int32_t excused_count;
    bool forbids_dice;
    bool gave_up;
} Loader;

/* Reads `value` into `out`, or reports why not. */
typedef void ValueReader(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out);

/* How a value that is left out gets its default. Only where it is none or "" may a file unset it with null. */
typedef enum Preset { PRESET_NONE, PRESET_TEXT, PRESET_ZERO, PRESET_BOOL, PRESET_NUMBER, PRESET_FORMULA } Preset;

typedef struct ValueType {
    ValueReader *read;
    Preset preset;
} ValueType;

struct KeySpec {
    const char *key; /* "" for a group: `record`'s keys stand directly in the owner */
    size_t offset;
    const ValueType *type; /* NULL if the record's `finish` reads it */
    bool required;
    bool is_own_sprite; /* a definition's own sprite, whose files tables.c checks */
    int32_t fallback, least, most;
    TableId table;
    OpFamily family;
    const char *const *choices;           /* ends with NULL */
    const char *(*row_name)(int32_t row); /* in place of `choices` */
    const RecordSpec *record;             /* of an object, of a list's items, or of a group */
};

struct RecordSpec {
    const char *noun; /* "an enemy" */
    size_t size;
    const KeySpec *keys; /* ends with a zeroed one */
    const char *bare;    /* a value that is no object is short for this key */
    /* Whether an object is short for that key too. */
    bool (*is_bare_object)(const HoconValue *object);
    /* Whether `finish` reads this key, which `keys` does not list. Offers those that it would have read. */
    bool (*takes_key)(Loader *loader, Suggestion *key);
    /* Derived defaults, and checks that span keys. `value` is the object, or the bare value. */
    void (*finish)(Loader *loader, const HoconValue *value, void *record);
};

/* Rows for a `keys` array. RECORD is to be defined as the struct's type. */
#define KEY(name, member, value_type, ...)                                                                             \
    { name, offsetof(RECORD, member), &(value_type), __VA_ARGS__ }
#define NUMBER_KEY(name, member, default_value, low, high)                                                             \
    KEY(name, member, NUMBER_TYPE, .fallback = (default_value), .least = (low), .most = (high))
#define PLAIN_KEY(name, member, value_type) KEY(name, member, value_type, .required = false)
#define FORMULA_KEY(name, member, default_value) KEY(name, member, FORMULA_TYPE, .fallback = (default_value))
#define REF_KEY(name, member, table_id) KEY(name, member, REF_TYPE, .table = (table_id))
#define OPS_KEY(name, member, op_family) KEY(name, member, OPS_TYPE, .family = (op_family))
#define LIST_KEY(name, member, spec) KEY(name, member, LIST_TYPE, .record = &(spec))
#define OBJECT_KEY(name, member, spec) KEY(name, member, OBJECT_TYPE, .record = &(spec))
#define GROUP(member, spec)                                                                                            \
    { "", offsetof(RECORD, member), .record = &(spec) }
#define LATER_KEY(name)                                                                                                \
    { .key = (name) }

void loader_error(Loader *loader, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* Whether this was written in the game's own content. */
bool loader_is_games_own(const Loader *loader, Origin origin);

/* "'KEY' must be WANTED, but this is ...". Silent for a value whose error has been reported. */
void loader_wrong_value(Loader *loader, const char *key, const char *wanted, const HoconValue *value);

/* Whether the value has this type; if not, reports it. */
bool loader_expect(Loader *loader, const char *key, const HoconValue *value, HoconType type);

/* The text of a string, number or boolean; otherwise reports it and returns NULL. */
const char *loader_text(Loader *loader, const char *key, const HoconValue *value);

/* The key's value, or NULL if it is left out or unset by null. */
const HoconValue *loader_given(const HoconValue *object, const char *key);

/* Of the key's value, or of the object if it has no such key. */
Origin loader_origin(const HoconValue *object, const char *key);

/* "; did you mean ...?" among the ids of a table, or "". */
const char *loader_suggest_id(Loader *loader, TableId table, const char *id);

/* Each returns the length of the path before, for buffer_truncate. */
size_t loader_enter(Loader *loader, const char *key);
size_t loader_enter_item(Loader *loader, int32_t index);

/* False once the definitions have outgrown their limit, which it reports. */
bool loader_can_afford(Loader *loader, size_t bytes, Origin origin);
void loader_use_asset(Loader *loader, AssetKind kind, const char *id, Origin origin);

/* Frees all but the definitions. */
void loader_free(Loader *loader);
