#include "words/prompts.h"

#include <glib/gi18n-lib.h>

#include "language/declared.h"
#include "words/declared-names.h"
#include "words/glossary.h"

static const TmVerbWords any_verb = {.caption = N_("{figure}"),
                                     .source = N_("{player} picks a piece"),
                                     .target = N_("{player} picks a place")};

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

static const TmVerbWords *find_words(const TmAction *action, const char *step)
{
    const TmVerbWords *row =
        tm_glossary_verb(action->verb->name, keyword_of(action) ? keyword_of(action) : step);
    return row ? row : &any_verb;
}

static const char *prompt_in(const TmVerbWords *row, TmPromptKind kind)
{
    const char *const prompts[TM_N_PROMPTS] = {row->button, row->mode, row->caption, row->source,
                                               row->target};
    return prompts[kind];
}

const char *tm_action_token(const TmAction *action)
{
    return action->verb->manual && tm_verb_find_param(action->verb, TM_PARAM_NAME)
               ? g_quark_to_string(action->value)
               : find_words(action, NULL)->token;
}

typedef struct {
    const char *player, *figure;
    TmCell cell;
    const char *other, *value;
} Blanks;

static gboolean fill(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    const Blanks *blanks = data;
    if (g_str_equal(blank, "cell"))
        tm_text_append_cell(text, blanks->cell);
    else if (g_str_equal(blank, "value"))
        tm_text_append(text, blanks->value);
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

/* What a tile set calls the branch or the action, or NULL. */
static const char *declared_title(const TmGame *game, const TmAction *action, TmPromptKind kind)
{
    const TmClause *own = tm_declared_action(action->verb);
    const TmClause *choice = action->verb == &tm_verb_choose ? tm_declared_question(game) : NULL;
    if (own)
        return kind <= TM_PROMPT_CAPTION ? own->title : NULL;
    return choice && action->value < choice->children->len
               ? ((const TmClause *)choice->children->pdata[action->value])->title
               : NULL;
}

static const char *ask_of(const TmClause *pick)
{
    return pick->ask || !pick->from.clause ? pick->ask : pick->from.clause->ask;
}

/* How the author asks for a pick, or for a move's figure and its place; or NULL. */
static const char *find_own_prompt(const TmGame *game, const TmAction *action, TmPromptKind kind)
{
    const TmClause *move = tm_declared_relocation(game);
    const TmClause *pick = tm_declared_question(game);
    if (move && move->answer == action->verb->name)
        return kind == TM_PROMPT_SOURCE   ? move->who.clause->ask
               : kind == TM_PROMPT_TARGET ? move->ask
                                          : tm_clause_root(move)->title;
    const TmClause *own = tm_declared_action(action->verb);
    if (own)
        return kind >= TM_PROMPT_SOURCE && own->children->len > 0 ? ask_of(own->children->pdata[0]) : NULL;
    if (!pick || action->verb->offer || action->verb->manual)
        return NULL;
    if (kind == TM_PROMPT_MODE && (pick->kind == TM_CLAUSE_FOR_EACH || pick->kind == TM_CLAUSE_SEND))
        return tm_clause_root(pick)->title;
    if (kind < TM_PROMPT_SOURCE)
        return NULL;

    return ask_of(pick);
}

static char *name_player(const char *words, const char *player)
{
    GString *prompt = words ? g_string_new(words) : NULL;
    if (prompt)
        g_string_replace(prompt, "{player}", player, 0);
    return prompt ? g_string_free(prompt, FALSE) : NULL;
}

/* The number, the tile or the word that the action names. */
static const char *value_of(const TmGame *game, const TmAction *action)
{
    const TmParam *number = tm_verb_find_param(action->verb, TM_PARAM_NUMBER);
    const TmVerbWords *row = find_words(action, tm_game_step(game));
    g_autofree char *digits = number       ? tm_number_format((int)tm_action_value(action, number))
                              : row->value ? tm_number_format(row->value(game))
                                           : NULL;
    if (digits)
        return g_intern_string(digits);
    const TmParam *tile = tm_verb_find_param(action->verb, TM_PARAM_TILE);
    const TmParam *name = tm_verb_find_param(action->verb, TM_PARAM_NAME);
    if (tile)
        return tm_ruleset_tile(tm_game_rules(game), tm_action_value(action, tile))->name;
    return name && tm_action_value(action, name)
               ? tm_declared_card_title(tm_game_rules(game), g_quark_to_string(tm_action_value(action, name)))
               : "";
}

char *tm_prompt_for_action(const TmGame *game, const TmCast *cast, const TmAction *action, TmPlayer player,
                           TmPromptKind kind)
{
    const char *words = prompt_in(find_words(action, tm_game_step(game)), kind);
    words = words ? words : prompt_in(&any_verb, kind);
    char *own = name_player(find_own_prompt(game, action, kind), tm_cast_name(cast, player));
    if (own)
        return own;
    if (declared_title(game, action, kind) && action->target.kind != TM_FOLLOWER &&
        action->target.kind != TM_NO_FIGURE)
        /* Translators: the title of a tile set's own action, and the figure that it is taken with. */
        return g_strdup_printf(
            C_("action and figure", "%1$s: %2$s"), declared_title(game, action, kind),
            tm_figure_title_in(tm_game_rules(game),
                               tm_ruleset_figure_name(tm_game_rules(game), action->target.kind)));
    if (declared_title(game, action, kind))
        return g_strdup(declared_title(game, action, kind));
    if (!words)
        return g_strdup(keyword_of(action) ? keyword_of(action) : action->verb->name);
    TmFigureKind figure = action->target.kind == TM_NO_FIGURE ? action->source.kind : action->target.kind;
    const char *type =
        tm_ruleset_figure_name(tm_game_rules(game), figure == TM_NO_FIGURE ? TM_FOLLOWER : figure);
    TmPlayer other = action->target.player == TM_NO_PLAYER ? player : action->target.player;
    return say(words, (Blanks){tm_cast_name(cast, player), tm_figure_title_in(tm_game_rules(game), type),
                               action->source.spot.cell, tm_cast_name(cast, other), value_of(game, action)});
}

static gboolean only_the_end_is_left(const TmGame *game)
{
    if (!tm_game_is_between_turns(game) || tm_game_pile_size(game) > 0)
        return FALSE;
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    return legal.count == 1 && legal.actions[0].verb == &tm_verb_end_game;
}

char *tm_prompt_for_step(const TmGame *game, const TmCast *cast)
{
    TmPlayer player =
        tm_game_decider(game) == TM_NO_PLAYER ? tm_game_active_player(game) : tm_game_decider(game);
    const TmClause *question =
        tm_declared_question(game) ? tm_declared_question(game) : tm_declared_relocation(game);
    const TmClause *trigger = question ? tm_clause_root(question) : NULL;
    for (guint i = 0; !trigger && i < tm_ruleset_n_sets(tm_game_rules(game)); i++) {
        const TmClause *rule =
            tm_declarations_find_rule(tm_ruleset_set(tm_game_rules(game), i)->declared, tm_game_step(game));
        trigger = rule && rule->kind == TM_CLAUSE_ACTION ? rule : NULL;
    }
    if (question && question->kind != TM_CLAUSE_MOVE && ask_of(question))
        return name_player(ask_of(question), tm_cast_name(cast, player));
    if (trigger)
        /* Translators: a player, and the title of a tile set's own rule. */
        return g_strdup_printf(_("%1$s chooses: %2$s"), tm_cast_name(cast, player), trigger->title);
    if (only_the_end_is_left(game))
        return g_strdup(_("The final scoring comes next"));
    const TmStepWords *row = tm_glossary_step(tm_game_step(game));
    return say(row ? row->words : N_("{player} decides"), (Blanks){.player = tm_cast_name(cast, player)});
}
