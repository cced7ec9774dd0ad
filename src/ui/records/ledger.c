#include "ui/records/ledger.h"

#include <string.h>

#include "platform/host.h"
#include "ui/hud/foes.h"

static const double WORK_A_FRAME = 0.008;

/* No frame is this long: time has been made to jump, as for a screenshot, and so all is to be finished. */
static const float JUMP_SECONDS = 1;

Ledger ledger_open(const char *replay_path) {
    Diagnostics ignored = {0};
    Ledger ledger = {.replay = replay_path ? replay_open(replay_path, &ignored) : NULL};
    diagnostics_free(&ignored);
    ledger.is_done = !ledger.replay;
    if (ledger.replay)
        ledger.turns = replay_status(ledger.replay)->last_turn - replay_status(ledger.replay)->first_turn;
    return ledger;
}

void ledger_close(Ledger *ledger) {
    if (ledger->replay) replay_close(ledger->replay);
    arrfree(ledger->dealt);
    arrfree(ledger->curve);
    arena_free(&ledger->arena);
    *ledger = (Ledger){0};
}

static Dealt dealt_by(Dealer dealer, const DefHead *head) {
    return head ? (Dealt){dealer, head->id, head->name, head->sprite, 0} : (Dealt){dealer, "", "", "", 0};
}

static Dealt dealer_of(const Defs *defs, const Event *event) {
    const DamagedEvent *hit = &event->damaged;
    if (hit->credit.gift) return dealt_by(DEALER_GIFT, defs_head(defs, TABLE_GIFT, hit->credit.gift));
    if (hit->credit.item) return dealt_by(DEALER_ITEM, defs_head(defs, TABLE_ITEM, hit->credit.item));
    if (hit->terrain) return dealt_by(DEALER_GROUND, NULL);
    if (event->by.role == ROLE_KNIGHT) return dealt_by(DEALER_HERO, NULL);
    if (event->by.role != ROLE_ENEMY) return dealt_by(DEALER_GROUND, NULL);
    const EnemyDef *kind = defs_enemy(defs, event->by.kind);
    return kind->side == SIDE_KNIGHT ? dealt_by(DEALER_FRIEND, &kind->head) : dealt_by(DEALER_HORDE, NULL);
}

/* Its text is copied, since a recording may replace its content on the way. */
static void add_damage(Ledger *ledger, Dealt by, int32_t amount) {
    int32_t place = 0, count = arrcount(ledger->dealt);
    while (place < count && (ledger->dealt[place].dealer != by.dealer || strcmp(ledger->dealt[place].id, by.id) != 0))
        place++;
    if (place == count)
        arrput(ledger->dealt, ((Dealt){by.dealer, arena_text(&ledger->arena, by.id),
                                       arena_text(&ledger->arena, by.name), arena_text(&ledger->arena, by.sprite), 0}));
    Dealt line = ledger->dealt[place];
    line.amount += amount;
    for (; place > 0 && ledger->dealt[place - 1].amount < line.amount; place--)
        ledger->dealt[place] = ledger->dealt[place - 1];
    ledger->dealt[place] = line;
}

static int32_t foes_in_sight(const World *world) {
    int32_t foes = 0;
    for (int32_t i = 0; i < arrcount(world->in_view); i++) {
        const Entity *first = world_first_enemy(world, world->in_view[i]);
        if (first && side_is_foe(world, first->side)) foes += grid_tile(&world->grid, world->in_view[i])->pile_size;
    }
    return foes;
}

static void note_step(Ledger *ledger) {
    const World *world = replay_world(ledger->replay);
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        const Event *event = &world->events[i];
        if (event->type != EVENT_DAMAGED || !actor_is_foe(world, event->who)) continue;
        int32_t lost = event->damaged.hp_before - int_max(event->damaged.hp_after, 0);
        if (lost > 0) add_damage(ledger, dealer_of(world->defs, event), lost);
    }
    const Status *status = &world_knight(world)->status;
    int32_t most = int_max(world->knight.stats.of[STAT_MAX_HP], 1);
    float health = (float)int_clamp(status->hp, 0, most) / (float)most;
    if (world->turn - replay_status(ledger->replay)->first_turn > arrcount(ledger->curve))
        arrput(ledger->curve, ((CurvePoint){world->floor.number, foes_in_sight(world), health}));
}

bool ledger_work(Ledger *ledger, float seconds) {
    if (ledger->is_done) return false;
    double deadline = host_seconds() + WORK_A_FRAME;
    do {
        ledger->is_done = !replay_forward(ledger->replay);
        if (!ledger->is_done) note_step(ledger);
    } while (!ledger->is_done && (seconds >= JUMP_SECONDS || host_seconds() < deadline));
    return true;
}
