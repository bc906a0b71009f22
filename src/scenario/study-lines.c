/* The part of study.h that is about moves and variations. */
#include "scenario/recorder.h"
#include "scenario/study.h"

/* The turn or <end/> that the move was played for; NULL for the opening. */
static const TmNode *written_move(const TmMove *move)
{
    const TmNode *node = move->node;
    return node && node->parent->kind == TM_NODE_TURN ? node->parent : node;
}

/* Whether the next action belongs to another element than this one did. */
static gboolean closes_element(const TmMove *move)
{
    const TmVerb *verb = move->action.verb;
    if (verb && verb->manual)
        return tm_node_is_move(move->node);
    /* An answer between turns, such as a card dealt at the start. */
    if (verb && verb != &tm_verb_pass && !move->implied && move->node && move->node->kind == TM_NODE_ACTION &&
        tm_node_is_move(move->node))
        return TRUE;
    return !verb || verb == &tm_verb_end_turn || verb == &tm_verb_discard || verb == &tm_verb_end_game;
}

typedef struct {
    TmAction action;
    const char *caption;
} Entry;

/* Adds the action after those that it implies, and plays them. Returns FALSE if it is illegal. */
static gboolean spell_out(GArray *entries, TmGame *game, Entry wanted, TmPlayer player)
{
    Entry implied = {0};
    while (tm_game_implies(game, &wanted.action, player, &implied.action)) {
        g_array_append_val(entries, implied);
        tm_game_apply(game, &implied.action);
    }
    if (!tm_game_check(game, &wanted.action, NULL) ||
        (player != TM_NO_PLAYER && player != tm_game_active_player(game)))
        return FALSE;
    g_array_append_val(entries, wanted);
    tm_game_apply(game, &wanted.action);
    return TRUE;
}

/* Of Entry, or NULL. */
static GArray *spell_out_run(TmTimeline *timeline, const TmMove *move, TmStudyRun run)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < run.count; i++)
        if (!spell_out(entries, game, (Entry){run.actions[i], i ? NULL : run.caption},
                       i ? TM_NO_PLAYER : run.player))
            return NULL;
    return g_steal_pointer(&entries);
}

static void record(TmScenario *draft, TmNode *line, TmTimeline *timeline, const TmMove *start,
                   const GArray *entries)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, start);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        TmNode *node = tm_record_action(draft, line, game, &entry->action);
        if (entry->action.verb->manual && entry->caption && *entry->caption)
            node->text = g_strdup(entry->caption);
        tm_game_apply(game, &entry->action);
    }
}

/* A new variation in place of the move, after those that it has. One in place of a variation's own first move
 * goes beside that variation. */
static TmNode *add_variation(TmNode *move)
{
    TmNode *last =
        move->parent->kind == TM_NODE_VARIATION && !tm_node_previous_move(move) ? move->parent : move;
    for (const TmNode *next = tm_node_next_variation(last); next; next = tm_node_next_variation(next))
        last = (TmNode *)next;
    TmNode *variation = tm_node_new(NULL, TM_NODE_VARIATION);
    tm_node_move(variation, last->parent, last->next);
    return variation;
}

/* The element that holds what is written after the move: the turn that it is part of, or the next. */
static const TmNode *element_after(const TmMove *move)
{
    const TmNode *current = written_move(move);
    if (current)
        return closes_element(move) ? tm_node_next_move(current) : current;
    const TmNode *first = move->line->node->first_child;
    return !first || tm_node_is_move(first) ? first : tm_node_next_move(first);
}

static gboolean can_be_written(const TmAction *action, const TmMove *move)
{
    if (action->verb != &tm_verb_pass && !action->verb->manual)
        return action->verb != &tm_verb_begin_turn;
    /* A <turn> starts with the first action that is not implied. A pass needs one to stand in, and a manual
     * step cannot come between it and what it implies. */
    const TmMove *written = move;
    while (written->implied)
        written = written->previous;
    return !closes_element(written) || (action->verb->manual && written == move);
}

