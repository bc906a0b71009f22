#include "publish/print/rule-sheet.h"

#include "art/tile/symbols.h"
#include "engine/survey.h"
#include "expansions/registry.h"
#include "explain/step.h"
#include "formats/catalog.h"
#include "formats/open.h"
#include "publish/print/companions.h"
#include "publish/print/flow.h"
#include "tiles/rule-schema.h"
#include "words/declared-names.h"
#include "words/declared.h"
#include "words/nouns.h"
#include "words/reference.h"
#include "words/rule-words.h"

#include <glib/gi18n-lib.h>

static void add_title(TmFlow *flow, const TmTileSet *set)
{
    guint total = tm_tile_set_count_tiles(set);
    g_autofree char *count =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile", "%u tiles", total), total);
    g_autoptr(GString) byline = g_string_new(count);
    if (set->author)
        g_string_append_printf(byline, " · %s", set->author);
    if (set->version)
        g_string_append_printf(g_string_append(byline, " · "), _("Version %s"), set->version);
    tm_flow_add_text(flow, TM_FLOW_TITLE, set->name);
    tm_flow_add_text(flow, TM_FLOW_BYLINE, byline->str);
    tm_flow_add_text(flow, TM_FLOW_BODY, set->description);
}

static void add_tiles(TmFlow *flow, const TmTileSet *set)
{
    g_autoptr(GArray) pieces = tm_print_list_tiles(set);
    tm_flow_add_text(flow, TM_FLOW_HEADING, pieces->len > 0 ? _("Tiles") : NULL);
    for (guint i = 0; i < pieces->len; i++) {
        TmPrintPiece *piece = &g_array_index(pieces, TmPrintPiece, i);
        if (tm_tile_is_later_part(piece->tile))
            continue;
        piece->is_whole = piece->tile->next_part != NULL;
        g_autofree char *label =
            piece->tile->count == 0
                ? g_strdup_printf(_("%s, one each"), piece->tile->id)
                : g_strdup_printf(piece->tile == set->start ? _("%s × %u (start)") : _("%s × %u"),
                                  piece->tile->id, piece->count);
        tm_flow_add_piece(flow, piece, label);
    }
}

/* The rules call symbols by name. Those that have a token are shown with the components. */
static void add_symbols(TmFlow *flow, const TmTileSet *set)
{
    const char *heading = _("Symbols");
    g_autoptr(GPtrArray) names = tm_tile_set_list_symbols(set);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_auto(TmSymbolLook) look = tm_symbol_look(set, name);
        if (look.is_unseen || tm_declared_sign_find(set->declared->tokens, name))
            continue;
        const TmDeclaredSign *sign = tm_declared_sign_find(set->declared->symbols, name);
        g_autofree char *title = tm_text_capitalize(sign ? sign->title : tm_declared_name(set, name, FALSE));
        tm_flow_add_text(flow, TM_FLOW_HEADING, g_steal_pointer(&heading));
        tm_flow_add_piece(flow, &(TmPrintPiece){.symbol = name}, title);
    }
}

/* Those that its tiles show, and that it does not declare. */
static void add_other_symbols(TmFlow *flow, const TmTileSet *set)
{
    g_autoptr(GPtrArray) names = tm_tile_set_list_symbols(set);
    g_autoptr(GPtrArray) nouns = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        const char *owner = tm_rules_word_owner(TM_WORDS_SYMBOLS, names->pdata[i]);
        g_auto(TmSymbolLook) look = tm_symbol_look(set, names->pdata[i]);
        if (!look.is_unseen && !tm_declared_sign_find(set->declared->symbols, names->pdata[i]) &&
            (!owner || !g_strv_contains((const char *const *)set->rules, owner)))
            g_ptr_array_add(nouns, (gpointer)tm_declared_name(set, names->pdata[i], TRUE));
    }
    g_autofree char *text =
        nouns->len
            ? tm_words_fill(
                  _("The tiles also show these symbols of other sets, whose rules hold for them: {1}."),
                  tm_list_format(nouns), NULL, NULL)
            : NULL;
    tm_flow_add_text(flow, TM_FLOW_BODY, text);
}

