#include "publish/print/pack.h"

#include "explain/step.h"
#include "formats/open.h"
#include "formats/picture/find.h"
#include "formats/reach.h"
#include "formats/references.h"
#include "formats/tileset/read.h"
#include "publish/print/bundle.h"
#include "publish/print/companions.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const TmPackSource *source;
    TmTileSet *set;
    const char *folder; /* Canonical, or NULL */
    const char *set_name;
} Survey;

static void free_entry(gpointer data)
{
    TmPackEntry *entry = data;
    g_free(entry->path);
    g_ptr_array_unref(entry->files);
    g_free(entry->fault);
    g_free(entry);
}

static TmPackEntry *add_entry(GPtrArray *entries, const char *path, const char *name)
{
    TmPackEntry *entry = g_new0(TmPackEntry, 1);
    entry->path = g_strdup(path);
    entry->files = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(entry->files, g_strdup(name));
    g_ptr_array_add(entries, entry);
    return entry;
}

/* What a file needs */

/* NULL unless the name, with links followed, is a file in the folder. */
static GBytes *read_inside(const char *folder, const char *name)
{
    g_autofree char *path = folder && name ? tm_follow_inside(folder, name) : NULL;
    return path ? tm_file_read_bytes(path, NULL) : NULL;
}

static gboolean add_need(TmPackEntry *entry, const char *name)
{
    if (entry->files->len > TM_PACK_MAX_FILES ||
        g_ptr_array_find_with_equal_func(entry->files, name, g_str_equal, NULL))
        return FALSE;
    g_ptr_array_add(entry->files, g_strdup(name));
    return TRUE;
}

/* One that cannot be shown has had its warning from the reader of the set. */
static void add_pictures(const Survey *survey, TmPackEntry *entry, const char *set_name, const char *text)
{
    g_auto(GStrv) pictures = tm_references_list(text, TM_REFERENCE_PICTURE);
    for (GStrv picture = pictures; *picture && survey->folder; picture++) {
        g_autofree char *name =
            tm_picture_path_is_local(*picture) ? tm_bundle_resolve(set_name, *picture) : NULL;
        g_autofree char *file = name ? tm_picture_find(survey->folder, name, NULL) : NULL;
        g_auto(GStrv) files = file ? tm_picture_files(survey->folder, name) : NULL;
        for (GStrv needed = files; needed && *needed; needed++)
            add_need(entry, *needed);
    }
}

/* Adds the sets and lessons that the text names, and theirs. Gives why one cannot go in, or NULL. */
static char *add_documents(const Survey *survey, TmPackEntry *entry, const char *from, const char *text)
{
    g_auto(GStrv) paths = tm_references_list(text, TM_REFERENCE_DOCUMENT);
    for (GStrv path = paths; *path; path++) {
        g_autofree char *name = tm_bundle_resolve(from, *path);
        if (name && (g_str_equal(name, survey->set_name) || !add_need(entry, name)))
            continue;
        g_autoptr(GBytes) bytes = read_inside(survey->folder, name);
        g_autofree char *used = bytes ? tm_text_decode(bytes, NULL) : NULL;
        TmFileKind wanted = tm_file_kind(text) == TM_FILE_COURSE ? TM_FILE_SCENARIO : TM_FILE_TILE_SET;
        if (!used || tm_file_kind(used) != wanted)
            return g_strdup_printf(_("It uses “%s”, which is not a relative path to a tile set or lesson "
                                     "within the set’s folder."),
                                   *path);
        add_pictures(survey, entry, name, used);
        char *obstacle = wanted == TM_FILE_SCENARIO ? add_documents(survey, entry, name, used) : NULL;
        if (obstacle)
            return obstacle;
    }
    return NULL;
}

/* Whether it works */

static void try_out(Survey *survey, TmPackEntry *entry, const char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmCourse) course = NULL;
    g_autoptr(TmScenario) scenario = NULL;
    TmSeenSet seen = {survey->set, survey->source->file};
    TmSetLoader loader = tm_seen_set_loader(&seen);
    if (tm_file_kind(text) == TM_FILE_COURSE)
        course = tm_course_read_text(text, entry->path, problems);
    else
        scenario = tm_scenario_read_text(text, entry->path, &loader, problems);
    g_autoptr(TmTimeline) timeline = scenario ? tm_timeline_new(scenario) : NULL;
    if (timeline)
        tm_timeline_report(timeline, problems);
    entry->opens = course || scenario;
    for (guint i = 0; i < tm_problems_length(problems) && !entry->fault; i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        if (problem->severity == TM_SEVERITY_ERROR) {
            entry->fault = g_strdup(problem->message);
            entry->line = g_strcmp0(problem->file, entry->path) == 0 ? problem->line : 0;
        }
    }
}

static void add_companion(Survey *survey, GPtrArray *entries, const char *path)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    g_autofree char *name = survey->folder ? tm_file_relative_path(survey->folder, canonical) : NULL;
    TmPackEntry *entry = add_entry(entries, path, name ? name : path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = read_inside(survey->folder, name);
    g_autofree char *text = bytes ? tm_text_decode(bytes, &error) : NULL;
    if (!text)
        entry->fault = g_strdup(error ? error->message : _("This is not a file in the set’s folder."));
    else if (tm_file_kind(text) != TM_FILE_SCENARIO && tm_file_kind(text) != TM_FILE_COURSE)
        entry->fault = g_strdup(_("This is not a scenario or a course."));
    else
        entry->fault = add_documents(survey, entry, name, text);
    if (!entry->fault)
        try_out(survey, entry, text);
}

