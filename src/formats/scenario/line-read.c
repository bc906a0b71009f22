#include "formats/scenario/line.h"

#include "formats/file.h"
#include "formats/scenario/read.h"
#include "formats/xml/read.h"
#include "formats/xml/tag.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MAX_GAP_DIGITS 5
#define PUNCTUATION ";(){}&="

/* Once it has failed it reads nothing more, so that every loop ends. */
typedef struct {
    const char *at;
    gboolean failed;
    GPtrArray *words; /* All that were taken, for the tags to borrow */
    GPtrArray *sets;  /* Their ids */
    TmTag *root;
} Reader;

static void require(Reader *reader, gboolean condition)
{
    reader->failed |= !condition;
}

static gboolean skip(Reader *reader, char wanted)
{
    gboolean found = !reader->failed && *reader->at == wanted;
    reader->at += found;
    return found;
}

static void expect(Reader *reader, char wanted)
{
    require(reader, skip(reader, wanted));
}

static gboolean has_more(const Reader *reader, char end)
{
    return !reader->failed && *reader->at && *reader->at != end;
}

/* Up to punctuation, or one of the `stops`. */
static const char *take_word(Reader *reader, const char *stops)
{
    const char *start = reader->at;
    while (!reader->failed && *reader->at && !strchr(PUNCTUATION, *reader->at) && !strchr(stops, *reader->at))
        reader->at++;
    g_autofree char *escaped = g_strdelimit(g_strndup(start, (gsize)(reader->at - start)), "+", ' ');
    char *word = g_uri_unescape_string(escaped, NULL);
    if (!word)
        word = g_strdup("\xFF");
    g_ptr_array_add(reader->words, word);
    require(reader, g_utf8_validate(word, -1, NULL));
    return reader->failed ? "" : word;
}

/* Of an element or an attribute, which must be fit for XML. */
static const char *take_name(Reader *reader)
{
    const char *name = take_word(reader, ",");
    require(reader, g_unichar_isalpha(g_utf8_get_char(name)));
    for (const char *c = name; *c; c = g_utf8_next_char(c))
        require(reader, g_unichar_isalnum(g_utf8_get_char(c)) || strchr("-_.", *c));
    return name;
}

static void take_attributes(Reader *reader, TmTag *tag)
{
    if (!skip(reader, '('))
        return;
    do {
        const char *name = take_name(reader);
        expect(reader, '=');
        require(reader, !tm_tag_get(tag, name) && tag->n_attributes < TM_XML_MAX_ATTRIBUTES);
        tm_tag_set(tag, name, take_word(reader, ""));
    } while (skip(reader, '&'));
    expect(reader, ')');
}

static void take_elements(Reader *reader, TmTag *parent, char end)
{
    while (has_more(reader, end)) {
        take_attributes(reader, tm_tag_new(parent, take_name(reader), 0));
        require(reader, skip(reader, ',') || *reader->at == end);
    }
}

/* The index of the next character among the `letters`. */
static guint take_letter(Reader *reader, const char *letters)
{
    const char *found = has_more(reader, '\0') ? strchr(letters, *reader->at) : NULL;
    require(reader, found != NULL);
    reader->at += found != NULL;
    return found ? (guint)(found - letters) : 0;
}

static const char *take_color(Reader *reader)
{
    return tm_color_names[take_letter(reader, TM_LINE_COLORS)];
}

/* "base/D" */
static char *take_tile(Reader *reader)
{
    int set = 1;
    if (g_ascii_isalpha(*reader->at) && !reader->failed)
        return g_strdup_printf("%s/%c", (const char *)reader->sets->pdata[0], *reader->at++);
    expect(reader, '(');
    require(reader, tm_int_parse(take_word(reader, "."), 1, (int)reader->sets->len, &set));
    expect(reader, '.');
    const char *id = take_word(reader, "");
    expect(reader, ')');
    return reader->failed ? NULL : g_strconcat(reader->sets->pdata[set - 1], "/", id, NULL);
}

/* The fields */

static void take_setup(Reader *reader)
{
    do {
        const char *id = take_word(reader, ",");
        TmTag *use = tm_tag_new(reader->root, "use", 0);
        g_ptr_array_add(reader->sets, (gpointer)id);
        take_attributes(reader, use);
        const char *file = tm_tag_get(use, "file");
        require(reader, *id && (!file || !strpbrk(file, "/\\:")));
        tm_tag_set(use, "tileset", file ? NULL : id);
    } while (skip(reader, ','));
    expect(reader, ';');
    while (has_more(reader, ';')) {
        TmTag *option = tm_tag_new(reader->root, "option", 0);
        tm_tag_set(option, "name", take_word(reader, ""));
        expect(reader, '=');
        tm_tag_set(option, "value", take_word(reader, ""));
        skip(reader, '&');
    }
    expect(reader, ';');
    do {
        TmTag *player = tm_tag_new(reader->root, "player", 0);
        tm_tag_set(player, "color", take_color(reader));
        tm_tag_set(player, "score", take_word(reader, ","));
        take_attributes(reader, player);
    } while (skip(reader, ','));
}

static void take_figure(Reader *reader, TmTag *figures, const char *cell)
{
    static const char *const terrains[] = {TM_LINE_TERRAINS, ""};
    TmTag *figure = tm_tag_new(figures, "figure", 0);
    const char *color = take_color(reader);
    const char *terrain = terrains[take_letter(reader, "crfm.")];
    const char *part = take_word(reader, ",");
    tm_tag_take(figure, "at", g_strconcat(cell, " ", terrain, *terrain && *part ? ":" : "", part, NULL));
    tm_tag_set(figure, "type", skip(reader, ',') ? take_word(reader, "") : "follower");
    tm_tag_set(figure, "player", color);
    expect(reader, '}');
}

