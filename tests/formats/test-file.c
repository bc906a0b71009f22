/* Files as people save them, and saving. */
#include "formats/file.h"
#include "formats/sample.h"
#include "formats/tileset/write.h"
#include "support/paths.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static char *decode(const char *bytes, gsize length, GError **error)
{
    g_autoptr(GBytes) data = g_bytes_new(bytes, length);
    return tm_text_decode(data, error);
}

static void assert_reads_like_sample(const char *text, const char *encoding)
{
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
    g_autofree char *decoded = decode(bytes, length, NULL);
    g_assert_cmpint(tm_file_kind(decoded), ==, TM_FILE_TILE_SET);
    g_autofree char *clean = sample_text();
    g_autoptr(TmTileSet) expected = sample_read(clean);
    g_autoptr(TmTileSet) set = sample_read(decoded);
    g_autofree char *written = tm_tile_set_write(set);
    g_autofree char *expected_text = tm_tile_set_write(expected);
    g_assert_cmpstr(written, ==, expected_text);
}

static void test_open_quote(void)
{
    static const char text[] = "<?xml version='1.0' encoding='UTF-8?>\n<tileset format='1' id='a'/>";
    g_autofree char *saved = tm_xml_declare_utf8(text);
    g_assert_cmpstr(saved, ==, text);
}

static void test_encodings(void)
{
    g_autofree char *clean = sample_text();
    g_autofree char *marked = g_strconcat("\uFEFF", clean, NULL);
    const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        assert_reads_like_sample(clean, encodings[i]);
        assert_reads_like_sample(marked, encodings[i]);
    }
    const char *declared[] = {"ISO-8859-1", "windows-1252", "UTF-16", "us-ascii", "ANSI"};
    for (gsize i = 0; i < G_N_ELEMENTS(declared); i++) {
        g_autofree char *text = sample_replace(clean, "UTF-8", declared[i]);
        assert_reads_like_sample(text, "UTF-8");
        if (i < 2)
            assert_reads_like_sample(text, "WINDOWS-1252");
    }
}

