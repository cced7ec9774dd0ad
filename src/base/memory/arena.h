/* Many small allocations that are freed together. A zeroed Arena is ready for use. */
#pragma once

#include "base/core.h"

typedef struct Arena {
    struct ArenaBlock *newest;
    size_t total; /* bytes handed out, for callers that enforce a limit */
} Arena;

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count) * sizeof(Type)))

/* Zeroed, and aligned for any type. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size);

/* A copy of `size` bytes, followed by a zero byte. */
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *bytes, size_t size);
__attribute__((returns_nonnull)) char *arena_text(Arena *arena, const char *text);
__attribute__((returns_nonnull)) char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Forgets all that it holds, and keeps the room: for an arena that is filled afresh each frame. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