static void take_rows(Reader *reader, TmTag *position, TmCell origin)
{
    g_autoptr(TmTag) figures = tm_tag_new(NULL, "", 0);
    for (gint64 x = origin.x, y = origin.y; has_more(reader, ';');) {
        gsize digits = strspn(reader->at, "0123456789");
        if (skip(reader, '/')) {
            x = origin.x;
            y++;
        } else if (digits > 0) {
            require(reader, digits <= MAX_GAP_DIGITS);
            x += reader->failed ? 0 : g_ascii_strtoll(reader->at, NULL, 10);
            reader->at += digits;
        } else {
            TmTag *tile = tm_tag_new(position, "tile", 0);
            tm_tag_take(tile, "at", g_strdup_printf("%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, x++, y));
            tm_tag_take(tile, "type", take_tile(reader));
            guint rotation = take_letter(reader, "0123");
            tm_tag_set(tile, "rotate", rotation ? tm_rotation_names[rotation] : NULL);
            while (skip(reader, '{'))
                take_figure(reader, figures, tm_tag_get(tile, "at"));
        }
    }
    if (figures->children)
        g_ptr_array_extend_and_steal(position->children, g_steal_pointer(&figures->children));
}

static void take_position(Reader *reader)
{
    TmTag *position = tm_tag_new(reader->root, "position", 0);
    TmCell origin = {0, 0};
    tm_tag_set(position, "turn", g_ascii_isalpha(*reader->at) ? take_color(reader) : NULL);
    take_attributes(reader, position);
    expect(reader, ';');
    require(reader, tm_cell_parse(take_word(reader, ""), &origin));
    expect(reader, ';');
    take_rows(reader, position, origin);
    expect(reader, ';');
    take_elements(reader, position, ';');
}

static void take_hand(Reader *reader, TmTag *play)
{
    TmTag *turn = tm_tag_new(play, "turn", 0);
    tm_tag_take(turn, "tile", take_tile(reader));
    tm_tag_set(turn, "unfinished", "yes");
    take_attributes(reader, turn);
    if (skip(reader, '{')) {
        take_elements(reader, turn, '}');
        expect(reader, '}');
    }
}

static void take_pile(Reader *reader)
{
    TmTag *pile = tm_tag_new(reader->root, "pile", 0);
    GString *names = g_string_new(NULL);
    tm_tag_set(pile, "order", take_letter(reader, "=?") == 0 ? "fixed" : "random");
    while (has_more(reader, ';')) {
        g_autofree char *name = take_tile(reader);
        g_string_append_printf(names, names->len > 0 ? " %s" : "%s", name ? name : "");
    }
    pile->text = g_string_free(names, FALSE);
}

static void take_line(Reader *reader)
{
    TmTag *play = tm_tag_new(NULL, "play", 0);
    tm_tag_set(reader->root, "format", "1");
    take_setup(reader);
    expect(reader, ';');
    take_position(reader);
    expect(reader, ';');
    if (has_more(reader, ';'))
        take_hand(reader, play);
    expect(reader, ';');
    if (has_more(reader, ';'))
        take_pile(reader);
    if (play->children)
        g_ptr_array_add(reader->root->children, play);
    else
        tm_tag_free(play);
    require(reader, g_str_has_prefix(reader->at, TM_LINE_END));
}

/* Finding it */

/* Where its version starts, or NULL. */
static const char *find_line(const char *text)
{
    for (const char *at = text; (at = strstr(at, TM_LINE_PREFIX));) {
        at += strlen(TM_LINE_PREFIX);
        gsize digits = strspn(at, "0123456789");
        if (digits > 0 && at[digits] == ';')
            return at;
    }
    return NULL;
}

gboolean tm_text_has_position_line(const char *text)
{
    return tm_file_kind(text) == TM_FILE_UNKNOWN && find_line(text);
}

gboolean tm_text_opens_as_scenario(const char *text)
{
    if (strstr(text, TM_COPIED_TILES))
        return FALSE;
    return tm_file_kind(text) == TM_FILE_SCENARIO || tm_text_has_position_line(text);
}

/* A chat may have wrapped it. */
static char *unwrap(const char *text)
{
    GString *line = g_string_new(NULL);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, TM_LINE_MAX_BYTES));
    for (const char *c = valid; *c; c = g_utf8_next_char(c))
        if (!g_unichar_isspace(g_utf8_get_char(c)) && !g_unichar_iszerowidth(g_utf8_get_char(c)))
            g_string_append_unichar(line, g_utf8_get_char(c));
    return g_string_free(line, FALSE);
}

char *tm_position_line_to_xml(const char *text, const char *file, TmProblems *problems)
{
    g_autofree char *line = unwrap(find_line(text));
    if (!g_str_has_prefix(line, G_STRINGIFY(TM_LINE_VERSION) ";")) {
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0,
                        _("This position was written by a newer version of Tilemoot."));
        return NULL;
    }
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    g_autoptr(TmTag) root = tm_tag_new(NULL, "scenario", 0);
    Reader reader = {strchr(line, ';') + 1, FALSE, words, sets, root};
    take_line(&reader);
    if (!reader.failed)
        return tm_tag_write_document(root);
    if (strnlen(text, TM_LINE_MAX_BYTES + 1) > TM_LINE_MAX_BYTES)
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0,
                        _("A position’s line can have at most %d characters."), TM_LINE_MAX_BYTES);
    else if (!strstr(line, TM_LINE_END))
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0,
                        _("This position is cut short. Copy all of it, up to “;end”."));
    else
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0,
                        _("This position is garbled at character %d. Ask for it again."),
                        (int)(strlen(TM_LINE_PREFIX) + 1) + (int)g_utf8_pointer_to_offset(line, reader.at));
    return NULL;
}
