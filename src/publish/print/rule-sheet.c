#include "publish/print/rule-sheet.h"

#include "art/tile/symbols.h"
#include "expansions/registry.h"
#include "explain/step.h"
#include "formats/catalog.h"
#include "formats/open.h"
#include "publish/print/flow.h"
#include "tiles/rule-schema.h"
#include "words/declared-names.h"
#include "words/declared.h"
#include "words/reference.h"
#include "words/rule-words.h"

#include <glib/gi18n-lib.h>

static void add_title(TmFlow *flow, const TmTileSet *set)
{
    guint total = 0;
    for (guint i = 0; i < set->tiles->len; i++)
        total += ((const TmTile *)set->tiles->pdata[i])->count;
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
        g_autofree char *title = g_strdup(sign ? sign->title : tm_declared_name(set, name, FALSE));
        title[0] = g_ascii_toupper(title[0]);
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

static gboolean names(const TmTileSet *set, const char *words, const TmClause *selection)
{
    return strstr(words, tm_declared_name_of(set, TM_NAME_SELECT, selection->id, FALSE)) ||
           strstr(words, tm_declared_name_of(set, TM_NAME_SELECT, selection->id, TRUE));
}

/* The selections that generated wording calls by name, and those that they name in turn. */
static void add_terms(TmFlow *flow, const TmTileSet *set)
{
    const char *heading = _("Terms");
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        g_autofree char *words = tm_clause_is_rule(clause) && !clause->text &&
                                         !tm_declarations_find_rule(set->declared, clause->id)->text
                                     ? tm_clause_describe(set, clause)
                                     : NULL;
        g_string_append(said, words ? words : "");
    }
    for (gsize heard = 0; heard < said->len;) {
        heard = said->len;
        TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
            if (clause->kind != TM_CLAUSE_SELECT || clause->title == clause->id ||
                g_ptr_array_find(told, clause, NULL) || !names(set, said->str, clause))
                continue;
            g_autofree char *text = tm_clause_describe(set, clause);
            g_ptr_array_add(told, (gpointer)clause);
            g_string_append(said, text);
            add_rule(flow, &heading, clause->title, text);
        }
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
        g_autofree char *text = tm_clause_describe(set, option);
        add_rule(flow, &heading, option->title, text);
    }
}

static void add_step(TmFlow *flow, TmTimeline *timeline, const TmStep *step, const TmExplanation *explanation)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autofree char *told = tm_explanation_narrate(explanation, &cast);
    g_autofree char *notes = step->kind == TM_STEP_NOTE || step->index == 0 ? NULL : tm_step_notes(step);
    g_autofree char *text = g_strjoin(" ", told, notes, NULL);
    tm_flow_add_scene(flow, tm_scene_new_for_step(timeline, step), NULL, explanation->title, text);
}

/* `seen` holds the set's rules that have had their picture. */
static gboolean shows_new_rule(const TmTileSet *set, const TmExplanation *explanation, GHashTable *seen)
{
    g_autofree char *prefix = g_strconcat(set->id, ".", NULL);
    const char *rule = explanation->rule;
    return rule && (g_str_has_prefix(rule, prefix) || tm_set_switches_on(set, rule)) &&
           g_hash_table_add(seen, (gpointer)g_intern_string(rule));
}

/* Where one of the set's rules first applies, a move is refused, points are counted or the author has
 * something to say; or else the end. */
static void add_steps(TmFlow *flow, const TmTileSet *set, TmTimeline *timeline)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint shown = 0;
    for (const TmStep *step = tm_timeline_main_line(timeline)->first;
         step && shown < TM_RULE_SHEET_MAX_PICTURES; step = step->next) {
        g_autoptr(TmExplanation) explanation = tm_explain_step_to_learner(timeline, step);
        gboolean noted = step->remarks && step->index > 0;
        if (shows_new_rule(set, explanation, seen) || step->kind == TM_STEP_REFUSED ||
            explanation->shares->len > 0 || noted || (!step->next && shown == 0)) {
            add_step(flow, timeline, step, explanation);
            shown++;
        }
    }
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
        tm_flow_add_text(flow, TM_FLOW_BODY, tm_scenario_summary(scenario));
    add_steps(flow, set, timeline);
}

static gboolean add_example(TmFlow *flow, const TmTileSet *set, const char *name, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, own);
    if (opened && !opened->scenario)
        tm_problems_add(own, TM_SEVERITY_ERROR, name, 0, _("An example must be a scenario or a saved game."));
    if (opened && !tm_problems_has_errors(own))
        add_scenario(flow, set, opened->scenario, own);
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
        ok &= add_example(flow, set, *name, problems);
    tm_flow_add_text(flow, TM_FLOW_HEADING, set->credits ? _("Credits") : NULL);
    tm_flow_add_text(flow, TM_FLOW_BODY, set->credits);
    return ok ? g_steal_pointer(&pages) : NULL;
}
