/* A saved game's JSON, with the line that each value is on. */
#pragma once

#include "base/problem.h"

#include <json-glib/json-glib.h>

typedef struct TmJczSource TmJczSource;

/* NULL unless the text is one JSON object. `file` and `problems` must outlive it. */
TmJczSource *tm_jcz_source_new(const char *text, const char *file, TmProblems *problems);
void tm_jcz_source_free(TmJczSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmJczSource, tm_jcz_source_free)

JsonNode *tm_jcz_root(const TmJczSource *source);
/* That of the root, for NULL. */
int tm_jcz_line(const TmJczSource *source, JsonNode *node);

/* Reports an error at a value. Returns FALSE, for the caller to pass on. */
gboolean tm_jcz_error(TmJczSource *source, JsonNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);
void tm_jcz_warning(TmJczSource *source, JsonNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Reports that `parent` lacks a usable member of this name. */
gboolean tm_jcz_bad_member(TmJczSource *source, JsonNode *parent, const char *name);
gboolean tm_jcz_has_errors(const TmJczSource *source);

/* These take any node, or NULL, and give NULL, 0 or FALSE for one of another type. A null member is absent.
 */
JsonNode *tm_json_member(JsonNode *node, const char *name);
guint tm_json_length(JsonNode *node);
JsonNode *tm_json_element(JsonNode *node, guint index);
gboolean tm_json_is_array(JsonNode *node);
gboolean tm_json_is_object(JsonNode *node);
const char *tm_json_string(JsonNode *node);
gboolean tm_json_number(JsonNode *node, double *value);
gboolean tm_json_int(JsonNode *node, int min, int max, int *value);
/* The members' names, in the order written. Free only the list. */
GList *tm_json_names(JsonNode *node);
/* A string as it is, or any other value as JSON. */
char *tm_json_text(JsonNode *node);
