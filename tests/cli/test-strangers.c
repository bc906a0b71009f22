/* Files from strangers, and from other countries, through the real command line. */
#include "cli/program.h"

#include <gio/gio.h>
#ifdef G_OS_UNIX
#include <sys/stat.h>
#endif

#define CANARY "Canary"
#define SCENARIO(uses) \
    "<scenario title='" CANARY "'><use tileset='base'/>" uses "<player color='red'/></scenario>"

G_GNUC_PRINTF(3, 4)
static void write_text(const TmSession *session, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    tm_session_write(session, name, text);
}

static void make_link(const TmSession *session, const char *name, const char *target)
{
    g_autoptr(GFile) link = g_file_new_build_filename(session->folder, name, NULL);
    g_assert_true(g_file_make_symbolic_link(link, target, NULL, NULL));
}

static void test_private_lessons(TmSession *session, gconstpointer data)
{
    for (const char *name = "abcd"; *name; name++) {
        g_autofree char *path = g_strdup_printf("shared-not/%c.xml", *name);
        tm_session_write(session, path, SCENARIO(""));
    }
    tm_session_write(session, "shared/lessons/own.xml", SCENARIO("<use file='../sets/own.xml'/>"));
    tm_session_write(session, "shared/sets/own.xml", "<tileset id='own'/>");
    tm_session_write(session, "shared/lessons/far.xml", SCENARIO("<use file='../../wells.xml'/>"));
    make_link(session, "shared/link.xml", "../shared-not/c.xml");
    make_link(session, "shared/door", "../shared-not");
    write_text(session, "shared/course.xml",
               "<course><lesson file='..\\shared-not\\a.xml'/><lesson file='%s/shared-not/b.xml'/>"
               "<lesson file='link.xml'/><lesson file='door/../shared-not/d.xml'/><lesson "
               "file='lessons/far.xml'/></course>",
               session->folder);
    tm_session_run(session, 0, "check shared/course.xml");
    tm_session_run(session, 2, "export shared/course.xml -o out.html");
    tm_assert_like(session->err,
                   "*/a.xml”, from outside*/b.xml”*/c.xml”*/d.xml”*/wells.xml”*--allow-outside*");
    g_assert_null(tm_session_read(session, "out.html"));
    tm_session_run(session, 0, "export shared/course.xml -o out.html --allow-outside --json");
    tm_assert_like(session->out, "*\"lessons\":5*");

    tm_session_write(session, "shared/tidy.xml", "<course><lesson file='lessons/own.xml'/></course>");
    tm_session_run(session, 0, "export shared/tidy.xml -o out.html");
}

static void test_private_sets(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "shared/own.xml", "<tileset id='own'/>");
    tm_session_vary(session, "town.xml", "shared/town.xml", "wells.xml", "../wells.xml");
    tm_session_run(session, 0, "run shared/town.xml");
    static const char *const commands[] = {"render shared/town.xml -o out.pdf",
                                           "export shared/town.xml -o out.pdf",
                                           "rule-sheet shared/own.xml shared/town.xml -o out.pdf"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        tm_session_run(session, 2, commands[i]);
        tm_assert_like(session->err, "shared/town.xml: error: *wells.xml”, from outside*");
        g_assert_null(tm_session_read(session, "out.pdf"));
    }
    tm_session_run(session, 0, "render shared/town.xml -o out.svg --allow-outside");
    tm_session_run(session, 0, "rule-sheet wells.xml shared/town.xml -o out.pdf");
}

static void test_no_network(TmSession *session, gconstpointer data)
{
    g_autoptr(GSocket) listener = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) loopback = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_assert_true(g_socket_bind(listener, loopback, FALSE, NULL) && g_socket_listen(listener, NULL));
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, NULL);
    g_autofree char *host =
        g_strdup_printf("127.0.0.1:%u", g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)));

    write_text(session, "a.svg",
               "<!DOCTYPE svg SYSTEM 'http://%s/a.dtd'><svg xmlns='http://www.w3.org/2000/svg'>"
               "<image width='9' height='9' href='http://%s/a.png'/><use href='http://%s/a.svg#a'/></svg>",
               host, host, host);
    tm_session_write(session, "set.xml", "<tileset id='a'><tile id='A' picture='a.svg'/></tileset>");
    tm_session_run(session, 0, "render set.xml -o out.png");
    tm_assert_like(session->err, "*links to an image that cannot be shown*");
    write_text(session, "a.svg",
               "<!DOCTYPE svg SYSTEM 'http://%s/a.dtd'><svg xmlns='http://www.w3.org/2000/svg'>"
               "<rect width='9' height='9'/></svg>",
               host);
    tm_session_run(session, 0, "render set.xml -o out.png");
    g_assert_cmpstr(session->err, ==, "");

    write_text(session, "uses.xml", SCENARIO("<use file='http://%s/a.xml'/><use file='\\\\%s\\a.xml'/>"),
               host, host);
    write_text(session, "course.xml", "<course><lesson file='file://%s/town.xml'/></course>",
               session->folder);
    write_text(session, "entity.xml", "<!DOCTYPE scenario SYSTEM 'http://%s/a.dtd'>" SCENARIO(""), host);
    tm_session_run(session, 2, "check uses.xml course.xml entity.xml");
    tm_assert_like(session->err, "*an address*an address*an address*DOCTYPE is not allowed*");
    g_assert_cmpint(g_socket_condition_check(listener, G_IO_IN), ==, 0);
}

