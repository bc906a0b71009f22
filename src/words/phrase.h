/* Translatable phrases with named blanks, such as "{player} places a tile at {subject.cell}." A translation
 * may put the blanks in any order. A blank that starts with a capital letter is filled with one too.
 *
 * A translation may ask for a noun in a numbered case, as in "auf {to.feature:3}". The noun's own translation
 * then offers a choice, as in "{die|der|der|die} Straße". */
#pragma once

#include "words/text.h"

typedef struct {
    const char *one;
    const char *many;   /* The plural form, or NULL */
    const char *counts; /* What chooses the form and fills {count}; with none of it, the phrase is not said */
} TmPhrase;

/* xgettext knows these three as keywords. */
#define SAY(words)        \
    {                     \
        words, NULL, NULL \
    }
#define SAY_IF(counts, words) \
    {                         \
        words, NULL, counts   \
    }
#define SAY_N(counts, one, many) \
    {                            \
        one, many, counts        \
    }

/* A grammatical case, counted from 0. What each means is up to the language. */
typedef guint TmCase;
#define TM_PLAIN_CASE 0U

/* Appends the words for a blank. Returns FALSE if there are none. */
typedef gboolean (*TmBlankFiller)(TmText *text, const char *blank, TmCase form, gconstpointer data);

gboolean tm_phrase_has_blank(const TmPhrase *phrase, const char *blank);
/* Whether it is a whole sentence, rather than a line or a title. */
gboolean tm_phrase_is_sentence(const TmPhrase *phrase);

/* Translates the phrase and appends it. If a blank cannot be filled, appends nothing and returns FALSE. */
gboolean tm_phrase_append(TmText *text, const TmPhrase *phrase, int count, TmBlankFiller fill,
                          gconstpointer data);
/* For a phrase whose only blanks are {count} and {player}. */
char *tm_phrase_format(const TmPhrase *phrase, int count, const char *player);
/* The same for a noun, in a case. */
char *tm_phrase_inflect(const TmPhrase *phrase, int count, const char *player, TmCase form);

/* What goes before item `index` of a list: nothing, a comma or "and". */
const char *tm_list_separator(guint index, guint length);
/* "A, B and C", from an array of strings. */
char *tm_list_format(const GPtrArray *items);
/* "A, B or C" */
char *tm_list_alternatives(const GPtrArray *items);
/* With a true minus sign. */
char *tm_number_format(int number);
/* Gives digits such as "2.5" the language's decimal mark, in place. */
char *tm_number_localize(char *digits);

/* Fills the blanks {1}, {2} and {3} of translated words. Takes over the parts, which may be NULL if unused.
 */
char *tm_words_fill(const char *words, char *first, char *second, char *third);
