#include "app/document/dialogs.h"

#include "app/document/registry.h"
#include "app/document/suggest.h"
#include "app/widgets/live-entry.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define MOST_FILES_NAMED 12

/* One exchange with the user, which may take several dialogs. */
typedef struct {
    TmDocument *document;
    GtkWindow *parent;
    TmDocumentCallback callback;
    gpointer data;
    GPtrArray *drafts;
    TmRenaming *renaming; /* What a save renamed, and the scenarios that have not followed */
    GStrv stale;
    GHashTable
        *swaps; /* From each open scenario that uses the file left by Save As, to its text with the new one */
} Request;

static Request *request_new(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                            gpointer data)
{
    Request *request = g_new0(Request, 1);
    *request = (Request){.parent = g_object_ref(parent), .callback = callback, .data = data};
    g_set_object(&request->document, document);
    tm_window_finish_typing(parent);
    return request;
}

static void request_free(Request *request)
{
    g_clear_object(&request->document);
    g_clear_pointer(&request->drafts, g_ptr_array_unref);
    g_clear_pointer(&request->renaming, tm_renaming_free);
    g_strfreev(request->stale);
    g_clear_pointer(&request->swaps, g_hash_table_unref);
    g_object_unref(request->parent);
    g_free(request);
}

static void finish(Request *request, gboolean done)
{
    if (request->callback)
        request->callback(request->document, done, request->data);
    request_free(request);
}

typedef struct {
    const char *id; /* NULL ends a list. The first of a list is also what closing the dialog means */
    const char *label;
    AdwResponseAppearance appearance;
} Answer;

typedef void (*AnswerFunc)(Request *request, const char *answer);

static void on_response(AdwMessageDialog *dialog, const char *answer, Request *request)
{
    /* The answer may close the parent, and GTK would go on pointing at it. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    g_signal_handlers_disconnect_by_data(dialog, request);
    AnswerFunc on_answer = (AnswerFunc)g_object_get_data(G_OBJECT(dialog), "on-answer");
    on_answer(request, answer);
}

static void ask(Request *request, const char *heading, const char *body, const Answer *answers,
                AnswerFunc on_answer)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(request->parent, heading, body));
    adw_message_dialog_set_close_response(dialog, answers->id);
    adw_message_dialog_set_default_response(dialog, answers->id);
    for (const Answer *answer = answers; answer->id; answer++) {
        adw_message_dialog_add_response(dialog, answer->id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
        if (answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->id);
    }
    g_object_set_data(G_OBJECT(dialog), "on-answer", (gpointer)on_answer);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), request);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void choose_file(Request *request);

static void on_failure_answer(Request *request, const char *answer)
{
    if (g_str_equal(answer, "save-as"))
        choose_file(request);
    else
        finish(request, FALSE);
}

static void on_acknowledged(Request *request, const char *answer)
{
    finish(request, TRUE);
}

static void on_mend_answer(Request *request, const char *answer)
{
    g_autoptr(GString) failures = g_string_new(NULL);
    for (GStrv path = request->stale; g_str_equal(answer, "update") && *path; path++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *name = g_filename_display_basename(*path);
        if (!tm_renaming_mend(request->renaming, *path, &error))
            g_string_append_printf(failures, "%s: %s\n", name, error->message);
    }
    if (failures->len > 0)
        ask(request, _("Not Every Scenario Was Updated"), g_strchomp(failures->str),
            (const Answer[]){{"close", _("_Close"), ADW_RESPONSE_DEFAULT}, {0}}, on_acknowledged);
    else
        finish(request, TRUE);
}

static void offer_to_mend(Request *request)
{
    request->renaming = tm_document_take_renaming(request->document);
    request->stale = request->renaming
                         ? tm_renaming_list_stale(request->renaming, tm_document_get_path(request->document))
                         : NULL;
    if (!request->stale || !*request->stale) {
        finish(request, TRUE);
        return;
    }
    g_autoptr(GString) body =
        g_string_new(_("These scenarios still call the set or its tiles by their old ids:"));
    for (guint i = 0; request->stale[i] && i <= MOST_FILES_NAMED; i++) {
        g_autofree char *name = g_filename_display_basename(request->stale[i]);
        g_string_append_printf(body, "%s%s", i == 0 ? "\n\n" : ", ", i < MOST_FILES_NAMED ? name : "…");
    }
    const Answer answers[] = {{"leave", _("_Leave Them"), ADW_RESPONSE_DEFAULT},
                              {"update", _("_Update Them"), ADW_RESPONSE_SUGGESTED},
                              {0}};
    ask(request, _("Update the Scenarios?"), body->str, answers, on_mend_answer);
}

static void swap_set(gpointer scenario, gpointer text, gpointer data)
{
    tm_document_edit(scenario, text);
}

static void on_swap_answer(Request *request, const char *answer)
{
    if (g_str_equal(answer, "new"))
        g_hash_table_foreach(request->swaps, swap_set, NULL);
    offer_to_mend(request);
}

static void offer_to_swap(Request *request, const char *old_name)
{
    g_autofree char *heading =
        g_strdup_printf(_("Use “%s” in the Open Scenario?"), tm_document_get_name(request->document));
    g_autofree char *body = g_strdup_printf(
        _("It still uses “%s”, so it does not show the changes that you make here."), old_name);
    const Answer answers[] = {{"old", _("_Keep the Old File"), ADW_RESPONSE_DEFAULT},
                              {"new", _("_Use the New File"), ADW_RESPONSE_SUGGESTED},
                              {0}};
    ask(request, heading, body, answers, on_swap_answer);
}

/* Before the save, after which the scenarios go back to the old file's ids. */
static void prepare_swaps(Request *request, const char *path)
{
    const char *old = tm_document_get_path(request->document);
    gboolean moves = old && path && tm_registry_find(path) != request->document;
    g_autoptr(GPtrArray) users = moves ? tm_registry_find_users(old) : NULL;
    g_clear_pointer(&request->swaps, g_hash_table_unref);
    request->swaps = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
    for (guint i = 0; users && i < users->len; i++)
        g_hash_table_insert(request->swaps, g_object_ref(users->pdata[i]),
                            tm_registry_swap_set(users->pdata[i], old, path));
}

static void save(Request *request, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *old_name = g_strdup(tm_document_get_name(request->document));
    prepare_swaps(request, path);
    if (tm_document_save(request->document, path, &error)) {
        if (g_hash_table_size(request->swaps) > 0)
            offer_to_swap(request, old_name);
        else
            offer_to_mend(request);
        return;
    }
    g_autofree char *name =
        g_filename_display_basename(path ? path : tm_document_get_path(request->document));
    g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), name);
    g_autofree char *body = g_strjoin(
        "\n\n", error->message, _("Your changes are still here, and nothing on disk was harmed."), NULL);
    const Answer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"save-as", _("Save _Elsewhere…"), ADW_RESPONSE_SUGGESTED},
                              {0}};
    ask(request, heading, body, answers, on_failure_answer);
}

