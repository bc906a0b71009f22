#include "app/tiles/set-form.h"

#include "app/widgets/form.h"
#include "expansions/registry.h"
#include "formats/xml/read.h"
#include "words/names.h"

#include <glib/gi18n-lib.h>

#define FORM_WIDTH 600

struct _TmSetForm {
    TmPanel parent_instance;

    TmForm *form;
};

G_DEFINE_FINAL_TYPE(TmSetForm, tm_set_form, TM_TYPE_PANEL)

/* The subject is the attribute's name. */
static char *set_attribute(const TmXmlDocument *document, const TmField *field)
{
    return tm_edit_set_attribute(document, field->subject, field->words);
}

static char *set_name_and_id(const TmXmlDocument *document, const TmField *field)
{
    return tm_edit_rename_set(document, field->words);
}

static char *set_start(const TmXmlDocument *document, const TmField *field)
{
    int left = field->numbers[0];
    TM_XML_FOREACH_CHILD (tile, document->root)
        if (tm_xml_is(tile, "tile") && !tm_xml_get(tile, "part-of") && --left == 0)
            return tm_edit_set_attribute(document, "start", tm_xml_get(tile, "id"));
    return tm_edit_set_attribute(document, "start", NULL);
}

static char *switch_rule(const TmXmlDocument *document, const TmField *field)
{
    g_auto(GStrv) rules = tm_xml_get_words(document->root, "rules");
    g_autoptr(GString) value = g_string_new(NULL);
    for (GStrv rule = rules; *rule; rule++)
        if (g_ascii_strcasecmp(*rule, field->subject) != 0)
            g_string_append_printf(value, "%s ", *rule);
    return tm_edit_set_attribute(document, "rules",
                                 g_string_append(value, field->numbers[0] ? field->subject : "")->str);
}

/* Until the set is saved, or is given an id that is not its name's. */
static gboolean id_follows_name(TmSetModel *model)
{
    const TmXmlElement *root = tm_set_model_get_xml(model)->root;
    g_autofree char *id = tm_set_id_for_name(tm_xml_get(root, "name"));
    return !tm_document_get_path(tm_set_model_get_document(model)) &&
           g_strcmp0(id, tm_xml_get(root, "id")) == 0;
}

static TmField field_for(TmSetModel *model, const char *attribute, const char *title, const char *text)
{
    return (TmField){.title = title,
                     .text = text,
                     .edit = set_attribute,
                     .subject = attribute,
                     .words = tm_xml_get(tm_set_model_get_xml(model)->root, attribute)};
}

static char *set_start_lies(const TmXmlDocument *document, const TmField *field)
{
    int lies = field->numbers[0];
    return tm_edit_set_attribute(document, "start-lies", lies ? TM_NAMES(TM_START_LIES_NAMES)[lies] : NULL);
}

static void add_start(TmForm *form, const TmTileSet *set)
{
    g_autofree const char **ids = g_new0(const char *, set->tiles->len + 2);
    TmField field = {.title = _("Start tile"), .edit = set_start};
    ids[0] = _("None");
    for (guint i = 0, count = 1; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        field.numbers[0] = tile == set->start ? (int)count : field.numbers[0];
        if (!tm_tile_is_later_part(tile))
            ids[count++] = tile->id;
    }
    tm_form_choice(form, "start", field, ids);
    if (set->start)
        tm_form_choice(form, "start-lies",
                       (TmField){.title = _("With other sets"),
                                 .edit = set_start_lies,
                                 .numbers = {(int)set->start_lies}},
                       TM_NAMES(_("The first set’s start tile"), _("Instead of the usual one"),
                                _("Beside the usual one")));
}

