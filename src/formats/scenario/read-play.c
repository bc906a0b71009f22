/* <play> and all that it holds. */
#include "engine/manual.h"
#include "formats/scenario/read-private.h"
#include "scenario/expect.h"

#define MAX_STEPS_BACK 10000

static TmNode *add_node(TmNode *parent, TmNodeKind kind, const TmXmlElement *element)
{
    TmNode *node = tm_node_new(parent, kind);
    node->line = element->line;
    node->offset = element->range.start;
    return node;
}

static gboolean check_part(const TmXmlElement *element, const char *name, const char *text)
{
    TmPartName part;
    if (tm_part_name_parse(text, &part))
        return TRUE;
    tm_xml_error(element, name,
                 _("“%s” is not a segment. Write it as in “city:N”, “monastery” or “corner:SE”."), text);
    return FALSE;
}

static gboolean check_owner_and_type(const TmScenarioReader *reader, const TmXmlElement *element,
                                     const char *name, const TmFigureName *figure)
{
    gboolean right = tm_check_player(reader, element, name, figure->color);
    if (!figure->type[0] || tm_keyword_index(figure->type, reader->figures) >= 0)
        return right;
    g_autofree const char **known = tm_names_join(tm_color_names, reader->figures);
    TmProblem *problem =
        tm_xml_error(element, name, _("“%s” is neither a colour nor a figure."), figure->type);
    tm_xml_suggest(problem, element, name, figure->type, known);
    return FALSE;
}

static gboolean check_figure(const TmScenarioReader *reader, const TmXmlElement *element, const char *name,
                             const char *text)
{
    TmFigureName figure;
    if (tm_figure_name_parse(text, &figure))
        return check_owner_and_type(reader, element, name, &figure);
    tm_xml_error(element, name,
                 _("“%s” is not a figure. Give its spot, then its player and type if needed, as in "
                   "“3,-2 city:N blue mayor”."),
                 text);
    return FALSE;
}

static gboolean check_tile(TmScenarioReader *reader, const TmXmlElement *element, const char *name,
                           char **text)
{
    const char *exact = NULL;
    gboolean known = tm_read_tile_name(reader, element, name, *text, &exact);
    g_free(*text);
    *text = g_strdup(exact);
    return known;
}

static gboolean check_token(const TmScenarioReader *reader, const TmXmlElement *element, const char *name,
                            const char *text)
{
    g_autofree const char **known = tm_scenario_words(reader->scenario, TM_WORDS_COMPONENTS);
    return tm_xml_match_word(element, name, text, known) >= 0;
}

static gboolean check_param(TmScenarioReader *reader, const TmXmlElement *element, const TmParam *param,
                            char **text)
{
    const char *name = param->name;
    switch (param->type) {
    case TM_PARAM_CELL:
        return tm_read_cell(element, name, &(TmCell){0});
    case TM_PARAM_SPOT:
        return tm_span_is(tm_span_of(*text), "supply") || tm_read_spot(element, name, &(TmSpotName){0});
    case TM_PARAM_PART:
        return tm_spot_name_parse(*text, &(TmSpotName){0}, NULL) || check_part(element, name, *text);
    case TM_PARAM_FIGURE:
        return check_figure(reader, element, name, *text);
    case TM_PARAM_FIGURE_KIND:
        return tm_check_figure_type(reader, element, name, *text);
    case TM_PARAM_PLAYER:
        return tm_read_color(reader, element, name, &(TmColor){0});
    case TM_PARAM_ROTATION:
        return tm_read_rotation(element, name, &(TmRotation){0});
    case TM_PARAM_TILE:
        return check_tile(reader, element, name, text);
    case TM_PARAM_CHOICE:
        return tm_xml_get_keyword(element, name, param->choices, &(int){0});
    case TM_PARAM_NUMBER:
        return tm_read_int(element, name, -TM_MAX_PARAM_NUMBER, TM_MAX_PARAM_NUMBER, &(int){0});
    case TM_PARAM_NAME:
        return !g_str_equal(name, "token") || check_token(reader, element, name, *text);
    }
    g_return_val_if_reached(FALSE);
}

