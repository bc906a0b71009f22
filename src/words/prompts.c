#include "words/prompts.h"

#include <glib/gi18n-lib.h>

#include "language/declared.h"
#include "words/phrase.h"

/* The blanks are {player}, {other}, {figure} and {cell}. The first row that matches is used. */
typedef struct {
    const char *verb;
    const char *when; /* The keyword of its choice, or else the step; NULL matches any */
    const char *words[TM_N_PROMPTS];
    const char *token;
} VerbWords;

#define BUTTON .words[TM_PROMPT_BUTTON]
#define MODE .words[TM_PROMPT_MODE]
#define CAPTION .words[TM_PROMPT_CAPTION]
#define SOURCE .words[TM_PROMPT_SOURCE]
#define TARGET .words[TM_PROMPT_TARGET]

static const VerbWords verbs[] = {
    {"draw", BUTTON = N_("Draw a Tile")},
    {"abbey", BUTTON = N_("{player}’s Abbey")},
    {"place", MODE = N_("Place the Tile"), TARGET = N_("{player} places the tile")},
    {"discard", BUTTON = N_("Discard the Tile")},
    {"deploy", MODE = N_("{figure}"), TARGET = N_("{player} may put a figure on the new tile")},
    {"pass", "deploy", BUTTON = N_("No Figure")},
    {"pass", "withdraw", BUTTON = N_("Stay")},
    {"pass", "princess", BUTTON = N_("Nobody Leaves")},
    {"pass", "capture", BUTTON = N_("Capture Nobody")},
    {"pass", "castle", BUTTON = N_("Score the City")},
    {"pass", "escape", BUTTON = N_("Stay")},
    {"pass", BUTTON = N_("Pass")},
    {"score", BUTTON = N_("Score")},
    {"end-turn", BUTTON = N_("End the Turn")},
    {"end", BUTTON = N_("End the Game")},
    {"wagon", BUTTON = N_("Return the Wagon at {cell}"), MODE = N_("Move the Wagon"),
     SOURCE = N_("{player} picks a wagon"), TARGET = N_("{player} may move the wagon on")},
    {"spread", MODE = N_("Spread"), SOURCE = N_("{player} picks a flea to move"),
     TARGET = N_("{player} spreads the plague"), .token = "flea"},
    {"flee", MODE = N_("Flee"), SOURCE = N_("{player} may pick a follower to flee"),
     TARGET = N_("{player} picks where it flees to")},
    {"porxada", "bonus", BUTTON = N_("Take the Bonus")},
    {"porxada", BUTTON = N_("Leave the Swap Unused"), MODE = N_("Swap"),
     SOURCE = N_("{player} takes the bonus, or picks a follower to swap"),
     TARGET = N_("{player} picks another player’s follower")},
    {"accept", BUTTON = N_("Accept")},
    {"decline", BUTTON = N_("Decline: Lose a Spare {figure}"), MODE = N_("Decline"),
     SOURCE = N_("{player} accepts, or picks a follower to lose")},
    {"isolate", MODE = N_("Isolate"), SOURCE = N_("{player} picks a follower to isolate"),
     TARGET = N_("{player} puts the follower in a city")},
    {"withdraw", MODE = N_("Withdraw"), SOURCE = N_("{player} may take a follower back")},
    {"pick", MODE = N_("Send Home"), SOURCE = N_("{player} picks a follower to go home")},
    {"place-with-bridge", MODE = N_("Place with a Bridge"),
     TARGET = N_("{player} may place the tile with a bridge")},
    {"bridge", "NS", MODE = N_("Bridge N–S"), TARGET = N_("{player} picks a tile for the bridge"),
     .token = "bridge-ns"},
    {"bridge", MODE = N_("Bridge E–W"), TARGET = N_("{player} picks a tile for the bridge"),
     .token = "bridge-ew"},
    {"castle", MODE = N_("Build a Castle"), TARGET = N_("{player} may make the city a castle"),
     .token = "castle"},
    {"floor", MODE = N_("Tower Floor"), TARGET = N_("{player} picks a tower to raise"), .token = "tower"},
    {"guard", MODE = N_("{figure} on a Tower"), CAPTION = N_("On a Tower"),
     TARGET = N_("{player} picks a tower to close")},
    {"capture", MODE = N_("Capture"), SOURCE = N_("{player} may capture a follower")},
    {"exchange", BUTTON = N_("Take Back: {figure}"), CAPTION = N_("{figure}")},
    {"ransom", BUTTON = N_("Pay {other} a Ransom: {figure}"), CAPTION = N_("Ransom from {other}")},
    {"dragon", MODE = N_("Move the Dragon"), TARGET = N_("{player} moves the dragon"), .token = "dragon"},
    {"fairy", MODE = N_("Fairy"), TARGET = N_("{player} picks a follower for the fairy"), .token = "fairy"},
    {"princess", MODE = N_("Princess"), SOURCE = N_("{player} picks a follower to leave the city")},
    {"portal", MODE = N_("{figure} by Portal"), CAPTION = N_("Portal"),
     TARGET = N_("{player} picks where the portal leads")},
    {"escape", MODE = N_("Escape"), SOURCE = N_("{player} may let a follower escape")},
    {"mage", BUTTON = N_("Remove the Mage"), MODE = N_("Mage"), TARGET = N_("{player} moves the mage"),
     .token = "mage"},
    {"witch", BUTTON = N_("Remove the Witch"), MODE = N_("Witch"), TARGET = N_("{player} moves the witch"),
     .token = "witch"},
    {"build", "shed", BUTTON = N_("Shed")},
    {"build", "house", BUTTON = N_("House")},
    {"build", "turret", BUTTON = N_("Turret")},
    {"manual-add", TARGET = N_("By hand: pick where the figure goes")},
    {"manual-move", SOURCE = N_("By hand: pick a figure"),
     TARGET = N_("By hand: pick where the figure goes")},
    {"manual-token", SOURCE = N_("By hand: pick a token"), TARGET = N_("By hand: pick where the token goes")},
    {"arrow", SOURCE = N_("Pick where the arrow starts"), TARGET = N_("Pick where the arrow ends")},
    {"ring", TARGET = N_("Pick what to ring")},
    {"label", TARGET = N_("Pick what to label")},
};

