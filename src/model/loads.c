#include "model/loads.h"

#define DIGITS 4
#define MAX_UNIT_LENGTH 8
#define MAX_WORDS 12
#define MAX_SAMPLED 256
#define SMALL_LOAD 0.1

/* Each is a thousand times the one before it in its row. */
static const char *const units[][4] = { { "W", "kW", "MW", "GW" }, { "VA", "kVA", "MVA", "GVA" } };

GwShortText
gw_load_spell (double load)
{
  char rounded[G_ASCII_DTOSTR_BUF_SIZE];

  if (fabs (load) >= 1000)
    return gw_amount (round (load));
  g_ascii_formatd (rounded, sizeof rounded, "%." G_STRINGIFY (DIGITS) "g", load);
  if (fabs (load) >= 1e-4 || fabs (load) < 1e-9)
    return gw_amount (g_ascii_strtod (rounded, NULL));

  /* A house on a grid in MW, which "%g" would give an exponent. */
  GwShortText small;
  g_ascii_formatd (small.text, sizeof small.text, "%.12f", g_ascii_strtod (rounded, NULL));
  for (char *last = small.text + strlen (small.text) - 1; *last == '0'; last--)
    *last = '\0';
  return small;
}

/* Its place in the table, counted along the rows; or -1. "mW" is no megawatt. */
static int
find_unit (const char *text)
{
  for (int i = 0; text != NULL && !g_str_has_prefix (text, "mW") && i < 8; i++)
    if (g_ascii_strcasecmp (text, units[i / 4][i % 4]) == 0)
      return i;
  return -1;
}

static gboolean
are_most_below (const GwNetwork *network, double limit)
{
  guint32 n = network->graph.n_towers;
  int lead = 0;

  for (guint32 tower = 0; network->weights != NULL && tower < n; tower += n / MAX_SAMPLED + 1)
    if (network->weights[tower] != 0)
      lead += fabs (network->weights[tower]) < limit ? 1 : -1;
  return lead > 0;
}

GwUnit
gw_network_choose_unit (const GwNetwork *network)
{
  GwUnit unit = { network->unit, 1 };

  for (int i = find_unit (unit.name);
       i % 4 > 0 && are_most_below (network, SMALL_LOAD / unit.factor); i--)
    unit = (GwUnit){ units[i / 4][i % 4 - 1], 1000 * unit.factor };
  return unit;
}

GwShortText
gw_network_spell_load (const GwNetwork *network, double load)
{
  GwUnit unit = gw_network_choose_unit (network);
  GwShortText number = gw_load_spell (load * unit.factor);

  return unit.name != NULL ? gw_short_text ("%s %s", number.text, unit.name) : number;
}

const char *
gw_network_head_loads (const GwNetwork *network, const char *heading)
{
  if (network->unit == NULL)
    return heading;
  return g_intern_string (gw_short_text ("%s (%s)", heading, network->unit).text);
}

double *
gw_network_dup_loads (const GwNetwork *network)
{
  gsize n = network->graph.n_towers;

  return network->weights != NULL ? g_memdup2 (network->weights, n * sizeof (double))
                                  : g_new0 (double, n);
}

/* Turns *@load from the unit @typed into @unit. */
static gboolean
convert (const char *typed, const char *unit, double *load)
{
  int from = find_unit (typed), to = find_unit (unit);

  if (*typed == '\0' || g_strcmp0 (typed, unit) == 0)
    return TRUE;
  if (from < 0 || to < 0 || from / 4 != to / 4)
    return FALSE;
  *load = from > to ? *load * pow (1000, from - to) : *load / pow (1000, to - from);
  return isfinite (*load);
}

gboolean
gw_load_parse (const char *text, const char *unit, double *load, GError **error)
{
  /* Full-width digits, and the one character for "kW" that Korean keyboards have. */
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) typed = g_string_new (plain != NULL ? g_strstrip (plain) : "");

  g_string_replace (typed, "−", "-", 1);

  gsize length = strspn (typed->str, "0123456789+-.,eE");
  g_autofree char *digits = g_strndup (typed->str, length);
  const char *rest = typed->str + length + strspn (typed->str + length, " ");

  if (!gw_parse_amount (digits, length, load)) {
    if (strchr (digits, ',') == NULL)
      return gw_fail (error, GW_ERROR_INPUT,
                      _ ("The load “%s” is no number. Write one such as 12.5 or 1,200."),
                      gw_brief (text, -1).text);
    return gw_fail (
      error, GW_ERROR_INPUT,
      _ ("The comma in “%s” is unclear. Write decimals with a point (1.2), and thousands in "
         "threes (1,200)."),
      gw_brief (text, -1).text);
  }
  if (convert (rest, unit, load))
    return TRUE;
  if (unit == NULL)
    return gw_fail (error, GW_ERROR_INPUT, _ ("Write the load “%s” as a number alone."),
                    gw_brief (text, -1).text);
  return gw_fail (error, GW_ERROR_INPUT, _ ("Write the load “%s” as a number of %s."),
                  gw_brief (text, -1).text, unit);
}

gboolean
gw_unit_is_valid (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL) || g_utf8_strlen (text, -1) > MAX_UNIT_LENGTH)
    return FALSE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isgraph (g_utf8_get_char (p)) || g_ascii_isdigit (*p))
      return FALSE;
  return *text != '\0';
}

gboolean
gw_name_is_of_load (const char *name, const char **unit)
{
  g_auto (GStrv) words = g_strsplit_set (name, " _-/()[]", MAX_WORDS);
  const char *said = NULL;
  gboolean is_load = FALSE, is_power = FALSE;

  *unit = NULL;
  for (char **word = words; *word != NULL; word++) {
    gsize length = strlen (*word);

    if (gw_is_one_of (*word, length, "load|loads|부하|부하량"))
      is_load = TRUE;
    else if (gw_is_one_of (*word, length, "demand|p|pd|pl|pload|power|전력|유효전력"))
      is_power = TRUE;
    else if (length == 0 || gw_is_one_of (*word, length, "in|peak|active|real|bus|node|tower"))
      continue;
    else if (said == NULL)
      said = *word;
    else
      return FALSE;
  }

  int known = find_unit (said);
  if (known >= 0 && (is_load || is_power))
    *unit = g_intern_static_string (units[known / 4][known % 4]);
  /* Any other unit must stand in brackets, or "load factor" would have one. */
  else if (is_load && said != NULL && gw_unit_is_valid (said) && strpbrk (name, "([") != NULL)
    *unit = g_intern_string (said);
  return *unit != NULL || (is_load && said == NULL);
}
