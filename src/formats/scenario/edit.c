#include "formats/scenario/edit.h"

#include "formats/scenario/outline.h"
#include "formats/xml/edit.h"

struct TmScenarioEdit {
    TmXmlDocument *document;
    TmScenario *draft;
    TmTag *original;
};

TmScenarioEdit *tm_scenario_edit_new(const char *text, const char *file, const TmSetLoader *loader)
{
    TmXmlDocument *document = tm_scenario_parse(text, file, NULL);
    if (!document)
        return NULL;
    TmScenarioEdit *edit = g_new(TmScenarioEdit, 1);
    edit->document = document;
    edit->draft = tm_scenario_read_document(document, loader);
    edit->original = tm_scenario_outline(edit->draft);
    return edit;
}

void tm_scenario_edit_free(TmScenarioEdit *edit)
{
    tm_tag_free(edit->original);
    tm_scenario_unref(edit->draft);
    tm_xml_document_free(edit->document);
    g_free(edit);
}

TmScenario *tm_scenario_edit_draft(const TmScenarioEdit *edit)
{
    return edit->draft;
}

char *tm_scenario_edit_apply(const TmScenarioEdit *edit)
{
    g_autoptr(TmXmlEdit) xml = tm_xml_edit_new(edit->document);
    g_autoptr(TmTag) changed = tm_scenario_outline(edit->draft);
    tm_xml_edit_patch(xml, edit->document->root, edit->original, changed);
    return tm_xml_edit_apply(xml);
}
