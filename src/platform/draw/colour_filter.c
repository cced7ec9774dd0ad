#include "platform/draw/colour_filter.h"

/* The three dichromacies after Machado, Oliveira and Fernandes (2009), rounded so that each row keeps grey. */
static const ColourMatrix SIMULATIONS[FILTER_COUNT] = {
    [FILTER_NONE] = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    [FILTER_PROTAN] = {{{0.15f, 1.05f, -0.20f}, {0.11f, 0.79f, 0.10f}, {0.00f, -0.05f, 1.05f}}},
    [FILTER_DEUTAN] = {{{0.37f, 0.86f, -0.23f}, {0.28f, 0.67f, 0.05f}, {-0.01f, 0.04f, 0.97f}}},
    [FILTER_TRITAN] = {{{1.26f, -0.08f, -0.18f}, {-0.08f, 0.93f, 0.15f}, {0.01f, 0.69f, 0.30f}}},
    [FILTER_GREY] = {{{0.30f, 0.59f, 0.11f}, {0.30f, 0.59f, 0.11f}, {0.30f, 0.59f, 0.11f}}},
};

/* Where the part of a colour that goes unseen is put instead. */
static const ColourMatrix RED_GREEN_SHIFT = {{{0, 0, 0}, {0.7f, 1, 0}, {0.7f, 0, 1}}};
static const ColourMatrix BLUE_SHIFT = {{{1, 0, 0.7f}, {0, 1, 0.7f}, {0, 0, 0}}};

ColourMatrix colour_filter_simulation(ColourFilter filter) {
    ENSURE(filter < FILTER_COUNT);
    return SIMULATIONS[filter];
}

ColourMatrix colour_filter_matrix(ColourFilter filter) {
    ColourMatrix seen = colour_filter_simulation(filter);
    if (filter == FILTER_GREY) return seen;
    const ColourMatrix *whole = &SIMULATIONS[FILTER_NONE];
    const ColourMatrix *shift = filter == FILTER_TRITAN ? &BLUE_SHIFT : &RED_GREEN_SHIFT;
    ColourMatrix result = *whole;
    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column++)
            for (int32_t i = 0; i < 3; i++)
                result.rows[row][column] += shift->rows[row][i] * (whole->rows[i][column] - seen.rows[i][column]);
    return result;
}
