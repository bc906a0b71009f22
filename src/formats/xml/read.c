#include "formats/xml/read.h"

#include "base/spelling.h"
#include "formats/xml/edit.h"

#include <glib/gi18n-lib.h>

/* Longer lists of choices are not spelt out in a message. */
#define MOST_CHOICES 24

G_GNUC_PRINTF(4, 0)
static TmProblem *report(const TmXmlElement *element, const char *name, TmSeverity severity,
                         const char *format, va_list arguments)
{
    const TmXmlAttribute *attribute = name ? tm_xml_attribute(element, name) : NULL;
    const TmXmlDocument *document = element->document;
    TmProblem *problem =
        tm_problems_add_valist(document->problems, severity, document->file,
                               attribute ? attribute->line : element->line, format, arguments);
    if (problem) {
        problem->start = attribute ? attribute->range.start : element->range.start;
        problem->end = attribute ? attribute->range.end : element->content.start;
    }
    return problem;
}

TmProblem *tm_xml_error(const TmXmlElement *element, const char *attribute, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TmProblem *problem = report(element, attribute, TM_SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    return problem;
}

TmProblem *tm_xml_warning(const TmXmlElement *element, const char *attribute, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TmProblem *problem = report(element, attribute, TM_SEVERITY_WARNING, format, arguments);
    va_end(arguments);
    return problem;
}

static void offer_change(TmProblem *problem, const char *right, TmSplice splice)
{
    g_autofree char *label = g_strdup_printf(_("Change to “%s”"), right);
    tm_problem_set_fix(problem, label, splice);
}

void tm_xml_offer_value(TmProblem *problem, const TmXmlElement *element, const char *attribute,
                        const char *value)
{
    if (!problem)
        return;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_set(edit, element, attribute, value);
    g_autofree char *label = value ? g_strdup_printf(_("Set %s=\"%s\""), attribute, value)
                                   : g_strdup_printf(_("Remove “%s”"), attribute);
    tm_problem_set_fix(problem, label, tm_xml_edit_to_splice(edit));
}

void tm_xml_offer_removal(TmProblem *problem, const TmXmlElement *element)
{
    if (!problem)
        return;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_remove(edit, element);
    g_autofree char *label = g_strdup_printf(_("Remove this <%s>"), element->name);
    tm_problem_set_fix(problem, label, tm_xml_edit_to_splice(edit));
}

/* Where `wrong` is in a value: as a word of its own if it is one, else anywhere, else nowhere. */
static const char *find_word(const char *value, const char *wrong)
{
    TmSpan rest = tm_span_of(value);
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest))
        if (tm_span_is(word, wrong))
            return word.start;
    return g_strrstr(value, wrong);
}

void tm_xml_suggest(TmProblem *problem, const TmXmlElement *element, const char *attribute, const char *wrong,
                    const char *const *names)
{
    const char *right = tm_problem_suggest(problem, wrong, names);
    const char *value = right && attribute ? tm_xml_get(element, attribute) : NULL;
    /* A fix holds a copy of the value, and each word of a list may get one. */
    const char *place = value && strlen(value) < 1024 ? find_word(value, wrong) : NULL;
    if (!place)
        return;
    g_autofree char *fixed =
        g_strdup_printf("%.*s%s%s", (int)(place - value), value, right, place + strlen(wrong));
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_set(edit, element, attribute, fixed);
    offer_change(problem, right, tm_xml_edit_to_splice(edit));
}

static void suggest_name(TmProblem *problem, const TmXmlElement *element, const char *const *known)
{
    const char *right = tm_problem_suggest(problem, element->name, known);
    if (!right)
        return;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_rename(edit, element, NULL, right);
    offer_change(problem, right, tm_xml_edit_to_splice(edit));
}

/* "a, b, c", or NULL if there are none or too many. */
static char *list_choices(const char *const *names)
{
    guint count = names ? g_strv_length((GStrv)names) : 0;
    return count > 0 && count <= MOST_CHOICES ? g_strjoinv(", ", (GStrv)names) : NULL;
}

static gboolean check_format(const TmXmlElement *root, int newest)
{
    const char *text = tm_xml_get(root, "format");
    double format = 1;
    if (text && (!tm_number_parse(text, &format) || format < 1)) {
        TmProblem *problem =
            tm_xml_error(root, "format", _("“%s” is not a format version, such as 1."), text);
        tm_xml_offer_value(problem, root, "format", "1");
        return FALSE;
    }
    if (format > newest)
        tm_xml_error(
            root, "format",
            _("This file is in format version %s, from a newer Tilemoot. This one reads up to version "
              "%d: please update it."),
            text, newest);
    return format <= newest;
}

