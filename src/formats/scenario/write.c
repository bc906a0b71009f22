#include "formats/scenario/write.h"

#include "formats/scenario/outline.h"

char *tm_scenario_write(const TmScenario *scenario)
{
    g_autoptr(TmTag) outline = tm_scenario_outline(scenario);
    return tm_tag_write_document(outline);
}

char *tm_scenario_write_line(const TmNode *line)
{
    GString *text = g_string_new(NULL);
    g_autoptr(TmTag) outline = tm_line_outline(line);
    for (guint i = 0; i < tm_tag_n_children(outline); i++) {
        g_autofree char *fragment = tm_tag_write_fragment(outline->children->pdata[i]);
        g_string_append_printf(text, "%s\n", g_strchomp(fragment));
    }
    return g_string_free(text, FALSE);
}
