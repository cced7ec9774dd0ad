/* 64-bit hashes that are the same on every platform. Replays store them, so they may never change. */
#pragma once

#include "base/core.h"

/* Spreads every bit of `value` over the result. */
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9u;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebu;
    return value ^ (value >> 31);
}

/* Folds one more value into a running hash. Order matters. */
static inline uint64_t hash_fold(uint64_t hash, uint64_t value) {
    return hash_mix(hash + 0x9e3779b97f4a7c15u + hash_mix(value));
}

uint64_t hash_bytes(const void *bytes, size_t size);
uint64_t hash_text(const char *text);
