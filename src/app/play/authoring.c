/* Notes, marks, checks and variations. */
#include "app/play/playing-private.h"
#include "app/widgets/helpers.h"

#define NOTE_HEIGHT 120
#define NOTE_WIDTH 380

/* Marks are asked for like actions, by verbs that do nothing. In the order of TmDrawingKind. */
static const TmVerb mark_verbs[] = {
    {"arrow", .params = {{"from", TM_PARAM_SPOT, TM_SLOT_SOURCE, FALSE, NULL},
                         {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}},
    {"ring", .params = {{"at", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}},
    {"label", .params = {{"at", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}},
};

static void commit_if(TmPlaying *self, const TmScenarioEdit *edit, gboolean done)
{
    if (done)
        tm_workspace_commit(self->workspace, edit);
    else
        tm_view_toast(self->view, _("Nothing can be added at a move that cannot be played"));
}

/* Asking for words */

typedef void (*TextTaker)(TmPlaying *self, const char *text);

static char *text_of(GtkWidget *field)
{
    if (GTK_IS_EDITABLE(field))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(field)));
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)), "text", &text, NULL);
    return text;
}

static void on_text_given(GObject *dialog, const char *response, TmPlaying *self)
{
    g_autofree char *text = text_of(g_object_get_data(dialog, "field"));
    const TextTaker *take = g_object_get_data(dialog, "taker");
    (*take)(self, g_strstrip(text));
}

static GtkWidget *note_field_new(const char *text, GtkWidget **field)
{
    *field = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
    gtk_widget_add_css_class(*field, "note-field");
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(*field)), text, -1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", *field, "has-frame", TRUE, "min-content-height",
                        NOTE_HEIGHT, "width-request", NOTE_WIDTH, NULL);
}

static void ask_text(TmPlaying *self, const char *heading, const char *text, gboolean is_long, TextTaker take)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(tm_view_get_window(self->view), heading, NULL));
    GtkWidget *field = NULL;
    text = text ? text : "";
    if (!is_long)
        field = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
    adw_message_dialog_set_extra_child(dialog, is_long ? note_field_new(text, &field) : field);
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "done", _("_Done"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "done", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "done");
    g_object_set_data(G_OBJECT(dialog), "field", field);
    g_object_set_data_full(G_OBJECT(dialog), "taker", g_memdup2((const void *)&take, sizeof take), g_free);
    g_signal_connect(dialog, "response::done", G_CALLBACK(on_text_given), self);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(field);
}

/* Notes and marks */

static void take_note(TmPlaying *self, const char *text)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (edit)
        commit_if(
            self, edit,
            tm_study_set_note(tm_scenario_edit_draft(edit), tm_workspace_get_step(self->workspace), text));
}

static void edit_note(TmPlaying *self)
{
    g_autofree char *notes = tm_step_notes(tm_workspace_get_step(self->workspace));
    ask_text(self, _("Note on This Step"), notes, TRUE, take_note);
}

static void ask_mark(TmPlaying *self, TmDrawingKind kind, const char *text)
{
    TmAction pattern = tm_action_new(&mark_verbs[kind]);
    tm_playing_ask(self, &pattern, kind == TM_DRAWING_ARROW, TRUE, text);
}

static void add_arrow(TmPlaying *self)
{
    ask_mark(self, TM_DRAWING_ARROW, NULL);
}

static void add_ring(TmPlaying *self)
{
    ask_mark(self, TM_DRAWING_RING, NULL);
}

static void take_label(TmPlaying *self, const char *text)
{
    if (*text)
        ask_mark(self, TM_DRAWING_LABEL, text);
}

static void add_label(TmPlaying *self)
{
    ask_text(self, _("Label on the Board"), NULL, FALSE, take_label);
}

gboolean tm_playing_add_mark(TmPlaying *self, const TmAction *action)
{
    if (action->verb->apply)
        return FALSE;
    TmDrawingKind kind = (TmDrawingKind)(action->verb - mark_verbs);
    TmSpot spots[] = {kind == TM_DRAWING_ARROW ? action->source.spot : action->target.spot,
                      action->target.spot};
    g_autofree char *text = g_strdup(self->text);
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (edit)
        commit_if(self, edit,
                  tm_study_add_mark(tm_scenario_edit_draft(edit), tm_workspace_get_timeline(self->workspace),
                                    tm_workspace_get_step(self->workspace), kind, spots, text, TM_NO_COLOR));
    return TRUE;
}

static const TmNode *last_mark(const TmStep *step)
{
    for (guint i = step->remarks ? step->remarks->len : 0; i-- > 0;)
        if (((const TmNode *)step->remarks->pdata[i])->kind == TM_NODE_MARK)
            return step->remarks->pdata[i];
    return NULL;
}

static void clear_marks(TmPlaying *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    const GPtrArray *remarks = tm_workspace_get_step(self->workspace)->remarks;
    for (guint i = 0; i < remarks->len; i++)
        if (((const TmNode *)remarks->pdata[i])->kind == TM_NODE_MARK)
            tm_study_delete(tm_scenario_edit_draft(edit), remarks->pdata[i]);
    tm_workspace_commit(self->workspace, edit);
}

/* Checks */

