#include "model/naming.h"

static const char *const alphabets[] = {
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "abcdefghijklmnopqrstuvwxyz",
  "가나다라마바사아자차카타파하",
};

/* A bit for each letter of @alphabet that names a tower. */
static guint32
find_used_letters (const GwNetwork *network, const char *alphabet)
{
  guint32 used = 0, length = g_utf8_next_char (alphabet) - alphabet;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const guint32 *offsets = network->names.offsets + tower;
    const char *letter = offsets[1] - offsets[0] == length + 1
                           ? strstr (alphabet, gw_network_get_name (network, tower))
                           : NULL;

    if (letter != NULL)
      used |= 1U << (letter - alphabet) / length;
  }
  return used;
}

static gboolean
is_all_of (const GwNetwork *network, const char *alphabet)
{
  guint32 n = network->graph.n_towers;

  return n > 0 && n <= GW_N_LETTERS &&
         (guint32) __builtin_popcount (find_used_letters (network, alphabet)) == n;
}

gboolean
gw_network_is_lettered (const GwNetwork *network)
{
  for (guint i = 0; i < G_N_ELEMENTS (alphabets); i++)
    if (is_all_of (network, alphabets[i]))
      return TRUE;
  return FALSE;
}

GwNamer
gw_namer_start (const GwNetwork *network, const GwNetwork *piece)
{
  GwNamer self = { .number = MAX (gw_network_next_number (network),
                                  piece != NULL ? gw_network_next_number (piece) : 0) };

  for (guint i = 0; i < G_N_ELEMENTS (alphabets) && self.alphabet == NULL; i++) {
    guint32 used = find_used_letters (network, alphabets[i]);

    /* A tower S alone, or among numbers, is a source and begins no series. */
    if ((used & 1) || (network->graph.n_towers > 1 && is_all_of (network, alphabets[i]))) {
      self.alphabet = alphabets[i];
      self.used = used | (piece != NULL ? find_used_letters (piece, alphabets[i]) : 0);
    }
  }
  return self;
}

GwNamer
gw_namer_of_letters (void)
{
  return (GwNamer){ alphabets[0], .number = 1 };
}

GwShortText
gw_namer_next (GwNamer *namer)
{
  guint index = __builtin_ctz (~namer->used);

  if (namer->alphabet == NULL || index >= (guint) g_utf8_strlen (namer->alphabet, -1))
    return gw_short_text ("%" G_GINT64_FORMAT, namer->number++);

  const char *letter = g_utf8_offset_to_pointer (namer->alphabet, index);
  namer->used |= 1U << index;
  return gw_short_text ("%.*s", (int) (g_utf8_next_char (letter) - letter), letter);
}

/* Compares the runs of digits at *@a and *@b by value, and moves past them. */
static int
compare_digits (const char **a, const char **b)
{
  const char *x = *a + strspn (*a, "0"), *y = *b + strspn (*b, "0");
  gsize n_x = strspn (x, "0123456789"), n_y = strspn (y, "0123456789");

  *a = x + n_x;
  *b = y + n_y;
  if (n_x != n_y)
    return n_x < n_y ? -1 : 1;
  return strncmp (x, y, n_x);
}

/* GLib's collation follows the locale, and an answer must not. */
int
gw_compare_names (const char *a, const char *b)
{
  const char *x = a, *y = b;
  int order = 0;

  while (order == 0 && *x != '\0' && *y != '\0') {
    if (g_ascii_isdigit (*x) && g_ascii_isdigit (*y)) {
      order = compare_digits (&x, &y);
    } else {
      order = (int) g_unichar_tolower (g_utf8_get_char (x)) -
              (int) g_unichar_tolower (g_utf8_get_char (y));
      x = g_utf8_next_char (x);
      y = g_utf8_next_char (y);
    }
  }
  if (order == 0)
    order = (*x != '\0') - (*y != '\0');
  return order != 0 ? order : strcmp (a, b);
}

gboolean
gw_network_is_in_name_order (const GwNetwork *network)
{
  gboolean all_numbers = TRUE, is_sorted = TRUE;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);

    all_numbers = all_numbers && gw_parse_integer (name, strlen (name), &(gint64){ 0 });
    is_sorted =
      is_sorted &&
      (tower == 0 || gw_compare_names (gw_network_get_name (network, tower - 1), name) < 0);
  }
  /* Numbers are always kept by value, negative ones too. */
  return all_numbers || is_sorted;
}
