#include "app/teach/thumbnail.h"

#include "app/widgets/icon.h"
#include "app/widgets/job.h"
#include "art/board/picture.h"
#include "explain/step.h"

struct _TmThumbnail {
    AdwBin parent_instance;

    GtkPicture *picture;
    TmScenario *scenario; /* Until its picture is begun */
};

G_DEFINE_FINAL_TYPE(TmThumbnail, tm_thumbnail, ADW_TYPE_BIN)

/* One picture is painted at a time, so that the window stays quick. These are the mapped ones that wait. */
static GQueue waiting;
static gboolean painting;

typedef struct {
    TmScenario *scenario;
    int width, height, scale;
    GWeakRef thumbnail;
    GdkTexture *texture;
} Commission;

static void commission_free(gpointer data)
{
    Commission *commission = data;
    tm_scenario_unref(commission->scenario);
    g_object_unref(commission->texture);
    g_weak_ref_clear(&commission->thumbnail);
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

static void paint_in_thread(TmJob *job, gpointer data)
{
    Commission *commission = data;
    g_autoptr(TmTimeline) timeline = tm_timeline_new(commission->scenario);
    g_autoptr(TmScene) scene = richest_scene(timeline);
    int scale = commission->scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, commission->width * scale,
                                                          commission->height * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    tm_thumbnail_paint(cr, scene, TM_TABLE_NONE, commission->width, commission->height);
    cairo_destroy(cr);
    commission->texture = tm_texture_new_take_surface(surface);
}

static gboolean paint_next(gpointer data);

static void on_painted(gpointer owner, gpointer data)
{
    Commission *commission = data;
    g_autoptr(TmThumbnail) self = g_weak_ref_get(&commission->thumbnail);
    if (self)
        gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(commission->texture));
    paint_next(NULL);
}

static gboolean paint_next(gpointer data)
{
    TmThumbnail *self = g_queue_pop_head(&waiting);
    painting = self != NULL;
    if (!self)
        return G_SOURCE_REMOVE;
    Commission *commission = g_new0(Commission, 1);
    commission->scenario = g_steal_pointer(&self->scenario);
    commission->scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    gtk_widget_get_size_request(GTK_WIDGET(self), &commission->width, &commission->height);
    g_weak_ref_init(&commission->thumbnail, self);

    static const TmJobKind kind = {paint_in_thread, on_painted, commission_free, NULL};
    tm_job_start(&kind, commission, &waiting, NULL);
    return G_SOURCE_REMOVE;
}

static void on_map(TmThumbnail *self)
{
    if (!self->scenario)
        return;
    g_queue_push_tail(&waiting, self);
    if (!painting)
        g_idle_add_full(G_PRIORITY_LOW, paint_next, NULL, NULL);
    painting = TRUE;
}

static void on_unmap(TmThumbnail *self)
{
    g_queue_remove(&waiting, self);
}

void tm_thumbnail_set_scenario(TmThumbnail *self, TmScenario *scenario)
{
    self->scenario = tm_scenario_ref(scenario);
}

static void tm_thumbnail_finalize(GObject *object)
{
    g_clear_pointer(&TM_THUMBNAIL(object)->scenario, tm_scenario_unref);
    G_OBJECT_CLASS(tm_thumbnail_parent_class)->finalize(object);
}

static void tm_thumbnail_class_init(TmThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_thumbnail_finalize;
}

/* In an overlay, the picture does not ask for room. */
static void tm_thumbnail_init(TmThumbnail *self)
{
    GtkWidget *overlay = gtk_overlay_new();
    self->picture = g_object_new(GTK_TYPE_PICTURE, "name", "thumbnail", "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->picture));
    gtk_widget_add_css_class(overlay, "thumbnail");
    adw_bin_set_child(ADW_BIN(self), overlay);
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
}
