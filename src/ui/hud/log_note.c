#include "ui/hud/log_note.h"

#include "ui/hud/foes.h"

/* Less is not told. */
enum { LEAST_HEALING = 3 };

static const LogNote UNTOLD = {0};

static LogNote about(const char *topic, LogTone tone, Actor actor, int32_t amount) {
    return (LogNote){topic,
                     tone,
                     actor.role,
                     actor.kind,
                     .amount = amount,
                     .last_id = actor.handle.generation,
                     .affix = actor.affix};
}

static LogNote crowding(LogNote note) {
    note.crowds = true;
    return note;
}

static LogNote naming(const char *topic, LogTone tone, const DefHead *head, int32_t amount) {
    return (LogNote){topic, tone, .text = head->name, .amount = amount};
}

/* What befalls a ward is told wherever it is. */
static bool is_worth_telling(const World *world, const Event *event) {
    return grid_is(&world->grid, event->to, TILE_VISIBLE) || handle_equal(event->who.handle, world->ward);
}

static LogNote note_of_damage(const World *world, const Event *event) {
    if (!event->damaged.amount) return UNTOLD;
    if (event->who.role == ROLE_HIVE) return about("hive-hurt", TONE_BAD, (Actor){0}, event->damaged.amount);
    if (event->who.role == ROLE_KNIGHT) {
        if (event->damaged.terrain)
            return naming("ground", TONE_BAD, &defs_terrain(world->defs, event->damaged.terrain)->head,
                          event->damaged.amount);
        if (event->by.role == ROLE_HAZARD || event->by.role == ROLE_OBSTACLE)
            return about("hazard", TONE_BAD, event->by, event->damaged.amount);
        if (event->by.role == ROLE_ENEMY && (event->damaged.hit != HIT_PLAIN || event->damaged.critical ||
                                             event->damaged.shielded || event->damaged.ability))
            return crowding(about("hurt", TONE_BAD, event->by, event->damaged.amount));
        return about("suffer", TONE_BAD, (Actor){0}, event->damaged.amount);
    }
    if (event->who.role == ROLE_ENEMY && !actor_is_foe(world, event->who) && is_worth_telling(world, event))
        return about("friend-hurt", TONE_BAD, event->who, event->damaged.amount);
    if (event->by.role != ROLE_KNIGHT || event->damaged.hit != HIT_BLOW) return UNTOLD;
    const char *topic = event->damaged.critical ? "critical" : "strike";
    if (event->damaged.shielded) topic = "shielded";
    return about(topic, TONE_PLAIN, event->who, event->damaged.amount);
}

static LogNote note_of_miss(const Event *event) {
    if (event->who.role == ROLE_KNIGHT) return about("dodge", TONE_PLAIN, (Actor){0}, 0);
    return event->by.role == ROLE_KNIGHT ? about("miss", TONE_PLAIN, event->who, 0) : UNTOLD;
}

static LogNote note_of_healing(const Event *event) {
    if (event->who.role != ROLE_KNIGHT || event_hp_change(event) < LEAST_HEALING) return UNTOLD;
    return about("healed", TONE_GOOD, (Actor){0}, event_hp_change(event));
}

static LogNote note_of_death(const World *world, const Event *event) {
    if (event->who.role == ROLE_KNIGHT) return about("death", TONE_BAD, (Actor){0}, 0);
    if (event->who.role == ROLE_HIVE) return about("hive-falls", TONE_BAD, (Actor){0}, 0);
    if (!grid_is(&world->grid, event->to, TILE_VISIBLE)) return UNTOLD;
    if (!actor_is_foe(world, event->who)) return about("friend-lost", TONE_BAD, event->who, 0);
    LogNote note = crowding(about("falls", TONE_PLAIN, event->who, 0));
    if (grid_is(&world->grid, event->to, TILE_CHASM)) {
        note.topic = "falls-in";
        note.text = ground_terrain(world, event->to)->head.name;
    }
    return note;
}

static LogNote note_of_motion(const World *world, const Event *event) {
    if (event->who.role != ROLE_KNIGHT) return UNTOLD;
    const DefHead *terrain = &ground_terrain(world, event->from)->head;
    if (event->moved.motion == MOTION_THROWN_CLEAR) return naming("thrown-clear", TONE_BAD, terrain, 0);
    if (event->moved.motion == MOTION_CARRIED) return naming("carried", TONE_PLAIN, terrain, 0);
    return event->moved.motion == MOTION_SLID ? about("slide", TONE_PLAIN, (Actor){0}, 0) : UNTOLD;
}

