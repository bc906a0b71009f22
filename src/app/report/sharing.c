#include "app/report/sharing.h"

#include "app/document/registry.h"
#include "formats/scenario/write.h"
#include "reports/words.h"

/* The copy is kept for good, as the scenario may be saved. */
static gboolean pin_set(TmUse *use, const char *text, GError **error)
{
    g_autofree char *present = g_path_is_absolute(use->file) ? tm_registry_read_text(use->file, NULL) : NULL;
    if (g_strcmp0(present, text) == 0)
        return TRUE;
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tilemoot", "reported-sets", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *name = g_strdup_printf("%.16s.xml", digest);
    g_free(use->file);
    use->file = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return tm_file_save_xml(use->file, text, error);
}

static void go_to_note(TmView *view, TmDocument *document)
{
    TmScenarioModel *model = tm_workspace_get_scenario(tm_view_get_workspace(view));
    TmTimeline *timeline =
        tm_scenario_model_get_document(model) == document ? tm_scenario_model_get_timeline(model) : NULL;
    for (guint i = 0; timeline && i < tm_timeline_n_steps(timeline); i++)
        if (tm_timeline_step(timeline, i)->remarks)
            tm_scenario_model_go_to(model, tm_timeline_step(timeline, i));
}

void tm_report_open_game(TmView *view, const TmBalance *balance, const TmNotable *notable,
                         const char *set_text, const char *other_text)
{
    g_autoptr(TmScenario) scenario = tm_balance_replay(balance, notable);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < scenario->uses->len; i++) {
        TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        const TmUse *own = tm_setup_find_set(balance->setups[TM_AFTER], use->set->id);
        if (use->file && !pin_set(use, own && own->set == use->set ? set_text : other_text, &error)) {
            tm_view_toast(view, error->message);
            return;
        }
    }
    g_autofree char *name = g_strconcat(notable->id, ".xml", NULL);
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_SCENARIO, name, text);
    tm_view_request_open(view, document);
    go_to_note(view, document);
}
