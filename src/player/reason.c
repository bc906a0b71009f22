#include "player/reason.h"

#include "engine/lookahead.h"
#include "engine/pieces.h"
#include "explain/move.h"
#include "player/evaluation/evaluate.h"
#include "tiles/notation.h"
#include "words/nouns.h"
#include "words/reference.h"

#include <glib/gi18n-lib.h>

/* About what a follower is worth in the middle of a game. */
#define FOLLOWER_POINTS 6.0F
#define FULL_WORTH_TILES 30
#define NEGLIGIBLE 0.3F
/* The weight of what is said only for want of anything else. */
#define SLIGHT 0.31F

typedef struct {
    const TmGame *before, *after;
    const TmCast *cast;
    TmPlayer player;
    TmOutlook *was, *is;
    float follower; /* Its worth now */
    float weight;
    char *reason;
    const int *earned; /* By the figure that is deployed, if the rest of the game is known */
} Judge;

static void offer_reason(Judge *self, float weight, char *words)
{
    g_autofree char *reason = words;
    if (weight > self->weight) {
        self->weight = weight;
        g_free(self->reason);
        self->reason = g_steal_pointer(&reason);
    }
}

/* Translators: in these, {1} is a figure, such as "Ana’s knight" or "a thief", as the subject of a sentence.
 */
static void offer(Judge *self, float weight, const char *words, char *first, char *second)
{
    offer_reason(self, weight, tm_words_fill(_(words), first, second, NULL));
}

static char *name_figure(const Judge *self, const TmGame *game, const TmPiece *piece)
{
    return tm_noun_own_figure(game, self->cast, tm_piece_figure(game, piece), 1, TM_PLAIN_CASE);
}

/* Segments keep their numbers as tiles are added. */
static const TmStake *stake_at(const TmOutlook *outlook, const TmGame *game, TmSegmentId segment)
{
    return &outlook->stakes[outlook->stake_of[tm_feature_id(game, segment)]];
}

static char *name_cell(const Judge *self, TmSiteId site)
{
    return tm_cell_format(self->after->sites[site].cell);
}

static void judge_rival(Judge *self, const TmPiece *piece, const TmStake *was, const TmStake *is)
{
    float at_stake = was->completed - was->now + self->follower;
    float promise = tm_stake_promise(is);
    guint own = TM_BIT(self->player);
    if ((was->winners & TM_BIT(piece->player)) && !(is->winners & TM_BIT(piece->player)))
        offer(self, 2 * promise, N_("{1} is outnumbered"), name_figure(self, self->before, piece), NULL);
    else if (!(was->winners & own) && (is->winners & own))
        offer(self, promise, N_("{1} must now share the points"), name_figure(self, self->before, piece),
              NULL);
    if (is->dead_hole && !was->dead_hole)
        offer(self, at_stake * was->fits[1], N_("{1} is trapped: no tile left fits {2}"),
              name_figure(self, self->before, piece), name_cell(self, is->dead_hole));
    else if (is->kind != TM_STAKE_FIELD)
        offer(self, at_stake * (was->early - is->early), N_("{1} will find it harder to finish"),
              name_figure(self, self->before, piece), NULL);
}

static void judge_own(Judge *self, const TmPiece *piece, const TmStake *was, const TmStake *is)
{
    if (!(is->winners & TM_BIT(self->player)))
        return;
    if (is->now > was->now)
        offer(self, is->now - was->now, N_("{1} gains in points: +{2}"),
              name_figure(self, self->before, piece), tm_number_format((int)(is->now - was->now)));
    if (is->kind != TM_STAKE_FIELD)
        offer(self, (is->completed - is->now + self->follower) * (is->early - was->early),
              N_("{1} will find it easier to finish"), name_figure(self, self->before, piece), NULL);
}

static void judge_old_figures(Judge *self)
{
    TM_FOREACH_PIECE (piece, self->before) {
        const TmStake *was = stake_at(self->was, self->before, piece->segment);
        const TmStake *is = stake_at(self->is, self->after, piece->segment);
        gboolean is_own = piece->player == self->player;
        if (tm_pieces_find(self->after, tm_piece_figure(self->before, piece)))
            (is_own ? judge_own : judge_rival)(self, piece, was, is);
        else if (!is_own && !tm_feature_is_completed(self->after, piece->segment) &&
                 tm_game_score(self->after, piece->player) == tm_game_score(self->before, piece->player))
            offer(self, tm_stake_promise(was), N_("{1} is driven off"),
                  name_figure(self, self->before, piece), NULL);
        else if (!is_own)
            offer(self, SLIGHT, N_("{1} is paid off, and gains no more there"),
                  name_figure(self, self->before, piece), NULL);
    }
}

