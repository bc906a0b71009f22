#include "app/model/set-model.h"

#include "app/class.h"
#include "app/document/suggest.h"
#include "formats/picture/artwork.h"
#include "formats/tileset/locate.h"
#include "tiles/notation.h"

#include <string.h>

#define PICTURE_WATCH_MILLISECONDS 300

struct _TmTileItem {
    GObject parent_instance;

    guint index;
};

G_DEFINE_FINAL_TYPE(TmTileItem, tm_tile_item, G_TYPE_OBJECT)

static void tm_tile_item_class_init(TmTileItemClass *class)
{
}

static void tm_tile_item_init(TmTileItem *self)
{
}

guint tm_tile_item_get_index(TmTileItem *item)
{
    return item->index;
}

struct _TmSetModel {
    GObject parent_instance;

    TmDocument *document;
    TmXmlDocument *xml;
    TmTileSet *set;
    TmProblems *problems;
    GHashTable *tile_problems; /* A tile's id to its worst problem */
    GPtrArray *items;
    gboolean broken, applying;
    guint announcing;
    guint picture_watch, n_picture_changes;
    guint index, segment;
    GArray *chosen; /* Of guint; empty unless there are several */
    TmRulePath rule;
};

static void list_model_init(GListModelInterface *list);

G_DEFINE_FINAL_TYPE_WITH_CODE(TmSetModel, tm_set_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint read_signal, changed_signal;

TmSetModel *tm_set_model_new(void)
{
    return g_object_new(TM_TYPE_SET_MODEL, NULL);
}

static void announce(TmSetModel *self)
{
    self->announcing++;
    g_signal_emit(self, changed_signal, 0);
    self->announcing--;
}

gboolean tm_set_model_is_announcing(TmSetModel *self)
{
    return self->announcing > 0;
}

TmDocument *tm_set_model_get_document(TmSetModel *self)
{
    return self->document;
}

const TmTileSet *tm_set_model_get_set(TmSetModel *self)
{
    return self->set;
}

const TmXmlDocument *tm_set_model_get_xml(TmSetModel *self)
{
    return self->xml;
}

const TmProblems *tm_set_model_get_problems(TmSetModel *self)
{
    return self->problems;
}

gboolean tm_set_model_is_broken(TmSetModel *self)
{
    return self->broken;
}

gboolean tm_set_model_can_edit(TmSetModel *self)
{
    return self->set && !self->broken && !tm_document_is_read_only(self->document);
}

guint tm_set_model_count(TmSetModel *self)
{
    return self->set ? self->set->tiles->len : 0;
}

const TmTile *tm_set_model_get_tile(TmSetModel *self, guint index)
{
    return index < tm_set_model_count(self) ? self->set->tiles->pdata[index] : NULL;
}

const TmProblem *tm_set_model_get_tile_problem(TmSetModel *self, guint index)
{
    const TmTile *tile = tm_set_model_get_tile(self, index);
    return tile && tile->id ? g_hash_table_lookup(self->tile_problems, tile->id) : NULL;
}

guint tm_set_model_get_index(TmSetModel *self)
{
    return self->index;
}

const TmTile *tm_set_model_get_selected(TmSetModel *self)
{
    return tm_set_model_get_tile(self, self->index);
}

guint tm_set_model_get_segment(TmSetModel *self)
{
    return self->segment;
}

static void set_selection(TmSetModel *self, guint index, guint segment)
{
    if (index != self->index ||
        (self->chosen->len > 0 &&
         g_array_index(self->chosen, guint, self->chosen->len - 1) >= tm_set_model_count(self)))
        g_array_set_size(self->chosen, 0);
    self->index = MIN(index, MAX(tm_set_model_count(self), 1) - 1);
    const TmTile *tile = tm_set_model_get_selected(self);
    self->segment = tile && segment < tile->n_segments ? segment : TM_NO_PART;
}

void tm_set_model_select(TmSetModel *self, guint index, guint segment)
{
    if (index == self->index && segment == self->segment)
        return;
    set_selection(self, index, segment);
    announce(self);
}

TmTileChoice tm_set_model_get_chosen(TmSetModel *self)
{
    if (self->chosen->len > 0)
        return (TmTileChoice){(const guint *)self->chosen->data, self->chosen->len};
    return (TmTileChoice){&self->index, tm_set_model_count(self) > 0};
}

void tm_set_model_choose(TmSetModel *self, TmTileChoice tiles)
{
    guint index = tiles.indexes[0];
    for (guint i = 0; i < tiles.count; i++)
        index = tiles.indexes[i] == self->index ? self->index : index;
    set_selection(self, index, index == self->index && tiles.count == 1 ? self->segment : TM_NO_PART);
    g_array_set_size(self->chosen, 0);
    if (tiles.count > 1)
        g_array_append_vals(self->chosen, tiles.indexes, tiles.count);
    announce(self);
}

void tm_set_model_move_tile(TmSetModel *self, guint from, guint to)
{
    guint n_parts = tm_tile_count_parts(tm_set_model_get_tile(self, from));
    guint place = to > from ? tm_edit_place_after(self->xml, to) - n_parts : to;
    tm_set_model_apply(self, tm_edit_move_tile(self->xml, from, to));
    tm_set_model_choose(self, TM_ONE_TILE(MIN(place, tm_set_model_count(self) - 1)));
}

void tm_set_model_select_side(TmSetModel *self, TmSide side)
{
    const TmTile *tile = tm_set_model_get_selected(self);
    guint segment = tm_tile_segment_at_side(tile, 0, side);
    tm_set_model_select(self, self->index, tile->edges[side]->shape == TM_SHAPE_FIELD ? TM_NO_PART : segment);
}

gboolean tm_set_model_select_at(TmSetModel *self, gsize offset)
{
    guint index = 0;
    guint segment = TM_NO_PART;
    if (!self->xml || self->broken)
        return FALSE;
    offset += strspn(self->xml->text + offset, " \t");
    if (!tm_tile_set_locate(self->xml, offset, &index, &segment))
        return FALSE;
    tm_set_model_select(self, index, segment);
    return TRUE;
}

const TmXmlElement *tm_set_model_find_rule(TmSetModel *self, TmRulePath path)
{
    return self->xml ? tm_rule_path_find(self->xml, path) : NULL;
}

const TmXmlElement *tm_set_model_get_rule(TmSetModel *self)
{
    const TmXmlElement *element =
        self->rule.depth > 0 ? tm_set_model_find_rule(self, (TmRulePath){1, {self->rule.indexes[0]}}) : NULL;
    return element && g_strv_contains(tm_declaration_names, element->name) ? element : NULL;
}

TmRulePath tm_set_model_get_rule_part(TmSetModel *self)
{
    return self->rule;
}

void tm_set_model_select_rule(TmSetModel *self, TmRulePath path)
{
    if (memcmp(&path, &self->rule, sizeof path) == 0)
        return;
    self->rule = path;
    announce(self);
}

gboolean tm_set_model_select_rule_at(TmSetModel *self, gsize offset)
{
    if (!self->xml || self->broken)
        return FALSE;
    offset += strspn(self->xml->text + offset, " \t");
    TM_XML_FOREACH_CHILD (child, self->xml->root)
        if (offset >= child->range.start && offset <= child->range.end &&
            g_strv_contains(tm_declaration_names, child->name)) {
            tm_set_model_select_rule(self, tm_rule_path_of(child));
            return TRUE;
        }
    return FALSE;
}

gboolean tm_set_model_get_lines(TmSetModel *self, int *first, int *last)
{
    if (!self->xml || self->broken)
        return FALSE;
    const TmXmlElement *element = tm_set_model_get_rule(self);
    element = element ? element : tm_tile_set_element(self->xml, self->index, TM_NO_PART);
    if (!element)
        return FALSE;
    *first = *last = element->line;
    for (gsize i = element->range.start; i < element->range.end; i++)
        *last += self->xml->text[i] == '\n';
    return TRUE;
}

static void index_problems(TmSetModel *self)
{
    for (guint i = 0; i < tm_problems_length(self->problems); i++) {
        TmProblem *problem = tm_problems_get(self->problems, i);
        const TmProblem *known =
            problem->tile ? g_hash_table_lookup(self->tile_problems, problem->tile) : NULL;
        if (problem->tile && (!known || known->severity < problem->severity))
            g_hash_table_insert(self->tile_problems, problem->tile, problem);
    }
}

static void resize_list(TmSetModel *self)
{
    guint before = self->items->len;
    guint after = tm_set_model_count(self);
    g_ptr_array_set_size(self->items, (int)MIN(before, after));
    while (self->items->len < after) {
        TmTileItem *item = g_object_new(TM_TYPE_TILE_ITEM, NULL);
        item->index = self->items->len;
        g_ptr_array_add(self->items, item);
    }
    guint kept = MIN(before, after);
    if (before == after)
        return;
    g_array_set_size(self->chosen, 0);
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, after - kept);
}

