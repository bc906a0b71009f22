#include "support/random-rules.h"

#include "formats/tileset/read.h"
#include "formats/tileset/rule-names.h"

#define N_TRIES 24

/* One or two of each kind of piece, for the rules to name. */
static const char opening[] =
    "<tileset id='random'><symbol id='a'/><symbol id='b'/><option id='o' value='2'/><token id='held' "
    "count='9' start='1'/>"
    "<token id='on-tile' lies='tile'/><token id='on-figure' lies='figure'/><token id='own' lies='feature' "
    "owned='yes' start='2'/>"
    "<token id='link' lies='part' links='yes' owned='yes' start='2'/><neutral id='n'/><neutral id='m' "
    "lies='figure'/><title id='t'/>"
    "<counter id='c'/><counter id='cp' per='player'/><counter id='cf' per='feature'/><counter id='cg' "
    "per='figure'/>"
    "<die id='d' faces='1 2 2'/><deck id='k' refills='yes'><card id='x' count='2' value='1'/><card id='y' "
    "value='2'/></deck>"
    "<hand id='h'/><hand id='box' owned='no'/><figure id='rover' stays='yes'/><figure id='post' "
    "follower='no'/>"
    "<area id='plus' cells='.#. ### .#.'/><area id='ray' cells='.## ... ...' turns='yes' reach='3' "
    "gaps='no'/>"
    "<figure id='mill' follower='no' area='plus' completed='5' final='tiles'/>"
    "<terrain id='shed' shape='building' area='beside' completed='4' final='neighbors'/>"
    "<counter id='cl' per='tile' lasts='turn'/><terrain id='spot' shape='landmark' claim='none' final='2'/>"
    "<select id='mine' what='figures' whose='own'/><tile id='D' count='2'><spot/><city sides='N'/></tile>"
    "<tile id='A' count='4' symbols='a'><road sides='E W'/></tile><tile id='B' count='4'><city sides='N' "
    "symbols='b'/></tile>"
    "<tile id='C' count='3' symbols='b'><shed/><road sides='S' symbols='a'/></tile>";

typedef struct {
    TmRandom *random;
    const TmDeclarations *declared;
    GString *xml;
    guint serial;
} Maker;

static gboolean one_in(Maker *maker, guint count)
{
    return tm_random_below(maker->random, count) == 0;
}

static const char *pick(Maker *maker, const char *const *words)
{
    return words[tm_random_below(maker->random, g_strv_length((GStrv)words))];
}

static const char *pick_name(Maker *maker, TmNameKind kind)
{
    g_autofree const char **names = tm_rule_names(maker->declared, kind);
    if (kind == TM_NAME_TERRAIN || kind == TM_NAME_FIGURE)
        return pick(maker, kind == TM_NAME_TERRAIN ? TM_NAMES("road", "city", "field", "shed", "spot")
                                                   : TM_NAMES("follower", "rover", "post", "mill"));
    while (kind != TM_NAME_PLACE &&
           !tm_declarations_find(maker->declared, kind, names[g_strv_length((GStrv)names) - 1]))
        names[g_strv_length((GStrv)names) - 1] = NULL;
    return pick(maker, names);
}

static void write_formula(Maker *maker, guint depth)
{
    if (depth > 0 && one_in(maker, 3)) {
        g_string_append_c(maker->xml, '(');
        write_formula(maker, depth - 1);
        g_string_append(maker->xml, pick(maker, TM_NAMES(" + ", " - ", " * ", " > ", " = ", " / ", " and ",
                                                         " or ", " or not ")));
        write_formula(maker, depth - 1);
        g_string_append_c(maker->xml, ')');
        return;
    }
    TmQuantity quantity = tm_random_below(maker->random, TM_N_QUANTITIES + 12);
    g_string_append(maker->xml, quantity < TM_N_QUANTITIES ? tm_quantities[quantity].name
                                                           : pick(maker, TM_NAMES("1", "2", "3")));
    if (quantity < TM_QUANTITY_COUNT || quantity >= TM_N_QUANTITIES)
        return;
    g_string_append_printf(maker->xml, "(%s%s", pick_name(maker, tm_quantities[quantity].names),
                           quantity >= TM_QUANTITY_SUM ? ", " : "");
    if (quantity >= TM_QUANTITY_SUM)
        write_formula(maker, 0);
    g_string_append_c(maker->xml, ')');
}

