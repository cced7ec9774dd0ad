/* Affine transforms: a point goes to (a x + c y + e, b x + d y + f). */
#pragma once

#include "platform/geometry.h"

typedef struct Matrix {
    float a, b, c, d, e, f;
} Matrix;

#define MATRIX_IDENTITY ((Matrix){.a = 1, .d = 1})

static inline Vec2 matrix_apply(Matrix m, Vec2 point) {
    return (Vec2){m.a * point.x + m.c * point.y + m.e, m.b * point.x + m.d * point.y + m.f};
}

/* Does `inner` and then `outer`. */
static inline Matrix matrix_multiply(Matrix outer, Matrix inner) {
    Vec2 origin = matrix_apply(outer, (Vec2){inner.e, inner.f});
    return (Matrix){outer.a * inner.a + outer.c * inner.b,
                    outer.b * inner.a + outer.d * inner.b,
                    outer.a * inner.c + outer.c * inner.d,
                    outer.b * inner.c + outer.d * inner.d,
                    origin.x,
                    origin.y};
}

/* One that flattens everything gives numbers that are not finite. */
static inline Matrix matrix_inverse(Matrix m) {
    float det = m.a * m.d - m.b * m.c;
    return (Matrix){
        m.d / det, -m.b / det, -m.c / det, m.a / det, (m.c * m.f - m.d * m.e) / det, (m.b * m.e - m.a * m.f) / det};
}

static inline Matrix matrix_moving(float x, float y) {
    return (Matrix){1, 0, 0, 1, x, y};
}

/* From the square of side 1 to the box. */
static inline Matrix matrix_onto(Box box) {
    return (Matrix){box.width, 0, 0, box.height, box.x, box.y};
}
