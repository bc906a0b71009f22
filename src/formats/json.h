/* Shorthand for json-glib's builder. */
#pragma once

#include <json-glib/json-glib.h>

/* A builder with its outermost object open. */
JsonBuilder *tm_json_new(void);
/* Closes that object, and gives it as one line with no line end. */
char *tm_json_finish(JsonBuilder *json);

/* These add a member to the open object or, with a NULL `name`, an element to the open array. */
void tm_json_add_string(JsonBuilder *json, const char *name, const char *value); /* NULL is written as null */
void tm_json_add_int(JsonBuilder *json, const char *name, gint64 value);
void tm_json_add_double(JsonBuilder *json, const char *name, double value);
void tm_json_add_boolean(JsonBuilder *json, const char *name, gboolean value);
void tm_json_begin_array(JsonBuilder *json, const char *name);
void tm_json_begin_object(JsonBuilder *json, const char *name);
