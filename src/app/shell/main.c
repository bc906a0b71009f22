#include "app/shell/application.h"
#include "formats/language.h"
#include "formats/program.h"

int main(int argc, char **argv)
{
    tm_program_init(argv[0]);
    tm_language_init();
    g_autoptr(GtkApplication) application = tm_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
