#include "language/measure.h"

#include <string.h>

static int note_symbols(const TmSubject *subject, TmSiteId site, const char *symbol, guint count)
{
    TmEvent *event = subject->event;
    TmFact fact = {TM_ROLE_COUNTED, TM_EXTENT_CELL,
                   tm_figure_at(tm_spot_of_cell(subject->game->sites[site].cell)), (int)count, symbol};
    for (guint i = 0; event && i < event->facts->len; i++) {
        const TmFact *noted = &g_array_index(event->facts, TmFact, i);
        if (noted->reason == symbol && tm_spot_equal(noted->at.spot, fact.at.spot))
            event = NULL;
    }
    if (count > 0)
        tm_event_add(event, fact);
    return (int)count;
}

static guint count_on_tile(const TmGame *game, TmSiteId site, const char *symbol)
{
    const TmTile *tile = tm_site_layout(game, site)->tile;
    guint count = tm_symbols_count(&tile->symbols, symbol);
    for (guint i = 0; i < tile->n_segments; i++)
        count += tm_symbols_count(&tile->segments[i].symbols, symbol);
    return count;
}

static int count_symbol(const TmSubject *subject, const char *symbol)
{
    const TmGame *game = subject->game;
    if (!subject->feature)
        return subject->site && !tm_site_cancels_symbols(game, subject->site)
                   ? (int)count_on_tile(game, subject->site, symbol)
                   : 0;
    if (tm_feature_cancels_symbols(game, subject->feature))
        return 0;
    int count = 0;
    TM_FOREACH_SEGMENT (id, game, subject->feature) {
        TmSiteId site = game->segments[id].site;
        const TmSymbols *own = &tm_segment_type(game, id)->symbols;
        const TmSymbols *shared = &tm_site_layout(game, site)->tile->symbols;
        if (own->count + shared->count > 0)
            count +=
                note_symbols(subject, site, symbol,
                             tm_symbols_count(own, symbol) +
                                 (tm_segment_repeats_tile(game, id) ? 0 : tm_symbols_count(shared, symbol)));
    }
    return count;
}

/* Adds to the scratch queue the tiles around a site that do not carry the stamp. */
static guint gather_around(const TmGame *game, TmSiteId site, guint32 stamp, guint count)
{
    TmSiteId around[TM_N_AROUND];
    for (guint i = tm_site_tiles_around(game, site, around); i-- > 0;) {
        if (game->scratch->site_stamps[around[i]] != stamp)
            game->scratch->site_queue[count++] = around[i];
        game->scratch->site_stamps[around[i]] = stamp;
    }
    return count;
}

/* Puts the tiles around the subject in the scratch queue, and returns how many. */
static guint find_neighbors(const TmSubject *subject)
{
    const TmGame *game = subject->game;
    guint32 stamp = tm_game_new_stamp(game);
    guint count = subject->site && !subject->feature ? gather_around(game, subject->site, stamp, 0) : 0;
    TM_FOREACH_SEGMENT (id, game, subject->feature)
        game->scratch->site_stamps[game->segments[id].site] = stamp;
    TM_FOREACH_SEGMENT (id, game, subject->feature)
        count = gather_around(game, game->segments[id].site, stamp, count);
    return count;
}

static int count_around(const TmSubject *subject, const char *symbol)
{
    int count = 0;
    for (guint i = find_neighbors(subject); i-- > 0;) {
        TmSiteId site = subject->game->scratch->site_queue[i];
        count += note_symbols(subject, site, symbol, count_on_tile(subject->game, site, symbol));
    }
    return count;
}

static gboolean is_on_subject(const TmSubject *subject, const TmPiece *piece)
{
    if (subject->feature)
        return tm_piece_is_on(subject->game, piece, subject->feature);
    return !subject->site || subject->game->segments[piece->segment].site == subject->site;
}

static int count_figures(const TmSubject *subject, TmQuantity quantity, const char *name)
{
    int count = 0;
    TM_FOREACH_PIECE (piece, subject->game) {
        if (!is_on_subject(subject, piece))
            continue;
        if (quantity == TM_QUANTITY_FIGURES)
            count += g_str_equal(tm_piece_type(subject->game, piece)->name, name);
        else
            count += tm_piece_is_follower(subject->game, piece) &&
                     (quantity == TM_QUANTITY_FOLLOWERS || piece->player == subject->player);
    }
    return count;
}

