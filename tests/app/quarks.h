/* GLib leaks its table of interned strings on purpose each time that it outgrows it, and the leak checker's
 * stack has no name to suppress. A long test with much typing gets that far. Without the checker these do
 * nothing. */
#pragma once

void tm_test_watch_quark_tables(void);
/* Excuses those tables, which it knows by their contents, and nothing else. */
void tm_test_excuse_quark_tables(void);