static gboolean is_same_rule(const TmXmlElement *a, const TmXmlElement *b)
{
    return a && b && tm_xml_is(a, b->name) && g_strcmp0(tm_xml_get(a, "id"), tm_xml_get(b, "id")) == 0;
}

static const TmXmlElement *find_rule_around(const TmXmlDocument *xml, gsize offset)
{
    TM_XML_FOREACH_CHILD (child, xml->root)
        if (offset > child->range.start && offset < child->range.end &&
            g_strv_contains(tm_declaration_names, child->name))
            return child;
    return NULL;
}

/* FALSE if none is open. */
static gboolean open_rule_is_untouched(TmSetModel *self, const TmXmlDocument *old_xml)
{
    TmRulePath path = {1, {self->rule.indexes[0]}};
    const TmXmlElement *old = self->rule.depth > 0 ? tm_rule_path_find(old_xml, path) : NULL;
    g_autofree char *source =
        old ? g_strndup(old_xml->text + old->range.start, old->range.end - old->range.start) : NULL;
    return source && strstr(self->xml->text, source);
}

/* Shows the tile that an undo or a fix has changed, or the rule if one is open. Returns TRUE for a rule. */
static gboolean select_difference(TmSetModel *self, const TmXmlDocument *old_xml)
{
    TmSplice splice = tm_splice_between(old_xml->text, self->xml->text);
    guint index = 0;
    guint segment = TM_NO_PART;
    g_free(splice.text);
    if (tm_tile_set_locate(self->xml, splice.start, &index, &segment) && index != self->index)
        set_selection(self, index, TM_NO_PART);
    const TmXmlElement *rule = find_rule_around(self->xml, splice.start);
    if (!is_same_rule(rule, find_rule_around(old_xml, splice.start)) ||
        !open_rule_is_untouched(self, old_xml))
        return FALSE;
    self->rule = tm_rule_path_of(rule);
    return TRUE;
}

