#include "ui/game/daily.h"

#include "defs/playable.h"
#include "platform/host.h"
#include "platform/port/port.h"
#include "ui/game/modes.h"

enum { SECONDS_A_DAY = 24 * 60 * 60, YEAR = 10000, MONTH = 100 };

/* They take turns, so no two days in a row are alike. */
static Ref turn_on(const Defs *defs, TableId table, int64_t day) {
    int32_t count = defs_count_usable(defs, table);
    int64_t skip = count ? (day % count + count) % count : 0;
    for (Ref ref = 1; ref <= defs_count(defs, table); ref++) {
        if (defs_head(defs, table, ref)->left_out) continue;
        if (!skip) return ref;
        skip--;
    }
    return 0;
}

Daily daily_at(const Defs *defs, int64_t unix_time) {
    UtcDate date = host_utc_date(unix_time);
    Daily daily = {.seed = (uint64_t)date.year * YEAR + (uint64_t)date.month * MONTH + (uint64_t)date.day};
    if (defs_mode(defs, defs_find(defs, TABLE_MODE, DEFAULT_MODE))->takes_heroes) {
        daily.hero = turn_on(defs, TABLE_HERO, unix_time / SECONDS_A_DAY);
        daily.twist = turn_on(defs, TABLE_TWIST, unix_time / SECONDS_A_DAY);
    }
    return daily;
}

static UtcDate date_of(uint64_t seed) {
    return (UtcDate){(int32_t)(seed / YEAR % YEAR), (int32_t)(seed / MONTH % MONTH), (int32_t)(seed % MONTH)};
}

const char *daily_date(Arena *arena, uint64_t seed) {
    UtcDate date = date_of(seed);
    return arena_format(arena, "%04d-%02d-%02d", date.year, date.month, date.day);
}

const char *daily_date_text(Kit *kit, uint64_t seed) {
    return ui_date(kit, date_of(seed));
}

void daily_announce(Ui *ui) {
    const World *world = game_world(&ui->game);
    const DefHead *twist = &defs_twist(world->defs, world->setup.twist)->head;
    if (world->setup.twist)
        toast_show(&ui->kit, TOAST_NEWS,
                   UI_FILL(&ui->kit, "daily.twist", {"name", .english = twist->name},
                           {"description", .english = twist->description}));
    if (session_info(ui->game.session)->unscored) toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "daily.practice"));
}

const char *daily_line(Ui *ui, const Score *score) {
    Kit *kit = &ui->kit;
    const char *result = UI_FILL(kit, score->won ? "daily.won" : "daily.fell", {"floor", .number = score->floor},
                                 {"turns", .number = score->turns}, {"kills", .number = score->kills});
    return UI_FILL(kit, "daily.line", {"date", .text = daily_date_text(kit, score->seed)},
                   {"setup", .text = modes_score_setup(ui, score)}, {"result", .text = result});
}

void daily_copy(Ui *ui, const Score *score) {
    bool copied = port_copy_text(daily_line(ui, score));
    toast_show(&ui->kit, copied ? TOAST_NEWS : TOAST_TROUBLE,
               ui_text(&ui->kit, copied ? "daily.copied" : "daily.not-copied"));
}
