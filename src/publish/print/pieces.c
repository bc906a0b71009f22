#include "publish/print/pieces.h"

#include "expansions/registry.h"
#include "words/glossary.h"

#define FEWEST_PLAYERS 2
/* Of a token that no symbol on the tiles is named after, or brings. */
#define USUAL_TOKENS 12
/* Of one that a formula gives. */
#define MOST_TOKENS 200

guint tm_print_tile_copies(const TmTile *tile)
{
    tile = tm_tile_is_later_part(tile) ? tile->first_part : tile;
    gboolean is_held = tile->count == 0 && tile->edges[TM_SIDE_N] == &tm_terrain_wall;
    return is_held ? TM_MAX_PLAYERS : (tile->first_part ? tile->first_part : tile)->count;
}

static void add(GArray *pieces, TmPrintPiece piece)
{
    if (piece.count > 0)
        g_array_append_val(pieces, piece);
}

GArray *tm_print_list_tiles(const TmTileSet *set)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPrintPiece));
    for (guint i = 0; i < set->tiles->len; i++)
        add(pieces, (TmPrintPiece){tm_print_tile_copies(set->tiles->pdata[i]), .tile = set->tiles->pdata[i]});
    return pieces;
}

static guint count_symbol(const TmTileSet *set, const char *name)
{
    guint total = 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        total += tile->count * tm_symbols_count(&tile->symbols, name);
        for (guint k = 0; k < tile->n_segments; k++)
            total += tile->count * tm_symbols_count(&tile->segments[k].symbols, name);
    }
    return total;
}

static int measure_all_tiles(const TmFormulaPart *part, gconstpointer set)
{
    return tm_formula_clamp(count_symbol(set, part->name));
}

/* Whether it is so much for each symbol, so that the total does not depend on how the tiles are laid. */
static gboolean is_by_symbols(const TmFormulaPart *part)
{
    const TmFormulaPart *const *operands = part->operands;
    if (part->op == TM_OP_ADD)
        return is_by_symbols(operands[0]) && is_by_symbols(operands[1]);
    if (part->op == TM_OP_MULTIPLY)
        return operands[0]->op == TM_OP_NUMBER
                   ? is_by_symbols(operands[1])
                   : operands[1]->op == TM_OP_NUMBER && is_by_symbols(operands[0]);
    return part->op == TM_OP_QUANTITY && part->quantity == TM_QUANTITY_COUNT;
}

/* One for each symbol with its id; or else what the rules give for all of the symbols on the tiles. */
static guint count_brought(const TmTileSet *set, const char *token)
{
    int given = 0;
    TM_FOREACH_CLAUSE (effect, set->declared->all) {
        const TmFormula *amount =
            effect->kind == TM_CLAUSE_GIVE && g_strcmp0(effect->name, token) == 0 ? effect->amount : NULL;
        int more = amount && is_by_symbols(amount->root)
                       ? tm_formula_evaluate(amount->root, measure_all_tiles, set)
                       : 0;
        given = MIN(given + MAX(more, 0), MOST_TOKENS);
    }
    guint named = count_symbol(set, token);
    return named > 0 ? named : (guint)given;
}

/* A declared counter with a picture is kept with a marker, on the score track say. */
static gboolean has_marker(const TmTileSet *set, const TmComponent *component)
{
    const TmClause *counter = tm_declarations_find(set->declared, TM_NAME_COUNTER, component->name);
    return counter && component->kind == TM_COMPONENT_COUNTER && (counter->icon || counter->picture);
}

