#include "base/words.h"

#define assert_text(given, expected) assert_same_text ((given).text, expected)

/* A function, so that a short text lasts through the comparison. */
static void
assert_same_text (const char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
}

static void
test_count (void)
{
  assert_text (gw_count (999), "999");
  assert_text (gw_count (1234567), "1,234,567");
  assert_text (gw_count (-123), "-123");
  assert_text (gw_count (G_MININT64), "-9,223,372,036,854,775,808");
}

static void
test_real (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  assert_text (gw_real (0.1), "0.1");
  assert_text (gw_real (-0.0), "0");
  for (int exponent = -200; exponent < 200; exponent++) {
    double value = ldexp (g_rand_double_range (rand, -1, 1), exponent), read;
    GwShortText spelled = gw_real (value);

    g_assert_true (gw_parse_real (spelled.text, strlen (spelled.text), &read));
    g_assert_cmpfloat (read, ==, value);
  }
}

static void
test_brief (void)
{
  assert_text (gw_brief ("two\nlines", -1), "two lines");
  assert_text (gw_brief ("송전탑", 4), "송\ufffd");
  assert_text (gw_brief ("0123456789012345678901234567890123", -1),
               "01234567890123456789012345678901…");
}

static void
test_shorten (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "송전탑 여덟 글자", "송전탑 여덟 글…" },
    { "12345678", "12345678" },
    { "1234567 9", "1234567…" },
    { "a\nb", "a\nb" },
    { "a\nb\nc", "a\nb…" },
    { "a\r\nb\r\nc", "a\r\nb…" },
    { "a\rb\u2028c", "a\rb…" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *shortened = gw_shorten (cases[i][0], 8, 2);

    g_assert_cmpstr (shortened, ==, cases[i][1]);
  }
}

static void
test_a_text_past_its_bound_is_a_bug (void)
{
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*length < sizeof*");
  assert_text (gw_short_text ("%*s송전탑", 315, ""), "…");
  g_test_assert_expected_messages ();
}

static void
test_parse (void)
{
  const char *refused[] = { "", "-", "1x", " 1", "0x10", "nan", "1e999" };
  gint64 whole;
  double real;

  g_assert_true (gw_parse_integer ("-123", 3, &whole));
  g_assert_cmpint (whole, ==, -12);
  g_assert_true (gw_parse_integer ("99999999999999999999", 20, &whole));
  g_assert_cmpint (whole, ==, G_MAXINT64);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_assert_false (gw_parse_integer (refused[i], strlen (refused[i]), &whole));
    g_assert_false (gw_parse_real (refused[i], strlen (refused[i]), &real));
  }
}

static void
test_json (void)
{
  g_autoptr (GString) out = g_string_new (NULL);

  gw_append_json_string (out, "\"탑\"\\\n\t");
  gw_append_integer (out, G_MININT64);
  g_assert_cmpstr (out->str, ==, "\"\\\"탑\\\"\\\\\\n\\u0009\"-9223372036854775808");
}

static void
check_real (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char printed[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (printed, sizeof printed, formats[i], value), NULL) ==
        value)
      break;

  GwShortText real = gw_real (value);
  g_assert_cmpstr (real.text, ==, printed);
}

static void
test_real_is_as_printed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int power = -20; power <= 60; power++) {
    const double edges[] = { ldexp (1, power), pow (10, power) };

    for (guint i = 0; i < G_N_ELEMENTS (edges); i++) {
      check_real (nextafter (edges[i], 0));
      check_real (edges[i]);
      check_real (nextafter (edges[i], INFINITY));
    }
  }
  for (guint round = 0; round < 30000; round++) {
    double whole = g_rand_int (rand) + 1.0;

    check_real (ldexp (g_rand_double_range (rand, -1, 1), g_rand_int_range (rand, -12, 54)));
    check_real (ldexp (whole, g_rand_int_range (rand, -40, 20)));
    check_real (whole / pow (10, g_rand_int_range (rand, 0, 13)));
  }
}

/* With a validation at each match, this would take longer than the test may. */
static void
test_split (void)
{
  g_autoptr (GString) text = g_string_new ("칸");

  for (guint i = 0; i < 300000; i++)
    g_string_append (text, " \n가나다라마바사아자차카타파하");

  g_auto (GStrv) words = gw_split_at ("\\s+", text->str);
  g_assert_cmpuint (g_strv_length (words), ==, 300001);
  g_assert_cmpstr (words[300000], ==, "가나다라마바사아자차카타파하");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/count", test_count);
  g_test_add_func ("/words/real", test_real);
  g_test_add_func ("/words/brief", test_brief);
  g_test_add_func ("/words/split", test_split);
  g_test_add_func ("/words/shorten", test_shorten);
  g_test_add_func ("/words/past-its-bound", test_a_text_past_its_bound_is_a_bug);
  g_test_add_func ("/words/parse", test_parse);
  g_test_add_func ("/words/json", test_json);
  g_test_add_func ("/words/real-is-as-printed", test_real_is_as_printed);
  return g_test_run ();
}
