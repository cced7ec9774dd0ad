#include "ui/hud/ground_card.h"

#include <string.h>

#include "ui/hud/action_words.h"
#include "ui/hud/names.h"
#include "ui/hud/nature.h"

/* A slide of more than this is told as one that goes to the end. */
enum { LONGEST_TOLD_SLIDE = 16 };

static const char *name_of(Kit *kit, const World *world, Ref terrain) {
    return ui_spelt(kit, ui_common_noun(kit, defs_terrain(world->defs, terrain)->head.name));
}

/* `line` may be NULL. */
static void add_fact(Kit *kit, Card *card, const char *line) {
    card->facts = ui_joined(kit, "ground.lines", card->facts, line);
}

/* NULL if the actions have no words. */
static const char *deed(Kit *kit, const World *world, const TerrainDef *terrain, const char *pattern, OpList actions) {
    const char *what = action_words(kit, world, actions, terrain->element);
    return what ? ui_fill(kit, pattern, TEXT_VALUES({"what", .text = what})) : NULL;
}

static void add_deeds(Kit *kit, const World *world, Card *card, const TerrainDef *terrain) {
    const char *bump = deed(kit, world, terrain, ui_text(kit, "ground.on-bump"), terrain->on_bump);
    if (!bump && terrain->on_bump.count && !*terrain->head.description) bump = ui_text(kit, "ground.fixture");
    add_fact(kit, card, bump);
    const char *entering = ui_text(kit, terrain->chasm ? "ground.on-falling" : "ground.on-enter");
    add_fact(kit, card, deed(kit, world, terrain, entering, terrain->on_enter));
    add_fact(kit, card, deed(kit, world, terrain, ui_count(kit, "ground.on-stay", terrain->every), terrain->on_stay));
    add_fact(kit, card, deed(kit, world, terrain, ui_text(kit, "ground.on-slam"), terrain->on_slam));
    add_fact(kit, card, deed(kit, world, terrain, ui_text(kit, "ground.on-wait"), terrain->on_wait));
}

static void add_going(Kit *kit, Card *card, const TerrainDef *terrain) {
    if (terrain->opaque && !terrain->wall) add_fact(kit, card, ui_text(kit, "ground.opaque"));
    if (terrain->cost > 1) add_fact(kit, card, UI_FILL(kit, "ground.cost", {"count", .number = terrain->cost}));
    if (terrain->slides > LONGEST_TOLD_SLIDE)
        add_fact(kit, card, ui_text(kit, "ground.slides-to-the-end"));
    else if (terrain->slides)
        add_fact(kit, card, ui_count(kit, "ground.slides", terrain->slides));
    if (!terrain->carries) return;
    const char *way = ui_text_in(kit, "move.way", DIRECTION_NAMES[terrain->carries]);
    add_fact(kit, card,
             ui_fill(kit, ui_count(kit, "ground.carries", terrain->every), TEXT_VALUES({"way", .text = way})));
}

static void add_reach(Kit *kit, const World *world, Card *card, const TerrainDef *terrain) {
    const char *spared = nature_traits(kit, world->defs, terrain->low, terrain->spares);
    if (spared && terrain_acts(terrain)) add_fact(kit, card, UI_FILL(kit, "ground.spares", {"traits", .text = spared}));
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_ELEMENT); ref++) {
        const char *element = defs_element(world->defs, ref)->head.name;
        const Reaction *reaction = terrain->reactions.to[ref];
        if (ref == terrain->spreads)
            add_fact(kit, card, UI_FILL(kit, "ground.spreads", {"element", .english = element}));
        if (reaction && reaction->absorbs)
            add_fact(kit, card, UI_FILL(kit, "ground.absorbs", {"element", .english = element}));
    }
}

static const char *timer_words(Kit *kit, const World *world, Cell cell) {
    int32_t turns = ground_turns_left(world, cell);
    if (!turns) return NULL;
    const TerrainDef *terrain = ground_terrain(world, cell);
    const char *what = name_of(kit, world, ground_outcome(world, cell, (GroundChange){.terrain = terrain->then}));
    if (terrain->grows) what = ui_spelt(kit, ui_common_noun(kit, defs_prop(world->defs, terrain->grows)->head.name));
    return ui_fill(kit, ui_count(kit, "ground.timer", turns), TEXT_VALUES({"what", .text = what}));
}

