#include "art/export/svg.h"

#include "art/export/encode.h"

#include <stdlib.h>

#define GLYPH_DECIMALS 2
#define MAX_DECIMALS 3

struct TmSvg {
    GHashTable *ids; /* From a definition without its id, to that id */
    GString *definitions;
};

/* An element of cairo's output. */
typedef struct Element Element;
struct Element {
    const char *name;
    GPtrArray *attributes; /* Names and values in turn, those of its `style` among them */
    Element *parent, *first_child, *last_child, *next;
    const char *shared_id; /* Once it is among the definitions */
};

typedef struct {
    TmSvg *svg;
    GStringChunk *strings;
    GPtrArray *elements;
    GHashTable *by_id;
    Element *open;
} Drawing;

static const cairo_user_data_key_t origin_key;

TmSvg *tm_svg_new(void)
{
    TmSvg *svg = g_new(TmSvg, 1);
    *svg = (TmSvg){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), g_string_new(NULL)};
    return svg;
}

void tm_svg_free(TmSvg *svg)
{
    g_hash_table_unref(svg->ids);
    g_string_free(svg->definitions, TRUE);
    g_free(svg);
}

void tm_svg_append(GString *text, const char *format, ...)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at; at++) {
        if (*at != '%')
            g_string_append_c(text, *at);
        else if (*++at == 's')
            g_string_append(text, va_arg(arguments, const char *));
        else
            g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.8g", va_arg(arguments, double)));
    }
    va_end(arguments);
}

/* Takes over the element. */
static const char *define(TmSvg *svg, char *element)
{
    char *id = g_hash_table_lookup(svg->ids, element);
    if (id) {
        g_free(element);
        return id;
    }
    int tag = (int)strcspn(element, " />");
    id = g_strdup_printf("d%x", g_hash_table_size(svg->ids));
    g_string_append_printf(svg->definitions, "%.*s id=\"%s\"%s\n", tag, element, id, element + tag);
    g_hash_table_insert(svg->ids, element, id);
    return id;
}

const char *tm_svg_define(TmSvg *svg, const char *elements)
{
    return define(svg, g_strconcat("<g>", elements, "</g>", NULL));
}

const char *tm_svg_get_definitions(const TmSvg *svg)
{
    return svg->definitions->str;
}

/* Reading */

static void add_attribute(Element *element, char *name, char *value)
{
    g_ptr_array_add(element->attributes, name);
    g_ptr_array_add(element->attributes, value);
}

static void add_style(Element *element, char *style)
{
    for (char *colon; (colon = strchr(style, ':'));) {
        char *end = colon + strcspn(colon, ";");
        char *next = *end ? end + 1 : end;
        *colon = *end = '\0';
        add_attribute(element, style + strspn(style, " "), colon + 1 + strspn(colon + 1, " "));
        style = next;
    }
}

static void on_start(GMarkupParseContext *context, const char *name, const char **names, const char **values,
                     gpointer data, GError **error)
{
    Drawing *drawing = data;
    Element *element = g_new(Element, 1);
    Element *parent = drawing->open;
    *element = (Element){g_string_chunk_insert(drawing->strings, name), g_ptr_array_new(), .parent = parent};
    for (guint i = 0; names[i]; i++) {
        char *value = g_string_chunk_insert(drawing->strings, values[i]);
        if (g_str_equal(names[i], "id"))
            g_hash_table_insert(drawing->by_id, value, element);
        else if (g_str_equal(names[i], "style"))
            add_style(element, value);
        else
            add_attribute(element, g_string_chunk_insert(drawing->strings, names[i]), value);
    }
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    }
    g_ptr_array_add(drawing->elements, element);
    drawing->open = element;
}

static void on_end(GMarkupParseContext *context, const char *name, gpointer drawing, GError **error)
{
    ((Drawing *)drawing)->open = ((Drawing *)drawing)->open->parent;
}

static void free_element(gpointer element)
{
    g_ptr_array_unref(((Element *)element)->attributes);
    g_free(element);
}

static const char *get(const Element *element, const char *name)
{
    for (guint i = 0; i < element->attributes->len; i += 2)
        if (strcmp(element->attributes->pdata[i], name) == 0)
            return element->attributes->pdata[i + 1];
    return "";
}

/* Takes the next number off the text, whatever stands before it. */
static double take_number(const char **text)
{
    char *end = NULL;
    double number = g_ascii_strtod(*text + strcspn(*text, "-0123456789"), &end);
    *text = end;
    return number;
}

/* Writing */

static const int powers[MAX_DECIMALS + 1] = {1, 10, 100, 1000};

/* A whole number of such decimals, as briefly as it can be written after what is there. */
static void put_fixed(GString *out, long number, guint decimals)
{
    char digits[32];
    char *at = digits + sizeof digits;
    unsigned long rest = (unsigned long)labs(number);
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    for (guint place = 1; place == 1 || rest > 0 || place <= decimals; place++, rest /= 10) {
        *--at = (char)('0' + rest % 10);
        if (place == decimals)
            *--at = '.';
    }
    if (number < 0 || g_ascii_isdigit(out->str[out->len - 1]))
        *--at = number < 0 ? '-' : ' ';
    g_string_append_len(out, at, digits + sizeof digits - at);
}

