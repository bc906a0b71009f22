#include "explain/names.h"

#include "explain/declared-names.h"

const char *tm_cast_name(const TmCast *cast, TmPlayer player)
{
    g_return_val_if_fail(player < TM_MAX_PLAYERS, "");
    const char *name = cast->names[player];
    return name && *name ? name : tm_color_title(cast->colors[player]);
}

const char *tm_color_title(TmColor color)
{
    static const char *const titles[TM_N_COLORS] = {N_("Red"),    N_("Blue"),  N_("Green"),
                                                    N_("Yellow"), N_("Black"), N_("Pink")};
    return _(titles[color]);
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

const char *tm_expansion_title(const char *id)
{
    for (const TmGlossary *const *glossary = tm_glossaries; *glossary; glossary++)
        if (g_str_equal((*glossary)->reference.id, id) ||
            ((*glossary)->modules && g_strv_contains((*glossary)->modules, id)))
            return _((*glossary)->reference.title);
    return id;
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
