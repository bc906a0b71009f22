/* A declaration at a glance. */
#pragma once

#include "app/model/set-model.h"

typedef struct {
    const char *title; /* Lasts until the document changes */
    char *words;       /* What it does, or what is wrong with it */
    gboolean is_faulty;
} TmRuleSummary;

TmRuleSummary tm_rule_summarize(TmSetModel *model, const TmXmlElement *element);
GtkWidget *tm_rule_picture_new(TmSetModel *model, const TmXmlElement *element, int size);

static inline void tm_rule_summary_clear(TmRuleSummary *summary)
{
    g_free(summary->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmRuleSummary, tm_rule_summary_clear)
