#include "inputs.h"

#include <math.h>

#define SETUP "<scenario format='1'><use tileset='base'/><player color='red'/><player color='blue'/>\n"
#define TURNS_TO_A_VARIATION 25
#define SENTENCES_TO_A_KILOBYTE 32

static char *write_set(guint n_types, guint count)
{
    GString *text = g_string_new("<tileset format='1' id='many' name='Many'>\n");
    for (guint i = 0; i < n_types; i++)
        g_string_append_printf(
            text, "<tile id='t%u' count='%u'><city sides='N' symbols='s%u'/><road sides='E W'/></tile>\n", i,
            count, i);
    return g_string_free(g_string_append(text, "</tileset>\n"), FALSE);
}

char *bench_write_tile_set(guint n_types)
{
    return write_set(n_types, 1);
}

char *bench_write_deep_set(guint n_tiles)
{
    return write_set(16, n_tiles / 16);
}

/* Rows of base/D, whose cities face each other. */
static void append_place(GString *text, guint tile, guint n_tiles)
{
    guint width = (guint)sqrt(n_tiles);
    g_string_append_printf(text, "at='%u,%u' rotate='%u'", tile % width, tile / width,
                           tile / width % 2 ? 0 : 180);
}

static void append_turn(GString *text, guint tile, guint n_tiles, gboolean deploys, guint n_sentences)
{
    g_string_append(text, "<turn tile='base/D'><place ");
    append_place(text, tile, n_tiles);
    g_string_append(text, "/>");
    if (deploys && tile / (guint)sqrt(n_tiles) % 2)
        g_string_append(text, "<deploy on='city'/>");
    for (guint i = 0; i < n_sentences; i++)
        g_string_append_printf(text, "%sThe road runs on past the town. %s", i == 0 ? "<note>" : "",
                               i + 1 == n_sentences ? "</note>" : "");
    g_string_append(text, "</turn>\n");
}

static char *write_game(guint n_turns, gboolean varies, guint n_sentences)
{
    GString *text =
        g_string_new(SETUP "<position><tile type='base/D' at='0,0' rotate='180'/></position><pile>");
    for (guint i = 1; i < n_turns; i++)
        g_string_append(text, "base/D ");
    g_string_append(text, "</pile><play>\n");
    for (guint i = 1; i < n_turns; i++) {
        append_turn(text, i, n_turns, TRUE, n_sentences);
        if (!varies || i % TURNS_TO_A_VARIATION)
            continue;
        g_string_append(text, "<variation>");
        append_turn(text, i, n_turns, FALSE, 0);
        g_string_append(text, "</variation>\n");
    }
    return g_string_free(g_string_append(text, "</play></scenario>\n"), FALSE);
}

char *bench_write_game(guint n_turns)
{
    return write_game(n_turns, FALSE, 0);
}

char *bench_write_variations(guint n_turns)
{
    return write_game(n_turns, TRUE, 0);
}

char *bench_write_wordy_game(guint n_turns)
{
    return write_game(n_turns, FALSE, SENTENCES_TO_A_KILOBYTE);
}

char *bench_write_position(guint n_tiles)
{
    GString *text = g_string_new(SETUP "<position>\n");
    for (guint i = 0; i < n_tiles; i++) {
        g_string_append(text, "<tile type='base/D' ");
        append_place(text, i, n_tiles);
        g_string_append(text, "/>\n");
    }
    return g_string_free(g_string_append(text, "</position></scenario>\n"), FALSE);
}

char *bench_write_lesson(guint n_steps)
{
    GString *text = g_string_new(SETUP "<play>\n");
    for (guint i = 0; i < n_steps; i++)
        g_string_append_printf(text, "<note>Remark %u.</note><mark kind='ring' at='0,0'/>\n", i);
    return g_string_free(g_string_append(text, "</play></scenario>\n"), FALSE);
}

char *bench_write_saved_game(guint n_tiles)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "{`players`: [{}, {}], `setup`: {`sets`: {`basic:1`: %u}, `elements`: {}, "
                    "`start`: [{`tile`: `BA/RCr`, `x`: 0, `y`: 0, `rotation`: 0}]}, `replay`: [",
                    n_tiles / 8);
    for (guint i = 1; i <= n_tiles; i++)
        g_string_append_printf(text,
                               "%s{`type`: `PLACE_TILE`, `payload`: {`tileId`: `BA/RFr`, `rotation`: `R0`, "
                               "`position`: [%u, 0]}}, {`type`: `COMMIT`}\n",
                               i > 1 ? "," : "", i);
    g_string_append(text, "], `gameAnnotations`: {`drawOrder`: [`BA/RFr`");
    for (guint i = 1; i < n_tiles; i++)
        g_string_append(text, ", `BA/RFr`");
    return g_strdelimit(g_string_free(g_string_append(text, "]}}"), FALSE), "`", '"');
}
