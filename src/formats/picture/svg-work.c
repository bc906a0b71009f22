/* The part of svg.h that reckons the work of drawing. It walks the drawing as a painter would, and errs high:
 * a few lines of <use>, patterns or masks can ask for billions of shapes. */
#include "formats/picture/svg.h"

#include <math.h>

/* In plain shapes. */
#define WORK_OF_BYTE 0.005
#define WORK_OF_LETTER 0.1
#define WORK_OF_DASH 0.01
#define WORK_OF_LAYER 20   /* Whatever is drawn aside and then blended in */
#define WORK_OF_FILTER 200 /* Each of its primitives */
#define WORK_OF_IMAGE 500

typedef struct {
    GHashTable *targets; /* From an id to a GPtrArray of the elements that have it */
    GHashTable *styles;  /* From a class to a GString of its declarations; "" has those of other selectors */
    GHashTable *open;    /* The elements being drawn, which a painter does not enter again */
    double work;
} Walk;

/* What an element hands down to the shapes within it. */
typedef struct {
    GPtrArray *paints; /* The patterns and markers */
    double dash;       /* The shortest period of dashes, or 0 */
} Heritage;

static gboolean is_over(const Walk *walk)
{
    return !(walk->work <= TM_SVG_MAX_WORK);
}

static gboolean is(const TmXmlElement *element, const char *name)
{
    return g_str_equal(tm_svg_local_name(element->name), name);
}

typedef struct {
    double sum, largest;
    guint count;
} Numbers;

static Numbers read_numbers(const char *c, const char *ends)
{
    Numbers numbers = {0};
    while (*c && !strchr(ends, *c)) {
        char *end = NULL;
        double number = g_ascii_isdigit(*c) || *c == '.' ? g_ascii_strtod(c, &end) : 0;
        gboolean found = end && end > c;
        numbers = (Numbers){numbers.sum + number, MAX(numbers.largest, number), numbers.count + found};
        c = found ? end : c + 1;
    }
    return numbers;
}

static Numbers numbers_of(const TmXmlElement *element, const char *name)
{
    const char *value = tm_xml_get(element, name);
    return read_numbers(value ? value : "", "");
}

/* Indexing */

static void add_style(Walk *walk, const char *class, const char *declarations)
{
    if (!g_hash_table_contains(walk->styles, class))
        g_hash_table_insert(walk->styles, g_strdup(class), g_string_new(NULL));
    g_string_append_printf(g_hash_table_lookup(walk->styles, class), "%s;", declarations);
    walk->work += WORK_OF_BYTE * (double)strlen(declarations);
}

static void index_rule(Walk *walk, char *rule)
{
    char *declarations = strchr(rule, '{');
    if (!declarations) {
        add_style(walk, "", rule);
        return;
    }
    *declarations++ = '\0';
    if (g_str_equal(g_strstrip(rule), "@font-face"))
        return;
    g_auto(GStrv) selectors = g_strsplit(rule, ",", -1);
    for (GStrv selector = selectors; *selector && !is_over(walk); selector++) {
        const char *name = g_strstrip(*selector);
        gboolean is_class = *name == '.' && !strpbrk(name + 1, " \t\r\n.:[>+~#/*");
        add_style(walk, is_class ? name + 1 : "", declarations);
    }
}

static void index_element(Walk *walk, const TmXmlElement *element)
{
    const char *id = tm_xml_get(element, "id");
    if (id && !g_hash_table_contains(walk->targets, id))
        g_hash_table_insert(walk->targets, (gpointer)id, g_ptr_array_new());
    if (id)
        g_ptr_array_add(g_hash_table_lookup(walk->targets, id), (gpointer)element);
    g_auto(GStrv) rules = is(element, "style") ? g_strsplit(element->text, "}", TM_SVG_MAX_WORK) : NULL;
    for (GStrv rule = rules; rule && *rule && !is_over(walk); rule++) {
        walk->work++;
        index_rule(walk, *rule);
    }
    TM_XML_FOREACH_CHILD (child, element)
        index_element(walk, child);
}

/* Styles */

