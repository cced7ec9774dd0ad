#include "ui/menus/mod_list.h"

enum { MOST_OVERLAPS_NAMED = 12 }; /* with one other mod */

static void add_usable(ModList *list, const ModInfo *found, const Settings *settings) {
    for (int32_t i = 0; i < settings->mod_count; i++) {
        const ModInfo *mod = mods_find(found, settings->mods[i]);
        if (mod && !mod->problem) arrput(list->mods, *mod);
    }
    list->order.loaded_count = arrcount(list->mods);
    for (int32_t i = 0; i < arrcount(found); i++)
        if (!found[i].problem && !settings_mod_is_enabled(settings, found[i].id)) arrput(list->mods, found[i]);
    list->order.count = arrcount(list->mods);
}

static void add_unusable(ModList *list, const ModInfo *found, const Settings *settings) {
    for (int32_t i = 0; i < arrcount(found); i++)
        if (found[i].problem) arrput(list->mods, found[i]);
    for (int32_t i = 0; i < settings->mod_count; i++) {
        const char *id = arena_text(&list->arena, settings->mods[i]);
        if (!mods_find(found, id)) arrput(list->mods, ((ModInfo){.id = id, .name = id}));
    }
}

ModList mod_list_read(const Library *library, const Settings *settings) {
    ModList list = {0};
    ModInfo *found = library_find_mods(library, &list.arena);
    add_usable(&list, found, settings);
    add_unusable(&list, found, settings);
    arrfree(found);

    /* A mod's faults are shown when it is switched on. */
    Diagnostics ignored = {0};
    ModAbout *abouts = ARENA_NEW(&list.arena, ModAbout, list.order.count);
    const char **folders = ARENA_NEW(&list.arena, const char *, list.order.count);
    for (int32_t i = 0; i < list.order.count; i++) {
        folders[i] = list.mods[i].folder;
        abouts[i] = mod_about_read(&list.arena, folders[i], &ignored);
    }
    diagnostics_free(&ignored);
    list.order.mods = abouts;
    list.overlaps = overlaps_find(&list.arena, folders, list.order.loaded_count);
    return list;
}

void mod_list_free(ModList *list) {
    arrfree(list->mods);
    arrfree(list->overlaps);
    arena_free(&list->arena);
    *list = (ModList){0};
}

static const char *need_in_words(Kit *kit, const ModList *list, int32_t index, const ModNeed *need, NeedState state) {
    static const char *const KEYS[] = {
        [NEED_MET] = "met",           [NEED_MISSING] = "missing", [NEED_TOO_OLD] = "too-old",
        [NEED_CIRCULAR] = "circular", [NEED_OFF] = "off",         [NEED_LATER] = "later",
    };
    int32_t other = mod_order_find(list->order, need);
    return ui_fill(kit, ui_text_in(kit, "mods.needs", KEYS[state]),
                   TEXT_VALUES({"mod", .english = list->mods[index].name},
                               {"other", .english = other < 0 ? need->mod : list->mods[other].name},
                               {"version", .text = need->version}));
}

int32_t mod_list_count_unmet(Kit *kit, const ModList *list, const char **last) {
    int32_t count = 0;
    for (int32_t index = 0; index < list->order.loaded_count; index++) {
        const ModAbout *about = &list->order.mods[index];
        for (int32_t i = 0; i < about->need_count; i++) {
            NeedState state = mod_order_judge(list->order, index, &about->needs[i]);
            if (state == NEED_MET) continue;
            *last = need_in_words(kit, list, index, &about->needs[i], state);
            count++;
        }
    }
    return count;
}

bool mod_list_overlaps(const ModList *list, int32_t index) {
    for (int32_t i = 0; i < arrcount(list->overlaps); i++)
        if (list->overlaps[i].winner == index || list->overlaps[i].loser == index) return true;
    return false;
}

static void add(Passage **passages, const char *text, Rgba colour) {
    if (*text) arrput(*passages, ((Passage){text, colour}));
}

static void add_gap(Passage **passages) {
    if (arrcount(*passages)) arrput(*passages, ((Passage){.text = " "}));
}

static void describe_overlaps(Kit *kit, const ModList *list, Overlap pair, const char *heading, Passage **passages) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(list->overlaps); i++) {
        const Overlap *overlap = &list->overlaps[i];
        if (overlap->winner != pair.winner || overlap->loser != pair.loser) continue;
        if (!count++) {
            add_gap(passages);
            add(passages, heading, PAINT_GOLD);
        }
        if (count <= MOST_OVERLAPS_NAMED) add(passages, overlap->what, PAINT_MUTED);
    }
    if (count > MOST_OVERLAPS_NAMED)
        add(passages, UI_FILL(kit, "mods.more", {"count", .number = count - MOST_OVERLAPS_NAMED}), PAINT_MUTED);
}

Passage *mod_list_describe(Kit *kit, const ModList *list, int32_t index) {
    Passage *passages = NULL;
    if (index >= list->order.count) {
        const char *problem = list->mods[index].problem;
        add(&passages, problem ? problem : ui_text(kit, "mods.about-missing"), PAINT_HURT);
        return passages;
    }
    const ModAbout *about = &list->order.mods[index];
    if (*about->version) add(&passages, UI_FILL(kit, "mods.version", {"version", .text = about->version}), PAINT_BRASS);
    if (*about->author) add(&passages, UI_FILL(kit, "mods.author", {"author", .text = about->author}), PAINT_BRASS);
    add(&passages, ui_translated(kit, about->description), PAINT_CREAM);
    if (about->need_count) add_gap(&passages);
    for (int32_t i = 0; i < about->need_count; i++) {
        NeedState state = mod_order_judge(list->order, index, &about->needs[i]);
        add(&passages, need_in_words(kit, list, index, &about->needs[i], state),
            state == NEED_MET ? PAINT_MUTED : PAINT_HURT);
    }
    for (int32_t other = 0; other < list->order.loaded_count; other++) {
        const char *name = ui_translated(kit, list->mods[other].name);
        describe_overlaps(kit, list, (Overlap){.winner = other, .loser = index},
                          UI_FILL(kit, "mods.loses", {"other", .text = name}), &passages);
        describe_overlaps(kit, list, (Overlap){.winner = index, .loser = other},
                          UI_FILL(kit, "mods.wins", {"other", .text = name}), &passages);
    }
    return passages;
}