static char *label_component(const TmPrintPiece *piece)
{
    if (piece->is_die)
        return g_strdup(piece->deck);
    if (piece->is_unlimited)
        return g_strdup_printf(_("%s, as many as needed"), piece->title);
    return g_strdup_printf(piece->figure || piece->face.is_owned ? _("%s × %u for each player")
                                                                 : _("%s × %u"),
                           piece->title, piece->count);
}

static void add_components(TmFlow *flow, const TmTileSet *set)
{
    g_autoptr(GArray) pieces = tm_print_list_tokens(set);
    tm_flow_add_text(flow, TM_FLOW_HEADING, pieces->len > 0 ? _("Components") : NULL);
    for (guint i = 0; i < pieces->len; i++) {
        const TmPrintPiece *piece = &g_array_index(pieces, TmPrintPiece, i);
        g_autofree char *label = label_component(piece);
        /* A die is shown once, by its last face. */
        gboolean has_more_faces = piece->is_die && i + 1 < pieces->len && piece[1].deck == piece->deck;
        if (piece->face.color == 0 && !has_more_faces)
            tm_flow_add_piece(flow, piece, label);
    }
}

/* `heading` goes before the first rule, and is then cleared. */
static void add_rule(TmFlow *flow, const char **heading, const char *title, const char *text)
{
    tm_flow_add_text(flow, TM_FLOW_HEADING, g_steal_pointer(heading));
    tm_flow_add_text(flow, TM_FLOW_SUBHEADING, title);
    tm_flow_add_text(flow, TM_FLOW_BODY, text);
}

static void note_terms(const TmClause *clause, GHashTable *terms);

static void note_term(const TmClause *named, GHashTable *terms)
{
    if (named && named->kind == TM_CLAUSE_SELECT && g_hash_table_add(terms, (gpointer)named))
        note_terms(named, terms);
}

static gboolean note_counted_term(const TmClause *clause, const TmFormulaPart *part, gpointer terms)
{
    note_term(part->place.clause, terms);
    return FALSE;
}

/* Adds the selections that the clause names, and those that they name in turn. */
static void note_terms(const TmClause *clause, GHashTable *terms)
{
    const TmClause *named[] = {clause->who.clause, clause->area.clause, clause->from.clause,
                               clause->of.clause, clause->named};
    for (guint i = 0; i < G_N_ELEMENTS(named); i++)
        note_term(named[i], terms);
    tm_clause_find_quantity(clause, note_counted_term, terms);
    TM_FOREACH_CLAUSE (child, clause->children)
        note_terms(child, terms);
}

/* The selections that generated wording calls by name. */
static void add_terms(TmFlow *flow, const TmTileSet *set)
{
    const char *heading = _("Terms");
    g_autoptr(GHashTable) terms = g_hash_table_new(NULL, NULL);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (tm_name_kind_takes(TM_NAME_CHANCE, clause->kind) ||
            (tm_clause_is_rule(clause) && !clause->text &&
             !tm_declarations_find_rule(set->declared, clause->id)->text))
            note_terms(clause, terms);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        if (clause->title == clause->id || !g_hash_table_contains(terms, clause))
            continue;
        g_autofree char *text = tm_clause_describe(set, clause);
        add_rule(flow, &heading, clause->title, text);
    }
}

