/* Under any commands, an item comes or goes only with an event that says so, keeps its id, and pays 50 a zap. */
#include "kit.h"

#include "sim/run/turn.h"
#include "sim/state/schema.h"

enum { GAMES = 40, COMMANDS = 300, ID_LIMIT = 512 };

typedef struct Record {
    Ref kind; /* 0 if no item has this id */
    Item item;
    bool cursed;
} Record;

typedef struct Ledger {
    Record by_id[ID_LIMIT];
} Ledger;

static const char SCENARIO[] = KIT
    "map = [\"#######\", \"#.....#\", \"#..#..#\", \"#.....#\", \"#######\"], curses = 20\n"
    "items { pin.accuracy = 40, club.accuracy = 40, rod.zap-accuracy = 50 }\n"
    "enemies.dummy.hp = 100000, enemies.thief { hp = 30, damage = 1, on-damaged-player = [Steal] }\n"
    "knight { at = [1, 1], hp = 100000, claws = 3 }\n"
    "knight.pack = [ { item = pin, count = 9 }, { item = club, count = 6 }, { item = rod, count = 4 }, vest\n"
    "  { item = vest, cursed = true }, { item = band, count = 3 }, { item = honey-cake, count = 4 }\n"
    "  { item = potion-of-healing, count = 3 }, { item = scroll-of-mapping, count = 3 } ]\n"
    "place = [ { enemy = dummy, at = [5, 1] }, { enemy = thief, at = [5, 3] }, { obstacle = thicket, at = [4, 2] }\n"
    "  { chest = [club, rod, rod, pin, pin, vest], at = [1, 3] }, { item = rod, count = 3, at = [2, 1] } ]";

static void take_stock(const World *world, Ledger *ledger) {
    *ledger = (Ledger){0};
    EACH_ENTITY (entity, world) {
        if (entity->role != ROLE_ITEM) continue;
        require(entity->handle.generation < ID_LIMIT && !ledger->by_id[entity->handle.generation].kind);
        ledger->by_id[entity->handle.generation] =
            (Record){entity->kind, entity->item, entity_has(entity, ENTITY_CURSED)};
        ledger->by_id[entity->handle.generation].item.letter = 0; /* it comes and goes with the pack */
        bool held = world_entity(world, entity->family.parent) != NULL;
        assert_int_not_equal(held, entity_has(entity, ENTITY_COLLIDES));
    }
}

static void apply_events(const World *world, Ledger *ledger, int32_t *seen) {
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        seen[event->type]++;
        if (event->type == EVENT_CONSUMED) ledger->by_id[event->who.handle.generation] = (Record){0};
        if (event->type == EVENT_ZAPPED && event->zapped.ability)
            ledger->by_id[event->who.handle.generation].item.value -= CHARGE_VALUE;
    }
}

static void assert_same_stock(const Ledger *expected, const Ledger *actual) {
    for (int32_t id = 0; id < ID_LIMIT; id++) {
        const Record *a = &expected->by_id[id], *b = &actual->by_id[id];
        if (a->kind != b->kind || a->cursed != b->cursed || memcmp(&a->item, &b->item, sizeof a->item) != 0)
            fail_msg("item %d changed without cause", id);
    }
}

static void assert_pack_is_sound(const Stage *stage) {
    PackSlot slots[PACK_SLOTS];
    int32_t listed = 0;
    for (int32_t i = pack_list(stage->world, slots) - 1; i >= 0; i--) listed += slots[i].count;
    assert_int_equal(listed, kit_in_pack(stage, NULL));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Entity *item = world_equipped(stage->world, slot);
        if (item) assert_true(handle_equal(item->family.parent, stage->world->knight.entity));
        if (item) assert_int_equal(pack_slot_of(stage->world, item), slot);
    }
}

/* It may name any item at all: one on the ground, or a thief's. */
static Command any_command(const World *world, Rng *rng) {
    Command command = {.type = COMMAND_STEP};
    if (rng_percent(rng, 65)) command.type = (CommandType)rng_between(rng, COMMAND_THROW, COMMAND_PICK_UP);
    command.direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST);
    bool by_id = rng_percent(rng, 50);
    int32_t candidates = 0;
    EACH_ENTITY (entity, world) {
        if (entity->role != ROLE_ITEM || !rng_reservoir_pick(rng, &candidates, 1)) continue;
        command.item = entity->kind;
        command.item_id = by_id ? entity->handle.generation : 0;
    }
    return command;
}

TEST(items_ids_and_charges_are_conserved) {
    Stage *stage = stage_open(SCENARIO);
    int32_t seen[EVENT_TYPE_COUNT] = {0};
    Ledger expected, actual;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        kit_restart(stage, seed);
        Rng rng = rng_stream(seed, "commands");
        take_stock(stage->world, &expected);
        for (int32_t i = 0; i < COMMANDS; i++) {
            turn_play(stage->world, any_command(stage->world, &rng));
            apply_events(stage->world, &expected, seen);
            take_stock(stage->world, &actual);
            assert_same_stock(&expected, &actual);
            assert_pack_is_sound(stage);
            assert_null(world_check(stage->world, true));
        }
    }
    const EventType moves[] = {EVENT_PICKED_UP, EVENT_DROPPED,  EVENT_THROWN, EVENT_ZAPPED,
                               EVENT_CONSUMED,  EVENT_EQUIPPED, EVENT_STOLEN, EVENT_CHEST_OPENED};
    for (int32_t i = 0; i < COUNT_OF(moves); i++) assert_true(seen[moves[i]] >= GAMES / 2);
}

RUN_TESTS(cmocka_unit_test(items_ids_and_charges_are_conserved))
