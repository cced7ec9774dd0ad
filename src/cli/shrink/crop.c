/* The steps that change the map: the rows of a `state`, or a scenario's own `map`. */
#include "base/numbers/number.h"
#include "base/text/utf8.h"
#include "cli/shrink/shrinker.h"
#include "record/state/fields.h"

enum { X, Y, AXES };

/* A piece as it was before a try. */
typedef struct Change {
    Piece *piece;
    const char *text;
} Change;

typedef struct MapEdit {
    Shrinker *shrinker;
    Change *changes; /* growable */
} MapEdit;

static Piece *map_rows(const Draft *draft, const char *key) {
    if (draft->state) return piece_get(piece_get(draft->state, "map"), key);
    return strcmp(key, "rows") == 0 ? piece_get(draft->content, "map") : NULL;
}

/* Gives the piece other text, or with NULL strikes it out. */
static void change(MapEdit *edit, Piece *piece, const char *text) {
    arrput(edit->changes, ((Change){piece, piece->text}));
    if (text) piece->text = arena_text(&edit->shrinker->draft.arena, text);
    piece->struck_out = !text;
}

static bool keep_if_it_shows(MapEdit *edit) {
    bool shows = edit->changes && shrinker_still_shows(edit->shrinker);
    for (int32_t i = 0; !shows && i < arrcount(edit->changes); i++) {
        edit->changes[i].piece->text = edit->changes[i].text;
        edit->changes[i].piece->struck_out = false;
    }
    arrfree(edit->changes);
    return shows;
}

static bool is_cell_key(const char *key) {
    const Section *section;
    for (int32_t i = 0; key && (section = schema_section(i)); i++)
        for (FieldCursor at = {.section = section}; field_next(&at);)
            if (at.field->type == FIELD_CELL && strcmp(at.field->name, key) == 0) return true;
    return false;
}

static void move_cells(MapEdit *edit, Piece *piece, int32_t axis, int32_t distance) {
    if (!piece || piece->struck_out) return;
    int64_t number;
    if (piece->type == HOCON_ARRAY && piece->count == AXES && is_cell_key(piece->key) && piece->children[axis]->text &&
        number_parse_signed(piece->children[axis]->text, &number)) {
        Buffer text = {0};
        buffer_format(&text, "%d", int_saturate(number - distance));
        change(edit, piece->children[axis], text.data);
        buffer_free(&text);
    }
    for (int32_t i = 0; i < piece->count; i++) move_cells(edit, piece->children[i], axis, distance);
}

/* Keeps the rows or the columns from `first` up to `end`. */
static void crop_rows(MapEdit *edit, const Piece *list, int32_t axis, int32_t first, int32_t end) {
    Piece **rows = piece_children(list);
    Buffer kept = {0};
    for (int32_t y = 0; y < arrcount(rows); y++) {
        if (axis == Y) {
            if (y < first || y >= end) change(edit, rows[y], NULL);
            continue;
        }
        buffer_truncate(&kept, 0);
        const char *text = rows[y]->text;
        for (int32_t x = 0; *text && x < end; x++) {
            uint32_t symbol = utf8_next(&text);
            if (x >= first) utf8_append(&kept, symbol);
        }
        change(edit, rows[y], buffer_text(&kept));
    }
    buffer_free(&kept);
    arrfree(rows);
}

static bool try_crop(Shrinker *shrinker, int32_t axis, int32_t first, int32_t end) {
    Draft *draft = &shrinker->draft;
    MapEdit edit = {.shrinker = shrinker};
    crop_rows(&edit, map_rows(draft, "rows"), axis, first, end);
    crop_rows(&edit, map_rows(draft, "light"), axis, first, end);
    move_cells(&edit, draft->state ? draft->state : draft->content, axis, first);
    return keep_if_it_shows(&edit);
}

static int32_t map_length(const Draft *draft, int32_t axis) {
    Piece **rows = piece_children(map_rows(draft, "rows"));
    int32_t length = axis == Y ? arrcount(rows) : 0;
    for (const char *text = axis == X && rows ? rows[0]->text : ""; *text; utf8_next(&text)) length++;
    arrfree(rows);
    return length;
}

static bool crop_axis(Shrinker *shrinker, int32_t axis) {
    int32_t before = map_length(&shrinker->draft, axis), length = before;
    for (int32_t stride = length / 2; stride > 0; stride /= 2)
        while (stride < length &&
               (try_crop(shrinker, axis, 0, length - stride) || try_crop(shrinker, axis, stride, length)))
            length -= stride;
    return length < before;
}

/* Turns a symbol into '.' all over the map, or with 0 every symbol. */
static bool try_clearing(Shrinker *shrinker, uint32_t cleared) {
    MapEdit edit = {.shrinker = shrinker};
    Piece **rows = piece_children(map_rows(&shrinker->draft, "rows"));
    Buffer row = {0};
    for (int32_t y = 0; y < arrcount(rows); y++) {
        buffer_truncate(&row, 0);
        for (const char *text = rows[y]->text; *text;) {
            uint32_t symbol = utf8_next(&text);
            utf8_append(&row, !cleared || symbol == cleared ? '.' : symbol);
        }
        if (strcmp(buffer_text(&row), rows[y]->text) != 0) change(&edit, rows[y], row.data);
    }
    buffer_free(&row);
    arrfree(rows);
    return keep_if_it_shows(&edit);
}

static bool clear_terrain(Shrinker *shrinker) {
    if (try_clearing(shrinker, 0)) return true;
    const Draft *draft = &shrinker->draft;
    Piece **legend =
        piece_children(piece_get(draft->state ? piece_get(draft->state, "map") : draft->content, "legend"));
    bool gained = !piece_get(draft->state, "map") && try_clearing(shrinker, '#');
    for (int32_t i = 0; i < arrcount(legend); i++)
        gained |= try_clearing(shrinker, utf8_next(&(const char *){legend[i]->key}));
    arrfree(legend);
    return gained;
}

bool shrink_map(Shrinker *shrinker) {
    bool gained = crop_axis(shrinker, Y);
    gained |= crop_axis(shrinker, X);
    return clear_terrain(shrinker) || gained;
}
