#include "app/play/note-editor.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/live-entry.h"
#include "explain/move.h"
#include "scenario/study.h"
#include "words/declared-names.h"
#include "words/text.h"

#define PAUSE_MS 700

struct _TmNoteEditor {
    AdwBin parent_instance;

    GtkTextView *note_field;
    GtkBox *swatches;
    GtkBox *marks;

    TmWorkspace *workspace;
    char *typed; /* What has yet to go into the scenario, or NULL; */
    guint index; /* and the step that it is for */
    guint timer;
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(TmNoteEditor, tm_note_editor, ADW_TYPE_BIN)

static void flush(gpointer data)
{
    TmNoteEditor *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_autofree char *text = g_steal_pointer(&self->typed);
    if (!text || !tm_workspace_get_timeline(self->workspace))
        return;
    self->filling = TRUE;
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self->workspace);
    const TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    if (edit && self->index < tm_timeline_n_steps(timeline) &&
        tm_study_set_note(tm_scenario_edit_draft(edit), tm_timeline_step(timeline, self->index), text))
        tm_workspace_commit(self->workspace, edit);
    else if (edit)
        tm_workspace_say(self->workspace, _("Nothing can be added at a move that cannot be played"));
    self->filling = FALSE;
}

static void flush_after(TmNoteEditor *self, guint milliseconds)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->typed)
        self->timer = g_timeout_add_once(milliseconds, flush, self);
}

/* Not at once: whoever has moved the step or the focus may still be using the timeline. */
static void flush_soon(TmNoteEditor *self)
{
    flush_after(self, 0);
}

static void on_typed(TmNoteEditor *self, GtkTextBuffer *buffer)
{
    const TmStep *step = tm_workspace_get_step(self->workspace);
    if (self->filling || !step)
        return;
    g_free(self->typed);
    g_object_get(buffer, "text", &self->typed, NULL);
    self->index = step->index;
    flush_after(self, PAUSE_MS);
}

static void close_editor(TmNoteEditor *self)
{
    flush(self);
    gtk_stack_set_visible_child_name(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), "browse");
}

static gboolean on_key(TmNoteEditor *self, guint key)
{
    gboolean done = key == GDK_KEY_Escape;
    if (done)
        close_editor(self);
    return done;
}

/* Marks */

/* The token or symbol that one end of a mark is on, or else its place. */
static char *describe_end(const TmGame *game, const TmDrawing *drawing, guint end, TmSpot spot)
{
    if (!tm_drawing_look(drawing, game, end))
        return tm_explain_spot(game, spot);
    const char *id = drawing->tokens[end];
    const TmTile *tile = tm_game_tile_at(game, spot.cell).tile;
    g_autofree char *title =
        tm_text_capitalize(tile && tm_tile_has_symbol(tile, id) ? tm_declared_name(tile->set, id, FALSE)
                                                                : tm_token_title_in(tm_game_rules(game), id));
    g_autofree char *cell = tm_cell_format(spot.cell);
    return g_strdup_printf(_("%1$s at %2$s"), title, cell);
}

static char *describe_mark(const TmGame *game, const TmNode *mark)
{
    TmSpot spots[2] = {TM_NOWHERE, TM_NOWHERE};
    guint count = tm_drawing_spots(&mark->drawing, game, spots);
    g_autofree char *at =
        count > 0 ? describe_end(game, &mark->drawing, 0, spots[0]) : g_strdup(mark->drawing.at);
    g_autofree char *to = count > 1 ? describe_end(game, &mark->drawing, 1, spots[1]) : NULL;
    if (to)
        return g_strdup_printf("%s → %s", at, to);
    return mark->drawing.kind == TM_DRAWING_LABEL ? g_strdup_printf(_("“%s”"), mark->text)
                                                  : g_steal_pointer(&at);
}