static void add_rules(TmFlow *flow, const TmTileSet *set)
{
    const char *heading = _("Rules");
    g_autoptr(GArray) rules = tm_set_list_rules(set);
    for (guint i = 0; i < rules->len; i++) {
        const TmRuleEntry *rule = &g_array_index(rules, TmRuleEntry, i);
        if (tm_set_switches_on(set, rule->id) || !tm_reference_find_rule(rule->id))
            add_rule(flow, &heading, rule->title, rule->text);
    }

    add_terms(flow, set);

    heading = _("Cards and dice");
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        g_autofree char *text =
            tm_name_kind_takes(TM_NAME_CHANCE, clause->kind) ? tm_clause_describe(set, clause) : NULL;
        if (text)
            add_rule(flow, &heading, clause->title, text);
    }

    heading = _("Variants");
    for (guint i = 0; i < set->declared->options->len; i++) {
        const TmDeclaredOption *option = set->declared->options->pdata[i];
        g_autofree char *values = tm_clause_describe(set, option);
        g_autofree char *text = option->text ? g_strjoin(" ", option->text, values, NULL) : g_strdup(values);
        add_rule(flow, &heading, option->title, text);
    }
}

static gboolean is_completed(TmTimeline *timeline, const TmStep *step, TmSpot spot)
{
    g_autoptr(TmSurvey) survey = tm_game_survey(tm_timeline_game(timeline, step), spot);
    return survey && survey->completes && survey->completed;
}

typedef struct {
    const char *player;
    const TmGame *game;
    TmSpot feature;
} Completion;

static gboolean fill_completion(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    const Completion *completion = data;
    g_autofree char *feature = tm_noun_feature(completion->game, completion->feature, form);
    tm_text_append(text, g_str_equal(blank, "player") ? completion->player : feature);
    return TRUE;
}

/* A reader does not see the moves between the pictures. NULL unless the step is about what its turn has
 * completed. The feature's own scoring says so itself. */
static char *tell_who_completed(TmTimeline *timeline, const TmStep *step)
{
    if (!step->event || (step->event->rule && g_str_has_prefix(step->event->rule, "score.")))
        return NULL;
    const TmFact *subject = tm_event_find(step->event, TM_ROLE_SUBJECT);
    if (!subject || subject->extent != TM_EXTENT_FEATURE || step->player == TM_NO_PLAYER || step->starts_turn)
        return NULL;
    const TmStep *start = tm_step_previous_turn(step);
    if (!start->previous || is_completed(timeline, start->previous, subject->at.spot) ||
        !is_completed(timeline, step, subject->at.spot))
        return NULL;
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmText) text = tm_text_new();
    tm_phrase_append(
        text, &(TmPhrase)SAY("{player} has completed {subject.feature}."), 1, fill_completion,
        &(Completion){tm_cast_name(&cast, step->player), tm_timeline_game(timeline, step), subject->at.spot});
    return g_strdup(tm_text_plain(text));
}

/* Without "The city is complete." */
static TmExplanation *explain_outcome(TmTimeline *timeline, TmStep step)
{
    TmEvent event = *step.event;
    event.precedes_pay = FALSE;
    step.event = &event;
    return tm_explain_step_to_learner(timeline, &step);
}

static const TmAward *find_plain_award(const TmStep *step)
{
    const TmEvent *event = step && step->kind == TM_STEP_EVENT ? step->event : NULL;
    return event && event->awards->len > 0 && g_str_equal(event->what, TM_WHAT_POINTS)
               ? &g_array_index(event->awards, TmAward, 0)
               : NULL;
}

/* Whether it would have the picture of the step before: one rule pays another player the same, for the same
 * thing. */
static gboolean repeats_picture(const TmStep *step)
{
    const TmAward *award = find_plain_award(step);
    const TmAward *earlier = award && !step->remarks ? find_plain_award(step->previous) : NULL;
    if (!earlier || earlier->points != award->points ||
        step->event->speaker != step->previous->event->speaker ||
        g_strcmp0(step->event->rule, step->previous->event->rule) != 0)
        return FALSE;
    const TmFact *subject = tm_event_find(step->event, TM_ROLE_SUBJECT);
    const TmFact *other = tm_event_find(step->previous->event, TM_ROLE_SUBJECT);
    return subject && other ? tm_spot_equal(subject->at.spot, other->at.spot) : subject == other;
}

