/* A position as one line of text, for a chat. docs/reference/position-line.md has its form. It is shorthand
 * for a scenario's XML: what it does not abbreviate it spells as elements, so it needs no word of any
 * expansion. */
#pragma once

#include "scenario/timeline.h"

#define TM_LINE_PREFIX "tilemoot"
#define TM_LINE_VERSION 1
#define TM_LINE_END ";end"
#define TM_LINE_MAX_BYTES 1000000

/* In the order of their colours; and of the terrains that have a letter. */
#define TM_LINE_COLORS "rbgykp"
#define TM_LINE_TERRAINS "city", "road", "field", "monastery"

/* The position at the step. */
char *tm_position_line_write(TmTimeline *timeline, const TmStep *step);

/* Whether there is a line of any version in the text, perhaps among other words. XML has none. */
gboolean tm_text_has_position_line(const char *text);
/* That line as the text of a scenario, whose reader will judge it; or NULL after adding an error. */
char *tm_position_line_to_xml(const char *text, const char *file, TmProblems *problems);

/* Whether pasting the text opens it: it has a line, or is a scenario. */
gboolean tm_text_opens_as_scenario(const char *text);
/* Follows a scenario that only carries tiles from one board to another, and so is not to be opened. */
#define TM_COPIED_TILES "<!-- Tiles to paste on a board -->"