static int count_most_tokens(const TmGame *game, const char *token)
{
    int most = 0;
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        most = MAX(most, tm_declared_tokens(game, player, token));
    return most;
}

/* An option that a file has set is found among the ruleset's by name, as two sets may share one. */
static int read_option(const TmRuleset *rules, const char *name)
{
    for (guint i = rules->options->len; i-- > 0;)
        if (g_str_equal(g_array_index(rules->options, TmOptionValue, i).option->name, name))
            return g_array_index(rules->options, TmOptionValue, i).values[0];
    for (guint i = 0; i < rules->sets->len; i++) {
        const GPtrArray *options = ((const TmTileSet *)g_ptr_array_index(rules->sets, i))->declared->options;
        for (guint j = 0; j < options->len; j++) {
            const TmDeclaredOption *option = g_ptr_array_index(options, j);
            if (option->id == name)
                return option->choices ? 0 : option->value;
        }
    }
    return 0;
}

static int measure_feature(const TmSubject *subject, TmQuantity quantity)
{
    const TmGame *game = subject->game;
    if (!subject->feature)
        return quantity == TM_QUANTITY_TILES && subject->site;
    gboolean is_field = game->segments[subject->feature].terrain == TM_FIELD;
    if (quantity == TM_QUANTITY_TILES)
        return (int)tm_feature_count_tiles(game, subject->feature);
    if (quantity == TM_QUANTITY_CITIES)
        return is_field ? (int)tm_field_count_cities(game, subject->feature, NULL) : 0;
    return is_field ? 0 : game->segments[subject->feature].open;
}

static int measure(const TmFormulaPart *part, gconstpointer data)
{
    TmQuantity quantity = part->quantity;
    const char *name = part->name;
    const TmSubject *subject = data;
    const TmGame *game = subject->game;
    gboolean has_player = subject->player != TM_NO_PLAYER;
    switch (quantity) {
    case TM_QUANTITY_COMPLETED:
        return subject->completed != FALSE;
    case TM_QUANTITY_NEIGHBORS:
        return (int)find_neighbors(subject);
    case TM_QUANTITY_FOLLOWERS:
    case TM_QUANTITY_OWN:
    case TM_QUANTITY_FIGURES:
        return count_figures(subject, quantity, name);
    case TM_QUANTITY_VALUE:
        return subject->sum ? tm_sum_total(subject->sum) : 0;
    case TM_QUANTITY_SCORE:
        return has_player ? game->state->scores[subject->player] : 0;
    case TM_QUANTITY_PLAYERS:
        return (int)game->rules->n_players;
    case TM_QUANTITY_COUNT:
        return count_symbol(subject, name);
    case TM_QUANTITY_AROUND:
        return count_around(subject, name);
    case TM_QUANTITY_TOKENS:
        return has_player ? tm_declared_tokens(game, subject->player, name) : 0;
    case TM_QUANTITY_MOST:
        return count_most_tokens(game, name);
    case TM_QUANTITY_OPTION:
        return read_option(game->rules, name);
    default:
        return measure_feature(subject, quantity);
    }
}

int tm_subject_evaluate(const TmSubject *subject, const TmFormulaPart *formula)
{
    return tm_formula_evaluate(formula, measure, subject);
}

guint32 tm_declared_terrain_bits(const TmRuleset *rules, GStrv names)
{
    guint32 bits = 0;
    for (guint kind = 0; kind < rules->n_terrains; kind++)
        if (!names || g_strv_contains((const char *const *)names, rules->terrains[kind].terrain->name))
            bits |= TM_BIT(kind);
    return bits;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const TmTileSet *const *)a)->id, (*(const TmTileSet *const *)b)->id);
}

GPtrArray *tm_declared_sets(const TmRuleset *rules)
{
    GPtrArray *sets = g_ptr_array_new();
    g_ptr_array_extend(sets, rules->sets, NULL, NULL);
    g_ptr_array_sort(sets, compare_ids);
    return sets;
}

gboolean tm_declared_rule_is_twin(const char *rule, const TmTileSet *set, const char *id)
{
    return rule != tm_declared_rule_id(set->id, id) && g_str_equal(strrchr(rule, '.') + 1, id);
}
