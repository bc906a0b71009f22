/* Any sequence of pointer edits and typing, undone, gives back the same bytes. Needs no display. */
#include "app/tiles/stroke.h"
#include "support/paths.h"

#include <string.h>

static const char original[] = "\xEF\xBB\xBF<?xml version='1.0'?>\r\n"
                               "<tileset  id = 'odd' name=\"Caf\xC3\xA9\" start='A' note='mine'>\r\n"
                               "\t<!-- first -->\r\n"
                               "\t<tile id='A' edges='CRFR'><city sides='N'/> <road sides='E W'/></tile>\r\n"
                               "\r\n"
                               "\t<tile id=\"B\" count=\"2\">\r\n"
                               "\t\t<monastery/> <!-- \xF0\x9F\x8F\xB0 -->\r\n"
                               "\t</tile>\r\n"
                               "</tileset>";

static guint pick(GRand *random, guint count)
{
    return (guint)g_rand_int_range(random, 0, (gint32)count);
}

static void edit_tile(TmSetModel *model, GRand *random)
{
    const TmTerrain *terrains[] = {&tm_terrain_city, &tm_terrain_road, &tm_terrain_river, &tm_terrain_field};
    guint segment = pick(random, MAX(tm_set_model_get_selected(model)->n_segments, 1));
    TmSide side = pick(random, TM_N_SIDES);
    switch (pick(random, 12)) {
    case 0:
        tm_set_model_apply(
            model, tm_edit_duplicate_tiles(tm_set_model_get_xml(model), tm_set_model_get_chosen(model)));
        break;
    case 1:
        if (tm_set_model_count(model) > 2)
            tm_set_model_apply(
                model, tm_edit_delete_tiles(tm_set_model_get_xml(model), tm_set_model_get_chosen(model)));
        else
            TM_RESHAPE_TILE(model, tm_draft_mirror);
        break;
    case 2:
        TM_EDIT_TILE(model, tm_edit_move_tile, pick(random, tm_set_model_count(model)));
        break;
    case 3:
        TM_RESHAPE_TILE(model, tm_draft_rotate, 1);
        break;
    case 4:
        TM_RESHAPE_TILE(model, tm_draft_set_building, &tm_terrain_monastery, g_rand_boolean(random));
        break;
    case 5:
        TM_EDIT_TILE(model, tm_edit_add_symbol, segment, "pennant");
        break;
    case 6:
    case 7:
        TM_RESHAPE_TILE(model, tm_draft_set_edge, side, terrains[pick(random, G_N_ELEMENTS(terrains))]);
        break;
    case 8:
        tm_stroke_apply(&(TmEditStroke){side, TM_NO_PART, segment}, model);
        break;
    default:
        tm_stroke_apply(&(TmEditStroke){side, pick(random, TM_N_SIDES), TM_NO_PART}, model);
    }
}

/* A letter anywhere, which is taken back if it breaks the text. */
static void type_somewhere(TmDocument *document, TmSetModel *model, GRand *random)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(tm_document_get_buffer(document));
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_offset(buffer, &iter,
                                       (int)pick(random, gtk_text_buffer_get_char_count(buffer)));
    gtk_text_buffer_insert_interactive(buffer, &iter, g_rand_boolean(random) ? " " : "x", 1, TRUE);
    tm_document_flush(document);
    if (tm_set_model_is_broken(model))
        tm_document_undo(document);
}

static void edit_and_undo(TmDocument *document, GRand *random)
{
    g_autoptr(TmSetModel) model = tm_set_model_new();
    tm_set_model_set_document(model, document);
    for (int i = 0; i < 60 && tm_set_model_count(model) > 0; i++) {
        tm_set_model_select(model, pick(random, tm_set_model_count(model)), pick(random, 4));
        if (pick(random, 5) == 0)
            type_somewhere(document, model, random);
        else
            edit_tile(model, random);
        g_assert_false(tm_set_model_is_broken(model));
    }
    g_assert_true(tm_document_is_modified(document));
    g_autofree char *edited = g_strdup(tm_document_get_text(document));
    guint steps = 0;
    for (; tm_document_can_undo(document); steps++)
        tm_document_undo(document);
    g_assert_false(tm_document_is_modified(document));
    g_assert_true(tm_document_save(document, NULL, NULL));
    while (steps-- > 0)
        tm_document_redo(document);
    g_assert_cmpstr(tm_document_get_text(document), ==, edited);
    tm_document_discard_draft(document);
}

static void test_undo_gives_same_bytes(void)
{
    const char *folder = tm_test_folder();
    g_autofree char *path = g_build_filename(folder, "odd.xml", NULL);
    g_assert_true(g_file_set_contents(path, original, -1, NULL));
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(TmDocument) document = tm_document_open(path, NULL);
        edit_and_undo(document, random);
        g_autoptr(GBytes) saved = tm_file_read_bytes(path, NULL);
        g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), original, strlen(original));
    }
}

int main(int argc, char **argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiles/undo-gives-same-bytes", test_undo_gives_same_bytes);
    return g_test_run();
}
