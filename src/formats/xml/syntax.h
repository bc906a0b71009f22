/* Why a text cannot be parsed, in plain words. For the parser's own use. */
#pragma once

#include "formats/xml/tree.h"

typedef struct {
    guint elements, attributes;
} TmXmlCounts;

/* Counts the parts of the text without building any. Reports a DOCTYPE or a passed limit and returns FALSE.
 */
gboolean tm_xml_count_within_limits(const char *text, const char *file, const TmXmlLimit *limits,
                                    TmProblems *problems, TmXmlCounts *counts);

/* Reports libxml2's error `code`, met at `offset` with the element `open`, which may be NULL, not yet closed.
 */
void tm_xml_report_syntax(const TmXmlDocument *document, int code, gsize offset, const TmXmlElement *open);
