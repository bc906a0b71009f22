#include "app/lab.h"

#include "app/shell/window.h"

TmTestLab tm_test_lab_new(int width, int height)
{
    GtkWindow *window = tm_test_window_new(width, height);
    return (TmTestLab){window, tm_workspace_get_scenario(tm_window_get_workspace(TM_WINDOW(window)))};
}

void tm_test_lab_close(const TmTestLab *lab)
{
    tm_document_discard_draft(tm_test_lab_document(lab));
    tm_test_window_free(lab->window);
}

void tm_test_lab_open_text(const TmTestLab *lab, const char *name, const char *text)
{
    g_autofree char *path = tm_test_scratch_file(name, text);
    tm_test_window_open(lab->window, path);
}

TmDocument *tm_test_lab_document(const TmTestLab *lab)
{
    return tm_scenario_model_get_document(lab->model);
}

const TmStep *tm_test_lab_step(const TmTestLab *lab)
{
    return tm_scenario_model_get_step(lab->model);
}

TmTimeline *tm_test_lab_timeline(const TmTestLab *lab)
{
    return tm_scenario_model_get_timeline(lab->model);
}

TmBoardView *tm_test_lab_board(const TmTestLab *lab)
{
    return TM_BOARD_VIEW(tm_test_find(lab->window, "board"));
}

guint tm_test_lab_count_rows(const TmTestLab *lab)
{
    return g_list_model_get_n_items(
        G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(tm_test_find(lab->window, "list")))));
}
