#include "app/widgets/step-list.h"

struct _TmStepList {
    GObject parent_instance;

    guint n_steps;
};

static GType get_item_type(GListModel *list)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *list)
{
    return TM_STEP_LIST(list)->n_steps;
}

static gpointer get_item(GListModel *list, guint position)
{
    return position < get_n_items(list) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(TmStepList, tm_step_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void tm_step_list_resize(TmStepList *self, guint n_steps)
{
    guint n_before = self->n_steps;
    guint n_kept = MIN(n_before, n_steps);
    self->n_steps = n_steps;
    g_list_model_items_changed(G_LIST_MODEL(self), n_kept, n_before - n_kept, n_steps - n_kept);
}

void tm_step_list_splice(TmStepList *self, guint position, guint n_removed, guint n_added)
{
    self->n_steps += n_added - n_removed;
    g_list_model_items_changed(G_LIST_MODEL(self), position, n_removed, n_added);
}

static void tm_step_list_class_init(TmStepListClass *class)
{
}

static void tm_step_list_init(TmStepList *self)
{
}
