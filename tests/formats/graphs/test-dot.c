#include "formats/examples.h"

static void
test_statements (void)
{
  static const Example examples[] = {
    { "// see /* this\ngraph {\n\u00a0 １ --\u3000\u200b2\n1 -- “c d” -- \"\u00a0\"\n}",
      "cut 1-2 1-c d c d-\u00a0" },
    { "graph { a -- b -- c }", "cut a-b b-c" },
    { "digraph \"g\" {\n a:n -> {b c:p:s}\n}", "cut a-b a-c", "Arrows" },
    { "/* c */ strict graph\n"
      "{\n"
      " subgraph s { a -- b } b -- a; z // y\n"
      "}",
      "cut a-b z" },
    { "A title:\n```dot\ngraph { a -- b; a -- b [switch=open] }\n```\n", "cut a-b a~b",
      "Line 1 was left out" },
    { "graph { a -- b }\ngraph { c -- d }", "cut a-b", "The input holds 2 puzzles" },
    { "vector<vector<int>>\n  graph{{1,2},{2,3}};", "cut 1-2 2-3", "Line 1 was left out" },
  };

  check_examples (examples, NULL);
}

static void
test_attributes (void)
{
  gw_assert_spelled (
    spell_towers (
      "graph { a [label=<<b>x</b> &amp; y>, pos=\"0,10!\"]; b [label=\"\\N\\n2\" pos=\"100,10\"]; a -- b }"),
    "a=x & y@0,-10 b=b\n2@100,-10");
  gw_assert_spelled (spell_towers ("graph { charset=latin1; \"\xe9t\xe9\" }"), "été");
}

static void
test_good_after_broken (void)
{
  static const Example broken[] = {
    { "graph {\n  a -> b\n  x -- y\n}\ngraph { p -- q }", "2:5", "“->”" },
    { "graph {\n  a -- b", "2:9", "ends too early" },
    { "graph { a -- \"b }", "1:14", "ends too early" },
    { "graph { a /* b }", "1:11", "ends too early" },
    { "graph { a [label=<<b>x] }", "1:18", "ends too early" },
    { "graph { x -- y } /* open", "1:18", "ends too early" },
    { "graph { x -- y } \"open", "1:18", "ends too early" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (broken); i++) {
    check_example (&broken[i], NULL);
    check_example (&(Example){ "graph { \"a\" -- b [color=<x>] }", "cut a-b" }, NULL);
  }
}

static void
test_limits (void)
{
  g_autofree char *braces = g_strnfill (65, '{'), *deep = g_strconcat ("graph ", braces, NULL);
  g_autoptr (GString) dense = g_string_new ("graph {\n{");

  check_example (&(Example){ deep, "1:71", "the limit is 64" }, NULL);
  for (guint i = 0; i < 6000; i++)
    g_string_append_printf (dense, i == 3000 ? "} -- { n%u" : " n%u", i);
  check_example (&(Example){ g_string_append (dense, "\n}}")->str, "3:1", "5,000,000" }, NULL);
}

static void
test_what_would_be_slow (void)
{
  g_autofree char *word = g_strnfill (300000, 'a'),
                  *wordy = g_strconcat ("graph { ", word, " }", NULL);
  g_autoptr (GString) attributes = g_string_new ("graph {");

  check_example (&(Example){ wordy, "1:9", "262,144" }, NULL);
  for (guint i = 0; i < 300; i++)
    g_string_append_printf (attributes, "\na [x%03u=1]", i);
  check_example (&(Example){ attributes->str, "258:8", "attributes" }, NULL);
}

static void
test_good_after_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("graph { \"x\" }", 13);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_input_read (bytes, &(GwRequest){ 0 }, &(GwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  check_example (&(Example){ "graph { a -- b }", "cut a-b" }, NULL);
}

static gpointer
read_repeatedly (gpointer name)
{
  g_autofree char *good = g_strdup_printf ("graph {\n%s -- b\n}", (char *) name);
  g_autofree char *broken = g_strdup_printf ("graph {\n} %s", (char *) name);
  g_autofree char *result = g_strdup_printf ("cut %s-b", (char *) name);

  for (guint round = 0; round < 200; round++) {
    check_example (&(Example){ good, result }, NULL);
    check_example (&(Example){ broken, "2:3", name }, NULL);
  }
  return NULL;
}

static void
test_two_threads (void)
{
  GThread *other = g_thread_new ("other", read_repeatedly, "left");

  read_repeatedly ("right");
  g_thread_join (other);
}

static void
test_mistyped (void)
{
  check_mistyped ("graph {\n a [label=<<b>x</b>>]\n a -- {b \"c\"} /* d */\n}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dot/statements", test_statements);
  g_test_add_func ("/dot/attributes", test_attributes);
  g_test_add_func ("/dot/good-after-broken", test_good_after_broken);
  g_test_add_func ("/dot/limits", test_limits);
  g_test_add_func ("/dot/what-would-be-slow", test_what_would_be_slow);
  g_test_add_func ("/dot/good-after-cancelled", test_good_after_cancelled);
  g_test_add_func ("/dot/two-threads", test_two_threads);
  g_test_add_func ("/dot/mistyped", test_mistyped);
  return g_test_run ();
}
