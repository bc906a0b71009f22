/* Which declared rules keep the promise of TmHooks.sight. Whatever is not known to keep it sees all. */
#include "language/rules.h"

static gboolean holds(TmPlace place, TmThingKind what)
{
    return place.kind && tm_place_holds(place) == what;
}

static gboolean is_plain_place(TmPlace place)
{
    return place.clause ? place.clause->kind == TM_CLAUSE_SELECT : place.kind <= TM_PLACE_ANYWHERE;
}

/* Followers may be counted on a feature, but not on a tile. */
static gboolean sees_places(const TmFormulaPart *part, gboolean on_tile)
{
    if (!part)
        return FALSE;
    if (part->op != TM_OP_QUANTITY)
        return sees_places(part->operands[0], on_tile) || sees_places(part->operands[1], on_tile) ||
               sees_places(part->operands[2], on_tile);
    switch (part->quantity) {
    case TM_QUANTITY_FOLLOWERS:
    case TM_QUANTITY_OWN:
        return on_tile;
    case TM_QUANTITY_TILES:
    case TM_QUANTITY_COMPLETED:
    case TM_QUANTITY_OPEN:
    case TM_QUANTITY_SCORE:
    case TM_QUANTITY_PLAYERS:
    case TM_QUANTITY_COUNT:
    case TM_QUANTITY_TERRAIN:
    case TM_QUANTITY_OPTION:
        return FALSE;
    case TM_QUANTITY_COUNTER:
        return !part->place.clause;
    default:
        return part->quantity < TM_QUANTITY_SIZE || part->quantity == TM_QUANTITY_DISTANCE ||
               !is_plain_place(part->place) || (part->operands[0] && holds(part->place, TM_THING_FIGURE)) ||
               sees_places(part->operands[0], !holds(part->place, TM_THING_FEATURE));
    }
}

static gboolean formula_sees_places(const TmFormula *formula, gboolean on_tile)
{
    return formula && sees_places(formula->root, on_tile);
}

static gboolean asks_where_on_feature(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    return part->quantity == TM_QUANTITY_COUNT || part->quantity >= TM_QUANTITY_SIZE;
}

/* Figures are selected only by their features, and say nothing of their tiles. */
static gboolean selects_by_features(const TmClause *clause)
{
    if (clause->of.kind || !is_plain_place(clause->from))
        return FALSE;
    if (clause->what == TM_THING_FIGURE)
        return !clause->where &&
               (holds(clause->from, TM_THING_FEATURE) || holds(clause->from, TM_THING_FIGURE));
    return clause->what == TM_THING_FEATURE ||
           (clause->what == TM_THING_PLAYER && !clause->where && clause->from.kind == TM_PLACE_ANYWHERE);
}

static gboolean keeps_promise(const TmClause *clause)
{
    const TmClause *rule = tm_clause_root(clause);
    gboolean is_rare_placement = rule->kind == TM_CLAUSE_TRIGGER && rule->when == TM_WHEN_PLACED &&
                                 rule->symbol && !g_str_equal(rule->symbol, "pennant");
    switch (clause->kind) {
    case TM_CLAUSE_SYMBOL:
    case TM_CLAUSE_OPTION:
    case TM_CLAUSE_REQUIRE:
    case TM_CLAUSE_TELL:
    case TM_CLAUSE_POINTS:
    case TM_CLAUSE_SET:
    case TM_CLAUSE_REPEAT:
        return TRUE;
    case TM_CLAUSE_COUNTER:
        return clause->what >= TM_THING_PLAYER;
    case TM_CLAUSE_TRIGGER:
        return is_rare_placement || clause->when == TM_WHEN_PAID;
    case TM_CLAUSE_FORBID:
        return clause->ban != TM_BAN_PICKING ||
               (!clause->symbol && !tm_clause_find_quantity(clause, asks_where_on_feature, NULL));
    case TM_CLAUSE_SELECT:
        return selects_by_features(clause);
    case TM_CLAUSE_EXTRA_TURN:
        return is_rare_placement;
    case TM_CLAUSE_FOR_EACH:
    case TM_CLAUSE_RETURN:
        return is_rare_placement && !clause->is_captive && clause->pick == TM_PICK_ALL &&
               selects_by_features(clause) &&
               (clause->kind == TM_CLAUSE_RETURN || clause->what == TM_THING_FEATURE);
    case TM_CLAUSE_MOVE:
        return is_rare_placement && clause->from.kind == TM_PLACE_ANYWHERE && !clause->of.kind &&
               !clause->where && !clause->symbol && !clause->whose && clause->on &&
               !g_strv_contains((const char *const *)clause->on, tm_terrain_field.name);
    default:
        return FALSE;
    }
}

TmSight tm_declared_sight(const TmGame *game, gconstpointer data)
{
    for (guint i = 0; i < game->rules->sets->len; i++) {
        TM_FOREACH_CLAUSE (clause, tm_ruleset_set(game->rules, i)->declared->all) {
            gboolean on_tile =
                tm_clause_subject(clause->parent ? clause->parent : clause) != TM_THING_FEATURE;
            if (!keeps_promise(clause) || formula_sees_places(clause->condition, on_tile) ||
                formula_sees_places(clause->amount, on_tile) || formula_sees_places(clause->where, FALSE))
                return TM_SEES_ALL;
        }
    }
    return TM_SEES_FEATURES;
}