static void add_targets(Walk *walk, const char *id, gsize length, GPtrArray *found)
{
    g_autofree char *key = g_strstrip(g_strndup(id, length));
    GPtrArray *targets = g_hash_table_lookup(walk->targets, key);
    if (targets && !is_over(walk)) {
        walk->work += targets->len;
        g_ptr_array_extend(found, targets, NULL, NULL);
    }
}

static void add_dash(Heritage *heritage, const char *value)
{
    double dash = read_numbers(value, ";").largest;
    if (dash > 0 && (heritage->dash == 0 || dash < heritage->dash))
        heritage->dash = dash;
}

/* Reads an attribute's value, or a list of declarations. What it refers to goes into `found`. */
static void read_style(Walk *walk, const char *style, Heritage *heritage, GPtrArray *found)
{
    walk->work += WORK_OF_BYTE * (double)strlen(style);
    if (!strpbrk(style, "(:"))
        return;
    for (const char *c = style; *c && !is_over(walk); c++) {
        if (g_ascii_strncasecmp(c, "url(", 4) == 0) {
            c += 4 + strspn(c + 4, " \t\r\n");
            const char *end = *c == '"' ? "\"" : *c == '\'' ? "'" : ")";
            c += *c == *end;
            gsize length = strcspn(c, end);
            if (*c == '#')
                add_targets(walk, c + 1, length - 1, found);
            c += length - 1;
        } else if (g_ascii_strncasecmp(c, "dasharray", 9) == 0) {
            add_dash(heritage, c);
            c += strcspn(c, ";") - 1;
        } else if (g_ascii_strncasecmp(c, "blur(", 5) == 0 || g_ascii_strncasecmp(c, "shadow(", 7) == 0) {
            walk->work += WORK_OF_FILTER;
        }
    }
}

static void read_class(Walk *walk, const char *class, Heritage *heritage, GPtrArray *found)
{
    const GString *style = g_hash_table_lookup(walk->styles, class);
    if (style && !is_over(walk))
        read_style(walk, style->str, heritage, found);
}

/* Gives the elements that it refers to for once, and adds the others to the heritage. */
static GPtrArray *read_references(Walk *walk, const TmXmlElement *element, Heritage *heritage)
{
    GPtrArray *found = g_ptr_array_new();
    read_class(walk, "", heritage, found);
    for (guint i = 0; i < element->n_attributes; i++) {
        const char *name = element->attributes[i].name;
        const char *value = element->attributes[i].value;
        if (g_str_equal(tm_svg_local_name(name), "href")) {
            if (*value == '#' && !is(element, "a"))
                add_targets(walk, value + 1, strlen(value + 1), found);
        } else if (!strchr(name, ':')) {
            read_style(walk, value, heritage, found);
        }
        if (g_str_equal(name, "stroke-dasharray"))
            add_dash(heritage, value);
        if (g_str_equal(name, "opacity"))
            walk->work += WORK_OF_LAYER;
        g_auto(GStrv) classes = g_str_equal(name, "class") ? g_strsplit(value, " ", TM_SVG_MAX_WORK) : NULL;
        for (GStrv class = classes; class && *class; class ++)
            read_class(walk, *class, heritage, found);
    }
    for (guint i = found->len; i-- > 0;)
        if (!is(element, "pattern") && (is(found->pdata[i], "pattern") || is(found->pdata[i], "marker")))
            g_ptr_array_add(heritage->paints, g_ptr_array_remove_index_fast(found, i));
    return found;
}

/* Drawing */

static gboolean is_among(const TmXmlElement *element, const char *const *names)
{
    return g_strv_contains(names, tm_svg_local_name(element->name));
}

static gboolean is_shape(const TmXmlElement *element)
{
    static const char *const names[] = {"path",    "rect", "circle", "ellipse", "line", "polyline",
                                        "polygon", "text", "tspan",  "tref",    NULL};
    return is_among(element, names);
}

/* Whether it is drawn only through a reference, if at all. */
static gboolean is_definition(const TmXmlElement *element)
{
    static const char *const names[] = {"defs",   "symbol", "pattern", "marker",   "mask", "clippath",
                                        "filter", "style",  "desc",    "metadata", NULL};
    return is_among(element, names);
}

