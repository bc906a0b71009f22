/* Turns a sentence of the grammar's table into a line of words and blanks. */
#include "app/tiles/rule-form-private.h"
#include "words/declared-names.h"
#include "words/rule-words.h"
#include "words/selection-words.h"

/* A phrase's last words stand for its choice, unless they are as short as "on". */
#define SHORTEST_HANDLE 6

typedef struct {
    TmRuleForm *form;
    const TmXmlElement *element;
    const TmRuleElement *schema;
    const TmClause *clause; /* NULL if it could not be read */
    guint32 placed;         /* A bit for each attribute that has its blank */
} Line;

static guint32 bit_of(const Line *line, const TmRuleAttribute *row)
{
    return TM_BIT(row - line->schema->attributes);
}

static void add_blank(Line *line, const TmRuleAttribute *row, const char *words)
{
    if (!(line->placed & bit_of(line, row)))
        tm_rule_blank(line->form, line->element, row, words);
    line->placed |= bit_of(line, row);
}

/* The marks between blanks would stand alone, and the line's shape says as much. */
static void add_words(Line *line, const char *words)
{
    g_autofree char *plain = g_strdelimit(g_strdup(words), ",.", ' ');
    g_autoptr(GString) bare = g_string_new(plain);
    for (const char *const *quote = TM_NAMES("“", "”", "„", "«", "»"); *quote; quote++)
        g_string_replace(bare, *quote, "", 0);
    tm_form_words(line->form->form, bare->str);
}

static void add_text(Line *line, const char *text, const TmRuleAttribute *choice);

/* "with {1}" */
static void add_phrase(Line *line, const TmRuleAttribute *row, const char *phrase)
{
    g_auto(GStrv) halves = g_strsplit(phrase ? phrase : "{1}", "{1}", 2);
    add_words(line, halves[0]);
    add_blank(line, row, NULL);
    add_words(line, halves[1] ? halves[1] : "");
}

static void add_filter(Line *line, const char *name, const char *phrase)
{
    const TmRuleAttribute *row = tm_rule_attribute_find(line->schema, name);
    if (row && row->filter && !(line->placed & bit_of(line, row)) &&
        tm_rule_is_shown(line->form, line->element, row))
        add_phrase(line, row, phrase ? phrase : row->phrase ? _(row->phrase) : NULL);
}

/* Whether it is just "that tile", "the feature" or "it". */
static gboolean selects_one(const Line *line)
{
    const TmClause *clause = line->clause;
    TM_FOREACH_ATTRIBUTE (row, line->schema)
        if (row->filter && !g_str_equal(row->name, "from") &&
            tm_rule_is_shown(line->form, line->element, row))
            return FALSE;
    return clause && (clause->from.kind == TM_PLACE_IT ||
                      (clause->from.kind == TM_PLACE_FEATURE && clause->what == TM_THING_FEATURE) ||
                      ((clause->from.kind == TM_PLACE_TILE || clause->from.kind == TM_PLACE_NEW_TILE) &&
                       clause->what == TM_THING_TILE));
}

static void add_noun(Line *line, int what)
{
    const TmRuleAttribute *kind = tm_rule_attribute_find(line->schema, "what");
    const TmRuleAttribute *figure = tm_rule_attribute_find(line->schema, "figure");
    if (kind) {
        add_blank(line, kind, NULL);
    } else if (what == TM_THING_FIGURE && figure && figure->filter) {
        TmClause bare = {
            .what = what, .side = TM_UNSET, .figures = line->clause ? line->clause->figures : NULL};
        g_autofree char *noun = tm_selection_describe_things(tm_rule_form_set(line->form), &bare, FALSE);
        add_blank(line, figure, noun);
    } else {
        add_words(line,
                  _(tm_rule_attribute_find(tm_rule_element_find("select"), "what")->choice_labels[what]));
    }
}