static void keep_result(TmPlaying *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    guint before = tm_timeline_n_checks(tm_workspace_get_timeline(self->workspace));
    commit_if(self, edit,
              tm_study_keep_result(tm_scenario_edit_draft(edit), tm_workspace_get_timeline(self->workspace),
                                   tm_workspace_get_step(self->workspace)));
    guint added = tm_timeline_n_checks(tm_workspace_get_timeline(self->workspace)) - before;
    g_autofree char *message = g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u check now keeps this result",
                                                           "%u checks now keep this result", added),
                                               added);
    if (added > 0)
        tm_view_toast(self->view, message);
}

static void keep_refused(TmPlaying *self)
{
    TmAction action = self->refused;
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    if (!tm_study_keep_refused(tm_scenario_edit_draft(edit), tm_workspace_get_timeline(self->workspace),
                               tm_workspace_get_point(self->workspace), &action)) {
        tm_view_toast(self->view, _("A scenario has no way to write this attempt"));
        return;
    }
    guint64 key = tm_workspace_get_point(self->workspace)->key;
    tm_workspace_commit(self->workspace, edit);
    const TmMove *point = tm_timeline_find_move(tm_workspace_get_timeline(self->workspace), key,
                                                tm_workspace_get_step(self->workspace)->line);
    const TmStep *step = point->step;
    while (step->next && step->next->move == point)
        step = step->next;
    tm_scenario_model_stand_at(self->model, step, point);
}

/* Variations */

static void take_name(TmPlaying *self, const char *name)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_get_step(self->workspace)->line->parent
                                         ? tm_workspace_begin_edit(self->workspace)
                                         : NULL;
    if (!edit)
        return;
    tm_study_name(tm_scenario_edit_draft(edit), tm_workspace_get_step(self->workspace)->line->node, name);
    tm_workspace_commit(self->workspace, edit);
}

static void name_variation(TmPlaying *self)
{
    ask_text(self, _("Name of the Variation"), tm_workspace_get_step(self->workspace)->line->node->text,
             FALSE, take_name);
}

/* Commits an edit that moves steps about, and goes to where the move with this key then is. */
static void commit_and_find(TmPlaying *self, const TmScenarioEdit *edit, guint64 key)
{
    tm_workspace_commit(self->workspace, edit);
    const TmMove *move = tm_timeline_find_move(tm_workspace_get_timeline(self->workspace), key, NULL);
    if (move)
        tm_scenario_model_go_to(self->model, move->step);
}

static void promote_variation(TmPlaying *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    tm_study_promote(tm_scenario_edit_draft(edit), tm_workspace_get_step(self->workspace)->line->node);
    commit_and_find(self, edit, tm_workspace_get_step(self->workspace)->line->end->key);
}

static void delete_variation(TmPlaying *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    const TmLine *line = tm_workspace_get_step(self->workspace)->line;
    guint fork = line->first->previous->index;
    tm_study_delete(tm_scenario_edit_draft(edit), line->node);
    tm_workspace_commit(self->workspace, edit);
    tm_scenario_model_go_to(self->model, tm_timeline_step(tm_workspace_get_timeline(self->workspace), fork));
}

/* What was written for the step. One that comes of a turn's end goes with the turn's last action. */
static const TmNode *cause_of(const TmStep *step)
{
    if (step->kind == TM_STEP_NOTE && step->remarks)
        return step->remarks->pdata[0];
    for (const TmStep *earlier = step; earlier && earlier->node && earlier->turn == step->turn;
         earlier = earlier->previous)
        if (step->node->kind == TM_NODE_TURN && earlier->node->parent == step->node &&
            earlier->node->kind == TM_NODE_ACTION)
            return earlier->node;
    return step->node;
}

static void delete_from_here(TmPlaying *self)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    const TmNode *cause = cause_of(tm_workspace_get_step(self->workspace));
    const TmStep *first = tm_workspace_get_step(self->workspace);
    for (const TmStep *step = first; step->previous; step = step->previous)
        first = step->node == cause ? step : first;
    guint before = first->previous ? first->previous->index : 0;
    tm_study_delete(tm_scenario_edit_draft(edit), cause);
    tm_workspace_commit(self->workspace, edit);
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    tm_scenario_model_go_to(self->model,
                            tm_timeline_step(timeline, MIN(before, tm_timeline_n_steps(timeline) - 1)));
}

void tm_playing_update_authoring(TmPlaying *self)
{
    static const char *const remarks[] = {"note", "arrow", "ring", "label", "keep-result"};
    static const char *const variations[] = {"name-variation", "promote-variation", "delete-variation"};
    const TmStep *step = tm_workspace_get_step(self->workspace);
    for (guint i = 0; i < G_N_ELEMENTS(remarks); i++)
        tm_action_set_enabled(self->actions, remarks[i], step && step->kind != TM_STEP_ILLEGAL);
    for (guint i = 0; i < G_N_ELEMENTS(variations); i++)
        tm_action_set_enabled(self->actions, variations[i], step && step->line->parent);
    tm_action_set_enabled(self->actions, "clear-marks", step && last_mark(step));
    tm_action_set_enabled(self->actions, "delete-from-here", step && step->node);
}

void tm_playing_add_authoring(TmPlaying *self)
{
    static const TmPlayCommand commands[] = {
        {"note", edit_note},
        {"arrow", add_arrow},
        {"ring", add_ring},
        {"label", add_label},
        {"clear-marks", clear_marks},
        {"keep-result", keep_result},
        {"keep-refused", keep_refused},
        {"name-variation", name_variation},
        {"promote-variation", promote_variation},
        {"delete-variation", delete_variation},
        {"delete-from-here", delete_from_here},
    };
    tm_playing_add_commands(self, commands, G_N_ELEMENTS(commands));
}
