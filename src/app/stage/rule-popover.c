#include "app/stage/rule-popover.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/text-scroller.h"
#include "expansions/registry.h"

struct _TmRulePopover {
    GtkPopover parent_instance;

    GtkLabel *expansion;
    GtkLabel *rule_title;
    GtkLabel *rule_text;
    GtkWidget *ruling_box;
    GtkLabel *ruling;
    GtkBox *options;
};

G_DEFINE_FINAL_TYPE(TmRulePopover, tm_rule_popover, GTK_TYPE_POPOVER)

/* NULL for an option that is a number. */
static const TmOptionMeaning *chosen_meaning(const TmOptionEntry *entry, const TmRuleset *rules)
{
    const TmOption *option = tm_rules_find_option(entry->name);
    for (const TmOptionMeaning *meaning = entry->meanings; option && meaning->value; meaning++) {
        if (g_str_equal(meaning->value, option->choices[*tm_ruleset_option(rules, option)]))
            return meaning;
    }
    return NULL;
}

static char *describe_numbers(const TmOption *option, const TmRuleset *rules)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < option->n_numbers; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", tm_ruleset_option(rules, option)[i]);
    return g_string_free(text, FALSE);
}

static void add_option(TmRulePopover *self, const TmOptionEntry *entry, const TmRuleset *rules)
{
    const TmOptionMeaning *meaning = chosen_meaning(entry, rules);
    const TmOption *option = tm_rules_find_option(entry->name);
    g_autofree char *numbers = option && !option->choices ? describe_numbers(option, rules) : NULL;
    const char *value = meaning ? _(meaning->title) : numbers;
    g_autofree char *title = value ? g_strdup_printf(_("Option “%s”: %s"), _(entry->title), value)
                                   : g_strdup_printf(_("Option “%s”"), _(entry->title));
    gtk_box_append(self->options, tm_label_new(title, "caption-heading"));
    gtk_box_append(self->options, tm_label_new(_(meaning ? meaning->text : entry->text), "caption"));
}

void tm_rule_popover_set_rule(TmRulePopover *self, const TmRuleEntry *rule, const TmRuleset *rules)
{
    tm_label_show(self->expansion, tm_reference_rule_source(rules, rule->id));
    tm_label_show(self->rule_title, _(rule->title));
    tm_label_show(self->rule_text, _(rule->text));
    tm_label_show(self->ruling, rule->ruling ? _(rule->ruling) : NULL);
    gtk_widget_set_visible(self->ruling_box, rule->ruling != NULL);

    tm_box_clear(self->options);
    for (const char *const *name = rule->options; *name; name++)
        add_option(self, tm_reference_find_option(*name), rules);
    gtk_widget_set_visible(GTK_WIDGET(self->options), rule->options[0] != NULL);
}

static void tm_rule_popover_class_init(TmRulePopoverClass *class)
{
    TM_TEMPLATE_TYPES(TM_TYPE_TEXT_SCROLLER);
    TM_TEMPLATE(class, TmRulePopover, "stage/rule-popover.ui", expansion, rule_title, rule_text, ruling_box,
                ruling, options);
}

static void tm_rule_popover_init(TmRulePopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