static void add_selection(Line *line)
{
    const TmRuleAttribute *from = tm_rule_attribute_find(line->schema, "from");
    const TmRuleAttribute *pick = tm_rule_attribute_find(line->schema, "pick");
    if (selects_one(line)) {
        g_autofree char *words = tm_selection_describe(tm_rule_form_set(line->form), line->clause);
        add_blank(line, from, words);
        return;
    }
    int what = line->clause ? CLAMP(line->clause->what, TM_THING_TILE, TM_THING_PLAYER) : TM_THING_FIGURE;
    gboolean stands = what == TM_THING_FIGURE || what == TM_THING_PLAYER;
    const TmRuleAttribute *figure = tm_rule_attribute_find(line->schema, "figure");
    const TmRuleAttribute *whose = tm_rule_attribute_find(line->schema, "whose");
    if (pick)
        add_blank(line, pick, NULL);
    add_noun(line, what);
    if (!stands && figure && figure->filter && tm_rule_is_shown(line->form, line->element, whose))
        add_phrase(line, figure, _("with {1}"));
    add_filter(line, "figure", what == TM_THING_FIGURE ? _("that is {1}") : _("with {1}"));
    if (what == TM_THING_FIGURE)
        add_blank(line, whose, NULL);
    add_filter(line, "whose", NULL);
    add_filter(line, "on", stands ? NULL : what == TM_THING_TILE ? _("that shows {1}") : _("that is {1}"));
    add_filter(line, "symbol", NULL);
    add_blank(line, from, NULL);
    add_filter(line, "side", NULL);
    add_filter(line, "of", NULL);
    add_filter(line, "where", NULL);
}

static const TmRuleAttribute *find_change(const TmXmlElement *element)
{
    const TmRuleAttribute *found = NULL;
    TM_FOREACH_ATTRIBUTE (row, tm_rule_element_find(element->name))
        if (row->alternative && (!found || tm_xml_get(element, row->name)))
            found = row;
    return found;
}

static void offer_changes(TmForm *form, gpointer data)
{
    const TmXmlElement *element = tm_rule_field_element(data, tm_form_get_blank(form));
    if (!element)
        return;
    const char *formula = tm_rule_get(element, find_change(element)->name);
    tm_form_group(form, "changes", NULL, TM_NO_COLOR);
    TM_FOREACH_ATTRIBUTE (row, tm_rule_element_find(element->name)) {
        TmField field = tm_rule_field(data, element, row, TM_RULE_SET);
        field.text = _(row->help);
        field.words = formula ? formula : "1";
        field.numbers[0] = row == find_change(element);
        if (row->alternative)
            tm_form_item(form, row->name, field, FALSE);
    }
}

static void add_change(Line *line)
{
    const TmRuleAttribute *change = find_change(line->element);
    g_auto(GStrv) halves = g_strsplit(_(change->phrase), "{1}", 2);
    gboolean leads = *g_strstrip(halves[0]) || !halves[1];
    TmField field = tm_rule_field(line->form, line->element, NULL, TM_RULE_SET);
    field.title = _("Change");
    field.words = g_strstrip(halves[!leads]);
    if (!leads)
        add_blank(line, change, NULL);
    tm_form_blank(line->form->form, "change", field, TM_BLANK_FILLED, offer_changes);
    add_blank(line, change, NULL);
    if (leads && halves[1])
        add_words(line, halves[1]);
    TM_FOREACH_ATTRIBUTE (row, line->schema)
        line->placed |= row->alternative ? bit_of(line, row) : 0;
}