GPtrArray *tm_pack_survey(const TmPackSource *source, TmProblems *problems)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(source->text, source->file, problems);
    if (!set)
        return NULL;
    g_autofree char *stem = tm_safe_file_name(set->id);
    g_autofree char *name =
        source->file ? g_path_get_basename(source->file) : g_strconcat(stem, ".xml", NULL);
    Survey survey = {source, set, source->file ? set->folder : NULL, name};
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);
    TmPackEntry *own = add_entry(entries, source->file, name);
    own->opens = TRUE;
    add_pictures(&survey, own, name, source->text);

    g_auto(GStrv) found =
        source->file && !source->scenarios ? tm_find_companions_and_courses(source->file) : NULL;
    const char *const *paths = found ? (const char *const *)found : source->scenarios;
    for (; paths && *paths && entries->len <= TM_PACK_MAX_FILES; paths++)
        add_companion(&survey, entries, *paths);
    return entries;
}

/* Saving */

static gboolean is_unwanted(const TmPackSource *source, const TmPackEntry *entry)
{
    for (const char *const *path = source->without; path && *path && entry->path; path++) {
        g_autofree char *unwanted = tm_file_real_path(*path);
        g_autofree char *real = tm_file_real_path(entry->path);
        if (g_str_equal(unwanted, real))
            return TRUE;
    }
    return FALSE;
}

static void report(const TmPackSource *source, const TmPackEntry *entry, TmProblems *problems)
{
    if (entry->opens)
        tm_problems_add(problems, TM_SEVERITY_WARNING, entry->path, entry->line,
                        _("This goes into the pack, but it fails. %s"), entry->fault);
    else
        tm_problems_add(problems, source->scenarios ? TM_SEVERITY_ERROR : TM_SEVERITY_WARNING, entry->path,
                        entry->line, _("This cannot go into the pack. %s"), entry->fault);
}

/* The names of the files, each once. */
static GPtrArray *choose_files(const TmPackSource *source, const GPtrArray *entries, TmProblems *problems)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entries->len; i++) {
        const TmPackEntry *entry = entries->pdata[i];
        if (i > 0 && is_unwanted(source, entry))
            continue;
        if (entry->fault)
            report(source, entry, problems);
        for (guint k = 0; entry->opens && k < entry->files->len; k++)
            if (g_hash_table_add(seen, entry->files->pdata[k]))
                g_ptr_array_add(names, entry->files->pdata[k]);
    }
    return names;
}

static gboolean read_files(const TmPackSource *source, const GPtrArray *names, GArray *bundle, GError **error)
{
    g_autofree char *text = tm_xml_declare_utf8(source->text);
    g_autofree char *folder = source->file ? tm_reach_path(".", source->file) : NULL;
    gsize size = 0;
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GBytes) bytes =
            i == 0 ? g_bytes_new(text, strlen(text)) : read_inside(folder, names->pdata[i]);
        size += bytes ? g_bytes_get_size(bytes) : 0;
        if (i == TM_PACK_MAX_FILES || size > (gsize)TM_PACK_MAX_MEGABYTES << 20) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        _("A pack can hold at most %1$d files and %2$d MB."), TM_PACK_MAX_FILES,
                        TM_PACK_MAX_MEGABYTES);
            return FALSE;
        }
        if (!bytes) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("“%s” cannot be read."),
                        (char *)names->pdata[i]);
            return FALSE;
        }
        tm_bundle_add(bundle, names->pdata[i], bytes);
    }
    return TRUE;
}

static gboolean save(const GArray *bundle, const char *path, GError **error)
{
    for (guint i = 0; i < bundle->len; i++) {
        if (!tm_pack_name_is_safe(tm_bundle_file(bundle, i)->name)) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        _("The name “%s” would not work on every computer. Rename that file."),
                        tm_bundle_file(bundle, i)->name);
            return FALSE;
        }
    }
    g_autoptr(GBytes) zip = path ? tm_bundle_zip(bundle, error) : NULL;
    return !path ||
           (zip && tm_file_check_size(g_bytes_get_size(zip), error) && tm_file_save_bytes(path, zip, error));
}

GStrv tm_pack_save(const TmPackSource *source, const char *path, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(GPtrArray) entries = tm_pack_survey(source, own);
    g_autoptr(GPtrArray) names = entries ? choose_files(source, entries, own) : NULL;
    g_autoptr(GArray) bundle = tm_bundle_new();
    g_autoptr(GError) error = NULL;
    if (names && !tm_problems_has_errors(own) && read_files(source, names, bundle, &error)) {
        tm_bundle_make_portable(bundle);
        save(bundle, path, &error);
    }
    if (error)
        tm_problems_add(own, TM_SEVERITY_ERROR, path ? path : source->file, 0, "%s", error->message);
    gboolean ok = !tm_problems_has_errors(own);
    tm_problems_take(problems, own);
    g_autoptr(GStrvBuilder) packed = g_strv_builder_new();
    for (guint i = 0; i < bundle->len; i++)
        g_strv_builder_add(packed, tm_bundle_file(bundle, i)->name);
    return ok ? g_strv_builder_end(packed) : NULL;
}
