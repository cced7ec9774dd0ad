/* The yardstick for a horde turn: a plain breadth-first flow field, then a bare loop that steps every agent down
 * it, on a 256x256 map with 20% walls and at most 4 agents a cell. No rules, behaviour or events.
 * It is what the game is measured against, so it is not to be tuned. */
#include "cli/bench/bench.h"

#include <string.h>

#include "base/memory/memory.h"

enum {
    SIDE = 256,
    CELLS = SIDE * SIDE,
    GOAL = CELLS / 2 + SIDE / 2,
    FAR = 0xffff,
    PILE = 4,
    TURNS = 20,
    MOST = 150000
};
enum { ROUNDS = 3 };
static const int32_t STEPS[4] = {-1, 1, -SIDE, SIDE};

typedef struct Yardstick {
    uint8_t wall[CELLS], crowd[CELLS];
    uint16_t distance[CELLS];
    int32_t queue[CELLS], agents[MOST];
    uint64_t random;
} Yardstick;

static uint32_t roll(Yardstick *yard) {
    yard->random = yard->random * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(yard->random >> 33);
}

static int32_t flood(Yardstick *yard) {
    int32_t tail = 0;
    memset(yard->distance, 0xff, sizeof yard->distance);
    yard->distance[yard->queue[tail++] = GOAL] = 0;
    for (int32_t head = 0; head < tail; head++) {
        for (int32_t way = 0; way < 4; way++) {
            int32_t next = yard->queue[head] + STEPS[way];
            if (yard->distance[next] == FAR && !yard->wall[next])
                yard->distance[yard->queue[tail++] = next] = (uint16_t)(yard->distance[yard->queue[head]] + 1);
        }
    }
    return tail;
}

static void advance(Yardstick *yard, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        int32_t best = yard->agents[i];
        for (int32_t way = 0; way < 4; way++) {
            int32_t next = yard->agents[i] + STEPS[way];
            if (yard->distance[next] < yard->distance[best] && yard->crowd[next] < PILE) best = next;
        }
        yard->crowd[yard->agents[i]]--;
        yard->crowd[yard->agents[i] = best]++;
    }
}

static Yardstick *lay_out(int32_t count) {
    Yardstick *yard = memory_alloc(1, sizeof *yard);
    yard->random = 1;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        int32_t x = cell % SIDE, y = cell / SIDE;
        yard->wall[cell] =
            cell != GOAL && (roll(yard) % 100 < 20 || x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1);
    }
    uint32_t reachable = (uint32_t)flood(yard);
    for (int32_t placed = 0; placed < count;) {
        int32_t cell = yard->queue[roll(yard) % reachable];
        if (yard->crowd[cell] < PILE) yard->crowd[yard->agents[placed++] = cell]++;
    }
    return yard;
}

bool bench_yardstick(Bench *bench, int32_t size) {
    for (int32_t round = 0; round < ROUNDS; round++) {
        Yardstick *yard = lay_out(size);
        for (int32_t turn = 0; turn < TURNS; turn++) {
            bench_start(bench);
            flood(yard);
            advance(yard, size);
            bench_stop(bench);
        }
        memory_free(yard);
    }
    return true;
}
