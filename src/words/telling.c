#include "words/telling.h"

#include <glib/gi18n-lib.h>

#include "tiles/notation.h"
#include "words/declared-names.h"
#include "words/declared.h"

static const char *const role_names[] = {
    [TM_ROLE_SUBJECT] = "subject",
    [TM_ROLE_FROM] = "from",
    [TM_ROLE_TO] = "to",
    [TM_ROLE_OPTION] = "option",
    [TM_ROLE_REFUSED] = "refused",
    [TM_ROLE_BLAME] = "blame",
    [TM_ROLE_ROUTE] = "route",
    [TM_ROLE_BLOCKED_ROUTE] = "blocked",
    [TM_ROLE_PRESENT] = "present",
    [TM_ROLE_REMOVED] = "removed",
    [TM_ROLE_COUNTED] = "counted",
    [TM_ROLE_NOT_COUNTED] = "uncounted",
    [TM_ROLE_CLOSED] = "closed",
    [TM_ROLE_OPEN] = "open",
    [TM_ROLE_BEFORE] = "before",
    [TM_ROLE_AFTER] = "after",
    [TM_ROLE_SHOWN] = "shown",
    [TM_ROLE_CHANGED] = "changed",
    NULL,
};

const TmFact *tm_telling_find(const TmTelling *telling, TmRole role, TmExtent extent)
{
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == role && fact->extent == extent)
            return fact;
    return NULL;
}

static gboolean is_paid(const TmAward *award)
{
    return award->wins || award->points != 0;
}

const TmAward *tm_telling_best_award(const TmTelling *telling)
{
    const GArray *awards = telling->event->awards;
    const TmAward *best = NULL;
    for (guint i = 0; i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        if (is_paid(award) && (!best || award->points > best->points))
            best = award;
    }
    return best;
}

typedef enum {
    WINNERS,
    LOSERS,
    AWARDED,
} Party;

static const char *const party_names[] = {"winners", "losers", "awarded", NULL};

/* One who has lost a tie is told so by the rule that broke it. */
static gboolean is_outnumbered(const TmTelling *telling, const TmAward *award)
{
    const TmAward *best = tm_telling_best_award(telling);
    return !is_paid(award) && (!best || award->strength != best->strength);
}

static GPtrArray *list_party(const TmTelling *telling, Party party)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < telling->event->awards->len; i++) {
        const TmAward *award = &g_array_index(telling->event->awards, TmAward, i);
        if (party == AWARDED || (party == WINNERS ? is_paid(award) : is_outnumbered(telling, award)))
            g_ptr_array_add(names, (gpointer)tm_cast_name(telling->cast, award->player));
    }
    return names;
}

static int count_party(const TmTelling *telling, Party party)
{
    g_autoptr(GPtrArray) names = list_party(telling, party);
    return (int)names->len;
}

/* The symbols that a formula has counted are told in the sum instead. */
static int count_facts(const TmTelling *telling, TmRole role)
{
    int count = 0;
    TM_FOREACH_FACT (fact, telling->event)
        count += fact->role == role && !(role == TM_ROLE_COUNTED && fact->reason);
    return count;
}

int tm_telling_count(const TmTelling *telling, const char *what)
{
    int party = tm_keyword_index(what, party_names);
    int role = tm_keyword_index(what, role_names);
    if (party >= 0)
        return count_party(telling, (Party)party);
    if (role >= 0)
        return count_facts(telling, (TmRole)role);
    if (g_str_equal(what, "tied"))
        return count_party(telling, WINNERS) > 1 ? count_party(telling, WINNERS) : 0;
    return g_str_equal(what, "number") ? telling->event->number : G_MININT;
}

/* Each of these appends its words and returns TRUE, if there are any. */

static gboolean put(TmText *text, const char *words)
{
    if (words)
        tm_text_append(text, words);
    return words != NULL;
}

static gboolean put_taken(TmText *text, char *words)
{
    g_autofree char *owned = words;
    return put(text, owned);
}

static gboolean put_number(TmText *text, int number)
{
    return put_taken(text, tm_number_format(number));
}

static gboolean put_player(TmText *text, const TmTelling *telling, TmPlayer player)
{
    return player < TM_MAX_PLAYERS && put(text, tm_cast_name(telling->cast, player));
}

static gboolean put_party(TmText *text, const TmTelling *telling, Party party)
{
    g_autoptr(GPtrArray) names = list_party(telling, party);
    g_autofree char *list = tm_list_format(names);
    return names->len > 0 && put(text, list);
}

