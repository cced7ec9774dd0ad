#include "base/text/suggest.h"

#include "base/text/utf8.h"

enum { LONGEST_NAME = 64, LETTERS_PER_TYPO = 3, MOST_TYPOS = 3 };

/* A name in lower case and with one kind of word separator, since neither counts as a typo. */
typedef struct FoldedName {
    uint32_t letters[LONGEST_NAME];
    int32_t length;
} FoldedName;

/* False if it is too long to compare. */
static bool fold(const char *name, FoldedName *folded) {
    for (folded->length = 0; *name && folded->length < LONGEST_NAME; folded->length++) {
        uint32_t letter = utf8_next(&name);
        folded->letters[folded->length] = letter == '_' || letter == ' ' ? '-' : utf8_lower(letter);
    }
    return !*name;
}

/* The fewest letters to add, drop, change or swap with a neighbour. Only the last three rows of the table are kept. */
static int32_t edit_distance(const FoldedName *from, const FoldedName *to) {
    const uint32_t *a = from->letters, *b = to->letters;
    int32_t rows[3][LONGEST_NAME + 1] = {{0}};
    for (int32_t j = 0; j <= to->length; j++) rows[0][j] = j;
    for (int32_t i = 1; i <= from->length; i++) {
        int32_t *row = rows[i % 3];
        const int32_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int32_t j = 1; j <= to->length; j++) {
            int32_t by_adding_or_dropping = int_min(above[j], row[j - 1]) + 1;
            int32_t by_changing = above[j - 1] + (a[i - 1] != b[j - 1]);
            row[j] = int_min(by_adding_or_dropping, by_changing);
            bool are_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (are_swapped) row[j] = int_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[from->length % 3][to->length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    FoldedName wanted = {0}, offered = {0};
    if (!fold(suggestion->wanted, &wanted) || !fold(name, &offered)) return;
    int32_t longer = int_max(wanted.length, offered.length);
    int32_t allowed = int_clamp(longer / LETTERS_PER_TYPO, 1, MOST_TYPOS);
    if (suggestion->best) allowed = int_min(allowed, suggestion->distance - 1);
    if (int_abs(offered.length - wanted.length) > allowed) return;
    int32_t distance = edit_distance(&wanted, &offered);
    if (distance > allowed || distance >= longer) return;
    suggestion->best = name;
    suggestion->distance = distance;
}

const char *suggestion_text(const Suggestion *suggestion, Arena *arena) {
    return suggestion->best ? arena_format(arena, "; did you mean '%s'?", suggestion->best) : "";
}
