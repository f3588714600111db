/* What means the same in every graph format. */
#include "formats/examples.h"

#define GRAPHML(keys, graph) "<graphml>" keys "\n<graph" graph "</graph></graphml>"
#define ABC "<node id='a'/><node id='b'/><node id='c'/>"
#define SWITCH_KEY "<key id='k' for='edge' attr.name='open' attr.type='boolean'"

static void
test_opposite_arrows (void)
{
  static const Example examples[] = {
    { "digraph { a -> b -> a; b -> c }", "cut a-b b-c", "as one wire" },
    { "digraph { a -> b -> a -> b }", "cut a-b a-b", "as one wire" },
    { "graph { a -- b -- a }", "cut a-b b-a" },
    { "graph [ directed 1 node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] edge [ source 2 target 1 ] ]",
      "cut 1-2", "as one wire" },
    { GRAPHML (
        "",
        " edgedefault='directed'>" ABC
        "<edge source='a' target='b'/><edge source='b' target='a'/><edge source='c' target='b'/>"),
      "cut a-b c-b", "as one wire" },
    { GRAPHML ("", " edgedefault='directed'>" ABC
                   "<edge source='a' target='b'/><edge source='b' target='a' directed='false'/>"),
      "cut a-b b-a c", "Arrows" },
    { "{\"directed\": true, \"nodes\": [{\"id\": 1}, {\"id\": 2}], \"links\": [{\"source\": 1, \"target\": 2}, {\"source\": 2, \"target\": 1}]}",
      "cut 1-2", "as one wire" },
  };

  check_examples (examples, NULL);
}

static void
test_out_of_service (void)
{
  static const Example examples[] = {
    { GRAPHML (
        SWITCH_KEY "/>",
        ">" ABC
        "<edge source='a' target='b'><data key='k'>True</data></edge><edge source='b' target='c'><data key='k'>0</data></edge>"),
      "cut a~b b-c" },
    { GRAPHML (
        SWITCH_KEY "><default>1</default></key>",
        ">" ABC
        "<edge source='a' target='b'/><edge source='b' target='c'><data key='k'>false</data></edge>"),
      "cut a~b b-c" },
    { "graph { a -- b [in_service=False]; b -- c [in_service=True] }", "cut a~b b-c",
      "in_service = False" },
    { "graph { a -- b [status=unknown] }", "cut a-b", "status = unknown" },
    { "mpc.bus = [1 3 0; 2 1 5; 3 4 1];\nmpc.branch = [1 2 0 0 0 0 0 0 0 0 1; 2 3 0 0 0 0 0 0 0 0 1];",
      "cut 1-2 2~3", "type 4" },
  };

  check_examples (examples, NULL);
}

static void
test_as_the_specifications_say (void)
{
  static const Example examples[] = {
    { GRAPHML ("", "><node id='g'><graph>" ABC "</graph></node><edge source='a' target='b'/>"),
      "cut a-b c", "A group" },
    { GRAPHML ("", "><node id='g'><graph>" ABC "</graph></node><edge source='a' target='g'/>"),
      "cut a-g b c", "A group" },
    { GRAPHML (
        "",
        ">" ABC
        "<edge source='a' target='b'/></graph><graph><node id='a'/><node id='z'/><edge source='a' target='z'/>"),
      "cut a-b c", "--case 2" },
    { GRAPHML ("", ">" ABC "<edge source='a' target=''/>"), "2:76", "lacks" },
    { "graph { a -- b }\n}\nb -- c }", "2:1", "does not allow" },
  };

  check_examples (examples, NULL);
  gw_assert_spelled (
    spell_towers (GRAPHML ("<key id='w' for='node' attr.name='load'><default>2</default></key>",
                           "><node id='a'/><node id='b'><data key='w'>5</data></node>")),
    "a*2 b*5");
  gw_assert_spelled (
    spell_towers (GRAPHML (
      "<key id='l' attr.name='label'/>",
      "><node id='a'><data key='l'>Mill</data><port name='p'><data key='l'>north</data></port></node>")),
    "a=Mill");
  gw_assert_spelled (spell_towers ("graph [ node [ id 1 label \"M&uuml;hle &#38; Co\" ] ]"),
                     "1=Mühle & Co");
  gw_assert_spelled (spell_towers ("graph { a [label=\"K&ouml;ln\"] }"), "a=Köln");
}

static void
test_what_is_left_is_named (void)
{
  static const Example examples[] = {
    { "graph { a [voltage=20, color=red]; a -- b }", "cut a-b", "towers’ attributes: “voltage”." },
    { "graph { a -- b [length=3] }", "cut a-b", "wires’ attributes: “length”." },
    { "graph { a [load=\"3 kW\"]; a -- b }", "cut a-b", "“3 kW” is no number" },
    { "mpc.bus = [1 3 0; 2 1 5];\nmpc.branch = [1 2 0 0 0 0 0 0 0 0 1];\nmpc.dcline = [1 2 1];",
      "cut 1-2", "“mpc.dcline”" },
    { "mpc.bus = [1 3 0; 2 1 5];\nmpc.branch = [1 2 0 0 0 0 0 0 0 0 1];\nmpc.bus = [1 3 0];",
      "3:11", "a second time" },
  };

  check_examples (examples, NULL);
}

static void
test_names_or_labels (void)
{
  static const char gml[] =
    "graph [ node [ id 0 label \"7\" ] node [ id 1 label \"8\" ] edge [ source 0 target 1 ] ]";

  check_example (&(Example){ gml, "cut 0-1", "--names labels" }, NULL);
  check_example (&(Example){ gml, "cut 7-8 from 8" },
                 &(GwRequest){ .names_by_label = TRUE, .starts = (char *[]){ "8", NULL } });
  check_example (&(Example){ gml, "0:0", "a tower’s label" },
                 &(GwRequest){ .starts = (char *[]){ "8", NULL } });
  check_example (&(Example){ "graph { a [label=x]; b [label=x] }", "0:0", "Two towers" },
                 &(GwRequest){ .names_by_label = TRUE });
}

static void
test_json (void)
{
  static const Example examples[] = {
    { "{\"nodes\": [{\"id\": \"a\"}, {\"id\": \"b\"}, {\"id\": \"c\"}], \"links\": [{\"source\": \"a\", \"target\": \"b\"}]}",
      "cut a-b c" },
    { "{\"elements\": {\"nodes\": [{\"data\": {\"id\": \"a\"}}, {\"data\": {\"id\": \"b\"}}], \"edges\": [{\"data\": {\"source\": \"a\", \"target\": \"b\", \"open\": true}}]}}",
      "cut a~b" },
    { "{\"nodes\": [{\"id\": \"a\"}],\n\"links\": [{\"source\": \"a\", \"target\": \"b\"}]}",
      "2:11", "no tower “b”" },
  };

  check_examples (examples, NULL);
  check_mistyped (examples[0].input);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/opposite-arrows", test_opposite_arrows);
  g_test_add_func ("/import/out-of-service", test_out_of_service);
  g_test_add_func ("/import/as-the-specifications-say", test_as_the_specifications_say);
  g_test_add_func ("/import/what-is-left-is-named", test_what_is_left_is_named);
  g_test_add_func ("/import/names-or-labels", test_names_or_labels);
  g_test_add_func ("/import/json", test_json);
  return g_test_run ();
}