/* Such a figure adds to what its owner stood to gain already. */
static gboolean joins_own_figure(const Judge *self, const TmPiece *added)
{
    TM_FOREACH_PIECE (piece, self->before)
        if (piece->player == added->player &&
            tm_feature_id(self->after, piece->segment) == tm_feature_id(self->after, added->segment))
            return TRUE;
    return FALSE;
}

static gboolean pays_figure(const TmEvent *event, TmPlayer player, TmSpot spot)
{
    for (guint i = 0; i < event->facts->len && !tm_spot_is_nowhere(spot); i++) {
        const TmFact *fact = &g_array_index(event->facts, TmFact, i);
        if (fact->extent == TM_EXTENT_FIGURE && fact->at.player == player &&
            tm_cell_equal(fact->at.spot.cell, spot.cell))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    TmFigure figure;
    int points;
} Earnings;

static void credit_figure(const TmGame *game, TmEvent *event, gpointer data)
{
    Earnings *earnings = data;
    if (pays_figure(event, earnings->figure.player, earnings->figure.spot))
        earnings->points += tm_event_points(event, earnings->figure.player);
}

/* With no turn left, there is nothing to estimate. */
static void judge_last_figure(Judge *self, const TmPiece *piece)
{
    g_autoptr(TmGame) game = tm_game_copy(self->after);
    Earnings earnings = {tm_piece_figure(game, piece), 0};
    tm_game_listen(game, credit_figure, &earnings);
    tm_game_cut_short(game);
    offer(self, (float)earnings.points / 2, N_("{1} gains {2} in the final scoring"),
          name_figure(self, self->after, piece), tm_number_format(earnings.points));
}

static void judge_new_figures(Judge *self)
{
    gboolean is_last = tm_game_pile_size(self->after) == 0 && !self->after->state->is_last_chance;
    TM_FOREACH_PIECE (piece, self->after) {
        if (piece->player != self->player || joins_own_figure(self, piece) ||
            tm_pieces_find(self->before, tm_piece_figure(self->after, piece)))
            continue;
        if (is_last) {
            judge_last_figure(self, piece);
            continue;
        }
        if (self->earned) {
            offer(self, (float)*self->earned / 2, N_("{1} goes on to earn {2}"),
                  name_figure(self, self->after, piece), tm_number_format(*self->earned));
            continue;
        }
        const TmStake *is = stake_at(self->is, self->after, piece->segment);
        float promise = MAX(tm_stake_promise(is), 1);
        offer(self, promise / 2, N_("{1} stands to gain about {2}"), name_figure(self, self->after, piece),
              tm_number_format((int)(promise + 0.5F)));
    }
}

/* What joining would gain the player, times its chance. */
static float threat_of(const Judge *self, const TmOutlook *outlook, const TmContest *contest)
{
    const TmStake *first = &outlook->stakes[contest->first];
    const TmStake *second = &outlook->stakes[contest->second];
    return !first->players || !second->players
               ? 0
               : tm_stakes_join_gain(first, second, self->player, outlook->n_players) *
                     tm_fillers_chance(outlook->fillers, contest->tiles)->drawn[outlook->more[self->player]];
}

static float threat_at(const Judge *self, const TmOutlook *outlook, TmSiteId hole)
{
    float threat = 0;
    for (const TmContest *contest = outlook->contests; contest < outlook->contests + outlook->n_contests;
         contest++)
        threat += contest->hole == hole ? threat_of(self, outlook, contest) : 0;
    return threat;
}

static void judge_contests(Judge *self)
{
    for (const TmContest *contest = self->is->contests; contest < self->is->contests + self->is->n_contests;
         contest++)
        if (threat_of(self, self->is, contest) > 0)
            offer(self, threat_at(self, self->is, contest->hole) - threat_at(self, self->was, contest->hole),
                  N_("Threatens to break into a rival’s feature at {1}"), name_cell(self, contest->hole),
                  NULL);
    for (const TmContest *contest = self->was->contests;
         contest < self->was->contests + self->was->n_contests; contest++)
        if (threat_of(self, self->was, contest) < 0)
            offer(self, threat_at(self, self->is, contest->hole) - threat_at(self, self->was, contest->hole),
                  N_("Guards against a rival’s breaking in at {1}"), name_cell(self, contest->hole), NULL);
}

static void judge_points(Judge *self)
{
    int points = tm_game_score(self->after, self->player) - tm_game_score(self->before, self->player);
    gboolean frees = self->is->supply[self->player] > self->was->supply[self->player];
    if (points > 0)
        offer(self, (float)points + (frees ? self->follower : 0),
              frees ? N_("Scores {1}, and brings a follower home") : N_("Scores {1} at once"),
              tm_number_format(points), NULL);
}

static void judge_gifts(Judge *self)
{
    for (TmPlayer rival = 0; rival < self->is->n_players; rival++)
        if (rival != self->player && tm_game_score(self->after, rival) > tm_game_score(self->before, rival))
            offer_reason(self, SLIGHT, g_strdup(_("Gives points to a rival")));
}

typedef struct {
    GHashTable *points; /* By the rule */
    TmPlayer player;
    int sign;
} Tally;

static void tally_bonus(const TmGame *game, TmEvent *event, gpointer data)
{
    const Tally *tally = data;
    int paid = g_str_has_prefix(event->rule, "score.") ? 0 : tm_event_points(event, tally->player);
    if (paid == 0)
        return;
    int points = GPOINTER_TO_INT(g_hash_table_lookup(tally->points, event->rule));
    g_hash_table_insert(tally->points, (gpointer)event->rule, GINT_TO_POINTER(points + tally->sign * paid));
}

/* What rules pay at the end, apart from features. It counts for more as the end comes near. */
static void judge_bonuses(Judge *self, float certainty)
{
    g_autoptr(GHashTable) points = g_hash_table_new(g_str_hash, g_str_equal);
    for (int sign = -1; sign <= 1 && certainty > 0; sign += 2) {
        g_autoptr(TmGame) ended = tm_game_copy(sign < 0 ? self->before : self->after);
        Tally tally = {points, self->player, sign};
        tm_game_listen(ended, tally_bonus, &tally);
        tm_game_cut_short(ended);
    }
    GHashTableIter iter;
    gpointer rule, gain;
    for (g_hash_table_iter_init(&iter, points); g_hash_table_iter_next(&iter, &rule, &gain);) {
        const TmRuleEntry *entry = tm_reference_find_rule_in(tm_game_rules(self->after), rule);
        if (entry)
            offer_reason(self, certainty * (float)GPOINTER_TO_INT(gain),
                         tm_words_fill(_("{1} stands to gain {2} at the end, under the rule “{3}”"),
                                       g_strdup(tm_cast_name(self->cast, self->player)),
                                       tm_number_format(GPOINTER_TO_INT(gain)), g_strdup(_(entry->title))));
    }
}

/* NULL if there is none. */
static char *find_reason(const TmGame *game, const TmCast *cast, const GArray *actions, gboolean with_points,
                         const int *earned)
{
    g_autoptr(TmGame) after = tm_game_branch(game);
    for (guint i = 0; i < actions->len; i++)
        tm_game_apply(after, &g_array_index(actions, TmAction, i));
    tm_game_idle(after);
    g_autoptr(TmOutlook) was = tm_outlook_new(game);
    g_autoptr(TmOutlook) is = tm_outlook_new(game);
    tm_outlook_take(was, game, NULL);
    tm_outlook_take(is, after, NULL);
    float time = (float)MIN(tm_game_pile_size(game), FULL_WORTH_TILES) / FULL_WORTH_TILES;
    Judge judge = {game,       after, cast,  tm_game_decider(game), was, is, FOLLOWER_POINTS * time,
                   NEGLIGIBLE, NULL,  earned};
    if (with_points)
        judge_points(&judge);
    judge_old_figures(&judge);
    judge_new_figures(&judge);
    judge_contests(&judge);
    judge_bonuses(&judge, 1 - time);
    if (with_points)
        judge_gifts(&judge);
    return judge.reason;
}

char *tm_turn_reason(const TmGame *game, const TmCast *cast, const GArray *actions)
{
    char *reason = find_reason(game, cast, actions, TRUE, NULL);
    return reason ? reason : g_strdup(_("A quiet move"));
}

/* A line's idea */

/* One of the player's turns, from when its tile is in hand. */
typedef struct {
    TmGame *game;
    GArray *actions;
    TmSpot figure; /* Where it deploys one */
    int points;    /* Scored in it, and later by that figure */
    int earned;    /* By that figure, in any later turn or at the end */
} Turn;

typedef struct {
    TmPlayer player;
    GArray *turns; /* Of Turn */
    gboolean in_turn;
    gboolean is_whole; /* The line uses up the pile */
} Account;

static void clear_turn(gpointer data)
{
    const Turn *turn = data;
    tm_game_free(turn->game);
    g_array_unref(turn->actions);
}

/* Points go to the turn that is being played, or else to the first whose figure earns them. */
static void credit_turn(const TmGame *game, TmEvent *event, gpointer data)
{
    const Account *account = data;
    for (guint i = 0; i + (account->in_turn ? 1 : 0) < account->turns->len; i++) {
        Turn *turn = &g_array_index(account->turns, Turn, i);
        if (pays_figure(event, account->player, turn->figure))
            turn->earned += tm_event_points(event, account->player);
    }
    guint index = account->in_turn ? account->turns->len - 1 : 0;
    while (!account->in_turn && index < account->turns->len &&
           !pays_figure(event, account->player, g_array_index(account->turns, Turn, index).figure))
        index++;
    if (index < account->turns->len)
        g_array_index(account->turns, Turn, index).points += tm_event_points(event, account->player);
}

static Account list_turns(const TmGame *start, TmPlayer player, const GArray *line, gboolean scores_at_end)
{
    g_autoptr(TmGame) game = tm_game_copy(start);
    Account account = {player, g_array_new(FALSE, FALSE, sizeof(Turn)), FALSE, FALSE};
    g_array_set_clear_func(account.turns, clear_turn);
    tm_game_listen(game, credit_turn, &account);
    for (guint i = 0; i < line->len; i++) {
        const TmAction *action = &g_array_index(line, TmAction, i);
        if (!account.in_turn && tm_game_tile_in_hand(game) && tm_game_decider(game) == player &&
            action->verb != &tm_verb_discard) {
            Turn turn = {tm_game_copy(game), g_array_new(FALSE, FALSE, sizeof(TmAction)), TM_NOWHERE, 0, 0};
            tm_game_listen(turn.game, NULL, NULL);
            g_array_append_val(account.turns, turn);
            account.in_turn = TRUE;
        }
        if (account.in_turn) {
            Turn *turn = &g_array_index(account.turns, Turn, account.turns->len - 1);
            g_array_append_vals(turn->actions, action, 1);
            turn->figure = action->verb == &tm_verb_deploy ? action->target.spot : turn->figure;
        }
        tm_game_apply(game, action);
        account.in_turn &= !tm_game_is_between_turns(game);
    }
    account.in_turn = FALSE;
    account.is_whole = tm_game_pile_size(game) == 0;
    if (scores_at_end && !tm_game_is_over(game))
        tm_game_cut_short(game);
    return account;
}

static void add_later_turn(GString *idea, const char *name, const Turn *turn)
{
    for (guint i = 0; i < turn->actions->len; i++) {
        const TmAction *action = &g_array_index(turn->actions, TmAction, i);
        if (action->verb != &tm_verb_place)
            continue;
        g_autofree char *cell = tm_cell_format(action->target.spot.cell);
        g_string_append_c(idea, '\n');
        g_string_append_printf(
            idea,
            g_dngettext(GETTEXT_PACKAGE, "Later, %1$s wins %2$d point with the tile at %3$s.",
                        "Later, %1$s wins %2$d points with the tile at %3$s.", (gulong)turn->points),
            name, turn->points, cell);
        return;
    }
}

char *tm_line_idea(const TmGame *start, const TmCast *cast, TmPlayer player, const GArray *line,
                   gboolean counts_points, gboolean in_prose)
{
    Account account = list_turns(start, player, line, counts_points);
    g_autoptr(GArray) turns = account.turns;
    if (turns->len == 0)
        return NULL;
    const Turn *first = (const Turn *)turns->data, *richest = first;
    for (const Turn *turn = first; counts_points && turn < first + turns->len; turn++)
        richest = turn->points > MAX(richest->points, 0) ? turn : richest;
    gboolean is_known =
        counts_points && account.is_whole &&
        (tm_game_pile_size(first->game) <= 1 || tm_game_pile_peek(first->game, 0) != TM_NO_TILE);
    g_autofree char *move = (in_prose ? tm_narrate_turn : tm_explain_turn)(first->game, cast, first->actions);
    g_autofree char *reason =
        find_reason(first->game, cast, first->actions, FALSE, is_known ? &first->earned : NULL);
    GString *idea = g_string_new(move);
    if (!in_prose)
        g_string_append_c(idea, '.');
    if (reason)
        g_string_append_printf(idea, " %s.", reason);
    if (richest != first)
        add_later_turn(idea, tm_cast_name(cast, player), richest);
    return g_string_free(idea, FALSE);
}
