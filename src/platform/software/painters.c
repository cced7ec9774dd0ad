#include "platform/software/painters.h"

#include <SDL.h>
#include <stdatomic.h>

#include "base/memory/array.h"

/* One thread has time to spare for so many pixels of the busiest fight at 60 frames a second. */
enum { PIXELS_A_PAINTER = 960 * 600, PAINTER_LIMIT = 8 };

typedef struct Painter {
    Painters *all;
    SDL_Thread *thread; /* NULL for the first, which runs on the caller's */
    Pixel *scratch;     /* growable array */
} Painter;

struct Painters {
    Painter members[PAINTER_LIMIT];
    int32_t count;
    SDL_sem *begun, *finished;
    CanvasPainter *paint;

    /* The frame being painted. A thread that is woken while `scene` is NULL exits. */
    Canvas canvas;
    const Scene *scene;
    atomic_int next_row;
};

static void paint_bands(const Painter *painter) {
    Painters *all = painter->all;
    Canvas canvas = all->canvas;
    canvas.scratch = painter->scratch;
    while ((canvas.top = atomic_fetch_add(&all->next_row, CANVAS_BAND_ROWS)) < canvas.height) {
        canvas.bottom = int_min(canvas.top + CANVAS_BAND_ROWS, canvas.height);
        all->paint(&canvas, all->scene);
    }
}

static int run_worker(void *context) {
    Painter *painter = context;
    while (SDL_SemWait(painter->all->begun) == 0 && painter->all->scene) {
        paint_bands(painter);
        SDL_SemPost(painter->all->finished);
    }
    return 0;
}

Painters *painters_create(void) {
    Painters *painters = memory_alloc(1, sizeof *painters);
    for (int32_t i = 0; i < PAINTER_LIMIT; i++) painters->members[i].all = painters;
    painters->count = 1;
    painters->begun = SDL_CreateSemaphore(0);
    painters->finished = SDL_CreateSemaphore(0);
    painters->paint = canvas_paint;
#ifdef HAS_WIDE_CANVAS
    if (SDL_HasAVX2()) painters->paint = wide_canvas_paint;
#endif
    return painters;
}

void painters_destroy(Painters *painters) {
    painters->scene = NULL;
    for (int32_t i = 1; i < painters->count; i++) SDL_SemPost(painters->begun);
    for (int32_t i = 0; i < painters->count; i++) {
        SDL_WaitThread(painters->members[i].thread, NULL);
        arrfree(painters->members[i].scratch);
    }
    SDL_DestroySemaphore(painters->begun);
    SDL_DestroySemaphore(painters->finished);
    memory_free(painters);
}

/* If the system gives no more threads, fewer do the work. */
static void start_threads(Painters *painters, int32_t wanted) {
    for (; painters->count < wanted && painters->begun && painters->finished; painters->count++) {
        Painter *painter = &painters->members[painters->count];
        painter->thread = SDL_CreateThread(run_worker, "painter", painter);
        if (!painter->thread) return;
    }
}

void painters_paint(Painters *painters, Canvas canvas, const Scene *scene) {
    int32_t needed = (canvas.width * canvas.height - 1) / PIXELS_A_PAINTER + 1;
    int32_t wanted = int_min(needed, int_min(SDL_GetCPUCount(), PAINTER_LIMIT));
    start_threads(painters, wanted);
    for (int32_t i = 0; i < painters->count; i++)
        arrsetlen(painters->members[i].scratch, (size_t)(CANVAS_SCRATCH_ROWS * canvas_scratch_width(canvas.width)));
    painters->canvas = canvas;
    painters->scene = scene;
    painters->next_row = 0;
    int32_t helpers = int_min(wanted, painters->count) - 1;
    for (int32_t i = 0; i < helpers; i++) SDL_SemPost(painters->begun);
    paint_bands(&painters->members[0]);
    for (int32_t i = 0; i < helpers; i++) SDL_SemWait(painters->finished);
}
