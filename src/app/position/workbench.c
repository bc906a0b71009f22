#include "app/position/workbench.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/document/registry.h"
#include "app/position/hand.h"
#include "app/position/selection.h"
#include "formats/tileset/read.h"

G_DEFINE_FINAL_TYPE(TmWorkbench, tm_workbench, G_TYPE_OBJECT)

static guint loaded_signal;
static guint touched_signal;
static guint refused_signal;

TmWorkbench *tm_workbench_new(void)
{
    return g_object_new(TM_TYPE_WORKBENCH, NULL);
}

void tm_workbench_touch(TmWorkbench *self)
{
    g_signal_emit(self, touched_signal, 0);
}

void tm_workbench_refuse(TmWorkbench *self, const char *message)
{
    g_signal_emit(self, refused_signal, 0, message);
}

TmDocument *tm_workbench_document(TmWorkbench *self)
{
    return self->model ? tm_scenario_model_get_document(self->model) : NULL;
}

gboolean tm_workbench_is_editable(TmWorkbench *self)
{
    TmDocument *document = tm_workbench_document(self);
    return document && !tm_document_is_read_only(document) &&
           tm_document_get_kind(document) != TM_FILE_JCZ_GAME;
}

static int count_placed(TmWorkbench *self, const TmTile *tile)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(self->placed, tile));
}

guint tm_workbench_copies(TmWorkbench *self, const TmTile *tile)
{
    return self->rules ? tm_ruleset_copies(self->rules, tm_ruleset_find_tile(self->rules, tile->name)) : 0;
}

int tm_workbench_remaining(TmWorkbench *self, const TmTile *tile)
{
    return (int)tm_workbench_copies(self, tile) - count_placed(self, tile);
}

static void take_timeline(TmWorkbench *self, TmTimeline *timeline)
{
    self->scenario = tm_scenario_ref(tm_timeline_scenario(timeline));
    self->rules = tm_ruleset_ref(tm_timeline_rules(timeline));
    self->game = tm_game_copy(tm_timeline_game(timeline, tm_timeline_step(timeline, 0)));
    g_autoptr(TmPosition) position = tm_game_position(self->game);
    for (guint i = 0; i < position->tiles->len; i++) {
        const TmTile *tile = g_array_index(position->tiles, TmLaidTile, i).tile;
        g_hash_table_insert(self->placed, (gpointer)tile, GINT_TO_POINTER(count_placed(self, tile) + 1));
    }
}

void tm_workbench_load(TmWorkbench *self, TmScenarioModel *model, gboolean same_document)
{
    G_GNUC_UNUSED g_autoptr(TmScenario) last_scenario = g_steal_pointer(&self->scenario);
    G_GNUC_UNUSED g_autoptr(TmRuleset) last_rules = g_steal_pointer(&self->rules);
    g_clear_pointer(&self->game, tm_game_free);
    g_hash_table_remove_all(self->placed);
    g_set_object(&self->model, model);
    if (tm_scenario_model_get_timeline(model))
        take_timeline(self, tm_scenario_model_get_timeline(model));
    tm_hand_revise(self, same_document);
    tm_selection_revise(self, same_document);
    g_signal_emit(self, loaded_signal, 0, same_document);
    tm_workbench_touch(self);
}

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer data)
{
    g_autofree char *text = tm_registry_read_text(path, NULL);
    return text ? tm_tile_set_read_text(text, path, problems) : tm_tile_set_read_file(path, problems);
}

const TmSetLoader tm_open_set_loader = {load_set, NULL};

TmScenarioEdit *tm_workbench_begin(TmWorkbench *self)
{
    if (!tm_workbench_is_editable(self)) {
        tm_workbench_refuse(self, _("This one cannot be changed. Choose “Edit a Copy”."));
        return NULL;
    }
    TmDocument *document = tm_workbench_document(self);
    TmScenarioEdit *edit = tm_scenario_edit_new(tm_document_get_text(document),
                                                tm_document_get_path(document), &tm_open_set_loader);
    if (!edit)
        tm_workbench_refuse(self, _("The XML has a mistake. Put it right, or undo it, first."));
    return edit;
}

void tm_workbench_commit(TmWorkbench *self, const TmScenarioEdit *edit)
{
    g_autofree char *text = tm_scenario_edit_apply(edit);
    if (g_str_equal(text, tm_document_get_text(tm_workbench_document(self))))
        tm_workbench_touch(self);
    else
        tm_document_edit(tm_workbench_document(self), text);
}

static void tm_workbench_finalize(GObject *object)
{
    TmWorkbench *self = TM_WORKBENCH(object);
    g_clear_pointer(&self->hand.clip, tm_scenario_unref);
    g_array_unref(self->hand.tiles);
    g_array_unref(self->selection);
    g_hash_table_unref(self->placed);
    g_clear_pointer(&self->game, tm_game_free);
    g_clear_pointer(&self->rules, tm_ruleset_unref);
    g_clear_pointer(&self->scenario, tm_scenario_unref);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tm_workbench_parent_class)->finalize(object);
}

static void tm_workbench_class_init(TmWorkbenchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_workbench_finalize;
    loaded_signal = tm_signal_new(class, "loaded", 1, G_TYPE_BOOLEAN);
    touched_signal = tm_signal_new(class, "touched", 0);
    refused_signal = tm_signal_new(class, "refused", 1, G_TYPE_STRING);
}

static void tm_workbench_init(TmWorkbench *self)
{
    self->placed = g_hash_table_new(NULL, NULL);
    self->selection = g_array_new(FALSE, FALSE, sizeof(TmCell));
    self->hand.tiles = g_array_new(FALSE, FALSE, sizeof(TmWrittenTile));
}
