/* The steps that strike pieces out. Each tries much at once and then halves, so most go in a few tries. */
#include "cli/shrink/shrinker.h"

static void strike(Piece **pieces, int32_t count, bool out) {
    for (int32_t i = 0; i < count; i++) pieces[i]->struck_out = out;
}

static bool try_without(Shrinker *shrinker, Piece **pieces, int32_t count) {
    strike(pieces, count, true);
    bool shows = shrinker_still_shows(shrinker);
    strike(pieces, count, shows);
    return shows;
}

/* The later half goes first, since what comes later may need what came earlier: a buff its bearer, an item its chest.
 */
static bool strike_what_can_go(Shrinker *shrinker, Piece **pieces, int32_t count) {
    if (count == 0 || shrinker->ran_out_of_time) return false;
    if (try_without(shrinker, pieces, count)) return true;
    if (count == 1) return false;
    bool gained = strike_what_can_go(shrinker, pieces + count / 2, count - count / 2);
    return strike_what_can_go(shrinker, pieces, count / 2) || gained;
}

/* A cell or a handle is nothing without both its numbers, and rows are for shrink_map. */
static bool is_all_of_a_piece(const Piece *piece) {
    if (piece->type != HOCON_ARRAY || !piece->count) return false;
    bool is_rows = piece->key && (strcmp(piece->key, "rows") == 0 || strcmp(piece->key, "light") == 0 ||
                                  strcmp(piece->key, "map") == 0);
    return is_rows || piece->children[0]->type == HOCON_NUMBER;
}

bool shrink_piece(Shrinker *shrinker, Piece *piece) {
    if (!piece || piece->struck_out || is_all_of_a_piece(piece)) return false;
    Piece **children = piece_children(piece);
    bool gained = strike_what_can_go(shrinker, children, arrcount(children));
    for (int32_t i = arrcount(children) - 1; i >= 0; i--) gained |= shrink_piece(shrinker, children[i]);
    arrfree(children);
    return gained;
}

/* A section that was cleared can go only together with what was put in its place. */
bool shrink_content(Shrinker *shrinker) {
    Draft *draft = &shrinker->draft;
    Piece **all = piece_children(draft->content), **cleared = piece_children(draft->cleared);
    for (int32_t i = 0; i < arrcount(cleared); i++) arrput(all, cleared[i]);
    bool gained = cleared && try_without(shrinker, all, arrcount(all));
    for (int32_t i = 0; i < arrcount(cleared); i++) {
        Piece *pair[] = {cleared[i], piece_get(draft->content, cleared[i]->key)};
        if (pair[1]) gained |= try_without(shrinker, pair, COUNT_OF(pair));
    }
    arrfree(all);
    arrfree(cleared);
    gained |= shrink_piece(shrinker, draft->cleared);
    return shrink_piece(shrinker, draft->content) || gained;
}

/* Starts from the state that the first `count` commands lead to, in place of playing them. */
static bool try_starting_after(Shrinker *shrinker, Piece **commands, int32_t count) {
    Draft *draft = &shrinker->draft;
    Piece *earlier = draft->state;
    Buffer text = {0};
    bool shows = shrinker_write_state_after(shrinker, count, &text);
    if (shows) {
        draft->state = piece_get(draft_parse(draft, text.data), "state");
        shows = try_without(shrinker, commands, count);
    }
    if (!shows) draft->state = earlier;
    buffer_free(&text);
    return shows;
}

bool shrink_into_state(Shrinker *shrinker) {
    return !shrinker->draft.state && try_starting_after(shrinker, NULL, 0);
}

bool shrink_time(Shrinker *shrinker) {
    Piece **commands = piece_children(shrinker->draft.commands);
    int32_t first = 0, end = arrcount(commands);
    for (int32_t stride = end; stride > 0; stride /= 2)
        while (stride <= end && try_without(shrinker, commands + end - stride, stride)) end -= stride;
    for (int32_t stride = end; stride > 0 && shrinker->draft.state; stride /= 2)
        while (first + stride < end && try_starting_after(shrinker, commands + first, stride)) first += stride;
    bool gained = end - first < arrcount(commands);
    arrfree(commands);
    return gained;
}