/* Enough for any number of players; for a token in their colours, enough for one. */
static guint count_copies(const TmTileSet *set, const TmRuleset *rules, const TmComponent *component)
{
    const TmNoun *noun = tm_glossary_counter(component->name);
    guint count = tm_ruleset_component_count(rules, component);
    for (guint players = FEWEST_PLAYERS; players <= TM_MAX_PLAYERS; players++)
        count = MAX(count, players * component->shares[players - 1]);
    if (has_marker(set, component))
        return 1;
    if (noun && noun->printed_for)
        return MIN(count, count_symbol(set, noun->printed_for));
    guint each = (guint)MAX(tm_ruleset_initial_value(rules, component), 0);
    gboolean is_dealt_out = count == 0 && each > 0 && !(noun && noun->printed);
    if (component->kind != TM_COMPONENT_TOKEN ||
        (!tm_token_face(rules, component->name).icon && !is_dealt_out))
        return noun && noun->printed ? noun->printed : count;
    if (component->owned && each > 0)
        return each;
    count = count > 0 ? count : MAX(count_brought(set, component->name), each * TM_MAX_PLAYERS);
    return count > 0 ? count : USUAL_TOKENS;
}

static void add_tokens(GArray *pieces, const TmTileSet *set, const TmRuleset *rules,
                       const TmComponent *component)
{
    const TmNoun *noun = tm_glossary_counter(component->name);
    TmPrintPiece piece = {count_copies(set, rules, component),
                          .title = g_intern_string(tm_token_title_in(rules, component->name)),
                          .front = g_intern_string(component->name),
                          .face = tm_token_face(rules, component->name)};
    piece.back = noun && noun->back ? noun->back : piece.front;
    piece.face.is_owned = component->owned || (has_marker(set, component) && component->per_player);
    piece.is_unlimited = piece.face.icon && component->kind == TM_COMPONENT_TOKEN &&
                         tm_ruleset_component_count(rules, component) == 0 &&
                         tm_ruleset_initial_value(rules, component) <= 0;
    /* Tokens that get used up are numbered in turn. */
    guint numbers = component->numbered && component->spent ? piece.count : 0;
    piece.count = numbers > 0 ? 1 : piece.count;
    for (piece.face.color = 0; piece.face.color < (piece.face.is_owned ? TM_N_COLORS : 1); piece.face.color++)
        for (piece.number = numbers > 0; piece.number <= (int)numbers; piece.number++)
            add(pieces, piece);
}

static void add_cards(GArray *pieces, const TmTileSet *set, const TmRuleset *rules, const TmComponent *deck)
{
    for (const TmFacet *face = deck->faces; face->name; face++) {
        if (face->token)
            continue;
        const TmClause *card = tm_declarations_find(set->declared, TM_NAME_CARD, face->name);
        const char *title = card ? card->title : tm_token_title_in(rules, face->name);
        add(pieces, (TmPrintPiece){face->count, .title = g_intern_string(title),
                                   .deck = g_intern_string(tm_token_title_in(rules, deck->name)),
                                   .is_die = deck->kind == TM_COMPONENT_DIE});
    }
}

static void add_figures(GArray *pieces, const TmRuleset *rules, TmFigureKind kind)
{
    for (TmColor color = 0; color < TM_N_COLORS; color++)
        add(pieces,
            (TmPrintPiece){
                tm_ruleset_figure_count(rules, kind),
                .title = g_intern_string(tm_figure_title_in(rules, tm_ruleset_figure_name(rules, kind))),
                .figure = g_intern_string(tm_ruleset_figure_name(rules, kind)), .face.color = color});
}

GArray *tm_print_list_tokens(const TmTileSet *set)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPrintPiece));
    g_autoptr(TmSetup) setup = tm_setup_new(FEWEST_PLAYERS);
    tm_rules_use(setup, (TmTileSet *)set, NULL);
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++) {
        if (tm_component_is_shown(*each) && (*each)->faces)
            add_cards(pieces, set, rules, *each);
        else if (tm_component_is_shown(*each))
            add_tokens(pieces, set, rules, *each);
    }
    for (TmFigureKind kind = TM_FOLLOWER + 1; kind < tm_ruleset_n_figures(rules); kind++)
        add_figures(pieces, rules, kind);
    return pieces;
}
