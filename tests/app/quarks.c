#include "app/quarks.h"

#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <malloc.h>
#include <sanitizer/lsan_interface.h>

#define TABLE_STEP (2048 * sizeof(char *))

/* GCC has no header for this. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

/* Live blocks of a size that a table could have. Inverted, or the checker would find them all reachable. */
static gsize blocks[256];

static void replace_block(gsize old, gsize wanted)
{
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (blocks[i] == old && __sync_bool_compare_and_swap(&blocks[i], old, wanted))
            return;
}

static void on_malloc(const volatile void *block, size_t size)
{
    if (size > 0 && size % TABLE_STEP == 0 && size <= 16 * TABLE_STEP)
        replace_block(0, ~(gsize)block);
}

/* It is not told the size, and most blocks are not worth a search. */
static void on_free(const volatile void *block)
{
    if (block && malloc_usable_size((void *)block) % TABLE_STEP == 0)
        replace_block(~(gsize)block, 0);
}

void tm_test_watch_quark_tables(void)
{
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
}

void tm_test_excuse_quark_tables(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++) {
        const char *const *table = (const char *const *)~blocks[i];
        if (blocks[i] && table[1] == g_quark_to_string(1))
            __lsan_ignore_object(table);
    }
}
#else
void tm_test_watch_quark_tables(void)
{
}

void tm_test_excuse_quark_tables(void)
{
}
#endif