static const VerbWords any_verb = {CAPTION = N_("{figure}"), SOURCE = N_("{player} picks a piece"),
                                   TARGET = N_("{player} picks a place")};

static const struct {
    const char *step, *words;
} steps[] = {
    {"begin", N_("{player} is next")},
    {"draw", N_("{player} draws again")},
    {"place", N_("{player} cannot place the tile")},
    {"deploy", N_("{player} has nowhere to put a figure")},
    {"porxada", N_("{player} decides about La Porxada")},
    {"answer", N_("{player} answers the swap")},
    {"exchange", N_("{player} chooses which prisoner comes back")},
    {"mage", N_("{player} takes the mage or the witch off the board")},
    {"score", N_("The scoring comes next")},
    {"end", N_("{player}’s turn is at its end")},
    {"over", N_("The game is over")},
};

const TmParam *tm_verb_find_param(const TmVerb *verb, TmParamType type)
{
    for (const TmParam *param = verb->params; param->name; param++)
        if (param->type == type)
            return param;
    return NULL;
}

static const char *keyword_of(const TmAction *action)
{
    const TmParam *choice = tm_verb_find_param(action->verb, TM_PARAM_CHOICE);
    return choice ? choice->choices[action->value] : NULL;
}

static const VerbWords *find_words(const TmAction *action, const char *step)
{
    const char *when = keyword_of(action) ? keyword_of(action) : step;
    for (const VerbWords *row = verbs; row < verbs + G_N_ELEMENTS(verbs); row++)
        if (g_str_equal(row->verb, action->verb->name) && (!row->when || g_strcmp0(row->when, when) == 0))
            return row;
    return &any_verb;
}

const char *tm_action_token(const TmAction *action)
{
    return tm_verb_find_param(action->verb, TM_PARAM_NAME) ? g_quark_to_string(action->value)
                                                           : find_words(action, NULL)->token;
}

typedef struct {
    const char *player, *figure;
    TmCell cell;
    const char *other;
} Blanks;

static gboolean fill(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    const Blanks *blanks = data;
    if (g_str_equal(blank, "cell"))
        tm_text_append_cell(text, blanks->cell);
    else if (g_str_equal(blank, "other"))
        tm_text_append(text, blanks->other);
    else
        tm_text_append(text, g_str_equal(blank, "figure") ? blanks->figure : blanks->player);
    return TRUE;
}

static char *say(const char *words, Blanks blanks)
{
    g_autoptr(TmText) text = tm_text_new();
    tm_phrase_append(text, &(TmPhrase){.one = words}, 1, fill, &blanks);
    return g_strdup(tm_text_plain(text));
}

static const char *branch_title(const TmGame *game, const TmAction *action)
{
    const TmEffect *effect = action->verb == &tm_verb_choose ? tm_declared_question(game).effect : NULL;
    if (!effect || !effect->branches || action->value >= effect->branches->len)
        return NULL;
    return ((const TmBranch *)effect->branches->pdata[action->value])->title;
}

char *tm_prompt_for_action(const TmGame *game, const TmCast *cast, const TmAction *action, TmPlayer player,
                           TmPromptKind kind)
{
    const char *words = find_words(action, tm_game_step(game))->words[kind];
    words = words ? words : any_verb.words[kind];
    if (branch_title(game, action))
        return g_strdup(branch_title(game, action));
    if (!words)
        return g_strdup(keyword_of(action) ? keyword_of(action) : action->verb->name);
    TmFigureKind figure = action->target.kind == TM_NO_FIGURE ? action->source.kind : action->target.kind;
    const char *type =
        tm_ruleset_figure_name(tm_game_rules(game), figure == TM_NO_FIGURE ? TM_FOLLOWER : figure);
    TmPlayer other = action->target.player == TM_NO_PLAYER ? player : action->target.player;
    return say(words, (Blanks){tm_cast_name(cast, player), tm_figure_title_in(tm_game_rules(game), type),
                               action->source.spot.cell, tm_cast_name(cast, other)});
}

char *tm_prompt_for_step(const TmGame *game, const TmCast *cast)
{
    TmPlayer player =
        tm_game_decider(game) == TM_NO_PLAYER ? tm_game_active_player(game) : tm_game_decider(game);
    const TmDeclaredTrigger *trigger = tm_declared_question(game).trigger;
    if (trigger && trigger->title)
        /* Translators: a player, and the title of a tile set's own rule. */
        return g_strdup_printf(_("%1$s chooses: %2$s"), tm_cast_name(cast, player), trigger->title);
    const char *words = N_("{player} decides");
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++)
        if (g_str_equal(steps[i].step, tm_game_step(game)))
            words = steps[i].words;
    return say(words, (Blanks){.player = tm_cast_name(cast, player)});
}
