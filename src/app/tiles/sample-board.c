#include "app/tiles/sample-board.h"

#include "app/board/board-view.h"
#include "app/class.h"
#include "app/widgets/helpers.h"
#include "engine/survey.h"
#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read-rules.h"
#include "language/declared.h"
#include "player/random-position.h"
#include "words/highlight.h"

#include <glib/gi18n-lib.h>

enum {
    N_TILES = 24,
    N_TRIES = 12,
    OWN_TILE_WORTH = 60,
};

static const TmCast cast = {.colors = {TM_COLOR_RED, TM_COLOR_BLUE}};

struct _TmSampleBoard {
    AdwBin parent_instance;

    TmBoardView *board;
    GtkLabel *selected;
    TmTileSet *set;
    TmGame *game;
    const TmClause *clause; /* Of that set */
    guint deal;
    TmSpot it;
};

G_DEFINE_FINAL_TYPE(TmSampleBoard, tm_sample_board, ADW_TYPE_BIN)

/* The game */

/* Rules that act are left out, so that the board stays as it is while they are edited. */
static TmRuleset *make_rules(TmTileSet *set)
{
    g_autoptr(TmSetup) setup = tm_setup_new(2);
    if (g_ascii_strcasecmp(set->id, "base") != 0)
        tm_rules_use(setup, tm_builtin_tile_set("base"), NULL);
    tm_rules_use(setup, set, NULL);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (tm_clause_is_rule(clause) && clause->kind != TM_CLAUSE_FIGURE)
            g_ptr_array_add(setup->left_out,
                            (gpointer)tm_declared_rule_id(set->id, tm_rule_family(clause->id)));
    return tm_ruleset_new(setup);
}

/* The set's own tiles count for a board, and sprawling against it. */
static int rate(const TmPosition *position, const TmTileSet *set)
{
    int rating = 0;
    for (guint i = 0; i < position->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(position->tiles, TmLaidTile, i);
        rating += (laid->tile->set == set ? OWN_TILE_WORTH : 0) - laid->cell.x * laid->cell.x -
                  laid->cell.y * laid->cell.y;
    }
    return rating;
}

/* No rule brings the neutral figures here, so each is put with one of the followers, or on the first tile. */
static void add_neutrals(TmPosition *position, const TmTileSet *set)
{
    guint next = 0;
    TM_FOREACH_CLAUSE (neutral, set->declared->clauses) {
        if (neutral->kind != TM_CLAUSE_NEUTRAL ||
            (neutral->what == TM_THING_FIGURE && position->figures->len == 0))
            continue;
        TmFigure host = position->figures->len > 0
                            ? g_array_index(position->figures, TmFigure, next++ % position->figures->len)
                            : (TmFigure){.spot.corner = TM_NO_PART};
        TmToken token = tm_token_at(
            neutral->runtime, neutral->what == TM_THING_TILE ? tm_spot_of_cell(host.spot.cell) : host.spot);
        if (neutral->what == TM_THING_FIGURE) {
            token.player = host.player;
            token.figure = host.kind;
        }
        g_array_append_val(position->tokens, token);
    }
}

static TmGame *play_sample(TmTileSet *set, guint deal)
{
    g_autoptr(TmRuleset) rules = make_rules(set);
    g_autoptr(TmPosition) best = NULL;
    for (guint i = 0; i < N_TRIES; i++) {
        TmPosition *position = tm_random_position(rules, N_TILES, (guint64)deal * N_TRIES + i);
        gboolean is_better = !best || rate(position, set) > rate(best, set);
        g_clear_pointer(is_better ? &best : &position, tm_position_free);
        best = is_better ? position : best;
    }
    guint n_tokens = best->tokens->len;
    add_neutrals(best, set);
    g_auto(TmVerdict) problems = {0};
    g_autoptr(TmGame) game = tm_game_new(rules, best, 0, &problems);
    g_array_set_size(best->tokens, n_tokens);
    return problems.refused ? tm_game_new(rules, best, 0, NULL) : g_steal_pointer(&game);
}

/* The selection */

static gboolean has_selection(const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_AREA)
        return clause->cells != NULL;
    return clause->area.kind ||
           (tm_rule_attribute_find(clause->schema, "from") && clause->what != TM_THING_PLAYER &&
            (clause->kind == TM_CLAUSE_SELECT || clause->pick || tm_clause_written(clause, "from")));
}

static const TmClause *find_selection(const TmClause *clause)
{
    if (!clause || has_selection(clause))
        return clause;
    TM_FOREACH_CLAUSE (child, clause->children) {
        const TmClause *found = find_selection(child);
        if (found)
            return found;
    }
    return NULL;
}

/* No tile has just been placed here, so the chosen one stands for that. */
static TmClause adapt(const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_AREA || clause->area.kind) {
        TmPlace from = clause->area.kind ? clause->area : (TmPlace){TM_PLACE_DECLARED, clause};
        return (TmClause){.kind = TM_CLAUSE_SELECT, .what = TM_THING_TILE, .from = from, .side = TM_UNSET};
    }
    TmClause copy = *clause;
    copy.from.kind = copy.from.kind == TM_PLACE_NEW_TILE ? TM_PLACE_TILE : copy.from.kind;
    copy.of.kind = copy.of.kind == TM_PLACE_NEW_TILE ? TM_PLACE_TILE : copy.of.kind;
    return copy;
}