static gboolean put_points(TmText *text, const TmTelling *telling, TmCase form)
{
    static const TmPhrase points = SAY_N(NULL, "{count} point", "{count} points");
    const TmAward *award = tm_telling_best_award(telling);
    if (!award)
        return FALSE;
    g_autofree char *words = tm_phrase_inflect(&points, ABS(award->points), NULL, form);
    tm_text_append_emphasis(text, words);
    return TRUE;
}

static gboolean put_standings(TmText *text, const TmTelling *telling)
{
    guint n_players = tm_ruleset_n_players(tm_game_rules(telling->game));
    for (guint player = 0; player < n_players; player++) {
        g_autofree char *score = tm_number_format(tm_game_score(telling->game, (TmPlayer)player));
        /* Translators: a final score and whose it is, such as "14 for Ana". */
        g_autofree char *words =
            g_strdup_printf(_("%1$s for %2$s"), score, tm_cast_name(telling->cast, (TmPlayer)player));
        put(text, tm_list_separator(player, n_players));
        tm_text_append_emphasis(text, words);
    }
    return TRUE;
}

static gboolean put_result(TmText *text, const TmTelling *telling)
{
    g_autoptr(GPtrArray) winners = g_ptr_array_new();
    int best = G_MININT;
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(telling->game)); player++) {
        int score = tm_game_score(telling->game, player);
        if (score > best)
            g_ptr_array_set_size(winners, 0);
        best = MAX(best, score);
        if (score == best)
            g_ptr_array_add(winners, (gpointer)tm_cast_name(telling->cast, player));
    }
    g_autofree char *names = tm_list_format(winners);
    return put_taken(text, g_strdup_printf(winners->len == 1 ? _("%s wins") : _("%s share the win"), names));
}

static gboolean put_cell(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    if (tm_spot_is_nowhere(fact->at.spot))
        return FALSE;
    tm_text_append_cell(text, fact->at.spot.cell);
    gboolean is_part = fact->extent == TM_EXTENT_SEGMENT || fact->extent == TM_EXTENT_FEATURE;
    const char *bearing = is_part && tm_terrain_at(telling->game, fact->at.spot) != &tm_terrain_field
                              ? tm_noun_bearing(telling->game, fact->at.spot)
                              : NULL;
    return !bearing || put_taken(text, g_strdup_printf(" (%s)", bearing));
}

static gboolean put_tile(TmText *text, const TmTelling *telling, const TmTile *tile)
{
    if (!telling->cast->hides_ids)
        return put(text, tile->name);
    g_autofree char *title = tm_noun_tile(tile);
    return put_taken(text, g_strdup_printf(_("“%s”"), title));
}

static gboolean put_cells(TmText *text, const TmTelling *telling, const TmFact *first, TmCase form)
{
    guint length = tm_event_count(telling->event, first->role);
    guint index = 0;
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == first->role) {
            put(text, tm_list_separator(index++, length));
            put_cell(text, telling, fact, form);
        }
    return TRUE;
}

static gboolean put_figure(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    g_autofree char *words = tm_noun_own_figure(telling->game, telling->cast, fact->at, 1, form);
    tm_text_append_emphasis(text, words);
    return TRUE;
}

static gboolean put_figures(TmText *text, const TmTelling *telling, const TmFact *first, TmCase form)
{
    g_autoptr(GArray) groups = tm_group_figures(telling->game, telling->event, TM_BIT(first->role));
    for (guint i = 0; i < groups->len; i++) {
        const TmFigureGroup *group = &g_array_index(groups, TmFigureGroup, i);
        g_autofree char *words =
            tm_noun_own_figure(telling->game, telling->cast, group->first, group->count, form);
        put(text, tm_list_separator(i, groups->len));
        tm_text_append_emphasis(text, words);
    }
    return TRUE;
}

static gboolean put_kind(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    return put_taken(text, tm_noun_figure(telling->game, fact->at, 1, form));
}

static gboolean put_owner(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    return put_player(text, telling, fact->at.player);
}

static gboolean put_feature(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    return put_taken(text, tm_noun_feature(telling->game, fact->at.spot, form));
}

static gboolean put_fact_number(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    return put_number(text, fact->number);
}

static gboolean put_side(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    static const char *const sides[TM_N_SIDES] = {N_("north"), N_("east"), N_("south"), N_("west")};
    return put_taken(text, tm_noun_inflect(sides[fact->number], form));
}

static gboolean put_edge_of(TmText *text, TmLaidTile laid, TmSide side, TmCase form)
{
    return laid.tile &&
           put_taken(text,
                     tm_noun_edge(laid.tile->edges[tm_side_rotate(side, tm_rotation_inverse(laid.rotation))],
                                  form));
}

static gboolean put_edge(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    TmLaidTile laid = telling->event->tile;
    return put_edge_of(text, laid.tile ? laid : tm_game_tile_at(telling->game, fact->at.spot.cell),
                       (TmSide)fact->number, form);
}

