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

/* The rows of these tables start with their name. Later expansions come first. */
static gconstpointer find_row(gsize table, gsize row_size, const char *name)
{
    for (guint i = list()->len; i-- > 0;)
        for (const char *row = G_STRUCT_MEMBER(const char *, list()->pdata[i], table);
             row && *(const char *const *)row; row += row_size)
            if (covers(*(const char *const *)row, name))
                return row;
    return NULL;
}

#define FIND_ROW(table, name) find_row(offsetof(TmGlossary, table), sizeof *tm_glossary_base.table, name)

const TmSymbolWords *tm_glossary_symbol(const char *name)
{
    return FIND_ROW(symbols, name);
}

const TmNoun *tm_glossary_unit(const char *name)
{
    return FIND_ROW(units, name);
}

const TmNoun *tm_glossary_counter(const char *name)
{
    return FIND_ROW(counters, name);
}

const TmStepWords *tm_glossary_step(const char *step)
{
    return FIND_ROW(steps, step);
}

const TmQuestionWords *tm_glossary_question(const char *verb)
{
    return FIND_ROW(questions, verb);
}

const TmVerbWords *tm_glossary_verb(const char *verb, const char *when)
{
    for (guint i = list()->len; i-- > 0;)
        for (const TmVerbWords *row = tm_glossaries()[i]->verbs; row && row->verb; row++)
            if (g_str_equal(row->verb, verb) && (!row->when || g_strcmp0(row->when, when) == 0))
                return row;
    return NULL;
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
