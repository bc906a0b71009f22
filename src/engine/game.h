/* A game in progress. It says who decides and what is legal; the caller applies one action; it runs on to the
 * next decision.
 *
 * The steps of a turn are begin, draw, place, deploy, score and end; modules add their own among them.
 * After the final scoring the step is "over". One game is for one thread at a time. */
#pragma once

#include "base/random.h"
#include "engine/event.h"
#include "engine/position.h"
#include "engine/ruleset.h"

/* Always gives a game that can be shown. If `problems` (which may be NULL) is refused, it must not be played.
 * `spare_tiles` is how many may be placed beyond the pile, as a scenario's turns may name any tile. All but
 * one count by their cells. */
TmGame *tm_game_new(TmRuleset *rules, const TmPosition *position, guint spare_tiles, TmVerdict *problems);
/* From tm_position_new_start(), with no spare tiles. */
TmGame *tm_game_new_start(TmRuleset *rules);
/* The copy has no listener. */
TmGame *tm_game_copy(const TmGame *game);
/* Overwrites the state without allocating. Both must descend from one tm_game_new(). */
void tm_game_assign(TmGame *game, const TmGame *source);
void tm_game_free(TmGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmGame, tm_game_free)

/* The same for games that descend from one tm_game_new() and stand alike, however they got there. */
guint64 tm_game_hash(const TmGame *game);
/* Forgets what this player cannot know: the pile's order, and what others hold in secret, which is dealt
 * anew. */
void tm_game_conceal(TmGame *game, TmPlayer seat, TmRandom *random);

/* What rules see of where figures stand: see TmHooks.sight. */
typedef enum {
    TM_SEES_FEATURES,  /* Only which feature each is on */
    TM_SEES_LINGERERS, /* Also the tile that a lingering figure moves on from, and those that it may go to */
    TM_SEES_ALL,
} TmSight;

/* Where a search stands. */
typedef struct {
    TmSight sight;
    guint turns_after;        /* At most so many follow this one */
    const TmAction *previous; /* The free action that it has just tried at this step, or NULL */
    gboolean hopes;           /* It wants only an upper bound on what the last turn can gain */
} TmSearchPlace;

/* Called just after each change, with the game as it then is: it may be read or copied, but not played. */
typedef void (*TmListener)(const TmGame *game, TmEvent *event, gpointer data);
void tm_game_listen(TmGame *game, TmListener listener, gpointer data);

/* A hurried game does not stop where there is nothing to choose: it begins, scores and ends turns by itself,
 * and ends when nobody can play. Otherwise each of those is an action, so that a caller sees every moment. */
void tm_game_hurry(TmGame *game);

/* The decision */

const char *tm_game_step(const TmGame *game);
gboolean tm_game_is_over(const TmGame *game);
gboolean tm_game_is_between_turns(const TmGame *game);
/* Whether only free actions and the end of the turn are left. */
gboolean tm_game_is_ending_turn(const TmGame *game);
/* Whether free actions may come now. */
gboolean tm_game_is_in_gap(const TmGame *game);
/* Whose turn it is, or will be next. */
TmPlayer tm_game_active_player(const TmGame *game);
/* Who plays once the turn under way has ended: the same player, if another tile is due. */
TmPlayer tm_game_next_player(const TmGame *game);
/* TM_NO_PLAYER when chance decides, or the game is over. */
TmPlayer tm_game_decider(const TmGame *game);
/* Whether the step is one that a rule has asked for, and that interrupts the turn. */
gboolean tm_game_is_interrupted(const TmGame *game);

/* These replace the list's contents: with every legal action; with those that answer this step, leaving out
 * the free ones; with those of one verb. Ending the game is listed only when nothing else is left, and of the
 * draws only those that the pile could give. */
void tm_game_legal(const TmGame *game, TmActionList *list);
void tm_game_legal_answers(const TmGame *game, TmActionList *list);
void tm_game_legal_of(const TmGame *game, const TmVerb *verb, TmActionList *list);
/* The verbs of the free actions, NULL-terminated. */
const TmVerb *const *tm_game_free_verbs(const TmGame *game);

