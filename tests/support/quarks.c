/* Linked into every program that is built with the leak checker. GLib drops its table of quarks on purpose
 * whenever it outgrows it, and the checker sees too few of GLib's frames to suppress that by name. */
#include <glib.h>
#include <malloc.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>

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

static void watch_tables(void)
{
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
}

/* The first table is made while GLib is being loaded. */
__attribute__((used, section(".preinit_array"))) static void (*const watch_from_start)(void) = watch_tables;

static void excuse_tables(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++) {
        const char *const *table = (const char *const *)~blocks[i];
        if (blocks[i] && table[1] == g_quark_to_string(1))
            __lsan_ignore_object(table);
    }
}

__attribute__((constructor)) static void excuse_at_exit(void)
{
    atexit(excuse_tables);
}
