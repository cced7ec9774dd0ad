/* The colour-blind filters as matrices, and a model of the eyes they are for. */
#pragma once

#include "platform/draw/draw.h"

/* Row by row; multiplies a column of red, green and blue. */
typedef struct ColourMatrix {
    float rows[3][3];
} ColourMatrix;

/* What a back end applies to the finished frame. */
ColourMatrix colour_filter_matrix(ColourFilter filter);

/* Roughly what someone who needs this filter sees: for checking that cues stay distinct. */
ColourMatrix colour_filter_simulation(ColourFilter filter);
