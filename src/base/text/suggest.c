#include "base/text/suggest.h"

enum { LONGEST_NAME = 64, LETTERS_PER_SLIP = 3, MOST_SLIPS = 3 };

/* Letter case and the choice of word separator are no slip at all. */
static int fold(char letter) {
    if (letter == '_' || letter == ' ') return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t rows[3][LONGEST_NAME + 1] = {{0}};
    for (int32_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (int32_t i = 1; i <= a_length; i++) {
        int32_t *row = rows[i % 3];
        const int32_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int32_t j = 1; j <= b_length; j++) {
            row[j] = int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) && fold(a[i - 2]) == fold(b[j - 1]))
                row[j] = int_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

/* LONGEST_NAME + 1 for any that is too long to compare. */
static int32_t name_length(const char *name) {
    int32_t length = 0;
    while (length <= LONGEST_NAME && name[length]) length++;
    return length;
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    int32_t wanted_length = name_length(suggestion->wanted), length = name_length(name);
    if (wanted_length > LONGEST_NAME || length > LONGEST_NAME) return;
    int32_t allowed = int_clamp(int_max(wanted_length, length) / LETTERS_PER_SLIP, 1, MOST_SLIPS);
    if (suggestion->best) allowed = int_min(allowed, suggestion->distance - 1);
    if (int_abs(length - wanted_length) > allowed) return;
    int32_t distance = edit_distance(suggestion->wanted, wanted_length, name, length);
    if (distance > allowed || distance >= int_max(wanted_length, length)) return;
    suggestion->best = name;
    suggestion->distance = distance;
}

const char *suggestion_text(const Suggestion *suggestion, Arena *arena) {
    return suggestion->best ? arena_format(arena, "; did you mean '%s'?", suggestion->best) : "";
}