static void write_attribute(Maker *maker, const TmRuleAttribute *row)
{
    g_string_append_printf(maker->xml, " %s='", row->name);
    if (row->type == TM_ATTRIBUTE_ID)
        g_string_append_printf(maker->xml, "r%u", maker->serial++);
    else if (g_str_equal(row->name, "who") || g_str_equal(row->name, "answer"))
        g_string_append(maker->xml, g_str_equal(row->name, "who") ? "mine" : "flit");
    else if (g_str_equal(row->name, "rule"))
        g_string_append_printf(maker->xml, "r%u", tm_random_below(maker->random, maker->serial));
    else if (row->type == TM_ATTRIBUTE_FORMULA)
        write_formula(maker, 2);
    else if (row->choices && (row->type == TM_ATTRIBUTE_CHOICE || one_in(maker, 3)))
        g_string_append(maker->xml, pick(maker, row->choices));
    else if (row->type == TM_ATTRIBUTE_NAME || row->type == TM_ATTRIBUTE_NAMES)
        g_string_append(maker->xml, pick_name(maker, row->names));
    else
        g_string_append(
            maker->xml,
            "{player} &lt;b> {number} {x} %s {Subject.feature} {to.figure:4} {from.cells} {removed|a|#} "
            "{shown.figures} {awarded} {points} {blame.kind} {subject.facing} {tokens} }{");
    g_string_append_c(maker->xml, '\'');
}

static void write_element(Maker *maker, const char *name, guint depth)
{
    const TmRuleElement *element = tm_rule_element_find(name);
    gboolean has_change = FALSE;
    g_string_append_printf(maker->xml, "<%s", name);
    TM_FOREACH_ATTRIBUTE (row, element) {
        gboolean is_change = row->alternative && !has_change && (!row[1].alternative || one_in(maker, 2));
        gboolean is_telling = g_strv_contains(TM_NAMES("from", "pick", "when", "who"), row->name);
        has_change |= is_change;
        /* Loops of 100 rounds within each other make a game of a million steps, which takes minutes to try.
         */
        if (depth > 1 && g_str_equal(row->name, "times"))
            g_string_append(maker->xml, " times='3'");
        else if (row->required || is_change ||
                 (!row->alternative && one_in(maker, is_telling  ? 2
                                                     : row->only ? 16
                                                                 : 7)))
            write_attribute(maker, row);
    }
    g_string_append_c(maker->xml, '>');
    for (guint count = !*element->children     ? 0
                       : !element->children[1] ? 2
                                               : 1 + one_in(maker, 2);
         count > 0; count--)
        write_element(maker,
                      depth < 3 || !element->children[1] ? pick(maker, element->children) : "extra-turn",
                      depth + 1);
    g_string_append_printf(maker->xml, "</%s>", name);
}

static TmTileSet *read_so_far(const GString *xml)
{
    g_autofree char *text = g_strconcat(xml->str, "</tileset>", NULL);
    return tm_tile_set_read_text(text, NULL, NULL);
}

/* Mostly triggers and actions; and any other rule that the table has. */
static const char *pick_rule(Maker *maker)
{
    const TmRuleElement *row = &tm_rule_grammar[tm_random_below(maker->random, TM_N_CLAUSE_KINDS)];
    if (row->group == TM_GROUP_RULE)
        return row->name;
    return pick(maker,
                TM_NAMES("trigger", "trigger", "trigger", "trigger", "action", "action", "select", "forbid"));
}

/* A rule that the reader refuses is dropped. */
static char *make_set(const guint64 *seeds, guint count)
{
    Maker maker = {NULL, NULL, g_string_new(opening), 0};
    g_autoptr(TmTileSet) set = read_so_far(maker.xml);
    for (guint i = 0; i < count; i++) {
        TmRandom random = tm_random_new(seeds[i], 0);
        gsize length = maker.xml->len;
        maker.random = &random;
        maker.declared = set->declared;
        g_string_append_c(maker.xml, '\n');
        write_element(&maker, pick_rule(&maker), 0);
        TmTileSet *longer = read_so_far(maker.xml);
        if (longer)
            tm_tile_set_unref(g_steal_pointer(&set));
        else
            g_string_truncate(maker.xml, length);
        set = longer ? longer : set;
    }
    return g_string_free(g_string_append(maker.xml, "\n</tileset>"), FALSE);
}

char *tm_test_random_set(TmRandom *random)
{
    guint64 seeds[N_TRIES] = {0};
    for (guint i = 0; i < N_TRIES; i++)
        seeds[i] = tm_random_next(random);
    return make_set(seeds, N_TRIES);
}

char *tm_test_set_from_lines(const char *lines)
{
    g_auto(GStrv) each = g_strsplit(lines, "\n", N_TRIES);
    guint64 seeds[N_TRIES] = {0};
    guint count = 0;
    for (; each[count]; count++)
        seeds[count] = g_str_hash(each[count]);
    return make_set(seeds, count);
}
