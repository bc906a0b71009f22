#include "words/selection-words.h"

#include "tiles/rule-schema.h"
#include "words/declared-names.h"
#include "words/formula-words.h"
#include "words/nouns.h"

static const char *const things[][2] = {
    [TM_THING_TILE] = {N_("tile"), N_("tiles")},
    [TM_THING_FEATURE] = {N_("feature"), N_("features")},
    [TM_THING_PART] = {N_("part of a tile"), N_("parts of tiles")},
    [TM_THING_FIGURE] = {N_("figure"), N_("figures")},
    [TM_THING_PLAYER] = {N_("player"), N_("players")},
};

char *tm_terrains_describe(const TmTileSet *set, const char *const *names)
{
    g_autoptr(GPtrArray) nouns = g_ptr_array_new_with_free_func(g_free);
    for (; names && *names; names++) {
        const TmTerrain *terrain = tm_declarations_find_terrain(set ? set->declared : NULL, *names);
        g_ptr_array_add(nouns, terrain ? tm_noun_edge(terrain, TM_PLAIN_CASE)
                                       : g_strdup(tm_declared_one(tm_declared_name(set, *names, FALSE))));
    }
    return nouns->len > 0 ? tm_list_alternatives(nouns) : g_strdup(_("any feature"));
}

typedef enum {
    BARE,
    WITH_ARTICLE,
    SEVERAL
} Form;

static char *list_figures(const TmTileSet *set, const char *const *names, Form form)
{
    g_autoptr(GPtrArray) nouns = g_ptr_array_new();
    if (names && !*names)
        g_ptr_array_add(nouns, _(things[TM_THING_FIGURE][form == SEVERAL]));
    for (const char *const *name = names ? names : TM_NAMES("follower"); *name; name++)
        g_ptr_array_add(nouns, (gpointer)tm_declared_name_of(set, TM_NAME_FIGURE, *name, form == SEVERAL));
    for (guint i = 0; form == WITH_ARTICLE && i < nouns->len; i++)
        nouns->pdata[i] = (gpointer)tm_declared_one(nouns->pdata[i]);
    return tm_list_alternatives(nouns);
}

char *tm_figures_describe(const TmTileSet *set, const char *const *names)
{
    return list_figures(set, names, WITH_ARTICLE);
}

/* Takes over the value. */
static void add_words(GString *text, const char *phrase, char *value)
{
    g_autofree char *words = tm_words_fill(phrase, value, NULL, NULL);
    g_string_append_printf(text, " %s", words);
}

static const char *phrase_of(const TmClause *clause, const char *attribute)
{
    return _(tm_rule_attribute_find(clause->schema, attribute)->phrase);
}

static char *label_of(const TmClause *clause, const char *attribute, int choice)
{
    return g_strdup(_(tm_rule_attribute_find(clause->schema, attribute)->choice_labels[choice]));
}

static gboolean is_named(TmPlace place)
{
    return place.clause && place.clause->title != place.clause->id;
}

/* "that tile", or NULL if the place is more than one thing of that kind. */
static const char *name_single(TmPlace place, int what)
{
    if (place.kind == TM_PLACE_IT || (place.kind == TM_PLACE_FEATURE && what == TM_THING_FEATURE))
        return place.kind == TM_PLACE_IT ? _("it") : _("the feature");
    if (what == TM_THING_TILE && (place.kind == TM_PLACE_TILE || place.kind == TM_PLACE_NEW_TILE))
        return place.kind == TM_PLACE_TILE ? _("that tile") : _("the new tile");
    return NULL;
}

static char *name_origin(const TmTileSet *set, TmPlace place)
{
    if (name_single(place, TM_THING_TILE))
        return g_strdup(name_single(place, TM_THING_TILE));
    if (place.clause && place.clause->kind == TM_CLAUSE_NEUTRAL)
        return tm_words_fill(_("the {1}"), g_strdup(tm_declared_name(set, place.clause->id, FALSE)), NULL,
                             NULL);
    return tm_words_fill(_("any {1}"), tm_place_describe_things(set, place, FALSE), NULL, NULL);
}

static void add_place(GString *text, const TmTileSet *set, TmPlace place)
{
    if (!place.clause && place.kind != TM_PLACE_NONE && place.kind != TM_PLACE_ANYWHERE)
        g_string_append_printf(text, " %s", _(tm_places[place.kind].label));
    else if (place.clause && place.clause->kind == TM_CLAUSE_AREA)
        add_words(text, _("in the {1}"),
                  g_strdup(tm_declared_name_of(set, TM_NAME_AREA, place.clause->id, FALSE)));
    else if (place.clause)
        add_words(text, _("at {1}"), name_origin(set, place));
}