/* Marks */

static void mark_spot(TmScene *scene, TmMarkKind kind, TmSpot spot)
{
    g_array_append_val(tm_scene_add_mark(scene, kind)->spots, spot);
}

static void mark_things(TmScene *scene, const TmGame *game, int what, const GArray *things)
{
    for (guint i = 0; i < things->len; i++) {
        TmSpot spot = g_array_index(things, TmFigure, i).spot;
        g_autoptr(GArray) spots = what == TM_THING_FEATURE ? tm_game_feature_spots(game, spot) : NULL;
        if (spots)
            g_array_append_vals(tm_scene_add_mark(scene, TM_MARK_SCORED)->spots, spots->data, spots->len);
        else
            mark_spot(scene,
                      what == TM_THING_FIGURE ? TM_MARK_RING
                      : what == TM_THING_PART ? TM_MARK_SCORED
                                              : TM_MARK_OPTION,
                      spot);
    }
}

/* A rule about a tile is not told which part of it was clicked. */
static TmSpot find_subject(TmSampleBoard *self)
{
    const TmClause *parent = self->clause->parent;
    if (!tm_game_tile_at(self->game, self->it.cell).tile)
        self->it = tm_spot_of_cell((TmCell){0, 0});
    gboolean is_tile =
        self->it.segment >= tm_game_tile_at(self->game, self->it.cell).tile->n_segments ||
        (parent ? tm_clause_subject(parent) == TM_THING_TILE : self->clause->kind != TM_CLAUSE_SELECT);
    return is_tile ? tm_spot_of_cell(self->it.cell) : self->it;
}

static void show_selection(TmSampleBoard *self, TmBoardChange change)
{
    TmSpot it = find_subject(self);
    TmClause clause = adapt(self->clause);
    g_autoptr(GArray) things = tm_language_select(self->game, &clause, it, 0);
    TmScene *scene = tm_scene_new_for_game(self->game, &cast);
    mark_things(scene, self->game, clause.what, things);
    mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(it.cell));
    scene->veiled = things->len > 0;
    tm_board_view_set_scene(self->board, scene, change);
    g_autofree char *count = g_strdup_printf(_("Selected here: %u"), things->len);
    tm_label_show(self->selected, count);
}

static void deal(TmSampleBoard *self)
{
    g_autoptr(TmGame) old = self->game;
    self->game = play_sample(self->set, self->deal);
    show_selection(self, TM_BOARD_FIT);
}

static void on_another_clicked(TmSampleBoard *self)
{
    self->deal++;
    deal(self);
}

static void on_board_clicked(TmSampleBoard *self, const TmBoardHit *hit)
{
    if (!tm_game_tile_at(self->game, hit->spot.cell).tile)
        return;
    self->it = hit->spot;
    show_selection(self, TM_BOARD_STAY);
}

void tm_sample_board_show(TmSampleBoard *self, TmSetModel *model, TmRulePath part)
{
    const TmTileSet *set = tm_set_model_get_set(model);
    const TmXmlElement *rule = tm_set_model_get_rule(model);
    const TmXmlElement *element = part.depth && part.indexes[0] == tm_rule_path_of(rule).indexes[0]
                                      ? tm_set_model_find_rule(model, part)
                                      : NULL;
    const TmClause *clause = element ? find_selection(tm_rule_clause(set->declared, element)) : NULL;
    clause = clause ? clause : find_selection(tm_rule_clause(set->declared, rule));
    /* A set with a mistake cannot be played. The board stays, so that the form does not jump while it is
     * mended. */
    gboolean is_sound = tm_problems_count(tm_set_model_get_problems(model), TM_SEVERITY_ERROR) == 0;
    gtk_widget_set_sensitive(GTK_WIDGET(self), is_sound);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           clause && (is_sound || gtk_widget_get_visible(GTK_WIDGET(self))));
    if (!clause || !is_sound || (set == self->set && clause == self->clause))
        return;
    g_autoptr(TmTileSet) old = self->set;
    self->set = tm_tile_set_ref((TmTileSet *)set);
    self->clause = clause;
    deal(self);
}

static void tm_sample_board_finalize(GObject *object)
{
    g_clear_pointer(&TM_SAMPLE_BOARD(object)->game, tm_game_free);
    g_clear_pointer(&TM_SAMPLE_BOARD(object)->set, tm_tile_set_unref);
    G_OBJECT_CLASS(tm_sample_board_parent_class)->finalize(object);
}

static void tm_sample_board_class_init(TmSampleBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_sample_board_finalize;
    TM_TEMPLATE_TYPES(TM_TYPE_BOARD_VIEW);
    TM_TEMPLATE(class, TmSampleBoard, "tiles/sample-board.ui", board, selected);
    TM_HANDLERS(class, on_another_clicked, on_board_clicked);
}

static void tm_sample_board_init(TmSampleBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->it = tm_spot_of_cell((TmCell){0, 0});
}