TmStudyResult tm_study_play_run(TmScenario *draft, TmTimeline *timeline, const TmMove *move, TmStudyRun run,
                                guint64 *key)
{
    gboolean possible = tm_timeline_is_playable(timeline) && can_be_written(run.actions, move);
    g_autoptr(GArray) actions = possible ? spell_out_run(timeline, move, run) : NULL;
    if (!actions)
        return TM_STUDY_ILLEGAL;
    *key = move->key;
    for (guint i = 0; i < actions->len; i++)
        *key = tm_move_key_after(*key, &g_array_index(actions, Entry, i).action);
    if (tm_timeline_find_move(timeline, *key, NULL))
        return TM_STUDY_FOLLOWED;

    const TmNode *replaced = element_after(move);
    if (!replaced || (move == move->line->end && move->line->waiting)) {
        record(draft, tm_scenario_find_node(draft, move->line->node), timeline, move, actions);
        return TM_STUDY_EXTENDED;
    }
    for (; !closes_element(move); move = move->previous)
        g_array_prepend_vals(actions, &(Entry){move->action, move->node->text}, 1);
    record(draft, add_variation(tm_scenario_find_node(draft, replaced)), timeline, move, actions);
    return TM_STUDY_BRANCHED;
}

static void move_all(TmNode *from, TmNode *parent, TmNode *before)
{
    while (from->first_child)
        tm_node_move(from->first_child, parent, before);
}

/* Takes the move and the rest of its line, but not the move's own variations, into a holder. */
static TmNode *take_rest_of_line(TmNode *move)
{
    TmNode *rest = tm_node_new(NULL, TM_NODE_VARIATION);
    gboolean past_variations = FALSE;
    TmNode *next = NULL;
    for (TmNode *node = move; node; node = next) {
        next = node->next;
        past_variations |= node != move && tm_node_is_move(node);
        if (past_variations || node->kind != TM_NODE_VARIATION)
            tm_node_move(node, rest, NULL);
    }
    return rest;
}

static void promote(TmNode *variation)
{
    TmNode *line = variation->parent;
    TmNode *move = (TmNode *)tm_node_previous_move(variation);
    TmNode *first_sibling = (TmNode *)tm_node_next_variation(move);
    g_autoptr(TmNode) demoted = take_rest_of_line(move);
    /* The variation's first move goes above the variations, and its later ones below them. */
    gboolean above = TRUE;
    while (variation->first_child) {
        TmNode *node = variation->first_child;
        tm_node_move(node, line, above ? first_sibling : NULL);
        above &= !tm_node_is_move(node);
    }
    move_all(demoted, variation, NULL);
    char *name = variation->text;
    variation->text = line->text;
    line->text = name;
}

static gboolean has_move(const TmNode *line)
{
    return line->first_child && (tm_node_is_move(line->first_child) || tm_node_next_move(line->first_child));
}

void tm_study_promote(TmScenario *draft, const TmNode *variation)
{
    if (variation->kind == TM_NODE_VARIATION && tm_node_previous_move(variation) && has_move(variation))
        promote(tm_scenario_find_node(draft, variation));
}

void tm_study_name(TmScenario *draft, const TmNode *variation, const char *name)
{
    TmNode *node = tm_scenario_find_node(draft, variation);
    g_free(node->text);
    node->text = name && *name ? g_strdup(name) : NULL;
}

static void delete_from(TmNode *node)
{
    TmNode *parent = node->parent;
    while (parent->last_child != node)
        tm_node_free(parent->last_child);
    tm_node_free(node);
}

static void delete_move(TmNode *move)
{
    TmNode *line = move->parent;
    TmNode *heir = (TmNode *)tm_node_next_variation(move);
    while (heir && !has_move(heir))
        heir = (TmNode *)tm_node_next_variation(heir);
    if (heir) {
        promote(heir);
        tm_node_free(heir);
        return;
    }
    delete_from(move);
    if (line->kind == TM_NODE_VARIATION && !has_move(line))
        tm_node_free(line);
}

static void delete_action(TmNode *action)
{
    TmNode *turn = action->parent;
    delete_from(action);
    turn->turn.unfinished = TRUE;
    TmNode *line = turn->parent;
    TmNode *first_variation = (TmNode *)tm_node_next_variation(turn);
    g_autoptr(TmNode) rest = take_rest_of_line(turn);
    tm_node_move(turn, line, first_variation);
}

void tm_study_delete(TmScenario *draft, const TmNode *node)
{
    TmNode *twin = node->parent ? tm_scenario_find_node(draft, node) : NULL;
    if (!twin)
        return;
    if (tm_node_is_move(twin))
        delete_move(twin);
    else if (twin->kind == TM_NODE_ACTION && twin->parent->kind == TM_NODE_TURN)
        delete_action(twin);
    else
        tm_node_free(twin);
}