/* Cairo writes only M, L, C and Z. They become relative, and are rounded without drift. */
static void put_path(GString *out, const char *data, const cairo_matrix_t *matrix, guint decimals)
{
    long pen[2] = {0, 0};
    long start[2] = {0, 0};
    char last = 0;
    while (*(data += strcspn(data, "MLCZ"))) {
        char command = g_ascii_tolower(*data++);
        gsize n_points = command == 'c' ? 3 : command != 'z';
        long steps[6];
        for (gsize i = 0; i < n_points; i++) {
            double x = take_number(&data);
            double y = take_number(&data);
            cairo_matrix_transform_point(matrix, &x, &y);
            steps[2 * i] = lround(x * powers[decimals]) - pen[0];
            steps[2 * i + 1] = lround(y * powers[decimals]) - pen[1];
        }
        if ((command == 'm' && !strpbrk(data, "LCZ")) ||
            (command == 'l' && last == 'l' && !steps[0] && !steps[1]))
            continue;
        if (command != last || command == 'm')
            g_string_append_c(out, command);
        for (gsize i = 0; i < 2 * n_points; i++)
            put_fixed(out, steps[i], decimals);
        for (gsize axis = 0; axis < 2; axis++) {
            pen[axis] = n_points > 0 ? pen[axis] + steps[2 * n_points - 2 + axis] : start[axis];
            start[axis] = command == 'm' ? pen[axis] : start[axis];
        }
        last = command;
    }
}

/* A path's transform can go into its points if it keeps a line's width even. Gives its scale, or else 0. */
static double read_transform(const Element *element, cairo_matrix_t *matrix)
{
    const char *text = get(element, "transform");
    cairo_matrix_init_identity(matrix);
    if (!*text)
        return 1;
    if (!g_str_equal(element->name, "path") || *get(element, "fill") == 'u' || *get(element, "stroke") == 'u')
        return 0;
    double m[6];
    for (guint i = 0; i < G_N_ELEMENTS(m); i++)
        m[i] = take_number(&text);
    double scale = hypot(m[0], m[1]);
    if (fabs(hypot(m[2], m[3]) - scale) > 0.01 * scale ||
        fabs(m[0] * m[2] + m[1] * m[3]) > 0.01 * scale * scale)
        return 0;
    cairo_matrix_init(matrix, m[0], m[1], m[2], m[3], m[4], m[5]);
    return scale;
}

