#include "formats/examples.h"

static void
test_headers (void)
{
  static const Example examples[] = {
    { "Source,Target\na,b\nb,c\n", "cut a-b b-c" },
    { "﻿from;to\r\"a\" ; \"b\"\r;\r b;c", "cut a-b b-c" },
    { "Id\tWeight\tTarget\tSource\n0\t1\tb\ta\n1\t2\tc\tb\n", "cut a-b b-c", "“Weight”" },
    { "Report,\nDate,today\nSource,Target\na,b\nSource,Target\nb,c\n", "cut a-b b-c",
      "Lines 1–2 were left out" },
    { "sep=;\nu;v\na;b\nb;c\n", "cut a-b b-c" },
    { ",source,target\n0,a,b\n1,b,c\n", "cut a-b b-c" },
    { "출발,도착\na,b\nb,c\n", "cut a-b b-c" },
    { "Station A,Station B,Line\na,b,red\nb,c,red\n", "cut a-b b-c", "“Line”" },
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
    { "1,2,0.5,7\n2,3,0.25,9\n", "cut 1-2 2-3", "“column 3”, “column 4”" },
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
    { "from,to\n1,2\n2,3\n3,n/a\n", "cut 1-2 2-3 3-n/a", "missing value" },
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
test_which_columns (void)
{
  static const Example examples[] = {
    { "No,Sending end,Receiving end\n1,5,6\n2,6,7\n", "cut 5-6 6-7", "“No”" },
    { "선로,시작 노드,끝 노드\n가,1,2\n나,2,3\n", "cut 1-2 2-3", "“시작 노드” and “끝 노드”" },
    { ":START_ID(Stop),line,:END_ID(Stop)\na,red,b\nb,red,c\n", "cut a-b b-c", "“line”" },
    { ",0,1\n0,4,5\n1,5,6\n2,5,7\n", "cut 4-5 5-6 5-7" },
    { "Source,Target\na,b\nb,c,stray\n", "cut a-b b-c", "“column 3”" },
    { "id,parent,age\n1,0,3\n2,1,0\n3,1,2\n", "cut 1-0 2-1 3-1", "“age”" },
    { "1,2,3\n2,3,4\n3,4,1\n", "cut 1-2 2-3 3-4", "cost" },
    { "0,1,2\n0,2,1\n0,3,1\n", "cut 0-1 0-2 0-3", "cost" },
    { "Branch,I,J\n1,4,5\n2,5,1\n3,1,2\n", "1:1", "“I” and “J” fit better" },
    { "1,1,2\n2,2,3\n3,2,4\n", "1:1", "--columns 2,3" },
    { "north,1,2\nsouth,1,3\n", "1:1", "--columns 2,3" },
    { "ann,knows,bo\nbo,likes,cy\ncy,knows,di\n", "1:1", "--columns 1,3" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
  check_example (&(Example){ "No\tI\tJ\n1\t4\t5\n2\t5\t1\n3\t1\t2\n", "1:1", "--columns 2,3" },
                 NULL);
}

static void
test_chosen_columns (void)
{
  static const char table[] = "Branch,I,J\n1,4,5\n2,5,1\n3,1,2\n";
  static const struct {
    const char *columns;
    Example example;
  } choices[] = {
    { "2,3", { table, "cut 4-5 5-1 1-2", "“Branch”" } },
    { "j, i", { table, "cut 5-4 1-5 2-1", "“Branch”" } },
    { "B,C", { table, "cut 4-5 5-1 1-2", "“Branch”" } },
    { "1,2", { table, "cut 1-4 2-5 3-1", "“J”" } },
    { "1,3", { "a  pp b\nb pp   c\n", "cut a-b b-c", "“column 2”" } },
    { "left,right", { "left,right\na,b\nb,c\n", "cut a-b b-c" } },
    { "A,B", { "A,B\nB,C\n", "cut A-B B-C" } },
    { "2,4", { table, "0:0", "no two columns “2,4”" } },
    { "2,2", { table, "0:0", "no two columns" } },
    { "I", { table, "0:0", "no two columns" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    check_example (&choices[i].example, &(GwRequest){ .columns = choices[i].columns });
}

static void
test_states_and_directions (void)
{
  static const Example examples[] = {
    { "from,to,in_service\na,b,TRUE\nb,c,FALSE\n", "cut a-b b~c", "in_service = FALSE" },
    { "from,to,status\na,b,1\nb,c,0\nc,d,\n", "cut a-b b~c c-d", "status = 0" },
    { "from,to,switch\na,b,closed\nb,c,open\n", "cut a-b b~c" },
    { "from,to,status\na,b,planned\n", "cut a-b", "status = planned" },
    { "Source,Target,Type\na,b,Directed\nb,a,Directed\nb,c,Directed\n", "cut a-b b-c", "one wire" },
    { "Source,Target,Type\na,b,cable\n", "cut a-b", "“Type”" },
    { "Source,Target\na,b\nb,a\nb,c\n", "cut a-b b-a b-c", "--as arrows" },
  };

  check_examples (examples, NULL);
}

static void
test_odd_values (void)
{
  static const Example examples[] = {
    { ";x;y;z\nx;0;0,5;0\ny;0,5;0;2,25\nz;0;2,25;0\n", "cut x-y y-z" },
    { ",x,y,z\nx,0,4,-1\ny,4,0,6\nz,-1,6,0\n", "cut x-y y-z", "“-1” was read as no wire" },
    { ",x,y,z\nx,0,4,INF\ny,4,0,6\nz,INF,6,0\n", "cut x-y y-z", "“INF”" },
    { ",x,y,z\nx,0,4,99999\ny,4,0,6\nz,99999,6,0\n", "cut x-y y-z", "“99999”" },
    { "from,to\na,b\n//host/c,a\n", "cut a-b", "as comments: “//host/c,a”" },
    { "from,to\na,b\n# a remark\n", "cut a-b" },
    { "from,to\n2.0,2\n2,2.5\n", "cut 2.0-2 2-2.5" },
    { "from,to\ncafe\u0301,a\ncaf\u00e9,b\n", "cut cafe\u0301-a cafe\u0301-b" },
    { ",,\nS,#,\n,,\n#,,E\n,,\n", "maze S#./.../#.E" },
  };

  check_examples (examples, &(GwRequest){ .name = "sheet.csv" });
  check_example (&(Example){ "S\t\t#\n#\t\t\n#\t\tE\n", "maze S.#/#../#.E" }, NULL);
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
  g_test_add_func ("/csv/which-columns", test_which_columns);
  g_test_add_func ("/csv/chosen-columns", test_chosen_columns);
  g_test_add_func ("/csv/states-and-directions", test_states_and_directions);
  g_test_add_func ("/csv/odd-values", test_odd_values);
  g_test_add_func ("/csv/mistyped", test_mistyped);
  return g_test_run ();
}
