#include "formats/examples.h"

static void
test_headers (void)
{
  static const Example examples[] = {
    { "Source,Target\na,b\nb,c\n", "cut a-b b-c" },
    { "﻿from;to\r\"a\" ; \"b\"\r;\r b;c", "cut a-b b-c" },
    { "Id\tWeight\tTarget\tSource\n0\t1\tb\ta\n1\t2\tc\tb\n", "cut a-b b-c" },
    { "Report,\nDate,today\nSource,Target\na,b\nSource,Target\nb,c\n", "cut a-b b-c",
      "Lines 1–2 were left out" },
    { "sep=;\nu;v\na;b\nb;c\n", "cut a-b b-c" },
    { ",source,target\n0,a,b\n1,b,c\n", "cut a-b b-c" },
    { "출발,도착\na,b\nb,c\n", "cut a-b b-c" },
    { "Station A,Station B,Line\na,b,red\nb,c,red\n", "cut a-b b-c" },
    { "| from | to |\n|---|---|\n| a | b |\n| b | c |\n", "cut a-b b-c" },
    { "Source,Target\n1.0,2\n2.0,3\n", "cut 1-2 2-3" },
    { "Source,Target\n\"x, \"\"y\"\"\",'=1+1\n", "cut x, \"y\"-=1+1" },
    { "Source,Target\na,b\nb,a\n", "cut a-b", "both directions" },
  };

  check_examples (examples, NULL);
}

static void
test_no_header (void)
{
  static const Example examples[] = {
    { "a,b\nb,c\n", "cut a-b b-c" },
    { "node1,node2\nnode2,node3\n", "cut node1-node2 node2-node3" },
    { "a,b\nu,v\nv,b\n", "cut a-b u-v v-b" },
    { "A,B\nB,E\n", "cut A-B B-E" },
    { "1,2,0.5,7\n2,3,0.25,9\n", "cut 1-2 2-3" },
    { "a,b,3\nb,c,4\n", "cut a-b b-c", "cost" },
    { "\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",6,7\n", "cut 5-6 6-7" },
    { "left,right\na,b\nb,c\n", "cut left-right a-b b-c", "If it is a header" },
    { "a;b;c\nb;d\n", "cut a-b b-d", "--as neighbours" },
    { "4,3\n1,2\n2,3\n3,4\n", "cut 1-2 2-3 3-4" },
    { "5,3\n1,2\n2,3\n3,4\n", "cut 5-3 1-2 2-3 3-4" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
}

static void
test_grids (void)
{
  static const Example examples[] = {
    { "1;0;1\n1;1;1\n", "maze S#./..E" },
    { "2,3,\n1,0,1\n1,1,1\n", "maze S#./..E" },
    { "Level one,,\n,1,0\n,1,1\n", "maze S#/.E", "Line 1 was left out" },
    { "TRUE,FALSE\nTRUE,TRUE\n", "maze S#/.E", "True was read as 1" },
    { ",0,1,2\n0,1,0,1\n1,1,1,1\n", "maze S#./..E" },
    { "S,.,#\n#,.,E\n", "maze S.#/#.E" },
    { "S ; . ; #\n# ; # ; #\n# a remark\n. ; . ; E\n", "maze S.#/###/..E" },
    { ";a;b;c\na;0;1;0\nb;1;0;1\nc;0;1;0\n", "cut a-b b-c" },
    { ",a,b,c\na,,1,\nb,,,2\nc,,,\n", "cut a-b b-c", "one end only" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
}

static void
test_typed_text_is_left_alone (void)
{
  static const Example examples[] = {
    { "1,2 # first\n2,3 # second\n", "cut 1-2 2-3" },
    { "a-b, b-c\n", "cut a-b b-c" },
    { "a→b,b→c\n", "cut a-b b-c", "Arrows" },
    { "u, v\nfor u, v in wires:\nwires = [[1,2],[2,3]]\n", "cut 1-2 2-3", "Line 1 was left out" },
    { "n\twires\tresult\n3\t[[1,2],[2,3]]\t1\n", "cut 1-2 2-3 = 1" },
    { "Hello, this is my maze, enjoy\n", "1:13", "two ends" },
    { "New York\tBoston\nBoston\tSalem\n", "cut New York-Boston Boston-Salem" },
  };

  check_examples (examples, NULL);
}

static void
test_as_spreadsheets_save (void)
{
  static const Example examples[] = {
    { "\"from\",\" to\"\n\"1\",\" 2\"\n\"2\",\" 3\"\n", "cut 1-2 2-3" },
    { "from,to\n1E+00,12\n1.2e+01,3\n", "cut 1-12 12-3" },
    { "1.000e+00,0.000e+00\n1.000e+00,1.000e+00\n", "maze S#/.E" },
    { "c1,c2,c3\n1,0,1\n1,1,1\n", "maze S#./..E" },
    { "from,to\n1,2\n2,3\n3,n/a\n", "cut 1-2 2-3 3-n/a", "typing error" },
    { "n,wires,result\n3,\"[[1,2],[2,3]]\",1\n", "cut 1-2 2-3 = 1" },
    { "1;1;1\n#REF!;1;1\n1;1;1\n", "2:1", "not a cell" },
    { ",a,b,note\nb,1,0,x\na,0,1,y\n", "2:7", "1 for a wire" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
}

static void
test_errors (void)
{
  static const Example examples[] = {
    { "Source,Target\na,b\nc,\n", "3:2", "column 2" },
    { "Source,Target\na,\"b\nc,d\n", "2:3", "not closed" },
    { "Id,Label\n0,a\n", "1:1", "lists towers" },
    { "1,0,1\n1,l,1\n1,1,1\n", "2:3", "“l” is not a cell" },
    { "1,,1\n1,,1\n", "1:3", "is empty" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
}

static void
test_mistyped (void)
{
  check_mistyped ("Title\nSource,Target\n\"a, b\",c\nc,d\n");
  check_mistyped (",a,b\na,0,1\nb,1,0\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/headers", test_headers);
  g_test_add_func ("/csv/no-header", test_no_header);
  g_test_add_func ("/csv/grids", test_grids);
  g_test_add_func ("/csv/typed-text-is-left-alone", test_typed_text_is_left_alone);
  g_test_add_func ("/csv/as-spreadsheets-save", test_as_spreadsheets_save);
  g_test_add_func ("/csv/errors", test_errors);
  g_test_add_func ("/csv/mistyped", test_mistyped);
  return g_test_run ();
}