/* A change that comes next turn makes the timer moot. */
static void add_future(Kit *kit, const World *world, Card *card, Cell cell, const GroundMark *next) {
    bool changes = next && next->terrain != ground_terrain(world, cell)->head.ref;
    if (!changes && grid_is(&world->grid, cell, TILE_VISIBLE)) add_fact(kit, card, timer_words(kit, world, cell));
    if (!next || (!changes && !next->element)) return;
    const char *what = changes ? name_of(kit, world, next->terrain)
                               : ui_translated(kit, defs_element(world->defs, next->element)->head.name);
    const char *line = UI_FILL(kit, next->by_knight ? "ground.next-by-gifts" : "ground.next", {"what", .text = what});
    if (next->is_harmful)
        card->warning = line;
    else
        add_fact(kit, card, line);
}

/* `under` is what it would uncover, or 0. */
static const char *change_words(Kit *kit, const World *world, const Reaction *reaction, Ref under) {
    if (!reaction->becomes) return reaction->uncovers && under ? name_of(kit, world, under) : NULL;
    const TerrainDef *becomes = defs_terrain(world->defs, reaction->becomes);
    const char *words = name_of(kit, world, reaction->becomes);
    int32_t turns = reaction->turns ? reaction->turns : becomes->lasts;
    if (!turns) return words;
    words = ui_fill(kit, ui_count(kit, "ground.for", turns), TEXT_VALUES({"what", .text = words}));
    Ref after = becomes->then ? becomes->then : reaction->leaves;
    return ui_joined(kit, "ground.then", words, after ? name_of(kit, world, after) : NULL);
}

static const char *reaction_words(Kit *kit, const World *world, const Reaction *reaction, Ref under) {
    const char *words = action_words(kit, world, reaction->actions, 0);
    words = ui_joined(kit, "ground.and", words, action_words_of_ability(kit, world, reaction->burst));
    if (reaction->splash) {
        const char *splash = defs_element(world->defs, reaction->splash)->head.name;
        words = ui_joined(kit, "ground.and", words, UI_FILL(kit, "ground.splash", {"element", .english = splash}));
    }
    words = ui_joined(kit, "ground.and", words, change_words(kit, world, reaction, under));
    return words && reaction->chain ? UI_FILL(kit, "ground.chain", {"what", .text = words}) : words;
}

/* Elements that do the same share a note. `otherwise` is for a reaction that has no words, and may be NULL. */
static void add_reactions(Kit *kit, const World *world, Card *card, const Reactions *reactions, Ref under,
                          const char *otherwise) {
    const Defs *defs = world->defs;
    const char *words[ELEMENT_LIMIT + 1] = {0};
    for (Ref element = 1; element <= defs_count(defs, TABLE_ELEMENT); element++) {
        const Reaction *reaction = reactions->to[element];
        if (!reaction || reaction == reactions->to[defs_element(defs, element)->kind_of]) continue;
        words[element] = reaction_words(kit, world, reaction, under);
        if (!words[element]) words[element] = otherwise;
    }
    for (Ref element = 1; element <= ELEMENT_LIMIT; element++) {
        if (!words[element]) continue;
        const char *names = ui_translated(kit, defs_element(defs, element)->head.name);
        for (Ref other = element + 1; other <= ELEMENT_LIMIT; other++) {
            if (!words[other] || strcmp(words[other], words[element]) != 0) continue;
            names = ui_joined(kit, "ground.and", names, ui_translated(kit, defs_element(defs, other)->head.name));
            words[other] = NULL;
        }
        const char *note =
            UI_FILL(kit, "ground.reaction", {"element", .text = names}, {"what", .text = words[element]});
        card_add_note(card, defs_element(defs, element)->head.sprite, ui_capitalised(kit, note));
    }
}

static Card plain_card(Kit *kit, const World *world, const TerrainDef *terrain) {
    Card card = {
        names_terrain_sprite(kit, world->defs, terrain), ui_capitalised(kit, ui_translated(kit, terrain->head.name)),
        .description = ui_translated(kit, terrain->head.description), .backing = names_terrain_backing(terrain)};
    add_going(kit, &card, terrain);
    add_deeds(kit, world, &card, terrain);
    add_reach(kit, world, &card, terrain);
    return card;
}

Card ground_card_of_terrain(Kit *kit, const World *world, const TerrainDef *terrain) {
    Card card = plain_card(kit, world, terrain);
    add_reactions(kit, world, &card, &terrain->reactions, 0, NULL);
    return card;
}

Card ground_card(Kit *kit, const World *world, Cell cell, const GroundMark *next) {
    const TerrainDef *terrain = ground_terrain(world, cell);
    Card card = plain_card(kit, world, terrain);
    add_future(kit, world, &card, cell, next);
    add_reactions(kit, world, &card, &terrain->reactions, ground_under(world, cell), NULL);
    return card;
}

void ground_card_add_prop(Kit *kit, const World *world, Card *card, Ref prop) {
    add_reactions(kit, world, card, &defs_prop(world->defs, prop)->reactions, 0, ui_text(kit, "ground.destroyed"));
}