#ifdef G_OS_UNIX
static void test_endless_files(TmSession *session, gconstpointer data)
{
    g_autofree char *pipe = g_build_filename(session->folder, "pipe", NULL);
    g_assert_no_errno(mkfifo(pipe, 0600));
    make_link(session, "loop", "loop");
    tm_session_write(session, "uses.xml",
                     SCENARIO("<use file='pipe'/><use file='/dev/zero'/><use file='.'/><use file='loop'/>"
                              "<use file='uses.xml'/><use file='/proc/self/pagemap'/>"));
    tm_session_write(session, "course.xml",
                     "<course><lesson file='pipe'/><lesson file='course.xml'/></course>");
    tm_session_write(session, "set.xml", "<tileset id='a'><tile id='A' picture='pipe'/></tileset>");
    tm_session_run(session, 2, "check uses.xml course.xml set.xml");
    tm_assert_like(session->err,
                   "*not an ordinary*not an ordinary*a folder*“loop” cannot*“uses.xml” has*pagemap”*"
                   "not an ordinary*This is a course*“pipe” is missing*");
}
#endif

static void test_extra_turns_end(TmSession *session, gconstpointer data)
{
    tm_session_write(session, "set.xml",
                     "<tileset id='a'><trigger id='again' when='placed'><extra-turn/></trigger></tileset>");
    tm_session_run(session, 0, "simulate --use base set.xml --games 2 --json");
    tm_assert_like(session->out, "*\"games\":2,*");
}

static char *write_everything(TmSession *session)
{
    static const char *const jobs[][2] = {
        {"run --json loud.xml town.jcz", NULL},
        {"render loud.xml -o out.svg", "out.svg"},
        {"export loud.xml -o out.html", "out.html"},
        {"convert town.jcz -o out.xml --force", "out.xml"},
        {"balance --with wells.xml --games 30 --bot random --json --csv out.csv", "out.csv"},
    };
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        tm_session_run(session, 0, jobs[i][0]);
        g_autofree char *file = jobs[i][1] ? tm_session_read(session, jobs[i][1]) : g_strdup("");
        g_string_append_printf(all, "%s%s", session->out, file);
    }
    return g_string_free(all, FALSE);
}

/* Turkish has a decimal comma, and its capital I is not that of “i”. */
static void test_turkish(TmSession *session, gconstpointer data)
{
    g_autofree char *locale = g_build_filename(session->folder, "tr_TR.ISO-8859-9", NULL);
    g_autoptr(GSubprocess) maker = g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "localedef",
                                                    "-i", "tr_TR", "-f", "ISO-8859-9", locale, NULL);
    if (!maker || !g_subprocess_wait_check(maker, NULL, NULL)) {
        g_test_skip("localedef cannot make a Turkish locale");
        return;
    }
    tm_session_vary(session, "town.xml", "loud.xml", "city:", "CITY:");
    tm_session_vary(session, "loud.xml", "loud.xml", " tile=", " TILE=");
    g_autofree char *plain = write_everything(session);
    session->locale = "tr_TR.ISO-8859-9";
    g_autofree char *turkish = write_everything(session);
    g_assert_cmpstr(turkish, ==, plain);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    tm_session_add("/strangers/private-lessons", test_private_lessons);
    tm_session_add("/strangers/private-sets", test_private_sets);
    tm_session_add("/strangers/no-network", test_no_network);
#ifdef G_OS_UNIX
    tm_session_add("/strangers/endless-files", test_endless_files);
#endif
    tm_session_add("/strangers/extra-turns-end", test_extra_turns_end);
    tm_session_add("/strangers/turkish", test_turkish);
    return g_test_run();
}