gboolean tm_xml_check_root(const TmXmlDocument *document, const char *name, int newest_format)
{
    const TmXmlElement *root = document->root;
    if (tm_xml_is(root, name))
        return check_format(root, newest_format);
    suggest_name(tm_xml_error(root, NULL, _("The file should start with <%s>, not <%s>."), name, root->name),
                 root, TM_NAMES(name));
    return FALSE;
}

/* A known attribute that the element lacks, and that means what `wrong` does; or NULL. */
static const char *find_synonym(const TmXmlElement *element, const char *wrong, const char *const *known)
{
    const char *const *const meanings[] = {
        TM_NAMES("count", "amount", "copies", "number", "quantity"),
        TM_NAMES("figure", "type", "kind", "meeple"),
        TM_NAMES("if", "when", "condition"),
        TM_NAMES("name", "title", "label"),
        TM_NAMES("rotate", "rotation", "angle"),
        TM_NAMES("at", "on", "position", "cell"),
        TM_NAMES("picture", "image"),
        TM_NAMES("author", "artist", "designer"),
    };
    for (gsize i = 0; known && i < G_N_ELEMENTS(meanings); i++)
        for (const char *const *word = meanings[i]; g_strv_contains(meanings[i], wrong) && *word; word++)
            if (g_strv_contains(known, *word) && !tm_xml_attribute(element, *word))
                return *word;
    return NULL;
}

static void report_attribute(const TmXmlElement *element, const char *name, const char *const *known)
{
    const char *right = tm_nearest_name(name, known);
    right = right && !tm_xml_attribute(element, right) ? right : find_synonym(element, name, known);
    g_autofree char *choices = list_choices(known);
    TmProblem *problem =
        right || !choices ? tm_xml_error(element, name, _("<%s> has no attribute “%s”."), element->name, name)
                          : tm_xml_error(element, name, _("<%s> has no attribute “%s”. It can have: %s."),
                                         element->name, name, choices);
    g_autofree char *own = g_strconcat("my:", name, NULL);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_rename(edit, element, name, right ? right : own);
    if (right)
        tm_problem_suggest(problem, right, TM_NAMES(right));
    offer_change(problem, right ? right : own, tm_xml_edit_to_splice(edit));
}

void tm_xml_check_attributes(const TmXmlElement *element, const char *const *known)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        const char *name = element->attributes[i].name;
        if (!(known && g_strv_contains(known, name)) && !strchr(name, ':') && !g_str_equal(name, "xmlns"))
            report_attribute(element, name, known);
    }
}

void tm_xml_unknown_element(const TmXmlElement *element, const char *const *known)
{
    const char *name = element->name;
    const char *parent = element->parent->name;
    g_autofree char *choices = tm_nearest_name(name, known) ? NULL : list_choices(known);
    if (choices)
        tm_xml_error(element, NULL, _("<%s> does not belong in <%s>, which can hold: %s."), name, parent,
                     choices);
    else
        suggest_name(tm_xml_error(element, NULL, _("<%s> does not belong in <%s>."), name, parent), element,
                     known);
}

void tm_xml_check_children(const TmXmlElement *element, const char *const *known)
{
    TM_XML_FOREACH_CHILD (child, element)
        if (!known || !g_strv_contains(known, child->name))
            tm_xml_unknown_element(child, known);
}

void tm_xml_check_no_text(const TmXmlElement *element)
{
    if (*element->text)
        tm_xml_warning(element, NULL, _("<%s> takes no text, so “%s” is ignored."), element->name,
                       element->text);
}

gboolean tm_xml_has_use(const TmXmlElement *element, const TmRuleElement *row,
                        const TmRuleAttribute *attribute)
{
    if (!attribute->only)
        return TRUE;
    const char *value = tm_xml_get(element, attribute->only[0]);
    value = value && *value ? value : tm_rule_attribute_find(row, attribute->only[0])->usual;
    return value ? tm_keyword_index(value, attribute->only + 1) >= 0 : !*attribute->only[1];
}

void tm_xml_check_element(const TmXmlElement *element, const TmRuleElement *row)
{
    if (!row->has_more_attributes)
        tm_xml_check_attributes(element, tm_rule_attribute_names(row));
    if (!row->has_more_children)
        tm_xml_check_children(element, row->children);
    if (!row->has_text)
        tm_xml_check_no_text(element);
}

const char *tm_xml_require(const TmXmlElement *element, const char *name)
{
    const char *value = tm_xml_get(element, name);
    if (value && *value)
        return value;
    tm_xml_error(element, name, _("<%s> needs a value for “%s”."), element->name, name);
    return NULL;
}