void tm_read_action(TmScenarioReader *reader, const TmXmlElement *element, const TmVerb *verb, TmNode *node)
{
    const char *names[TM_MAX_PARAMS + 2] = {NULL};
    gboolean captioned = verb->manual && node->kind == TM_NODE_ACTION;
    const char *caption = captioned ? tm_xml_get(element, "caption") : NULL;
    if (caption && *caption)
        node->text = g_strdup(caption);
    if (verb == &tm_verb_manual_token && tm_xml_get(element, "token"))
        verb = tm_manual_token_verb(
            tm_scenario_find_word(reader->scenario, TM_WORDS_TOKENS, tm_xml_get(element, "token")));
    node->action.verb = verb;
    for (guint i = 0; i < TM_MAX_PARAMS && verb->params[i].name; i++) {
        const TmParam *param = &verb->params[i];
        char **text = &node->action.values[i];
        names[i] = param->name;
        *text = g_strdup(param->optional ? tm_xml_get(element, param->name)
                                         : tm_xml_require(element, param->name));
        node->flawed |= *text ? !check_param(reader, element, param, text) : !param->optional;
    }
    names[g_strv_length((char **)names)] = captioned ? "caption" : NULL;
    tm_check_empty_element(element, names);
}

static void report_unknown(const TmScenarioReader *reader, const TmXmlElement *element,
                           const char *const *besides_verbs)
{
    g_autofree const char **verbs = tm_scenario_words(reader->scenario, TM_WORDS_VERBS);
    g_autofree const char **known = tm_names_join(verbs, besides_verbs);
    tm_xml_unknown_element(element, known);
}

static void read_refused(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    tm_check_scenario_element(element);
    const char *rule = tm_xml_get(element, "rule");
    node->text = rule && *rule ? g_ascii_strdown(rule, -1) : NULL;
    const TmXmlElement *child = element->first_child;
    node->flawed = !child || child->next;
    if (node->flawed)
        tm_xml_error(element, NULL, _("<refused> must hold exactly one action."));
    if (!child)
        return;
    const TmVerb *verb =
        tm_xml_is(child, "turn") ? &tm_verb_draw : tm_scenario_find_verb(reader->scenario, child->name);
    if (verb) {
        tm_read_action(reader, child, verb, node);
    } else {
        report_unknown(reader, child, TM_NAMES("turn", "end"));
        node->flawed = TRUE;
    }
}

static gboolean check_figure_list(const TmScenarioReader *reader, const TmXmlElement *element,
                                  const char *name)
{
    gboolean right = TRUE;
    g_auto(GStrv) words = tm_split_names(tm_xml_get(element, name));
    for (char **word = words; *word; word++) {
        TmFigureName figure;
        if (tm_owned_figure_parse(*word, &figure)) {
            right &= check_owner_and_type(reader, element, name, &figure);
        } else {
            tm_xml_error(element, name, _("“%s” is not a player’s figure. Write it as in “blue:wagon”."),
                         *word);
            right = FALSE;
        }
    }
    return right;
}

static gboolean check_expect_value(const TmScenarioReader *reader, const TmXmlElement *element,
                                   TmExpectField field)
{
    const char *name = tm_expect_field_names[field];
    switch (field) {
    case TM_EXPECT_PLAYER:
    case TM_EXPECT_TURN:
        return tm_read_color(reader, element, name, &(TmColor){0});
    case TM_EXPECT_AT:
        return tm_read_cell(element, name, &(TmCell){0});
    case TM_EXPECT_FIGURES:
        return check_figure_list(reader, element, name);
    case TM_EXPECT_ACTION: {
        g_autofree const char **verbs = tm_scenario_words(reader->scenario, TM_WORDS_VERBS);
        return tm_xml_get_keyword(element, name, verbs, &(int){0});
    }
    default:
        return tm_read_int(element, name, field == TM_EXPECT_SCORE ? -G_MAXINT : 0, G_MAXINT, &(int){0});
    }
}

