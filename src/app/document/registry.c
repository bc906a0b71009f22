#include "app/document/registry.h"

struct _TmRegistry {
    GObject parent_instance;

    GList *documents; /* Not owned */
};

G_DEFINE_FINAL_TYPE(TmRegistry, tm_registry, G_TYPE_OBJECT)

static guint changed_signal;

static void tm_registry_class_init(TmRegistryClass *class)
{
    changed_signal = g_signal_new("changed", TM_TYPE_REGISTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void tm_registry_init(TmRegistry *self)
{
}

TmRegistry *tm_registry_get(void)
{
    static TmRegistry *registry;
    if (!registry)
        registry = g_object_new(TM_TYPE_REGISTRY, NULL);
    return registry;
}

/* The same for every way to reach a file, through links too. */
static char *identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const char *id = info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
    return id ? g_strdup(id) : g_file_get_uri(file);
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

char *tm_registry_read_text(const char *path, GError **error)
{
    TmDocument *document = tm_registry_find(path);
    return document ? g_strdup(tm_document_get_text(document)) : tm_file_read_text(path, error);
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