char *tm_selection_describe_things(const TmTileSet *set, const TmClause *clause, gboolean several)
{
    const char *const *figures = (const char *const *)clause->figures;
    int what = CLAMP(clause->what, TM_THING_TILE, TM_THING_PLAYER);
    g_autofree char *noun =
        what == TM_THING_FIGURE ? list_figures(set, figures, several ? SEVERAL : BARE) : NULL;
    GString *text = g_string_new(noun ? noun : _(things[what][several]));
    if (clause->on)
        add_words(text,
                  what == TM_THING_FIGURE || what == TM_THING_PLAYER ? phrase_of(clause, "on")
                  : what == TM_THING_TILE                            ? _("that shows {1}")
                                                                     : "({1})",
                  tm_terrains_describe(set, (const char *const *)clause->on));
    if (what != TM_THING_FIGURE && what != TM_THING_PLAYER && (figures || clause->whose))
        add_words(text, phrase_of(clause, "symbol"), tm_figures_describe(set, figures));
    if (clause->whose && what == TM_THING_PLAYER)
        add_words(text, clause->whose == TM_WHOSE_OWN ? _("who is the player") : _("but the player"), NULL);
    else if (clause->whose)
        g_string_insert(text, noun ? (gssize)strlen(noun) : -1,
                        clause->whose == TM_WHOSE_OWN ? C_("after a noun", " of their own")
                                                      : C_("after a noun", " of another player"));
    if (clause->symbol)
        add_words(text, what == TM_THING_FIGURE ? _("on a feature with {1}") : phrase_of(clause, "symbol"),
                  g_strdup(tm_declared_one(tm_declared_name_of(set, TM_NAME_SYMBOL, clause->symbol, FALSE))));
    add_place(text, set, clause->from);
    if (clause->side != TM_UNSET)
        add_words(text, phrase_of(clause, "side"), label_of(clause, "side", clause->side));
    if (clause->until)
        add_words(text, phrase_of(clause, "until"),
                  g_strdup(tm_declared_one(tm_declared_name_of(set, TM_NAME_SYMBOL, clause->until, FALSE))));
    if (clause->of.kind)
        add_words(text, phrase_of(clause, "of"), name_origin(set, clause->of));
    if (clause->where)
        add_words(text, phrase_of(clause, "where"), tm_formula_describe_condition(set, clause->where));
    return g_string_free(text, FALSE);
}

char *tm_place_describe_things(const TmTileSet *set, TmPlace place, gboolean several)
{
    if (place.clause && place.clause->kind == TM_CLAUSE_SELECT)
        return is_named(place) ? g_strdup(tm_declared_name_of(set, TM_NAME_SELECT, place.clause->id, several))
                               : tm_selection_describe_things(set, place.clause, several);
    if (place.clause && place.clause->kind == TM_CLAUSE_NEUTRAL)
        return g_strdup(tm_declared_name(set, place.clause->id, several));
    GString *text = g_string_new(_(things[tm_place_holds(place)][several]));
    add_place(text, set, place);
    return g_string_free(text, FALSE);
}

char *tm_selection_describe(const TmTileSet *set, const TmClause *clause)
{
    static const char *const quantifiers[] = {N_("every {1}"), N_("one {1}"), N_("up to one {1}"),
                                              N_("any {1}, one by one"),
                                              N_("any {1}, one each in turn until all have passed")};
    gboolean is_plain = !clause->on && !clause->whose && !clause->symbol && !clause->of.kind &&
                        !clause->where && (!clause->figures || !*clause->figures);
    if (is_plain && name_single(clause->from, clause->what))
        return g_strdup(name_single(clause->from, clause->what));
    gboolean is_that = is_plain && clause->from.clause && (int)tm_place_holds(clause->from) == clause->what;
    if (is_that && clause->from.clause->kind == TM_CLAUSE_NEUTRAL)
        return tm_words_fill(clause->what == TM_THING_TILE ? _("the {1}’s tile")
                                                           : _("what the {1} stands on"),
                             tm_place_describe_things(set, clause->from, FALSE), NULL, NULL);
    char *noun = is_that ? tm_place_describe_things(set, clause->from, FALSE)
                         : tm_selection_describe_things(set, clause, FALSE);
    return clause->parent ? tm_words_fill(_(quantifiers[clause->pick]), noun, NULL, NULL) : noun;
}