/* Whether each comparison says whom or what it is about, and there is one at all. */
static gboolean check_expect_subjects(const TmXmlElement *element, const TmNode *node)
{
    static const TmExpectField subjects[TM_N_EXPECT_FIELDS] = {
        [TM_EXPECT_SCORE] = TM_EXPECT_PLAYER,   [TM_EXPECT_FOLLOWERS] = TM_EXPECT_PLAYER,
        [TM_EXPECT_FIGURES] = TM_EXPECT_AT,     [TM_EXPECT_TURN] = TM_EXPECT_TURN,
        [TM_EXPECT_CHOICES] = TM_EXPECT_ACTION,
    };
    gboolean compares = node->values->len > 0 || node->flawed;
    for (guint i = 0; i < node->values->len; i++) {
        const TmWrittenValue *value = &g_array_index(node->values, TmWrittenValue, i);
        TmExpectField subject = tm_expect_value_subject(node, value->component);
        if (subject != TM_N_EXPECT_FIELDS && !node->expect[subject]) {
            tm_xml_error(element, NULL, _("A check of “%s” needs “%s” too."), value->name,
                         tm_expect_field_names[subject]);
            return FALSE;
        }
    }
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++) {
        if (!node->expect[field] || !tm_expect_compares(field))
            continue;
        if (!node->expect[subjects[field]]) {
            tm_xml_error(element, NULL, _("A check of “%s” needs “%s” too."), tm_expect_field_names[field],
                         tm_expect_field_names[subjects[field]]);
            return FALSE;
        }
        compares = TRUE;
    }
    if (!compares)
        tm_xml_error(element, NULL,
                     _("This <expect> checks nothing. Give it “score”, “followers”, “figures”, “turn”, "
                       "“choices” or the name of a token."));
    return compares;
}

/* Of components with one name, the first that the check has a subject for; or else the first. */
static const TmWord *find_component(const GArray *words, const char *name, const TmNode *node)
{
    const TmWord *found = NULL;
    for (guint i = 0; i < words->len; i++) {
        const TmWord *word = &g_array_index(words, TmWord, i);
        if (!g_str_equal(word->word, name))
            continue;
        TmExpectField subject = tm_expect_value_subject(node, word->meaning);
        if (subject == TM_N_EXPECT_FIELDS || node->expect[subject])
            return word;
        found = found ? found : word;
    }
    return found;
}

static void read_expect_values(const TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    g_autoptr(GArray) words = tm_scenario_word_list(reader->scenario, TM_WORDS_COMPONENTS);
    g_autofree const char **names = tm_scenario_words(reader->scenario, TM_WORDS_COMPONENTS);
    g_autofree const char **known = tm_names_join(tm_expect_field_names, names);
    tm_xml_check_attributes(element, known);
    node->values = tm_written_values_new();
    for (const char **name = names; *name; name++)
        if (tm_xml_get(element, *name) && !g_strv_contains(tm_expect_field_names, *name))
            node->flawed |= !tm_read_value(reader, element, find_component(words, *name, node), node->values);
}

const TmNode *tm_read_expect(const TmScenarioReader *reader, const TmXmlElement *element, TmNode *parent)
{
    TmNode *node = add_node(parent, TM_NODE_EXPECT, element);
    tm_xml_check_children(element, NULL);
    tm_xml_check_no_text(element);
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++) {
        node->expect[field] = g_strdup(tm_xml_get(element, tm_expect_field_names[field]));
        node->flawed |= node->expect[field] && !check_expect_value(reader, element, field);
    }
    read_expect_values(reader, element, node);
    node->flawed |= !check_expect_subjects(element, node);
    return node;
}

