#include "words/nouns.h"

#include "tiles/notation.h"
#include "words/declared-names.h"

const TmTerrain *tm_terrain_at(const TmGame *game, TmSpot spot)
{
    const TmTile *tile = tm_spot_is_nowhere(spot) ? NULL : tm_game_tile_at(game, spot.cell).tile;
    return tile && spot.segment < tile->n_segments ? tile->segments[spot.segment].terrain : NULL;
}

gboolean tm_is_walled_at(const TmGame *game, TmSpot spot)
{
    const TmTile *tile = tm_spot_is_nowhere(spot) ? NULL : tm_game_tile_at(game, spot.cell).tile;
    for (TmSide side = 0; tile && side < TM_N_SIDES; side++)
        if (tile->edges[side]->shape != TM_SHAPE_WALL)
            return FALSE;
    return tile != NULL;
}

/* An abbey's one segment is a monastery to the rules, but goes by the name of its walls. */
static const TmTerrainWords *words_at(const TmGame *game, TmSpot spot)
{
    return tm_glossary_terrain(tm_is_walled_at(game, spot) ? &tm_terrain_wall : tm_terrain_at(game, spot));
}

char *tm_noun_inflect(const char *noun, TmCase form)
{
    return tm_phrase_inflect(&(TmPhrase){.one = noun}, 1, NULL, form);
}

char *tm_noun_feature(const TmGame *game, TmSpot spot, TmCase form)
{
    const TmTerrainWords *words = words_at(game, spot);
    return tm_noun_inflect(words ? words->the : N_("the feature"), form);
}

const char *tm_noun_feature_state(const TmGame *game, TmSpot spot, gboolean completed)
{
    const TmTerrainWords *words = words_at(game, spot);
    if (!words)
        return completed ? _("Completed feature") : _("Open feature");
    return completed ? _(words->completed) : _(words->open);
}

char *tm_noun_edge(const TmTerrain *terrain, TmCase form)
{
    const TmTerrainWords *words = tm_glossary_terrain(terrain);
    return words ? tm_noun_inflect(words->edge, form) : g_strdup(terrain->name);
}

static const TmFigureWords *figure_words(const TmGame *game, TmFigure figure)
{
    static const TmFigureWords unknown = {
        .title = N_("Figure"),
        .one = N_("a figure"),
        .own = N_("{player}’s figure"),
        .several = SAY_N(NULL, "{count} figure", "{count} figures"),
        .own_several = SAY_N(NULL, "{player}’s {count} figure", "{player}’s {count} figures"),
    };
    const TmRuleset *rules = tm_game_rules(game);
    if (figure.kind >= tm_ruleset_n_figures(rules))
        return &unknown;
    const TmFigureWords *words =
        tm_glossary_figure(tm_ruleset_figure_name(rules, figure.kind), tm_terrain_at(game, figure.spot));
    if (!words)
        words = tm_declared_figure_words(rules, tm_ruleset_figure_name(rules, figure.kind));
    return words ? words : &unknown;
}

char *tm_noun_figure(const TmGame *game, TmFigure figure, int count, TmCase form)
{
    const TmFigureWords *words = figure_words(game, figure);
    return count == 1 ? tm_noun_inflect(words->one, form)
                      : tm_phrase_inflect(&words->several, count, NULL, form);
}

char *tm_noun_own_figure(const TmGame *game, const TmCast *cast, TmFigure figure, int count, TmCase form)
{
    if (figure.player >= TM_MAX_PLAYERS)
        return tm_noun_figure(game, figure, count, form);
    const TmFigureWords *words = figure_words(game, figure);
    TmPhrase phrase = count == 1 ? (TmPhrase){.one = words->own} : words->own_several;
    return tm_phrase_inflect(&phrase, count, tm_cast_name(cast, figure.player), form);
}

static void add_to_group(GArray *groups, const TmGame *game, const TmFact *fact)
{
    for (guint i = 0; i < groups->len; i++) {
        TmFigureGroup *group = &g_array_index(groups, TmFigureGroup, i);
        if (group->first.player == fact->at.player &&
            figure_words(game, group->first) == figure_words(game, fact->at)) {
            group->count++;
            return;
        }
    }
    TmFigureGroup group = {fact->at, 1, fact->number};
    g_array_append_val(groups, group);
}

GArray *tm_group_figures(const TmGame *game, const TmEvent *event, guint roles)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(TmFigureGroup));
    TM_FOREACH_FACT (fact, event)
        if (fact->extent == TM_EXTENT_FIGURE && roles & TM_BIT(fact->role))
            add_to_group(groups, game, fact);
    return groups;
}

