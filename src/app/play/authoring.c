/* Notes, marks, checks and variations. */
#include "app/play/playing-private.h"
#include "app/widgets/helpers.h"
#include "words/marks.h"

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

static void on_text_given(GObject *dialog, const char *response, TmPlaying *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(g_object_get_data(dialog, "field")));
    const TextTaker *take = g_object_get_data(dialog, "taker");
    (*take)(self, g_strstrip(text));
}

static void ask_text(TmPlaying *self, const char *heading, const char *text, TextTaker take)
{
    GtkWidget *field =
        g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "activates-default", TRUE, NULL);
    AdwMessageDialog *dialog = tm_ask(self->view, heading, NULL, field, "done", _("_Done"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
    g_object_set_data(G_OBJECT(dialog), "field", field);
    g_object_set_data_full(G_OBJECT(dialog), "taker", g_memdup2((const void *)&take, sizeof take), g_free);
    g_signal_connect(dialog, "response::done", G_CALLBACK(on_text_given), self);
    gtk_widget_grab_focus(field);
}

/* Notes and marks */

static void edit_note(TmPlaying *self)
{
    tm_note_editor_present(self->note_editor);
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
    ask_text(self, _("Label on the Board"), NULL, take_label);
}

static gboolean is_same_end(TmMarkEnd a, TmMarkEnd b)
{
    return tm_spot_equal(a.spot, b.spot) && g_strcmp0(a.token, b.token) == 0;
}

/* Gives how many the remark has. */
static guint find_ends(TmPlaying *self, const TmNode *remark, TmMarkEnd ends[2])
{
    const TmGame *game = tm_scenario_model_get_game(self->model);
    TmSpot spots[2];
    guint count = remark->kind == TM_NODE_MARK ? tm_drawing_spots(&remark->drawing, game, spots) : 0;
    for (guint end = 0; end < count; end++)
        ends[end] = (TmMarkEnd){spots[end], tm_drawing_look(&remark->drawing, game, end)};
    return count;
}

/* The step's mark that is drawn just so, or NULL. */
static const TmNode *find_mark(TmPlaying *self, TmDrawingKind kind, const TmMarkEnd *ends)
{
    const GPtrArray *remarks = tm_workspace_get_step(self->workspace)->remarks;
    for (guint i = 0; remarks && kind != TM_DRAWING_LABEL && i < remarks->len; i++) {
        const TmNode *mark = remarks->pdata[i];
        TmMarkEnd drawn[2];
        guint count = find_ends(self, mark, drawn);
        if (count > 0 && mark->drawing.kind == kind && is_same_end(drawn[0], ends[0]) &&
            is_same_end(drawn[count - 1], ends[1]))
            return mark;
    }
    return NULL;
}

static TmColor chosen_color(TmPlaying *self)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(tm_action_find(self->actions, "mark-color")));
    return (TmColor)MIN(g_variant_get_uint32(state), TM_NO_COLOR);
}

/* Drawing a mark again gives it the chosen colour, or takes it away if it has that already. */
static void draw_mark(TmPlaying *self, TmDrawingKind kind, const TmMarkEnd *ends, const char *text)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    TmScenario *draft = tm_scenario_edit_draft(edit);
    const TmNode *same = find_mark(self, kind, ends);
    if (same && same->drawing.color == chosen_color(self))
        tm_study_delete(draft, same);
    else if (same)
        tm_scenario_find_node(draft, same)->drawing.color = chosen_color(self);
    commit_if(self, edit,
              same || tm_study_add_mark(draft, tm_workspace_get_timeline(self->workspace),
                                        tm_workspace_get_step(self->workspace), kind, ends, text,
                                        chosen_color(self)));
}

gboolean tm_playing_add_mark(TmPlaying *self, const TmPick *pick)
{
    const TmAction *action = &pick->action;
    if (action->verb->apply)
        return FALSE;
    TmDrawingKind kind = (TmDrawingKind)(action->verb - mark_verbs);
    TmMarkEnd tail = {action->source.spot, pick->source_token}, head = {action->target.spot, pick->token};
    TmMarkEnd ends[] = {kind == TM_DRAWING_ARROW ? tail : head, head};
    g_autofree char *text = g_strdup(self->text);
    draw_mark(self, kind, ends, text);
    return TRUE;
}

static void remove_mark(GSimpleAction *action, GVariant *index, gpointer data)
{
    TmPlaying *self = data;
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    const GPtrArray *remarks = edit ? tm_workspace_get_step(self->workspace)->remarks : NULL;
    if (!remarks || g_variant_get_uint32(index) >= remarks->len)
        return;
    tm_study_delete(tm_scenario_edit_draft(edit), remarks->pdata[g_variant_get_uint32(index)]);
    tm_workspace_commit(self->workspace, edit);
}

