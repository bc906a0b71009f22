#include "app/position/forms.h"

#include <glib/gi18n-lib.h>

#include "app/position/words.h"
#include "expansions/kit.h"
#include "formats/catalog.h"
#include "language/declared.h"
#include "scenario/vocabulary.h"
#include "words/names.h"

static TmUse *use_at(const TmScenario *scenario, guint index)
{
    return &g_array_index(scenario->uses, TmUse, index);
}

static void set_title(TmScenario *draft, const TmField *field)
{
    g_free(draft->title);
    draft->title = *field->words ? g_strdup(field->words) : NULL;
}

/* Tile sets */

static void remove_use(TmScenario *draft, const TmField *field)
{
    if (field->index < draft->uses->len)
        tm_scenario_remove_use(draft, field->index);
}

static gboolean uses_rule(const TmUse *use, const char *name)
{
    return !use->rules || g_strv_contains((const char *const *)use->rules, name);
}

static void switch_rule(TmScenario *draft, const TmField *field)
{
    TmUse *use = use_at(draft, field->index);
    g_auto(GStrv) all = tm_tile_set_rule_names(use->set);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (GStrv name = all; *name; name++)
        if (g_str_equal(*name, field->subject) ? field->numbers[0] : uses_rule(use, *name))
            g_strv_builder_add(kept, *name);
    g_strfreev(use->rules);
    use->rules = g_strv_builder_end(kept);
    if (g_strv_length(use->rules) == g_strv_length(all))
        g_clear_pointer(&use->rules, g_strfreev);
}

static void add_rules(TmForm *form, TmWorkbench *bench, guint index)
{
    const TmUse *use = use_at(bench->scenario, index);
    g_auto(GStrv) names = tm_tile_set_rule_names(use->set);
    for (GStrv name = names; (g_strv_length(names) > 1 || use->rules) && *name; name++) {
        g_autofree char *key = g_strconcat(use->set->id, ".", *name, NULL);
        const TmClause *rule = tm_declarations_find_rule(use->set->declared, *name);
        const char *named = tm_module_title(*name)            ? tm_module_title(*name)
                            : rule && rule->title != rule->id ? rule->title
                                                              : NULL;
        g_autofree char *title = named ? g_strdup(named) : tm_figure_type_title(bench, *name);
        tm_form_check(form, key,
                      (TmField){.title = title,
                                .apply = switch_rule,
                                .subject = g_intern_string(*name),
                                .index = index,
                                .numbers = {uses_rule(use, *name)}});
    }
}

static void add_set(TmForm *form, TmWorkbench *bench, guint index)
{
    const TmUse *use = use_at(bench->scenario, index);
    const char *source = use->file ? use->file : use->id;
    if (!source)
        return;
    gboolean is_builtin = use->set && !use->file;
    g_autofree char *name = g_path_get_basename(source);
    g_autofree char *key = is_builtin ? g_strdup(use->set->id) : g_strdup_printf("%u %s", index, name);
    const char *text = is_builtin ? tm_set_summary(use->set) : name;
    tm_form_switch(form, key,
                   (TmField){.title = use->set && use->set->name ? use->set->name : name,
                             .text = use->set ? text : _("This set cannot be used."),
                             .apply = remove_use,
                             .index = index,
                             .numbers = {TRUE}});
    if (use->set)
        add_rules(form, bench, index);
}

static void add_sets(TmForm *form, TmWorkbench *bench)
{
    tm_form_list(form, "sets", _("Tile Sets"));
    tm_form_button(
        form,
        (TmFormButton){.name = "choose-sets", .action = "position.choose-sets", .field.title = _("Choose…")});
    tm_form_button(form, (TmFormButton){.name = "add-set",
                                        .icon_name = "document-open-symbolic",
                                        .action = "position.add-set",
                                        .field.title = _("Add Your Own…")});
    for (guint i = 0; i < bench->scenario->uses->len && tm_form_has_time(form); i++)
        add_set(form, bench, i);
}

/* Options */

/* The default is left unwritten. */
static void set_option(TmScenario *draft, const TmField *field)
{
    TmOptionValue value = tm_field_option_value(field);
    gboolean pending = memcmp(value.values, value.option->defaults, sizeof value.values) != 0;
    for (guint i = draft->options->len; i-- > 0;) {
        TmWrittenOption *written = &g_array_index(draft->options, TmWrittenOption, i);
        if (written->value.option != value.option)
            continue;
        if (pending)
            written->value = value;
        else
            g_array_remove_index(draft->options, i);
        pending = FALSE;
    }
    if (pending)
        g_array_append_vals(draft->options, &(TmWrittenOption){.value = value}, 1);
}

static void add_options(TmForm *form, TmWorkbench *bench)
{
    tm_form_group(form, "options", _("Rule Options"), TM_NO_COLOR);
    g_autoptr(GPtrArray) options = tm_kit_options(bench->rules);
    for (guint i = 0; i < options->len && tm_form_has_time(form); i++) {
        const TmOption *option = options->pdata[i];
        TmField field = {.apply = set_option};
        memcpy(field.numbers, tm_ruleset_option(bench->rules, option),
               MAX(option->n_numbers, 1) * sizeof(int));
        tm_form_option(form, bench, option, field);
    }
}

void tm_setup_form_fill(TmForm *form, TmWorkbench *bench)
{
    if (!bench->game)
        return;
    tm_form_group(form, "scenario", _("Scenario"), TM_NO_COLOR);
    tm_form_entry(form, "scenario-title",
                  (TmField){.title = _("Title"), .apply = set_title, .words = bench->scenario->title});
    add_sets(form, bench);
    add_options(form, bench);
}