static void add_attribute(Line *line, const TmRuleAttribute *row)
{
    const char *value = tm_rule_get(line->element, row->name);
    int choice = row->choice_phrases && value ? tm_keyword_index(value, row->choices) : -1;
    const TmFormula *amount = line->clause ? line->clause->amount : NULL;
    gboolean is_one = amount && amount->root->op == TM_OP_NUMBER && ABS(amount->root->number) == 1;
    if (choice >= 0 && row->choice_phrases[choice])
        add_text(line, _(row->choice_phrases[choice]), row);
    else if (row->names == TM_NAME_TOKEN && value)
        add_blank(line, row,
                  tm_declared_name_of(tm_rule_form_set(line->form), TM_NAME_TOKEN, value, !is_one));
    else if (tm_rule_attribute_applies(line->element, row->name))
        add_blank(line, row, NULL);
    else
        add_words(line, g_str_equal(row->name, "for") ? _("each player") : "");
}

/* Optional words show if a blank in them does. Which symbol a rule is about is always asked. */
static gboolean shows_group(const Line *line, GStrv parts)
{
    for (guint i = 0; parts[i]; i++) {
        const TmRuleAttribute *row = i % 2 ? tm_rule_attribute_find(line->schema, parts[i]) : NULL;
        if (row && (tm_rule_is_shown(line->form, line->element, row) ||
                    (row->names == TM_NAME_SYMBOL && line->schema->group == TM_GROUP_RULE && row->filter)))
            return TRUE;
    }
    return FALSE;
}

/* The words in a choice's phrase that are clicked to choose another. */
static char *find_handle(GStrv groups)
{
    char *handle = NULL;
    for (guint i = 0; groups[i]; i++) {
        g_auto(GStrv) parts = g_strsplit_set(i % 2 ? "" : groups[i], "{}", -1);
        for (guint j = 0; parts[j]; j++)
            if (j % 2 == 0 && g_utf8_strlen(g_strstrip(parts[j]), -1) >= (handle ? SHORTEST_HANDLE : 1)) {
                g_free(handle);
                handle = g_strdup(parts[j]);
            }
    }
    return handle;
}

static void add_text(Line *line, const char *text, const TmRuleAttribute *choice)
{
    g_auto(GStrv) groups = g_strsplit_set(text, "[]", -1);
    g_autofree char *handle = choice ? find_handle(groups) : NULL;
    for (guint i = 0; groups[i]; i++) {
        g_auto(GStrv) parts = g_strsplit_set(groups[i], "{}", -1);
        gboolean is_shown = i % 2 == 0 || shows_group(line, parts);
        for (guint j = 0; is_shown && parts[j]; j++) {
            const TmRuleAttribute *row = j % 2 ? tm_rule_attribute_find(line->schema, parts[j]) : NULL;
            if (j % 2 == 0 && g_strcmp0(g_strstrip(parts[j]), handle) == 0)
                add_blank(line, choice, handle);
            else if (j % 2 == 0)
                add_words(line, parts[j]);
            else if (row)
                add_attribute(line, row);
            else if (g_str_equal(parts[j], "selection"))
                add_selection(line);
            else if (g_str_equal(parts[j], "change"))
                add_change(line);
        }
    }
}

/* Whether the attribute belongs in the line, and not in a row beneath the rule. */
static gboolean is_of_line(const TmXmlElement *element, const TmRuleAttribute *row)
{
    gboolean is_top = element->parent == element->document->root;
    return !row->alternative && tm_rule_attribute_applies(element, row->name) &&
           !(is_top && (row->type == TM_ATTRIBUTE_ID || row->type == TM_ATTRIBUTE_PROSE ||
                        g_str_equal(row->name, "name")));
}

static void add_the_rest(Line *line)
{
    TM_FOREACH_ATTRIBUTE (row, line->schema) {
        if ((line->placed & bit_of(line, row)) || !is_of_line(line->element, row) ||
            !tm_rule_is_shown(line->form, line->element, row))
            continue;
        g_autofree char *label = g_strdup_printf("· %s", _(row->label));
        tm_form_words(line->form->form, label);
        add_blank(line, row, NULL);
    }
}

static void offer_command(TmForm *form, TmField field, TmRuleCommand command, const char *key,
                          const char *title)
{
    field.command = (int)command;
    field.title = title;
    tm_form_item(form, key, field, FALSE);
}

