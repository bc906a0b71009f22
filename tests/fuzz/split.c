#include "split.h"

#include "listing.h"

#include "formats/xml/scan.h"

#define MAX_DEPTH 32

typedef enum {
    ROLE_CHILD,
    ROLE_ATTRIBUTE,
    ROLE_VALUE,
    ROLE_TEXT,
    ROLE_MEMBER,
    ROLE_OPERAND,
    ROLE_OPERATOR,
    ROLE_FILE,
    ROLE_FILE_NAME,
} Role;

/* Something that has begun and not yet ended. */
typedef struct {
    TmSpan name;
    const char *start, *inside;
} Open;

static void add(GArray *pieces, TmPieceKind kind, TmSpan span, Role role, TmSpan owner, const char *separator)
{
    TmPiece piece = {kind, span, role, separator};
    for (const char *c = owner.start; c < owner.end; c++)
        piece.role = piece.role * 31 + (guchar)*c;
    if (span.start <= span.end)
        g_array_append_val(pieces, piece);
}

static void add_value(GArray *pieces, TmSpan span, Role role, TmSpan owner)
{
    add(pieces, TM_PIECE_VALUE, span, role, owner, " ");
}

static void split_attributes(const TmXmlTag *tag, GArray *pieces)
{
    for (guint i = 0; i < MIN(tag->n_attributes, TM_XML_MAX_ATTRIBUTES); i++) {
        TmSpan name = tag->attributes[i].name, value = tag->attributes[i].value;
        if (!value.start || value.end >= tag->whole.end)
            continue;
        add(pieces, TM_PIECE_ITEM, (TmSpan){name.start, value.end + 1}, ROLE_ATTRIBUTE, tag->name, " ");
        add_value(pieces, value, ROLE_VALUE, name);
    }
}

void tm_split_xml(TmSpan text, GArray *pieces)
{
    Open open[MAX_DEPTH] = {0};
    guint depth = 0;
    TmXmlScanner scanner = tm_xml_scanner(text.start);
    for (TmXmlTag tag;
         depth + 1 < MAX_DEPTH && tm_xml_scan_tag(&scanner, &tag) && tag.whole.end <= text.end;) {
        if (tag.kind == TM_XML_TAG_START || tag.kind == TM_XML_TAG_EMPTY) {
            open[++depth] = (Open){tag.name, tag.whole.start, tag.whole.end};
            split_attributes(&tag, pieces);
        }
        if (depth == 0 || (tag.kind != TM_XML_TAG_END && tag.kind != TM_XML_TAG_EMPTY))
            continue;
        Open element = open[depth--];
        TmSpan content = {element.inside, tag.whole.start};
        if (tag.kind == TM_XML_TAG_END && !memchr(content.start, '<', tm_span_length(content)))
            add_value(pieces, content, ROLE_TEXT, element.name);
        if (depth > 0)
            add(pieces, TM_PIECE_ELEMENT, (TmSpan){element.start, tag.whole.end}, ROLE_CHILD,
                open[depth].name, "");
    }
}

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t\r\n");
}

/* Gives where the value ends. */
static const char *split_json_value(const char *at, TmSpan key, guint depth, GArray *pieces)
{
    if ((*at != '{' && *at != '[') || depth == MAX_DEPTH) {
        gboolean quoted = *at == '"';
        TmSpan value = {at + quoted, at + quoted + strcspn(at + quoted, quoted ? "\"" : ",]} \r\n")};
        add_value(pieces, value, quoted ? ROLE_TEXT : ROLE_VALUE, key);
        return value.end + (quoted && *value.end);
    }
    do {
        const char *start = skip_blanks(at + 1);
        const char *quote = *start == '"' ? strchr(start + 1, '"') : NULL;
        const char *colon = quote && *skip_blanks(quote + 1) == ':' ? skip_blanks(quote + 1) : NULL;
        TmSpan name = colon ? (TmSpan){start + 1, quote} : key;
        if (colon)
            add_value(pieces, name, ROLE_ATTRIBUTE, key);
        at = split_json_value(colon ? skip_blanks(colon + 1) : start, name, depth + 1, pieces);
        add(pieces, TM_PIECE_ITEM, (TmSpan){start, at}, ROLE_MEMBER, key, ",");
        at = skip_blanks(at);
    } while (*at == ',');
    return at + (*at != '\0');
}

void tm_split_json(TmSpan text, GArray *pieces)
{
    split_json_value(skip_blanks(text.start), (TmSpan){0}, 0, pieces);
}

/* Past the brackets that open here, if any do. */
static const char *skip_brackets(const char *at)
{
    for (int depth = 0; *at && (depth > 0 || *at == '('); at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return at + 1;
    }
    return at;
}

void tm_split_formula(TmSpan text, GArray *pieces)
{
    add(pieces, TM_PIECE_ITEM, text, ROLE_OPERAND, (TmSpan){0}, " * ");
    for (const char *at = text.start; *at;) {
        TmSpan word = {at, at + strspn(at, G_CSET_a_2_z G_CSET_DIGITS)};
        TmSpan sign = {at, at + strspn(at, "+-*/=!<>")};
        if (sign.end > at || tm_span_is(word, "and") || tm_span_is(word, "or"))
            add_value(pieces, sign.end > at ? sign : word, ROLE_OPERATOR, (TmSpan){0});
        else if (word.end > at || *at == '(')
            add(pieces, TM_PIECE_ITEM, (TmSpan){at, skip_brackets(word.end)}, ROLE_OPERAND, (TmSpan){0},
                " + ");
        if (word.end > at)
            add_value(pieces, word, ROLE_VALUE, (TmSpan){0});
        at = MAX(at + 1, MAX(word.end, sign.end));
    }
}

void tm_split_listing(TmSpan text, GArray *pieces)
{
    for (TmSpan name, contents; tm_listing_take(&text, &name, &contents);) {
        /* Names are what a pack is about, so they are picked more often than a file's many pieces. */
        for (guint i = 0; i < 10; i++) {
            add(pieces, TM_PIECE_ITEM, (TmSpan){name.start - strlen(TM_LISTING_MARK), contents.end},
                ROLE_FILE, (TmSpan){0}, "");
            add(pieces, TM_PIECE_VALUE, name, ROLE_FILE_NAME, (TmSpan){0}, "/");
        }
        tm_split_xml(contents, pieces);
    }
}
