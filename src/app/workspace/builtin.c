#include "app/workspace/builtin.h"

#include "formats/course/builtin.h"
#include "formats/puzzles.h"
#include "formats/scenario/builtin.h"
#include "formats/tileset/builtin.h"

TmDocument *tm_open_builtin(const char *id)
{
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    if (tm_builtin_tile_set_text(id))
        return tm_document_new_read_only(TM_FILE_TILE_SET, name, tm_builtin_tile_set_text(id));
    g_autofree char *text = tm_builtin_scenario_text(id);
    if (g_strv_contains(tm_builtin_course_ids(), id)) {
        g_autofree char *course = tm_builtin_course_text(id);
        return tm_document_new_read_only(TM_FILE_COURSE, id, course);
    }
    if (!text)
        text = tm_builtin_puzzle_text(id);
    return text ? tm_document_new_read_only(TM_FILE_SCENARIO, name, text) : NULL;
}

void tm_open_builtin_action(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    g_autoptr(TmDocument) document = tm_open_builtin(g_variant_get_string(parameter, NULL));
    if (document)
        tm_view_request_open(view, document);
}
