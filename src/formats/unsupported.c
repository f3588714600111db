#include "formats/unsupported.h"

#include "base/files.h"

/* Only comments and a code fence may stand above an opening, and a title if its format allows. */
#define TOP "\\A(?:\\h*+(?:(?:%|#|//|```).*+)?\\n)*+\\h*+"
#define ANY_LINE "^\\h*+"
#define JSON "\\A\\s*+\\{[\\s\\S]*?"

/* "graph TD" over plain "a --> b" is typed text. Shapes, texts and other statements are not. */
#define MERMAID                                                                                    \
  TOP                                                                                              \
    "(?:---\\n(?:.*+\\n){1,20}?---\\n)?\\K(?:flowchart|graph)\\h++(?:TD|TB|BT|LR|RL)\\b"           \
    "(?!;?\\h*+(?:\\n\\h*+(?:[\\w\\x80-\\xff]++(?:\\h*+--+>?\\h*+[\\w\\x80-\\xff]++)++;?|```)?\\h*+)*+\\z)"

#define SAVE_AS_GRAPHML N_ ("Save it as GraphML, which networkx, igraph and Gephi can do.")

static const struct {
  const char *name, *opening, *advice;
} unsupported[] = {
  { "Mermaid", MERMAID,
    N_ ("Write each wire on a line of its own, such as “A --> B”, and nothing else.") },
  { "Pajek", ANY_LINE "\\*(?:vertices\\h+\\d|network\\h)", SAVE_AS_GRAPHML },
  { "DIMACS", ANY_LINE "p\\h+(?:edges?|col|sp|max|min|tw|asn)\\h+\\d+\\h+\\d+\\h*$",
    SAVE_AS_GRAPHML },
  { "Matrix Market", ANY_LINE "%+MatrixMarket\\h", SAVE_AS_GRAPHML },
  { "GDF", ANY_LINE "(?:node|edge)def>", SAVE_AS_GRAPHML },
  { "LEDA", ANY_LINE "LEDA\\.GRAPH", SAVE_AS_GRAPHML },
  { "UCINET DL", TOP "dl[\\s,]+n\\h*=", SAVE_AS_GRAPHML },
  { "graph6", TOP ">>(?:di)?(?:graph|sparse)6<<", SAVE_AS_GRAPHML },
  { "Tulip", TOP "\\(tlp\\h", SAVE_AS_GRAPHML },
  { "TSPLIB", ANY_LINE "(?:NODE_COORD|EDGE_WEIGHT|EDGE_DATA)_SECTION", SAVE_AS_GRAPHML },
  { "LGL", "\\A# \\S+\\n(?:[^#\\s]+(?: \\S+)?\\n)*?[^#\\s]+\\n(?:[^#\\s]+\\n)*+# \\S+\\n[^#\\s]+$",
    SAVE_AS_GRAPHML },
  { "Graphviz plain", "\\Agraph [\\d.]+ [\\d.]+ [\\d.]+\\nnode ",
    N_ ("Open the DOT file that it was made from.") },
  { "Graphviz JSON", JSON "\"_gvid\"", N_ ("Open the DOT file that it was made from.") },
  { "Tiled JSON", JSON "\"tile(?:width|layer)\"",
    N_ ("Export the layer as CSV, with 1 for an open cell and 0 for a wall.") },
  { "GeoJSON", JSON "\"FeatureCollection\"",
    N_ ("Export its lines as a table, with the columns From and To.") },
  { "pandapower JSON", JSON "\"pandapowerNet\"",
    N_ ("Export its lines as a table, with the columns From and To.") },
  { "pandas JSON", JSON "\"(?:source|from)\":\\s*\\{\\s*\"0\":",
    N_ ("Export its lines as a table, with the columns From and To.") },
  { "adjacency JSON", JSON "\"adjacency\":\\s*\\[(?:\\s*\\[\\s*\\],)*+\\s*\\[\\s*\\{",
    SAVE_AS_GRAPHML },
  { "Jupyter JSON", JSON "\"cell_type\"", N_ ("Copy the cell that holds the data, and paste it.") },
  { "OpenDSS", ANY_LINE "new\\h+\"?(?:object=)?(?:circuit|line)\\.\\S+\\h",
    N_ ("Export its lines as a table, with the columns From and To.") },
  { "PlantUML", ANY_LINE "@startuml",
    N_ ("Write each wire on a line of its own, such as “A --> B”, and nothing else.") },
};

/* Those that show only in their extension. */
static const struct {
  const char *name, *extensions, *advice;
} by_extension[] = {
  { "SIF", "sif",
    N_ ("If each row has one wire, say which columns hold its ends (--columns 1,3).") },
  { "LGL", "lgl", SAVE_AS_GRAPHML },
  { "graph6", "g6|s6|graph6|sparse6", SAVE_AS_GRAPHML },
  { "METIS", "metis", SAVE_AS_GRAPHML },
};

static gboolean
refuse (const GwSource *source, const char *at, const char *name, const char *advice,
        GError **error)
{
  return gw_source_fail (source, at, error,
                         _ ("This is in the format %s, which Gridwalk does not read. %s"), name,
                         _ (advice));
}

gboolean
gw_refuse_unsupported (const GwSource *source, GError **error)
{
  const GwRequest *request = source->request;

  if (request->format != NULL || request->columns != NULL || request->shape != GW_SHAPE_ANY)
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (by_extension); i++) {
    if (gw_name_has_extension (request->name, by_extension[i].extensions)) {
      refuse (source, source->text, by_extension[i].name, by_extension[i].advice, error);
      return i == 0 && gw_error_offer_columns (error, 0, 2);
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (unsupported); i++) {
    const char *at = gw_source_find_opening (source, unsupported[i].opening);

    if (at != NULL)
      return refuse (source, at, unsupported[i].name, unsupported[i].advice, error);
  }
  return TRUE;
}
