#include "words/names.h"

#include "words/declared-names.h"

const char *tm_cast_name(const TmCast *cast, TmPlayer player)
{
    g_return_val_if_fail(player < TM_MAX_PLAYERS, "");
    const char *name = cast->names[player];
    return name && *name ? name : tm_color_player(cast->colors[player]);
}

const char *tm_color_player(TmColor color)
{
    /* Translators: a player who has no name. */
    static const char *const names[TM_N_COLORS] = {N_("Red"),    N_("Blue"),  N_("Green"),
                                                   N_("Yellow"), N_("Black"), N_("Pink")};
    return _(names[color]);
}

const char *tm_color_title(TmColor color)
{
    static const char *const titles[TM_N_COLORS] = {NC_("colour", "Red"),   NC_("colour", "Blue"),
                                                    NC_("colour", "Green"), NC_("colour", "Yellow"),
                                                    NC_("colour", "Black"), NC_("colour", "Pink")};
    return g_dpgettext2(GETTEXT_PACKAGE, "colour", titles[color]);
}

const char *tm_figure_title(const char *type)
{
    const TmFigureWords *words = tm_glossary_figure(type, NULL);
    return words ? _(words->title) : type;
}

const char *tm_terrain_title(const TmTerrain *terrain)
{
    const TmTerrainWords *words = tm_glossary_terrain(terrain);
    return words ? _(words->title) : terrain->name;
}

const char *tm_counter_title(const char *name)
{
    const TmNoun *noun = tm_glossary_counter(name);
    return noun ? _(noun->words.one) : name;
}

static const TmModuleWords *find_module(const TmGlossary *glossary, const char *name)
{
    for (const TmModuleWords *row = glossary->modules; row && row->name; row++)
        if (g_str_equal(row->name, name))
            return row;
    return NULL;
}

/* That of the expansion with this id, or with a module of this name; or NULL. */
static const TmGlossary *find_glossary(const char *name)
{
    const TmGlossary *const *glossary = tm_glossaries();
    while (*glossary && !g_str_equal((*glossary)->reference.id, name) && !find_module(*glossary, name))
        glossary++;
    return *glossary;
}

const char *tm_module_title(const char *name)
{
    const TmGlossary *glossary = find_glossary(name);
    const TmModuleWords *words = glossary ? find_module(glossary, name) : NULL;
    return glossary ? _(words ? words->title : glossary->reference.title) : NULL;
}

const char *tm_expansion_title(const char *id)
{
    return find_glossary(id) ? _(find_glossary(id)->reference.title) : id;
}

const char *tm_figure_title_in(const TmRuleset *rules, const char *type)
{
    const TmFigureWords *words = tm_declared_figure_words(rules, type);
    return words ? words->title : tm_figure_title(type);
}

const char *tm_counter_title_in(const TmRuleset *rules, const char *name)
{
    const TmDeclaredSign *token = tm_declared_token(rules, name);
    if (!token)
        return tm_counter_title(name);
    return token->plural ? token->plural : token->title;
}

const char *tm_token_title_in(const TmRuleset *rules, const char *name)
{
    const TmDeclaredSign *token = tm_declared_token(rules, name);
    return token ? token->title : tm_counter_title(name);
}

TmTokenFace tm_token_face(const TmRuleset *rules, const char *name)
{
    for (guint i = 0; rules && i < tm_ruleset_n_sets(rules); i++) {
        const TmTileSet *set = tm_ruleset_set(rules, i);
        const TmDeclaredSign *sign = tm_declarations_find_component(set->declared, name);
        if (sign)
            return (TmTokenFace){g_intern_string(sign->icon ? sign->icon : sign->id),
                                 g_intern_string(set->folder), .picture = g_intern_string(sign->picture)};
    }
    return (TmTokenFace){0};
}
