#include "formats/xml/edit.h"

#include "formats/xml/layout.h"
#include "formats/xml/tag.h"

#include <string.h>

typedef struct {
    TmXmlRange range;
    char *text;
    guint order; /* Among insertions at one place */
} Change;

#define LAST_IN_ORDER G_MAXUINT

struct TmXmlEdit {
    const TmXmlDocument *document;
    GArray *changes;
    GHashTable
        *opened; /* The elements without children that have been given some; NULL while there are none */
};

static void clear_change(gpointer change)
{
    g_free(((Change *)change)->text);
}

TmXmlEdit *tm_xml_edit_new(const TmXmlDocument *document)
{
    TmXmlEdit *edit = g_new0(TmXmlEdit, 1);
    edit->document = document;
    edit->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(edit->changes, clear_change);
    return edit;
}

void tm_xml_edit_free(TmXmlEdit *edit)
{
    g_array_unref(edit->changes);
    g_clear_pointer(&edit->opened, g_hash_table_unref);
    g_free(edit);
}

/* Takes over `text`. */
static Change *add_change(TmXmlEdit *edit, guint32 start, guint32 end, char *text)
{
    Change change = {.range = {start, end}, .order = edit->changes->len};
    change.text = text;
    g_array_append_val(edit->changes, change);
    return &g_array_index(edit->changes, Change, edit->changes->len - 1);
}

static gboolean is_self_closing(const TmXmlElement *element)
{
    return element->content.end == element->range.end;
}

static guint32 skip_back_spaces(const TmXmlDocument *document, guint32 offset)
{
    while (g_ascii_isspace(document->text[offset - 1]))
        offset--;
    return offset;
}

/* Just after the start tag's last attribute, or its name. */
static guint32 end_of_attributes(const TmXmlElement *element)
{
    return skip_back_spaces(element->document, element->content.start - (is_self_closing(element) ? 2 : 1));
}

static char *escape(const char *text, char quote)
{
    GString *escaped = g_string_new(NULL);
    tm_xml_append_escaped(escaped, text, quote);
    return g_string_free(escaped, FALSE);
}

static void add_attribute(TmXmlEdit *edit, const TmXmlElement *element, const char *name, const char *value)
{
    const TmXmlElement *model = element->n_attributes > 0 ? element : edit->document->root;
    char quote = '"';
    if (model->n_attributes > 0)
        quote = edit->document->text[model->attributes[0].value_range.end];
    g_autofree char *escaped = escape(value, quote);
    guint32 place = end_of_attributes(element);
    add_change(edit, place, place, g_strdup_printf(" %s=%c%s%c", name, quote, escaped, quote));
}

void tm_xml_edit_set(TmXmlEdit *edit, const TmXmlElement *element, const char *name, const char *value)
{
    const TmXmlAttribute *old = tm_xml_attribute(element, name);
    if (!old && value)
        add_attribute(edit, element, name, value);
    else if (old && !value)
        add_change(edit, skip_back_spaces(edit->document, old->range.start), old->range.end, g_strdup(""));
    else if (old && !g_str_equal(old->value, value))
        add_change(edit, old->value_range.start, old->value_range.end,
                   escape(value, edit->document->text[old->value_range.end]));
}

static void change_name(TmXmlEdit *edit, guint32 start, const char *old_name, const char *name)
{
    add_change(edit, start, start + (guint32)strlen(old_name), g_strdup(name));
}

void tm_xml_edit_rename(TmXmlEdit *edit, const TmXmlElement *element, const char *attribute, const char *name)
{
    if (attribute) {
        const TmXmlAttribute *old = tm_xml_attribute(element, attribute);
        if (old)
            change_name(edit, old->range.start, old->name, name);
        return;
    }
    change_name(edit, element->range.start + 1, element->name, name);
    if (!is_self_closing(element))
        change_name(edit, element->content.end + 2, element->name, name);
}

/* Where content goes. In <a/> that is before the “>”, which becomes the end of a closing tag. */
static guint32 end_of_content(const TmXmlElement *element)
{
    return is_self_closing(element) ? element->range.end - 1 : element->content.end;
}

/* Makes room for content in an element, once, with `trailer` between it and the closing tag. */
static void open_up(TmXmlEdit *edit, const TmXmlElement *element, const char *trailer)
{
    if (!edit->opened)
        edit->opened = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_add(edit->opened, (gpointer)element))
        return;
    guint32 place = end_of_content(element);
    GString *closing = g_string_new(trailer);
    if (is_self_closing(element)) {
        add_change(edit, end_of_attributes(element), place, g_strdup(">"));
        g_string_append_printf(closing, "</%.*s", (int)strlen(element->name),
                               edit->document->text + element->range.start + 1);
    }
    add_change(edit, place, place, g_string_free(closing, FALSE))->order = LAST_IN_ORDER;
}

