#include "content/text/checks.h"

#include "base/memory/array.h"

static void check_language(Proof *proof, const Language *language, const char *data_folder, bool checks_the_game) {
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++)
        if (language->fonts[face] && arrlast(language->folders).mod &&
            !language_find_font(language, face, data_folder, &proof->arena, NULL))
            diagnostics_warning(proof->diagnostics, (Origin){0},
                                "there is no file for the font '%s' of the language '%s'", language->fonts[face],
                                language->code);
    Catalogue *catalogue = catalogue_load(language, proof->diagnostics);
    Coverage *coverage = coverage_open(language, data_folder);
    proof_set_language(proof, language, coverage);
    for (int32_t i = 0; i < arrcount(catalogue->translations); i++)
        if (checks_the_game || catalogue->translations[i].is_from_mod)
            check_translation(proof, &catalogue->translations[i]);
    coverage_close(coverage);
    catalogue_free(catalogue);
}

int32_t text_check_all(ContentDesc desc, const HoconValue *root, const HoconValue *own, const Defs *defs,
                       Diagnostics *diagnostics) {
    ContentTexts texts = content_texts_list(root, defs->scenario != NULL);
    Languages languages = languages_discover(desc.data_folder, desc.mods, desc.mod_count, diagnostics);
    Coverage *coverage = coverage_open(languages_find(&languages, ENGLISH_CODE), desc.data_folder);
    Proof proof = {hocon_get(own, "text"), &texts, .diagnostics = diagnostics};
    proof_set_language(&proof, NULL, coverage);
    check_english(&proof, root, defs);
    coverage_close(coverage);
    int32_t count = arrcount(languages.all);
    /* Whoever checks a mod or a scenario has no say in the game's own translations. */
    bool checks_the_game = !desc.mod_count && !defs->scenario;
    for (int32_t i = 0; i < count; i++)
        if (checks_the_game || arrlast(languages.all[i].folders).mod)
            check_language(&proof, &languages.all[i], desc.data_folder, checks_the_game);
    arrfree(proof.placeholders);
    arena_free(&proof.arena);
    languages_free(&languages);
    content_texts_free(&texts);
    return count;
}
