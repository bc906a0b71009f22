#include "words/glossary.h"

#include "words/declared-names.h"
#include "words/wording.h"

/* The base game's comes first, and that of declared rules last. */
static GPtrArray *list(void)
{
    static GPtrArray *glossaries;
    if (!glossaries) {
        glossaries = g_ptr_array_new_null_terminated(0, NULL, TRUE);
        g_ptr_array_add(glossaries, (gpointer)&tm_glossary_base);
        g_ptr_array_add(glossaries, (gpointer)&tm_glossary_declared);
    }
    return glossaries;
}

void tm_glossary_add(const TmGlossary *glossary)
{
    g_ptr_array_insert(list(), (int)list()->len - 1, (gpointer)glossary);
}

const TmGlossary *const *tm_glossaries(void)
{
    return (const TmGlossary *const *)list()->pdata;
}

static gboolean covers(const char *pattern, const char *rule)
{
    gsize stem = strcspn(pattern, "*");
    return strncmp(pattern, rule, pattern[stem] ? stem : stem + 1) == 0;
}

static const TmWording *find_wording(const TmWording *rows, const TmTelling *telling)
{
    for (const TmWording *row = rows; row && row->rule; row++)
        if (covers(row->rule, telling->event->rule) &&
            (!row->what || g_strcmp0(row->what, telling->event->what) == 0) &&
            (!row->when || row->when(telling)))
            return row;
    return NULL;
}

/* Later expansions come first, so that they can reword a case of an earlier rule. */
static const TmWording *find_latest(const TmTelling *telling, gboolean refusal)
{
    const TmWording *found = find_wording(refusal ? tm_manual_refusals : tm_manual_events, telling);
    for (gsize i = list()->len; i > 0 && !found; i--)
        found = find_wording(refusal ? tm_glossaries()[i - 1]->refusals : tm_glossaries()[i - 1]->events,
                             telling);
    return found;
}

const TmWording *tm_glossary_event(const TmTelling *telling)
{
    return find_latest(telling, FALSE);
}

const TmWording *tm_glossary_refusal(const TmTelling *telling)
{
    return find_latest(telling, TRUE);
}

const TmFigureWords *tm_glossary_figure(const char *type, const TmTerrain *terrain)
{
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary; glossary++)
        for (const TmFigureWords *row = (*glossary)->figures; row && row->type; row++)
            if (g_str_equal(row->type, type) && (!row->terrain || row->terrain == terrain))
                return row;
    return NULL;
}

const TmTerrainWords *tm_glossary_terrain(const TmTerrain *terrain)
{
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary; glossary++)
        for (const TmTerrainWords *row = (*glossary)->terrains; row && row->terrain; row++)
            if (row->terrain == terrain)
                return row;
    return tm_declared_terrain_words(terrain);
}

static const TmNoun *find_noun(const TmNoun *rows, const char *name)
{
    for (const TmNoun *row = rows; row && row->name; row++)
        if (g_str_equal(row->name, name))
            return row;
    return NULL;
}

const TmNoun *tm_glossary_unit(const char *name)
{
    const TmNoun *found = NULL;
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary && !found; glossary++)
        found = find_noun((*glossary)->units, name);
    return found;
}

const TmNoun *tm_glossary_counter(const char *name)
{
    const TmNoun *found = NULL;
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary && !found; glossary++)
        found = find_noun((*glossary)->counters, name);
    return found;
}

const char *tm_glossary_reason(const char *rule)
{
    const char *label = N_("Not allowed");
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary; glossary++)
        for (const TmWording *row = (*glossary)->refusals; row && row->rule; row++)
            if (row->label && g_strcmp0(row->rule, rule) == 0)
                label = row->label;
    return _(label);
}