static char *read_place(const TmXmlElement *element, const char *name, TmNode *node)
{
    const char *text = tm_xml_require(element, name);
    if (text && (tm_cell_parse(text, &(TmCell){0}) || tm_spot_name_parse(text, &(TmSpotName){0}, NULL)))
        return g_strdup(text);
    if (text)
        tm_xml_error(element, name,
                     _("“%s” is not a cell or a spot. Write it as in “3,-2” or “3,-2 city:N”."), text);
    node->flawed = TRUE;
    return g_strdup(text);
}

static void read_mark(const TmXmlElement *element, TmNode *node)
{
    int kind = TM_DRAWING_RING;
    node->flawed = !tm_xml_require(element, "kind") ||
                   !tm_xml_get_keyword(element, "kind", tm_drawing_kind_names, &kind);
    if (node->flawed)
        return;
    gboolean arrow = kind == TM_DRAWING_ARROW;
    tm_check_scenario_element(element);
    int color = TM_NO_COLOR;
    node->flawed =
        tm_xml_get(element, "color") && !tm_xml_get_keyword(element, "color", tm_color_names, &color);
    node->drawing.color = (TmColor)color;
    node->drawing.kind = (TmDrawingKind)kind;
    node->drawing.at = read_place(element, arrow ? "from" : "at", node);
    node->drawing.to = arrow ? read_place(element, "to", node) : NULL;
    node->drawing.tokens[0] = g_intern_string(tm_xml_get(element, "token"));
    node->drawing.tokens[1] = arrow ? g_intern_string(tm_xml_get(element, "to-token")) : NULL;
    node->text =
        g_strdup(kind == TM_DRAWING_LABEL ? tm_xml_require(element, "text") : tm_xml_get(element, "text"));
    node->flawed |= kind == TM_DRAWING_LABEL && !node->text;
}

static void read_note(const TmXmlElement *element, TmNode *node)
{
    tm_check_scenario_element(element);
    node->text = tm_xml_get_prose(element);
}

void tm_read_remark(const TmXmlElement *element, TmNode *parent)
{
    TmNode *node = add_node(parent, tm_xml_is(element, "mark") ? TM_NODE_MARK : TM_NODE_NOTE, element);
    (node->kind == TM_NODE_MARK ? read_mark : read_note)(element, node);
    int back = 0;
    node->flawed |= !tm_read_int(element, "back", 0, MAX_STEPS_BACK, &back);
    node->back = (guint)back;
}

/* Reads a check, a remark or a quiz, which may stand in a line or in a turn. Returns FALSE for anything else.
 */
static gboolean read_aside(TmScenarioReader *reader, const TmXmlElement *element, TmNode *parent)
{
    if (tm_xml_is(element, "expect"))
        tm_read_expect(reader, element, parent);
    else if (tm_xml_is(element, "refused"))
        read_refused(reader, element, add_node(parent, TM_NODE_REFUSED, element));
    else if (tm_xml_is(element, "note") || tm_xml_is(element, "mark"))
        tm_read_remark(element, parent);
    else if (tm_xml_is(element, "quiz"))
        tm_read_quiz(reader, element, add_node(parent, TM_NODE_QUIZ, element));
    else
        return FALSE;
    return TRUE;
}

static const TmVerb *find_verb(TmScenarioReader *reader, const TmXmlElement *element)
{
    const TmVerb *verb = g_hash_table_lookup(reader->verbs, element->name);
    if (!verb && (verb = tm_scenario_find_verb(reader->scenario, element->name)))
        g_hash_table_insert(reader->verbs, (gpointer)verb->name, (gpointer)verb);
    return verb;
}

