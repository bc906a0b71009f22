/* What the words of a formula stand for. */
#include "language/rules.h"

/* A formula at work. */
typedef struct {
    const TmSubject *subject;
    const TmClause *clause; /* NULL to keep it from the debugger */
} Reading;

static int note_symbols(const TmSubject *subject, TmSiteId site, const char *symbol, guint count)
{
    TmEvent *event = count > 0 ? subject->event : NULL;
    if (G_LIKELY(!event))
        return (int)count;
    TmFact fact = {TM_ROLE_COUNTED, TM_EXTENT_CELL,
                   tm_figure_at(tm_spot_of_cell(subject->game->sites[site].cell)), (int)count, symbol};
    for (guint i = 0; i < event->facts->len; i++) {
        const TmFact *noted = &g_array_index(event->facts, TmFact, i);
        if (noted->reason == symbol && tm_spot_equal(noted->at.spot, fact.at.spot))
            return (int)count;
    }
    tm_event_add(event, fact);
    return (int)count;
}

static guint count_on_tile(const TmTile *tile, const char *symbol)
{
    guint count = tile ? tm_symbols_count(&tile->symbols, symbol) : 0;
    for (guint i = 0; tile && i < tile->n_segments; i++)
        count += tm_symbols_count(&tile->segments[i].symbols, symbol);
    return count;
}

/* The tile, which may still be in hand. */
static const TmTile *tile_of(const TmSubject *subject)
{
    if (subject->it.site)
        return tm_site_layout(subject->game, subject->it.site)->tile;
    return subject->it.kind == TM_THING_TILE ? tm_game_tile_in_hand(subject->game) : NULL;
}

