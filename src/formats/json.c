#include "formats/json.h"

JsonBuilder *tm_json_new(void)
{
    return json_builder_begin_object(json_builder_new());
}

char *tm_json_finish(JsonBuilder *json)
{
    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));
    return json_to_string(root, FALSE);
}

static JsonBuilder *named(JsonBuilder *json, const char *name)
{
    return name ? json_builder_set_member_name(json, name) : json;
}

void tm_json_add_string(JsonBuilder *json, const char *name, const char *value)
{
    /* A file's name may be in any encoding. */
    g_autofree char *valid = value ? g_utf8_make_valid(value, -1) : NULL;
    if (valid)
        json_builder_add_string_value(named(json, name), valid);
    else
        json_builder_add_null_value(named(json, name));
}

void tm_json_add_int(JsonBuilder *json, const char *name, gint64 value)
{
    json_builder_add_int_value(named(json, name), value);
}

void tm_json_add_double(JsonBuilder *json, const char *name, double value)
{
    json_builder_add_double_value(named(json, name), value);
}

void tm_json_add_boolean(JsonBuilder *json, const char *name, gboolean value)
{
    json_builder_add_boolean_value(named(json, name), value);
}

void tm_json_begin_array(JsonBuilder *json, const char *name)
{
    json_builder_begin_array(named(json, name));
}

void tm_json_begin_object(JsonBuilder *json, const char *name)
{
    json_builder_begin_object(named(json, name));
}