static void test_other_bytes(void)
{
    static const char croatian[] = "<?xml version='1.0' encoding='windows-1250'?>\xC8"
                                   "a\xE8i\xE6 \xF0";
    g_autofree char *text = decode(croatian, strlen(croatian), NULL);
    g_assert_true(g_str_has_suffix(text, "?>Čačić đ"));

    static const struct {
        const char *bytes;
        int line;
    } refused[] = {
        {"<tileset name='\xC8"
         "a\xE8i\xE6 \xF0'/>",
         1},
        {"<a>ü\r\nö\r\n\xE4</a>", 3},
        {"<?xml version='1.0' encoding='UTF-8'?>\n\xE8", 2},
        {"<?xml version='1.0' encoding='us-ascii'?>\r\r\xE8", 3},
        {"<?xml version='1.0' encoding='ANSI'?>\n\xE8", 1},
        {"<?xml version='1.0' encoding='UTF-16'?><a>\xE8 ", 1},
        {"\xEF\xBB\xBF<?xml version='1.0' encoding='windows-1250'?>\n\xE8", 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(decode(refused[i].bytes, strlen(refused[i].bytes), &error));
        g_assert_cmpint(tm_error_line(error), ==, refused[i].line);
        g_assert_nonnull(strstr(error->message, "encoding"));
        g_assert_nonnull(strstr(error->message, "as UTF-8"));
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(decode("\x89PNG\0\0IHDR", 10, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

static void test_typing(void)
{
    const char *habits[][2] = {
        {"\n", "\r\n"},          {"\n", "\r"},
        {"<?xml", "\n \n<?xml"}, {"\"", "'"},
        {"=\"", " = \" "},       {"N S", "n, s"},
        {"city", "City"},        {"sides", "SIDES"},
        {"CFRF", "c f r f"},     {"city:N", "CITY: n"},
        {"plague", "Plague"},    {"start=\"gate", "start=\"GATE"},
        {"E W", "E\u00A0W\t"},   {"<tileset ", "<tileset xmlns='urn:a' xsi:b='c' "},
    };
    g_autofree char *clean = sample_text();
    for (gsize i = 0; i < G_N_ELEMENTS(habits); i++) {
        g_autofree char *text = sample_replace(clean, habits[i][0], habits[i][1]);
        assert_reads_like_sample(text, "UTF-8");
    }
}

static void test_kinds(void)
{
    g_assert_cmpint(tm_file_kind("<?xml version='1.0'?><!-- <tileset> --><Scenario"), ==, TM_FILE_SCENARIO);
    g_assert_cmpint(tm_file_kind("\n{\"appVersion\""), ==, TM_FILE_JCZ_GAME);
    g_assert_cmpint(tm_file_kind("<!DOCTYPE defs><defs>"), ==, TM_FILE_JCZ_TILES);
    g_assert_cmpint(tm_file_kind("<html><tileset/>"), ==, TM_FILE_UNKNOWN);
    g_assert_cmpint(tm_file_kind(""), ==, TM_FILE_UNKNOWN);
}

static void assert_unreadable(const char *path, GIOErrorEnum code)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(tm_file_read_text(path, &error));
    g_assert_error(error, G_IO_ERROR, (int)code);
}

static char *scratch_folder;

static char *scratch_path(const char *name)
{
    return g_build_filename(scratch_folder, name, NULL);
}

static void remove_scratch_folder(void)
{
    g_auto(GStrv) files = tm_test_list_files(scratch_folder, ".xml");
    for (GStrv file = files; *file; file++)
        g_assert_no_errno(g_remove(*file));
    /* This fails if a save has left its temporary file behind. */
    g_assert_no_errno(g_rmdir(scratch_folder));
    g_free(scratch_folder);
}

static void test_unreadable(void)
{
    g_autofree char *path = scratch_path("large.xml");
    assert_unreadable(path, G_IO_ERROR_NOT_FOUND);
    assert_unreadable(scratch_folder, G_IO_ERROR_IS_DIRECTORY);
    g_assert_true(tm_file_save(path, "", 0, NULL));
    g_assert_no_errno(truncate(path, TM_MAX_FILE_SIZE + 1));
    assert_unreadable(path, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void test_save(void)
{
    g_autofree char *path = scratch_path("set.xml");
    g_autofree char *link = scratch_path("link.xml");
    g_assert_true(tm_file_save(path, "old", 3, NULL));
    g_assert_no_errno(g_chmod(path, 0662));
    g_assert_no_errno(symlink("set.xml", link));
    g_assert_true(tm_file_save_xml(link, "<?xml version='1.0' encoding='UTF-16'?><ü/>", NULL));

    g_autofree char *text = tm_file_read_text(path, NULL);
    g_assert_cmpstr(text, ==, "<?xml version='1.0' encoding='UTF-8'?><ü/>");
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpuint(status.st_mode & 0777, ==, 0662);

    g_autofree char *nowhere = scratch_path("absent/set.xml");
    g_autoptr(GError) error = NULL;
    g_assert_false(tm_file_save(nowhere, "new", 3, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

/* A limit on file size stands in for a full disk. */
static void test_failed_save_keeps_the_file(void)
{
    g_autofree char *path = scratch_path("set.xml");
    g_assert_true(tm_file_save(path, "old", 3, NULL));
    g_autofree char *large = g_strnfill(100000, 'x');
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}));
    gboolean saved = tm_file_save(path, large, strlen(large), NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_false(saved);
    g_autofree char *text = tm_file_read_text(path, NULL);
    g_assert_cmpstr(text, ==, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    scratch_folder = g_dir_make_tmp("tilemoot-XXXXXX", NULL);
    g_test_add_func("/file/encodings", test_encodings);
    g_test_add_func("/file/open-quote", test_open_quote);
    g_test_add_func("/file/other-bytes", test_other_bytes);
    g_test_add_func("/file/typing", test_typing);
    g_test_add_func("/file/kinds", test_kinds);
    g_test_add_func("/file/unreadable", test_unreadable);
    g_test_add_func("/file/save", test_save);
    g_test_add_func("/file/failed-save-keeps-the-file", test_failed_save_keeps_the_file);
    int status = g_test_run();
    remove_scratch_folder();
    return status;
}