static guint count_rules(const TmXmlDocument *xml)
{
    guint count = 0;
    TM_XML_FOREACH_CHILD (child, xml->root)
        count += !tm_xml_is(child, "tile");
    return count;
}

/* Whether the selected rule's place has the same kind and id in both texts. */
static gboolean rule_stays(TmSetModel *self, const TmXmlDocument *old_xml)
{
    const TmXmlElement *now = tm_set_model_get_rule(self);
    const TmXmlElement *old =
        now ? tm_rule_path_find(old_xml, (TmRulePath){1, {self->rule.indexes[0]}}) : NULL;
    return is_same_rule(old, now);
}

/* The selected segment is known by its name, since its number may change. */
static void adopt(TmSetModel *self, TmXmlDocument *xml)
{
    g_autofree char *name = self->segment == TM_NO_PART
                                ? NULL
                                : tm_tile_segment_name(tm_set_model_get_selected(self), 0, self->segment);
    g_autoptr(TmXmlDocument) old_xml = self->xml;
    g_clear_pointer(&self->set, tm_tile_set_unref);
    self->xml = xml;
    self->set = tm_tile_set_read_document(xml);
    xml->problems = NULL;

    const TmTile *tile = tm_set_model_get_selected(self);
    set_selection(self, self->index, tile && name ? tm_tile_find_segment(tile, 0, name) : TM_NO_PART);
    if (!old_xml || self->applying || select_difference(self, old_xml))
        return;
    if (count_rules(old_xml) != count_rules(xml) && !rule_stays(self, old_xml))
        self->rule = (TmRulePath){0};
}

