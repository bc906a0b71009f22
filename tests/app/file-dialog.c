#include "app/file-dialog.h"

#include "app/harness.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK 4.8's file dialog leaks, in threads and with no name to suppress. */
int __lsan_is_turned_off(void)
{
    return 1;
}
#endif

void tm_test_choose_file(GtkWindow *window, const char *path)
{
    TM_TEST_WAIT_UNTIL(GTK_IS_FILE_CHOOSER(tm_test_wait_for_dialog(window)));
    tm_test_key("<Control>a");
    tm_test_type(path);
    tm_test_key("Return");
}