static double own_work(const TmXmlElement *element)
{
    const char *name = tm_svg_local_name(element->name);
    if (g_str_has_prefix(name, "fe") && !g_str_has_prefix(name, "fefunc")) {
        double order = numbers_of(element, "order").largest;
        double radius = numbers_of(element, "radius").largest;
        return WORK_OF_FILTER * (1 + numbers_of(element, "numoctaves").largest + order * order / 4 +
                                 (is(element, "femorphology") ? 20 + radius * radius : 0));
    }
    if (is(element, "image"))
        return WORK_OF_IMAGE;
    if (is(element, "mask") || is(element, "pattern") || is(element, "filter"))
        return WORK_OF_LAYER;
    return 1 + WORK_OF_LETTER * (double)strlen(element->text);
}

/* The numbers of its outline, whose sum is a bound on its length, give or take a small factor. */
static Numbers measure(const TmXmlElement *element)
{
    static const char *const names[] = {"d",  "points", "width", "height", "r", "rx",
                                        "ry", "x1",     "y1",    "x2",     "y2"};
    Numbers all = {0};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        Numbers numbers = numbers_of(element, names[i]);
        all.sum += numbers.sum;
        all.count += numbers.count;
    }
    return all;
}

static void draw(Walk *walk, const TmXmlElement *element, Heritage heritage, guint depth);

/* A pattern, marker, mask or the like takes its style from where it stands, not from what uses it. */
static void draw_apart(Walk *walk, const TmXmlElement *element, guint depth)
{
    g_autoptr(GPtrArray) paints = g_ptr_array_new();
    Heritage heritage = {paints, 0};
    walk->work++;
    for (const TmXmlElement *outer = element->parent; outer && !is_over(walk); outer = outer->parent)
        g_ptr_array_unref(read_references(walk, outer, &heritage));
    draw(walk, element, heritage, depth);
}

static void paint_shape(Walk *walk, const TmXmlElement *element, Heritage heritage, guint depth)
{
    Numbers outline = heritage.dash > 0 || heritage.paints->len > 0 ? measure(element) : (Numbers){0};
    if (heritage.dash > 0)
        walk->work += WORK_OF_DASH * outline.sum / heritage.dash;
    for (guint i = 0; i < heritage.paints->len && !is_over(walk); i++) {
        double before = walk->work;
        draw_apart(walk, heritage.paints->pdata[i], depth + 1);
        if (is(heritage.paints->pdata[i], "marker"))
            walk->work += (walk->work - before) * outline.count / 2;
    }
}

static void draw(Walk *walk, const TmXmlElement *element, Heritage heritage, guint depth)
{
    walk->work += depth > TM_SVG_MAX_DEPTH ? INFINITY : own_work(element);
    if (is_over(walk) || !g_hash_table_add(walk->open, (gpointer)element))
        return;
    guint inherited = heritage.paints->len;
    g_autoptr(GPtrArray) targets = read_references(walk, element, &heritage);
    for (guint i = 0; i < targets->len && !is_over(walk); i++) {
        const TmXmlElement *target = targets->pdata[i];
        if (is(target, "lineargradient") || is(target, "radialgradient"))
            continue;
        if (is_definition(target) && !is(target, "symbol"))
            draw_apart(walk, target, depth + 1);
        else
            draw(walk, target, heritage, depth + 1);
    }
    if (is_shape(element))
        paint_shape(walk, element, heritage, depth);
    for (const TmXmlElement *child = element->first_child; child && !is_over(walk); child = child->next) {
        if (is_definition(child))
            walk->work += WORK_OF_BYTE;
        else
            draw(walk, child, heritage, depth + 1);
    }
    g_ptr_array_set_size(heritage.paints, (int)inherited);
    g_hash_table_remove(walk->open, element);
}

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

gboolean tm_svg_is_drawable(const TmXmlDocument *document)
{
    g_autoptr(GHashTable) targets =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_string);
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    Walk walk = {targets, styles, open, 0};
    index_element(&walk, document->root);
    draw_apart(&walk, document->root, 0);
    return !is_over(&walk);
}