static gboolean put_facing(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form)
{
    TmSide side = (TmSide)fact->number;
    return put_edge_of(text, tm_game_tile_at(telling->game, tm_cell_neighbor(fact->at.spot.cell, side)),
                       tm_side_opposite(side), form);
}

#define ANY_EXTENT (-1)

static const struct {
    const char *name;
    int extent;
    gboolean (*put)(TmText *text, const TmTelling *telling, const TmFact *fact, TmCase form);
} aspects[] = {
    {"cell", ANY_EXTENT, put_cell},           {"cells", ANY_EXTENT, put_cells},
    {"figure", TM_EXTENT_FIGURE, put_figure}, {"figures", TM_EXTENT_FIGURE, put_figures},
    {"kind", TM_EXTENT_FIGURE, put_kind},     {"owner", TM_EXTENT_FIGURE, put_owner},
    {"feature", ANY_EXTENT, put_feature},     {"number", ANY_EXTENT, put_fact_number},
    {"side", TM_EXTENT_EDGE, put_side},       {"edge", TM_EXTENT_EDGE, put_edge},
    {"facing", TM_EXTENT_EDGE, put_facing},
};

static gboolean put_aspect(TmText *text, const TmTelling *telling, const char *blank, const char *dot,
                           TmCase form)
{
    int role = tm_span_keyword_index((TmSpan){blank, dot}, role_names);
    for (gsize i = 0; role >= 0 && i < G_N_ELEMENTS(aspects); i++) {
        if (!g_str_equal(aspects[i].name, dot + 1))
            continue;
        const TmFact *fact = aspects[i].extent == ANY_EXTENT
                                 ? tm_event_find(telling->event, (TmRole)role)
                                 : tm_telling_find(telling, (TmRole)role, (TmExtent)aspects[i].extent);
        return fact && aspects[i].put(text, telling, fact, form);
    }
    return FALSE;
}

static gboolean fill(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    const TmTelling *telling = data;
    const TmEvent *event = telling->event;
    const char *dot = strchr(blank, '.');
    int party = tm_keyword_index(blank, party_names);
    if (dot)
        return put_aspect(text, telling, blank, dot, form);
    if (party >= 0)
        return put_party(text, telling, (Party)party);
    if (g_str_equal(blank, "player"))
        return put_player(text, telling, event->player);
    if (g_str_equal(blank, "number"))
        return put_number(text, event->number);
    if (g_str_equal(blank, "card"))
        return event->name && put(text, tm_declared_card_title(tm_game_rules(telling->game), event->name));
    if (g_str_equal(blank, "name"))
        return event->name && put(text, event->name);
    if (g_str_equal(blank, "tile"))
        return event->tile.tile && put_tile(text, telling, event->tile.tile);
    if (g_str_equal(blank, "result"))
        return put_result(text, telling);
    if (g_str_equal(blank, "standings"))
        return put_standings(text, telling);
    return g_str_equal(blank, "points") ? put_points(text, telling, form)
                                        : tm_declared_fill(text, blank, telling);
}

static gboolean are_paid_alike(const TmTelling *telling)
{
    const TmAward *best = tm_telling_best_award(telling);
    for (guint i = 0; i < telling->event->awards->len; i++) {
        const TmAward *award = &g_array_index(telling->event->awards, TmAward, i);
        if (is_paid(award) && award->points != best->points)
            return FALSE;
    }
    return TRUE;
}

static gboolean say_for_each_winner(const TmTelling *telling, const TmPhrase *phrase, TmText *text)
{
    TmEvent event = *telling->event;
    gboolean said = FALSE;
    for (guint i = 0; i < telling->event->awards->len; i++) {
        TmAward *award = &g_array_index(telling->event->awards, TmAward, i);
        if (!is_paid(award))
            continue;
        event.awards = &(GArray){(char *)award, 1};
        if (said)
            tm_text_append(text, tm_phrase_is_sentence(phrase) ? " " : "; ");
        said |= tm_phrase_append(text, phrase, 1, fill, &(TmTelling){telling->game, telling->cast, &event});
    }
    return said;
}

gboolean tm_telling_say(const TmTelling *telling, const TmPhrase *phrase, TmText *text)
{
    if (!phrase->one)
        return FALSE;
    int count = phrase->counts ? tm_telling_count(telling, phrase->counts) : 1;
    if (!are_paid_alike(telling) && tm_phrase_has_blank(phrase, "points") &&
        (tm_phrase_has_blank(phrase, "winners") || tm_phrase_has_blank(phrase, "awarded")))
        return say_for_each_winner(telling, phrase, text);
    return count > 0 && tm_phrase_append(text, phrase, count, fill, telling);
}