static char *describe_group(const TmGame *game, const TmFigureGroup *group)
{
    const TmPhrase *strength = &figure_words(game, group->first)->strength;
    return strength->one && group->count == 1
               ? tm_phrase_format(strength, group->strength, NULL)
               : tm_noun_figure(game, group->first, group->count, TM_PLAIN_CASE);
}

char *tm_noun_strength(const TmGame *game, const TmEvent *event, TmPlayer player, int strength)
{
    g_autoptr(GArray) groups =
        tm_group_figures(game, event, TM_BIT(TM_ROLE_PRESENT) | TM_BIT(TM_ROLE_REMOVED));
    g_autoptr(GPtrArray) nouns = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < groups->len; i++) {
        const TmFigureGroup *group = &g_array_index(groups, TmFigureGroup, i);
        if (group->first.player == player &&
            tm_ruleset_figure_is_follower(tm_game_rules(game), group->first.kind))
            g_ptr_array_add(nouns, describe_group(game, group));
    }
    if (nouns->len == 0)
        return NULL;
    g_autofree char *list = tm_list_format(nouns);
    /* Translators: such as "Strength 2: a knight and a wagon". */
    return g_strdup_printf(_("Strength %1$d: %2$s"), strength, list);
}

static const char *compass_title(const char *point)
{
    static const char *const points[][2] = {
        {"N", N_("north")}, {"NNW", N_("north-north-west")}, {"NNE", N_("north-north-east")},
        {"E", N_("east")},  {"ENE", N_("east-north-east")},  {"ESE", N_("east-south-east")},
        {"S", N_("south")}, {"SSE", N_("south-south-east")}, {"SSW", N_("south-south-west")},
        {"W", N_("west")},  {"WSW", N_("west-south-west")},  {"WNW", N_("west-north-west")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(points); i++)
        if (g_str_equal(points[i][0], point))
            return _(points[i][1]);
    return point;
}

static gboolean has_twin(const TmGame *game, TmSpot spot)
{
    const TmTerrain *terrain = spot.corner == TM_NO_PART ? tm_terrain_at(game, spot) : NULL;
    TmLaidTile laid = tm_game_tile_at(game, spot.cell);
    guint alike = 0;
    for (guint i = 0; terrain && i < laid.tile->n_segments; i++)
        alike += laid.tile->segments[i].terrain == terrain;
    return alike > 1;
}

const char *tm_noun_bearing(const TmGame *game, TmSpot spot)
{
    TmLaidTile laid = tm_game_tile_at(game, spot.cell);
    g_autofree char *name =
        has_twin(game, spot) ? tm_tile_segment_name(laid.tile, laid.rotation, spot.segment) : NULL;
    const char *colon = name ? strchr(name, ':') : NULL;
    return colon ? compass_title(g_intern_string(colon + 1)) : NULL;
}

static char *list_terrains(const TmTile *tile)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmTerrain *terrain = tile->segments[i].terrain;
        guint count = 0, earlier = 0;
        for (guint other = 0; other < tile->n_segments; other++) {
            count += tile->segments[other].terrain == terrain;
            earlier += tile->segments[other].terrain == terrain && other < i;
        }
        if (earlier == 0 && terrain != &tm_terrain_field)
            g_ptr_array_add(parts, count > 1 ? g_strdup_printf("%u × %s", count, tm_terrain_title(terrain))
                                             : g_strdup(tm_terrain_title(terrain)));
    }
    return parts->len > 0 ? tm_list_format(parts) : g_strdup(tm_terrain_title(&tm_terrain_field));
}

/* A symbol that no rule or set has a name for is only a picture. */
static void name_symbols(GPtrArray *names, const TmTileSet *set, const TmSymbols *symbols)
{
    for (guint i = 0; i < symbols->count; i++) {
        const char *id = symbols->names[i];
        if (!tm_glossary_symbol(id) && !tm_declarations_find(set ? set->declared : NULL, TM_NAME_SYMBOL, id))
            continue;
        const char *name = tm_declared_name_of(set, TM_NAME_SYMBOL, id, tm_symbols_count(symbols, id) > 1);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)name);
    }
}

char *tm_noun_tile(const TmTile *tile)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    name_symbols(names, tile->set, &tile->symbols);
    for (guint i = 0; i < tile->n_segments; i++)
        name_symbols(names, tile->set, &tile->segments[i].symbols);
    g_autofree char *terrains = list_terrains(tile);
    g_autofree char *symbols = tm_list_format(names);
    return names->len > 0 ? g_strdup_printf("%s (%s)", terrains, symbols) : g_steal_pointer(&terrains);
}
