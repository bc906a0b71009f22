#include "app/lab/example-card.h"

#include "app/class.h"
#include "app/teach/thumbnail.h"
#include "app/widgets/helpers.h"

struct _TmExampleCard {
    GtkButton parent_instance;

    TmThumbnail *picture;
    GtkLabel *topic;
    GtkLabel *example_title;
    GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(TmExampleCard, tm_example_card, GTK_TYPE_BUTTON)

GtkWidget *tm_example_card_new(const char *id, TmScenario *scenario, const char *topic, const char *action)
{
    TmExampleCard *self = g_object_new(TM_TYPE_EXAMPLE_CARD, "name", id, "action-target",
                                       g_variant_new_string(id), "action-name", action, NULL);
    const char *title = scenario->title ? scenario->title : id;
    const char *summary = scenario->puzzle.prompt ? scenario->puzzle.prompt : tm_scenario_summary(scenario);
    g_autofree char *paragraph = summary ? g_strndup(summary, strcspn(summary, "\n")) : NULL;
    tm_thumbnail_set_scenario(self->picture, scenario);
    tm_label_show(self->topic, topic);
    tm_label_show(self->example_title, title);
    tm_label_show(self->summary, paragraph);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    return GTK_WIDGET(self);
}

void tm_example_card_set_topic(TmExampleCard *self, const char *topic)
{
    tm_label_show(self->topic, topic);
}

static void tm_example_card_class_init(TmExampleCardClass *class)
{
    TM_TEMPLATE_TYPES(TM_TYPE_THUMBNAIL);
    TM_TEMPLATE(class, TmExampleCard, "lab/example-card.ui", picture, topic, example_title, summary);
}

static void tm_example_card_init(TmExampleCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
