#include "explain/trace.h"

#include "explain/step.h"
#include "language/declared.h"
#include "tiles/notation.h"
#include "tiles/rule-schema.h"
#include "words/nouns.h"

#include <glib/gi18n-lib.h>

/* Things that one line names. */
#define MOST_LISTED 12

typedef struct {
    const TmGame *game; /* With every tile that the traces speak of */
    TmCast cast;
    GArray *reports;
    const TmClause *rule; /* That of the last report */
} Writer;

static char *describe_thing(const Writer *writer, TmThingKind kind, TmFigure thing)
{
    if (kind == TM_THING_PLAYER)
        return g_strdup(tm_cast_name(&writer->cast, thing.player));
    if (tm_spot_is_nowhere(thing.spot))
        return kind == TM_THING_TILE ? g_strdup(_("the tile in hand")) : NULL;
    char *cell = tm_cell_format(thing.spot.cell);
    thing.spot.corner = kind == TM_THING_FIGURE ? thing.spot.corner : TM_NO_PART;
    if (kind == TM_THING_TILE || !tm_terrain_at(writer->game, thing.spot))
        return tm_words_fill(_("the tile at {1}"), cell, NULL, NULL);
    return tm_words_fill(_("{1} at {2}"),
                         kind == TM_THING_FIGURE
                             ? tm_noun_own_figure(writer->game, &writer->cast, thing, 1, TM_PLAIN_CASE)
                             : tm_noun_feature(writer->game, thing.spot, TM_PLAIN_CASE),
                         cell, NULL);
}

static void begin_report(Writer *writer, const TmTrace *trace)
{
    writer->rule = tm_clause_root(trace->clause);
    g_autofree char *thing = describe_thing(writer, trace->about, trace->it);
    g_autofree char *heading =
        g_strjoin(" · ", writer->rule->title,
                  trace->player == TM_NO_PLAYER ? thing : tm_cast_name(&writer->cast, trace->player),
                  trace->player == TM_NO_PLAYER ? NULL : thing, NULL);
    TmRuleReport report = {writer->rule->rule, g_steal_pointer(&heading),
                           trace->kind != TM_TRACE_RULE || trace->value,
                           g_ptr_array_new_with_free_func(g_free)};
    if (!report.applies)
        g_ptr_array_add(report.lines, g_strdup(_("It is for another terrain, figure or symbol.")));
    g_array_append_val(writer->reports, report);
}

static char *describe_selection(const Writer *writer, const TmTrace *trace)
{
    g_autoptr(GPtrArray) things = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MIN(trace->things->len, MOST_LISTED); i++)
        g_ptr_array_add(things, describe_thing(writer, (TmThingKind)trace->clause->what,
                                               g_array_index(trace->things, TmFigure, i)));
    if (trace->things->len > MOST_LISTED)
        g_ptr_array_add(things, g_strdup_printf(_("%u others"), trace->things->len - MOST_LISTED));
    const TmClause *clause = trace->clause;
    char *list = things->len ? tm_list_format(things) : g_strdup(_("nothing"));
    return clause->id ? tm_words_fill(_("{1} selects: {2}"), g_strdup(clause->id), list, NULL)
                      : tm_words_fill(_("Selected: {1}"), list, NULL, NULL);
}

static char *describe_trace(const Writer *writer, const TmTrace *trace)
{
    const TmClause *clause = trace->clause;
    const TmFormulaPart *part = trace->part;
    g_autofree char *value = tm_number_format(trace->value);
    if (trace->kind == TM_TRACE_SELECTION)
        return describe_selection(writer, trace);
    if (trace->kind == TM_TRACE_CONDITION)
        return tm_words_fill(trace->value ? _("The condition holds: {1}") : _("The condition fails: {1}"),
                             g_strdup(clause->condition->text), NULL, NULL);
    if (trace->kind == TM_TRACE_EFFECT && clause->kind <= TM_CLAUSE_GIVE)
        return tm_words_fill(
            clause->kind == TM_CLAUSE_POINTS ? _("→ Points for {1}: {2}") : _("→ Tokens for {1}: {2}"),
            g_strdup(tm_cast_name(&writer->cast, trace->player)), g_steal_pointer(&value), NULL);
    if (trace->kind == TM_TRACE_EFFECT)
        return g_strdup_printf("→ %s", clause->for_good ? _("Put figures out of the game")
                                                        : _(clause->schema->label));
    const char *word = tm_quantities[part->quantity].name;
    return part->name
               ? g_strdup_printf("%s(%s%s) = %s", word, part->name, part->operands[0] ? ", …" : "", value)
               : g_strdup_printf("%s = %s", word, value);
}

