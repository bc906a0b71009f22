/* No command destroys work, and a pack says what it holds. */
#include "cli/program.h"

#include <gio/gio.h>

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0h9v9H0'/></svg>"
#define SET "<!-- Mine --><tileset id='my'><tile id='A' picture='a.svg'><city sides='N'/></tile></tileset>"
#define GAME "<scenario><use tileset='base'/><use file='set.xml'/><player color='red'/>"

static void assert_kept(TmSession *session, const char *name, const char *command, const char *why)
{
    g_autofree char *before = tm_session_read(session, name);
    tm_session_run(session, 2, command);
    tm_assert_like(session->err, why);
    g_autofree char *after = tm_session_read(session, name);
    g_assert_nonnull(after);
    g_assert_cmpstr(before, ==, after);
}

static void test_inputs(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "set.xml", SET);
    tm_session_write(session, "a.svg", SVG);
    tm_session_write(session, "game.xml", GAME "</scenario>");
    g_autoptr(GFile) link = g_file_new_build_filename(session->folder, "link.pdf", NULL);
    g_assert_true(g_file_make_symbolic_link(link, "set.xml", NULL, NULL));
    assert_kept(session, "set.xml", "convert set.xml --to jcz -o ./set.xml --force", "*own inputs*");
    assert_kept(session, "set.xml", "convert game.xml -o set.xml --force", "*error*");
    assert_kept(session, "set.xml", "print set.xml -o link.pdf --force", "*own inputs*");
    assert_kept(session, "a.svg", "render game.xml -o a.svg --force", "*own inputs*");
    assert_kept(session, "wells.xml",
                "balance --with wells.xml --games 30 --bot random --csv wells.xml --force", "*own inputs*");
}

static void test_documents(TmSession *session, gconstpointer data)
{
    assert_kept(session, "town.xml", "convert base -o town.xml", "*--force*");
    tm_session_write(session, "disguised.pdf", SET);
    assert_kept(session, "disguised.pdf", "print porxada -o disguised.pdf", "*--force*");
    tm_session_write(session, "frog.jpg", "\xFF\xD8\xFF a photograph");
    assert_kept(session, "frog.jpg", "convert base -o frog.jpg", "*--force*");
    tm_session_write(session, "diary.pdf", "Dear diary");
    assert_kept(session, "diary.pdf", "print porxada -o diary.pdf", "*--force*");
    tm_session_run(session, 0, "pack wells -o wells.tmpack");
    assert_kept(session, "wells.tmpack", "pack porxada -o wells.tmpack", "*--force*");
    tm_session_run(session, 0, "pack porxada -o wells.tmpack --force");
    tm_session_run(session, 0, "convert porxada -o town.xml --force");
    for (guint i = 0; i < 2; i++) {
        tm_session_run(session, 0, "render porxada -o again.svg");
        tm_session_run(session, 0, "render porxada -o again.png");
        tm_session_run(session, 0, "print porxada -o again.pdf");
        tm_session_run(session, 0, "export town.jcz -o again.html");
        tm_session_run(session, 0, "tabletop porxada -o again");
        tm_session_run(session, 0, "balance --with wells --games 30 --bot random --csv again.csv");
    }
    assert_kept(session, "again.png", "balance --with wells --games 30 --bot random --csv again.png",
                "*--force*");
}

static void test_convert_carries(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "set.xml", SET);
    tm_session_write(session, "a.svg", SVG);
    tm_session_write(session, "far/taken.xml", SET);
    tm_session_run(session, 2, "convert set.xml -o far/taken.xml");
    g_assert_null(tm_session_read(session, "far/a.svg"));
    tm_session_run(session, 0, "convert set.xml -o far/set.xml");
    g_autofree char *set = tm_session_read(session, "far/set.xml");
    g_autofree char *picture = tm_session_read(session, "far/a.svg");
    g_assert_cmpstr(set, ==, SET);
    g_assert_cmpstr(picture, ==, SVG);
}

static void test_pack_tells(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "set.xml", SET);
    tm_session_write(session, "a.svg", SVG);
    tm_session_write(session, "good.xml", GAME "</scenario>");
    tm_session_write(session, "failing.xml",
                     GAME "\n<play><expect player='red' score='9'/></play></scenario>");
    tm_session_write(session, "malformed.xml", GAME);
    tm_session_write(session, "old.xml", GAME "<note>\xE8</note></scenario>");
    tm_session_write(session, "course.xml", "<course><lesson file='good.xml'/></course>");
    tm_session_run(session, 0, "pack set.xml --list");
    g_assert_cmpstr(session->out, ==, "set.xml\na.svg\ncourse.xml\ngood.xml\nfailing.xml\n");
    tm_assert_like(session->err, "*failing.xml:2: *but it fails*malformed.xml*cannot go*old.xml*cannot go*");
    tm_session_run(session, 0, "pack set.xml --without failing.xml --without course.xml -o my.tmpack");
    g_assert_cmpstr(session->out, ==, "set.xml\na.svg\ngood.xml\n");
    tm_session_run(session, 2, "pack set.xml malformed.xml -o other.tmpack");
}

static void test_false_puzzle(TmSession *session, gconstpointer data)
{
    tm_session_run(session, 0, "convert puzzles/two-stops -o true.xml");
    tm_session_vary(session, "true.xml", "false.xml", "value=\"1\"", "value=\"0.5\"");
    tm_session_run(session, 2, "export false.xml -o false.pdf");
    tm_assert_like(session->err, "*states the value 0.5, but best play gives 1*");
    g_assert_null(tm_session_read(session, "false.pdf"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    tm_session_add("/overwriting/inputs", test_inputs);
    tm_session_add("/overwriting/documents", test_documents);
    tm_session_add("/overwriting/convert", test_convert_carries);
    tm_session_add("/overwriting/pack-tells", test_pack_tells);
    tm_session_add("/overwriting/false-puzzle", test_false_puzzle);
    return g_test_run();
}
