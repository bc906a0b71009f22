#include "formats/puzzles.h"

#include "formats/scenario/read.h"
#include "formats/xml/translate.h"

#include <gio/gio.h>

#define RESOURCES "/org/tilemoot/Tilemoot/"
#define FOLDER "puzzles/"

typedef struct {
    char *id;
    TmDifficulty difficulty;
    guint n_sets;
} Listed;

char *tm_builtin_puzzle_text(const char *id)
{
    g_autofree char *path = g_strconcat(RESOURCES, id, ".xml", NULL);
    return g_str_has_prefix(id, FOLDER) ? tm_xml_translate_resource(path) : NULL;
}

TmScenario *tm_builtin_puzzle(const char *id, TmProblems *problems)
{
    g_autofree char *text = tm_builtin_puzzle_text(id);
    g_autofree char *file = g_strconcat(id, ".xml", NULL);
    return text ? tm_scenario_read_text(text, file, NULL, problems) : NULL;
}

static int compare_listed(gconstpointer first, gconstpointer second)
{
    const Listed *a = first;
    const Listed *b = second;
    if (a->difficulty != b->difficulty)
        return (int)a->difficulty - (int)b->difficulty;
    return a->n_sets != b->n_sets ? (int)a->n_sets - (int)b->n_sets : strcmp(a->id, b->id);
}

GStrv tm_builtin_puzzle_ids(void)
{
    g_auto(GStrv) names =
        g_resources_enumerate_children(RESOURCES FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Listed));
    for (GStrv name = names; name && *name; name++) {
        char *id = g_strdup_printf(FOLDER "%.*s", (int)(strlen(*name) - strlen(".xml")), *name);
        g_autoptr(TmScenario) scenario = tm_builtin_puzzle(id, NULL);
        Listed listed = {id, scenario->puzzle.difficulty, scenario->uses->len};
        g_array_append_val(puzzles, listed);
    }
    g_array_sort(puzzles, compare_listed);
    GStrv ids = g_new0(char *, puzzles->len + 1);
    for (guint i = 0; i < puzzles->len; i++)
        ids[i] = g_array_index(puzzles, Listed, i).id;
    return ids;
}