/* A rule that goes on after an answer has no trace of its start. Working one thing out twice is said once. */
static void write_trace(Writer *writer, const TmTrace *trace)
{
    const TmClause *rule = tm_clause_root(trace->clause);
    gboolean is_helper = rule->schema->group == TM_GROUP_SELECTION;
    if (is_helper && !writer->rule)
        return;
    if (trace->kind == TM_TRACE_RULE || (!is_helper && rule != writer->rule))
        begin_report(writer, trace);
    TmRuleReport *report = &g_array_index(writer->reports, TmRuleReport, writer->reports->len - 1);
    g_autofree char *line = trace->kind == TM_TRACE_RULE ? NULL : describe_trace(writer, trace);
    if (trace->kind == TM_TRACE_CONDITION && trace->clause == rule)
        report->applies = trace->value != 0;
    if (line && (trace->kind == TM_TRACE_EFFECT || report->lines->len == 0 ||
                 !g_str_equal(line, report->lines->pdata[report->lines->len - 1])))
        g_ptr_array_add(report->lines, g_steal_pointer(&line));
}

static void clear_report(gpointer data)
{
    TmRuleReport *report = data;
    g_free(report->heading);
    g_ptr_array_unref(report->lines);
}

static gboolean reports_equal(const TmRuleReport *a, const TmRuleReport *b)
{
    gboolean equal = g_str_equal(a->heading, b->heading) && a->lines->len == b->lines->len;
    for (guint i = 0; equal && i < a->lines->len; i++)
        equal = g_str_equal(a->lines->pdata[i], b->lines->pdata[i]);
    return equal;
}

static void drop_repeats(GArray *reports)
{
    for (guint i = reports->len; i-- > 1;) {
        guint earlier = 0;
        while (earlier < i && !reports_equal(&g_array_index(reports, TmRuleReport, earlier),
                                             &g_array_index(reports, TmRuleReport, i)))
            earlier++;
        if (earlier < i)
            g_array_remove_index(reports, i);
    }
}

/* Plays the moves after `first` up to `last`. Those that a ban has a say in are judged first. */
static void replay(TmGame *game, const TmMove *first, const TmMove *last)
{
    if (last == first)
        return;
    replay(game, first, last->previous);
    if (last->action.verb == &tm_verb_place || last->action.verb == &tm_verb_deploy)
        tm_game_check(game, &last->action, NULL);
    tm_game_apply(game, &last->action);
}

/* The step's own move, or the last after it that made no step. */
static const TmMove *find_last_move(const TmStep *step)
{
    const TmMove *last = step->next ? step->next->move : step->line->end;
    while (last != step->move && last->previous && last->step != step)
        last = last->previous;
    return last->step == step ? last : step->move;
}

GArray *tm_step_rule_reports(TmTimeline *timeline, const TmStep *step)
{
    Writer writer = {NULL, tm_cast_of_scenario(tm_timeline_scenario(timeline)),
                     g_array_new(FALSE, FALSE, sizeof(TmRuleReport)), NULL};
    g_array_set_clear_func(writer.reports, clear_report);
    gboolean was_tried =
        (step->kind == TM_STEP_REFUSED || step->kind == TM_STEP_ILLEGAL) && step->verdict.breaches;
    if (!was_tried && (step->kind != TM_STEP_EVENT || !step->move->previous))
        return writer.reports;
    g_autoptr(TmGame) game = was_tried ? tm_game_copy(tm_timeline_game(timeline, step))
                                       : tm_timeline_resume(timeline, step->move->previous);
    tm_trace_begin();
    if (was_tried)
        tm_game_check(game, &step->action, NULL);
    else
        replay(game, step->move->previous, find_last_move(step));
    g_autoptr(GArray) traces = tm_trace_end();
    writer.game = game;
    for (guint i = 0; i < traces->len; i++)
        write_trace(&writer, &g_array_index(traces, TmTrace, i));
    drop_repeats(writer.reports);
    return writer.reports;
}

gboolean tm_tile_set_declares_rules(const TmTileSet *set)
{
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (tm_clause_is_rule(clause) || clause->terrain)
            return TRUE;
    return FALSE;
}