int tm_subject_count_symbol(const TmSubject *subject, const char *symbol)
{
    const TmGame *game = subject->game;
    TmThing it = subject->it;
    int count = 0;
    if (!it.segment) {
        count = (int)count_on_tile(tile_of(subject), symbol);
        return count && it.site && tm_thing_cancels_symbol(game, it, symbol) ? 0 : count;
    }
    if (TM_FIRST_HOOK(game->rules, cancels_symbols) && tm_thing_cancels_symbol(game, it, symbol))
        return 0;
    if (it.kind == TM_THING_PART)
        return note_symbols(subject, it.site, symbol,
                            tm_symbols_count(&tm_segment_type(game, it.segment)->symbols, symbol));
    gboolean is_rare =
        g_strcmp0(symbol, game->rules->terrains[game->segments[it.segment].terrain].symbol) != 0;
    TM_FOREACH_SEGMENT (id, game, it.segment) {
        TmSiteId site = game->segments[id].site;
        if (is_rare && !tm_site_layout(game, site)->has_rare_symbols)
            continue;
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

/* The tiles around it, or with a symbol how many of that they have. */
static int count_around(const TmSubject *subject, const char *symbol)
{
    g_autoptr(GArray) tiles =
        tm_select_place(subject, (TmPlace){.kind = TM_PLACE_AROUND}, subject->event != NULL);
    int count = symbol ? 0 : (int)tiles->len;
    for (guint i = 0; symbol && i < tiles->len; i++) {
        TmSiteId site = g_array_index(tiles, TmThing, i).site;
        count += note_symbols(subject, site, symbol,
                              count_on_tile(tm_site_layout(subject->game, site)->tile, symbol));
    }
    return count;
}

static int count_figures(const TmSubject *subject, const TmFormulaPart *part)
{
    const TmGame *game = subject->game;
    TmThing it = subject->it;
    int count = 0;
    if (it.segment && part->quantity == TM_QUANTITY_FOLLOWERS)
        return tm_feature_of(game, it.segment)->followers;
    TM_FOREACH_PIECE (piece, game) {
        if (it.segment ? !tm_piece_is_on(game, piece, tm_feature_id(game, it.segment))
                       : it.kind == TM_THING_TILE && tm_piece_site(game, piece) != it.site)
            continue;
        if (part->quantity == TM_QUANTITY_FIGURES)
            count += g_str_equal(tm_piece_type(game, piece)->name, part->name);
        else
            count += tm_piece_is_follower(game, piece) &&
                     (part->quantity == TM_QUANTITY_FOLLOWERS || piece->player == subject->player);
    }
    return count;
}

static int shows_terrain(const TmSubject *subject, const char *name)
{
    if (subject->it.segment)
        return g_str_equal(tm_segment_type(subject->game, subject->it.segment)->terrain->name, name);
    const TmTile *tile = tile_of(subject);
    for (guint i = 0; tile && i < tile->n_segments; i++)
        if (g_str_equal(tile->segments[i].terrain->name, name))
            return TRUE;
    return FALSE;
}

/* Sides go clockwise, so the one after that which a traveller enters by is on their left. */
static int find_bend(const TmGame *game, TmThing it)
{
    if (it.kind != TM_THING_PART || it.corner == TM_NO_PART)
        return 0;
    TmSideSet exits = tm_segment_sides(game, it.segment) & ~TM_BIT(it.corner);
    return exits && tm_is_single_bit(exits) ? (int)(tm_first_bit(exits) + TM_N_SIDES - it.corner) % TM_N_SIDES
                                            : 0;
}

/* While one feature's value is being worked out for a formula, those of others are 0. */
static int find_value(const TmSubject *subject)
{
    static _Thread_local gboolean is_busy;
    const TmGame *game = subject->game;
    if (subject->sum || is_busy || !tm_work_spend(100))
        return subject->sum ? tm_sum_total(subject->sum) : 0;
    TmSegmentId feature = tm_feature_id(game, subject->it.segment);
    TmScoring scoring = {feature, .completed = tm_feature_is_completed(game, feature),
                         .player = subject->player};
    TmSum sum;
    GArray *traces = g_steal_pointer(&tm_traces);
    is_busy = TRUE;
    TM_FOREACH_HOOK (row, game->rules, plan_scoring)
        row->calls->plan_scoring(game, &scoring, row->data);
    tm_scoring_sum(game, &scoring, &sum);
    is_busy = FALSE;
    tm_traces = traces;
    return tm_sum_total(&sum);
}

static gboolean is_enclosed(const TmGame *game, TmSegmentId feature)
{
    TM_FOREACH_SEGMENT (id, game, feature) {
        const TmSite *site = tm_segment_site(game, id);
        for (TmHalfEdge half = 0; half < TM_N_HALF_EDGES; half++)
            if (game->rules->layouts[site->layout].fields[half] == game->segments[id].index &&
                !tm_site_has_tile(game, site->neighbors[half / 2]))
                return FALSE;
    }
    return game->segments[feature].terrain == TM_FIELD || tm_feature_is_completed(game, feature);
}

static int measure_feature(const TmSubject *subject, TmQuantity quantity)
{
    const TmGame *game = subject->game;
    TmThing it = subject->it;
    if (quantity == TM_QUANTITY_NEW)
        return it.site ? tm_site_is_placed(game, it.site)
                       : it.segment && game->state->placed &&
                             tm_feature_is_extended(game, tm_feature_id(game, it.segment));
    if (quantity == TM_QUANTITY_ROTATION)
        return 90 * (int)tm_site_layout(game, it.site)->rotation;
    if (!it.segment)
        return quantity == TM_QUANTITY_TILES && it.kind == TM_THING_TILE;
    TmSegmentId feature = tm_feature_id(game, it.segment);
    gboolean is_field = game->segments[feature].terrain == TM_FIELD;
    switch (quantity) {
    case TM_QUANTITY_TILES:
        return subject->tiles ? subject->tiles : (int)tm_feature_count_tiles(game, feature);
    case TM_QUANTITY_COMPLETED:
        return subject->scoring ? subject->scoring->completed != FALSE
                                : !tm_feature_is_in_play(game, feature);
    case TM_QUANTITY_ENCLOSED:
        return is_enclosed(game, feature);
    case TM_QUANTITY_CITIES:
        return is_field ? (int)tm_field_count_cities(game, feature, NULL) : 0;
    case TM_QUANTITY_MAJORITY:
        return subject->player != TM_NO_PLAYER &&
               (tm_subject_audience(subject, TM_FOR_WINNERS) & TM_BIT(subject->player));
    case TM_QUANTITY_VALUE:
        return find_value(subject);
    case TM_QUANTITY_SIDES:
        return it.site ? __builtin_popcount(tm_segment_sides(game, it.segment)) : 0;
    case TM_QUANTITY_BEND:
        return find_bend(game, it);
    case TM_QUANTITY_FINAL:
        return subject->scoring && subject->scoring->final;
    case TM_QUANTITY_SHELTERED:
        return it.kind == TM_THING_FIGURE &&
               !tm_piece_is_exposed(
                   game, &(TmPiece){it.segment, it.player, it.figure, it.corner, TM_STANCE_STANDING});
    default:
        return is_field ? 0 : game->segments[feature].open;
    }
}

/* An option that a file has set is found among the ruleset's by name, as two sets may share one. */
int tm_ruleset_read_option(const TmRuleset *rules, const TmFormulaPart *part)
{
    for (guint i = rules->options->len; i-- > 0;)
        if (g_str_equal(g_array_index(rules->options, TmOptionValue, i).option->name, part->name))
            return g_array_index(rules->options, TmOptionValue, i).values[0];
    const TmClause *option = part->place.clause;
    for (guint i = 0; !option && i < rules->sets->len; i++)
        option = tm_declarations_find(((const TmTileSet *)rules->sets->pdata[i])->declared, TM_NAME_OPTION,
                                      part->name);
    return option ? option->value : 0;
}

/* What lies on it; of tokens in players' colours, the player's own. A feature's are all of those on it. */
static int count_lying(const TmSubject *subject, const TmComponent *component)
{
    const TmClause *declared = component->data;
    TmThing it = subject->it;
    int count = 0;
    if (declared && declared->what == TM_THING_FEATURE && it.segment)
        it = tm_thing_of_feature(it.segment);
    TM_FOREACH_CHIT (chit, subject->game, component)
        if (tm_thing_bears(subject->game, it, chit) && (!component->owned || chit->player == subject->player))
            count = tm_formula_clamp((gint64)count + (component->numbered ? chit->number : 1));
    return count;
}

static int count_cards(const TmSubject *subject, const TmClause *card)
{
    int face = tm_component_find_face(card->parent->runtime, card->id);
    int count = 0;
    TM_FOREACH_CHIT (chit, subject->game, card->parent->runtime)
        count += chit->holder == subject->player && chit->number == face;
    return count;
}

static int is_showing(const TmGame *game, const TmClause *card)
{
    const TmComponent *deck = card->parent->runtime;
    if (deck->cycles)
        return tm_deck_top(game, deck) == tm_component_find_face(deck, card->id);
    return count_cards(&(TmSubject){game, .player = TM_NO_PLAYER}, card) > 0;
}

static int measure_component(const TmSubject *subject, const TmFormulaPart *part)
{
    const TmGame *game = subject->game;
    const TmClause *declared = part->place.clause;
    if (part->quantity == TM_QUANTITY_CARDS)
        return count_cards(subject, declared);
    if (part->quantity == TM_QUANTITY_SHOWING)
        return is_showing(game, declared);
    const TmComponent *component =
        declared ? declared->runtime : tm_ruleset_find_component(game->rules, part->name);
    if (!component)
        return 0;
    if (part->quantity == TM_QUANTITY_LYING || (part->quantity == TM_QUANTITY_COUNTER && component->numbered))
        return count_lying(subject, component);
    int value = 0;
    for (TmPlayer player = 0; part->quantity == TM_QUANTITY_MOST && player < game->rules->n_players; player++)
        value = MAX(value, tm_game_value(game, component, player));
    if (part->quantity == TM_QUANTITY_MOST)
        return value;
    if (part->quantity != TM_QUANTITY_RESULT)
        return component->per_player && subject->player == TM_NO_PLAYER
                   ? 0
                   : tm_game_value(game, component, subject->player);
    value = tm_game_value(game, component, TM_NO_PLAYER);
    return value ? component->faces[value - 1].value : 0;
}

/* "sum(nearby, count(hive))" */
static gboolean totals_symbol(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && part->quantity == TM_QUANTITY_SUM &&
           part->operands[0]->op == TM_OP_QUANTITY && part->operands[0]->quantity == TM_QUANTITY_COUNT;
}

static int measure_place(const Reading *reading, const TmFormulaPart *part)
{
    const TmSubject *subject = reading->subject;
    tm_work_enter();
    g_autoptr(GArray) things = tm_select_place(subject, part->place, tm_traces != NULL);
    g_autoptr(GHashTable) seen = part->quantity == TM_QUANTITY_KINDS ? g_hash_table_new(NULL, NULL) : NULL;
    if (G_UNLIKELY(tm_traces) && reading->clause && part->place.clause &&
        part->place.clause->kind == TM_CLAUSE_SELECT)
        tm_trace_add(subject, (TmTrace){TM_TRACE_SELECTION, .clause = part->place.clause}, things);
    if (subject->event && subject->sum && part->quantity == TM_QUANTITY_SIZE && part->place.clause &&
        part->place.clause->kind == TM_CLAUSE_AREA)
        tm_subject_note_tiles(subject, part->place);
    int result = part->quantity == TM_QUANTITY_SIZE ? (int)things->len : 0;
    for (guint i = 0; part->operands[0] && i < things->len; i++) {
        TmSubject there = tm_subject_turn_to(subject, g_array_index(things, TmThing, i));
        int value = tm_subject_evaluate(&there, NULL, part->operands[0]);
        if (subject->sum && there.it.kind == TM_THING_TILE && totals_symbol(part))
            note_symbols(subject, there.it.site, part->operands[0]->name, (guint)value);
        if (seen)
            result += value && g_hash_table_add(seen, GINT_TO_POINTER(value));
        else if (part->quantity == TM_QUANTITY_SUM)
            result = tm_formula_clamp((gint64)result + value);
        else if (i == 0 || (value > result) == (part->quantity == TM_QUANTITY_HIGHEST))
            result = value;
    }
    tm_work_leave();
    return result;
}

#define FAR_AWAY 999

static int measure_distance(const TmSubject *subject, TmPlace place)
{
    const TmClause tiles = {.kind = TM_CLAUSE_SELECT, .from = {.kind = TM_PLACE_IT}, .side = TM_UNSET};
    TmClause others = tiles;
    others.from = place;
    g_autoptr(GArray) here = tm_select(subject, &tiles);
    g_autoptr(GArray) there = tm_select(subject, &others);
    int least = FAR_AWAY;
    for (guint i = 0; i < here->len && tm_work_spend(there->len); i++) {
        TmCell from = subject->game->sites[g_array_index(here, TmThing, i).site].cell;
        for (guint k = 0; k < there->len; k++) {
            TmCell to = subject->game->sites[g_array_index(there, TmThing, k).site].cell;
            least = MIN(least, ABS(from.x - to.x) + ABS(from.y - to.y));
        }
    }
    return least;
}

static int measure_player(const TmSubject *subject, const TmFormulaPart *part)
{
    const TmGame *game = subject->game;
    if (subject->player == TM_NO_PLAYER)
        return 0;
    if (part->quantity == TM_QUANTITY_SCORE && subject->heard.hands)
        return game->state->scores[subject->player] - tm_award_unheard_points(game, subject->player);
    if (part->quantity == TM_QUANTITY_SEAT)
        return (int)((subject->player + game->rules->n_players - game->state->active) %
                     game->rules->n_players);
    if (part->quantity != TM_QUANTITY_SUPPLY)
        return part->quantity == TM_QUANTITY_SCORE ? game->state->scores[subject->player]
                                                   : subject->player == game->state->active;
    TmFigureKind kind = tm_ruleset_find_figure(game->rules, part->name);
    return kind == TM_NO_FIGURE ? 0 : game->state->supply[subject->player][kind];
}

static inline int find_quantity(const Reading *reading, const TmFormulaPart *part)
{
    const TmSubject *subject = reading->subject;
    switch (part->quantity) {
    case TM_QUANTITY_COUNT:
        return tm_subject_count_symbol(subject, part->name);
    case TM_QUANTITY_NEIGHBORS:
    case TM_QUANTITY_AROUND:
        return count_around(subject, part->name);
    case TM_QUANTITY_STEPS:
        return tm_thing_count_steps(subject->game, subject->it, part->name);
    case TM_QUANTITY_FOLLOWERS:
    case TM_QUANTITY_OWN:
    case TM_QUANTITY_FIGURES:
        return count_figures(subject, part);
    case TM_QUANTITY_TERRAIN:
        return shows_terrain(subject, part->name);
    case TM_QUANTITY_SCORE:
    case TM_QUANTITY_ACTIVE:
    case TM_QUANTITY_SEAT:
    case TM_QUANTITY_SUPPLY:
        return measure_player(subject, part);
    case TM_QUANTITY_DISTANCE:
        return measure_distance(subject, part->place);
    case TM_QUANTITY_GAINED:
    case TM_QUANTITY_WON:
        return tm_player_gains(subject->game, subject->player, part->quantity);
    case TM_QUANTITY_POINTS:
        return subject->heard.points;
    case TM_QUANTITY_SECONDHAND:
        return subject->heard.hands > 1;
    case TM_QUANTITY_PLAYERS:
        return (int)subject->game->rules->n_players;
    case TM_QUANTITY_PILE:
        return (int)subject->game->state->pile_size;
    case TM_QUANTITY_OPTION:
        return tm_ruleset_read_option(subject->game->rules, part);
    default:
        return part->quantity >= TM_QUANTITY_SIZE     ? measure_place(reading, part)
               : part->quantity >= TM_QUANTITY_TOKENS ? measure_component(subject, part)
                                                      : measure_feature(subject, part->quantity);
    }
}

static int measure(const TmFormulaPart *part, gconstpointer data)
{
    const Reading *reading = data;
    int value = find_quantity(reading, part);
    if (G_UNLIKELY(tm_traces) && reading->clause)
        tm_trace_add(reading->subject, (TmTrace){TM_TRACE_QUANTITY, reading->clause, part, .value = value},
                     NULL);
    return value;
}

int tm_subject_evaluate(const TmSubject *subject, const TmClause *clause, const TmFormulaPart *formula)
{
    return tm_formula_evaluate(formula, measure, &(Reading){subject, clause});
}

gboolean tm_subject_meets(const TmSubject *subject, const TmClause *clause)
{
    return !clause->condition || tm_trace(subject, TM_TRACE_CONDITION, clause,
                                          tm_subject_evaluate(subject, clause, clause->condition->root)) != 0;
}

/* Sums */

/* What a part of a formula counts, if it is a count of things. In a terrain's own pay, which has no rule, a
 * total is one amount: `each` would otherwise raise every symbol of it. */
static const char *unit_of(const TmFormulaPart *part, const char *rule)
{
    static const char *const units[TM_N_QUANTITIES] = {
        [TM_QUANTITY_TILES] = "tile",   [TM_QUANTITY_NEIGHBORS] = "neighbor",
        [TM_QUANTITY_CITIES] = "city",  [TM_QUANTITY_FOLLOWERS] = "follower",
        [TM_QUANTITY_OWN] = "follower",
    };
    if (rule && totals_symbol(part))
        return part->operands[0]->name;
    if (part->op != TM_OP_QUANTITY || !tm_quantities[part->quantity].each)
        return NULL;
    if (part->quantity == TM_QUANTITY_SIZE &&
        !(part->place.clause && part->place.clause->kind == TM_CLAUSE_SELECT))
        return tm_place_holds(part->place) == TM_THING_TILE ? "tile" : NULL;
    return part->name ? part->name : units[part->quantity];
}

static gboolean counts_things(const TmFormulaPart *part, const char *rule)
{
    return part->op == TM_OP_ADD || part->op == TM_OP_SUBTRACT || part->op == TM_OP_MULTIPLY
               ? counts_things(part->operands[0], rule) || counts_things(part->operands[1], rule)
               : unit_of(part, rule) != NULL;
}

static void add_terms(const Reading *reading, const TmFormulaPart *part, int factor, const char *rule,
                      TmSum *sum)
{
    if (part->op == TM_OP_IF) {
        add_terms(reading, part->operands[tm_formula_evaluate(part->operands[0], measure, reading) ? 1 : 2],
                  factor, rule, sum);
    } else if (unit_of(part, rule) || !counts_things(part, rule)) {
        int amount = tm_formula_evaluate(part, measure, reading);
        TmTerm term = {unit_of(part, rule), amount, factor, rule};
        if (amount != 0)
            tm_sum_add(sum, term.unit
                                ? term
                                : (TmTerm){"point", 1, tm_formula_clamp((gint64)amount * factor), rule});
    } else if (part->op == TM_OP_MULTIPLY) {
        guint things = !counts_things(part->operands[0], rule);
        gint64 rate = tm_formula_evaluate(part->operands[!things], measure, reading);
        add_terms(reading, part->operands[things], tm_formula_clamp(rate * factor), rule, sum);
    } else {
        add_terms(reading, part->operands[0], factor, rule, sum);
        add_terms(reading, part->operands[1], part->op == TM_OP_ADD ? factor : -factor, rule, sum);
    }
}

void tm_subject_itemize(const TmSubject *subject, const TmFormula *formula, const char *rule, TmSum *sum)
{
    add_terms(&(Reading){subject, NULL}, formula->root, 1, rule, sum);
}

void tm_subject_add_terms(const TmSubject *subject, const TmClause *clause, const TmFormula *formula,
                          const char *rule, TmSum *sum)
{
    TmSum before = *sum;
    TmSubject seeing = *subject;
    seeing.sum = &before;
    add_terms(&(Reading){&seeing, clause}, formula->root, 1, rule, sum);
}