/* A drag with the right button draws an arrow, and one with the left moves an arrow's end */

static TmMarkEnd end_at(const TmBoardHit *hit)
{
    return hit->on_piece ? (TmMarkEnd){hit->piece, hit->token} : (TmMarkEnd){hit->spot, hit->symbol};
}

static gboolean grab_arrow_end(TmPlaying *self, TmMarkEnd grabbed)
{
    const GPtrArray *remarks = tm_workspace_get_step(self->workspace)->remarks;
    for (guint i = remarks ? remarks->len : 0; i-- > 0;) {
        const TmNode *mark = remarks->pdata[i];
        TmMarkEnd ends[2];
        if (find_ends(self, mark, ends) != 2)
            continue;
        for (guint end = 0; end < 2; end++)
            if (tm_spot_equal(ends[end].spot, grabbed.spot) &&
                (!ends[end].token || is_same_end(ends[end], grabbed))) {
                self->drag = (TmArrowDrag){TRUE, {ends[0], ends[1]}, end, mark->drawing.color};
                return TRUE;
            }
    }
    return FALSE;
}

static gboolean on_grabbed(TmPlaying *self, const TmBoardHit *hit, guint button)
{
    self->drag.active = FALSE;
    if (!g_action_get_enabled(G_ACTION(tm_action_find(self->actions, "arrow"))) ||
        tm_scenario_model_get_barrier(self->model) == tm_workspace_get_step(self->workspace))
        return FALSE;
    if (button == GDK_BUTTON_SECONDARY)
        self->drag = (TmArrowDrag){TRUE, {end_at(hit), end_at(hit)}, 1, chosen_color(self)};
    return self->drag.active || (button == GDK_BUTTON_PRIMARY && grab_arrow_end(self, end_at(hit)));
}

/* The arrow's ends with the pointer there. FALSE if that is no arrow. */
static gboolean dragged_ends(const TmArrowDrag *drag, const TmBoardHit *hit, TmMarkEnd *ends)
{
    if (!drag->active || !hit)
        return FALSE;
    ends[drag->held] = end_at(hit);
    ends[!drag->held] = drag->ends[!drag->held];
    return !is_same_end(ends[0], ends[1]);
}

static void on_hovered(TmPlaying *self, TmBoardView *board)
{
    TmMarkEnd ends[2];
    if (!dragged_ends(&self->drag, tm_board_view_get_hover(board), ends))
        return;
    TmScene *overlay = tm_scene_new();
    TmMark *arrow = tm_mark_arrow(overlay, TM_MARK_ARROW, ends[0].spot, ends[1].spot, NULL);
    arrow->aimed_at[0] = ends[0].token;
    arrow->aimed_at[1] = ends[1].token;
    arrow->drawn = TRUE;
    arrow->color = self->drag.color;
    tm_board_view_set_overlay(board, overlay);
}

static void move_arrow(TmPlaying *self, const TmNode *arrow, const TmMarkEnd *ends)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    if (!edit)
        return;
    gboolean added = tm_study_add_mark(
        tm_scenario_edit_draft(edit), tm_workspace_get_timeline(self->workspace),
        tm_workspace_get_step(self->workspace), TM_DRAWING_ARROW, ends, arrow->text, arrow->drawing.color);
    tm_study_delete(tm_scenario_edit_draft(edit), arrow);
    commit_if(self, edit, added);
}

static void on_dropped(TmPlaying *self, const TmBoardHit *hit)
{
    TmArrowDrag drag = self->drag;
    TmMarkEnd ends[2];
    if (!drag.active)
        return;
    self->drag.active = FALSE;
    tm_stage_restore_overlay(self->stage);
    if (!tm_workspace_get_step(self->workspace) || !dragged_ends(&drag, hit, ends))
        return;
    const TmNode *grabbed = find_mark(self, TM_DRAWING_ARROW, drag.ends);
    if (!grabbed)
        draw_mark(self, TM_DRAWING_ARROW, ends, NULL);
    else if (!find_mark(self, TM_DRAWING_ARROW, ends))
        move_arrow(self, grabbed, ends);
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
             take_name);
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
    g_action_map_add_action_entries(
        self->actions, &(GActionEntry){.name = "remove-mark", .activate = remove_mark, .parameter_type = "u"},
        1, self);
    g_autoptr(GSimpleAction) color =
        g_simple_action_new_stateful("mark-color", G_VARIANT_TYPE_UINT32, g_variant_new_uint32(TM_NO_COLOR));
    g_action_map_add_action(self->actions, G_ACTION(color));
    g_signal_connect_swapped(self->board, "grabbed", G_CALLBACK(on_grabbed), self);
    g_signal_connect_swapped(self->board, "hovered", G_CALLBACK(on_hovered), self);
    g_signal_connect_swapped(self->board, "dropped", G_CALLBACK(on_dropped), self);
}