/* “None”, the set's own symbols, and then the other icons. Free only the array. */
static const char **list_marks(const TmXmlDocument *document)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, (gpointer)_("None"));
    TM_XML_FOREACH_CHILD (child, document->root)
        if (tm_xml_is(child, "symbol") && tm_xml_get(child, "id"))
            g_ptr_array_add(names, (gpointer)tm_xml_get(child, "id"));
    for (const char *const *icon = tm_icon_names; *icon; icon++)
        if (!g_ptr_array_find_with_equal_func(names, *icon, g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)*icon);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

static char *set_mark(const TmXmlDocument *document, const TmField *field)
{
    g_autofree const char **names = list_marks(document);
    return tm_edit_set_attribute(document, "mark", field->numbers[0] ? names[field->numbers[0]] : NULL);
}

static void add_mark(TmForm *form, TmSetModel *model)
{
    g_autofree const char **names = list_marks(tm_set_model_get_xml(model));
    const char *mark = tm_set_model_get_set(model)->mark;
    TmField field = {.title = _("Expansion mark"),
                     .text = _("Printed small on every tile, to sort the set out of the box."),
                     .edit = set_mark};
    for (int i = 1; mark && names[i]; i++)
        field.numbers[0] = g_ascii_strcasecmp(names[i], mark) == 0 ? i : field.numbers[0];
    tm_form_choice(form, "mark", field, names);
}

static void fill(TmForm *form, gpointer model)
{
    const TmTileSet *set = tm_set_model_get_set(model);
    if (!set)
        return;
    TmField name = field_for(model, "name", _("Name"), NULL);
    name.edit = id_follows_name(model) ? set_name_and_id : set_attribute;
    tm_form_group(form, "details", _("Set Details"), TM_NO_COLOR);
    tm_form_entry(form, "set_name", name);
    tm_form_entry(form, "author", field_for(model, "author", _("Author"), NULL));
    tm_form_entry(
        form, "set_id",
        field_for(
            model, "id", _("Id"),
            _("Scenarios name a tile by the set’s id and its own, as in “base/D”. An id has no spaces.")));
    tm_form_entry(form, "version", field_for(model, "version", _("Version"), NULL));
    add_start(form, set);
    add_mark(form, model);

    tm_form_group(form, "about", _("For the Rule Sheet"), TM_NO_COLOR);
    tm_form_prose(form, "description", field_for(model, "description", _("Description"), NULL));
    tm_form_prose(form, "credits",
                  field_for(model, "credits", _("Credits"), _("Whose ideas and pictures it uses")));

    tm_form_group(form, "built-in", _("Built-in Rules"), TM_NO_COLOR);
    for (const char *const *rule = tm_rules_words(TM_WORDS_RULES); *rule; rule++)
        tm_form_check(form, *rule,
                      (TmField){.title = tm_module_title(*rule),
                                .edit = switch_rule,
                                .subject = *rule,
                                .numbers = {g_strv_contains((const char *const *)set->rules, *rule)}});
}

static void answer(gpointer model, const TmField *field)
{
    tm_set_model_apply(model, field->edit(tm_set_model_get_xml(model), field));
}

static void tm_set_form_attach(TmPanel *panel, TmSetModel *model)
{
    tm_form_attach(TM_SET_FORM(panel)->form, fill, answer, model);
}

static void tm_set_form_update(TmPanel *panel, TmSetModel *model)
{
    tm_form_set_editable(TM_SET_FORM(panel)->form, tm_set_model_can_edit(model));
    tm_form_update(TM_SET_FORM(panel)->form);
}

static void tm_set_form_class_init(TmSetFormClass *class)
{
    TM_PANEL_CLASS(class)->attach = tm_set_form_attach;
    TM_PANEL_CLASS(class)->update = tm_set_form_update;
}

static void tm_set_form_init(TmSetForm *self)
{
    self->form = g_object_new(TM_TYPE_FORM, "margin-top", 8, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(ADW_TYPE_CLAMP, "maximum-size", FORM_WIDTH, "tightening-threshold",
                                   FORM_WIDTH, "child", self->form, NULL));
}
