#include "app/document/registry.h"

#include "app/class.h"
#include "app/document/watch.h"
#include "formats/reach.h"
#include "formats/references.h"

struct _TmRegistry {
    GObject parent_instance;

    GList *documents;    /* Not owned */
    GHashTable *watches; /* From the path of each file that was read through here */
};

G_DEFINE_FINAL_TYPE(TmRegistry, tm_registry, G_TYPE_OBJECT)

static guint changed_signal;

static void tm_registry_class_init(TmRegistryClass *class)
{
    changed_signal = tm_signal_new(class, "changed", 1, G_TYPE_STRING);
}

static void tm_registry_init(TmRegistry *self)
{
    self->watches = g_hash_table_new(g_str_hash, g_str_equal);
}

TmRegistry *tm_registry_get(void)
{
    static TmRegistry *registry;
    if (!registry)
        registry = g_object_new(TM_TYPE_REGISTRY, NULL);
    return registry;
}

/* A file that is not there is known by its path. */
static char *identify(const char *path)
{
    char *id = tm_file_identify(path);
    return id ? id : g_canonicalize_filename(path, NULL);
}

TmDocument *tm_registry_find(const char *path)
{
    g_autofree char *wanted = identify(path);
    for (GList *link = tm_registry_get()->documents; link; link = link->next) {
        const char *open_path = tm_document_get_path(link->data);
        g_autofree char *id = open_path ? identify(open_path) : NULL;
        if (g_strcmp0(id, wanted) == 0)
            return link->data;
    }
    return NULL;
}

static void announce_unless_open(gpointer path)
{
    if (!tm_registry_find(path))
        tm_registry_announce(path);
}

char *tm_registry_read_text(const char *path, GError **error)
{
    TmDocument *document = tm_registry_find(path);
    GHashTable *watches = tm_registry_get()->watches;
    if (!g_hash_table_contains(watches, path)) {
        char *key = g_strdup(path);
        g_hash_table_insert(watches, key, tm_watch_new(path, announce_unless_open, key));
    }
    return document ? g_strdup(tm_document_get_text(document)) : tm_file_read_text(path, error);
}

static gboolean leads_to(TmDocument *document, const char *file, const char *id)
{
    g_autofree char *path = tm_reach_path(file, tm_document_get_path(document));
    g_autofree char *used = tm_reach_check_local(file, NULL) ? identify(path) : NULL;
    return g_strcmp0(used, id) == 0;
}

static gboolean uses_file(TmDocument *document, const char *id)
{
    g_auto(GStrv) files = tm_references_list(tm_document_get_text(document), TM_REFERENCE_DOCUMENT);
    for (GStrv file = files; *file; file++)
        if (leads_to(document, *file, id))
            return TRUE;
    return FALSE;
}

typedef struct {
    TmDocument *scenario;
    const char *id, *to;
} Swap;

static char *swap_reference(TmReferenceKind kind, const char *file, gpointer data)
{
    const Swap *swap = data;
    return leads_to(swap->scenario, file, swap->id) ? g_strdup(swap->to) : NULL;
}

char *tm_registry_swap_set(TmDocument *scenario, const char *from, const char *to)
{
    const char *path = tm_document_get_path(scenario);
    g_autofree char *id = identify(from);
    g_autofree char *text =
        tm_references_rewrite(tm_document_get_text(scenario), swap_reference, &(Swap){scenario, id, to});
    char *relative = path ? tm_references_move(text, path, path, NULL) : NULL;
    return relative ? relative : g_steal_pointer(&text);
}

GPtrArray *tm_registry_find_users(const char *path)
{
    GPtrArray *users = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *id = identify(path);
    for (GList *link = tm_registry_get()->documents; link; link = link->next)
        if (tm_document_get_kind(link->data) == TM_FILE_SCENARIO && uses_file(link->data, id))
            g_ptr_array_add(users, g_object_ref(link->data));
    return users;
}

void tm_registry_add(TmDocument *document)
{
    TmRegistry *self = tm_registry_get();
    self->documents = g_list_prepend(self->documents, document);
}

void tm_registry_remove(TmDocument *document)
{
    TmRegistry *self = tm_registry_get();
    self->documents = g_list_remove(self->documents, document);
}

void tm_registry_announce(const char *path)
{
    if (path)
        g_signal_emit(tm_registry_get(), changed_signal, 0, path);
}
