#include "formats/scenario/builtin.h"

#include "base/spelling.h"
#include "formats/scenario/read.h"
#include "formats/xml/translate.h"

#include <gio/gio.h>
#include <stdlib.h>

/* `folder` is empty, or ends in a slash. */
static void add_folder(GStrvBuilder *builder, const char *folder)
{
    g_autofree char *path = g_strconcat(TM_SCENARIO_RESOURCES, folder, NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *id = g_strconcat(folder, *name, NULL);
        if (g_str_has_suffix(id, "/")) {
            add_folder(builder, id);
        } else if (g_str_has_suffix(id, ".xml")) {
            id[strlen(id) - strlen(".xml")] = '\0';
            g_strv_builder_add(builder, id);
        }
    }
}

GStrv tm_builtin_scenario_ids(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    add_folder(builder, "");
    GStrv ids = g_strv_builder_end(builder);
    qsort((void *)ids, g_strv_length(ids), sizeof *ids, tm_compare_strings);
    return ids;
}

char *tm_builtin_scenario_text(const char *id)
{
    g_autofree char *path = g_strconcat(TM_SCENARIO_RESOURCES, id, ".xml", NULL);
    return tm_xml_translate_resource(path);
}

TmScenario *tm_builtin_scenario(const char *id, TmProblems *problems)
{
    g_autofree char *text = tm_builtin_scenario_text(id);
    g_autofree char *file = g_strconcat(id, ".xml", NULL);
    return text ? tm_scenario_read_text(text, file, NULL, problems) : NULL;
}
