#include "cli/product.h"

#include "formats/reach.h"

#include <glib/gi18n-lib.h>

TmOpened *tm_cli_open_set(const char *name, TmProblems *problems)
{
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    if (opened && !opened->set)
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 0, _("This is not a tile set."));
    return tm_problems_has_errors(problems) ? NULL : g_steal_pointer(&opened);
}

TmExit tm_cli_report_product(const TmInvocation *invocation, const TmProblems *problems, const char *output,
                             const char *count_key, guint count)
{
    gboolean ok = !tm_problems_has_errors(problems);
    tm_cli_print_problems(problems);
    if (invocation->json) {
        g_autoptr(JsonBuilder) json = tm_cli_json_report(invocation->arguments[0], ok, problems);
        tm_json_add_string(json, "output", ok ? output : NULL);
        if (ok && count_key)
            tm_json_add_int(json, count_key, count);
        tm_cli_json_print(json);
    }
    return ok ? TM_EXIT_OK : TM_EXIT_UNUSABLE;
}

gboolean tm_cli_check_inside(const TmOpened *opened, const char *name, const char *also, TmProblems *problems)
{
    if (opened->set)
        return TRUE;
    g_auto(GStrv) files = opened->course ? tm_course_outside_files(opened->course)
                                         : tm_scenario_outside_files(opened->scenario, also);
    for (GStrv file = files; *file; file++) {
        g_autofree char *shown = g_filename_display_name(*file);
        tm_problems_add(problems, TM_SEVERITY_ERROR, name, 0,
                        _("This takes in “%s”, from outside its folder. If that file may be shared, add "
                          "--allow-outside."),
                        shown);
    }
    return !files[0];
}
