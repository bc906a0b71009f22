#include "formats/language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "formats/program.h"

void tm_language_init(void)
{
    g_autofree char *folder = tm_program_find_folder("po", "share/locale");
    setlocale(LC_ALL, "");
#ifdef G_OS_WIN32
    /* There bindtextdomain() takes the folder in the system's code page, which may lack its letters. */
    g_autofree gunichar2 *wide = g_utf8_to_utf16(folder ? folder : TM_LOCALE_DIR, -1, NULL, NULL, NULL);
    wbindtextdomain(GETTEXT_PACKAGE, wide);
#else
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : TM_LOCALE_DIR);
#endif
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

gboolean tm_language_is_translated(void)
{
    /* A catalogue keeps its header under the empty message. */
    static const char header[] = "";
    return *g_dgettext(GETTEXT_PACKAGE, header) != '\0';
}