gboolean tm_xml_get_int(const TmXmlElement *element, const char *name, int min, int max, int *value)
{
    const char *text = tm_xml_get(element, name);
    if (!text || tm_int_parse(text, min, max, value))
        return text != NULL;
    tm_xml_error(element, name, _("“%s” must be a whole number from %d to %d, not “%s”."), name, min, max,
                 text);
    return FALSE;
}

gboolean tm_xml_get_number(const TmXmlElement *element, const char *name, double *value)
{
    const char *text = tm_xml_get(element, name);
    if (!text || tm_number_parse(text, value))
        return text != NULL;
    tm_xml_error(element, name, _("“%s” must be a number, such as 4 or 2.5, not “%s”."), name, text);
    return FALSE;
}

int tm_xml_match_word(const TmXmlElement *element, const char *name, const char *word,
                      const char *const *keywords)
{
    int index = tm_keyword_index(word, keywords);
    if (index >= 0)
        return index;
    g_autofree char *choices = list_choices(keywords);
    TmProblem *problem = NULL;
    if (choices)
        problem =
            tm_xml_error(element, name, _("“%s” cannot be “%s”. The choices are: %s."), name, word, choices);
    else
        problem = tm_xml_error(element, name, _("“%s” cannot be “%s”."), name, word);
    tm_xml_suggest(problem, element, name, word, keywords);
    return -1;
}

gboolean tm_xml_get_keyword(const TmXmlElement *element, const char *name, const char *const *keywords,
                            int *index)
{
    const char *text = tm_xml_get(element, name);
    int found = text ? tm_xml_match_word(element, name, text, keywords) : -1;
    if (found >= 0)
        *index = found;
    return found >= 0;
}

gboolean tm_xml_get_yes_no(const TmXmlElement *element, const char *name, gboolean *value)
{
    const char *text = tm_xml_get(element, name);
    int index = text ? tm_keyword_index(text, TM_NAMES("true", "false", "1", "0")) : -1;
    if (index < 0 && !tm_xml_get_keyword(element, name, TM_NAMES("yes", "no"), &index))
        return FALSE;
    *value = index % 2 == 0;
    return TRUE;
}

gboolean tm_xml_get_keyword_set(const TmXmlElement *element, const char *name, const char *const *keywords,
                                guint *set)
{
    const char *text = tm_xml_get(element, name);
    if (!text)
        return FALSE;
    gboolean right = TRUE;
    guint found = 0;
    TmSpan rest = tm_span_of(text);
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest)) {
        g_autofree char *copy = tm_span_copy(word);
        int index = tm_xml_match_word(element, name, copy, keywords);
        right = right && index >= 0;
        found |= index >= 0 ? TM_BIT(index) : 0;
    }
    if (right)
        *set = found;
    return right;
}

gboolean tm_xml_get_cell(const TmXmlElement *element, const char *name, TmCell *cell)
{
    const char *text = tm_xml_get(element, name);
    if (!text || tm_cell_parse(text, cell))
        return text != NULL;
    tm_xml_error(element, name,
                 _("“%s” is not a cell. Write two whole numbers from -%d to %d, such as 3,-2."), text,
                 TM_MAX_COORDINATE, TM_MAX_COORDINATE);
    return FALSE;
}

gboolean tm_xml_get_rotation(const TmXmlElement *element, const char *name, TmRotation *rotation)
{
    const char *text = tm_xml_get(element, name);
    if (!text || tm_rotation_parse(text, rotation))
        return text != NULL;
    tm_xml_error(element, name, _("A tile turns clockwise by 0, 90, 180 or 270 degrees, not by “%s”."), text);
    return FALSE;
}

gboolean tm_xml_get_color(const TmXmlElement *element, const char *name, TmColor *color)
{
    int index = 0;
    if (!tm_xml_get_keyword(element, name, tm_color_names, &index))
        return FALSE;
    *color = (TmColor)index;
    return TRUE;
}

GStrv tm_xml_get_words(const TmXmlElement *element, const char *name)
{
    const char *text = tm_xml_get(element, name);
    return tm_split_words(text ? text : "");
}

char *tm_xml_join_lines(const char *text)
{
    GString *out = g_string_new(NULL);
    while (*text) {
        guint breaks = 0;
        for (; g_ascii_isspace(*text); text++)
            breaks += *text == '\n';
        if (out->len > 0 && *text)
            g_string_append(out, breaks > 1 ? "\n\n" : " ");
        for (; *text && !g_ascii_isspace(*text); text++)
            g_string_append_c(out, *text);
    }
    return g_string_free(out, FALSE);
}