static void on_file_chosen(GtkNativeDialog *chooser, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_object_unref(chooser);
    if (file && g_file_peek_path(file))
        save(request, g_file_peek_path(file));
    else
        finish(request, FALSE);
}

static void choose_file(Request *request)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(_("Save As"), request->parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    g_autofree char *name = tm_suggest_file_name(request->document);
    tm_suggest_folder(GTK_FILE_CHOOSER(chooser), request->document);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_chosen), request);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_conflict_answer(Request *request, const char *answer)
{
    if (g_str_equal(answer, "replace"))
        save(request, NULL);
    else
        on_failure_answer(request, answer);
}

static void save_to_own_file(Request *request)
{
    TmDocument *document = request->document;
    tm_document_check_file(document);
    if (!tm_document_get_path(document)) {
        choose_file(request);
    } else if (tm_document_has_conflict(document)) {
        g_autofree char *body =
            g_strdup_printf(_("Another program has changed “%s”. Saving over it would lose those changes."),
                            tm_document_get_name(document));
        const Answer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                                  {"save-as", _("Save _Elsewhere…"), ADW_RESPONSE_DEFAULT},
                                  {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                  {0}};
        ask(request, _("Replace the Changed File?"), body, answers, on_conflict_answer);
    } else {
        save(request, NULL);
    }
}

void tm_document_ask_save(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback, gpointer data)
{
    save_to_own_file(request_new(document, parent, callback, data));
}

void tm_document_ask_save_as(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                             gpointer data)
{
    choose_file(request_new(document, parent, callback, data));
}

static void on_close_answer(Request *request, const char *answer)
{
    if (g_str_equal(answer, "save")) {
        save_to_own_file(request);
        return;
    }
    gboolean discard = g_str_equal(answer, "discard");
    if (discard)
        tm_document_discard_draft(request->document);
    finish(request, discard);
}

void tm_document_ask_close(TmDocument *document, GtkWindow *parent, TmDocumentCallback callback,
                           gpointer data)
{
    Request *request = request_new(document, parent, callback, data);
    if (!tm_document_is_modified(document)) {
        finish(request, TRUE);
        return;
    }
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that will be lost unless you save them."),
                                            tm_document_get_name(document));
    const Answer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                              {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
                              {0}};
    ask(request, _("Save Changes?"), body, answers, on_close_answer);
}

static void offer_next_draft(Request *request);

static void on_draft_answer(Request *request, const char *answer)
{
    g_autoptr(TmWorkDraft) draft = g_ptr_array_steal_index(request->drafts, 0);
    if (g_str_equal(answer, "restore")) {
        g_autoptr(TmDocument) document = tm_document_restore(draft);
        request->callback(document, TRUE, request->data);
    } else if (g_str_equal(answer, "discard")) {
        tm_draft_delete(draft);
    }
    offer_next_draft(request);
}

static void offer_next_draft(Request *request)
{
    if (request->drafts->len == 0) {
        request_free(request);
        return;
    }
    const TmDraftContents *contents = tm_draft_get_contents(g_ptr_array_index(request->drafts, 0));
    g_autofree char *body =
        g_strdup_printf(_("Tilemoot stopped before your changes to “%s” were saved."), contents->name);
    const Answer answers[] = {{"later", _("_Later"), ADW_RESPONSE_DEFAULT},
                              {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                              {"restore", _("_Restore"), ADW_RESPONSE_SUGGESTED},
                              {0}};
    ask(request, _("Restore Unsaved Work?"), body, answers, on_draft_answer);
}

void tm_document_offer_drafts(GtkWindow *parent, TmDocumentCallback callback, gpointer data)
{
    Request *request = request_new(NULL, parent, callback, data);
    request->drafts = tm_draft_claim_abandoned();
    offer_next_draft(request);
}
