#include "base/spelling.h"

#include <string.h>

/* Nobody mistypes a name longer than this; it also bounds the work. */
#define LONGEST 80

/* How many letters must be added, dropped, changed or swapped with a neighbour, or any number above `most`.
 */
static gsize distance(const char *a, gsize a_length, const char *b, gsize b_length, gsize most)
{
    guint8 rows[3][LONGEST + 1];
    for (gsize j = 0; j <= b_length; j++)
        rows[0][j] = (guint8)j;
    for (gsize i = 1; i <= a_length; i++) {
        guint8 *row = rows[i % 3];
        const guint8 *above = rows[(i + 2) % 3];
        guint8 least = row[0] = (guint8)i;
        for (gsize j = 1; j <= b_length; j++) {
            int cost = MIN(MIN(row[j - 1], above[j]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = MIN(cost, rows[(i + 1) % 3][j - 2] + 1);
            row[j] = (guint8)cost;
            least = MIN(least, row[j]);
        }
        if (least > most)
            return least;
    }
    return rows[a_length % 3][b_length];
}

/* Gives the length, or more than LONGEST if the name does not fit. */
static gsize copy_lower(const char *name, char lower[LONGEST])
{
    gsize length = 0;
    for (; name[length] && length < LONGEST; length++)
        lower[length] = g_ascii_tolower(name[length]);
    return name[length] ? LONGEST + 1 : length;
}

const char *tm_nearest_name(const char *wrong, const char *const *names)
{
    char a[LONGEST];
    char b[LONGEST];
    gsize a_length = copy_lower(wrong, a);
    const char *nearest = NULL;
    gsize best = G_MAXSIZE;
    for (; names && *names && a_length <= LONGEST && best > 0; names++) {
        gsize b_length = copy_lower(*names, b);
        gsize longer = MAX(a_length, b_length);
        gsize most = MIN(MIN((longer + 1) / 3, 3), best - 1);
        if (b_length > LONGEST || longer - MIN(a_length, b_length) > most)
            continue;
        gsize found = distance(a, a_length, b, b_length, most);
        if (found <= most) {
            nearest = *names;
            best = found;
        }
    }
    return nearest;
}

char *tm_id_from_name(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *id = g_string_new(NULL);
    for (const char *letter = ascii; *letter; letter++) {
        if (g_ascii_isalnum(*letter) && id->len > 0 && !g_ascii_isalnum(letter[-1]))
            g_string_append_c(id, '-');
        if (g_ascii_isalnum(*letter))
            g_string_append_c(id, g_ascii_tolower(*letter));
    }
    return g_string_free(id, FALSE);
}
