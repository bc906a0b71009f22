/* The Ctrl key, or on macOS the Command key. */
#pragma once

#ifdef __APPLE__
#define TM_PRIMARY_MASK GDK_META_MASK
#define TM_PRIMARY_KEY "<Meta>"
#else
#define TM_PRIMARY_MASK GDK_CONTROL_MASK
#define TM_PRIMARY_KEY "<Control>"
#endif