static GtkWidget *mark_row_new(const TmGame *game, const TmNode *mark)
{
    static const char *const icons[] = {"tm-arrow-symbolic", "tm-ring-symbolic", "tm-label-symbolic"};
    g_autofree char *words = describe_mark(game, mark);
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *label = tm_label_new(words, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, "action-target", g_variant_new_uint32(0),
                                     "action-name", "lab.remove-mark", NULL);
    g_object_set(label, "hexpand", TRUE, "max-width-chars", 1, NULL);
    tm_widget_describe(button, _("Remove This Mark"));
    gtk_box_append(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", icons[mark->drawing.kind],
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(row, label);
    gtk_box_append(row, button);
    return GTK_WIDGET(row);
}

static void add_swatches(TmNoteEditor *self)
{
    for (guint i = 0; i <= TM_N_COLORS; i++) {
        TmColor color = i == 0 ? TM_NO_COLOR : (TmColor)(i - 1);
        GtkWidget *swatch = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "name",
                                         i == 0 ? "usual-ink" : tm_color_names[color], "action-target",
                                         g_variant_new_uint32(color), "action-name", "lab.mark-color", NULL);
        gtk_widget_add_css_class(swatch, "swatch");
        gtk_widget_add_css_class(swatch, gtk_widget_get_name(swatch));
        tm_widget_describe(swatch, i == 0 ? _("The Usual Colours: Navy Arrows, Orange Rings")
                                          : tm_color_title(color));
        gtk_box_append(self->swatches, swatch);
    }
}

/* The rows outlast the saving of this step's note, which the press on one of their buttons brings about. */
static void list_marks(TmNoteEditor *self, const TmStep *step)
{
    if (!self->filling)
        tm_box_clear(self->marks);
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->marks));
    for (guint i = 0; step->remarks && i < step->remarks->len; i++) {
        if (((const TmNode *)step->remarks->pdata[i])->kind != TM_NODE_MARK)
            continue;
        if (!row) {
            row = mark_row_new(tm_timeline_game(tm_workspace_get_timeline(self->workspace), step),
                               step->remarks->pdata[i]);
            gtk_box_append(self->marks, row);
        }
        gtk_actionable_set_action_target(GTK_ACTIONABLE(gtk_widget_get_last_child(row)), "u", i);
        row = gtk_widget_get_next_sibling(row);
    }
}

static void show_step(TmNoteEditor *self)
{
    const TmStep *step = tm_workspace_get_step(self->workspace);
    flush_soon(self);
    if (!step || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    list_marks(self, step);
    if (self->filling || (self->typed && self->index == step->index))
        return;
    g_autofree char *notes = tm_step_notes(step);
    self->filling = TRUE;
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->note_field), notes ? notes : "", -1);
    self->filling = FALSE;
}

static void on_loaded(TmNoteEditor *self, gboolean same_document)
{
    if (!same_document) {
        g_clear_pointer(&self->typed, g_free);
        if (gtk_widget_get_child_visible(GTK_WIDGET(self)))
            close_editor(self);
    }
    show_step(self);
}

void tm_note_editor_present(TmNoteEditor *self)
{
    gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self))), GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->note_field));
}

TmNoteEditor *tm_note_editor_new(TmWorkspace *workspace, GtkStack *side)
{
    TmNoteEditor *self = g_object_new(TM_TYPE_NOTE_EDITOR, "name", "note-editor", NULL);
    TmScenarioModel *model = tm_workspace_get_scenario(workspace);
    self->workspace = g_object_ref(workspace);
    gtk_stack_add_child(side, GTK_WIDGET(self));
    g_signal_connect_object(model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(show_step), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(show_step), NULL);
    return self;
}

static void finish_typing(GtkWidget *widget, const char *name, GVariant *parameter)
{
    flush(widget);
}

static void tm_note_editor_dispose(GObject *object)
{
    TmNoteEditor *self = TM_NOTE_EDITOR(object);
    if (self->workspace)
        g_signal_handlers_disconnect_by_data(tm_workspace_get_scenario(self->workspace), self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->typed, g_free);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(tm_note_editor_parent_class)->dispose(object);
}

static void tm_note_editor_class_init(TmNoteEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_note_editor_dispose;

    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), TM_FINISH_TYPING, NULL, finish_typing);
    TM_TEMPLATE(class, TmNoteEditor, "play/note-editor.ui", note_field, swatches, marks);
    TM_HANDLERS(class, close_editor, flush_soon, on_key);
}

static void tm_note_editor_init(TmNoteEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_swatches(self);
    g_signal_connect_object(gtk_text_view_get_buffer(self->note_field), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
}
