#include "app/lab/example-card.h"

#include "app/application.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "art/board/picture.h"
#include "explain/step.h"

#define THUMBNAIL_WIDTH 256
#define THUMBNAIL_HEIGHT 168

struct _TmExampleCard {
    GtkButton parent_instance;

    GtkPicture *thumbnail;
    GtkLabel *topic;
    GtkLabel *example_title;
    GtkLabel *summary;

    TmScenario *scenario; /* Until its picture is begun */
};

G_DEFINE_FINAL_TYPE(TmExampleCard, tm_example_card, GTK_TYPE_BUTTON)

/* One picture is painted at a time, so that the window stays quick. These are the mapped cards that wait. */
static GQueue waiting;
static gboolean painting;

typedef struct {
    TmScenario *scenario;
    int scale;
    GWeakRef card;
} Commission;

static void commission_free(gpointer data)
{
    Commission *commission = data;
    tm_scenario_unref(commission->scenario);
    g_weak_ref_clear(&commission->card);
    g_free(commission);
}

/* That of the main line with the most to show. */
static TmScene *richest_scene(TmTimeline *timeline)
{
    const TmStep *first = tm_timeline_main_line(timeline)->first;
    TmScene *richest = tm_scene_new_for_step(timeline, first);
    for (const TmStep *step = first->next; step; step = step->next) {
        g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
        if (step->kind == TM_STEP_EVENT && scene->marks->len >= richest->marks->len) {
            tm_scene_free(richest);
            richest = g_steal_pointer(&scene);
        }
    }
    return richest;
}

static void paint_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Commission *commission = data;
    g_autoptr(TmTimeline) timeline = tm_timeline_new(commission->scenario);
    g_autoptr(TmScene) scene = richest_scene(timeline);
    int scale = commission->scale;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    tm_thumbnail_paint(cr, scene, TM_TABLE_NONE, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    cairo_destroy(cr);
    g_task_return_pointer(task, tm_texture_new_take_surface(surface), g_object_unref);
}

static gboolean paint_next(gpointer data);

static void on_painted(GObject *source, GAsyncResult *result, gpointer data)
{
    Commission *commission = g_task_get_task_data(G_TASK(result));
    g_autoptr(GdkPaintable) texture = g_task_propagate_pointer(G_TASK(result), NULL);
    g_autoptr(TmExampleCard) self = g_weak_ref_get(&commission->card);
    if (self)
        gtk_picture_set_paintable(self->thumbnail, texture);
    paint_next(NULL);
}

static gboolean paint_next(gpointer data)
{
    TmExampleCard *self = g_queue_pop_head(&waiting);
    painting = self != NULL;
    if (!self)
        return G_SOURCE_REMOVE;
    Commission *commission = g_new0(Commission, 1);
    commission->scenario = g_steal_pointer(&self->scenario);
    commission->scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    g_weak_ref_init(&commission->card, self);

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_painted, NULL);
    g_task_set_task_data(task, commission, commission_free);
    g_task_run_in_thread(task, paint_in_thread);
    return G_SOURCE_REMOVE;
}

static void on_map(TmExampleCard *self)
{
    if (!self->scenario)
        return;
    g_queue_push_tail(&waiting, self);
    if (!painting)
        g_idle_add_full(G_PRIORITY_LOW, paint_next, NULL, NULL);
    painting = TRUE;
}

static void on_unmap(TmExampleCard *self)
{
    g_queue_remove(&waiting, self);
}

GtkWidget *tm_example_card_new(const char *id, TmScenario *scenario, const char *topic)
{
    TmExampleCard *self = g_object_new(TM_TYPE_EXAMPLE_CARD, "name", id, "action-target",
                                       g_variant_new_string(id), "action-name", "lab.open-example", NULL);
    const char *title = scenario->title ? scenario->title : id;
    const char *summary = tm_scenario_summary(scenario);
    g_autofree char *paragraph = summary ? g_strndup(summary, strcspn(summary, "\n")) : NULL;
    self->scenario = tm_scenario_ref(scenario);
    tm_label_show(self->topic, topic);
    tm_label_show(self->example_title, title);
    tm_label_show(self->summary, paragraph);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    return GTK_WIDGET(self);
}

static void tm_example_card_finalize(GObject *object)
{
    g_clear_pointer(&TM_EXAMPLE_CARD(object)->scenario, tm_scenario_unref);
    G_OBJECT_CLASS(tm_example_card_parent_class)->finalize(object);
}

static void tm_example_card_class_init(TmExampleCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_example_card_finalize;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("lab/example-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmExampleCard, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, TmExampleCard, topic);
    gtk_widget_class_bind_template_child(widget_class, TmExampleCard, example_title);
    gtk_widget_class_bind_template_child(widget_class, TmExampleCard, summary);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
    gtk_widget_class_bind_template_callback(widget_class, on_unmap);
}

static void tm_example_card_init(TmExampleCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(gtk_widget_get_parent(GTK_WIDGET(self->thumbnail)), THUMBNAIL_WIDTH,
                                THUMBNAIL_HEIGHT);
}