/* The picture has the sums and the strengths. */
static void add_step(TmFlow *flow, TmTimeline *timeline, const TmStep *step)
{
    g_autofree char *cause = tell_who_completed(timeline, step);
    g_autoptr(TmExplanation) explanation =
        cause ? explain_outcome(timeline, *step) : tm_explain_step_to_learner(timeline, step);
    g_autofree char *text =
        g_strconcat(cause ? cause : "", cause ? " " : "", tm_text_plain(explanation->text), NULL);
    g_autofree char *notes = step->kind == TM_STEP_NOTE || step->index == 0 ? NULL : tm_step_notes(step);
    TmPassage *words = tm_passage_new();
    tm_passage_add(words, step->kind == TM_STEP_NOTE ? TM_FLOW_NOTE : TM_FLOW_BODY, text);
    for (const TmStep *next = step->next; repeats_picture(next); next = next->next) {
        g_autoptr(TmExplanation) more = tm_explain_step_to_learner(timeline, next);
        tm_passage_add(words, TM_FLOW_BODY, tm_text_plain(more->text));
    }
    tm_passage_add(words, TM_FLOW_BODY, explanation->ours ? _("(This rests on a ruling of ours.)") : NULL);
    tm_passage_add(words, TM_FLOW_NOTE, notes);
    tm_flow_add_figure(flow, (TmFlowFigure){tm_scene_new_for_step(timeline, step),
                                            .title = explanation->title, .words = words});
}

/* Why a step is worth a picture, the best reason first. */
typedef enum {
    CLAIM_NEW_RULE, /* One of the set's rules first applies */
    CLAIM_REMARK,   /* A move is refused, or the author has something to say */
    CLAIM_OWN_SCORING,
    CLAIM_SCORING,
    CLAIM_NONE,
} Claim;

typedef struct {
    const TmTileSet *set;
    const TmRuleset *rules;
    GHashTable *seen; /* The set's rules that have applied */
} Weighing;

static Claim weigh_rule(const Weighing *weighing, const char *rule)
{
    const char *id = weighing->set->id;
    const TmTileSet *owner = tm_declared_rule_owner(weighing->rules, rule);
    if (!rule || !((g_str_has_prefix(rule, id) && rule[strlen(id)] == '.') ||
                   tm_set_switches_on(weighing->set, rule) || (owner && g_str_equal(owner->id, id))))
        return CLAIM_SCORING;
    return g_hash_table_add(weighing->seen, (gpointer)g_intern_string(rule)) ? CLAIM_NEW_RULE
                                                                             : CLAIM_OWN_SCORING;
}

static Claim weigh_step(const Weighing *weighing, const TmStep *step)
{
    const TmEvent *event = repeats_picture(step) ? NULL : step->event;
    Claim claim = event ? weigh_rule(weighing, event->rule) : CLAIM_NONE;
    for (guint i = 0; event && i < event->awards->len; i++) {
        const TmSum *sum = &g_array_index(event->awards, TmAward, i).sum;
        for (guint k = 0; k < sum->n_terms; k++) {
            Claim term = weigh_rule(weighing, sum->terms[k].rule);
            claim = MIN(claim, term);
        }
    }
    if (step->kind == TM_STEP_REFUSED || (step->remarks && step->index > 0))
        return MIN(claim, CLAIM_REMARK);
    return claim == CLAIM_NEW_RULE || (event && event->awards->len > 0) ? claim : CLAIM_NONE;
}

/* The steps with the best claims, or else the end. Ordinary scorings are shown if there is room for them all,
 * or nothing better. */