static void read_turn_action(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    const TmVerb *verb = find_verb(reader, element);
    node->flawed = !verb || verb == &tm_verb_end_game;
    if (!node->flawed)
        tm_read_action(reader, element, verb, node);
    else if (verb || tm_xml_is(element, "variation") || tm_xml_is(element, "turn"))
        tm_xml_error(element, NULL, _("<%s> belongs between turns, after </turn>."), element->name);
    else
        report_unknown(reader, element, TM_NAMES("expect", "refused", "note", "mark", "quiz"));
}

static void read_turn(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node)
{
    tm_check_scenario_element(element);
    const char *tile = tm_xml_require(element, "tile");
    node->flawed = !tile || !tm_read_tile_name(reader, element, "tile", tile, &node->turn.tile);
    node->flawed |= !tm_read_color(reader, element, "player", &node->turn.player);
    if (tm_xml_get(element, "unfinished"))
        node->flawed |= !tm_xml_get_yes_no(element, "unfinished", &node->turn.unfinished);
    TM_XML_FOREACH_CHILD (child, element)
        if (!read_aside(reader, child, node))
            read_turn_action(reader, child, add_node(node, TM_NODE_ACTION, child));
}

static void read_line(TmScenarioReader *reader, const TmXmlElement *element, TmNode *line, guint depth);

static void read_variation(TmScenarioReader *reader, const TmXmlElement *element, TmNode *node, guint depth)
{
    tm_check_scenario_element(element);
    const char *name = tm_xml_get(element, "name");
    node->text = name && *name ? g_strdup(name) : NULL;
    if (depth <= TM_MAX_VARIATION_DEPTH) {
        read_line(reader, element, node, depth);
        return;
    }
    tm_xml_error(element, NULL, _("Variations can be nested at most %d deep."), TM_MAX_VARIATION_DEPTH);
    node->flawed = TRUE;
}

static void report_stray(const TmScenarioReader *reader, const TmXmlElement *element, TmNode *line)
{
    add_node(line, TM_NODE_ACTION, element)->flawed = TRUE;
    if (tm_scenario_find_verb(reader->scenario, element->name))
        tm_xml_error(element, NULL, _("<%s> belongs inside a <turn>."), element->name);
    else
        tm_xml_unknown_element(
            element, TM_NAMES("turn", "variation", "end", "expect", "refused", "note", "mark", "quiz"));
}

static void read_line(TmScenarioReader *reader, const TmXmlElement *element, TmNode *line, guint depth)
{
    tm_xml_check_no_text(element);
    gboolean has_move = FALSE;
    TM_XML_FOREACH_CHILD (child, element) {
        gboolean is_turn = tm_xml_is(child, "turn");
        const TmVerb *verb = is_turn ? NULL : find_verb(reader, child);
        if (is_turn)
            read_turn(reader, child, add_node(line, TM_NODE_TURN, child));
        else if (verb == &tm_verb_end_game || verb == &tm_verb_pass ||
                 (verb && (verb->manual ||
                           tm_scenario_find_word(reader->scenario, TM_WORDS_EARLY_VERBS, verb->name))))
            tm_read_action(reader, child, verb, add_node(line, TM_NODE_ACTION, child));
        else if (tm_xml_is(child, "variation"))
            read_variation(reader, child, add_node(line, TM_NODE_VARIATION, child), depth + 1);
        else if (!read_aside(reader, child, line))
            report_stray(reader, child, line);
        has_move |= tm_node_is_move(line->last_child);
        if (!has_move && line->last_child->kind == TM_NODE_VARIATION) {
            tm_xml_error(child, NULL,
                         _("A variation takes the place of the turn above it, but there is none."));
            line->last_child->flawed = TRUE;
        }
    }
}

void tm_read_play(TmScenarioReader *reader, const TmXmlElement *element)
{
    TmNode *play = reader->scenario->play;
    play->line = element->line;
    play->offset = element->range.start;
    tm_check_scenario_element(element);
    g_free(play->text);
    play->text = g_strdup(tm_xml_get(element, "name"));
    read_line(reader, element, play, 0);
}