/* Only fixtures are told of. The map shows the rest, and a fire would flood the log. */
static LogNote note_of_ground(const World *world, const Event *event) {
    const GroundChangedEvent *change = &event->ground_changed;
    const TerrainDef *was = defs_terrain(world->defs, change->was);
    if (!was->wall || !grid_is(&world->grid, event->to, TILE_SEEN)) return UNTOLD;
    if (change->now == change->was_under) return naming("opens", TONE_NEWS, &was->head, 0);
    if (was->on_bump.count && !change->element) return naming("worked", TONE_PLAIN, &was->head, 0);
    return defs_terrain(world->defs, change->now)->wall ? UNTOLD : naming("gives-way", TONE_NEWS, &was->head, 0);
}

static LogNote note_of_cast(const World *world, const Event *event) {
    bool bursts = event->who.role == ROLE_OBSTACLE && grid_is(&world->grid, event->from, TILE_VISIBLE);
    return bursts ? naming("bursts", TONE_PLAIN, &defs_prop(world->defs, event->who.kind)->head, 0) : UNTOLD;
}

static LogNote note_of_windup(const World *world, const Event *event) {
    if (!grid_is(&world->grid, event->to, TILE_VISIBLE)) return UNTOLD;
    return (LogNote){.tone = actor_is_foe(world, event->who) ? TONE_BAD : TONE_PLAIN,
                     .text = defs_ability(world->defs, event->wound_up.ability)->warning};
}

static LogNote note_of_buff(const World *world, const Event *event) {
    const BuffDef *buff = defs_buff(world->defs, event->buff_applied.buff);
    if (event->who.role != ROLE_KNIGHT || buff->quiet) return UNTOLD;
    return naming("buff", buff->harmful ? TONE_BAD : TONE_GOOD, &buff->head, 0);
}

static LogNote note_of_identifying(const World *world, const Event *event) {
    if (!event->identified.look) return UNTOLD;
    LogNote note = about("identified", TONE_NEWS, event->who, 0);
    note.text = defs_look(world->defs, event->identified.look)->head.name;
    return note;
}

static LogNote note_of_trample(const World *world, const Event *event) {
    if (!grid_is(&world->grid, event->to, TILE_VISIBLE) || !event->trampled.killed) return UNTOLD;
    return about("trample", TONE_GOOD, event->who, event->trampled.killed);
}

static LogNote note_of_warning(const World *world, const Event *event) {
    const WaveForetoldEvent *wave = &event->wave_foretold;
    if (!wave->size) return UNTOLD;
    if (!wave->formation) return about("foretold", TONE_PLAIN, (Actor){0}, wave->size);
    return naming("formation", TONE_PLAIN, &defs_formation(world->defs, wave->formation)->head, wave->size);
}

/* A shop's own lines tell of the gold that changes hands there. */
static LogNote note_of_gold(const World *world, const Event *event) {
    int32_t gain = event->gold_changed.after - event->gold_changed.before;
    if (!gain || world->prompt.shop) return UNTOLD;
    return about(gain > 0 ? "gold" : "paid", gain > 0 ? TONE_NEWS : TONE_PLAIN, (Actor){0}, int_abs(gain));
}

static LogNote note_of_purchase(const BoughtEvent *bought) {
    if (!bought->item) return (LogNote){"served", .text = bought->service, .amount = bought->price};
    return (LogNote){"bought", .role = ROLE_ITEM, .kind = bought->item, .amount = bought->price,
                     .count = bought->count};
}

static LogNote note_of_sale(const Event *event) {
    LogNote note = about("sold", TONE_PLAIN, event->who, event->sold.price);
    note.count = event->sold.count;
    return note;
}

static LogNote note_of_token(const TokenEvent *event) {
    static const char *const TOPICS[] = {
        [TOKEN_REROLL] = "rerolls", [TOKEN_SKIP] = "skips", [TOKEN_BANISH] = "banishes"};
    return event->after > event->before
               ? about(TOPICS[event->token], TONE_NEWS, (Actor){0}, event->after - event->before)
               : UNTOLD;
}

