#include "app/application.h"
#include "formats/language.h"

int main(int argc, char **argv)
{
    tm_language_init();
    g_autoptr(GtkApplication) application = tm_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