static void add_steps(TmFlow *flow, const TmTileSet *set, TmTimeline *timeline)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const TmLine *line = tm_timeline_main_line(timeline);
    g_autofree Claim *claims = g_new0(Claim, tm_timeline_n_steps(timeline));
    guint shares[CLAIM_NONE + 1] = {0};
    for (const TmStep *step = line->first; step; step = step->next) {
        claims[step->index] = weigh_step(&(Weighing){set, tm_timeline_rules(timeline), seen}, step);
        shares[claims[step->index]]++;
    }
    guint room = TM_RULE_SHEET_MAX_PICTURES;
    for (Claim claim = 0; claim < CLAIM_NONE; claim++) {
        gboolean is_filler =
            claim == CLAIM_SCORING && shares[claim] > room && room < TM_RULE_SHEET_MAX_PICTURES;
        shares[claim] = is_filler ? 0 : MIN(shares[claim], room);
        room -= shares[claim];
    }
    for (const TmStep *step = line->first; step; step = step->next) {
        Claim claim = claims[step->index];
        if (claim == CLAIM_NONE || shares[claim] == 0)
            continue;
        shares[claim]--;
        add_step(flow, timeline, step);
    }
    if (room == TM_RULE_SHEET_MAX_PICTURES)
        add_step(flow, timeline, line->last);
}

static void add_scenario(TmFlow *flow, const TmTileSet *set, TmScenario *scenario, TmProblems *problems)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, problems);
    if (tm_problems_has_errors(problems))
        return;
    for (guint i = 0; i < scenario->uses->len; i++)
        tm_flow_keep_set(flow, g_array_index(scenario->uses, TmUse, i).set);
    g_autofree char *heading =
        scenario->title ? g_strdup_printf(_("Example: %s"), scenario->title) : g_strdup(_("Example"));
    tm_flow_add_text(flow, TM_FLOW_HEADING, heading);
    if (g_strcmp0(tm_scenario_summary(scenario), set->description) != 0)
        tm_flow_add_text(flow, TM_FLOW_NOTE, tm_scenario_summary(scenario));
    add_steps(flow, set, timeline);
}

static TmScenario *open_example(TmSeenSet *seen, const char *name, TmProblems *problems)
{
    g_autoptr(TmProblems) as_saved = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, as_saved);
    TmSetLoader loader = tm_seen_set_loader(seen);
    if (opened && opened->kind == TM_FILE_SCENARIO && seen->file)
        return tm_scenario_read_text(opened->text, name, &loader, problems);
    tm_problems_take(problems, as_saved);
    if (opened && !opened->scenario)
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 0,
                        _("An example must be a scenario or a saved game."));
    return opened ? g_steal_pointer(&opened->scenario) : NULL;
}

static gboolean add_example(TmFlow *flow, TmSeenSet *seen, const char *name, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(TmScenario) scenario = open_example(seen, name, own);
    if (scenario && !tm_problems_has_errors(own))
        add_scenario(flow, seen->set, scenario, own);
    gboolean ok = !tm_problems_has_errors(own);
    tm_problems_take(problems, own);
    return ok;
}

TmPages *tm_rule_sheet_new(TmTileSet *set, const char *file, const char *const *examples, TmPaper paper,
                           TmProblems *problems)
{
    if (set->tiles->len > TM_RULE_SHEET_MAX_TILES) {
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0,
                        _("A rule sheet can list at most %d types of tile."), TM_RULE_SHEET_MAX_TILES);
        return NULL;
    }
    TmFlow *flow = tm_flow_new(set, paper, 0);
    g_autoptr(TmPages) pages = tm_flow_pages(flow);
    add_title(flow, set);
    add_tiles(flow, set);
    add_symbols(flow, set);
    add_other_symbols(flow, set);
    add_components(flow, set);
    add_rules(flow, set);
    gboolean ok = TRUE;
    for (const char *const *name = examples; *name; name++)
        ok &= add_example(flow, &(TmSeenSet){set, file}, *name, problems);
    tm_flow_add_text(flow, TM_FLOW_HEADING, set->credits ? _("Credits") : NULL);
    tm_flow_add_text(flow, TM_FLOW_BODY, set->credits);
    return ok ? g_steal_pointer(&pages) : NULL;
}
