/* Scenarios from the disk. */
#pragma once

#include "formats/file.h"
#include "formats/scenario/read.h"

static inline TmScenario *tm_test_read_scenario(const char *path, TmProblems *problems)
{
    g_autofree char *text = tm_file_load_text(path, problems);
    return text ? tm_scenario_read_text(text, path, NULL, problems) : NULL;
}
