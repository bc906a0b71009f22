#include "jcz/script.h"

#include <string.h>

static const char *or_else(const char *text, const char *usual)
{
    return text ? text : usual;
}

static void write_message(GString *json, const char *shorthand)
{
    g_auto(GStrv) words = g_strsplit(shorthand, " ", -1);
    if (strchr(shorthand, '{'))
        g_string_append_printf(json, "{`type`: `%s`, `payload`: %s}", words[0], strchr(shorthand, '{'));
    else if (strchr(words[0], '/'))
        g_string_append_printf(
            json, "{`type`: `PLACE_TILE`, `payload`: {`tileId`: `%s`, `rotation`: `R%s`, `position`: [%s]}}",
            words[0], words[1], words[2]);
    else if (g_ascii_isdigit(words[0][0]))
        g_string_append_printf(json,
                               "{`type`: `DEPLOY_MEEPLE`, `payload`: {`meepleId`: `%s`, "
                               "`pointer`: {`feature`: `%s`, `location`: `%s`, `position`: [%s]}}}",
                               words[0], words[1], words[2], words[3]);
    else
        g_string_append_printf(json, "{`type`: `%s`, `payload`: {`random`: %s}}", words[0],
                               or_else(words[1], "0"));
}

static void write_assertion(GString *json, const char *text)
{
    g_string_append_printf(json, "`%s`", text);
}

static void write_list(GString *json, const char *list, const char *separator,
                       void (*write)(GString *, const char *))
{
    g_auto(GStrv) items = g_strsplit(or_else(list, ""), separator, -1);
    for (GStrv item = items; *item && *g_strstrip(*item); item++) {
        g_string_append(json, item == items ? "\n" : ",\n");
        write(json, *item);
    }
}

char *tm_script_write(const TmScript *script)
{
    GString *json = g_string_new(NULL);
    g_string_printf(json,
                    "{%s `players`: [%s], `setup`: {`sets`: {%s}, `elements`: {%s%s%s}, `rules`: {%s}, "
                    "`start`: [%s]}, `replay`: [",
                    or_else(script->extra, ""),
                    or_else(script->players, "{`name`: `Ana`, `slot`: 0}, {`name`: `Ben`, `slot`: 1}"),
                    or_else(script->sets, "`basic:1`: 1"),
                    script->bare ? "" : "`small-follower`: 7, `farmers`: true",
                    script->elements && !script->bare ? ", " : "", or_else(script->elements, ""),
                    or_else(script->rules, ""),
                    or_else(script->start, "{`tile`: `BA/RCr`, `x`: 0, `y`: 0, `rotation`: 0}"));
    write_list(json, script->messages, ";", write_message);
    g_string_append(json, "], `test`: {`assertions`: [");
    write_list(json, script->assertions, "\n", write_assertion);
    return g_strdelimit(g_string_free(g_string_append(json, "]}}\n"), FALSE), "`", '"');
}
