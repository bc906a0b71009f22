#include "formats/scenario/write.h"

#include "formats/scenario/outline.h"

char *tm_scenario_write(const TmScenario *scenario)
{
    g_autoptr(TmTag) outline = tm_scenario_outline(scenario);
    return tm_tag_write_document(outline);
}