/* The blank's number is Line.placed. */
static void offer_more(TmForm *form, gpointer data)
{
    TmField blank = *tm_form_get_blank(form);
    const TmXmlElement *element = tm_rule_field_element(data, &blank);
    if (!element)
        return;
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    guint32 placed = (guint32)blank.numbers[0];
    blank.numbers[0] = 0;
    tm_form_group(form, "more", NULL, TM_NO_COLOR);
    TM_FOREACH_ATTRIBUTE (row, schema) {
        TmField field = tm_rule_field(data, element, row, TM_RULE_REVEAL);
        field.text = _(row->help);
        if (!(placed & TM_BIT(row - schema->attributes)) && is_of_line(element, row))
            tm_form_item(form, row->name, field, FALSE);
    }
    if (element->parent == element->document->root)
        return;
    tm_form_group(form, "order", NULL, TM_NO_COLOR);
    if (tm_rule_neighbor(element, FALSE))
        offer_command(form, blank, TM_RULE_EARLIER, "earlier", _("Move Up"));
    if (tm_rule_neighbor(element, TRUE))
        offer_command(form, blank, TM_RULE_LATER, "later", _("Move Down"));
    offer_command(form, blank, TM_RULE_DELETE, "delete", _("Delete"));
}

static void add_menu(const Line *line)
{
    TmField field = tm_rule_field(line->form, line->element, NULL, TM_RULE_REVEAL);
    gboolean has_more = line->element->parent != line->element->document->root;
    TM_FOREACH_ATTRIBUTE (row, line->schema)
        has_more |= !(line->placed & bit_of(line, row)) && is_of_line(line->element, row);
    field.title = _("More");
    field.words = "⋯";
    field.problem = NULL;
    field.numbers[0] = (int)line->placed;
    if (has_more)
        tm_form_blank(line->form->form, "more", field, TM_BLANK_BUTTON, offer_more);
}

static TmField find_problem(const Line *line)
{
    TmField field = tm_rule_field(line->form, line->element, NULL, TM_RULE_SET);
    TM_FOREACH_ATTRIBUTE (row, line->schema)
        if (!field.problem && (row->alternative || is_of_line(line->element, row)))
            field = tm_rule_field(line->form, line->element, row, TM_RULE_SET);
    return field;
}

void tm_rule_sentence(TmRuleForm *self, const TmXmlElement *element, guint depth)
{
    Line line = {self, element, tm_rule_element_find(element->name),
                 tm_rule_clause(tm_rule_form_set(self)->declared, element), 0};
    g_autofree char *key = tm_rule_key(element);
    tm_form_line(self->form, key, find_problem(&line), depth);
    if (depth > 0 && tm_rule_attribute_find(line.schema, "name"))
        add_blank(&line, tm_rule_attribute_find(line.schema, "name"),
                  tm_rule_get(element, "name") ? NULL : _(line.schema->label));
    add_text(&line, line.clause ? tm_clause_sentence(line.clause) : _(line.schema->sentence), NULL);
    add_the_rest(&line);
    add_menu(&line);
    if (!*line.schema->children || depth + 1 >= TM_MAX_NESTING)
        return;
    TM_XML_FOREACH_CHILD (child, element)
        if (g_strv_contains(line.schema->children, child->name))
            tm_rule_sentence(self, child, depth + 1);
    g_autofree char *last = g_strconcat(key, " add", NULL);
    TmField add = tm_rule_field(self, element, NULL, TM_RULE_ADD);
    add.title = line.schema->children[1] ? _("Add Effect") : _("Add Branch");
    g_autofree char *words = g_strconcat("+ ", add.title, NULL);
    add.words = words;
    add.problem = NULL;
    tm_form_line(self->form, last, (TmField){0}, depth + 1);
    tm_form_blank(self->form, "add", add, TM_BLANK_BUTTON, tm_rule_offer_children);
}