LogNote log_note_of(const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_DAMAGED: return note_of_damage(world, event);
    case EVENT_MISSED: return note_of_miss(event);
    case EVENT_HEALED: return note_of_healing(event);
    case EVENT_DIED: return note_of_death(world, event);
    case EVENT_WOUND_UP: return note_of_windup(world, event);
    case EVENT_BUFF_APPLIED: return note_of_buff(world, event);
    case EVENT_MOVED: return note_of_motion(world, event);
    case EVENT_CAST: return note_of_cast(world, event);
    case EVENT_GROUND_CHANGED: return note_of_ground(world, event);
    case EVENT_CHEST_OPENED: return about("chest", TONE_NEWS, (Actor){0}, 0);
    case EVENT_PICKED_UP: return about("picked-up", TONE_PLAIN, event->who, 0);
    case EVENT_EQUIPPED: return about(event->equipped.slot == SLOT_HAND ? "wield" : "wear", TONE_PLAIN, event->who, 0);
    case EVENT_UNEQUIPPED: return about("put-away", TONE_PLAIN, event->who, 0);
    case EVENT_STOLEN: return about("stolen", TONE_BAD, event->who, 0);
    case EVENT_IDENTIFIED: return note_of_identifying(world, event);
    case EVENT_LEVEL_GAINED: return (LogNote){"level", .tone = TONE_NEWS};
    case EVENT_GIFT_GAINED:
        return naming(event->gift_gained.rank > 1 ? "rank" : "gift", TONE_NEWS,
                      &defs_gift(world->defs, event->gift_gained.gift)->head, event->gift_gained.rank);
    case EVENT_GIFT_EVOLVED:
        return naming("evolved", TONE_NEWS, &defs_gift(world->defs, event->gift_evolved.gift)->head, 0);
    case EVENT_GIFT_FORKED:
        return naming("forked", TONE_NEWS, &defs_gift(world->defs, event->gift_forked.gift)->head, 0);
    case EVENT_RELIC_GAINED:
        return naming("relic", TONE_NEWS, &defs_relic(world->defs, event->relic_gained.relic)->head, 0);
    case EVENT_TOKEN_GAINED: return note_of_token(&event->token_gained);
    case EVENT_TOKEN_SPENT:
        return event->token_spent.gift
                   ? naming("banished", TONE_NEWS, &defs_gift(world->defs, event->token_spent.gift)->head, 0)
                   : UNTOLD;
    case EVENT_WAVE: return event->wave.size ? about("wave", TONE_BAD, (Actor){0}, event->wave.number) : UNTOLD;
    case EVENT_WAVE_FORETOLD: return note_of_warning(world, event);
    case EVENT_TRAMPLED: return note_of_trample(world, event);
    case EVENT_TASK_ADVANCED:
        return world_has_open_task(world)
                   ? naming("task-advanced", TONE_NEWS, &defs_task(world->defs, event->task_advanced.task)->head, 0)
                   : UNTOLD;
    case EVENT_TASK_ENDED:
        return naming(event->task_ended.done ? "task-done" : "task-failed",
                      event->task_ended.done ? TONE_NEWS : TONE_BAD,
                      &defs_task(world->defs, event->task_ended.task)->head, 0);
    case EVENT_GOLD_CHANGED: return note_of_gold(world, event);
    case EVENT_BOUGHT: return note_of_purchase(&event->bought);
    case EVENT_SOLD: return note_of_sale(event);
    case EVENT_WON: return about("won", TONE_NEWS, (Actor){0}, 0);
    case EVENT_PORTAL_OPENED: return about("portal", TONE_NEWS, (Actor){0}, 0);
    case EVENT_FLOOR_ENTERED:
        return naming("floor", TONE_NEWS, &defs_region(world->defs, event->floor_entered.region)->head,
                      event->floor_entered.number);
    case EVENT_MESSAGE: return (LogNote){.text = event->message.text, .amount = event->message.amount};

    /* The map or a screen shows these, or they are only for tools. */
    case EVENT_REFUSED:
    case EVENT_STRUCK:
    case EVENT_DAMAGED_PLAYER:
    case EVENT_APPEARED:
    case EVENT_VANISHED:
    case EVENT_TRANSFORMED:
    case EVENT_WOKE:
    case EVENT_SLEPT:
    case EVENT_CAST_CELL:
    case EVENT_BUFF_REMOVED:
    case EVENT_CRYSTAL_COLLECTED:
    case EVENT_DROPPED:
    case EVENT_THROWN:
    case EVENT_ZAPPED:
    case EVENT_CONSUMED:
    case EVENT_LIT:
    case EVENT_GROUND_REACTED:
    case EVENT_DIALOGUE_STARTED:
    case EVENT_STORY:
    case EVENT_PHASE_CHANGED:
    case EVENT_RULE_ASKED:
    case EVENT_NODE_RAN:
    case EVENT_TYPE_COUNT: break;
    }
    return UNTOLD;
}