static gboolean check_pictures(gpointer data);

static void watch_pictures(TmSetModel *self)
{
    if (!strstr(tm_document_get_text(self->document), "picture"))
        g_clear_handle_id(&self->picture_watch, g_source_remove);
    else if (!self->picture_watch)
        self->picture_watch = g_timeout_add(PICTURE_WATCH_MILLISECONDS, check_pictures, self);
}

static void read_document(TmSetModel *self)
{
    watch_pictures(self);
    g_hash_table_remove_all(self->tile_problems);
    tm_problems_free(self->problems);
    self->problems = tm_problems_new();
    TmXmlDocument *xml = tm_tile_set_parse(tm_document_get_text(self->document),
                                           tm_document_get_path(self->document), self->problems);
    self->broken = xml == NULL;
    if (xml)
        adopt(self, xml);
    index_problems(self);
    resize_list(self);
    g_autofree char *name = tm_suggest_file_name(self->document);
    tm_document_suggest_name(self->document, name);
    g_signal_emit(self, read_signal, 0);
    announce(self);
}

/* A picture that has been painted over shows at once, with what is now wrong or right with it. */
static gboolean check_pictures(gpointer data)
{
    TmSetModel *self = data;
    guint before = self->n_picture_changes;
    self->n_picture_changes = tm_artworks_poll();
    if (self->n_picture_changes != before)
        read_document(self);
    return G_SOURCE_CONTINUE;
}

static void forget_document(TmSetModel *self)
{
    g_clear_handle_id(&self->picture_watch, g_source_remove);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->xml, tm_xml_document_free);
    g_clear_pointer(&self->set, tm_tile_set_unref);
    set_selection(self, 0, TM_NO_PART);
    self->rule = (TmRulePath){0};
}

void tm_set_model_set_document(TmSetModel *self, TmDocument *document)
{
    if (document == self->document)
        return;
    forget_document(self);
    self->document = g_object_ref(document);
    self->n_picture_changes = tm_artworks_poll();
    g_signal_connect_swapped(document, "changed", G_CALLBACK(read_document), self);
    g_signal_connect_swapped(document, "notify::read-only", G_CALLBACK(read_document), self);
    g_signal_connect_swapped(document, "notify::path", G_CALLBACK(read_document), self);
    read_document(self);
}

void tm_set_model_apply(TmSetModel *self, char *text)
{
    g_autofree char *owned = text;
    if (!owned || !tm_set_model_can_edit(self) || g_str_equal(owned, self->xml->text)) {
        /* Puts back whatever control the user has just changed. */
        announce(self);
        return;
    }
    self->applying = TRUE;
    tm_document_edit(self->document, owned);
    self->applying = FALSE;
}

void tm_set_model_apply_rule(TmSetModel *self, char *text, TmRulePath path)
{
    if (text && tm_set_model_can_edit(self))
        self->rule = path;
    tm_set_model_apply(self, text);
}

static GType get_item_type(GListModel *list)
{
    return TM_TYPE_TILE_ITEM;
}

static guint get_n_items(GListModel *list)
{
    return TM_SET_MODEL(list)->items->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    GPtrArray *items = TM_SET_MODEL(list)->items;
    return position < items->len ? g_object_ref(items->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static void tm_set_model_finalize(GObject *object)
{
    TmSetModel *self = TM_SET_MODEL(object);
    forget_document(self);
    tm_problems_free(self->problems);
    g_hash_table_unref(self->tile_problems);
    g_ptr_array_unref(self->items);
    g_array_unref(self->chosen);
    G_OBJECT_CLASS(tm_set_model_parent_class)->finalize(object);
}

static void tm_set_model_class_init(TmSetModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_set_model_finalize;
    read_signal = tm_signal_new(class, "read", 0);
    changed_signal = tm_signal_new(class, "changed", 0);
}

static void tm_set_model_init(TmSetModel *self)
{
    self->problems = tm_problems_new();
    self->tile_problems = g_hash_table_new(g_str_hash, g_str_equal);
    self->items = g_ptr_array_new_with_free_func(g_object_unref);
    self->segment = TM_NO_PART;
    self->chosen = g_array_new(FALSE, FALSE, sizeof(guint));
}
