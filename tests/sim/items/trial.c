#include "trial.h"

enum { SEEDS = 8, LOB_DISTANCE = 3, NOTE_LIMIT = 16, TOUCHED_LIMIT = 64 };

typedef struct Note {
    const char *word;
    int32_t touched[TOUCHED_LIMIT]; /* ids, in this game */
    int32_t count, most;
} Note;

typedef struct Notes {
    Note items[NOTE_LIMIT];
    int32_t count;
} Notes;

#define PILE(x, y) "{ enemy = dummy, count = 2, at = [" #x ", " #y "] }\n"
#define HURT_KNIGHT "enemies.dummy.hp = 100000, knight { hp = 500, max-hp = 1000, stats.accuracy = 100 }\n"

Stage *trial_open_crowd(void) {
    return stage_open(
        KIT ROOM HURT_KNIGHT
        "unexplored = true, knight.stats.sight = 6, waves { every = 1000, size = 0 }\n"
        "knight.pack = [ { item = vest, cursed = true, equipped = true }, { item = band, cursed = true }, rod ]\n"
        "place = [\n" PILE(6, 7) PILE(5, 7) PILE(4, 7) PILE(6, 6) PILE(7, 6) PILE(8, 8) PILE(10, 7) PILE(11, 7)
            PILE(10, 6) PILE(12, 8) PILE(13, 7) "{ obstacle = thicket, at = [6, 8] }, { crystal = 1, at = [0, 0] }\n"
                                                "{ portal = mill, at = [14, 14], opens-after = 9 } ]");
}

Stage *trial_open_brawl(void) {
    return stage_open(
        KIT ROOM HURT_KNIGHT
        "knight.claws = 5, enemies.biter { hp = 100000, damage = 4 }\n"
        "enemies.frail { hp = 1, max-stacking = 4, behaviour = stand }\n"
        "place = [ { enemy = biter, at = [7, 4] }, { enemy = frail, count = 4, at = [6, 7] }\n" PILE(5, 7) "]");
}

static void note(Notes *notes, const char *word, int32_t id) {
    Note *found = notes->items;
    while (found < notes->items + notes->count && strcmp(found->word, word) != 0) found++;
    require(found < notes->items + NOTE_LIMIT);
    if (found == notes->items + notes->count) notes->items[notes->count++].word = word;
    for (int32_t i = 0; i < found->count; i++)
        if (found->touched[i] == id) return;
    require(found->count < TOUCHED_LIMIT);
    found->touched[found->count++] = id;
    found->most = int_max(found->most, found->count);
}

/* NULL for an event that says nothing about the item. */
static const char *word_for(const Defs *defs, const Event *event) {
    bool knight = event->who.role == ROLE_KNIGHT;
    switch (event->type) {
    case EVENT_DAMAGED: return knight ? NULL : (event->damaged.hit == HIT_BLOW) ? "strikes" : "harms";
    case EVENT_HEALED: return knight ? "heals" : "heals-foes";
    case EVENT_MISSED: return knight ? "dodges" : NULL;
    case EVENT_MOVED:
        return event->moved.motion == MOTION_PUSHED     ? "shoves"
               : event->moved.motion == MOTION_TELEPORT ? "teleports"
                                                        : NULL;
    case EVENT_BUFF_APPLIED: return defs_buff(defs, event->buff_applied.buff)->head.id;
    case EVENT_APPEARED:
        if (event->who.role == ROLE_ENEMY) return defs_enemy(defs, event->who.kind)->head.id;
        return event->who.role == ROLE_HAZARD ? defs_hazard(defs, event->who.kind)->head.id : NULL;
    case EVENT_VANISHED:
        return event->who.role == ROLE_ENEMY ? "banishes" : event->who.role == ROLE_OBSTACLE ? "fells" : NULL;
    case EVENT_PICKED_UP: return defs_item(defs, event->who.kind)->head.id;
    case EVENT_TRANSFORMED:
    case EVENT_LIT:
    case EVENT_WAVE:
    case EVENT_PORTAL_OPENED: return event_name(event->type);
    default: return NULL;
    }
}

static void note_changes(Notes *notes, Stage *stage, const World *before) {
    const World *world = stage->world;
    for (Ref stat = STAT_MAX_HP; stat <= defs_count(stage->defs, TABLE_STAT); stat++) {
        int32_t change = world->knight.stats.of[stat] - before->knight.stats.of[stat];
        const char *id = defs_stat(stage->defs, stat)->head.id;
        if (change) note(notes, arena_format(&stage->arena, "%c%s", change > 0 ? '+' : '-', id), 0);
    }
    if (world->knight.level_xp > before->knight.level_xp || world->knight.xp > before->knight.xp) note(notes, "xp", 0);
    if (world->knight.gold > before->knight.gold) note(notes, "gold", 0);
    if (world->floor.wave == 0 && world->floor.wave_clock > before->floor.wave_clock) note(notes, "delays", 0);
    if (kit_in_pack(stage, "band") == 0) return;
    const Entity *band = kit_item(stage, "band");
    if (!entity_has(band, ENTITY_CURSED)) note(notes, "uncurses", 0);
    if (entity_has(band, ENTITY_CURSE_KNOWN)) note(notes, "identifies", 0);
    if (grid_is(&world->grid, (Cell){14, 0}, TILE_SEEN) && cell_equal(world_knight(world)->physics.cell, (Cell){7, 7}))
        note(notes, "maps", 0);
}

static int32_t charges_carried(const World *world) {
    int32_t charges = 0;
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM && item_has_charges(item_def(world, item))) charges += item_charges(item);
    return charges;
}

static void play_once(Notes *notes, Stage *stage, Entity *item, const char *verb, const char *direction) {
    const World before = *stage->world;
    int32_t charges = charges_carried(stage->world);
    if (!strcmp(verb, "throw") && item_def(stage->world, item)->lobbed)
        direction = arena_format(&stage->arena, "%s %d", direction, LOB_DISTANCE);
    if (!kit_play(stage, verb, item, direction)) note(notes, "instant", 0);
    if (!strcmp(verb, "read") && charges_carried(stage->world) > charges) note(notes, "recharges", 0);
    note_changes(notes, stage, &before);
}

static int compare_notes(const void *a, const void *b) {
    return strcmp(((const Note *)a)->word, ((const Note *)b)->word);
}

const char *trial_run(Stage *stage, Ref kind, const char *verb, const char *direction, const char *then) {
    Notes notes = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        kit_restart(stage, seed);
        Entity *item = kit_give(stage, kind);
        if (item_is_wearable(item_def(stage->world, item))) item->item.increment = 5;
        play_once(&notes, stage, item, verb, direction);
        stage_play(stage, then);
        for (int32_t i = 0; i < arrcount(stage->events); i++) {
            const char *word = word_for(stage->defs, &stage->events[i]);
            /* Worn things work by chance, so how many they touch is no fixed thing. */
            if (word) note(&notes, word, strcmp(verb, "wear") ? stage->events[i].who.handle.generation : 0);
        }
        for (int32_t i = 0; i < notes.count; i++) notes.items[i].count = 0;
    }
    qsort(notes.items, (size_t)notes.count, sizeof(Note), compare_notes);
    const char *text = "";
    for (const Note *each = notes.items; each < notes.items + notes.count; each++) {
        text = arena_format(&stage->arena, "%s%s%s", text, *text ? ", " : "", each->word);
        if (each->most > 1) text = arena_format(&stage->arena, "%s %d", text, each->most);
    }
    return text;
}