static gboolean is_implied(const Element *element, const char *name, const char *value)
{
    static const char *const defaults[][2] = {
        {"stroke", "none"},          {"fill-rule", "nonzero"},     {"clip-rule", "nonzero"},
        {"fill-opacity", "1"},       {"stroke-opacity", "1"},      {"stop-opacity", "1"},
        {"stroke-linecap", "round"}, {"stroke-linejoin", "round"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(defaults); i++)
        if (strcmp(value, defaults[i][1]) == 0 && strcmp(name, defaults[i][0]) == 0)
            return TRUE;
    return g_str_equal(name, "stroke-miterlimit") && !g_str_equal(get(element, "stroke-linejoin"), "miter");
}

static void put_element(Drawing *drawing, GString *out, const Element *element, guint decimals,
                        gboolean whole);

static const char *share(Drawing *drawing, const char *reference, guint decimals)
{
    g_autofree char *id = g_strndup(reference, strcspn(reference, ")"));
    Element *element = g_hash_table_lookup(drawing->by_id, id);
    if (element && !element->shared_id) {
        GString *out = g_string_new(NULL);
        /* What is used may be enlarged. */
        put_element(drawing, out, element, g_str_equal(element->name, "clipPath") ? decimals : GLYPH_DECIMALS,
                    TRUE);
        element->shared_id = define(drawing->svg, g_string_free(out, FALSE));
    }
    return element ? element->shared_id : "";
}

static void put_value(Drawing *drawing, GString *out, const char *name, const char *value, double scale,
                      guint decimals)
{
    if (g_str_has_prefix(value, "url(#")) {
        tm_svg_append(out, "url(#%s)", share(drawing, value + strlen("url(#"), decimals));
    } else if (*value == '#' && g_str_has_suffix(name, "href")) {
        tm_svg_append(out, "#%s", share(drawing, value + 1, decimals));
    } else if (g_str_has_prefix(value, "rgb(")) {
        g_string_append_c(out, '#');
        for (guint i = 0; i < 3; i++) {
            long level = lround(take_number(&value) * 2.55);
            const char digits[] = {"0123456789abcdef"[level >> 4 & 15], "0123456789abcdef"[level & 15]};
            g_string_append_len(out, digits, 2);
        }
    } else if (g_str_equal(name, "stroke-width") || g_str_has_prefix(name, "stroke-dash") ||
               ((g_str_equal(name, "x") || g_str_equal(name, "y")) && !strchr(value, '%'))) {
        guint finer = MIN(decimals + (name[1] != '\0'), MAX_DECIMALS);
        while (*value && strpbrk(value, "0123456789"))
            put_fixed(out, lround(take_number(&value) * (scale > 0 && name[1] ? scale : 1) * powers[finer]),
                      finer);
    } else {
        g_string_append(out, value);
    }
}

/* A group that says nothing is left out, unless it is wanted `whole`. */
static void put_element(Drawing *drawing, GString *out, const Element *element, guint decimals,
                        gboolean whole)
{
    gboolean has_tag = whole || element->attributes->len > 0 || !g_str_equal(element->name, "g");
    cairo_matrix_t matrix;
    double scale = read_transform(element, &matrix);
    guint own_decimals = scale > 0 ? decimals : MAX_DECIMALS;
    if (has_tag)
        tm_svg_append(out, "<%s", element->name);
    for (guint i = 0; i < element->attributes->len; i += 2) {
        const char *name = element->attributes->pdata[i];
        const char *value = element->attributes->pdata[i + 1];
        if (is_implied(element, name, value) || (scale > 0 && g_str_equal(name, "transform")))
            continue;
        tm_svg_append(out, " %s=\"", name);
        if (g_str_equal(name, "d"))
            put_path(out, value, &matrix, own_decimals);
        else
            put_value(drawing, out, name, value, scale, own_decimals);
        g_string_append_c(out, '"');
    }
    g_string_append(out, !has_tag ? "" : element->first_child ? ">" : "/>");
    for (const Element *child = element->first_child; child; child = child->next)
        put_element(drawing, out, child, own_decimals, FALSE);
    if (has_tag && element->first_child)
        tm_svg_append(out, "</%s>", element->name);
}

cairo_t *tm_svg_begin(TmBox area)
{
    TmPoint origin = {floor(area.left), floor(area.top)};
    cairo_t *cr = tm_encode_begin_svg(ceil(area.right) - origin.x, ceil(area.bottom) - origin.y);
    cairo_set_user_data(cr, &origin_key, g_memdup2(&origin, sizeof origin), g_free);
    cairo_translate(cr, -origin.x, -origin.y);
    return cr;
}

char *tm_svg_end(TmSvg *svg, cairo_t *cr, guint decimals)
{
    static const GMarkupParser parser = {.start_element = on_start, .end_element = on_end};
    const TmPoint *kept = cairo_get_user_data(cr, &origin_key);
    TmPoint origin = kept ? *kept : (TmPoint){0, 0};
    g_autoptr(GBytes) bytes = tm_encode_finish(cr, NULL);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GPtrArray) elements = g_ptr_array_new_with_free_func(free_element);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    Drawing drawing = {svg, strings, elements, by_id, NULL};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &drawing, NULL);
    GString *out = g_string_new(NULL);
    if (!bytes || !g_markup_parse_context_parse(context, g_bytes_get_data(bytes, NULL),
                                                (gssize)g_bytes_get_size(bytes), NULL))
        return g_string_free(out, FALSE);
    for (const Element *child = ((Element *)elements->pdata[0])->first_child; child; child = child->next)
        if (!g_str_equal(child->name, "defs"))
            put_element(&drawing, out, child, decimals, FALSE);
    if (out->len == 0 || (origin.x == 0 && origin.y == 0))
        return g_string_free(out, FALSE);
    g_autofree char *inner = g_string_free(out, FALSE);
    out = g_string_new(NULL);
    tm_svg_append(out, "<g transform=\"translate(%g %g)\">%s</g>", origin.x, origin.y, inner);
    return g_string_free(out, FALSE);
}

void tm_svg_open_layer(GString *body, const char *name, const char *attributes)
{
    g_autofree char *label = g_markup_escape_text(name, -1);
    tm_svg_append(body, "<g inkscape:groupmode=\"layer\" inkscape:label=\"%s\"%s%s>\n", label,
                  *attributes ? " " : "", attributes);
}

GBytes *tm_svg_write(const TmSvg *svg, const char *title, TmPoint size, const char *unit, TmBox view,
                     const char *body)
{
    GString *file =
        g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                     "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" ");
    tm_svg_append(file, "width=\"%g%s\" height=\"%g%s\" viewBox=\"%g %g %g %g\" " TM_SVG_INHERITED ">\n",
                  size.x, unit, size.y, unit, view.left, view.top, tm_box_width(view), tm_box_height(view));
    g_autofree char *valid = title ? g_utf8_make_valid(title, -1) : NULL;
    for (char *c = valid; c && *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    g_autofree char *escaped = valid ? g_markup_escape_text(valid, -1) : NULL;
    if (escaped)
        tm_svg_append(file, "<title>%s</title>\n", escaped);
    tm_svg_append(file, "<defs>\n%s</defs>\n%s</svg>\n", svg->definitions->str, body);
    return g_string_free_to_bytes(file);
}
