#include "formats/examples.h"

static void
test_elements (void)
{
  static const Example examples[] = {
    { "<graphml>\n"
      "<graph><edge source=\"a\" target=\"b\"/>\n"
      "<node id=\"a\"/><node id=\"b\"/><node id=\"c\"/></graph>\n"
      "</graphml>",
      "cut a-b c" },
    { "<graphml>\n"
      "<graph edgedefault=\"directed\"><node id=\"a\"/>\n"
      "<edge source=\"a\" target=\"a\"/></graph>\n"
      "</graphml>",
      "cut a-a", "Arrows" },
    { "<graphml>\n"
      "<graph><node id=\"a\"/><edge source=\"a\" target=\"b\"/></graph>\n"
      "</graphml>",
      "cut a-b", "does not list" },
    { "<graphml>\n"
      "<graph><node id=\"g\"><graph><node id=\"g::a\"/></graph></node>\n"
      "<hyperedge/></graph>\n"
      "</graphml>",
      "cut g::a", "A group of nodes is no tower" },
  };

  check_examples (examples, NULL);
}

static void
test_attributes (void)
{
  gw_assert_spelled (
    spell_towers ("<graphml>\n"
                  "<key id=\"d0\" for=\"node\" attr.name=\"label\"/><graph>\n"
                  "<node id=\"a\"><data key=\"d0\">x &amp; y</data></node>\n"
                  "<node id=\"b\"><data key=\"d0\"><![CDATA[x & y]]></data></node></graph>\n"
                  "</graphml>"),
    "a=x & y b=x & y");
  gw_assert_spelled (spell_towers ("<graphml>\n"
                                   "<graph><node id=\"n0\"><data key=\"d6\"><y:ShapeNode>\n"
                                   "<y:Geometry x=\"10\" y=\"20\" width=\"30\" height=\"30\"/>\n"
                                   "<y:NodeLabel>Hub<y:LabelModel/></y:NodeLabel>\n"
                                   "</y:ShapeNode></data></node></graph>\n"
                                   "</graphml>"),
                     "n0=Hub@25,35");
  gw_assert_spelled (
    spell_towers ("<graphml>\n"
                  "<graph><nodes><node id=\"0\" mainText=\"A\" positionX=\"0\" positionY=\"1\"/>\n"
                  "<node id=\"1\" mainText=\"B\" positionX=\"100\" positionY=\"1\"/></nodes>\n"
                  "<edges><edge vertex1=\"0\" vertex2=\"1\"/></edges></graph>\n"
                  "</graphml>"),
    "0=A@0,1 1=B@100,1");
}

static void
test_entities_are_not_expanded (void)
{
  static const char *const declarations[] = { "\"text\"", "SYSTEM \"label.txt\"" };

  for (guint i = 0; i < G_N_ELEMENTS (declarations); i++) {
    g_autofree char *text =
      g_strdup_printf ("<?xml version=\"1.0\"?><!DOCTYPE graphml [<!ENTITY e %s>]>\n"
                       "<graphml><node id=\"a\"><data key=\"label\">&e;</data></node></graphml>",
                       declarations[i]);

    check_example (&(Example){ text, "2:44", "Entity" }, NULL);
  }
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "<graphml>\n<node/>\n</graphml>", "2:6", "no “id”" },
    { "<graphml>\n<node id=\"a\"/><node id=\"a\"/>\n</graphml>", "2:27", "twice" },
    { "<graphml>\n<edge source=\"a\"/>\n</graphml>", "2:17", "lacks" },
    { "<graphml>\n<node id=\"a\"></edge>\n</graphml>", "2:21", "well-formed" },
    { "<?xml version=\"1.0\"?>\n<gexf/>", "2:6", "not GraphML" },
  };

  check_examples (examples, NULL);
}

static void
test_too_many_attributes (void)
{
  g_autoptr (GString) text = g_string_new ("<graphml ");

  for (guint i = 0; i < 300; i++)
    g_string_append_printf (text, "\nx%03u='>'", i);
  check_example (&(Example){ g_string_append (text, "/>")->str, "258:5", "attributes" }, NULL);
}

static void
test_mistyped (void)
{
  check_mistyped ("<graphml>\n<node id=\"a\"/><edge source=\"a\" target=\"a\"/>\n</graphml>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graphml/elements", test_elements);
  g_test_add_func ("/graphml/attributes", test_attributes);
  g_test_add_func ("/graphml/entities-are-not-expanded", test_entities_are_not_expanded);
  g_test_add_func ("/graphml/errors", test_errors);
  g_test_add_func ("/graphml/too-many-attributes", test_too_many_attributes);
  g_test_add_func ("/graphml/mistyped", test_mistyped);
  return g_test_run ();
}
