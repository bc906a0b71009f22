#include "app/workspace/workspace.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "formats/scenario/write.h"
#include "scenario/point.h"
#include "scenario/study.h"

enum {
    PROP_MAKING_MOVES = 1,
    PROP_AUTO_DRAW,
    N_PROPS
};

struct _TmWorkspace {
    GObject parent_instance;

    TmScenarioModel *scenario;
    TmSetModel *tile_set;
    gboolean switches[N_PROPS];
};

G_DEFINE_FINAL_TYPE(TmWorkspace, tm_workspace, G_TYPE_OBJECT)

static guint open_requested_signal;
static guint window_signal, said_signal;

TmWorkspace *tm_workspace_new(void)
{
    return g_object_new(TM_TYPE_WORKSPACE, NULL);
}

TmScenarioModel *tm_workspace_get_scenario(TmWorkspace *self)
{
    return self->scenario;
}

TmSetModel *tm_workspace_get_tile_set(TmWorkspace *self)
{
    return self->tile_set;
}

TmTimeline *tm_workspace_get_timeline(TmWorkspace *self)
{
    return tm_scenario_model_get_timeline(self->scenario);
}

const TmStep *tm_workspace_get_step(TmWorkspace *self)
{
    return tm_scenario_model_get_step(self->scenario);
}

const TmMove *tm_workspace_get_point(TmWorkspace *self)
{
    return tm_scenario_model_get_point(self->scenario);
}

void tm_workspace_open(TmWorkspace *self, TmDocument *document)
{
    g_signal_emit(self, open_requested_signal, 0, document);
}

void tm_workspace_open_apart(TmWorkspace *self, TmDocument *document, const char *action)
{
    g_signal_emit(self, window_signal, 0, document, action);
}

void tm_workspace_say(TmWorkspace *self, const char *message)
{
    g_signal_emit(self, said_signal, 0, message);
}

/* Edits */

static void continue_in_copy(TmWorkspace *self, TmDocument *document)
{
    gboolean converted = tm_document_get_kind(document) == TM_FILE_JCZ_GAME;
    g_autofree char *text = converted
                                ? tm_scenario_write(tm_timeline_scenario(tm_workspace_get_timeline(self)))
                                : g_strdup(tm_document_get_text(document));
    g_autofree char *stem = g_path_get_basename(tm_document_get_name(document));
    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    g_autoptr(TmDocument) copy = tm_document_new(TM_FILE_SCENARIO, name, text);
    tm_scenario_model_continue_in(self->scenario, copy);
}

TmScenarioEdit *tm_workspace_begin_edit(TmWorkspace *self)
{
    TmDocument *document = tm_scenario_model_get_document(self->scenario);
    tm_document_flush(document);
    if (tm_document_is_read_only(document) || tm_document_get_kind(document) == TM_FILE_JCZ_GAME)
        continue_in_copy(self, document);
    TmScenarioEdit *edit = tm_scenario_model_new_edit(self->scenario);
    if (!edit)
        tm_workspace_say(self, _("The mistakes in the text must be fixed first"));
    return edit;
}

void tm_workspace_commit(TmWorkspace *self, const TmScenarioEdit *edit)
{
    tm_scenario_model_commit(self->scenario, edit);
}

/* Moves */

gboolean tm_workspace_is_making_moves(TmWorkspace *self)
{
    return self->switches[PROP_MAKING_MOVES] && tm_scenario_model_is_playable(self->scenario);
}

void tm_workspace_set_making_moves(TmWorkspace *self, gboolean making_moves)
{
    g_object_set(self, "making-moves", making_moves, NULL);
}

static void write_move(TmWorkspace *self, TmAction action, TmPlayer player, const char *caption)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(self);
    if (!edit)
        return;
    TmTimeline *timeline = tm_workspace_get_timeline(self);
    const TmMove *point = tm_workspace_get_point(self);
    g_autoptr(GArray) run = tm_play_run_new(timeline, point, action, player, self->switches[PROP_AUTO_DRAW]);
    guint64 key = 0;
    TmStudyResult result =
        tm_study_play_run(tm_scenario_edit_draft(edit), timeline, point,
                          (TmStudyRun){(TmAction *)run->data, run->len, player, caption}, &key);
    tm_workspace_commit(self, edit);
    const TmMove *move =
        tm_timeline_find_move(tm_workspace_get_timeline(self), key, tm_workspace_get_step(self)->line);
    if (result == TM_STUDY_ILLEGAL || !move)
        tm_workspace_say(self, _("This move cannot be written here"));
    else
        tm_scenario_model_stand_at(self->scenario, move->step, move);
}

void tm_workspace_play(TmWorkspace *self, TmAction action, TmPlayer player, const char *caption)
{
    const TmMove *known =
        tm_play_point_after(tm_workspace_get_timeline(self), tm_workspace_get_point(self), &action, player);
    if (known)
        tm_scenario_model_stand_at(self->scenario, known->step, known);
    else
        write_move(self, action, player, caption);
}

/* A scenario with nothing played yet is there to be played. */
static void on_loaded(TmWorkspace *self, gboolean same_document)
{
    const TmTimeline *timeline = tm_workspace_get_timeline(self);
    if (!same_document)
        self->switches[PROP_MAKING_MOVES] = timeline && tm_timeline_n_steps(timeline) == 1;
}

static void tm_workspace_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, TM_WORKSPACE(object)->switches[id]);
}

static void tm_workspace_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    TM_WORKSPACE(object)->switches[id] = g_value_get_boolean(value);
}

static void tm_workspace_finalize(GObject *object)
{
    g_object_unref(TM_WORKSPACE(object)->scenario);
    g_object_unref(TM_WORKSPACE(object)->tile_set);
    G_OBJECT_CLASS(tm_workspace_parent_class)->finalize(object);
}

static void tm_workspace_class_init(TmWorkspaceClass *class)
{
    static const char *const switches[N_PROPS] = {NULL, "making-moves", "auto-draw"};
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = tm_workspace_get_property;
    object_class->set_property = tm_workspace_set_property;
    object_class->finalize = tm_workspace_finalize;
    for (guint id = 1; id < N_PROPS; id++)
        g_object_class_install_property(object_class, id,
                                        g_param_spec_boolean(switches[id], NULL, NULL, FALSE,
                                                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    open_requested_signal = tm_signal_new(class, "open-requested", 1, TM_TYPE_DOCUMENT);
    window_signal = tm_signal_new(class, "window-requested", 2, TM_TYPE_DOCUMENT, G_TYPE_STRING);
    said_signal = tm_signal_new(class, "said", 1, G_TYPE_STRING);
}

static void tm_workspace_init(TmWorkspace *self)
{
    self->scenario = tm_scenario_model_new();
    self->tile_set = tm_set_model_new();
    g_signal_connect_object(self->scenario, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
}