void tm_xml_edit_set_text(TmXmlEdit *edit, const TmXmlElement *element, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(NULL);
    tm_xml_append_escaped(escaped, text, 0);
    g_string_replace(escaped, "\n", edit->document->line_end, 0);
    open_up(edit, element, "");
    guint32 end = end_of_content(element);
    add_change(edit, MIN(element->content.start, end), end, g_strdup(escaped->str));
}

/* Whether whole lines can go in before `before`, or last. If so, gives the place. */
static gboolean find_line_for(const TmXmlElement *parent, const TmXmlElement *before, guint32 *place)
{
    if (before)
        return tm_xml_commented_start(before, place);
    return !is_self_closing(parent) && tm_xml_starts_line(parent->document, parent->content.end, place);
}

void tm_xml_edit_insert(TmXmlEdit *edit, const TmXmlElement *parent, const TmXmlElement *before,
                        const char *xml)
{
    const char *line_end = edit->document->line_end;
    g_autofree char *indent = tm_xml_child_indent(parent);
    g_autofree char *fitted = tm_xml_fit_fragment(edit->document, xml, indent);
    guint32 place = before ? before->range.start : end_of_content(parent);
    if (find_line_for(parent, before, &place)) {
        add_change(edit, place, place, g_strconcat(indent, fitted, line_end, NULL));
    } else if (parent->first_child) {
        add_change(edit, place, place, g_steal_pointer(&fitted));
    } else {
        g_autofree char *outer = tm_xml_indent(parent);
        g_autofree char *trailer = g_strconcat(line_end, outer, NULL);
        open_up(edit, parent, trailer);
        add_change(edit, place, place, g_strconcat(line_end, indent, fitted, NULL));
    }
}

void tm_xml_edit_replace(TmXmlEdit *edit, const TmXmlElement *element, const char *xml)
{
    g_autofree char *indent = tm_xml_indent(element);
    add_change(edit, element->range.start, element->range.end,
               tm_xml_fit_fragment(edit->document, xml, indent));
}

void tm_xml_edit_remove(TmXmlEdit *edit, const TmXmlElement *element)
{
    TmXmlRange range;
    if (!tm_xml_element_lines(element, &range))
        range = element->range;
    add_change(edit, range.start, range.end, g_strdup(""));
}

void tm_xml_edit_move(TmXmlEdit *edit, const TmXmlElement *element, const TmXmlElement *before)
{
    if (before == element || before == element->next)
        return;
    TmXmlRange lines;
    guint32 place = 0;
    if (tm_xml_commented_lines(element, &lines) && find_line_for(element->parent, before, &place)) {
        add_change(edit, lines.start, lines.end, g_strdup(""));
        add_change(edit, place, place,
                   g_strndup(edit->document->text + lines.start, lines.end - lines.start));
        return;
    }
    g_autofree char *source = tm_xml_element_source(element);
    tm_xml_edit_remove(edit, element);
    tm_xml_edit_insert(edit, element->parent, before, source);
}

static int compare_numbers(guint a, guint b)
{
    return (a > b) - (a < b);
}

/* At one place: insertions in order, then the widest replacement, and of equal ones the latest. */
static int compare_changes(gconstpointer first, gconstpointer second)
{
    const Change *a = first;
    const Change *b = second;
    if (a->range.start != b->range.start)
        return compare_numbers(a->range.start, b->range.start);
    gboolean a_inserts = a->range.start == a->range.end;
    gboolean b_inserts = b->range.start == b->range.end;
    if (a_inserts || b_inserts)
        return a_inserts && b_inserts ? compare_numbers(a->order, b->order) : b_inserts - a_inserts;
    if (a->range.end != b->range.end)
        return compare_numbers(b->range.end, a->range.end);
    return compare_numbers(b->order, a->order);
}

TmSplice tm_xml_edit_to_splice(TmXmlEdit *edit)
{
    g_array_sort(edit->changes, compare_changes);
    GString *text = g_string_new(NULL);
    guint32 start = edit->changes->len > 0 ? g_array_index(edit->changes, Change, 0).range.start : 0;
    guint32 end = start;
    for (guint i = 0; i < edit->changes->len; i++) {
        const Change *change = &g_array_index(edit->changes, Change, i);
        if (change->range.start < end)
            continue;
        g_string_append_len(text, edit->document->text + end, change->range.start - end);
        g_string_append(text, change->text);
        end = change->range.end;
    }
    return (TmSplice){start, end, g_string_free(text, FALSE)};
}

char *tm_xml_edit_apply(TmXmlEdit *edit)
{
    TmSplice splice = tm_xml_edit_to_splice(edit);
    char *text = tm_splice_apply(&splice, edit->document->text);
    g_free(splice.text);
    return text;
}

char *tm_xml_edit_apply_if_changed(TmXmlEdit *edit)
{
    g_autofree char *text = tm_xml_edit_apply(edit);
    return g_str_equal(text, edit->document->text) ? NULL : g_steal_pointer(&text);
}