/* Whether this is a moment for the verb, even if none of its actions is legal. */
gboolean tm_game_takes(const TmGame *game, const TmVerb *verb);
/* Whether the action is legal now. `verdict` may be NULL. */
gboolean tm_game_check(const TmGame *game, const TmAction *action, TmVerdict *verdict);
/* The action must be legal. */
void tm_game_apply(TmGame *game, const TmAction *action);

/* The action that declines this step, if it is optional: a pass, scoring, accepting. */
gboolean tm_game_default_action(const TmGame *game, TmAction *action);
/* Whether `wanted` belongs after this optional step of the same turn, and if so the action that passes over
 * it. Applying those until this is FALSE leaves the game where `wanted` is to be checked. Only the verb and
 * the source's player of `wanted` are read. */
gboolean tm_game_passes_over(const TmGame *game, const TmAction *wanted, TmAction *pass);
/* The action that starts a turn with this tile: a draw, or taking it from the player's own supply. */
TmAction tm_game_take_tile(const TmGame *game, TmTileKind kind);

/* Does the final scoring here and now, whatever is left of the turn or the pile. What it asks is declined, or
 * else gets its first or likeliest answer. */
void tm_game_cut_short(TmGame *game);
/* The scores that this would give. */
void tm_game_final_scores(const TmGame *game, int scores[TM_MAX_PLAYERS]);

/* Chance. Its outcomes are the legal actions: a tile from the pile, a side of a die, a card. */

extern const TmVerb tm_verb_roll;      /* result */
extern const TmVerb tm_verb_deal;      /* card */
extern const TmVerb tm_verb_deal_tile; /* tile */

/* How likely the outcome is, beside the others. */
guint tm_game_weight(const TmGame *game, const TmAction *outcome);
/* One of them, by those weights. */
TmAction tm_game_random_draw(const TmGame *game, TmRandom *random);

/* The pile */

guint tm_game_pile_size(const TmGame *game);
guint tm_game_pile_count(const TmGame *game, TmTileKind kind);
/* The tile `depth` below the top of a fixed pile; otherwise TM_NO_TILE. */
TmTileKind tm_game_pile_peek(const TmGame *game, guint depth);
/* NULL unless a tile is waiting to be placed. */
const TmTile *tm_game_tile_in_hand(const TmGame *game);
/* The tile placed in this turn; its `tile` is NULL if there is none. */
TmLaidTile tm_game_placed_tile(const TmGame *game);

/* The table */

TmRuleset *tm_game_rules(const TmGame *game);
int tm_game_score(const TmGame *game, TmPlayer player);
guint tm_game_supply(const TmGame *game, TmPlayer player, TmFigureKind kind);
guint tm_game_lost(const TmGame *game, TmPlayer player, TmFigureKind kind);
/* Its `tile` is NULL if the cell is empty. */
TmLaidTile tm_game_tile_at(const TmGame *game, TmCell cell);

/* Of TmFigure: those on the board. */
GArray *tm_game_figures(const TmGame *game);
/* Of TmFigure: the distinct figures that stand on the pattern's spot, or were lifted from it and wait to be
 * put down. TM_NO_PLAYER and TM_NO_FIGURE match any. */
GArray *tm_game_match_figures(const TmGame *game, TmFigure pattern);
/* Of TmToken: those that are shown on the board; and the cards, tiles or figures that a player holds, or with
 * TM_NO_PLAYER the table. */
GArray *tm_game_tokens(const TmGame *game);
GArray *tm_game_held(const TmGame *game, const TmComponent *component, TmPlayer holder);

/* A component's number for a player or the table: the length of a list, a deck's stock, or a gauge's reading.
 * With a `cell`, that of the tile there: how many tokens, or the sum of their numbers. 0 if it is not in use.
 */
int tm_game_count(const TmGame *game, const TmComponent *component, TmPlayer player, const TmCell *cell);

/* One of those numbers that is shown. */
typedef struct {
    const char *name;
    TmPlayer player;
    int value;
    const TmComponent *component;
    const char *card; /* The one that shows on a deck that goes round, or NULL */
} TmCounter;

/* Of TmCounter. */
GArray *tm_game_counters(const TmGame *game);

/* The board and all beside it. Between turns, a new game from this position plays on alike. */
TmPosition *tm_game_position(const TmGame *game);

/* Works the features and supplies out afresh from the tiles and figures, and compares them with what the game
 * has kept up. Returns a description of the first difference, or NULL. */
char *tm_game_audit(const TmGame *game);
