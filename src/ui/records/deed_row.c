#include "ui/records/deed_row.h"

#include "ui/game/deeds.h"

static const float PICTURE = 48, NAME_HEIGHT = 22, BAR_HEIGHT = 6, COUNT_WIDTH = 110;

const char *deed_sprite(const Defs *defs, const DeedDef *deed) {
    if (*deed->head.sprite) return deed->head.sprite;
    if (!deed->opens.count) return "ui/deed";
    Opening first = deed->opens.items[0];
    if (first.table == TABLE_HERO) return defs_hero(defs, first.ref)->portrait;
    const char *sprite = defs_head(defs, first.table, first.ref)->sprite;
    return *sprite ? sprite : "ui/deed";
}

const char *deed_progress_text(Kit *kit, const DeedDef *deed, DeedStanding standing) {
    return UI_FILL(kit, standing.earned ? "deeds.earned" : "deeds.progress", {"count", .number = standing.count},
                   {"needs", .number = deed->needs});
}

static float share_of(const DeedDef *deed, DeedStanding standing) {
    return (float)standing.count / (float)deed->needs;
}

void deed_row_draw(Ui *ui, DrawList *list, Box box, const DeedDef *deed) {
    Kit *kit = &ui->kit;
    DeedStanding standing = profile_deed(&ui->profile, deed);
    Box picture = box_centred_in(box_cut_left(&box, PICTURE), PICTURE, PICTURE);
    if (standing.earned) draw_glow(list, box_centre(picture), PICTURE * 0.8f, rgba_faded(PAINT_LAMP, 0.45f));
    icon_draw(list, picture, deed_sprite(ui->library.defs, deed));
    box_cut_left(&box, GAP);
    Box name = box_cut_top(&box, NAME_HEIGHT);
    label_draw(list, box_cut_right(&name, COUNT_WIDTH),
               flush_right(style_text(SIZE_SMALL, standing.earned ? PAINT_GOLD : PAINT_MUTED)),
               deed_progress_text(kit, deed, standing));
    label_draw(list, name, style_text(SIZE_TEXT - 1, standing.earned ? PAINT_GOLD : PAINT_CREAM),
               ui_translated(kit, deed->head.name));
    const char *rewards = standing.earned ? deed_rewards(kit, ui->library.defs, deed) : NULL;
    box_cut_bottom(&box, 3);
    if (!standing.earned) bar_draw(list, box_cut_top(&box, BAR_HEIGHT), share_of(deed, standing), PAINT_XP);
    passage_draw(list, box, style_prose(SIZE_SMALL - 1, rewards ? PAINT_MAGIC : PAINT_MUTED),
                 rewards ? UI_FILL(kit, "deeds.opened", {"rewards", .text = rewards})
                         : ui_translated(kit, deed->head.description));
}

/* Below 0 if it is old news. Of two that are as near, one that opens something is the better lure. */
static float interest_in(const Ui *ui, const DeedDef *deed, uint64_t run_id) {
    DeedStanding standing = profile_deed(&ui->profile, deed);
    if (deed->head.left_out || (standing.earned && standing.earned_in != run_id)) return -1;
    return (standing.earned ? 2 : share_of(deed, standing)) + (deed->opens.count ? 0.25f : 0);
}

Ref *deeds_worth_telling(const Ui *ui, uint64_t run_id) {
    const Defs *defs = ui->library.defs;
    Ref *deeds = NULL;
    float *interests = NULL;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_DEED); ref++) {
        float interest = interest_in(ui, defs_deed(defs, ref), run_id);
        if (interest < 0) continue;
        arrput(deeds, ref);
        arrput(interests, interest);
        int32_t place = arrcount(deeds) - 1;
        for (; place > 0 && interests[place - 1] < interest; place--) {
            deeds[place] = deeds[place - 1];
            interests[place] = interests[place - 1];
        }
        deeds[place] = ref;
        interests[place] = interest;
    }
    arrfree(interests);
    return deeds;
}
